/* The convention, and .num files: `x y north east south west` for each room. */
#include "config.h"

#include "import/text/micromouse.h"

#include "base/number.h"
#include "import/text/char_grid.h"

enum { FIELD_X, FIELD_Y, FIELD_NORTH, FIELD_COUNT = FIELD_NORTH + 4 };

void micromouse_mark(struct level *level, struct report *report)
{
    level_finish(level);
    if (!level->census[TILE_START]) {
        level_put(level, 1, level->height - 2, TILE_START);
        report_add(report, SEVERITY_NOTE, NOWHERE,
                   "no start is marked, so it is the bottom-left room, as in a "
                   "micromouse contest");
    }
    if (level->census[TILE_EXIT])
        return;
    for (int y = (level->height / 2 - 1) | 1; y <= level->height / 2 + 1;
         y += 2)
        for (int x = (level->width / 2 - 1) | 1; x <= level->width / 2 + 1;
             x += 2)
            if (level_at(level, x, y) == TILE_FLOOR)
                level_put(level, x, y, TILE_EXIT);
    report_add(report, SEVERITY_NOTE, NOWHERE,
               "no goal is marked, so the central rooms are exits, as in a "
               "micromouse contest");
}

static bool read_room(struct slice line, int fields[FIELD_COUNT])
{
    struct slice word;
    for (int i = 0; i < FIELD_COUNT; i++) {
        uint64_t value = 0;
        if (!slice_next_word(&line, " \t", &word) ||
            !slice_to_whole(word, i < FIELD_NORTH ? INT16_MAX : 1, &value))
            return false;
        fields[i] = (int)value;
    }
    return !line.length;
}

bool read_num(const struct char_grid *chars, struct level *level,
              struct report *report)
{
    static const int step_x[] = {0, 1, 0, -1};
    static const int step_y[] = {-1, 0, 1, 0};
    int fields[FIELD_COUNT];
    int columns = 0;
    int rows = 0;
    for (int y = 0; y < chars->height; y++) {
        if (!read_room(char_grid_line(chars, y), fields))
            return false;
        columns = int_max(columns, fields[FIELD_X] + 1);
        rows = int_max(rows, fields[FIELD_Y] + 1);
    }
    /* A matrix six wide has the same form, but no number above 3. */
    if (!rows ||
        (chars->asked == FORMAT_AUTO && int_max(columns, rows) <= 4 &&
         (columns * rows != chars->height || int_min(columns, rows) < 3)))
        return false;
    if (columns * rows != chars->height)
        return !report_error(report, NOWHERE,
                             "a maze of %dx%d rooms needs %d lines, not %d",
                             columns, rows, columns * rows, chars->height);
    if (!char_grid_start_level(level, 2 * columns + 1, 2 * rows + 1, TILE_FLOOR,
                               report))
        return true;
    for (int y = 0; y < level->height; y += 2)
        for (int x = 0; x < level->width; x += 2)
            level_put(level, x, y, TILE_WALL);
    for (int y = 0; y < chars->height; y++) {
        read_room(char_grid_line(chars, y), fields);
        for (int side = 0; side < 4; side++)
            if (fields[FIELD_NORTH + side])
                level_put(level, 2 * fields[FIELD_X] + 1 + step_x[side],
                          2 * (rows - fields[FIELD_Y]) - 1 + step_y[side],
                          TILE_WALL);
    }
    micromouse_mark(level, report);
    return true;
}
