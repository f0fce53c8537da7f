/*
 * char_grid.h - other people's text mazes: the text as a grid of one byte to a
 * character, and the readers that turn such a grid into a level.
 */
#ifndef TILEMAZE_IMPORT_TEXT_CHAR_GRID_H
#define TILEMAZE_IMPORT_TEXT_CHAR_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "import/import.h"

/* ASCII stays as it is.  Arrows become `>`, and light shades and dots `.`. */
enum {
    MARK_NORTH = 1,
    MARK_EAST = 2,
    MARK_SOUTH = 4,
    MARK_WEST = 8,
    MARK_LINE = 0x80, /* box drawing, plus a bit for each of its arms */
    MARK_BLOCK = 0x90,
    MARK_OTHER = 0xFF
};

struct char_grid_row {
    size_t offset;
    int length; /* without trailing space */
    int line;
};

/* Blank lines and captions around the text are gone, and so is its indent. */
struct char_grid {
    struct slice text; /* borrowed; all of it */
    int line;          /* the number of its first */
    int indent;
    enum format asked; /* FORMAT_AUTO, unless the user named one */
    struct buffer marks;
    struct char_grid_row *rows;
    int height;
    int width;
    uint32_t census[UINT8_MAX + 1];
};

void char_grid_init(struct char_grid *chars, struct slice text, int number,
                    enum format asked);
void char_grid_free(struct char_grid *chars);

/* Outside the text there is only space. */
static inline unsigned char_grid_at(const struct char_grid *chars, int x, int y)
{
    if (y < 0 || y >= chars->height || x < 0 || x >= chars->rows[y].length)
        return ' ';
    return (unsigned char)chars->marks.data[chars->rows[y].offset + (size_t)x];
}

static inline struct slice char_grid_line(const struct char_grid *chars, int y)
{
    return (struct slice){chars->marks.data + chars->rows[y].offset,
                          (size_t)chars->rows[y].length};
}

static inline bool mark_is_line(unsigned mark)
{
    return (mark & 0xF0) == MARK_LINE;
}

/* How many marks are among these ASCII characters. */
uint32_t char_grid_count(const struct char_grid *chars, const char *characters);

/* Is every ASCII mark among these, and no other mark unknown? */
bool char_grid_has_only(const struct char_grid *chars, const char *characters);

#define CHAR_GRID_MARKERS "Ss@EeGgF$AB"

/* Is a lone `x` the exit, with a lone `o` or a usual marker as the start? */
bool char_grid_has_small_ends(const struct char_grid *chars);

/*
 * The start, an exit or floor.  A and B count where there is no other marker.
 */
enum tile_kind char_grid_marker(const struct char_grid *chars, unsigned mark);

/* Size a level and fill it with one tile, or report that it is too large. */
bool char_grid_start_level(struct level *level, int64_t width, int64_t height,
                           enum tile_kind fill, struct report *report);

/*
 * A reader returns false, having changed nothing, if the text is not its kind.
 * Otherwise it fills the main layer or reports an error.
 */
typedef bool char_grid_reader(const struct char_grid *chars,
                              struct level *level, struct report *report);

char_grid_reader read_moving_ai;
char_grid_reader read_num;
char_grid_reader read_matrix;
char_grid_reader read_walls;
char_grid_reader read_paths;
char_grid_reader read_blocks;
char_grid_reader read_underscores;
char_grid_reader read_pacman;
char_grid_reader read_so_long;
char_grid_reader read_pbm;

#endif
