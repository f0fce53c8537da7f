#include "config.h"

#include "import/text/ends.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "level/cells.h"
#include "level/format.h"

enum { WIDEST_GAP = 3, HOP_HEIGHT = 3, HOP_LENGTH = 3, FOOTHOLD_TRIES = 8 };

#define NO_CELL SIZE_MAX

/* A breadth-first walk; the last cell in `order` is the farthest. */
struct walk {
    const struct level *level;
    uint8_t *seen;
    struct cells order;
};

static bool is_open(const struct level *level, int x, int y)
{
    const enum tile_kind kind = level_at(level, x, y);
    return !shape_is_solid(tile_shape(kind, PASS_UNSWITCHED)) &&
           kind != TILE_SPIKES && (kind != TILE_PIT || level->gravity);
}

static bool is_foothold(const struct level *level, int x, int y)
{
    return is_open(level, x, y) &&
           tile_shape(level_at(level, x, y + 1), PASS_UNSWITCHED) != SHAPE_NONE;
}

static void visit(struct walk *walk, int x, int y)
{
    if (!is_open(walk->level, x, y))
        return;
    const size_t cell = level_index(walk->level, x, y);
    if (!bits_has(walk->seen, cell)) {
        bits_add(walk->seen, cell);
        cells_add(&walk->order, cell);
    }
}

/* A cautious stand-in for the rules: go up, then across, then fall. */
static void visit_hops(struct walk *walk, int x, int y)
{
    const struct level *level = walk->level;
    if (!is_foothold(level, x, y) || level_at(level, x, y + 1) == TILE_LADDER)
        visit(walk, x, y + 1);
    if (!is_foothold(level, x, y))
        return;
    for (int up = 0; up <= HOP_HEIGHT && is_open(level, x, y - up); up++) {
        visit(walk, x, y - up);
        const int length = up ? HOP_LENGTH - up / 2 : 1;
        for (int way = -1; way <= 1; way += 2)
            for (int i = 1; i <= length && is_open(level, x + way * i, y - up);
                 i++)
                visit(walk, x + way * i, y - up);
    }
}

static void walk_from(struct walk *walk, size_t start, bool hopping)
{
    const struct level *level = walk->level;
    walk->order.count = 0;
    bits_add(walk->seen, start);
    cells_add(&walk->order, start);
    for (size_t done = 0; done < walk->order.count; done++) {
        const int x = level_column(level, walk->order.at[done]);
        const int y = level_row(level, walk->order.at[done]);
        if (hopping) {
            visit_hops(walk, x, y);
            continue;
        }
        for (int way = -1; way <= 1; way += 2) {
            visit(walk, x + way, y);
            visit(walk, x, y + way);
        }
    }
}

static bool suits_marker(const struct level *level, size_t cell)
{
    return level_kind(level, cell) == TILE_FLOOR &&
           (!level->gravity || is_foothold(level, level_column(level, cell),
                                           level_row(level, cell)));
}

static size_t farthest_from(struct walk *walk, size_t from, bool hopping)
{
    memset(walk->seen, 0, bits_bytes(level_area(walk->level)));
    walk_from(walk, from, hopping);
    for (size_t i = walk->order.count; i-- > 1;)
        if (suits_marker(walk->level, walk->order.at[i]))
            return walk->order.at[i];
    return NO_CELL;
}

/* Of a few footholds near the left, the one from which most can be reached. */
static size_t best_foothold(struct walk *walk)
{
    const struct level *level = walk->level;
    size_t best = NO_CELL;
    size_t most = 0;
    int tries = 0;
    for (int x = 0; x < level->width && tries < FOOTHOLD_TRIES;
         x += 1 + level->width / 32) {
        for (int y = 0; y < level->height && tries < FOOTHOLD_TRIES; y++) {
            if (!suits_marker(level, level_index(level, x, y)))
                continue;
            tries++;
            farthest_from(walk, level_index(level, x, y), true);
            if (walk->order.count > most + most / 8) {
                most = walk->order.count;
                best = walk->order.at[0];
            }
        }
    }
    return best;
}

/* A far corner of the largest open region. */
static size_t best_corner(struct walk *walk)
{
    size_t best = NO_CELL;
    size_t most = 0;
    for (size_t cell = 0; cell < level_area(walk->level); cell++) {
        if (level_kind(walk->level, cell) != TILE_FLOOR ||
            bits_has(walk->seen, cell))
            continue;
        walk_from(walk, cell, false);
        if (walk->order.count > most) {
            most = walk->order.count;
            best = cell;
        }
    }
    const size_t corner =
        best == NO_CELL ? best : farthest_from(walk, best, false);
    const size_t opposite =
        corner == NO_CELL ? corner : farthest_from(walk, corner, false);
    if (opposite == NO_CELL)
        return best;
    return corner < opposite ? corner : opposite;
}

