/* Sorts a file's lines into comments, header lines and the rows of layers. */
#include "config.h"

#include "level/format.h"

#include "level/alphabet.h"
#include "level/custom.h"
#include "level/grid.h"
#include "level/header.h"
#include "level/slips.h"

struct parser {
    struct level *level;
    struct report *report;
    struct slice rest; /* the lines after this one */
    int number;        /* of this one */
    struct alphabet alphabet;
    const char *preamble_end;
    struct header_reader header;
    struct grid grids[LAYER_COUNT];
    enum layer layer;
    int title_line; /* of a title with no key, or 0 */
    bool is_pack_header;
    bool after_blank;
    bool seen_text;       /* anything but blank lines and comments */
    bool seen_main;       /* a `[main]` line */
    bool in_front_matter; /* between the `---` lines that Markdown files use */
};

static bool grid_has_begun(const struct parser *parser)
{
    return parser->grids[LAYER_MAIN].count > 0;
}

static struct slice next_line(const struct parser *parser)
{
    return slice_before(parser->rest, '\n');
}

static bool is_known_header(struct slice line)
{
    struct header_line header;
    return header_split(line, 0, &header) && header_knows(header.key);
}

/* By the `tile` lines so far, and the first edition unless told otherwise. */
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
    if (header_is_first_edition(header->key))
        return true;
    if (grid_has_begun(parser))
        return header_knows(header->key) &&
               alphabet_class(&parser->alphabet, text) != CHARS_FIRST_EDITION;
    return !is_all_tiles(parser->level, text, parser->seen_main) ||
           slice_starts(slice_from(text, header->key.length), ": ");
}

static size_t indent_of(struct slice line)
{
    return (size_t)(slice_trim(line).at - line.at);
}

/* Is the next line indented prose, and neither a row nor a header line? */
static bool continues(const struct parser *parser, struct slice header_line,
                      struct slice key, bool has_wrapped)
{
    const struct slice line = next_line(parser);
    const struct slice text = slice_trim(line);
    struct header_line header;
    if (!text.length || indent_of(line) <= indent_of(header_line) ||
        char_in((unsigned char)text.at[0], "#;") || level_section(text).length)
        return false;
    if (header_split(line, 0, &header) &&
        (header_knows(header.key) || header_is_first_edition(key)))
        return false;
    const enum char_class chars = alphabet_class(&parser->alphabet, text);
    if (chars == CHARS_NOT_TILES && line_has_word(text))
        return true;
    /* A word or two may be spelt with tiles, as `on.` is. */
    if (slice_has(text, '@') || slice_has(text, '#') || grid_has_begun(parser))
        return false;
    if (has_wrapped && char_is_letter((unsigned char)text.at[0]))
        return true;
    const struct slice after =
        slice_before(slice_from(parser->rest, line.length + 1), '\n');
    const bool is_last = !slice_trim(after).length || is_known_header(after);
    if (chars == CHARS_FIRST_EDITION)
        return is_last && line_is_words(text) &&
               slice_has(slice_from(parser->rest, line.length), '#');
    return is_last || indent_of(after) < indent_of(line);
}

static void read_header(struct parser *parser, struct slice line,
                        struct header_line *header)
{
    for (struct slice more;
         header_is_text(header_key_of(header->key)) &&
         continues(parser, line, header->key,
                   parser->number > header->key_place.line);) {
        slice_next_line(&parser->rest, &more);
        parser->number++;
        header->value.length =
            (size_t)(more.at + more.length - header->value.at);
    }
    header_read(&parser->header, header);
    if (!grid_has_begun(parser))
        parser->level->source.sky_trimmed = false;
}

static bool start_layer(struct parser *parser, struct slice text,
                        struct place place)
{
    const struct slice name = level_section(text);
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
        parser->seen_main |= layer == LAYER_MAIN;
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
    if (!header_knows(key) || !value.length || grid_has_begun(parser) ||
        (!header_is_first_edition(key) &&
         (first ||
          alphabet_class(&parser->alphabet, text) == CHARS_FIRST_EDITION)) ||
        (first && !slice_is(value, "on") &&
         !char_is_digit((unsigned char)value.at[0])))
        return false;
    report_add(parser->report, first ? SEVERITY_WARNING : SEVERITY_ERROR, place,
               "a header line needs a colon: `%.*s: %.*s`", SLICE_ARGS(key),
               SLICE_ARGS(value));
    return !first;
}

/* As `#` is the wall, it starts a comment only where no row could stand. */
static bool is_hash_comment(const struct parser *parser, struct slice text)
{
    if (text.at[0] != '#' || grid_has_begun(parser))
        return false;
    if (parser->is_pack_header)
        return line_is_heading(text) ||
               (!slice_has(text, '@') && line_has_word(text));
    return text.at < parser->preamble_end ||
           (line_is_heading(text) &&
            alphabet_class(&parser->alphabet, text) == CHARS_NOT_TILES);
}

