/*
 * theme.h - each theme's materials, sky and scenery, in 256 colours.
 *
 * A material is a function from a place to a colour, so it suits every zoom.
 * Each change of colour along a row costs a dozen bytes to send, so materials
 * run in horizontal bands and keep their specks sparse.
 *
 * Puzzles are read from this picture.  So floors are bare, skies are soft and
 * round where tiles are square, and no scenery looks like a tile.
 */
#ifndef TILEMAZE_DRAW_THEME_H
#define TILEMAZE_DRAW_THEME_H

#include <stdbool.h>
#include <stdint.h>

#include "level/level.h"

/* A pixel of the level. */
struct texel {
    int x;
    int y;
    int scale;
    int dot;    /* the width of a fine line */
    int height; /* the level's, in pixels */
    /* In a wall: pixels below its surface, or below the top of its front. */
    int depth;
    bool at_side; /* these two are within a dot of open space */
    bool at_bottom;
    bool outside; /* the level's rectangle */
    bool dark;    /* the level is */
    bool bare;    /* the level has a background of its own */
};

typedef uint8_t texture(const struct texel *at);

enum ornament_place {
    ON_FRONT,  /* of a wall, from above */
    ON_GROUND, /* and these with gravity */
    ON_CEILING
};

struct ornament {
    enum ornament_place place;
    int one_in;
    const char *rows; /* joined by `/`; a digit picks a colour, `.` is clear */
    uint8_t colours[2];
};

struct theme_art {
    texture *floor; /* these three are seen from above */
    texture *top;
    texture *front;
    uint8_t shadow;
    texture *sky; /* these two with gravity */
    texture *rock;
    const struct ornament *ornaments; /* the last has no rows */
};

extern const struct theme_art keep_art;
extern const struct theme_art glacier_art;
extern const struct theme_art meadow_art;
extern const struct theme_art foundry_art;
extern const struct theme_art orbit_art;
extern const struct theme_art cellar_art;

/* Division and remainder that are right below zero. */
static inline int floor_divide(int value, int by)
{
    return value / by - (value % by < 0);
}

static inline int floor_remainder(int value, int by)
{
    return value - floor_divide(value, by) * by;
}

/* From 0 to 65535, always the same for one place. */
static inline int noise_at(int x, int y)
{
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA6BU + 7;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (int)((bits ^ bits >> 13) * 0x297A2D39U >> 16);
}

/* One in so many specks, each `width` dots wide and one high. */
static inline bool is_speck(const struct texel *at, int width, int one_in)
{
    const int row = floor_divide(at->y, at->dot);
    const int column = floor_divide(at->x + row * at->dot, width * at->dot);
    return noise_at(column, row + one_in * 1000) % one_in == 0;
}

/* At so small a zoom, detail would look like tiles. */
static inline bool is_miniature(const struct texel *at)
{
    return at->scale <= 2;
}

/* Is its tile a dark square of the chequerboard? */
static inline bool is_odd_tile(const struct texel *at)
{
    return (floor_divide(at->x, at->scale) + floor_divide(at->y, at->scale)) &
           1;
}

/*
 * Is it in the dot at a corner of its tile?  For where no two shades are close.
 */
static inline bool is_grid_point(const struct texel *at)
{
    return at->scale > 2 && floor_remainder(at->x, at->scale) < at->dot &&
           floor_remainder(at->y, at->scale) < at->dot;
}

/* Courses of bricks: -1 in the mortar, and otherwise the brick's noise. */
int brick_at(const struct texel *at, int width, int height);

/* Is it where the light catches the top left of one of those bricks? */
bool is_glint(const struct texel *at, int width, int height);

/* Lines from 0 to `height`, with a new peak or valley each `period`. */
int ridge_at(int x, int period, int height, int seed);
int wave_at(int x, int period, int height, int seed);

#endif
