/* From keys and their timing to legs. */
#include "config.h"

#include "steer/course.h"

#include "steer/legs.h"

static void press(struct course *course, const struct world *world,
                  struct leg pressed)
{
    course->doubted = 0;
    if (world_has_gravity(world))
        legs_press_with_gravity(course, world, pressed);
    else if (pressed.way == BUTTON_JUMP)
        legs_halt(course, world, STOP_BRAKE);
    else if (course->leg.way)
        legs_press_on_the_way(course, world, pressed);
    else
        legs_start_or_turn_late(course, world, pressed);
}

static void notice_release(struct course *course, int64_t time)
{
    if (!hand_lets_go(&course->hand, time))
        return;
    struct leg *leg = course->leg.way ? &course->leg : &course->last.leg;
    if (leg->way == course->hand.key && leg->gait == GAIT_HELD) {
        leg->gait = GAIT_LET_GO;
        course->air.plan_ends = 0;
    }
    for (int i = 0; i < course->turn_count; i++)
        if (course->turns[i].gait == GAIT_HELD)
            course->turns[i].gait = GAIT_LET_GO;
}

void course_press(struct course *course, const struct world *world,
                  unsigned button, int64_t time)
{
    notice_release(course, time);
    press(course, world,
          leg_of(world, button, hand_press(&course->hand, button, time)));
}

void course_step(struct course *course, const struct world *world, unsigned way,
                 int64_t time)
{
    struct leg step = leg_of(world, way, hand_press(&course->hand, way, time));
    /* Each repeat is a step too, but none waits behind another. */
    course->hand.is_held = false;
    step.gait = GAIT_STEP;
    step.ticks_left = 0;
    press(course, world, step);
}

void legs_watch_hand(struct course *course, const struct world *world,
                     int64_t time)
{
    notice_release(course, time);
    /* A jump cannot wait long, and a wrong one does less harm than a drop. */
    if (course->doubted &&
        hand_was_tap(&course->hand, time, course->doubted != BUTTON_UP))
        press(course, world, leg_of(world, course->doubted, PRESS_TAP));
}
