/* sokoban.h - Sokoban's .xsb and .sok files, as crates and plates. */
#ifndef TILEMAZE_IMPORT_SOKOBAN_SOKOBAN_H
#define TILEMAZE_IMPORT_SOKOBAN_SOKOBAN_H

#include <stdbool.h>

#include "import/level_file.h"

/* Is it Sokoban by its content alone, and could it not be a level of ours? */
bool sokoban_recognises(struct slice text);

/* Has it a board with one player, and as many goals as crates? */
bool sokoban_has_sound_board(struct slice text);

/* Add an entry for each board of `text`, which starts at line `line`. */
void sokoban_split(struct level_file *file, struct slice text, int line);

/* Fill and finish the level, or report an error. */
bool sokoban_read(struct level *level, const struct level_entry *entry,
                  struct report *report);

#endif
