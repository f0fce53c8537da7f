/* What must hold for any hands on any level: seeded random ones of both. */
#include "config.h"

#include "base/random.h"
#include "sim/crate.h"
#include "sim/lift.h"
#include "support/fixture.h"
#include "support/hands.h"
#include "support/tap.h"

enum { WIDTH = 24, HEIGHT = 10, ROUNDS = 300 };

static int pick(struct random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

/* Tiles at random, with the start on a block and the exit shut in. */
static const char *random_room(struct random *random, const char *header,
                               struct slice kinds)
{
    char grid[HEIGHT][WIDTH + 1];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            grid[y][x] = kinds.at[pick(random, 0, (int)kinds.length - 1)];
        grid[y][WIDTH] = '\n';
    }
    grid[3][WIDTH / 2] = '@';
    grid[4][WIDTH / 2] = '#';
    return text_of("%sspeed: %d\n\n%.*s%s\nE", header,
                   pick(random, 0, 1) ? 6 : pick(random, 3, 30),
                   (int)sizeof grid, (const char *)grid, repeated("#", WIDTH));
}

/* Ground that rises and falls, with pits, planks and ladders. */
static const char *random_ground(struct random *random)
{
    enum { LENGTH = 40 };
    char grid[HEIGHT][LENGTH + 1];
    int top = 3;
    for (int x = 0; x < LENGTH; x++) {
        const int feature = x ? pick(random, 0, 19) : -1;
        top += feature == 0 && top < HEIGHT - 2;
        for (int y = 0; y < HEIGHT; y++) {
            grid[y][x] = y < top ? '.' : '#';
            grid[y][LENGTH] = '\n';
        }
        if (!x)
            grid[top - 1][x] = '@';
        else if (feature == 1 || feature == 2)
            grid[top - 1][x] = feature == 1 ? 'H' : '~';
        else if (feature == 3 || feature == 4)
            grid[top - 2][x] = feature == 3 ? '=' : '*';
        else if (feature == 5 && x > LENGTH / 2)
            grid[top][x] = '^';
    }
    return text_of("gravity: on\nspeed: %d\n\n%.*sE",
                   pick(random, 0, 1) ? 6 : pick(random, 3, 12),
                   (int)sizeof grid, (const char *)grid);
}

/* Taps and holds of any length, which often roll over into each other. */
static const char *random_script(struct random *random, struct slice keys)
{
    const char *script = "";
    int time = 0;
    for (int i = 0; i < 24; i++) {
        const int length = pick(random, 0, 1) ? pick(random, 30, 200)
                                              : pick(random, 200, 1500);
        script = text_of("%s%c@%d-%d ", script,
                         keys.at[pick(random, 0, (int)keys.length - 1)], time,
                         time + length);
        time += int_max(20, length + pick(random, -100, 300));
    }
    return script;
}

static struct keyboard random_keyboard(struct random *random)
{
    struct keyboard keyboard = keyboards[pick(random, 0, KEYBOARD_COUNT - 1)];
    const int link = pick(random, 0, 2);
    keyboard.late = link == 1 ? pick(random, 0, 200) : 0;
    keyboard.burst = link == 2 ? pick(random, 50, 250) : 0;
    keyboard.seed = random_next(random);
    return keyboard;
}

/* True if the player got anywhere. */
static bool check_survival(const char *level, const char *script,
                           struct keyboard keyboard)
{
    const struct stage *stage = stage_of(level);
    const struct handled result = hands_play(stage, script, keyboard);
    tap_case("%s\n%s\nkeyboard %d %d %d %d", level, script, keyboard.delay,
             keyboard.every, keyboard.burst, keyboard.late);
    CHECK(result.world.outcome != OUTCOME_DEAD);
    return world_column(&result.world) != stage->level.start_x;
}

static void from_above_no_keys_walk_into_a_standing_danger(void)
{
    struct random random = {1};
    int moved = 0;
    for (int i = 0; i < ROUNDS; i++) {
        const char *level =
            random_room(&random, "tile: u belt-up\ntile: k belt-down\n",
                        slice_of("......................####^^UU--O~!%&<>uk"));
        const char *script = random_script(&random, slice_of("LRUDLRUDJlrud"));
        moved += check_survival(level, script, random_keyboard(&random));
    }
    CHECK(moved > ROUNDS / 2);
}

/*
 * A key pressed in mid-fall is steering, so each is left to settle.  A fresh
 * press at a drop that further keys could survive is the player's own risk.
 */
