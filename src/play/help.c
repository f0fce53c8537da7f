#include "config.h"

#include "play/help.h"

#include <string.h>

#include "base/alloc.h"
#include "play/legend.h"

enum {
    COLUMN_WIDTH = 40,
    MAX_COLUMNS = 2,
    MARGIN = 2,
    ROOMY_ROWS = 24,
    MAX_TERMINAL_ROWS = 4,
    KEY_WIDTH = 7,
    TILE_SCALE = 4,
    TILE_ROWS = TILE_SCALE / 2
};

/* When a key is listed. */
enum {
    IF_ABOVE = 1,
    IF_GRAVITY = 2,
    IF_CLASSIC = 4,
    IF_PLAYING = 8,
    IF_PACK = 16,
    IF_HOSTED = 32,
    IF_ALONE = 64
};

/* With no `key`, the action's own is named, and a click on it does the same. */
static const struct {
    enum action action;
    unsigned needs;
    const char *key;
    const char *words;
} key_rows[] = {
    {ACTION_NONE, IF_PLAYING, "{moves}",
     "{classic}go to the next choice, never into spikes or a pit; hold to keep "
     "going{releases}go while you hold the key"},
    {ACTION_NONE, IF_PLAYING, "Shift", "with an arrow: one tile"},
    {ACTION_NONE, IF_PLAYING | IF_ABOVE | IF_CLASSIC, "{jump}", "stop"},
    {ACTION_NONE, IF_PLAYING | IF_GRAVITY, "{jump}",
     "jump{classic}; forward at an edge"},
    {ACTION_NONE, IF_PLAYING | IF_GRAVITY, "{up}",
     "climb, or jump{classic} straight up"},
    {ACTION_NONE, IF_PLAYING | IF_GRAVITY, "{down}",
     "{classic}stop; {both}drop off a platform"},
    {ACTION_NONE, IF_PLAYING, "click", "walk there"},
    {ACTION_UNDO, IF_PLAYING, NULL, "undo the last change"},
    {ACTION_REWIND, IF_PLAYING, NULL, "rewind a second"},
    {ACTION_RESTART, 0, NULL, "restart"},
    {ACTION_PAUSE, 0, NULL, "pause"},
    {ACTION_MAP, 0, NULL, "map"},
    {ACTION_ZOOM_IN, 0, NULL, "zoom in"},
    {ACTION_ZOOM_OUT, 0, NULL, "zoom out"},
    {ACTION_GHOST, IF_ALONE, NULL, "best run's ghost on or off"},
    {ACTION_GHOST, IF_HOSTED, NULL, "choose which ghosts show"},
    {ACTION_LEVELS, IF_PACK, NULL, "list of levels"}};

/* Entries run down each column of each page in turn. */
struct flow {
    struct help *help;
    struct ui *ui;
    const struct palette *palette;
    int columns; /* to a page */
    int width;   /* of each */
    int top;
    int bottom;
    int column; /* counted over all pages */
    int row;
};

static void next_column(struct flow *flow)
{
    flow->column++;
    flow->row = flow->top;
}

/* Make room for an entry.  False if it is on another page. */
static bool place(struct flow *flow, int rows, struct cell_box *box)
{
    if (flow->row > flow->top && flow->row + rows > flow->bottom)
        next_column(flow);
    const int slack = flow->ui->canvas.columns - flow->columns * flow->width;
    *box = (struct cell_box){
        slack / 2 + flow->column % flow->columns * flow->width + MARGIN,
        flow->row, flow->width - MARGIN - 1, rows};
    flow->row += rows;
    return flow->column / flow->columns == flow->help->page;
}

/* Wrap text in a box, and count its rows.  An empty box only counts. */
static int write_wrapped(struct flow *flow, struct cell_box box,
                         struct slice text, uint8_t ink)
{
    struct canvas *canvas = &flow->ui->canvas;
    int rows = 0;
    for (; text.length; rows++) {
        const struct slice part = canvas_text_fit(canvas, text, box.columns);
        if (rows < box.rows && box.row + rows < flow->bottom)
            canvas_text(canvas, box.column, box.row + rows, part, box.columns,
                        ink, PAPER_KEEP);
        text = slice_trim(slice_from(text, part.length));
    }
    return rows;
}

static int count_rows(struct flow *flow, struct slice text, int indent)
{
    const struct cell_box box = {.columns = flow->width - MARGIN - 1 - indent};
    return write_wrapped(flow, box, text, 0);
}

static struct cell_box inset(struct cell_box box, int columns, int rows)
{
    return (struct cell_box){box.column + columns, box.row + rows,
                             box.columns - columns, box.rows - rows};
}

static void list_key(struct flow *flow, enum action action, struct slice key,
                     struct slice words)
{
    const struct shades ink = flow->palette->of[MATERIAL_TEXT];
    const int skip = canvas_text_width(&flow->ui->canvas, key) >= KEY_WIDTH;
    struct cell_box box;
    if (!place(flow, skip + count_rows(flow, words, KEY_WIDTH), &box))
        return;
    canvas_text(&flow->ui->canvas, box.column, box.row, key, box.columns,
                ink.light, PAPER_KEEP);
    write_wrapped(flow, inset(box, KEY_WIDTH, skip), words, ink.main);
    flow->help->keys[action] = box;
}

