/* What must hold in any level, tried on seeded random ones. */
#include "config.h"

#include <string.h>

#include "base/random.h"
#include "support/fixture.h"
#include "support/tap.h"

enum { SIDE = 14, LEVELS = 150, MOVES = 120 };

static const char *random_level(struct random *random, const char *palette)
{
    char grid[SIDE * (SIDE + 1) + 1] = {0};
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        grid[i] = '.';
        if (i % (SIDE + 1) == SIDE)
            grid[i] = '\n';
        else if (random_percent(random, 35))
            grid[i] = palette[random_below(random, (int)strlen(palette))];
    }
    grid[(size_t)SIDE / 2 * (SIDE + 2)] = '@';
    grid[0] = 'E';
    const int speed = 1 + random_below(random, 59);
    const int fraction = random_below(random, 100);
    return text_of("speed: %d.%d\ngravity: %s\n%s", speed, fraction,
                   random_percent(random, 50) ? "on" : "off", grid);
}

static const char *random_run(struct random *random)
{
    struct run run = {0};
    struct buffer words = {0};
    for (int i = 0; i < MOVES; i++) {
        const int buttons = random_below(random, 32);
        run_add(&run, (unsigned)buttons,
                1 + (uint32_t)random_below(random, 25));
    }
    run_print_words(&words, &run);
    const char *text = text_of("%s", buffer_text(&words));
    buffer_free(&words);
    run_free(&run);
    return text;
}

static void the_player_is_never_inside_a_solid_shape(void)
{
    struct random random = {1};
    size_t flips = 0;
    for (int i = 0; i < LEVELS; i++) {
        const struct stage *stage = stage_of(
            random_level(&random, i % 5 ? "###//\\\\__==HHTVV~::*aA!%&bBcCdD"
                                        : "##/\\_=HTV^MW"));
        const struct trace trace = trace_of(stage, random_run(&random));
        tap_case("level %d", i);
        for (size_t t = 1; t <= trace.ticks; t++) {
            /* A switched wall may be left open around the player. */
            const struct world *world = &trace.at[t];
            const struct terrain terrain = {
                .level = &stage->level,
                .passes = world->passes | (unsigned)PASS_SWITCH_WALLS};
            CHECK(world->body.x > 0 && world->body.y > 0 &&
                  !collide_overlaps(&terrain, world->body));
            CHECK(real_abs(world->body.x - world[-1].body.x) <
                  stage->step + 0.7);
            flips += !!(world->events & EVENT_GRAVITY);
        }
    }
    CHECK(flips > LEVELS);
}

static bool can_move(const struct world *world)
{
    for (unsigned button = 1; button <= BUTTON_JUMP; button *= 2) {
        struct world next = world_borrow(world, 0);
        for (int i = 0; i < 3; i++) {
            world_tick(&next, button);
            if (next.body.x != world->body.x || next.body.y != world->body.y)
                return true;
        }
    }
    return world->outcome != OUTCOME_UNFINISHED;
}

static void the_player_is_never_stuck(void)
{
    struct random random = {2};
    for (int i = 0; i < LEVELS; i++) {
        const struct stage *stage =
            stage_of(random_level(&random, "###//\\\\__==HHTVV~::!%&"));
        const struct trace trace = trace_of(stage, random_run(&random));
        tap_case("level %d", i);
        for (size_t t = 0; t <= trace.ticks; t += 7)
            CHECK(can_move(&trace.at[t]));
    }
}

static void printing_and_parsing_gives_the_same_level(void)
{
    struct random random = {3};
    for (int i = 0; i < LEVELS; i++) {
        const char *text =
            text_of("tile: \xC3\x97 wall red 99 on blue frames ab fps 9\npar: "
                    "1:02.5\n%s",
                    random_level(&random, "#/\\_=HTV~:*abcdABCD!%&^MWE"));
        const char *once = read_text(text).level;
        CHECK_SAME(read_text(once).level, once);
        CHECK(level_hash(&stage_of(once)->level) ==
              level_hash(&stage_of(text)->level));
    }
}

static void the_grid_finds_exactly_the_patrols_that_are_near(void)
{
    struct random random = {4};
    for (int i = 0; i < LEVELS; i++) {
        const struct patrols *patrols =
            &stage_of(random_level(&random, "###/\\MW"))->patrols;
        const int x = random_below(&random, SIDE + 4) - 3;
        const int y = random_below(&random, SIDE + 4) - 3;
        const struct area area = {x, y, x + 2, y + 3};
        size_t expected = 0;
        for (size_t p = 0; p < patrols->count; p++) {
            const struct area track = patrols->pool[p].track;
            expected += track.left <= area.right && track.right >= area.left &&
                        track.top <= area.bottom && track.bottom >= area.top;
        }
        size_t found = 0;
        for (struct patrol_cursor cursor = patrols_near(patrols, area);
             patrols_next(&cursor);)
            found++;
        CHECK(found == expected);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_player_is_never_inside_a_solid_shape),
        TEST(the_player_is_never_stuck),
        TEST(printing_and_parsing_gives_the_same_level),
        TEST(the_grid_finds_exactly_the_patrols_that_are_near),
    };
    return tap_run(tests, COUNT_OF(tests));
}
