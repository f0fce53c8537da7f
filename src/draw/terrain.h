/* terrain.h - floor, sky, walls and scenery, over the whole of a canvas. */
#ifndef TILEMAZE_DRAW_TERRAIN_H
#define TILEMAZE_DRAW_TERRAIN_H

#include <stdbool.h>

#include "draw/sprite.h"

/* Are there the colours for the theme's materials? */
static inline bool terrain_is_rich(struct spot spot)
{
    return spot_is_coloured(spot) && spot.palette->depth == DEPTH_256;
}

/* Does the theme's own wall stand for this value of a main-layer cell? */
bool terrain_is_theme_wall(const struct level *level, uint8_t cell);

/*
 * Is a wall with a `sprite` set among plain ones, as a lamp is?  Their wall
 * then shows behind it: `style` is set to its `tile` line, or to NULL for the
 * theme's.  One that stands free, as a tree does, has none.
 */
bool terrain_backs_sprite(const struct level *level, int x, int y,
                          const struct custom_tile **style);

/* In these, `origin` is the level's top left.  The ground goes first. */
void terrain_draw_ground(struct spot origin, const struct level *level,
                         bool gravity);

/* Unless the terrain is rich, this draws only those outside the level. */
void terrain_draw_walls(struct spot origin, const struct level *level,
                        bool gravity);

#endif
