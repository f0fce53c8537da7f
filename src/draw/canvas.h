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
#include <string.h>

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

/* In a copy of what a terminal shows, marks a cell that is not known. */
#define GLYPH_LOST UINT32_C(2)

struct glyph {
    uint32_t character; /* 0 where the pixels show */
    int16_t ink; /* wide, to leave no padding: rows are compared as bytes */
    int16_t paper;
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
    /* Where a level is shown, by which the screen knows to scroll. */
    struct viewport {
        int top; /* the rows that show it */
        int rows;
        int column; /* the camera's origin, in cells */
        int row;
    } view;
};

static inline bool display_has_pixels(struct display display)
{
    return display.picture == PICTURE_BLOCKS;
}

/* A zeroed canvas may be resized.  Its contents are then undefined. */
void canvas_resize(struct canvas *canvas, int columns, int rows);
void canvas_free(struct canvas *canvas);

/* All drawing is clipped, and a pixel erases any text in its cell. */
void canvas_wipe(struct canvas *canvas, uint8_t colour);
void canvas_fill(struct canvas *canvas, int x, int y, int width, int height,
                 uint8_t colour);

/* Set cells of a row, which must be within the canvas, to GLYPH_LOST. */
void canvas_lose(struct canvas *canvas, int column, int row, int count);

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

/*
 * Do two canvases hold the same in `count` cells of a row, from these places?
 */
static inline bool canvas_same_cells(const struct canvas *a, int a_column,
                                     int a_row, const struct canvas *b,
                                     int b_column, int b_row, int count)
{
    const uint8_t *one = a->pixels + canvas_cell(a, a_column, 2 * a_row);
    const uint8_t *other = b->pixels + canvas_cell(b, b_column, 2 * b_row);
    return !memcmp(one, other, (size_t)count) &&
           !memcmp(one + a->columns, other + b->columns, (size_t)count) &&
           !memcmp(a->glyphs + canvas_cell(a, a_column, a_row),
                   b->glyphs + canvas_cell(b, b_column, b_row),
                   (size_t)count * sizeof *a->glyphs);
}

static inline bool canvas_has(const struct canvas *canvas, int x, int y)
{
    return x >= 0 && y >= 0 && x < canvas->columns && y < 2 * canvas->rows;
}

static inline void canvas_dot(struct canvas *canvas, int x, int y,
                              uint8_t colour)
{
    if (!canvas_has(canvas, x, y))
        return;
    canvas->pixels[canvas_cell(canvas, x, y)] = colour;
    canvas->glyphs[canvas_cell(canvas, x, y / 2)] = (struct glyph){0};
}

#endif