static size_t find(const struct level *level, enum tile_kind kind)
{
    for (size_t cell = 0; cell < level_area(level); cell++)
        if (level_kind(level, cell) == kind)
            return cell;
    return NO_CELL;
}

static size_t border_cell(const struct level *level, int step)
{
    const int right = level->width - 1;
    const int bottom = level->height - 1;
    if (step < right)
        return level_index(level, step, 0);
    if (step < right + bottom)
        return level_index(level, right, step - right);
    if (step < 2 * right + bottom)
        return level_index(level, 2 * right + bottom - step, bottom);
    return level_index(level, 0, 2 * (right + bottom) - step);
}

static void announce(struct level *level, size_t start, size_t exit,
                     const char *missing, const char *how,
                     struct report *report)
{
    level->layers[LAYER_MAIN][start] = TILE_START;
    level->layers[LAYER_MAIN][exit] = TILE_EXIT;
    report_add(report, SEVERITY_NOTE, NOWHERE,
               "the map has no %s, so %s: the start is at column %d, row %d, "
               "and the exit at column %d, row %d",
               missing, how, level_column(level, start) + 1,
               level_row(level, start) + 1, level_column(level, exit) + 1,
               level_row(level, exit) + 1);
}

bool ends_use_gaps(struct level *level, struct report *report)
{
    if (level->width < 3 || level->height < 3 ||
        find(level, TILE_START) != NO_CELL || find(level, TILE_EXIT) != NO_CELL)
        return false;
    const int length = 2 * (level->width + level->height) - 4;
    size_t gaps[2];
    int gap_count = 0;
    int open_count = 0;
    for (int step = 0; step < length; step++) {
        const size_t cell = border_cell(level, step);
        if (level_kind(level, cell) != TILE_FLOOR)
            continue;
        open_count++;
        const size_t before = border_cell(level, (step + length - 1) % length);
        if (level_kind(level, before) == TILE_FLOOR)
            continue;
        if (gap_count == 2)
            return false;
        gaps[gap_count++] = cell;
    }
    if (gap_count != 2 || open_count > 2 * WIDEST_GAP)
        return false;
    const bool swap = level_column(level, gaps[1]) + level_row(level, gaps[1]) <
                      level_column(level, gaps[0]) + level_row(level, gaps[0]);
    announce(level, gaps[swap], gaps[!swap], "start or exit",
             "the two gaps in its border serve", report);
    return true;
}

static void choose_ends(struct level *level, size_t start, size_t exit,
                        struct report *report)
{
    const char *missing = start != NO_CELL  ? "exit"
                          : exit != NO_CELL ? "start"
                                            : "start or exit";
    struct walk walk = {.level = level, .seen = bits_new(level_area(level))};
    if (start == NO_CELL && level->gravity)
        start = best_foothold(&walk);
    if (start == NO_CELL)
        start = exit == NO_CELL ? best_corner(&walk)
                                : farthest_from(&walk, exit, false);
    if (exit == NO_CELL && start != NO_CELL)
        exit = farthest_from(&walk, start, level->gravity);
    free(walk.seen);
    free(walk.order.at);

    const char *how = "two cells far apart were chosen";
    if (start == NO_CELL || exit == NO_CELL) {
        report_add(report, SEVERITY_WARNING, NOWHERE,
                   "the map has no two free cells that connect; if it is from "
                   "Tiled, try another --layer");
        how = "they were placed over walls";
        if (start == NO_CELL)
            start = exit == NO_CELL ? 0 : exit ? exit - 1 : 1;
        if (exit == NO_CELL)
            exit = start + 1 < level_area(level) ? start + 1 : start - 1;
    }
    announce(level, start, exit, missing, how, report);
}

static bool has_other_goal(struct level *level)
{
    if (level->goal == LEVEL_GOAL_EXIT)
        return false;
    level_finish(level);
    return level_needs_no_exit(level);
}

bool ends_complete(struct level *level, struct report *report)
{
    if (level_area(level) < 2)
        return report_error(report, NOWHERE,
                            "the map is too small for a start and an exit");
    const size_t start = find(level, TILE_START);
    const size_t exit = find(level, TILE_EXIT);
    if ((start == NO_CELL || (exit == NO_CELL && !has_other_goal(level))) &&
        (level->gravity || !ends_use_gaps(level, report)))
        choose_ends(level, start, exit, report);
    level_finish(level);
    level_check_goal(level, report);
    if (level->census[TILE_START] > 1) {
        report_add(report, SEVERITY_WARNING, NOWHERE,
                   "the map has several starts; the first is used");
        for (size_t cell = start + 1; cell < level_area(level); cell++)
            if (level_kind(level, cell) == TILE_START)
                level->layers[LAYER_MAIN][cell] = TILE_FLOOR;
        level_finish(level);
    }
    return !report_failed(report);
}
