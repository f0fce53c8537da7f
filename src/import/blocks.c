/* Grids with a character, or two, for each square. */
#include "config.h"

#include "import/sheet.h"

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

static bool is_recognised(const struct sheet *sheet, int top)
{
    for (int y = top; y < sheet->height; y++) {
        for (int x = 0; x < sheet->rows[y].length; x++) {
            const unsigned mark = sheet_at(sheet, x, y);
            if (!is_wall(mark) &&
                !char_in(mark, " ." SHEET_MARKERS TRAIL_CHARACTERS))
                return false;
        }
    }
    if (sheet->census[MARK_BLOCK] || sheet->census['['] > 1)
        return true;
    /* With `#` walls it may be ours, and then its mistakes must be shown. */
    const uint32_t trail = sheet_count(sheet, TRAIL_CHARACTERS);
    const bool has_start = sheet_count(sheet, "Ss") > 0;
    const bool has_exit = sheet_count(sheet, "EeGgF$") > 0;
    const uint32_t ends = sheet_count(sheet, "AB");
    return sheet->census['#'] && !sheet_count(sheet, "@[]") &&
           has_start == has_exit && (!trail || trail >= SHORTEST_TRAIL) &&
           (!ends || (!has_start && sheet->census['A'] == 1 && ends == 2));
}

static bool is_doubled(const struct sheet *sheet, int top)
{
    for (int y = top; y < sheet->height; y++)
        for (int x = 0; x < sheet->rows[y].length; x += 2)
            if (is_wall(sheet_at(sheet, x, y)) !=
                is_wall(sheet_at(sheet, x + 1, y)))
                return false;
    return sheet->asked == FORMAT_AUTO || sheet->census['['];
}

bool read_blocks(const struct sheet *sheet, struct level *level,
                 struct report *report)
{
    int top = 0;
    while (top < sheet->height && is_size_line(sheet_line(sheet, top)))
        top++;
    int width = 0;
    for (int y = top; y < sheet->height; y++)
        width = int_max(width, sheet->rows[y].length);
    if (!width || (sheet->asked == FORMAT_AUTO && !is_recognised(sheet, top)))
        return false;

    const int pitch = width > 4 && is_doubled(sheet, top) ? 2 : 1;
    if (!sheet_start_level(level, (width + pitch - 1) / pitch,
                           sheet->height - top, TILE_FLOOR, report))
        return true;
    for (int y = top; y < sheet->height; y++) {
        for (int x = 0; x < sheet->rows[y].length; x++) {
            const unsigned mark = sheet_at(sheet, x, y);
            const enum tile_kind kind =
                is_wall(mark) ? TILE_WALL : sheet_marker(sheet, mark);
            if (kind != TILE_FLOOR)
                level_put(level, x / pitch, y - top, kind);
        }
    }
    if (pitch == 2 && !sheet->census['['])
        report_add(report, SEVERITY_NOTE, NOWHERE,
                   "every square seems to be two characters wide; to read one "
                   "to a character, use --format blocks");
    return true;
}
