/* painter.h - drawing one tile, in the look that its `tile` line gives it. */
#ifndef TILEMAZE_DRAW_PAINTER_H
#define TILEMAZE_DRAW_PAINTER_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/sprite.h"
#include "sim/world.h"

struct painter {
    struct spot origin; /* of the level's top left */
    const struct level *level;
    const struct world *world; /* NULL to draw only what never changes */
    bool gravity;
    bool still; /* animated tiles keep their first frame */
    int64_t now;
    int64_t again; /* brought forward to when a tile drawn will next change */
};

/*
 * Without a world, draw what never changes in a cell; with one, the rest.  All
 * of the foreground is drawn with a world, as it goes over the player.
 */
void painter_cell(struct painter *painter, enum layer layer, int x, int y);

/* Draw a cell of the main layer as it is remembered in the dark. */
void painter_memory(struct painter *painter, int x, int y);

/* Draw a sprite, restyled by `tile` unless that is NULL. */
void painter_sprite(struct painter *painter, struct spot spot,
                    struct sprite sprite, const struct custom_tile *tile);

/* A kind's shades and label, for one that stands in this cell. */
struct sprite painter_style(const struct painter *painter, enum tile_kind kind,
                            size_t cell);

#endif
