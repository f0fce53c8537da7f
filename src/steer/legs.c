#include "config.h"

#include "steer/legs.h"

#include <string.h>

#include "base/clock.h"
#include "steer/lookahead.h"

/* From above, a key let go within this long still goes as far as a tap. */
#define LONGEST_TAP (700 * MILLISECOND)

/* An opening ahead that is this near wins over one just passed. */
#define NEAR_OPENING 0.45

enum {
    MAX_SPARES = 11,
    STOPPED_TURN_TICKS = 30 /* how late a turn may be, from the next tile */
};

struct leg leg_of(const struct world *world, unsigned way, enum press press)
{
    const int ticks =
        world_has_gravity(world) ? COURSE_TAP_TICKS : COURSE_ENDLESS;
    return (struct leg){.way = way,
                        .gait = press == PRESS_HELD ? GAIT_HELD : GAIT_TAP,
                        .began = press,
                        .ticks_left = press == PRESS_HELD ? 0 : ticks,
                        .cell = COURSE_ANY_CELL};
}

void legs_forget_openings(struct course *course)
{
    memset(course->progress.passed, 0, sizeof course->progress.passed);
}

static void begin(struct course *course, const struct world *world,
                  struct leg leg)
{
    const double near = real_max(BODY_SLACK, world->stage->step / 2);
    const bool leaves_cell =
        leg.gait == GAIT_STEP || look_past_middle(world, leg.way) >= -near;
    /* Repeats at a wall must not hide the opening just before it. */
    if (course->leg.way || leg.way != course->last.leg.way)
        legs_forget_openings(course);
    course->leg = leg;
    course->turn_wait = 0;
    course->progress.is_new = course->progress.must_look = true;
    course->progress.collected = course->progress.rode = false;
    course->progress.decided = leaves_cell ? world->cell : COURSE_ANY_CELL;
    course->air.plan_ends = 0;
    course->air.is_bold = leg.began == PRESS_TAP && leg.gait == GAIT_TAP &&
                          world_is_airborne(world) &&
                          (course->air.is_bold ||
                           world->tick - world->fell_tick > COURSE_LATE_TICKS);
}

void course_start(struct course *course, const struct world *world,
                  struct leg leg)
{
    course->turn_count = 0;
    begin(course, world, leg);
}

void legs_halt(struct course *course, const struct world *world, enum stop stop)
{
    if (course->leg.way) {
        course->last.leg = course->leg;
        course->last.stop = stop;
        course->last.tick = world->tick;
    }
    course->leg = (struct leg){0};
    course->turn_count = 0;
}

void course_wind_up(struct course *course)
{
    course->hand = (struct hand){0};
    course->doubted = 0;
    course->turn_count = course->leg.spares = course->leg.ticks_left = 0;
    course->leg.gait = GAIT_STEP;
}

static struct leg remove_first_turn(struct course *course)
{
    const struct leg turn = course->turns[0];
    course->turn_count--;
    course->turn_wait = 0;
    memmove(course->turns, course->turns + 1,
            (size_t)course->turn_count * sizeof *course->turns);
    return turn;
}

void legs_take_turn(struct course *course, const struct world *world)
{
    begin(course, world, remove_first_turn(course));
    course->progress.decided = world->cell;
}

void legs_extend(struct course *course, const struct world *world,
                 struct leg *leg, struct leg pressed)
{
    const struct hand *hand = &course->hand;
    if (pressed.gait == GAIT_HELD) {
        if (leg->gait != GAIT_HELD)
            course->air.plan_ends = 0;
        leg->gait = GAIT_HELD;
        /* With gravity a longer press must never go less far. */
        if (world_has_gravity(world))
            return;
        /* The hold's first repeat looked like a tap; take it back. */
        leg->spares = 0;
        if (leg->began != PRESS_TAP ||
            hand->time - hand->down_time > LONGEST_TAP)
            leg->ticks_left = 0;
    } else if (leg->gait == GAIT_HELD && world_has_gravity(world)) {
        leg->ticks_left = int_max(leg->ticks_left, pressed.ticks_left);
    } else if (pressed.began != PRESS_HELD) {
        leg->gait = pressed.gait;
        leg->spares = int_min(leg->spares + 1, MAX_SPARES);
    }
}

void legs_add_turn(struct course *course, struct leg turn)
{
    if (course->turn_count == COURSE_MAX_TURNS)
        return;
    if (!course->turn_count)
        course->turn_wait = 0;
    course->turns[course->turn_count++] = turn;
}

int legs_reach_of_turn(const struct world *world)
{
    return int_max(1, (int)(COURSE_TURN_TICKS * world->stage->step));
}

/* Is an opening still to come the likelier meaning of this turn? */
static bool prefers_next(const struct course *course, const struct world *world,
                         unsigned turn)
{
    const unsigned way = course->leg.way;
    const bool counts_stops = course->leg.gait == GAIT_TAP;
    if (course->progress.decided != world->cell &&
        look_for_opening(world, turn) &&
        (counts_stops || look_past_middle(world, way) > -NEAR_OPENING))
        return true;
    return counts_stops &&
           look_along(world, way, turn, legs_reach_of_turn(world));
}

bool legs_turn_late(struct course *course, const struct world *world,
                    struct leg turn)
{
    const struct leg going = course->leg.way ? course->leg : course->last.leg;
    const struct passed passed = *legs_passed(course, turn.way);
    const unsigned back = buttons_opposite(going.way);
    const struct level *level = &world->stage->level;
    if (!passed.exists || turn.way & (going.way | back))
        return false;
    const bool is_beside =
        !course->leg.way &&
        level_column(level, passed.cell) ==
            world_column(world) + buttons_dx(back) &&
        level_row(level, passed.cell) == world_row(world) + buttons_dy(back);
    if (world->tick - passed.tick >
            (is_beside ? STOPPED_TURN_TICKS : COURSE_LATE_TICKS) ||
        (course->leg.way &&
         (going.spares || prefers_next(course, world, turn.way))))
        return false;
    struct leg return_leg = leg_of(world, back, PRESS_UNSURE);
    return_leg.gait = GAIT_LET_GO;
    course_start(course, world, return_leg);
    course->progress.is_new = passed.cell != world->cell;
    course->progress.decided =
        passed.cell == world->cell ? COURSE_ANY_CELL : world->cell;
    turn.cell = passed.cell;
    legs_add_turn(course, turn);
    return true;
}

void legs_start_or_turn_late(struct course *course, const struct world *world,
                             struct leg leg)
{
    if (look_for_opening(world, leg.way) || !legs_turn_late(course, world, leg))
        course_start(course, world, leg);
}

void legs_press_on_the_way(struct course *course, const struct world *world,
                           struct leg pressed)
{
    struct leg *last = course->turn_count
                           ? &course->turns[course->turn_count - 1]
                           : &course->leg;
    if (pressed.way == last->way) {
        legs_extend(course, world, last, pressed);
    } else if (pressed.began == PRESS_HELD) {
        return; /* its turn was dropped */
    } else if (pressed.way == buttons_opposite(last->way) &&
               course->turn_count) {
        *last = pressed;
    } else if (pressed.way == buttons_opposite(last->way) &&
               !look_carried_way(world, last->way) && last->gait != GAIT_STEP) {
        course_start(course, world, pressed);
    } else if (course->turn_count || !legs_turn_late(course, world, pressed)) {
        legs_add_turn(course, pressed);
    }
}
