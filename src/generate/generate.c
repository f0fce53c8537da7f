#include "config.h"

#include "generate/generate.h"

#include <string.h>

#include "base/number.h"
#include "generate/builders.h"

enum { DEFAULT_LOOPS = 25 };

const char *const kind_names[KIND_COUNT] = {"maze", "ice", "crates", "gravity"};
const char *const texture_names[TEXTURE_COUNT] = {"winding", "branching",
                                                  "halls"};

const struct recipe recipe_default = {.seed = "",
                                      .version = GENERATOR_VERSION,
                                      .difficulty = 3,
                                      .width = 39,
                                      .height = 21,
                                      .loops = DEFAULT_LOOPS,
                                      .rooms = GENERATE_AUTO,
                                      .doors = GENERATE_AUTO,
                                      .gems = GENERATE_AUTO,
                                      .patrols = GENERATE_AUTO};

/* Quote for a shell, in a form that also survives as a comment line. */
static void add_quoted(struct buffer *out, const char *text)
{
    bool plain = *text != '\0';
    bool printable = true;
    for (struct slice rest = slice_of(text); rest.length;) {
        const uint32_t c = slice_next_char(&rest);
        plain &= char_is_letter(c) || char_is_digit(c) || char_in(c, "-_.");
        printable &= !char_is_control(c);
    }
    buffer_add(out, plain ? "" : printable ? "'" : "$'");
    for (; *text; text++) {
        if (!printable && !char_is_letter((unsigned char)*text))
            buffer_printf(out, "\\x%02x", (unsigned char)*text);
        else if (*text == '\'')
            buffer_add(out, "'\\''");
        else
            buffer_append(out, text, 1);
    }
    buffer_add(out, plain ? "" : "'");
}

static void add_count(struct buffer *out, const char *option, int count,
                      int usual)
{
    if (count != usual)
        buffer_printf(out, " --%s %d", option, count);
}

static void set_title(struct level *level, const char *word, const char *seed)
{
    struct buffer title = {0};
    buffer_printf(&title, "%s ", word);
    text_add_safe(&title, slice_of(seed));
    buffer_cut(&title, slice_trim_end(slice_of_buffer(&title)).length);
    level->title = buffer_release(&title);
}

static void write_header(struct level *level, const struct recipe *recipe)
{
    struct buffer *out = &level->comments;
    buffer_printf(out,
                  "; tilemaze generate --generator %d --size %dx%d --seed ",
                  recipe->version, level->width, level->height);
    add_quoted(out, recipe->seed);
    if (recipe->texture != recipe_default.texture)
        buffer_printf(out, " --texture %s", texture_names[recipe->texture]);
    add_count(out, "loops", recipe->loops, DEFAULT_LOOPS);
    add_count(out, "rooms", recipe->rooms, GENERATE_AUTO);
    add_count(out, "doors", recipe->doors, GENERATE_AUTO);
    add_count(out, "gems", recipe->gems, GENERATE_AUTO);
    add_count(out, "patrols", recipe->patrols, GENERATE_AUTO);
    buffer_add(out, recipe->gravity ? " --gravity\n" : "\n");
    set_title(level, recipe->gravity ? "Tower" : "Maze", recipe->seed);
}

static void generate_puzzle(struct level *level, const struct recipe *recipe)
{
    static const char *const titles[KIND_COUNT] = {[KIND_ICE] = "Ice",
                                                   [KIND_CRATES] = "Crates",
                                                   [KIND_GRAVITY] = "Gravity"};
    static const enum theme themes[KIND_COUNT][2] = {
        [KIND_ICE] = {THEME_GLACIER, THEME_GLACIER},
        [KIND_CRATES] = {THEME_KEEP, THEME_FOUNDRY},
        [KIND_GRAVITY] = {THEME_ORBIT, THEME_MEADOW}};
    const uint64_t hash =
        hash_bytes(HASH_START, recipe->seed, strlen(recipe->seed));
    struct random random = {hash_number(hash_number(hash, recipe->kind),
                                        (uint64_t)recipe->difficulty)};
    (recipe->kind == KIND_ICE ? build_ice_puzzle
                              : build_crate_puzzle)(level, recipe, &random);
    level->theme = themes[recipe->kind][random_below(&random, 2)];
    buffer_printf(
        &level->comments,
        "; tilemaze generate --generator %d --kind %s --difficulty %d --seed ",
        recipe->version, kind_names[recipe->kind], recipe->difficulty);
    add_quoted(&level->comments, recipe->seed);
    buffer_add(&level->comments, "\n");
    set_title(level, titles[recipe->kind], recipe->seed);
}

static int chosen(int count, int automatic)
{
    return count == GENERATE_AUTO ? automatic : count;
}

static void generate_maze(struct level *level, const struct recipe *recipe)
{
    level_set_size(level, (recipe->width - 1) | 1, (recipe->height - 1) | 1);
    level_fill(level, TILE_WALL);
    write_header(level, recipe);

    const int area = level->width * level->height;
    struct recipe exact = *recipe;
    exact.rooms = chosen(recipe->rooms, area / 400);
    exact.doors =
        chosen(recipe->doors, (area > 150) + (area > 600) + (area > 1500));
    exact.gems = chosen(recipe->gems, int_min(2 + area / 250, 50));
    exact.patrols = chosen(recipe->patrols, int_min(area / 200, 500));

    struct random random = {
        hash_bytes(HASH_START, recipe->seed, strlen(recipe->seed))};
    level->theme = (enum theme)random_below(&random, THEME_ORBIT + 1);
    level->gravity = recipe->gravity;
    if (level->width == GENERATE_MIN_SIDE &&
        level->height == GENERATE_MIN_SIDE) {
        /* There is room for one tile, so the exit is in the wall. */
        level_put(level, 1, 1, TILE_START);
        level_put(level, 2, 1, TILE_EXIT);
    } else {
        (recipe->gravity ? build_tower : build_maze)(level, &exact, &random);
    }
    level_finish(level);
}

void generate(struct level *level, const struct recipe *recipe)
{
    (recipe->kind == KIND_MAZE ? generate_maze : generate_puzzle)(level,
                                                                  recipe);
}
