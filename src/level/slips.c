#include "config.h"

#include "level/slips.h"

#include "level/alphabet.h"
#include "level/custom.h"

static void warn_of_row(const struct grid_row *row, const char *what,
                        struct report *report)
{
    report_add(report, SEVERITY_WARNING,
               place_in(row->text, row->line, slice_trim(row->text).at),
               "this looks like %s, but it is read as a row of tiles; delete "
               "it, or start it with `;`",
               what);
}

static bool is_underline(struct slice line)
{
    return line_is_rule(line, '=') || line_is_rule(line, '_') ||
           line_is_rule(line, '~') || line_is_rule(line, '-');
}

static void warn_of_headings(const struct grid *grid, int title_line,
                             struct report *report)
{
    if (grid->count < 2)
        return;
    const struct grid_row *rows = grid->rows;
    const struct slice first = slice_trim(rows[0].text);
    const struct slice words = slice_from(
        first, slice_starts(first, "#") ? slice_before(first, ' ').length : 0);
    const struct grid_row *last = &rows[grid->count - 1];
    const bool gap_follows = !rows[1].text.length;
    if (line_is_words(words) &&
        (line_is_heading(first) || gap_follows || is_underline(rows[1].text)))
        warn_of_row(&rows[0], "a heading", report);
    else if (is_underline(first) &&
             (gap_follows || (title_line && rows[0].line == title_line + 1)))
        warn_of_row(&rows[0], "an underline", report);
    else if (slice_is(slice_trim(last->text), "~~~") &&
             last->text.length < last[-1].text.length)
        warn_of_row(last, "a Markdown fence", report);
}

static void warn_of_exit_spellings(const struct level *level,
                                   const struct grid *grid,
                                   struct report *report)
{
    const char *first = NULL;
    for (size_t y = 0; y < grid->count; y++) {
        const struct slice row = grid->rows[y].text;
        for (const char *at = row.at; at < row.at + row.length; at++) {
            const unsigned char c = (unsigned char)*at;
            if (c < '$' || !char_in(c, tiles[TILE_EXIT].characters) ||
                custom_cell_of(level, c) != TILE_EXIT)
                continue;
            first = first ? first : at;
            if (*at == *first)
                continue;
            report_add(report, SEVERITY_WARNING,
                       place_in(row, grid->rows[y].line, at),
                       "`%c` and `%c` are both exits; use one spelling, and "
                       "`*` for something to collect",
                       *first, *at);
            return;
        }
    }
}

void slips_warn(const struct level *level, const struct grid *grid,
                int title_line, struct report *report)
{
    const int before = report->counts[SEVERITY_WARNING];
    warn_of_headings(grid, title_line, report);
    if (report->counts[SEVERITY_WARNING] == before &&
        level->census[TILE_EXIT] > 1)
        warn_of_exit_spellings(level, grid, report);
}
