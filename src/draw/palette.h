/*
 * palette.h - the colour of each thing, by theme and by the terminal's depth.
 */
#ifndef TILEMAZE_DRAW_PALETTE_H
#define TILEMAZE_DRAW_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/canvas.h"
#include "level/level.h"

enum material {
    MATERIAL_WALL,
    MATERIAL_BEHIND,   /* the background layer */
    MATERIAL_IN_FRONT, /* walls of the foreground layer */
    MATERIAL_MEMORY,   /* seen before, but dark now */
    MATERIAL_PLAYER,
    MATERIAL_GHOST,
    MATERIAL_EXIT,
    MATERIAL_GEM,
    MATERIAL_RUBY,  /* a gem, where there is ice */
    MATERIAL_AMBER, /* key and door b, where there is ice */
    MATERIAL_KEY_A,
    MATERIAL_SPIKES = MATERIAL_KEY_A + TILE_KEY_COUNT,
    MATERIAL_MUD,
    MATERIAL_ICE,
    MATERIAL_CIRCUIT,
    MATERIAL_PATROL = MATERIAL_CIRCUIT + TILE_CIRCUITS,
    MATERIAL_HUNTER,
    MATERIAL_STALKER,
    MATERIAL_GRAVITY,
    MATERIAL_WEIGHTLESS,
    MATERIAL_WOOD,
    MATERIAL_CRATE,
    MATERIAL_SIGN,
    MATERIAL_SPRING,
    MATERIAL_PIT,
    MATERIAL_AIR, /* a pit with gravity, which is harmless */
    MATERIAL_CRACKED,
    MATERIAL_BELT,
    MATERIAL_LIFT,
    MATERIAL_TEXT,  /* text; light for headings, dark for what matters less */
    MATERIAL_PANEL, /* its paper; light for its frame, dark for the bars */
    MATERIAL_COUNT
};

struct shades {
    uint8_t main;
    uint8_t light;
    uint8_t dark;
};

struct palette {
    enum theme theme;
    enum depth depth;
    struct shades of[MATERIAL_COUNT];
    uint8_t floor; /* plain: behind text, and where there is no room for art */
    uint8_t darkness; /* what lies outside, and floor that is only remembered */
    uint8_t fog;      /* what has not been seen */
};

/* The floor becomes night sky with gravity, and is brighter in the dark. */
void palette_init(struct palette *palette, enum depth depth, enum theme theme,
                  bool gravity, bool dark);

/* The nearest that this depth has to one of xterm's 256 colours. */
uint8_t palette_match(const struct palette *palette, uint8_t colour);

/* Shades made from one of xterm's colours, for an author's tile. */
struct shades palette_shades_of(const struct palette *palette, uint8_t colour);

/*
 * The colour of a letter in a sprite: W white, g grey, G dark grey,
 * d charcoal, K black, n blue, r red, s dark red, f orange, a amber, y yellow,
 * t tan or b brown.
 */
uint8_t palette_fixed(const struct palette *palette, char letter);

#endif
