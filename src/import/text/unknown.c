#include "config.h"

#include "import/text/unknown.h"

#include <string.h>

#include "import/text/plain_grid.h"

enum { MAX_SYMBOLS = 20, SMALLEST_BORDER = 4 };

struct symbol {
    struct slice text;
    size_t count;
    size_t on_border;
    const char *meaning; /* a guess, or NULL for floor */
};

struct survey {
    struct symbol symbols[MAX_SYMBOLS];
    int count;
    size_t border;  /* cells in it */
    bool is_listed; /* its cells are set apart, as by commas */
};

static bool count_cell(struct survey *survey, struct slice cell, bool on_border)
{
    struct symbol *symbol = survey->symbols;
    while (symbol < survey->symbols + survey->count &&
           (symbol->text.length != cell.length ||
            memcmp(symbol->text.at, cell.at, cell.length) != 0))
        symbol++;
    if (symbol == survey->symbols + survey->count) {
        if (survey->count == MAX_SYMBOLS)
            return false;
        survey->count++;
    }
    symbol->text = cell;
    symbol->count++;
    symbol->on_border += on_border;
    survey->border += on_border;
    return true;
}

/* False unless it is like a grid: some rows, and few symbols for its size. */
static bool take_survey(struct survey *survey, struct slice text)
{
    struct plain_grid grid = plain_grid_find(text, 1, "");
    size_t cells = 0;
    int rows = 0;
    survey->is_listed = grid.separators != NULL;
    for (struct slice row; plain_grid_next_row(&grid, &row); rows++) {
        struct slice cell;
        for (int x = 0; plain_grid_next_cell(&grid, &row, &cell); x++, cells++)
            if (!count_cell(survey, cell,
                            !rows || !x || !row.length || !grid.rows.length))
                return false;
    }
    return rows > 1 && survey->count > 1 && cells >= 2 * (size_t)survey->count;
}

static bool is_among(const struct symbol *symbol, const char *characters)
{
    return symbol->text.length == 1 &&
           char_in((unsigned char)symbol->text.at[0], characters);
}

/* Give the meaning to a symbol that stands once, by preference one of these. */
static void guess_end(struct survey *survey, const char *meaning,
                      const char *likely)
{
    struct symbol *choice = NULL;
    for (int i = 0; i < survey->count; i++) {
        struct symbol *symbol = &survey->symbols[i];
        if (symbol->meaning && !strcmp(symbol->meaning, meaning))
            return;
        if (!choice && !symbol->meaning && symbol->count == 1 &&
            (likely ? is_among(symbol, likely) : !is_among(symbol, " .")))
            choice = symbol;
    }
    if (choice)
        choice->meaning = meaning;
}

static void guess_meanings(struct survey *survey)
{
    struct symbol *wall = NULL;
    bool is_drawn = false;
    for (int i = 0; i < survey->count; i++) {
        struct symbol *symbol = &survey->symbols[i];
        is_drawn |= is_among(symbol, "|") && symbol->on_border;
        if (!is_among(symbol, " .") && (!wall || !is_among(wall, "#")) &&
            (!wall || is_among(symbol, "#") ||
             symbol->on_border > wall->on_border))
            wall = symbol;
    }
    for (int i = 0; i < survey->count; i++)
        if (&survey->symbols[i] == wall ||
            (is_drawn && is_among(&survey->symbols[i], "+-|_")))
            survey->symbols[i].meaning = "wall";
    guess_end(survey, "start", "@SsPpAIio");
    guess_end(survey, "exit", "EeGgFfXxBTDZ$*");
    guess_end(survey, "start", NULL);
    guess_end(survey, "exit", NULL);
}

/* As it would stand between single quotes in a shell. */
static void add_legend(struct buffer *out, const struct survey *survey)
{
    for (int i = 0; i < survey->count; i++) {
        const struct symbol *symbol = &survey->symbols[i];
        if (symbol->meaning && is_among(symbol, "'"))
            buffer_printf(out, "'\\''=%s,", symbol->meaning);
        else if (symbol->meaning)
            buffer_printf(out, "%.*s=%s,", SLICE_ARGS(symbol->text),
                          symbol->meaning);
    }
    buffer_add(out, "*=floor");
}

