/*
 * The released rules, pinned: tests/data/rules-1.states holds what the release
 * did with seeded random input.  A line that differs means stored runs broke.
 */
#include "config.h"

#include <inttypes.h>
#include <string.h>

#include "base/random.h"
#include "support/fixture.h"
#include "support/tap.h"

enum { SIDE = 14, RANDOM_LEVELS = 400, TRIES = 40, MOVES = 40 };

static uint64_t hash_real(uint64_t hash, double real)
{
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    return hash_number(hash, bits);
}

/* Only what a player can observe, so that the world's fields may change. */
static uint64_t hash_trace(uint64_t hash, struct trace trace)
{
    for (size_t t = 0; t <= trace.ticks; t++) {
        const struct world *world = &trace.at[t];
        hash = hash_real(hash_real(hash, world->body.x), world->body.y);
        hash = hash_number(hash, world->gems);
        hash = hash_number(hash, world->stance);
        hash = hash_number(hash, world->outcome);
    }
    return hash;
}

/* Random buttons after the first `lead` ticks of `start`. */
static uint64_t hash_try(uint64_t hash, const struct stage *stage,
                         const struct run *start, uint32_t lead,
                         struct random *random)
{
    struct run run = {0};
    struct buffer words = {0};
    struct run_cursor cursor = {.run = start};
    for (unsigned buttons; run.ticks < lead && run_next(&cursor, &buttons);)
        run_add(&run, buttons, 1);
    for (int i = 0; i < MOVES; i++) {
        const int buttons = random_below(random, 32);
        run_add(&run, (unsigned)buttons,
                1 + (uint32_t)random_below(random, 25));
    }
    run_print_words(&words, &run);
    hash = hash_trace(hash, trace_of(stage, buffer_text(&words)));
    buffer_free(&words);
    run_free(&run);
    return hash;
}

static const char *line_of(const char *name, const struct stage *stage,
                           int tries, struct random *random)
{
    const struct run *solution = run_of(buffer_text(&stage->level.solution));
    uint64_t hash = 0;
    for (int i = 0; i < tries; i++)
        hash =
            hash_try(hash, stage, solution,
                     solution->ticks * (uint32_t)i / (uint32_t)tries, random);
    return text_of("%s %016" PRIx64 " %016" PRIx64, name,
                   level_hash(&stage->level), hash);
}

static const char *random_level(struct random *random)
{
    static const char *const palettes[] = {"###//\\\\__==HHTVV~::*aA!%&bBcCdD",
                                           "##/\\_=HTV^MW", "###~~~~:!%&*V",
                                           "###==HHHTMW*"};
    const char *palette = palettes[random_below(random, COUNT_OF(palettes))];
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
    const int speed =
        random_percent(random, 50) ? 6 : 1 + random_below(random, 59);
    return text_of("speed: %d\ngravity: %s\n%s", speed,
                   random_percent(random, 50) ? "on" : "off", grid);
}

static void random_input_does_what_it_did_in_the_release(void)
{
    struct random random = {1};
    struct slice rest =
        slice_of(contents_of(source_path("tests/data/rules-1.states")));
    int count = 0;
    for (struct slice line; slice_next_word(&rest, "\n", &line); count++) {
        const char *wanted = text_of("%.*s", (int)line.length, line.at);
        const char *name = text_of("%.*s", (int)strcspn(wanted, " "), wanted);
        const bool is_random = strcmp(name, "random") == 0;
        const char *text = is_random ? random_level(&random)
                                     : contents_of(source_path(text_of(
                                           "levels/classic/%s.maze", name)));
        const char *got =
            line_of(name, stage_of(text), is_random ? 4 : TRIES, &random);
        tap_case("line %d", count + 1);
        CHECK_SAME(got, wanted);
    }
    CHECK(count == 30 + RANDOM_LEVELS);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(random_input_does_what_it_did_in_the_release),
    };
    return tap_run(tests, COUNT_OF(tests));
}
