/* Sorts a file's lines into comments, header lines and the rows of layers. */
#include "config.h"

#include "level/format.h"

#include "level/custom.h"
#include "level/grid.h"
#include "level/header.h"

struct parser {
    struct level *level;
    struct report *report;
    struct grid grids[LAYER_COUNT];
    enum layer layer;
    bool after_blank;
    bool seen_text; /* anything but blank lines and comments */
};

/* Sorting lines looks at the first edition alone, so that none changes kind. */
static bool is_all_tiles(const struct level *level, struct slice text,
                         bool any_edition)
{
    while (text.length) {
        const uint32_t c = slice_next_char(&text);
        const int cell = custom_cell_of(level, c);
        if (c != '\t' &&
            (cell < 0 || (!any_edition && cell < TILE_KINDS &&
                          !tile_is_first_edition((enum tile_kind)cell))))
            return false;
    }
    return true;
}

/*
 * `HHH===` has a header's form, but is a row.  Once the grid has begun, only
 * the keys we know count, so that a solution can be appended to a file.
 */
static bool is_header(const struct parser *parser, struct slice text,
                      const struct header_line *header)
{
    if (header_knows(header->key))
        return true;
    const struct slice after_key = slice_from(text, header->key.length);
    return !parser->grids[LAYER_MAIN].count &&
           (!is_all_tiles(parser->level, text, false) ||
            slice_starts(after_key, ": "));
}

static bool start_layer(struct parser *parser, struct slice text,
                        struct place place)
{
    if (text.length < 3 || text.at[0] != '[' || text.at[text.length - 1] != ']')
        return false;
    const struct slice name =
        slice_trim((struct slice){text.at + 1, text.length - 2});
    for (enum layer layer = LAYER_MAIN; layer < LAYER_COUNT; layer++) {
        if (!slice_is(name, layer_names[layer]))
            continue;
        if (parser->grids[layer].count) {
            report_error(parser->report, place,
                         "a second [%s] layer; merge the two",
                         layer_names[layer]);
            grid_free(&parser->grids[layer]);
        }
        parser->layer = layer;
        return true;
    }
    return false;
}

/* `gravity on` is a slip; but as a first line it could be a title. */
static bool lacks_colon(struct parser *parser, struct slice text, bool first,
                        struct place place)
{
    const struct slice key = slice_before(text, ' ');
    const struct slice value = slice_trim(slice_from(text, key.length));
    if (!(first ? header_is_first_edition(key) : header_knows(key)) ||
        !value.length || parser->grids[LAYER_MAIN].count ||
        (first && !slice_is(value, "on") &&
         !char_is_digit((unsigned char)value.at[0])))
        return false;
    report_add(parser->report, first ? SEVERITY_WARNING : SEVERITY_ERROR, place,
               "a header line needs a colon: `%.*s: %.*s`", SLICE_ARGS(key),
               SLICE_ARGS(value));
    return !first;
}

static bool read_line(struct parser *parser, struct slice line, int number)
{
    struct level *level = parser->level;
    struct grid *grid = &parser->grids[parser->layer];
    const struct slice text = slice_trim(line);
    if (!text.length) {
        /* One empty line after a header is only a gap. */
        if (!parser->grids[LAYER_MAIN].count &&
            (line.length || parser->after_blank))
            level->source.sky_trimmed = true;
        parser->after_blank = true;
        return grid_add(grid, line, number, parser->report);
    }
    parser->after_blank = false;
    if (text.at[0] == ';') {
        text_add_safe(&level->comments, text);
        buffer_add(&level->comments, "\n");
        return true;
    }
    const bool first = !parser->seen_text;
    parser->seen_text = true;

    struct header_line header;
    if (header_split(line, number, &header) &&
        is_header(parser, text, &header)) {
        header_apply(level, &header, parser->report);
        if (!parser->grids[LAYER_MAIN].count)
            level->source.sky_trimmed = false;
        return true;
    }
    const struct place place = place_in(line, number, text.at);
    if (start_layer(parser, text, place) ||
        lacks_colon(parser, text, first, place))
        return true;
    if (first && !slice_has(text, '#') && !is_all_tiles(level, text, false)) {
        if (is_all_tiles(level, text, true))
            report_add(parser->report, SEVERITY_NOTE, place,
                       "this line is read as the title; if it is a row of "
                       "tiles, put a `title:` line above it");
        header = (struct header_line){.key = slice_of("title"), .value = text};
        header_apply(level, &header, parser->report);
        return true;
    }
    return grid_add(grid, line, number, parser->report);
}

