/*
 * passage.h - between which cells the player's centre could ever go.
 *
 * The proof of reach and the distances to the exit both ask here.  Every doubt
 * is settled in favour of a way: crates, belts, ice and enemies stop nobody.
 */
#ifndef TILEMAZE_SOLVE_PASSAGE_H
#define TILEMAZE_SOLVE_PASSAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "level/cells.h"
#include "level/level.h"
#include "solve/avoid.h"

enum { PASSAGE_MAX_LINKS = CELLS_MAX_LINKED + 4 };

/* Set up by passage_of, and changed only by passage_open. */
struct passage {
    const struct level *level;
    struct avoid avoid;
    uint32_t passes;             /* PASS_ bits for all that may be open */
    bool keeps_off_corners;      /* this alone may be set directly */
    bool admits_floor;           /* all of it */
    uint8_t ways[UINT8_MAX + 1]; /* what each cell value allows */
};

/* With every gate open that has a plate, and all else as it starts. */
struct passage passage_of(const struct level *level, struct avoid avoid);

void passage_open(struct passage *passage, uint32_t passes);

/* The PASS_ bits that could be had by entering a cell. */
uint32_t passage_gives(const struct level *level, size_t cell);

bool level_may_have_gravity(const struct level *level);
uint32_t level_portal_count(const struct level *level);

/* Nearly all of a large maze is floor with only floor and wall beside it. */
static inline bool passage_is_bare(const struct passage *passage, size_t cell)
{
    const struct level *level = passage->level;
    const uint8_t *values = level->layers[LAYER_MAIN];
    const size_t width = (size_t)level->width;
    const size_t x = (size_t)level_column(level, cell);
    return x && x + 1 < width && cell > width &&
           cell + width < level_area(level) && passage->admits_floor &&
           (values[cell] | values[cell - 1] | values[cell + 1] |
            values[cell - width] | values[cell + width]) <= TILE_WALL;
}

/* As passage_links, for a cell that need not be bare. */
int passage_links_slowly(const struct passage *passage, size_t cell,
                         size_t links[PASSAGE_MAX_LINKS]);

/* Fill `links` with the admitted cells one move away; return how many. */
static inline int passage_links(const struct passage *passage, size_t cell,
                                size_t links[PASSAGE_MAX_LINKS])
{
    if (!passage_is_bare(passage, cell))
        return passage_links_slowly(passage, cell, links);
    const uint8_t *values = passage->level->layers[LAYER_MAIN];
    const size_t width = (size_t)passage->level->width;
    links[0] = cell + width;
    int count = values[cell + width] == TILE_FLOOR;
    links[count] = cell - width;
    count += values[cell - width] == TILE_FLOOR;
    links[count] = cell + 1;
    count += values[cell + 1] == TILE_FLOOR;
    links[count] = cell - 1;
    return count + (values[cell - 1] == TILE_FLOOR);
}

#endif