static void with_gravity_no_held_key_walks_into_a_standing_danger(void)
{
    struct random random = {2};
    int moved = 0;
    for (int i = 0; i < ROUNDS; i++) {
        const char *level =
            random_room(&random, "gravity: on\n",
                        slice_of("....................######^^^==HHO_/\\"));
        const char *script = "";
        for (int press = 0, time = 500; press < 8; press++, time += 9000)
            script =
                text_of("%s%c@%d-%d ", script, "LRLRDlr"[pick(&random, 0, 6)],
                        time, time + pick(&random, 30, 2500));
        const struct keyboard keyboard = random_keyboard(&random);
        const struct stage *stage = stage_of(level);
        const struct handled result = hands_play(stage, script, keyboard);
        tap_case("%s\n%s", level, script);
        CHECK(result.world.outcome != OUTCOME_DEAD || result.took_a_risk);
        moved += world_column(&result.world) != stage->level.start_x;
    }
    CHECK(moved > ROUNDS / 2);
}

static void on_rough_ground_no_walking_is_deadly(void)
{
    struct random random = {3};
    int moved = 0;
    for (int i = 0; i < ROUNDS; i++) {
        const char *level = random_ground(&random);
        const char *script = random_script(&random, slice_of("RRRRLDrl"));
        moved += check_survival(level, script, random_keyboard(&random));
    }
    CHECK(moved > ROUNDS / 2);
}

static void with_gravity_a_longer_press_never_goes_less_far(void)
{
    struct random random = {4};
    for (int i = 0; i < ROUNDS / 5; i++) {
        const char *level = random_ground(&random);
        const struct stage *stage = stage_of(level);
        const struct keyboard keyboard = random_keyboard(&random);
        double furthest = 0;
        for (int held = 50; held < 2500; held += pick(&random, 20, 80)) {
            const struct handled result =
                hands_play(stage, text_of("R@0-%d", held), keyboard);
            tap_case("%s\n%d ms; keyboard %d %d %d %d", level, held,
                     keyboard.delay, keyboard.every, keyboard.burst,
                     keyboard.late);
            if (!CHECK(result.world.body.x > furthest - 0.5))
                break;
            furthest = real_max(furthest, result.world.body.x);
        }
    }
}

static const char *room_of_everything(struct random *random)
{
    return random_room(random,
                       pick(random, 0, 1) ? "gravity: on\n" : "gravity: off\n",
                       slice_of("..............................########^U-OOoX~"
                                ":::!%<>=H_/MWPIvn*"));
}

static void a_click_is_refused_or_arrives_alive(void)
{
    struct random random = {5};
    int walks = 0;
    for (int i = 0; i < ROUNDS / 3; i++) {
        const char *level = room_of_everything(&random);
        struct world world = world_of(stage_of(level));
        struct steer steer;
        steer_init(&steer, i % 2);
        for (int click = 0; click < 6 && world.outcome != OUTCOME_DEAD;
             click++) {
            const int x = world_column(&world) + pick(&random, -5, 5);
            const int y = world_row(&world) + pick(&random, -3, 3);
            tap_case("to %d,%d in\n%s", x, y, level);
            if (!steer_walk_to(&steer, &world, x, y))
                continue;
            const struct level *grid = &world.stage->level;
            bool arrived =
                (world_column(&world) == x && world_row(&world) == y) ||
                crate_at(&world, level_index(grid, x, y));
            for (int tick = 0; tick < 3600 && world.outcome != OUTCOME_DEAD;
                 tick++) {
                const unsigned buttons = steer_tick(&steer, &world, 0);
                if (steer_is_idle(&steer) &&
                    (world_is_at_rest(&world) || lift_underfoot(&world)))
                    break;
                world_tick(&world, buttons);
                arrived |= world_column(&world) == x && world_row(&world) == y;
            }
            CHECK(arrived && world.outcome != OUTCOME_DEAD);
            walks++;
        }
    }
    CHECK(walks > ROUNDS / 3);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(from_above_no_keys_walk_into_a_standing_danger),
        TEST(with_gravity_no_held_key_walks_into_a_standing_danger),
        TEST(on_rough_ground_no_walking_is_deadly),
        TEST(with_gravity_a_longer_press_never_goes_less_far),
        TEST(a_click_is_refused_or_arrives_alive),
    };
    return tap_run(tests, COUNT_OF(tests));
}