static void check_goal(struct level *level, struct report *report)
{
    const bool has_exit = level->census[TILE_EXIT];
    if (level->goal == LEVEL_GOAL_PLATES && !level->census[TILE_PLATE]) {
        /* The first release ignored the key, and opened this by its exit. */
        report_add(report, has_exit ? SEVERITY_WARNING : SEVERITY_ERROR,
                   level->source.goal,
                   "the goal is plates, but there are none; put `o` where each "
                   "crate must go");
        level->goal = LEVEL_GOAL_EXIT;
    } else if (!has_exit && level->goal != LEVEL_GOAL_PLATES &&
               !(level->goal == LEVEL_GOAL_GEMS && level->census[TILE_GEM])) {
        report_error(report, level_place(level, 0),
                     "this grid has no exit; put `E` where the level ends");
    }
}

static void load_layers(struct parser *parser)
{
    struct level *level = parser->level;
    struct report *report = parser->report;
    if (!parser->grids[LAYER_MAIN].count) {
        report_error(report, (struct place){1, 1},
                     "there is no grid; draw one with `#` for walls, `@` for "
                     "the start and `E` for the exit");
        return;
    }
    grid_load(&parser->grids[LAYER_MAIN], level, LAYER_MAIN, report);
    if (!level->width)
        return;
    for (enum layer layer = LAYER_BACKGROUND; layer < LAYER_COUNT; layer++)
        if (parser->grids[layer].count)
            grid_load(&parser->grids[layer], level, layer, report);
    if (report_is_full(report))
        return;
    level_finish(level);
    if (!level->census[TILE_START])
        report_error(report, level_place(level, 0),
                     "this grid has no start; put `@` where the player begins");
    check_goal(level, report);
    level_check_things(level, report);
}

bool level_parse(struct level *level, struct slice text, struct report *report)
{
    struct parser parser = {.level = level, .report = report};
    struct slice line;
    bool fits = true;
    for (int number = 1; fits && slice_next_line(&text, &line); number++)
        fits = read_line(&parser, line, number) && !report_is_full(report);
    if (fits)
        load_layers(&parser);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        grid_free(&parser.grids[layer]);
    return !report_failed(report);
}

bool level_is_ours(struct slice text)
{
    enum tile_kind kinds[UINT8_MAX + 1];
    for (uint32_t c = 0; c <= UINT8_MAX; c++)
        kinds[c] = c == '\t' ? TILE_FLOOR : tile_from_char(c);
    bool first = true;
    bool all_tiles = true;
    bool has_start = false;
    struct header_line header;
    for (struct slice line; slice_next_line(&text, &line);) {
        line = slice_trim(line);
        if (!line.length || line.at[0] == ';')
            continue;
        const bool is_header_line = header_split(line, 0, &header);
        if (is_header_line && header_is_first_edition(header.key))
            return true;
        if (slice_is(line, "[background]") || slice_is(line, "[foreground]"))
            return true;
        bool tiles_here = true;
        bool start_here = false;
        for (size_t i = 0; tiles_here && i < line.length; i++) {
            const enum tile_kind kind = kinds[(unsigned char)line.at[i]];
            tiles_here = tile_is_first_edition(kind);
            start_here |= kind == TILE_START;
        }
        all_tiles &=
            tiles_here || is_header_line || (first && !slice_has(line, '#'));
        has_start |= tiles_here && start_here;
        first = false;
    }
    return all_tiles && has_start;
}