static void list_keys(struct flow *flow, const struct game *game)
{
    const unsigned state =
        (world_has_gravity(game_world(game)) ? IF_GRAVITY : IF_ABOVE) |
        (game->steer.exact ? 0U : IF_CLASSIC) |
        (game->is_watching ? 0U : IF_PLAYING) |
        (game_has_list(game) ? IF_PACK : 0U) |
        (game->session->visit ? IF_HOSTED : IF_ALONE);
    for (size_t i = 0; i < COUNT_OF(key_rows); i++) {
        const enum action action = key_rows[i].action;
        if (key_rows[i].needs & ~state ||
            (action && !bindings_key(&flow->ui->bindings, action)))
            continue;
        struct buffer key = {0};
        struct buffer words = {0};
        if (action)
            ui_name_action(flow->ui, &key, action);
        else
            ui_name_keys(flow->ui, &key, key_rows[i].key);
        ui_name_keys(flow->ui, &words, key_rows[i].words);
        list_key(flow, action, slice_of_buffer(&key), slice_of_buffer(&words));
        buffer_free(&key);
        buffer_free(&words);
    }
}

static void list_tiles(struct flow *flow, const struct game *game)
{
    const struct shades ink = flow->palette->of[MATERIAL_TEXT];
    const int indent = TILE_SCALE + 2;
    struct legend_entry entries[TILE_KINDS];
    const size_t count = legend_list(entries, game_level(game));
    const int gap =
        (int)count * (TILE_ROWS + 1) <= flow->bottom - flow->top + 1;
    for (size_t i = 0; i < count; i++) {
        const struct slice words = slice_of(entries[i].words);
        struct cell_box box;
        if (place(flow, 1 + count_rows(flow, words, indent), &box)) {
            legend_draw((struct spot){&flow->ui->canvas, flow->palette,
                                      box.column, 2 * box.row, TILE_SCALE},
                        &entries[i], game_world(game));
            write_wrapped(flow, inset(box, indent, 0),
                          slice_of(entries[i].name), ink.light);
            write_wrapped(flow, inset(box, indent, 1), words, ink.main);
        }
        flow->row += gap;
    }
}

static void write_centred(struct canvas *canvas, int row, struct slice text,
                          uint8_t ink)
{
    const int slack = canvas->columns - canvas_text_width(canvas, text);
    canvas_text(canvas, int_max(slack / 2, 0), row, text, canvas->columns, ink,
                PAPER_KEEP);
}

/* As much of a list as fits a row, ending after a comma if it is cut. */
static struct slice fit_to_comma(const struct canvas *canvas, struct slice text)
{
    const struct slice part = canvas_text_fit(canvas, text, canvas->columns);
    for (size_t i = part.length; i && part.length < text.length; i--)
        if (part.at[i - 1] == ',')
            return (struct slice){part.at, i};
    return part;
}

/* Wrapped, in at most a fifth of the window's rows.  Returns the first. */
static int describe_terminal(struct ui *ui, uint8_t ink)
{
    struct canvas *canvas = &ui->canvas;
    const int most = int_clamp(canvas->rows / 5, 1, MAX_TERMINAL_ROWS);
    struct buffer words = {0};
    struct slice lines[MAX_TERMINAL_ROWS];
    int count = 0;
    term_describe(&ui->term, &words);
    for (struct slice rest = slice_of_buffer(&words);
         rest.length && count < most; count++) {
        lines[count] = fit_to_comma(canvas, rest);
        rest = slice_trim(slice_from(rest, lines[count].length));
    }
    const int top = canvas->rows - 1 - count;
    for (int i = 0; i < count; i++)
        write_centred(canvas, top + i, lines[i], ink);
    buffer_free(&words);
    return top;
}

void help_draw(struct help *help, const struct game *game,
               const struct palette *palette)
{
    struct ui *ui = &game->session->ui;
    struct canvas *canvas = &ui->canvas;
    const struct shades ink = palette->of[MATERIAL_TEXT];
    const int columns =
        int_clamp(canvas->columns / COLUMN_WIDTH, 1, MAX_COLUMNS);
    const int top = 2 + (canvas->rows >= ROOMY_ROWS);
    canvas->view = (struct viewport){0};
    canvas_wipe(canvas, palette->of[MATERIAL_PANEL].main);
    const int bottom = describe_terminal(ui, ink.dark);
    struct flow flow = {.help = help,
                        .ui = ui,
                        .palette = palette,
                        .columns = columns,
                        .width = int_min(canvas->columns, COLUMN_WIDTH),
                        .top = top,
                        .bottom = bottom,
                        .row = top};
    memset(help->keys, 0, sizeof help->keys);
    write_centred(canvas, 1, slice_of(legend_goal(game_level(game))),
                  ink.light);
    list_keys(&flow, game);
    next_column(&flow);
    list_tiles(&flow, game);
    help->has_more = flow.column / columns > help->page;
}

enum action help_action_at(const struct help *help, int column, int row)
{
    for (enum action action = ACTION_LEFT; action < ACTION_COUNT; action++) {
        const struct cell_box box = help->keys[action];
        if (row >= box.row && row < box.row + box.rows &&
            column >= box.column && column < box.column + box.columns)
            return action;
    }
    return ACTION_NONE;
}
