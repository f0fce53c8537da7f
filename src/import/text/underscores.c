/*
 * Mazes with one line to a row of rooms: `_` is a room's floor, `|` the wall at
 * its side, and the first line the roof.  W rooms take 2W + 1 tiles.
 */
#include "config.h"

#include "import/text/char_grid.h"

#include "base/number.h"

enum { WIDEST_PITCH = 4 };

/* Side walls stand at left, left + pitch, and so on up to right. */
struct sides {
    int left;
    int right;
    int pitch;
};

/* Is no room's floor partly drawn? */
static bool has_whole_floors(const struct char_grid *chars, struct sides sides)
{
    for (int y = 1; y < chars->height; y++) {
        for (int x = sides.left + 2; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            const unsigned before = char_grid_at(chars, x - 1, y);
            if ((x - sides.left) % sides.pitch > 1 && mark != before &&
                char_in(mark, " _") && char_in(before, " _"))
                return false;
        }
    }
    return true;
}

static bool find_sides(const struct char_grid *chars, struct sides *sides)
{
    *sides = (struct sides){chars->width, 0, 0};
    int first = -1;
    for (int y = 1; y < chars->height; y++) {
        for (int x = 0; x < chars->rows[y].length; x++) {
            if (char_grid_at(chars, x, y) != '|')
                continue;
            first = first < 0 ? x : first;
            sides->left = int_min(sides->left, x);
            sides->right = int_max(sides->right, x);
            sides->pitch = int_gcd(int_max(x - first, first - x), sides->pitch);
        }
    }
    /* With few walls, only a multiple of the pitch shows. */
    const int multiple = sides->pitch;
    for (int pitch = WIDEST_PITCH; multiple && pitch >= 2; pitch--) {
        if (multiple % pitch)
            continue;
        sides->pitch = pitch;
        if (has_whole_floors(chars, *sides))
            break;
    }
    return sides->pitch >= 2;
}

/* Pasting often loses the space before the roof. */
static int roof_shift(const struct char_grid *chars, struct sides sides)
{
    return char_grid_at(chars, 0, 0) == '_' &&
                   chars->rows[0].length == sides.right - sides.left - 1
               ? sides.left + 1
               : 0;
}

/* Read the room whose left side is at column `side`, and its floor. */
static void read_room(const struct char_grid *chars, struct level *level,
                      struct sides sides, int room, int y)
{
    const int side = sides.left + room * sides.pitch;
    const int shift = y ? 0 : roof_shift(chars, sides);
    enum tile_kind marker = TILE_FLOOR;
    bool has_floor = false;
    for (int x = side + 1; x < side + sides.pitch; x++) {
        const unsigned mark = char_grid_at(chars, x - shift, y);
        has_floor |= mark == '_';
        if (char_grid_marker(chars, mark) != TILE_FLOOR)
            marker = char_grid_marker(chars, mark);
    }
    /* A marker may hide the floor, which is certain only in the last row. */
    has_floor |= marker != TILE_FLOOR && y == chars->height - 1;
    level_put(level, 2 * room + 1, 2 * y, has_floor ? TILE_WALL : TILE_FLOOR);
    if (y || marker != TILE_FLOOR)
        level_put(level, 2 * room + 1, y ? 2 * y - 1 : 0, marker);
}

bool read_underscores(const struct char_grid *chars, struct level *level,
                      struct report *report)
{
    struct sides sides;
    if (chars->height < 2 || !slice_has(char_grid_line(chars, 0), '_') ||
        (chars->asked == FORMAT_AUTO &&
         !char_grid_has_only(chars, " _|.,+*oxX" CHAR_GRID_MARKERS)) ||
        !find_sides(chars, &sides))
        return false;
    const int rooms = (sides.right - sides.left) / sides.pitch;
    if (!char_grid_start_level(level, 2 * (int64_t)rooms + 1,
                               2 * (int64_t)chars->height - 1, TILE_WALL,
                               report))
        return true;
    for (int y = 0; y < chars->height; y++) {
        for (int room = 0; room < rooms; room++)
            read_room(chars, level, sides, room, y);
        for (int i = 0; y && i <= rooms; i++) {
            const unsigned mark =
                char_grid_at(chars, sides.left + i * sides.pitch, y);
            if (mark != '|')
                level_put(level, 2 * i, 2 * y - 1,
                          char_grid_marker(chars, mark));
        }
    }
    return true;
}
