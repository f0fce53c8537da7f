/* Grids with a character, or two, for each square. */
#include "config.h"

#include "import/text/char_grid.h"

#include "base/number.h"

#define WALL_CHARACTERS "#[]"
#define TRAIL_CHARACTERS "*+oxX<>"

/* Fewer than this are a slip in a level of ours, not a solution drawn in. */
enum { SHORTEST_TRAIL = 4 };

static bool is_wall(unsigned mark)
{
    return mark == MARK_BLOCK || char_in(mark, WALL_CHARACTERS);
}

static bool is_size_line(struct slice line)
{
    for (size_t i = 0; i < line.length; i++)
        if (!char_in((unsigned char)line.at[i], "0123456789 ,x"))
            return false;
    return line.length > 0;
}

static bool is_recognised(const struct char_grid *chars, int top)
{
    for (int y = top; y < chars->height; y++) {
        for (int x = 0; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            if (!is_wall(mark) &&
                !char_in(mark, " ." CHAR_GRID_MARKERS TRAIL_CHARACTERS))
                return false;
        }
    }
    if (chars->census[MARK_BLOCK] || chars->census['['] > 1)
        return true;
    /* With `#` walls it may be ours, and then its mistakes must be shown. */
    const uint32_t trail = char_grid_count(chars, TRAIL_CHARACTERS);
    const bool has_start = char_grid_count(chars, "Ss") > 0;
    const bool has_exit = char_grid_count(chars, "EeGgF$") > 0;
    const uint32_t ends = char_grid_count(chars, "AB");
    if (!chars->census['#'] || char_grid_count(chars, "@[]"))
        return false;
    if (char_grid_has_small_ends(chars))
        return true;
    return has_start == has_exit && (!trail || trail >= SHORTEST_TRAIL) &&
           (!ends || (!has_start && chars->census['A'] == 1 && ends == 2));
}

static bool is_doubled(const struct char_grid *chars, int top)
{
    for (int y = top; y < chars->height; y++)
        for (int x = 0; x < chars->rows[y].length; x += 2)
            if (is_wall(char_grid_at(chars, x, y)) !=
                is_wall(char_grid_at(chars, x + 1, y)))
                return false;
    return chars->asked == FORMAT_AUTO || chars->census['['];
}

bool read_blocks(const struct char_grid *chars, struct level *level,
                 struct report *report)
{
    int top = 0;
    while (top < chars->height && is_size_line(char_grid_line(chars, top)))
        top++;
    int width = 0;
    for (int y = top; y < chars->height; y++)
        width = int_max(width, chars->rows[y].length);
    if (!width || (chars->asked == FORMAT_AUTO && !is_recognised(chars, top)))
        return false;

    const int pitch = width > 4 && is_doubled(chars, top) ? 2 : 1;
    if (!char_grid_start_level(level, (width + pitch - 1) / pitch,
                               chars->height - top, TILE_FLOOR, report))
        return true;
    for (int y = top; y < chars->height; y++) {
        for (int x = 0; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            const enum tile_kind kind =
                is_wall(mark) ? TILE_WALL : char_grid_marker(chars, mark);
            if (kind != TILE_FLOOR)
                level_put(level, x / pitch, y - top, kind);
        }
    }
    if (pitch == 2 && !chars->census['['])
        report_add(report, SEVERITY_NOTE, NOWHERE,
                   "every square seems to be two characters wide; to read one "
                   "to a character, use --format blocks");
    return true;
}