static bool means(const struct symbol *symbol, const char *meaning)
{
    return symbol->meaning && !strcmp(symbol->meaning, meaning);
}

/* Is it walled round, with one kind of floor and the usual marks or none? */
static bool is_evident(const struct survey *survey)
{
    size_t walled = 0;
    int ends = 0;
    int blanks = 0;
    int floors = 0;
    bool has_our_walls = false;
    for (int i = 0; i < survey->count; i++) {
        const struct symbol *symbol = &survey->symbols[i];
        if (means(symbol, "wall") && !is_among(symbol, "'")) {
            walled += symbol->on_border;
            has_our_walls |= is_among(symbol, "#");
        } else if ((means(symbol, "start") && is_among(symbol, "SsPA")) ||
                   (means(symbol, "exit") && is_among(symbol, "EeGgFfXxB"))) {
            ends++;
        } else if (is_among(symbol, " .")) {
            blanks++;
        } else if (!symbol->meaning && is_among(symbol, "-_0Oo")) {
            floors++;
        } else {
            return false;
        }
    }
    /* With `#` walls and no ends, it may be a level of ours that lacks them. */
    return walled * 4 >= survey->border * 3 && floors + (blanks > 0) == 1 &&
           (ends == 2 || (!ends && (!has_our_walls || survey->is_listed)));
}

bool unknown_guess_legend(struct buffer *legend, struct slice text,
                          const char *walls)
{
    struct survey survey = {0};
    if (!take_survey(&survey, text))
        return false;
    guess_meanings(&survey);
    for (int i = 0; walls && i < survey.count; i++)
        if (means(&survey.symbols[i], "wall") &&
            !is_among(&survey.symbols[i], walls))
            return false;
    if (!is_evident(&survey))
        return false;
    add_legend(legend, &survey);
    return true;
}

bool unknown_report(struct slice text, struct report *report)
{
    struct survey survey = {0};
    if (!take_survey(&survey, text))
        return report_error(report, NOWHERE,
                            "this is not a level, nor a map that tilemaze "
                            "knows; a level is a grid with `#` for walls, `@` "
                            "for the start and `E` for the exit");
    struct buffer advice = {0};
    for (int i = 0; i < survey.count; i++)
        buffer_printf(&advice, "%s`%.*s` (%zu)", i ? ", " : "",
                      SLICE_ARGS(survey.symbols[i].text),
                      survey.symbols[i].count);
    buffer_add(&advice, "; say what they mean, as in --legend '");
    guess_meanings(&survey);
    add_legend(&advice, &survey);
    report_error(report, NOWHERE,
                 "this grid is of no kind that tilemaze knows; it has %s'",
                 buffer_text(&advice));
    buffer_free(&advice);
    return false;
}

/* No walls, but a top and a bottom row that are nearly all one other tile. */
static bool has_strange_border(const struct level *level)
{
    if (level->census[TILE_WALL] || level->width < SMALLEST_BORDER)
        return false;
    const enum tile_kind corner = level_at(level, 0, 0);
    int others = 0;
    for (int x = 0; x < level->width; x++)
        others += (level_at(level, x, 0) != corner) +
                  (level_at(level, x, level->height - 1) != corner);
    return corner != TILE_FLOOR && others <= 2;
}

/* Other games mark a start with `S`, and mean other things by `P` or `X`. */
static bool has_doubtful_tiles(const struct level *level, struct slice text)
{
    for (enum tile_kind kind = 0; kind < TILE_KINDS; kind++)
        if (level->census[kind] && !tile_is_first_edition(kind))
            return !slice_has(text, '@');
    return false;
}

void unknown_offer_legend(const struct level *level, struct slice text,
                          struct report *report)
{
    struct survey survey = {0};
    if (!(report_failed(report) || has_strange_border(level) ||
          has_doubtful_tiles(level, text)) ||
        !take_survey(&survey, text))
        return;
    struct buffer legend = {0};
    guess_meanings(&survey);
    add_legend(&legend, &survey);
    report_add(report, SEVERITY_NOTE, NOWHERE,
               "if this grid was made for another game, try --legend '%s'",
               buffer_text(&legend));
    buffer_free(&legend);
}
