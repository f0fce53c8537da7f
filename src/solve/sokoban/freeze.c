#include "config.h"

#include "solve/sokoban/freeze.h"

/* Past this many crates a group is taken as loose, which bounds the work. */
enum { MAX_FROZEN_VISITS = 64 };

struct freeze {
    struct room *room;
    const bool *dead;
    int visits;
};

static bool is_frozen(struct freeze *freeze, int cell, bool *off_plate);

static bool is_held(struct freeze *freeze, int cell, int step, bool *off_plate)
{
    const uint8_t *cells = freeze->room->cells;
    if ((cells[cell - step] | cells[cell + step]) & ROOM_WALL ||
        (freeze->dead[cell - step] && freeze->dead[cell + step]))
        return true;
    return (cells[cell - step] & ROOM_CRATE &&
            is_frozen(freeze, cell - step, off_plate)) ||
           (cells[cell + step] & ROOM_CRATE &&
            is_frozen(freeze, cell + step, off_plate));
}

/* The crate stands as a wall while its neighbours are asked. */
static bool is_frozen(struct freeze *freeze, int cell, bool *off_plate)
{
    uint8_t *cells = freeze->room->cells;
    const uint8_t was = cells[cell];
    bool any_off = !(was & ROOM_PLATE);
    cells[cell] = ROOM_WALL;
    const bool frozen = ++freeze->visits <= MAX_FROZEN_VISITS &&
                        is_held(freeze, cell, 1, &any_off) &&
                        is_held(freeze, cell, freeze->room->width, &any_off);
    cells[cell] = was;
    *off_plate |= frozen && any_off;
    return frozen;
}

bool freeze_is_fatal(struct room *room, const struct targets *plates, int cell)
{
    for (int way = -1; way < 4; way++) {
        struct freeze freeze = {room, plates->dead, 0};
        const int crate = way < 0 ? cell : cell + room->steps[way];
        bool off_plate = false;
        if (!(room->cells[crate] & ROOM_CRATE))
            continue;
        /* Its neighbours can have frozen only if it has. */
        if (!is_frozen(&freeze, crate, &off_plate) && way < 0)
            return false;
        if (off_plate)
            return true;
    }
    return false;
}
