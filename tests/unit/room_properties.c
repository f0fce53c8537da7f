/* What must hold among the tiles that react, tried on seeded random rooms. */
#include "config.h"

#include <stdlib.h>

#include "sim/cell.h"
#include "sim/crate.h"
#include "sim/hole.h"
#include "sim/hunter.h"
#include "support/fixture.h"
#include "support/rooms.h"
#include "support/tap.h"

enum { ROOMS = 400, WORDS = 60 };

/* Call `check` on every tick of random play; return all the events seen. */
static unsigned for_every_tick(uint64_t seed,
                               bool (*check)(const struct world *before,
                                             const struct world *after))
{
    struct random random = {seed};
    unsigned events = 0;
    for (int i = 0; i < ROOMS; i++) {
        const char *room = random_room(&random);
        const char *words = random_words(&random, WORDS);
        const struct trace trace = trace_of(stage_of(room), words);
        size_t t = 1;
        for (; t <= trace.ticks && check(&trace.at[t - 1], &trace.at[t]); t++)
            events |= trace.at[t].events;
        tap_case("room %d, tick %zu", i, t);
        if (!CHECK(t > trace.ticks))
            break;
    }
    return events;
}

static bool is_solid_ground(const struct world *world, size_t cell)
{
    return shape_is_solid(tiles[cell_ground(world, cell)].shape) &&
           !cell_is_open(world, cell);
}

static bool nothing_is_inside(const struct world *before,
                              const struct world *world)
{
    const struct level *level = &world->stage->level;
    const struct terrain terrain = world_terrain(world);
    bool ok = !collide_overlaps(&terrain, world->body);
    for (size_t i = 0; i < world->crate_count; i++) {
        const size_t cell = crates_of(world)[i].cell;
        ok &= !is_solid_ground(world, cell) && !hunter_holds(world, cell) &&
              (!i || crates_of(world)[i - 1].cell < cell);
    }
    for (size_t i = 0; i < hunter_count(world); i++)
        ok &= !is_solid_ground(world, hunters_of(world)[i].cell) &&
              !tile_is_door(level_ground(level, hunters_of(world)[i].cell));
    /* A shut gate counts as open once entered, so look at the way in. */
    const uint32_t opened_by = level_rules(level, world->cell)->opened_by;
    const unsigned might_open =
        EVENT_GATE | EVENT_SWITCH | EVENT_KEY | EVENT_PUSH;
    return ok &&
           (!opened_by || level->speed > LEVEL_DEFAULT_SPEED ||
            (world->events & might_open) || cell_is_open(before, world->cell));
}

static void nothing_is_ever_inside_anything_solid(void)
{
    CHECK(for_every_tick(1, nothing_is_inside) == 2 * EVENT_FLAG - 1);
}

static bool crates_add_up(const struct world *before, const struct world *world)
{
    const struct stage *stage = world->stage;
    uint32_t filled = 0;
    for (size_t i = 0; i < stage->holes.count; i++)
        filled += hole_state(world, stage->holes.at[i]) == HOLE_FILLED;
    return world->crate_count + filled == stage->level.census[TILE_CRATE] &&
           (world->crate_count < before->crate_count) ==
               !!(world->events & EVENT_FILL);
}

static void crates_vanish_only_in_pits(void)
{
    CHECK(for_every_tick(2, crates_add_up) & EVENT_FILL);
}

/* Ticks skip work when nothing has stirred; doing it anyway must find none. */
static bool skips_nothing(const struct world *before, const struct world *world)
{
    (void)before;
    if (world->outcome != OUTCOME_UNFINISHED || world->is_unsettled)
        return true;
    struct world again = world_borrow(world, 0);
    again.events = 0;
    crates_settle(&again);
    hunters_look(&again);
    return !again.events;
}

static void crates_are_at_rest_when_the_world_says_so(void)
{
    CHECK(for_every_tick(3, skips_nothing) & EVENT_CRATE);
}

static bool stays_if_still(const struct world *before,
                           const struct world *world)
{
    (void)before;
    if (!world_is_still(world))
        return true;
    struct world later = world_borrow(world, 0);
    for (int i = 0; i < 3; i++)
        world_tick(&later, 0);
    return later.body.x == world->body.x && later.body.y == world->body.y &&
           world_key(&later, WORLD_KEY_MOVERS) ==
               world_key(world, WORLD_KEY_MOVERS);
}

static void a_still_world_stays_as_it_is(void)
{
    CHECK(for_every_tick(4, stays_if_still) & EVENT_WAKE);
}

static bool crates_are_drawn_nearby(const struct world *before,
                                    const struct world *world)
{
    const struct level *level = &world->stage->level;
    bool ok = true;
    (void)before;
    for (size_t i = 0; i < level->census[TILE_CRATE]; i++) {
        struct body place;
        const bool travels =
            crate_place(world, &crates_of(world)[i], 0, &place);
        const enum tile_kind ground =
            level_ground_at(level, int_floor(place.x), int_floor(place.y));
        ok &= ground != TILE_WALL && !(travels && world_is_still(world));
    }
    return ok;
}

static void a_travelling_crate_is_never_drawn_in_a_wall(void)
{
    CHECK(for_every_tick(5, crates_are_drawn_nearby) & EVENT_PORTAL);
}

/*
 * The hunters' cache is shared, so the other world leaves it stale each tick.
 */
static void a_world_restored_from_a_copy_equals_the_one_replayed(void)
{
    struct random random = {6};
    for (int i = 0; i < ROOMS / 2; i++) {
        const struct stage *stage = stage_of(random_room(&random));
        const char *words = random_words(&random, WORDS);
        const struct trace trace = trace_of(stage, words);
        const size_t from = (size_t)random_below(&random, (int)trace.ticks);
        struct world world = world_of(stage);
        struct world other = world_of(stage);
        void *saved = alloc_zeroed(world_saved_size(stage), 1);
        world_save(&trace.at[from], saved);
        world_load(&world, saved);
        free(saved);
        struct run_cursor cursor = {.run = run_of(words)};
        const size_t calls = alloc_calls();
        unsigned buttons = 0;
        for (size_t t = 0; run_next(&cursor, &buttons); t++) {
            world_tick(&other, buttons_opposite(buttons));
            if (t >= from)
                world_tick(&world, buttons);
        }
        CHECK(alloc_calls() == calls);
        tap_case("room %d", i);
        CHECK(world_hash(0, &world) == world_hash(0, &trace.end));
    }
}

static void printing_and_parsing_gives_the_same_room(void)
{
    struct random random = {7};
    for (int i = 0; i < ROOMS / 4; i++) {
        const char *room = random_room(&random);
        const char *once = read_text(room).level;
        CHECK_SAME(read_text(once).level, once);
        CHECK(level_hash(&stage_of(once)->level) ==
              level_hash(&stage_of(room)->level));
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(nothing_is_ever_inside_anything_solid),
        TEST(crates_vanish_only_in_pits),
        TEST(crates_are_at_rest_when_the_world_says_so),
        TEST(a_still_world_stays_as_it_is),
        TEST(a_travelling_crate_is_never_drawn_in_a_wall),
        TEST(a_world_restored_from_a_copy_equals_the_one_replayed),
        TEST(printing_and_parsing_gives_the_same_room),
    };
    return tap_run(tests, COUNT_OF(tests));
}
