#include "config.h"

#include "steer/flight.h"

#include "base/alloc.h"
#include "base/bits.h"
#include "sim/lift.h"
#include "steer/lookahead.h"

enum {
    LONGEST_FALL_TICKS = 10 * TICKS_PER_SECOND,
    MAX_LANDINGS = 64,
    /* The search for any way to survive changes keys this often, */
    ESCAPE_TICKS = 4,
    /* and follows this many changes, within this many tiles either way. */
    ESCAPE_DEPTH = 48,
    ESCAPE_TILES = 32,
    ESCAPE_PLACES_A_TILE = 4,
    ESCAPE_PLACES = 2 * ESCAPE_TILES * ESCAPE_PLACES_A_TILE
};

/* Landings nearer in height than this count as the same ground. */
#define SAME_HEIGHT 0.75

struct landing {
    uint32_t let_go; /* the tick */
    bool in_own_column;
    bool alive;
    bool safe; /* and not hanging over an edge */
    double y;
};

/* The first lets go at once, and the last never does. */
struct landings {
    struct landing at[MAX_LANDINGS];
    int count;
};

/* A spring starts a new flight. */
static bool fly(struct world *probe, unsigned buttons)
{
    world_tick(probe, buttons);
    return probe->outcome == OUTCOME_UNFINISHED && world_is_airborne(probe) &&
           !(probe->events & EVENT_SPRING);
}

static void start_probe(struct world *probe)
{
    probe->ignores_patrols = true;
    probe->jump_wish = 0;
}

static struct landing fall_from(const struct world *world)
{
    struct world probe = world_borrow(world, SPARE_FOR_FALLS);
    start_probe(&probe);
    for (int i = 0; i < LONGEST_FALL_TICKS && fly(&probe, 0); i++)
        continue;
    const bool alive = probe.outcome != OUTCOME_DEAD;
    return (struct landing){world->tick, false, alive, alive, probe.body.y};
}

static bool overhangs(const struct world *world)
{
    const struct terrain terrain = world_terrain(world);
    return world->stance == STANCE_GROUNDED && !lift_underfoot(world) &&
           !tile_is_belt(world_tile(world)) &&
           terrain_shape(&terrain, world_column(world),
                         int_floor(world->body.y + BODY_HALF)) == SHAPE_NONE;
}

static void survey(const struct world *world, unsigned way,
                   struct landings *landings)
{
    struct world copy = {0};
    struct world *probe = &copy;
    world_copy(probe, world);
    start_probe(probe);
    const int own_column = world_column(world);
    int column = look_reached_middle(world, way) ? own_column : -1;
    landings->at[0] = fall_from(world);
    landings->count = 1;
    bool flying = true;
    for (int i = 0; i < FLIGHT_PLAN_TICKS && (flying = fly(probe, way)) &&
                    landings->count < MAX_LANDINGS - 1;
         i++) {
        if (world_column(probe) == column || !look_reached_middle(probe, way))
            continue;
        column = world_column(probe);
        landings->at[landings->count] = fall_from(probe);
        landings->at[landings->count++].in_own_column = column == own_column;
    }
    const bool alive = probe->outcome != OUTCOME_DEAD;
    struct landing *last = &landings->at[landings->count++];
    *last = flying ? fall_from(probe)
                   : (struct landing){.alive = alive,
                                      .safe = alive && !overhangs(probe),
                                      .y = probe->body.y};
    last->let_go = FLIGHT_NEVER;
    world_free(probe);
}

static bool is_worse(struct landing landing, struct landing than)
{
    return !landing.safe || landing.y > than.y + SAME_HEIGHT;
}

static bool may_choose(const struct landings *landings, int index,
                       struct flight flight)
{
    return !flight.is_bold || (index && !landings->at[index].in_own_column);
}

/* These return an index, or -1. */
static int furthest(const struct landings *landings, struct flight flight)
{
    int alive = -1;
    for (int i = landings->count - 1; i >= 0; i--) {
        if (landings->at[i].safe && may_choose(landings, i, flight))
            return i;
        if (alive < 0 && landings->at[i].alive &&
            may_choose(landings, i, flight))
            alive = i;
    }
    return alive;
}

static int nearest(const struct landings *landings)
{
    for (int i = 1; i < landings->count; i++)
        if (landings->at[i].safe)
            return i;
    return -1;
}

/* An edge is a stop in the air too, once the flight has left its own ground. */
static int before_edge(const struct landings *landings, struct flight flight)
{
    const struct landing end = landings->at[landings->count - 1];
    bool crossed = false;
    for (int i = 1; i + 1 < landings->count; i++) {
        const struct landing here = landings->at[i];
        crossed |=
            !here.safe || real_abs(here.y - flight.takeoff_y) > SAME_HEIGHT;
        if (crossed && here.safe && may_choose(landings, i, flight) &&
            is_worse(landings->at[i + 1], here) &&
            (!end.safe ||
             (is_worse(end, here) && here.y < flight.takeoff_y + SAME_HEIGHT)))
            return i;
    }
    return -1;
}

uint32_t flight_plan(const struct world *world, struct flight flight)
{
    struct landings landings;
    survey(world, flight.way, &landings);
    int chosen = flight.aim == AIM_NEAR   ? nearest(&landings)
                 : flight.aim == AIM_STOP ? before_edge(&landings, flight)
                                          : -1;
    if (chosen < 0)
        chosen = furthest(&landings, flight);
    return chosen < 0 ? FLIGHT_NEVER : landings.at[chosen].let_go;
}

/* The places tried at each change of keys, as the height follows from that. */
struct escape {
    double start_x;
    uint8_t tried[ESCAPE_DEPTH][ESCAPE_PLACES / 8];
};

/* Does any steering survive?  A fall too long to search counts as if so. */
static bool can_escape(const struct world *world, struct escape *escape,
                       int depth)
{
    /* Up takes hold of any ladder. */
    static const unsigned choices[] = {BUTTON_UP, BUTTON_LEFT | BUTTON_UP,
                                       BUTTON_RIGHT | BUTTON_UP};
    const int place =
        int_floor((world->body.x - escape->start_x) * ESCAPE_PLACES_A_TILE) +
        ESCAPE_PLACES / 2;
    if (depth == ESCAPE_DEPTH || place < 0 || place >= ESCAPE_PLACES)
        return true;
    if (bits_has(escape->tried[depth], (size_t)place))
        return false;
    bits_add(escape->tried[depth], (size_t)place);
    struct world probe = {0};
    bool survives = false;
    for (size_t i = 0; !survives && i < COUNT_OF(choices); i++) {
        world_copy(&probe, world);
        start_probe(&probe);
        bool flying = true;
        for (int tick = 0; flying && tick < ESCAPE_TICKS; tick++)
            flying = fly(&probe, choices[i]);
        survives = flying ? can_escape(&probe, escape, depth + 1)
                          : probe.outcome != OUTCOME_DEAD;
    }
    world_free(&probe);
    return survives;
}

enum risk flight_risk(const struct world *world, unsigned way)
{
    if (fall_from(world).alive)
        return RISK_NONE;
    if (way) {
        struct landings landings;
        survey(world, way, &landings);
        if (furthest(&landings, (struct flight){.way = way}) >= 0)
            return RISK_NEEDS_AIM;
    }
    struct escape escape = {.start_x = world->body.x};
    return can_escape(world, &escape, 0) ? RISK_NEEDS_KEYS : RISK_CERTAIN;
}
