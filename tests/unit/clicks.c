/* Playing with the mouse alone. */
#include "config.h"

#include <stdlib.h>

#include "steer/steer.h"
#include "support/fixture.h"
#include "support/tap.h"

#define ABOVE "speed: 6\n" /* any header, so that the grid is read as ours */

enum { PATIENCE_TICKS = 120 * TICKS_PER_SECOND };

/*
 * Click on each `column,row`, and wait for the walk to end.  Returns where the
 * player is then, or the outcome, or `refused`.
 */
static const char *click(const char *level, const char *clicks, bool exact)
{
    struct world world = world_of(stage_of(level));
    struct steer steer;
    steer_init(&steer, exact);
    tap_case("%s", clicks);
    for (char *end = NULL; *clicks; clicks = end) {
        const int x = (int)strtol(clicks, &end, 10);
        const int y = (int)strtol(end + 1, &end, 10);
        if (!steer_walk_to(&steer, &world, x, y))
            return steer_is_idle(&steer) ? "refused" : "refused, yet moving";
        for (int i = 0; i < PATIENCE_TICKS &&
                        !(steer_is_idle(&steer) && world_is_at_rest(&world));
             i++)
            world_tick(&world, steer_tick(&steer, &world, 0));
    }
    return world.outcome == OUTCOME_UNFINISHED
               ? text_of("%d,%d", world_column(&world), world_row(&world))
               : outcome_names[world.outcome];
}

static const char *after(const char *level, const char *clicks)
{
    const char *place = click(level, clicks, false);
    CHECK_SAME(click(level, clicks, true), place);
    return place;
}

static void a_click_walks_round_walls_and_dangers(void)
{
    static const char level[] = ABOVE "@.#..\n.^#U.\n.....\n####E";
    CHECK_SAME(after(level, "3,0"), "3,0");
    CHECK_SAME(after(level, "3,0 0,0 0,0 4,3"), "won");
    CHECK_SAME(after(text_of(ABOVE "@%sE", repeated(".", 300)), "299,0"),
               "299,0");
}

static void a_place_with_no_safe_way_is_refused(void)
{
    CHECK_SAME(after(ABOVE "@.^.E", "3,0"), "refused");
    CHECK_SAME(after(ABOVE "@.^.E", "2,0"), "refused");
    CHECK_SAME(after(ABOVE "@.#.E", "2,0"), "refused");
    CHECK_SAME(after(ABOVE "@.::^E", "3,0"), "refused");
    CHECK_SAME(after(ABOVE "@.O..E", "3,0"), "refused");
    CHECK_SAME(after(ABOVE "@.E..", "4,0"), "refused");
    CHECK_SAME(after(ABOVE "@...E", "9,9"), "refused");
}

static void a_walk_uses_ice_belts_portals_and_keys(void)
{
    CHECK_SAME(after(ABOVE "@::.>>.1#1.aA.E", "14,0"), "won");
    CHECK_SAME(after(ABOVE "@:::.#E", "2,0"), "4,0");
    CHECK_SAME(after(ABOVE "@.1#1.#E", "2,0"), "4,0");
}

static void a_walk_spares_switches_and_cracks_if_it_can(void)
{
    CHECK_SAME(after(ABOVE "@!.&E\n...##", "2,0 4,0"), "won");
    CHECK_SAME(after(ABOVE "@!.%E", "2,0 4,0"), "won");
    CHECK_SAME(after(ABOVE "@-.#E\n...##", "2,0 1,0"), "1,0");
    CHECK_SAME(after(ABOVE "@.V.E", "4,0"), "refused");
}

static void a_walk_waits_for_patrols(void)
{
    for (int length = 1; length < 14; length++)
        CHECK_SAME(
            after(text_of(ABOVE "%s#W#W#\n@%s.....E\n%s#.#.#",
                          repeated("#", length + 1), repeated(".", length),
                          repeated("#", length + 1)),
                  text_of("%d,1", length + 6)),
            "won");
}

static void crates_are_walked_up_to_and_then_pushed(void)
{
    static const char puzzle[] = "goal: plates\n@....\n..O..\n.....\n...o.";
    CHECK_SAME(after(ABOVE "@..O..#E", "3,0"), "2,0");
    CHECK_SAME(after(ABOVE "@..O..#E", "3,0 3,0 4,0"), "4,0");
    CHECK_SAME(after(ABOVE "@O#E", "1,0"), "refused");
    CHECK_SAME(after(puzzle, "1,1 2,1 3,0 3,1 3,2"), "won");
}

static void with_gravity_a_click_walks_and_climbs(void)
{
    static const char level[] = "gravity: on\n....E\n#H###\n@H.^.";
    CHECK_SAME(after(level, "4,0"), "won");
    CHECK_SAME(after(level, "4,2"), "refused");
}

static void a_key_or_another_click_takes_over(void)
{
    struct world world =
        world_of(stage_of(ABOVE "@.......\n........\n.......E"));
    struct steer steer;
    steer_init(&steer, false);
    CHECK(steer_walk_to(&steer, &world, 7, 0));
    for (int i = 0; i < 200; i++) {
        if (i == 14)
            CHECK(steer_walk_to(&steer, &world, 6, 0));
        if (i == 34)
            steer_press(&steer, &world, BUTTON_DOWN, 0);
        world_tick(&world, steer_tick(&steer, &world, 0));
    }
    CHECK(world_column(&world) == 4 && world_row(&world) == 1);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_click_walks_round_walls_and_dangers),
        TEST(a_place_with_no_safe_way_is_refused),
        TEST(a_walk_uses_ice_belts_portals_and_keys),
        TEST(a_walk_spares_switches_and_cracks_if_it_can),
        TEST(a_walk_waits_for_patrols),
        TEST(crates_are_walked_up_to_and_then_pushed),
        TEST(with_gravity_a_click_walks_and_climbs),
        TEST(a_key_or_another_click_takes_over),
    };
    return tap_run(tests, COUNT_OF(tests));
}
