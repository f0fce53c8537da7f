/*
 * Places patrols in a maze.  A corridor gets one only if it is bare and has a
 * side opening well short of both ends.  The player, who is twice as fast, can
 * then follow the patrol to that refuge, let it pass, and go on either way.
 */
#include "config.h"

#include "generate/builders.h"

#include <stdlib.h>

#include "base/bits.h"
#include "level/cells.h"

enum { REFUGE_MARGIN = 2, LONGEST_BEAT = 15 };

/* A straight corridor from wall to wall. */
struct beat {
    size_t first;
    size_t along; /* from one cell's index to the next */
    size_t aside;
    size_t length;
};

static struct beat beat_of(const struct level *level, uint32_t code)
{
    const size_t width = (size_t)level->width;
    struct beat beat = {code / 2, code % 2 ? width : 1, code % 2 ? 1 : width,
                        0};
    while (beat.length <= LONGEST_BEAT &&
           level_kind(level, beat.first + beat.length * beat.along) !=
               TILE_WALL)
        beat.length++;
    return beat;
}

/* `taken` holds other patrols' corridors and the cells beside them. */
static bool suits(const struct level *level, struct beat beat,
                  const uint8_t *taken)
{
    bool refuge = false;
    for (size_t i = 0; i < beat.length; i++) {
        const size_t cell = beat.first + i * beat.along;
        if (level_kind(level, cell) != TILE_FLOOR || bits_has(taken, cell))
            return false;
        if (i >= REFUGE_MARGIN && i + REFUGE_MARGIN < beat.length)
            refuge |= level_kind(level, cell - beat.aside) == TILE_FLOOR ||
                      level_kind(level, cell + beat.aside) == TILE_FLOOR;
    }
    return refuge && beat.length <= LONGEST_BEAT;
}

void build_patrols(struct level *level, int count, struct random *random)
{
    uint8_t *taken = bits_new(level_area(level));
    struct cells beats = {0}; /* twice the first cell, plus 1 if vertical */
    for (int y = 1; count && y < level->height; y += 2) {
        for (int x = 1; x < level->width; x += 2) {
            for (int down = 0; down < 2; down++) {
                const size_t code = level_index(level, x, y) * 2 + (size_t)down;
                if (level_at(level, x - !down, y - down) == TILE_WALL &&
                    suits(level, beat_of(level, (uint32_t)code), taken))
                    cells_add(&beats, code);
            }
        }
    }
    while (count && beats.count) {
        const int pick = random_below(random, (int)beats.count);
        const struct beat beat = beat_of(level, beats.at[pick]);
        beats.at[pick] = beats.at[--beats.count];
        if (!suits(level, beat, taken))
            continue;
        for (size_t i = 0; i < beat.length; i++) {
            const size_t cell = beat.first + i * beat.along;
            bits_add(taken, cell - beat.aside);
            bits_add(taken, cell);
            bits_add(taken, cell + beat.aside);
        }
        const size_t home = (size_t)random_below(random, (int)beat.length);
        level->layers[LAYER_MAIN][beat.first + home * beat.along] =
            beat.along == 1 ? TILE_PATROL_ACROSS : TILE_PATROL_DOWN;
        count--;
    }
    free(beats.at);
    free(taken);
}
