#include "config.h"

#include "generate/room_moves.h"

#include "sim/side.h"

struct room_frame room_frame_of(const struct room *room)
{
    struct room_frame frame = {.width = room->width};
    for (int y = 0; y < room->height; y++) {
        frame.left_edge |= room_cell(room, 0, y);
        frame.right_edge |= room_cell(room, room->width - 1, y);
    }
    frame.open =
        ~(room_set)0 >> (64 - room->width * room->height) & ~room->walls;
    return frame;
}

static room_set beside(const struct room_frame *frame, room_set set)
{
    return room_shift(frame, set, WAY_LEFT) | room_shift(frame, set, WAY_RIGHT);
}

room_set room_around(const struct room_frame *frame, room_set set)
{
    return beside(frame, set) | room_shift(frame, set, WAY_UP) |
           room_shift(frame, set, WAY_DOWN);
}

room_set room_flood(const struct room_frame *frame, room_set from,
                    room_set free)
{
    for (room_set before = 0; from != before;) {
        before = from;
        from |= room_around(frame, from) & free;
    }
    return from;
}

room_set room_drop(const struct room_frame *frame, room_set crates,
                   room_set support)
{
    for (room_set lower;
         (lower = room_shift(frame, crates, WAY_DOWN) & ~crates & ~support);)
        crates ^= lower | room_shift(frame, lower, WAY_UP);
    return crates;
}

struct flight {
    const struct room_frame *frame;
    room_set free;
    room_set pad;
    room_set passed;
};

/* Keep the cells that can be passed, noting any pad among them. */
static room_set pass(struct flight *flight, room_set set)
{
    flight->passed |= set & flight->free;
    return set & flight->free & ~flight->pad;
}

static room_set drift(struct flight *flight, room_set set, int steps)
{
    while (steps--)
        set |= pass(flight, beside(flight->frame, set));
    return set;
}

static room_set fall(struct flight *flight, room_set set, int drift_a_row)
{
    room_set all = set;
    while (set) {
        set = drift(flight,
                    pass(flight, room_shift(flight->frame, set, WAY_DOWN)),
                    drift_a_row);
        all |= set;
    }
    return all;
}

struct room_reach room_reach(const struct room_frame *frame,
                             const struct room *room, room_set crates,
                             room_set from, enum jumps jumps)
{
    /* How far sideways the centre can get in each row of a jump, rounded up. */
    static const int drifts[SIDE_JUMP_REACH + 1] = {2, 1, 1, 4};
    const int any = jumps == JUMPS_ANY;
    /*
     * A body can round a pad, or stand on its floor, with its centre outside.
     */
    struct flight flight = {frame, frame->open & ~crates,
                            any ? 0 : room->pad_off, 0};
    const room_set ground =
        flight.free & ~room_shift(frame, flight.free, WAY_UP);
    struct room_reach reach = {0};
    room_set fresh = fall(&flight, drift(&flight, from, 2 * any), any) & ground;
    while (fresh) {
        reach.standing |= fresh;
        room_set row = fresh;
        room_set air = pass(&flight, beside(frame, fresh));
        for (int rise = 0; rise <= SIDE_JUMP_REACH; rise++) {
            row = drift(&flight, row, any * drifts[rise]);
            air |= row | pass(&flight, beside(frame, row) & ground);
            /* The exit is two rows above the niche's cell. */
            reach.enters_niche |=
                rise + 2 <= SIDE_JUMP_REACH && (row & room->niche);
            if (rise < SIDE_JUMP_REACH)
                row = pass(&flight, room_shift(frame, row, WAY_UP));
        }
        fresh = fall(&flight, air, any) & ground & ~reach.standing;
    }
    reach.touches_pad = flight.passed & room->pad_off;
    return reach;
}

room_set room_live_cells(const struct room_frame *frame, room_set plates)
{
    for (room_set before = 0; plates != before;) {
        before = plates;
        for (unsigned way = 0; way < WAY_COUNT; way++) {
            const room_set pusher =
                room_shift(frame, room_shift(frame, plates, way), way);
            plates |= room_shift(frame, pusher, way ^ 1);
        }
    }
    return plates;
}
