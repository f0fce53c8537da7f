#include "config.h"

#include "import/legend.h"

#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "import/text/plain_grid.h"
#include "level/custom.h"
#include "level/header.h"

#define EXAMPLE "X=wall,P=start,*=floor"

enum { MAX_ITEMS = 128 };

struct legend {
    struct {
        struct slice cells; /* one word, or several characters */
        enum tile_kind kind;
    } items[MAX_ITEMS];
    int count;
    enum tile_kind rest; /* TILE_KINDS unless it ends with `*=` */
};

/*
 * The first character may be anything, so that `,` and `=` can have meanings.
 */
static bool parse_item(struct legend *legend, struct slice *rest,
                       struct buffer *why)
{
    while (slice_starts(*rest, " ") && !slice_starts(*rest, " ="))
        *rest = slice_from(*rest, 1);
    const size_t length = 1 + slice_before(slice_from(*rest, 1), '=').length;
    if (length >= rest->length || legend->count == MAX_ITEMS) {
        buffer_add(why, "a legend is up to 128 pairs of a character and a "
                        "tile, as in '" EXAMPLE "'");
        return false;
    }
    struct slice cells = {rest->at, length};
    if (slice_trim(cells).length)
        cells = slice_trim(cells);
    if (slice_is(cells, "space"))
        cells = slice_of(" ");
    *rest = slice_from(*rest, length + 1);
    const struct slice name = slice_trim(slice_before(*rest, ','));
    *rest = slice_from(*rest, slice_before(*rest, ',').length + 1);

    const enum tile_kind kind = custom_base_of(name);
    if (kind == TILE_KINDS) {
        buffer_printf(why, "`%.*s` is not a tile; ", SLICE_ARGS(name));
        custom_suggest_base(why, name);
        return false;
    }
    if (slice_is(cells, "*") && !slice_trim(*rest).length) {
        legend->rest = kind;
        return true;
    }
    legend->items[legend->count].cells = cells;
    legend->items[legend->count++].kind = kind;
    return true;
}

static bool parse(struct legend *legend, const char *text, struct buffer *why)
{
    struct slice rest = slice_of(text);
    legend->count = 0;
    legend->rest = TILE_KINDS;
    do {
        if (!parse_item(legend, &rest, why))
            return false;
    } while (slice_trim(rest).length);
    return true;
}

bool legend_check(const char *text, struct buffer *why)
{
    struct legend legend;
    return parse(&legend, text, why);
}

static bool covers(struct slice cells, struct slice cell, bool by_word)
{
    if (by_word)
        return cells.length == cell.length &&
               !memcmp(cells.at, cell.at, cell.length);
    const uint32_t c = slice_next_char(&cell);
    while (cells.length)
        if (slice_next_char(&cells) == c)
            return true;
    return false;
}

/* Our own wall, floor, start and exit need no mention. */
static enum tile_kind kind_of(const struct legend *legend, struct slice cell,
                              bool by_word)
{
    for (int i = 0; i < legend->count; i++)
        if (covers(legend->items[i].cells, cell, by_word))
            return legend->items[i].kind;
    if (legend->rest != TILE_KINDS || cell.length > 1)
        return legend->rest;
    const enum tile_kind own = tile_from_char((unsigned char)cell.at[0]);
    return own <= TILE_EXIT ? own : TILE_KINDS;
}

static bool set_size(struct level *level, struct plain_grid grid,
                     struct report *report)
{
    int width = 0;
    int height = 0;
    for (struct slice row; plain_grid_next_row(&grid, &row);) {
        int count = 0;
        for (struct slice cell; plain_grid_next_cell(&grid, &row, &cell);)
            count++;
        const struct place place = {grid.line - 1, 1};
        if (grid.separators && !grid.delimiter && width && count != width)
            return report_error(report, place,
                                "this row has %d values, but the first has %d",
                                count, width);
        width = int_max(width, count);
        if (!level_check_size(width, ++height, report, place))
            return false;
    }
    if (!width)
        return report_error(report, NOWHERE, "there is no grid for the legend");
    level_set_size(level, width, height);
    return true;
}

static void fill(struct level *level, struct plain_grid grid,
                 const struct legend *legend, struct report *report)
{
    const bool by_word = grid.separators != NULL;
    const enum tile_kind padding = kind_of(legend, slice_of(" "), false);
    memset(level->layers[LAYER_MAIN], (int)padding, level_area(level));
    if (!by_word) {
        level->source.indent = (int)grid.indent;
        level->source.row_lines =
            alloc_zeroed((size_t)level->height, sizeof(int));
    }
    struct slice row;
    for (int y = 0; plain_grid_next_row(&grid, &row); y++) {
        const struct slice whole = row;
        struct slice cell;
        if (!by_word)
            level->source.row_lines[y] = grid.line - 1;
        for (int x = 0; plain_grid_next_cell(&grid, &row, &cell); x++) {
            const enum tile_kind kind = kind_of(legend, cell, by_word);
            if (kind == TILE_KINDS) {
                struct place place = place_in(whole, grid.line - 1, cell.at);
                place.column += (int)grid.indent;
                report_error(report, place,
                             "`%.*s` is not in the legend; add it, or end the "
                             "legend with `*=floor` to cover the rest",
                             SLICE_ARGS(cell));
                return;
            }
            level_put(level, x, y, kind);
        }
    }
}

/* Our header lines may stand above the grid. */
static void read_header(struct level *level, struct slice text, int line,
                        struct report *report)
{
    struct header_line header;
    for (struct slice row; slice_next_line(&text, &row); line++)
        if (header_split(row, line, &header) && header_knows(header.key))
            header_apply(level, &header, report);
}

/* With no exit, the grid is about its plates or its gems. */
static void choose_goal(struct level *level, struct report *report)
{
    level_finish(level);
    if (level->census[TILE_EXIT] || level->goal != LEVEL_GOAL_EXIT)
        return;
    if (level->census[TILE_PLATE] && level->census[TILE_CRATE])
        level->goal = LEVEL_GOAL_PLATES;
    else if (level->census[TILE_GEM])
        level->goal = LEVEL_GOAL_GEMS;
    else
        return;
    report_add(report, SEVERITY_NOTE, NOWHERE,
               "the grid has no exit, so the goal is its %s",
               goal_names[level->goal]);
}

void legend_read(struct level *level, struct slice text, int line,
                 const char *legend_text, struct report *report)
{
    struct legend legend;
    struct buffer known = {0};
    if (!parse(&legend, legend_text, &known)) {
        report_error(report, NOWHERE, "%s", buffer_text(&known));
        buffer_free(&known);
        return;
    }
    for (int i = 0; i < legend.count; i++)
        buffer_append(&known, legend.items[i].cells.at,
                      legend.items[i].cells.length);
    const struct plain_grid grid =
        plain_grid_find(text, line, buffer_text(&known));
    buffer_free(&known);
    read_header(level,
                (struct slice){text.at, (size_t)(grid.rows.at - text.at)}, line,
                report);
    if (!set_size(level, grid, report))
        return;
    fill(level, grid, &legend, report);
    choose_goal(level, report);
}
