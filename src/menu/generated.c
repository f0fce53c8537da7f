/* The menus of random mazes and of puzzles. */
#include "config.h"

#include "menu/menu.h"

#include "generate/endless.h"
#include "menu/list.h"
#include "menu/sample.h"

enum { ITEM_DIFFICULTY = 100, ITEM_SEED, START_DIFFICULTY = 2 };

/* A real puzzle takes too long to make for a picture, so each has a sample. */
static const struct {
    const char *name;
    const char *caption;
    const char *sample;
} puzzles[KIND_COUNT] = {
    [KIND_ICE] = {"Ice", "You slide until something stops you.",
                  "theme: glacier\n"
                  "#########\n#@::#:::#\n#::::::##\n##::.:::#\n"
                  "#::#::#:#\n#:::::E:#\n#########\n"},
    [KIND_CRATES] = {"Crates", "Push a crate onto every plate.",
                     "theme: foundry\ngoal: plates\n"
                     "#########\n#...#..o#\n#.O...O.#\n#.#@#...#\n"
                     "#..O..#o#\n#o..#...#\n#########\n"},
    [KIND_GRAVITY] = {"Gravity",
                      "Place the crates from above, then let them fall and "
                      "climb them.",
                      "theme: orbit\n"
                      "######E##\n######v##\n#.O.n...#\n#...#.O.#\n"
                      "#.#..@..#\n#...#...#\n#########\n"}};

enum play_end menu_play_recipe(struct session *session,
                               const struct recipe *recipe,
                               enum after_win after_win)
{
    struct level_source source;
    if (recipe->kind != KIND_MAZE)
        list_show(&(struct list){.session = session,
                                 .heading = "Puzzles",
                                 .text = "Making a puzzle...",
                                 .keys = ""});
    level_source_open_recipe(&source, recipe);
    const enum play_end end = play_level(session, &source, after_win, false);
    level_source_close(&source);
    return end;
}

void menu_play_daily(struct session *session)
{
    char date[ENDLESS_SEED_SIZE];
    const struct recipe daily = endless_daily(time(NULL), date);
    menu_play_recipe(session, &daily, AFTER_WIN_NONE);
}

/*
 * Play the seed that was typed, or else new ones for as long as they are won.
 */
static void play_seeds(struct session *session, struct recipe recipe,
                       const struct buffer *typed)
{
    char seed[ENDLESS_SEED_SIZE];
    recipe.seed = typed->length ? buffer_text(typed) : seed;
    do
        endless_new_seed(seed);
    while (menu_play_recipe(session, &recipe,
                            typed->length ? AFTER_WIN_NONE : AFTER_WIN_NEXT) ==
               PLAY_NEXT &&
           !session->ui.over);
}

static void add_seed_row(struct list *list, const struct buffer *typed)
{
    list_add(list, ITEM_SEED, "Seed\t%s",
             typed->length ? buffer_text(typed) : "new each time");
}

static void ask_for_seed(struct session *session, struct buffer *seed)
{
    struct list list = {.session = session,
                        .heading = "Seed",
                        .text = "Type a friend's seed, or nothing.",
                        .keys = "Enter done",
                        .typed = seed};
    list_add(&list, 0, "%s", "");
    list_run(&list, 0);
}

static struct recipe maze_recipe(int index)
{
    struct recipe recipe = recipe_default;
    recipe.width = endless_kinds[index].width;
    recipe.height = endless_kinds[index].height;
    recipe.gravity = endless_kinds[index].gravity;
    return recipe;
}

static int64_t draw_maze(void *context, int value, struct canvas *canvas,
                         struct cell_box box)
{
    int *shown = context;
    *shown = value < ENDLESS_KINDS ? value : *shown;
    struct recipe recipe = maze_recipe(*shown);
    recipe.seed = endless_kinds[*shown].name;
    struct stage stage;
    level_init(&stage.level);
    generate(&stage.level, &recipe);
    stage_prepare(&stage);
    sample_draw(canvas, box, &stage);
    stage_free(&stage);
    return NEVER;
}

void menu_mazes(struct session *session)
{
    struct buffer typed = {0};
    int shown = 0;
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session,
                            .heading = "Random maze",
                            .picture = {draw_maze, NULL, &shown}};
        for (int i = 0; i < ENDLESS_KINDS; i++)
            list_add(&list, i, "%s\t%s%dx%d", endless_kinds[i].name,
                     endless_kinds[i].gravity ? "with gravity, " : "",
                     endless_kinds[i].width, endless_kinds[i].height);
        list_add(&list, LIST_LABEL, "%s", "");
        add_seed_row(&list, &typed);
        picked = list_run(&list, picked == ITEM_SEED ? 0 : picked);
        if (picked == ITEM_SEED)
            ask_for_seed(session, &typed);
        else if (picked >= 0)
            play_seeds(session, maze_recipe(picked), &typed);
    }
    buffer_free(&typed);
}

static int64_t draw_puzzle(void *context, int value, struct canvas *canvas,
                           struct cell_box box)
{
    int *shown = context;
    *shown = value < KIND_COUNT ? value : *shown;
    struct stage stage;
    sample_load(&stage, puzzles[*shown].sample);
    sample_draw(canvas, box, &stage);
    stage_free(&stage);
    return NEVER;
}

static void describe_puzzle(void *context, int value, struct buffer *out)
{
    (void)context;
    buffer_add(out,
               value == ITEM_DIFFICULTY
                   ? "A harder puzzle is larger, and has a longer solution."
               : value == ITEM_SEED
                   ? "The same seed gives everyone the same puzzle."
                   : puzzles[value].caption);
}

void menu_puzzles(struct session *session)
{
    struct buffer typed = {0};
    struct recipe recipe = recipe_default;
    recipe.difficulty = START_DIFFICULTY;
    int shown = KIND_ICE;
    for (int picked = shown; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session,
                            .heading = "Puzzles",
                            .picture = {draw_puzzle, describe_puzzle, &shown}};
        for (int kind = 0; kind < KIND_COUNT; kind++)
            if (puzzles[kind].name)
                list_add(&list, kind, "%s", puzzles[kind].name);
        list_add(&list, LIST_LABEL, "%s", "");
        list_add(&list, ITEM_DIFFICULTY, "Difficulty\t< %d of %d >",
                 recipe.difficulty, MAX_DIFFICULTY)
            ->kind = ROW_DIAL;
        add_seed_row(&list, &typed);
        picked = list_run(&list, picked == ITEM_SEED ? shown : picked);
        if (picked == ITEM_SEED) {
            ask_for_seed(session, &typed);
        } else if (picked == ITEM_DIFFICULTY) {
            const int step = list.key == INPUT_LEFT ? MAX_DIFFICULTY - 1 : 1;
            recipe.difficulty =
                (recipe.difficulty - 1 + step) % MAX_DIFFICULTY + 1;
        } else if (picked >= 0) {
            recipe.kind = (enum kind)picked;
            play_seeds(session, recipe, &typed);
        }
    }
    buffer_free(&typed);
}
