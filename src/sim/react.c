#include "config.h"

#include "sim/react.h"

#include "sim/crate.h"
#include "sim/gate.h"
#include "sim/hole.h"
#include "sim/hunter.h"
#include "sim/touch.h"

void react_to_feet(struct world *world)
{
    const struct level *level = &world->stage->level;
    const double feet = world->body.y + BODY_HALF;
    const int y = int_floor(feet);
    if (world->stance != STANCE_GROUNDED || feet != y || y >= level->height)
        return;
    for (int x = int_floor(world->body.x - BODY_HALF);
         x < world->body.x + BODY_HALF; x++) {
        const size_t cell = level_index(level, x, y);
        const enum tile_kind ground = level_ground(level, cell);
        if (crate_at(world, cell)) {
            world->used |= tile_bit(TILE_CRATE);
        } else if (tiles[ground].shape == SHAPE_PLATFORM) {
            world->used |= tile_bit(ground);
            if (ground == TILE_CRACKED)
                hole_start_cracking(world, cell);
        }
    }
}

/* Has the box come into a cell or left one, or the centre? */
static bool crossed_an_edge(struct body from, struct body to)
{
    return int_floor(from.x - BODY_HALF) != int_floor(to.x - BODY_HALF) ||
           int_ceil(from.x + BODY_HALF) != int_ceil(to.x + BODY_HALF) ||
           int_floor(from.y - BODY_HALF) != int_floor(to.y - BODY_HALF) ||
           int_ceil(from.y + BODY_HALF) != int_ceil(to.y + BODY_HALF) ||
           int_floor(from.x) != int_floor(to.x) ||
           int_floor(from.y) != int_floor(to.y);
}

void react_tick(struct world *world, struct body start)
{
    const struct level *level = &world->stage->level;
    const bool moved = world->body.x != start.x || world->body.y != start.y;
    holes_tick(world);
    react_to_feet(world);

    /* Crates and sight depend on whole cells, so most ticks can skip them. */
    const bool stirred = world->is_unsettled || world->events ||
                         (moved && crossed_an_edge(start, world->body));
    if (stirred) {
        crates_settle(world);
        hunters_look(world);
    }
    world->is_unsettled = hunters_move(world, moved);
    if (world->is_unsettled)
        gates_update(world);
    world->is_unsettled |= (world->events & (EVENT_CRATE | EVENT_GATE)) != 0;

    if (level->goal == LEVEL_GOAL_PLATES &&
        world->plates_filled == level->census[TILE_PLATE])
        world->outcome = OUTCOME_WON;
    else
        touch_dangers(world);
}
