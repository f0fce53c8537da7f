#include "config.h"

#include "solve/puzzle/whole_moves.h"

#include "base/alloc.h"
#include "solve/moves.h"

enum { WAIT_TICKS = 10, SINGLES = 4, FAMILY_SIZE = 12 };

enum {
    CAN_STAND = 1,
    CAN_JUMP = 2,
    CAN_CLIMB = 4,
    CAN_WAIT = 8, /* something would change meanwhile */
    AT_EDGE = 16, /* known for each side once the first family has been tried */
    IN_AIR = 32
};

/* Flights to the right that differ only in how far they aim; and mirrored. */
static const struct family {
    unsigned needs;
    enum move_kind kind;
    int first;
    int ticks;
    int nearest;
    int stride;
} families[] = {{CAN_STAND, MOVE_WALK, 1, 1, 1, 1},
                {CAN_JUMP, MOVE_JUMP, 0, 0, 1, 1},
                {AT_EDGE, MOVE_LEAP, 1, 0, 2, 1},
                {AT_EDGE, MOVE_LATE_LEAP, 1, 0, 5, 1},
                /* Straight up or down at first, to get past something. */
                {CAN_JUMP, MOVE_JUMP, 0, 14, 1, 1},
                {CAN_JUMP, MOVE_JUMP, 0, 26, 1, 1},
                {CAN_JUMP, MOVE_JUMP, 0, 40, 1, 1},
                {AT_EDGE, MOVE_WALK, 1, 20, 2, 1},
                {CAN_JUMP, MOVE_JUMP, 1, 18, 2, 1},
                {AT_EDGE, MOVE_LEAP, 1, 16, 2, 1},
                /* Out and back, round the end of a ledge. */
                {AT_EDGE, MOVE_WALK, 1, 6, 0, -1},
                {CAN_JUMP, MOVE_JUMP, 1, 18, 0, -1},
                {AT_EDGE, MOVE_LEAP, 1, 12, 0, -1},
                {IN_AIR, MOVE_WALK, 0, 0, 0, 1},
                {IN_AIR, MOVE_WALK, 0, 12, 1, 1},
                {IN_AIR, MOVE_WALK, 0, 24, 1, 1},
                {IN_AIR, MOVE_WALK, 0, 36, 1, 1},
                {IN_AIR, MOVE_WALK, 1, 18, 0, -1}};

enum { FLIGHTS = COUNT_OF(families) * 2 * FAMILY_SIZE };

_Static_assert(FLIGHTS + SINGLES <= WHOLE_MOVES_MAX, "a number for each move");

struct whole_moves whole_moves_from_spot(const struct level *level)
{
    return (struct whole_moves){
        .can = CAN_STAND | CAN_JUMP |
               (level->census[TILE_LADDER] ? CAN_CLIMB : 0)};
}

struct whole_moves whole_moves_from(const struct world *world)
{
    struct whole_moves moves = whole_moves_from_spot(&world->stage->level);
    if (world_is_airborne(world))
        moves.can =
            (moves.can & CAN_CLIMB) | IN_AIR | (world->grace ? CAN_JUMP : 0);
    else if (moves_local_period(world) > 1 || !world_is_settled(world))
        moves.can |= CAN_WAIT;
    return moves;
}

static bool give_single(const struct whole_moves *moves, struct move *move)
{
    switch (moves->number - FLIGHTS) {
    case 0:
        *move = move_of(MOVE_JUMP, 0, 0);
        return moves->can & CAN_JUMP;
    case 1:
        *move = move_of(MOVE_STEP, BUTTON_UP, 0);
        return moves->can & CAN_CLIMB;
    case 2:
        *move = move_of(MOVE_STEP, BUTTON_DOWN, 0);
        return moves->can & (CAN_CLIMB | CAN_STAND);
    default:
        *move = move_of(MOVE_HOLD, 0, WAIT_TICKS);
        return moves->can & CAN_WAIT;
    }
}

static bool give_flight(const struct whole_moves *moves, struct move *move)
{
    const struct family *family = &families[moves->number / FAMILY_SIZE / 2];
    const int side = moves->number / FAMILY_SIZE % 2;
    const int way = side ? -1 : 1;
    const int last =
        family->nearest + family->stride * (moves->number % FAMILY_SIZE);
    *move = move_of(family->kind, 0, family->ticks);
    move->first = (int8_t)(way * family->first);
    move->last = (int8_t)(way * last);
    return family->needs & (moves->can | (moves->at_edge[side] ? AT_EDGE : 0));
}

static void skip_family(struct whole_moves *moves)
{
    moves->next = (moves->number / FAMILY_SIZE + 1) * FAMILY_SIZE;
}

bool whole_moves_next(struct whole_moves *moves, unsigned result,
                      struct move *move)
{
    if (moves->next && moves->number < FLIGHTS) {
        if (moves->number == 0 || moves->number == FAMILY_SIZE)
            moves->at_edge[moves->number != 0] = result & MOVE_FLEW;
        if (!(result & MOVE_ARRIVED))
            skip_family(moves);
    }
    while (moves->next < FLIGHTS + SINGLES) {
        moves->number = moves->next++;
        if (moves->number >= FLIGHTS ? give_single(moves, move)
                                     : give_flight(moves, move))
            return true;
        if (moves->number < FLIGHTS)
            skip_family(moves);
    }
    return false;
}
