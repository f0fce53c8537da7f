/* Turns a board into a level of crates and plates. */
#include "config.h"

#include "import/sokoban/sokoban.h"

#include <stdlib.h>

#include "import/sokoban/board.h"
#include "level/cells.h"
#include "level/custom.h"
#include "level/format.h"
#include "level/header.h"

/* A move takes this long at the default speed. */
enum { TICKS_A_MOVE = 10 };

/* Mark where the player could go, were there no crates. */
static void mark_reached(struct board *board, const struct level *level)
{
    struct cells order = {0};
    for (size_t i = 0; i < level_area(level); i++)
        if (board->squares[i] & SQUARE_PLAYER)
            cells_add(&order, i);
    for (size_t done = 0; done < order.count; done++) {
        size_t beside[4];
        board->squares[order.at[done]] |= SQUARE_REACHED;
        for (int i = cells_beside(level, order.at[done], beside); i--;) {
            if (board->squares[beside[i]] & (SQUARE_WALL | SQUARE_REACHED))
                continue;
            board->squares[beside[i]] |= SQUARE_REACHED;
            cells_add(&order, beside[i]);
        }
    }
    free(order.at);
}

/*
 * Where the puzzle is whole without them, crates and goals out of reach are
 * decoration.  A bare goal there would stop a win, so they go.  A crate on its
 * goal does no harm and stays, as a wall if there are too many.
 */
static void remove_decoration(struct board *board, const struct level *level)
{
    enum { BOTH = SQUARE_CRATE | SQUARE_GOAL };
    int crates = 0;
    int goals = 0;
    mark_reached(board, level);
    for (size_t i = 0; i < level_area(level); i++) {
        if (board->squares[i] & SQUARE_REACHED) {
            crates += !!(board->squares[i] & SQUARE_CRATE);
            goals += !!(board->squares[i] & SQUARE_GOAL);
        }
    }
    if (!goals || crates != goals)
        return;
    for (size_t i = 0; i < level_area(level); i++) {
        uint8_t *square = &board->squares[i];
        if (*square & (SQUARE_REACHED | SQUARE_WALL))
            continue;
        if (*square != BOTH)
            *square = 0;
        else if (board->crates > LEVEL_MAX_CRATES)
            *square = SQUARE_WALL;
    }
    board->crates = board->goals = goals;
}

static bool place_squares(struct level *level, const struct board *board)
{
    for (size_t i = 0; i < level_area(level); i++) {
        const unsigned square = board->squares[i];
        const enum tile_kind ground =
            square & SQUARE_GOAL ? TILE_PLATE : TILE_FLOOR;
        int cell = square & SQUARE_WALL ? TILE_WALL : (int)ground;
        if (square & (SQUARE_CRATE | SQUARE_PLAYER))
            cell = custom_cell_for(
                level, square & SQUARE_CRATE ? TILE_CRATE : TILE_START,
                &(struct tile_words){.over = ground});
        if (cell < 0)
            return false;
        level->layers[LAYER_MAIN][i] = (uint8_t)cell;
    }
    return true;
}

static bool fill(struct level *level, struct board *board, int line,
                 struct report *report)
{
    const struct place place = {line, 1};
    if (board->players != 1)
        return report_error(report, place,
                            "this board has %d players; it needs one, as `@`, "
                            "or `+` on a goal",
                            board->players);
    level_set_size(level, board->width, board->height);
    remove_decoration(board, level);
    if (!board->goals || board->crates < board->goals)
        return report_error(report, place,
                            "this board's crates (`$`) number %d and its goals "
                            "(`.`) %d; it needs a goal, and a crate for each",
                            board->crates, board->goals);
    if (board->crates > board->goals)
        report_add(report, SEVERITY_WARNING, place,
                   "this board has more crates than goals, so some may stay "
                   "where they are");
    if (!place_squares(level, board) || !custom_settle(level))
        return report_error(report, place, "the pack has too many tile lines");
    if (!board->encoded) {
        level->source.indent = (int)board->indent;
        level->source.row_lines =
            alloc_zeroed((size_t)board->height, sizeof(int));
        for (int y = 0; y < board->height; y++)
            level->source.row_lines[y] = line + y;
    }
    level_finish(level);
    return level_check_things(level, report);
}

bool sokoban_read(struct level *level, const struct level_entry *entry,
                  struct report *report)
{
    level->goal = LEVEL_GOAL_PLATES;
    level_keep_signs(level, 0);
    if (entry->title)
        header_set_text(&level->title, slice_of(entry->title));
    if (entry->author)
        header_set_text(&level->author, slice_of(entry->author));
    struct board board;
    const bool ok = board_parse(&board, entry->text, entry->line, report) &&
                    fill(level, &board, entry->line, report);
    if (ok && !level->gravity && level->speed == LEVEL_DEFAULT_SPEED) {
        board_find_solution(&board, entry->notes, TICKS_A_MOVE,
                            &level->solution);
        level->source.solution = (struct place){entry->line, 1};
    }
    board_free(&board);
    return ok;
}
