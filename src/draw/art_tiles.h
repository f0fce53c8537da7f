/* art_tiles.h - the sprites of the tiles that stay in their cells. */
#ifndef TILEMAZE_DRAW_ART_TILES_H
#define TILEMAZE_DRAW_ART_TILES_H

#include "draw/art.h"

struct tile_art {
    const struct art *usual;
    const struct art *changed; /* these two only if they differ */
    const struct art *side;
};

/* A kind has a row in at most one of these. */
extern const struct tile_art ground_art[TILE_KINDS];
extern const struct tile_art machine_art[TILE_KINDS];
extern const struct tile_art thing_art[TILE_KINDS];

#endif
