#include "config.h"

#include "import/read.h"

#include <string.h>

#include "import/legend.h"
#include "import/sokoban/sokoban.h"
#include "import/text/char_grid.h"
#include "import/text/ends.h"
#include "import/text/unknown.h"
#include "import/tiled/tiled.h"
#include "level/alphabet.h"
#include "level/custom.h"
#include "level/format.h"

/* With more starts or errors, a grid with no header is another game's. */
enum { MAX_STARTS = 3, MAX_ERRORS = 5 };

/* In the order in which they are tried.  Add new ones at the end. */
static char_grid_reader *const readers[FORMAT_COUNT] = {
    [FORMAT_MOVING_AI] = read_moving_ai,
    [FORMAT_NUM] = read_num,
    [FORMAT_MATRIX] = read_matrix,
    [FORMAT_MATRIX_INVERSE] = read_matrix,
    [FORMAT_WALLS] = read_walls,
    [FORMAT_PATHS] = read_paths,
    [FORMAT_BLOCKS] = read_blocks,
    [FORMAT_UNDERSCORES] = read_underscores,
    [FORMAT_PACMAN] = read_pacman,
    [FORMAT_SO_LONG] = read_so_long,
    [FORMAT_PBM] = read_pbm};

bool path_ends_in(const char *path, const char *endings)
{
    const char *dot = strrchr(path, '.');
    struct slice rest = slice_of(endings);
    for (struct slice ending; dot && slice_next_word(&rest, " ", &ending);)
        if (slice_is(ending, dot + 1))
            return true;
    return false;
}

static bool finish_import(struct level *level, struct report *report)
{
    if (report_failed(report) || !ends_complete(level, report))
        return false;
    if (!level->census[TILE_SIGN])
        level_keep_signs(level, 0);
    if (!custom_settle(level))
        return report_error(report, NOWHERE,
                            "the map needs more than %d kinds of tile",
                            LEVEL_MAX_CUSTOM);
    if (level->custom_count)
        level_finish(level);
    return level_check_things(level, report);
}

static int errors_as_ours(const struct level *defaults, struct slice text)
{
    struct report unheard = {.path = ""};
    struct level trial;
    level_init(&trial);
    level_inherit(&trial, defaults);
    level_parse(&trial, text, &unheard);
    const int errors = unheard.counts[SEVERITY_ERROR];
    level_free(&trial);
    report_free(&unheard);
    return errors;
}

static bool read_ours(struct level *level, struct slice text, int line,
                      struct report *report)
{
    const bool ok = level_parse_at(level, text, line, report);
    if (path_ends_in(report->path, "maze"))
        return ok;
    if (sokoban_has_sound_board(text))
        report_add(report, SEVERITY_NOTE, NOWHERE,
                   "if this is a Sokoban board, name it .xsb or use --format "
                   "sokoban");
    else if (!level_has_header(text))
        unknown_offer_legend(level, text, report);
    return ok;
}

/* Is its top row of one character, where ours would have `#` or floor? */
static bool has_other_walls(const struct char_grid *chars)
{
    const unsigned corner = char_grid_at(chars, 0, 0);
    return !chars->census['#'] && !char_in(corner, ". ") &&
           line_is_rule(char_grid_line(chars, 0), (char)corner);
}

/* No reader knows it: is it a level of ours, perhaps with mistakes? */
static bool may_be_ours(const struct level *level,
                        const struct char_grid *chars, const char *path)
{
    if (level_has_header(chars->text) || !slice_trim(chars->text).length)
        return true;
    const bool is_named = path_ends_in(path, "maze");
    const uint32_t starts = char_grid_count(chars, is_named ? "@Ss" : "@");
    if (starts && starts <= MAX_STARTS)
        return is_named || (!has_other_walls(chars) &&
                            errors_as_ours(level, chars->text) <= MAX_ERRORS);
    return (is_named || chars->census['#']) &&
           errors_as_ours(level, chars->text) <= 1;
}

/* Read a grid by the legend that it evidently has, or return false. */
static bool read_evident(struct level *level, struct slice text, int line,
                         const char *walls, struct report *report)
{
    struct buffer legend = {0};
    if (path_ends_in(report->path, "maze") || level_has_header(text) ||
        !unknown_guess_legend(&legend, text, walls))
        return false;
    report_add(report, SEVERITY_NOTE, NOWHERE,
               "read as with --legend '%s'; give another if that is wrong",
               buffer_text(&legend));
    legend_read(level, text, line, buffer_text(&legend), report);
    buffer_free(&legend);
    return true;
}

/*
 * Some grids are spelt wholly with our tiles and mean others: walls of `*` or
 * `W`, a floor of `_`, or a space or tab after every cell.  This test is quick.
 */
static bool may_only_look_ours(struct slice text)
{
    const struct slice walls = slice_from(text, slice_before(text, '#').length);
    if (walls.length)
        return slice_starts(walls, "# # # ") ||
               slice_starts(walls, "#\t#\t#") || slice_has(text, '_');
    return slice_has(text, '*') || slice_has(text, 'W');
}

static bool has_walls(const struct level *level)
{
    return memchr(level->layers[LAYER_MAIN], TILE_WALL, level_area(level));
}

static bool read_text(struct level *level, const struct char_grid *chars,
                      struct report *report)
{
    const enum format asked = chars->asked;
    bool recognised = false;
    for (enum format format = 0; format < FORMAT_COUNT && !recognised; format++)
        if (readers[format] && (asked == FORMAT_AUTO || asked == format))
            recognised = readers[format](chars, level, report);

    if (asked == FORMAT_AUTO && !recognised)
        recognised =
            read_evident(level, chars->text, chars->line, NULL, report);
    if (asked == FORMAT_AUTO && !recognised)
        return may_be_ours(level, chars, report->path)
                   ? read_ours(level, chars->text, chars->line, report)
                   : unknown_report(chars->text, report);
    if (!recognised)
        return report_error(report, NOWHERE,
                            "this is not in the `%s` format; leave out "
                            "--format to have it detected",
                            format_names[asked]);
    if (asked != FORMAT_AUTO && !report_failed(report) && !has_walls(level))
        return report_error(report, NOWHERE,
                            "read as `%s`, this has no walls; leave out "
                            "--format, or name them with --legend",
                            format_names[asked]);
    return finish_import(level, report);
}

bool read_level(struct level *level, struct slice text, int line,
                const struct import_options *options, bool prefer_ours,
                struct report *report)
{
    const enum format asked = options->format;
    if (asked == FORMAT_TILED ||
        (asked == FORMAT_AUTO && tiled_recognises(text))) {
        tiled_read(level, text, options->layer, report);
        return finish_import(level, report);
    }
    if (options->legend) {
        legend_read(level, text, line, options->legend, report);
        return finish_import(level, report);
    }
    if (asked == FORMAT_MAZE)
        return level_parse_at(level, text, line, report);
    if (asked == FORMAT_AUTO && !prefer_ours && may_only_look_ours(text) &&
        read_evident(level, text, line, "#*W", report))
        return finish_import(level, report);
    if (asked == FORMAT_AUTO &&
        (level_is_ours(text) || (prefer_ours && !errors_as_ours(level, text))))
        return read_ours(level, text, line, report);

    struct char_grid chars;
    char_grid_init(&chars, text, line, asked);
    const bool ok = read_text(level, &chars, report);
    char_grid_free(&chars);
    return ok;
}
