/*
 * sheet.h - other people's text mazes: the text as a grid of one byte to a
 * character, and the readers that turn such a grid into a level.
 */
#ifndef TILEMAZE_IMPORT_SHEET_H
#define TILEMAZE_IMPORT_SHEET_H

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

struct sheet_row {
    size_t offset;
    int length; /* without trailing space */
    int line;
};

/* Blank lines and captions around the text are gone, and so is its indent. */
struct sheet {
    struct slice text; /* borrowed; the whole file */
    enum format asked; /* FORMAT_AUTO, unless the user named one */
    struct buffer marks;
    struct sheet_row *rows;
    int height;
    int width;
    uint32_t census[UINT8_MAX + 1];
};

void sheet_init(struct sheet *sheet, struct slice text, enum format asked);
void sheet_free(struct sheet *sheet);

/* Outside the text there is only space. */
static inline unsigned sheet_at(const struct sheet *sheet, int x, int y)
{
    if (y < 0 || y >= sheet->height || x < 0 || x >= sheet->rows[y].length)
        return ' ';
    return (unsigned char)sheet->marks.data[sheet->rows[y].offset + (size_t)x];
}

static inline struct slice sheet_line(const struct sheet *sheet, int y)
{
    return (struct slice){sheet->marks.data + sheet->rows[y].offset,
                          (size_t)sheet->rows[y].length};
}

static inline bool mark_is_line(unsigned mark)
{
    return (mark & 0xF0) == MARK_LINE;
}

/* How many marks are among these ASCII characters. */
uint32_t sheet_count(const struct sheet *sheet, const char *characters);

/* Is every ASCII mark among these, and no other mark unknown? */
bool sheet_has_only(const struct sheet *sheet, const char *characters);

#define SHEET_MARKERS "Ss@EeGgF$AB"

/* The start, an exit or floor.  A and B count where there is no other marker.
 */
enum tile_kind sheet_marker(const struct sheet *sheet, unsigned mark);

/* Size a level and fill it with one tile, or report that it is too large. */
bool sheet_start_level(struct level *level, int64_t width, int64_t height,
                       enum tile_kind fill, struct report *report);

/*
 * A reader returns false, having changed nothing, if the text is not its kind.
 * Otherwise it fills the main layer or reports an error.
 */
typedef bool sheet_reader(const struct sheet *sheet, struct level *level,
                          struct report *report);

sheet_reader read_moving_ai;
sheet_reader read_num;
sheet_reader read_matrix;
sheet_reader read_walls;
sheet_reader read_paths;
sheet_reader read_blocks;

#endif
