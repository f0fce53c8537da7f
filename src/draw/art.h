/* art.h - the sprites, as data. */
#ifndef TILEMAZE_DRAW_ART_H
#define TILEMAZE_DRAW_ART_H

#include "draw/palette.h"
#include "level/tile.h"

enum { ART_SIZES = 3, ART_TEXT_WIDTH = 4 };

/*
 * Pixels come in squares of 4, 6 and 8, row after row: `X` is the material's
 * main shade, `o` its light, `-` its dark, and a space lets the floor show.
 * In text, `?` stands for the tile's own character.
 */
struct art {
    const char *pixels[ART_SIZES];
    const char *text; /* two rows of four */
    const char *tiny; /* two characters, for the smallest zoom */
    const char *tip;  /* two characters that sharpen the top of the smallest */
    bool needs_text;  /* the smallest pixels are too few to be read */
    bool lettered;    /* its character is printed over the pixels */
    bool fills;       /* in text, the main shade is the paper */
};

/* NULL for floor, and for the shapes that are drawn as part of the walls. */
const struct art *art_of(enum tile_kind kind, bool open);

enum material art_material(enum tile_kind kind);

#endif
