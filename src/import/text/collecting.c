/* Two games in which everything must be collected: Pac-Man and so_long. */
#include "config.h"

#include "import/text/char_grid.h"

#include "base/alloc.h"
#include "import/read.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

typedef enum tile_kind tile_chooser(const struct char_grid *chars,
                                    unsigned mark);

static void fill(const struct char_grid *chars, tile_chooser *choose,
                 struct level *level, struct report *report)
{
    if (!char_grid_start_level(level, chars->width, chars->height, TILE_FLOOR,
                               report))
        return;
    level->source.indent = chars->indent;
    level->source.row_lines = alloc_zeroed((size_t)chars->height, sizeof(int));
    for (int y = 0; y < chars->height; y++) {
        level->source.row_lines[y] = chars->rows[y].line;
        for (int x = 0; x < chars->rows[y].length; x++) {
            const enum tile_kind kind =
                choose(chars, char_grid_at(chars, x, y));
            level_put(level, x, y, kind);
            if (kind == TILE_GEM)
                level->goal = LEVEL_GOAL_GEMS;
        }
    }
}

/* In layouts for two teams, the players are digits.  Capsules are left out. */
static enum tile_kind pacman_tile(const struct char_grid *chars, unsigned mark)
{
    if (mark == (chars->census['P'] ? 'P' : '1'))
        return TILE_START;
    return mark == '%'              ? TILE_WALL
           : mark == '.'            ? TILE_GEM
           : char_in(mark, "G1234") ? TILE_HUNTER
                                    : TILE_FLOOR;
}

bool read_pacman(const struct char_grid *chars, struct level *level,
                 struct report *report)
{
    const bool is_named =
        chars->asked == FORMAT_PACMAN || path_ends_in(report->path, "lay");
    if (!chars->census['%'] ||
        (!is_named && (!char_grid_has_only(chars, "% P.oOG1234") ||
                       !char_grid_count(chars, "P1"))))
        return false;
    fill(chars, pacman_tile, level, report);
    return true;
}

static enum tile_kind so_long_tile(const struct char_grid *chars, unsigned mark)
{
    (void)chars;
    return mark == '1'            ? TILE_WALL
           : mark == 'P'          ? TILE_START
           : mark == 'E'          ? TILE_EXIT
           : mark == 'C'          ? TILE_GEM
           : char_is_letter(mark) ? TILE_HUNTER
                                  : TILE_FLOOR;
}

bool read_so_long(const struct char_grid *chars, struct level *level,
                  struct report *report)
{
    const bool is_named =
        chars->asked == FORMAT_SO_LONG || path_ends_in(report->path, "ber");
    if (!char_grid_has_only(chars, "01" LETTERS) || !chars->census['1'] ||
        (!is_named && (chars->census['P'] != 1 || !chars->census['E'])))
        return false;
    for (int y = 1; y < chars->height; y++)
        if (chars->rows[y].length != chars->rows[0].length)
            return !report_error(report, (struct place){chars->rows[y].line, 1},
                                 "this row has %d tiles, but the first has %d",
                                 chars->rows[y].length, chars->rows[0].length);
    fill(chars, so_long_tile, level, report);
    return true;
}
