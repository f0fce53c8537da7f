#include "config.h"

#include "level/grid.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "level/alphabet.h"
#include "level/custom.h"

enum { ASCII_COUNT = 128 };

struct loader {
    struct level *level;
    enum layer layer;
    struct report *report;
    int ascii_cells[ASCII_COUNT];
    struct place start;
};

bool grid_add(struct grid *grid, struct slice line, int number,
              struct report *report)
{
    line = slice_trim_end(line);
    const size_t at = grid->count + grid->blanks;
    if (!line.length && (!grid->count || at > LEVEL_MAX_SIDE))
        return true;
    if (line.length && !level_check_size(1, (int64_t)at + 1, report,
                                         (struct place){number, 1}))
        return false;
    grid->rows =
        alloc_room(grid->rows, &grid->capacity, at + 1, sizeof *grid->rows);
    grid->rows[at] = (struct grid_row){line, number};
    grid->blanks = line.length ? 0 : grid->blanks + 1;
    if (line.length)
        grid->count = at + 1;
    return true;
}

/* Length of the white space that every row starts with. */
static size_t common_indent(const struct grid *grid)
{
    if (!grid->count)
        return 0;
    const struct slice first = grid->rows[0].text;
    size_t indent = (size_t)(slice_trim(first).at - first.at);
    for (size_t y = 1; y < grid->count; y++) {
        const struct slice row = grid->rows[y].text;
        size_t same = 0;
        while (same < indent && same < row.length &&
               row.at[same] == first.at[same])
            same++;
        if (row.length)
            indent = same;
    }
    return indent;
}

static void report_stranger(struct report *report, struct place place,
                            uint32_t c)
{
    if (c == '\t') {
        report_error(report, place,
                     "a tab could be any number of tiles; use spaces or dots");
    } else if (char_is_control(c)) {
        report_error(report, place,
                     "control character U+%04X is not a tile; delete it",
                     (unsigned)c);
    } else if (char_in(c, ";[")) {
        report_error(report, place, "`%c` is not a tile; %s", (char)c,
                     c == ';' ? "give a comment a line of its own"
                              : "[level], [background] and [foreground] each "
                                "stand alone on a line");
    } else {
        struct buffer shown = {0};
        buffer_add_char(&shown, c);
        report_error(report, place,
                     "`%s` is not a tile; use `#` for wall or `.` for floor, "
                     "or define it in the header: `tile: %s wall red`",
                     buffer_text(&shown), buffer_text(&shown));
        buffer_free(&shown);
    }
}

static void note_start(struct loader *loader, struct place place)
{
    if (loader->start.line)
        report_error(loader->report, place,
                     "a second start; keep this one or the one at line %d, "
                     "column %d",
                     loader->start.line, loader->start.column);
    else
        loader->start = place;
}

static void load_row(struct loader *loader, int y, struct slice text,
                     struct place place)
{
    struct level *level = loader->level;
    uint8_t *cells =
        level_layer(level, loader->layer) + level_index(level, 0, y);
    bool after_stranger = false;
    for (int x = 0; text.length; x++, place.column++) {
        uint32_t c = (unsigned char)text.at[0];
        int cell = 0;
        if (c < ASCII_COUNT) {
            text = (struct slice){text.at + 1, text.length - 1};
            cell = loader->ascii_cells[c];
        } else {
            c = slice_next_char(&text);
            cell = custom_cell_of(level, c);
        }
        if (cell < 0) {
            /* A stray word is one mistake, not one for each letter. */
            if (!after_stranger)
                report_stranger(loader->report, place, c);
            if (char_in(c, ";[") || report_is_full(loader->report))
                return;
            after_stranger = true;
            continue;
        }
        after_stranger &= char_is_letter(c);
        if (x < level->width && y < level->height) {
            cells[x] = (uint8_t)cell;
        } else if (cell != TILE_FLOOR) {
            report_error(loader->report, place,
                         "this lies outside the %dx%d grid; remove it, or "
                         "enlarge the grid",
                         level->width, level->height);
            return;
        }
        if (level->kinds[cell] == TILE_START && loader->layer == LAYER_MAIN &&
            !after_stranger)
            note_start(loader, place);
    }
}

static bool set_size(const struct grid *grid, size_t indent,
                     struct level *level, struct report *report)
{
    size_t width = 0;
    for (size_t y = 0; y < grid->count; y++) {
        const struct slice row = slice_from(grid->rows[y].text, indent);
        const size_t length = row.length > width ? slice_count_chars(row) : 0;
        width = length > width ? length : width;
        const struct place past = {grid->rows[y].line,
                                   (int)indent + LEVEL_MAX_SIDE + 1};
        if (!level_check_size((int64_t)width, (int64_t)grid->count, report,
                              past))
            return false;
    }
    level_set_size(level, (int)width, (int)grid->count);
    level->source.indent = (int)indent;
    level->source.row_lines = alloc_zeroed(grid->count, sizeof(int));
    for (size_t y = 0; y < grid->count; y++)
        level->source.row_lines[y] = grid->rows[y].line;
    return true;
}

void grid_load(const struct grid *grid, struct level *level, enum layer layer,
               struct report *report)
{
    size_t indent = common_indent(grid);
    if (layer == LAYER_MAIN && !set_size(grid, indent, level, report))
        return;
    /* Other layers line up with the main one, whatever they start with. */
    if (indent > (size_t)level->source.indent)
        indent = (size_t)level->source.indent;

    struct loader loader = {.level = level, .layer = layer, .report = report};
    uint8_t kinds[UINT8_MAX + 1];
    alphabet_fill_kinds(kinds);
    for (int c = 0; c < ASCII_COUNT; c++)
        loader.ascii_cells[c] = kinds[c] == TILE_KINDS ? -1 : kinds[c];
    for (int i = 0; i < level->custom_count; i++)
        if (level->custom[i].character < ASCII_COUNT)
            loader.ascii_cells[level->custom[i].character] = TILE_KINDS + i;
    if (layer != LAYER_MAIN)
        loader.ascii_cells['.'] = TILE_FLOOR;
    for (size_t y = 0; y < grid->count && !report_is_full(report); y++)
        load_row(&loader, y < (size_t)level->height ? (int)y : level->height,
                 slice_from(grid->rows[y].text, indent),
                 (struct place){grid->rows[y].line, (int)indent + 1});
    if (layer == LAYER_MAIN)
        custom_restyle(level);
}

void grid_free(struct grid *grid)
{
    free(grid->rows);
    *grid = (struct grid){0};
}
