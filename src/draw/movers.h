/* movers.h - where, and in what pose, each thing that moves is drawn. */
#ifndef TILEMAZE_DRAW_MOVERS_H
#define TILEMAZE_DRAW_MOVERS_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/art.h"
#include "draw/camera.h"
#include "sim/world.h"

struct mover {
    enum tile_kind kind;
    uint32_t home; /* the cell whose `tile` line it keeps */
    int x;         /* the level's pixel at its top left */
    int y;
    bool changed; /* see art_of_mover */
    bool mirrored;
};

/* What the player stands on or pushes; and what can kill, which goes on top. */
enum mover_group { MOVERS_HARMLESS, MOVERS_DEADLY };

typedef void mover_visitor(const struct mover *mover, void *context);

/*
 * Visit those of a group that are at least partly in view.  Crates are
 * `overtime` ticks further on their way.
 */
void movers_visit(const struct world *world, uint32_t overtime,
                  const struct camera *camera, enum mover_group group,
                  mover_visitor *visit, void *context);

struct hero {
    int x; /* the level's pixel at its top left */
    int y;
    enum pose pose;
    bool mirrored;
};

/* With `sets_off` a foot is lifted, wherever the hero is. */
struct hero movers_hero(const struct world *world, int scale, int face_x,
                        int face_y, bool sets_off);

#endif
