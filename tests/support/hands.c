#include "config.h"

#include "support/hands.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/random.h"
#include "steer/lookahead.h"
#include "support/fixture.h"

enum { TAP_MS = 80, SETTLE_MS = 5000, MAX_STROKES = 64, MAX_EVENTS = 4096 };

const struct keyboard keyboards[KEYBOARD_COUNT] = {{.delay = 500, .every = 33},
                                                   {.delay = 660, .every = 40},
                                                   {.delay = 600, .every = 40},
                                                   {.delay = 500, .every = 83},
                                                   {.delay = 250, .every = 33}};

struct stroke {
    unsigned button;
    bool shift;
    int down;
    int up;
};

struct key_event {
    enum { GOES_DOWN, REPEATS, GOES_UP } kind;
    const struct stroke *stroke;
    int time;
};

struct typing {
    struct stroke strokes[MAX_STROKES];
    size_t stroke_count;
    struct key_event events[MAX_EVENTS];
    size_t count;
};

static void read_script(struct typing *typing, const char *script)
{
    static const char letters[] = "LRUDJlrud";
    for (char *end = NULL; *script && typing->stroke_count < MAX_STROKES;
         script = end + (*end == ' ')) {
        const int index = (int)(strchr(letters, *script) - letters);
        const int down = (int)strtol(script + 2, &end, 10);
        const int up =
            *end == '-' ? (int)strtol(end + 1, &end, 10) : down + TAP_MS;
        typing->strokes[typing->stroke_count++] =
            (struct stroke){1U << index % 5, index >= 5, down, up};
    }
}

/* Keep the events in order of time, and then of being added. */
static void add(struct typing *typing, struct key_event event)
{
    if (typing->count == MAX_EVENTS)
        abort();
    size_t at = typing->count++;
    for (; at && typing->events[at - 1].time > event.time; at--)
        typing->events[at] = typing->events[at - 1];
    typing->events[at] = event;
}

static void type(struct typing *typing, struct keyboard keyboard)
{
    for (size_t i = 0; i < typing->stroke_count; i++) {
        const struct stroke *stroke = &typing->strokes[i];
        int end = stroke->up;
        for (size_t j = 0; j < typing->stroke_count; j++)
            if (typing->strokes[j].down > stroke->down)
                end = int_min(end, typing->strokes[j].down);
        add(typing, (struct key_event){GOES_DOWN, stroke, stroke->down});
        for (int at = stroke->down + keyboard.delay; at < end;
             at += keyboard.every)
            add(typing, (struct key_event){REPEATS, stroke, at});
        if (keyboard.has_releases)
            add(typing, (struct key_event){GOES_UP, stroke, stroke->up});
    }
}

static void send_over_link(struct typing *typing, struct keyboard keyboard)
{
    struct random random = {keyboard.seed};
    for (size_t i = 0; i < typing->count; i++) {
        int *time = &typing->events[i].time;
        *time += random_below(&random, keyboard.late + 1);
        if (keyboard.burst)
            *time += (keyboard.burst - *time % keyboard.burst) % keyboard.burst;
        if (i)
            *time = int_max(*time, typing->events[i - 1].time);
    }
}

static void deliver(struct steer *steer, const struct world *world,
                    struct key_event event)
{
    const unsigned button = event.stroke->button;
    const int64_t time = event.time * MILLISECOND;
    if (event.kind == GOES_UP)
        steer_release(steer, button);
    else if (event.stroke->shift)
        steer_step(steer, world, button, time);
    else if (event.kind == REPEATS && steer->exact)
        steer_repeat(steer, world, button, time);
    else
        steer_press(steer, world, button, time);
}

/* A key let go after its first repeat cannot be told from two taps. */
static bool looks_like_tap(struct key_event event, struct keyboard keyboard)
{
    const struct stroke *stroke = event.stroke;
    return !stroke->shift &&
           (event.kind == GOES_DOWN ||
            stroke->up - stroke->down <= keyboard.delay + keyboard.every);
}

struct handled hands_play(const struct stage *stage, const char *script,
                          struct keyboard keyboard)
{
    static struct typing typing;
    typing.stroke_count = typing.count = 0;
    read_script(&typing, script);
    type(&typing, keyboard);
    send_over_link(&typing, keyboard);

    struct handled result = {.world = world_of(stage)};
    struct world *world = &result.world;
    struct steer steer;
    steer_init(&steer, keyboard.has_releases);
    const int64_t end =
        (typing.events[typing.count - 1].time + SETTLE_MS) * MILLISECOND;
    size_t next = 0;
    int still = -1;
    for (int64_t now = 0; now < end && world->outcome == OUTCOME_UNFINISHED;
         now = world->tick * SECOND / TICKS_PER_SECOND) {
        while (next < typing.count &&
               typing.events[next].time * MILLISECOND <= now) {
            const struct key_event event = typing.events[next++];
            result.took_a_risk |= looks_like_tap(event, keyboard) &&
                                  look_ahead(world, event.stroke->button,
                                             true) == AHEAD_STEERED_DROP;
            deliver(&steer, world, event);
        }
        const double x = world->body.x;
        const bool was_jumping = world->stance == STANCE_JUMPING;
        world_tick(world, steer_tick(&steer, world, now));
        result.jumps += !was_jumping && world->stance == STANCE_JUMPING;
        result.pushes += !!(world->events & EVENT_PUSH);
        result.furthest_x = real_max(result.furthest_x, world->body.x);
        result.stalls += world->body.x != x ? int_max(still, 0) : 0;
        still = world->body.x != x ? 0 : still + (still >= 0);
    }
    return result;
}
