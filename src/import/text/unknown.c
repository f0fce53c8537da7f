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
    return true;
}

/* False unless it is like a grid: some rows, and few symbols for its size. */
static bool take_survey(struct survey *survey, struct slice text)
{
    struct plain_grid grid = plain_grid_find(text, 1, "");
    size_t cells = 0;
    int rows = 0;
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

static void add_legend(struct buffer *out, struct survey *survey)
{
    guess_meanings(survey);
    buffer_add(out, "--legend '");
    for (int i = 0; i < survey->count; i++) {
        const struct symbol *symbol = &survey->symbols[i];
        if (symbol->meaning && is_among(symbol, "'"))
            buffer_printf(out, "'\\''=%s,", symbol->meaning);
        else if (symbol->meaning)
            buffer_printf(out, "%.*s=%s,", SLICE_ARGS(symbol->text),
                          symbol->meaning);
    }
    buffer_add(out, "*=floor'");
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
    buffer_add(&advice, "; say what they mean, as in ");
    add_legend(&advice, &survey);
    report_error(report, NOWHERE,
                 "this grid is of no kind that tilemaze knows; it has %s",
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

void unknown_offer_legend(const struct level *level, struct slice text,
                          struct report *report)
{
    struct survey survey = {0};
    if (!(report_failed(report) || has_strange_border(level)) ||
        !take_survey(&survey, text))
        return;
    struct buffer legend = {0};
    add_legend(&legend, &survey);
    report_add(report, SEVERITY_NOTE, NOWHERE,
               "if this grid was made for another game, try %s",
               buffer_text(&legend));
    buffer_free(&legend);
}
