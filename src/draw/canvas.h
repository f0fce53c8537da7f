/*
 * canvas.h - square pixels, two to a character cell, with text laid over them.
 *
 * Colours are already those of the terminal's depth; see palette.h.
 */
#ifndef TILEMAZE_DRAW_CANVAS_H
#define TILEMAZE_DRAW_CANVAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

enum depth { DEPTH_MONO, DEPTH_8, DEPTH_256 };

/* The colours of DEPTH_MONO.  A shade fills a whole cell. */
enum { MONO_OFF, MONO_ON, MONO_SHADE };

enum picture {
    PICTURE_BLOCKS, /* half blocks */
    PICTURE_SPACES, /* coloured spaces, and sprites in ASCII */
    PICTURE_ASCII,
    PICTURE_COUNT
};

/* What the terminal can show. */
struct display {
    enum depth depth;
    enum picture picture;
    bool unicode; /* text need not be ASCII */
};

/* As a colour for text: keep the pixel that is underneath. */
enum { PAPER_KEEP = -1 };

/* Follows a character that is two cells wide. */
#define GLYPH_TAIL UINT32_C(1)

struct glyph {
    uint32_t character; /* 0 where the pixels show */
    uint8_t ink;
    uint8_t paper;
};

struct cell_box {
    int column;
    int row;
    int columns;
    int rows;
};

struct canvas {
    struct display display;
    int columns;
    int rows;
    uint8_t *pixels;      /* owned; columns by twice the rows */
    struct glyph *glyphs; /* owned */
    /* The commonest colours in front and behind, which are cheapest to send. */
    uint8_t ink;
    uint8_t paper;
};

static inline bool display_has_pixels(struct display display)
{
    return display.picture == PICTURE_BLOCKS;
}

/* A zeroed canvas may be resized.  Its contents are then undefined. */
void canvas_resize(struct canvas *canvas, int columns, int rows);
void canvas_free(struct canvas *canvas);

/* All drawing is clipped, and a pixel erases any text in its cell. */
void canvas_clear(struct canvas *canvas, uint8_t ink, uint8_t paper);
void canvas_fill(struct canvas *canvas, int x, int y, int width, int height,
                 uint8_t colour);

/* A character that is not one cell wide here is shown as `?`. */
void canvas_char(struct canvas *canvas, int column, int row, uint32_t character,
                 uint8_t ink, int paper);

/* Draw at most `most` columns of text; return how many were drawn. */
int canvas_text(struct canvas *canvas, int column, int row, struct slice text,
                int most, uint8_t ink, int paper);

int canvas_text_width(const struct canvas *canvas, struct slice text);

/* The longest start of the text that fits, ending at a space if it can. */
struct slice canvas_text_fit(const struct canvas *canvas, struct slice text,
                             int most);

/* Fill a box from another canvas, starting at a column and row of that one. */
void canvas_copy(struct canvas *canvas, struct cell_box box,
                 const struct canvas *from, int column, int row);

static inline size_t canvas_cell(const struct canvas *canvas, int column,
                                 int row)
{
    return (size_t)row * (size_t)canvas->columns + (size_t)column;
}

static inline uint8_t canvas_pixel(const struct canvas *canvas, int x, int y)
{
    return canvas->pixels[canvas_cell(canvas, x, y)];
}

#endif