static bool read_comment(struct parser *parser, struct slice text)
{
    struct buffer *comments = &parser->level->comments;
    if (is_hash_comment(parser, text)) {
        buffer_add(comments, ";");
        while (slice_starts(text, "#"))
            text = slice_from(text, 1);
    } else if (text.at[0] != ';') {
        return false;
    }
    text_add_safe(comments, text);
    buffer_add(comments, "\n");
    return true;
}

/* Dashes that rule off a title or a header, and are not cracked floor. */
static bool skip_dashes(struct parser *parser, struct slice text)
{
    if (grid_has_begun(parser) || !line_is_rule(text, '-') ||
        alphabet_class(&parser->alphabet, text) == CHARS_FIRST_EDITION)
        return false;
    if (parser->in_front_matter) {
        parser->in_front_matter = false;
        return true;
    }
    if (!parser->seen_text) {
        struct slice rest = parser->rest;
        struct slice line = rest;
        while (slice_next_line(&rest, &line) && !line_is_rule(line, '-'))
            continue;
        parser->in_front_matter =
            is_known_header(next_line(parser)) && line_is_rule(line, '-');
        return parser->in_front_matter;
    }
    return parser->title_line == parser->number - 1 ||
           !slice_trim(next_line(parser)).length ||
           is_known_header(next_line(parser));
}

static bool read_title(struct parser *parser, struct slice text,
                       struct place place)
{
    if (slice_has(text, '#') || is_all_tiles(parser->level, text, false))
        return false;
    const bool could_be_row =
        !parser->is_pack_header && is_all_tiles(parser->level, text, true);
    /* Without its only start, the first edition refused the level. */
    if (could_be_row && slice_has(text, '@') && !slice_has(parser->rest, '@') &&
        !slice_has(parser->rest, 'S') && !slice_has(parser->rest, 's'))
        return false;
    if (could_be_row)
        report_add(parser->report, SEVERITY_NOTE, place,
                   "this line is read as the title; if it is a row of tiles, "
                   "put a `title:` line above it");
    header_set_text(&parser->level->title, text);
    parser->title_line = parser->number;
    return true;
}

static bool read_line(struct parser *parser, struct slice line)
{
    struct grid *grid = &parser->grids[parser->layer];
    const struct slice text = slice_trim(line);
    if (!text.length) {
        /* One empty line after a header is only a gap. */
        if (!grid_has_begun(parser) && (line.length || parser->after_blank))
            parser->level->source.sky_trimmed = true;
        parser->after_blank = true;
        return grid_add(grid, line, parser->number, parser->report);
    }
    parser->after_blank = false;
    if (read_comment(parser, text) || skip_dashes(parser, text))
        return true;
    const bool first = !parser->seen_text;
    parser->seen_text = true;

    struct header_line header;
    if (header_split(line, parser->number, &header) &&
        is_header(parser, text, &header)) {
        read_header(parser, line, &header);
        return true;
    }
    const struct place place = place_in(line, parser->number, text.at);
    if (start_layer(parser, text, place) ||
        lacks_colon(parser, text, first, place) ||
        (first && read_title(parser, text, place)))
        return true;
    if (!parser->is_pack_header)
        return grid_add(grid, line, parser->number, parser->report);
    /* An underline, or a banner around a comment. */
    return line_is_rule(text, '=') || line_is_rule(text, '#') ||
           report_error(parser->report, place,
                        "a pack's header has only `key: value` lines; if this "
                        "belongs to a level, put `[level]` above that level");
}

static void load_layers(struct parser *parser, int first_line)
{
    struct level *level = parser->level;
    struct report *report = parser->report;
    if (!grid_has_begun(parser)) {
        report_error(report, (struct place){first_line, 1},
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
    if (!parser->header.lines[HEADER_SIGN])
        level_keep_signs(level, level->census[TILE_SIGN]);
    level_check_goal(level, report);
    level_check_things(level, report);
    slips_warn(level, &parser->grids[LAYER_MAIN], parser->title_line, report);
}

static bool parse(struct level *level, struct slice text, int first_line,
                  bool is_pack_header, struct report *report)
{
    struct parser parser = {.level = level,
                            .report = report,
                            .rest = text,
                            .number = first_line,
                            .is_pack_header = is_pack_header};
    header_reader_init(&parser.header, level, report);
    alphabet_init(&parser.alphabet, level, text);
    parser.preamble_end =
        text.at + alphabet_find_preamble(&parser.alphabet, text);
    bool fits = true;
    for (struct slice line; fits && slice_next_line(&parser.rest, &line);
         parser.number++)
        fits = read_line(&parser, line) && !report_is_full(report);
    header_reader_finish(&parser.header);
    if (fits && !is_pack_header)
        load_layers(&parser, first_line);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        grid_free(&parser.grids[layer]);
    return !report_failed(report);
}

bool level_parse(struct level *level, struct slice text, struct report *report)
{
    return parse(level, text, 1, false, report);
}

bool level_parse_at(struct level *level, struct slice text, int line,
                    struct report *report)
{
    return parse(level, text, line, false, report);
}

bool level_parse_header(struct level *level, struct slice text, int line,
                        struct report *report)
{
    return parse(level, text, line, true, report);
}
