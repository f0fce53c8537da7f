/*
 * custom.h - `tile` lines, which give a new character a meaning and a look:
 *
 *     tile: L spikes orange yellow on maroon frames ~- fps 3
 */
#ifndef TILEMAZE_LEVEL_CUSTOM_H
#define TILEMAZE_LEVEL_CUSTOM_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "level/level.h"

enum { CUSTOM_WORDS = 7 };

/* Those that may follow the base, besides colours. */
extern const char *const custom_words[CUSTOM_WORDS];

/* Add the tile that `value`, which starts at `place`, describes. */
void custom_parse(struct level *level, struct slice value, struct place place,
                  struct report *report);

/* The cell value that a character stands for in this level, or -1. */
int custom_cell_of(const struct level *level, uint32_t character);

/* A tile by its name or its own character, or TILE_KINDS. */
enum tile_kind custom_base_of(struct slice word);

/* Append advice for a word that names no tile. */
void custom_suggest_base(struct buffer *out, struct slice word);

/* May it follow `over`, in a line whose base allows that word? */
bool custom_can_lie_under(enum tile_kind under, enum tile_kind base);

/* Take a `tile` line away.  No layer may have been filled yet. */
void custom_remove(struct level *level, int index);

/* A restyled character's look goes to its other spellings, and to padding. */
void custom_restyle(struct level *level);

/* The words of a `tile` line that change how it plays.  Zero is the default. */
struct tile_words {
    enum tile_kind over;
    int circuit;
    double speed;
};

/* A cell value for a tile with these words, or -1 if there is no room. */
int custom_cell_for(struct level *level, enum tile_kind kind,
                    const struct tile_words *words);

/*
 * Make an imported level print as itself: restyle it, and add a `tile` line for
 * each tile whose character is lacking or taken.  False if there is no room.
 */
bool custom_settle(struct level *level);

static inline bool custom_is_animated(const struct custom_tile *tile)
{
    return (tile->colour_count > 1 && !tile->sprite_width) ||
           tile->frame_count > 1;
}

#endif
