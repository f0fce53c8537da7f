/*
 * alphabet.h - which characters are tiles in one file, for telling its rows
 * from its prose.
 *
 * A line that the first edition read as a row, a title or a header line must
 * stay one, so the later tiles are kept apart.
 */
#ifndef TILEMAZE_LEVEL_ALPHABET_H
#define TILEMAZE_LEVEL_ALPHABET_H

#include <stdint.h>

#include "level/level.h"

/* In ascending order: a line is of the last class that it has. */
enum char_class { CHARS_FIRST_EDITION, CHARS_LATER, CHARS_NOT_TILES };

/* Characters of `tile` lines count as the first edition's. */
struct alphabet {
    uint8_t kinds[UINT8_MAX + 1];
    uint32_t defined[2 * LEVEL_MAX_CUSTOM];
    int count;
};

/* The built-in tile_kind of each byte, or TILE_KINDS. */
void alphabet_fill_kinds(uint8_t kinds[UINT8_MAX + 1]);

/* Start with the level's `tile` lines, and add those anywhere in the text. */
void alphabet_init(struct alphabet *alphabet, const struct level *level,
                   struct slice text);

enum char_class alphabet_class(const struct alphabet *alphabet,
                               struct slice line);

/* Has it three letters in a row, not all alike? */
bool line_has_word(struct slice line);

/* Is it only words with single spaces, such as `Edge` or `the sea.`? */
bool line_is_words(struct slice line);

/* Is it of the form `## Some words`? */
bool line_is_heading(struct slice line);

/* Is it three or more of this character, and nothing else? */
bool line_is_rule(struct slice line, char c);

/* How many bytes at the start of the text may hold comments that use `#`. */
size_t alphabet_find_preamble(const struct alphabet *alphabet,
                              struct slice text);

#endif
