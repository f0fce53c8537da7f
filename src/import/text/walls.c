/*
 * Drawings of thin walls between rooms, in ASCII or box-drawing characters.
 * Posts, walls and rooms each become a tile, so W rooms take 2W + 1.
 */
#include "config.h"

#include "import/text/char_grid.h"

#include "base/number.h"
#include "import/text/ends.h"
#include "import/text/micromouse.h"

#define DRAWING_CHARACTERS " +o-|.*xX<>^v" CHAR_GRID_MARKERS

enum { MOUSE_PITCH = 4, WIDEST_PITCH = 6, ACROSS = MARK_EAST | MARK_WEST };

/* Posts stand at left, left + pitch, and so on up to right. */
struct lattice {
    int left;
    int right;
    int pitch;
};

static bool is_horizontal(unsigned mark)
{
    return mark == '-' || (mark_is_line(mark) && mark & ACROSS);
}

static bool is_vertical(unsigned mark)
{
    return mark == '|' ||
           (mark_is_line(mark) && mark & (MARK_NORTH | MARK_SOUTH));
}

static bool is_post(unsigned mark)
{
    return mark == '+' || mark == 'o' || is_vertical(mark) ||
           mark == (MARK_LINE | MARK_EAST) || mark == (MARK_LINE | MARK_WEST);
}

static bool find_lattice(const struct char_grid *chars, struct lattice *lattice)
{
    *lattice = (struct lattice){chars->width, 0, 0};
    int first = -1;
    bool any_horizontal = false;
    for (int y = 0; y < chars->height; y++) {
        for (int x = 0; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            any_horizontal |= is_horizontal(mark);
            if (y % 2 && mark_is_line(mark) && mark & ACROSS)
                return false;
            /* On a row of rooms, `o` and `+` are somebody's footprints. */
            if (y % 2 ? !is_vertical(mark) : !is_post(mark))
                continue;
            first = first < 0 ? x : first;
            lattice->left = int_min(lattice->left, x);
            lattice->right = int_max(lattice->right, x);
            lattice->pitch =
                int_gcd(int_max(x - first, first - x), lattice->pitch);
        }
    }
    /* With few walls, only a multiple of the pitch shows. */
    for (int pitch = MOUSE_PITCH; lattice->pitch > WIDEST_PITCH && pitch > 1;
         pitch--)
        if (lattice->pitch % pitch == 0)
            lattice->pitch = pitch;
    return any_horizontal && lattice->pitch >= 2;
}

static enum tile_kind tile_of(const struct char_grid *chars,
                              struct lattice lattice, int x, int y)
{
    const int post = lattice.left + x / 2 * lattice.pitch;
    const int last = x % 2 ? post + lattice.pitch - 1 : post;
    enum tile_kind kind = TILE_FLOOR;
    for (int at = post + x % 2; at <= last; at++) {
        const unsigned mark = char_grid_at(chars, at, y);
        if (char_grid_marker(chars, mark) != TILE_FLOOR)
            return char_grid_marker(chars, mark);
        if (y % 2 ? x % 2 == 0 && is_vertical(mark)
                  : is_horizontal(mark) || (x % 2 == 0 && mark != ' '))
            kind = TILE_WALL;
    }
    return kind;
}

bool read_walls(const struct char_grid *chars, struct level *level,
                struct report *report)
{
    struct lattice lattice;
    if (chars->height < 2 || chars->census[MARK_BLOCK] ||
        (chars->asked == FORMAT_AUTO &&
         !char_grid_has_only(chars, DRAWING_CHARACTERS)) ||
        !find_lattice(chars, &lattice))
        return false;
    if (chars->height % 2 == 0)
        return !report_error(
            report, (struct place){chars->rows[chars->height - 1].line, 1},
            "the drawing ends on a row of rooms; its last row of walls is "
            "missing");
    const int columns = (lattice.right - lattice.left) / lattice.pitch;
    if (!char_grid_start_level(level, 2 * (int64_t)columns + 1, chars->height,
                               TILE_FLOOR, report))
        return true;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            level_put(level, x, y, tile_of(chars, lattice, x, y));

    const bool contest_size = columns == 16 || columns == 32 ||
                              (chars->census['o'] && columns % 2 == 0);
    if (!ends_use_gaps(level, report) && lattice.pitch == MOUSE_PITCH &&
        level->width == level->height && contest_size &&
        char_grid_count(chars, "+o"))
        micromouse_mark(level, report);
    return true;
}

/* Box drawing in which the lines are the passages: a room to a character. */
bool read_paths(const struct char_grid *chars, struct level *level,
                struct report *report)
{
    uint32_t lines = 0;
    for (unsigned arms = 0; arms <= 0xF; arms++)
        lines += chars->census[MARK_LINE | arms];
    if (!lines || chars->census[MARK_BLOCK] || !char_grid_has_only(chars, " "))
        return false;
    if (!char_grid_start_level(level, 2 * (int64_t)chars->width + 1,
                               2 * (int64_t)chars->height + 1, TILE_WALL,
                               report))
        return true;
    for (int y = 0; y < chars->height; y++) {
        for (int x = 0; x < chars->width; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            if (!mark_is_line(mark))
                continue;
            level_put(level, 2 * x + 1, 2 * y + 1, TILE_FLOOR);
            level_put(level, 2 * x + 1 + !!(mark & MARK_EAST), 2 * y + 1,
                      TILE_FLOOR);
            level_put(level, 2 * x + !(mark & MARK_WEST), 2 * y + 1,
                      TILE_FLOOR);
            level_put(level, 2 * x + 1, 2 * y + 1 + !!(mark & MARK_SOUTH),
                      TILE_FLOOR);
            level_put(level, 2 * x + 1, 2 * y + !(mark & MARK_NORTH),
                      TILE_FLOOR);
        }
    }
    if (chars->asked == FORMAT_AUTO)
        report_add(report, SEVERITY_NOTE, NOWHERE,
                   "the lines form no lattice of walls, so they are read as "
                   "passages (--format paths)");
    return true;
}
