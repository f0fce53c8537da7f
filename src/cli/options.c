#include "config.h"

#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum {
    FOR_PLAY = 1 << COMMAND_PLAY,
    FOR_SCREEN = FOR_PLAY | 1 << COMMAND_REPLAY,
    FOR_SEARCH = 1 << COMMAND_CHECK | 1 << COMMAND_SOLVE,
    FOR_RECIPE = FOR_PLAY | 1 << COMMAND_GENERATE,
    FOR_MAPS =
        FOR_SCREEN | FOR_SEARCH | 1 << COMMAND_TRACE | 1 << COMMAND_CONVERT,
    FOR_ALL = FOR_MAPS | FOR_RECIPE
};

/* The generator's options come first. */
enum option {
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_TEXTURE,
    OPTION_LOOPS,
    OPTION_ROOMS,
    OPTION_DOORS,
    OPTION_GEMS,
    OPTION_PATROLS,
    OPTION_GENERATOR,
    OPTION_GRAVITY,
    OPTION_LAYER,
    OPTION_FORMAT,
    OPTION_ALL_GEMS,
    OPTION_TIME,
    OPTION_MEMORY,
    OPTION_RECORD,
    OPTION_GHOST,
    OPTION_NO_GHOST,
    OPTION_SLOW,
    OPTION_KIOSK,
    OPTION_KEYS,
    OPTION_ASCII,
    OPTION_PICTURE,
    OPTION_COLOURS,
    OPTION_COLORS,
    OPTION_BANDWIDTH,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

enum value { VALUE_NONE, VALUE_NEEDED, VALUE_OPTIONAL };

static const struct {
    const char *name;
    enum value value;
    unsigned commands;
} table[OPTION_COUNT] = {
    [OPTION_SIZE] = {"size", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_SEED] = {"seed", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_TEXTURE] = {"texture", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_LOOPS] = {"loops", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_ROOMS] = {"rooms", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_DOORS] = {"doors", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_GEMS] = {"gems", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_PATROLS] = {"patrols", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_GENERATOR] = {"generator", VALUE_NEEDED, FOR_RECIPE},
    [OPTION_GRAVITY] = {"gravity", VALUE_NONE, FOR_ALL},
    [OPTION_LAYER] = {"layer", VALUE_NEEDED, FOR_MAPS},
    [OPTION_FORMAT] = {"format", VALUE_NEEDED, FOR_MAPS},
    [OPTION_ALL_GEMS] = {"all-gems", VALUE_NONE, FOR_SEARCH},
    [OPTION_TIME] = {"time", VALUE_NEEDED, FOR_SEARCH},
    [OPTION_MEMORY] = {"memory", VALUE_NEEDED, FOR_SEARCH},
    [OPTION_RECORD] = {"record", VALUE_NEEDED, FOR_PLAY},
    [OPTION_GHOST] = {"ghost", VALUE_NEEDED, FOR_SCREEN},
    [OPTION_NO_GHOST] = {"no-ghost", VALUE_NONE, FOR_SCREEN},
    [OPTION_SLOW] = {"slow", VALUE_OPTIONAL, FOR_SCREEN},
    [OPTION_KIOSK] = {"kiosk", VALUE_NONE, FOR_PLAY},
    [OPTION_KEYS] = {"keys", VALUE_NEEDED, FOR_SCREEN},
    [OPTION_ASCII] = {"ascii", VALUE_NONE, FOR_SCREEN},
    [OPTION_PICTURE] = {"picture", VALUE_NEEDED, FOR_SCREEN},
    [OPTION_COLOURS] = {"colours", VALUE_NEEDED, FOR_SCREEN},
    [OPTION_COLORS] = {"colors", VALUE_NEEDED, FOR_SCREEN},
    [OPTION_BANDWIDTH] = {"bandwidth", VALUE_NEEDED, FOR_SCREEN},
    [OPTION_HELP] = {"help", VALUE_NONE, FOR_ALL},
    [OPTION_VERSION] = {"version", VALUE_NONE, FOR_ALL},
};

static const struct {
    const char *name;
    const char *arguments;
    int least;
    int most;
} commands[COMMAND_HELP] = {
    [COMMAND_PLAY] = {"play", "[LEVEL...]", 0, INT32_MAX},
    [COMMAND_REPLAY] = {"replay", "LEVEL RUN", 2, 2},
    [COMMAND_TRACE] = {"trace", "LEVEL RUN", 2, 2},
    [COMMAND_CHECK] = {"check", "LEVEL...", 1, INT32_MAX},
    [COMMAND_SOLVE] = {"solve", "LEVEL", 1, 1},
    [COMMAND_GENERATE] = {"generate", "[--size WxH] [--seed TEXT]", 0, 0},
    [COMMAND_CONVERT] = {"convert", "FILE [--layer NAME]", 1, 1},
};

/* One option as it was given. */
struct given {
    enum option option;
    const char *value;
    struct buffer *complaint;
};

static bool read_number(const struct given *given, int least, int most,
                        int *number)
{
    uint64_t value = 0;
    if (slice_to_whole(slice_of(given->value), (uint64_t)most, &value) &&
        value >= (uint64_t)least) {
        *number = (int)value;
        return true;
    }
    buffer_printf(given->complaint,
                  "--%s takes a number from %d to %d, not `%s`",
                  table[given->option].name, least, most, given->value);
    return false;
}

static bool read_choice(const struct given *given, const char *const *names,
                        int count, int *choice)
{
    for (*choice = 0; *choice < count; ++*choice)
        if (slice_is(slice_of(given->value), names[*choice]))
            return true;
    buffer_printf(given->complaint, "--%s takes one of",
                  table[given->option].name);
    for (int i = 0; i < count; i++)
        buffer_printf(given->complaint, " %s,", names[i]);
    buffer_printf(given->complaint, " not `%s`", given->value);
    return false;
}

static bool read_size(const struct given *given, struct recipe *recipe)
{
    struct slice rest = slice_of(given->value);
    int *sides[] = {&recipe->width, &recipe->height};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(sides); i++) {
        struct slice word;
        uint64_t side = 0;
        ok = slice_next_word(&rest, "xX", &word) &&
             slice_to_whole(word, LEVEL_MAX_SIDE, &side) &&
             side >= GENERATE_MIN_SIDE;
        *sides[i] = (int)side;
    }
    if (ok && !rest.length)
        return true;
    buffer_printf(given->complaint,
                  "--size takes WIDTHxHEIGHT, from %dx%d up to the limit of "
                  "%dx%d, not `%s`",
                  GENERATE_MIN_SIDE, GENERATE_MIN_SIDE, LEVEL_MAX_SIDE,
                  LEVEL_MAX_SIDE, given->value);
    return false;
}

static bool apply(struct options *options, const struct given *given)
{
    static const char *const keys[] = {"auto", "classic"};
    static const char *const depths[] = {"none", "8", "256"};
    static const char *const pictures[] = {"blocks", "spaces", "ascii"};
    enum { MANY = 1000000, MIN_PACE = 10 };
    struct recipe *recipe = &options->recipe;
    int number = 0;
    bool ok = true;
    switch (given->option) {
    case OPTION_SIZE:
        return read_size(given, recipe);
    case OPTION_SEED:
        recipe->seed = given->value;
        options->has_seed = true;
        break;
    case OPTION_TEXTURE:
        ok = read_choice(given, texture_names, TEXTURE_COUNT, &number);
        recipe->texture = (enum texture)number;
        break;
    case OPTION_LOOPS:
        return read_number(given, 0, 100, &recipe->loops);
    case OPTION_ROOMS:
        return read_number(given, 0, MANY, &recipe->rooms);
    case OPTION_DOORS:
        return read_number(given, 0, TILE_KEY_COUNT, &recipe->doors);
    case OPTION_GEMS:
        return read_number(given, 0, MANY, &recipe->gems);
    case OPTION_PATROLS:
        return read_number(given, 0, LEVEL_MAX_PATROLS, &recipe->patrols);
    case OPTION_GENERATOR:
        return read_number(given, 1, GENERATOR_VERSION, &number);
    case OPTION_GRAVITY:
        recipe->gravity = options->import.gravity = true;
        break;
    case OPTION_LAYER:
        options->import.layer = given->value;
        break;
    case OPTION_FORMAT:
        ok = read_choice(given, format_names, FORMAT_COUNT, &number);
        options->import.format = (enum format)number;
        break;
    case OPTION_ALL_GEMS:
        options->solve.all_gems = true;
        break;
    case OPTION_TIME:
        ok = read_number(given, 1, MANY, &number);
        options->solve.seconds = number;
        break;
    case OPTION_MEMORY:
        ok = read_number(given, 1, MANY, &number);
        options->solve.mebibytes = (size_t)number;
        break;
    case OPTION_RECORD:
        options->record = given->value;
        break;
    case OPTION_GHOST:
        options->ghost = given->value;
        break;
    case OPTION_NO_GHOST:
        options->no_ghost = true;
        break;
    case OPTION_SLOW:
        options->pace = SLOW_PACE;
        return !given->value ||
               read_number(given, MIN_PACE, FULL_PACE, &options->pace);
    case OPTION_KIOSK:
        options->kiosk = true;
        break;
    case OPTION_KEYS:
        ok = read_choice(given, keys, COUNT_OF(keys), &number);
        options->term.classic_keys = number;
        break;
    case OPTION_ASCII:
        options->term.picture = PICTURE_ASCII;
        break;
    case OPTION_PICTURE:
        return read_choice(given, pictures, COUNT_OF(pictures),
                           &options->term.picture);
    case OPTION_COLOURS:
    case OPTION_COLORS:
        return read_choice(given, depths, COUNT_OF(depths),
                           &options->term.depth);
    case OPTION_BANDWIDTH:
        ok = read_number(given, 0, MANY, &number);
        options->term.cap = 1000 * (int64_t)number;
        break;
    default:
        break;
    }
    return ok;
}

/* Read the option at argv[*at], moving past its value.  Returns it or COUNT. */
static enum option read_option(struct options *options, char **argv, int *at,
                               struct buffer *complaint)
{
    const char *text = strcmp(argv[*at], "-h") ? argv[*at] : "--help";
    const struct slice name =
        slice_before(slice_of(text + 1 + (text[1] == '-')), '=');
    const char *names[OPTION_COUNT];
    for (int i = 0; i < OPTION_COUNT; i++)
        names[i] = table[i].name;
    struct given given = {
        (enum option)text_nearest(name, names, OPTION_COUNT),
        name.at[name.length] ? name.at + name.length + 1 : NULL, complaint};
    const enum value value = table[given.option].value;
    if (value == VALUE_NEEDED && !given.value && argv[*at + 1])
        given.value = argv[++*at];
    if (text[1] != '-' || !slice_is(name, names[given.option]))
        buffer_printf(complaint, "unknown option `%s`; did you mean --%s?",
                      text, names[given.option]);
    else if (value != VALUE_OPTIONAL &&
             (value == VALUE_NEEDED) != !!given.value)
        buffer_printf(complaint, "--%s %s value", names[given.option],
                      given.value ? "takes no" : "needs a");
    else if (apply(options, &given))
        return given.option;
    return OPTION_COUNT;
}

static bool check_use(const struct options *options, uint32_t used,
                      struct buffer *complaint)
{
    const enum command command = options->command;
    for (int i = 0; i < OPTION_COUNT && !complaint->length; i++)
        if (used >> i & 1 && !(table[i].commands >> command & 1))
            buffer_printf(complaint, "--%s does not apply to `%s`",
                          table[i].name, commands[command].name);
    if (complaint->length)
        return false;
    if (options->kiosk && (command != COMMAND_PLAY || options->path_count ||
                           options->record || options->ghost))
        buffer_add(complaint,
                   "a kiosk opens and writes no files, so it takes no "
                   "command, LEVEL, --record or --ghost");
    else if (options->path_count < commands[command].least ||
             options->path_count > commands[command].most)
        buffer_printf(complaint, "usage: tilemaze %s %s",
                      commands[command].name, commands[command].arguments);
    else if (options->has_recipe && options->path_count)
        buffer_add(complaint, "give either a LEVEL or the generator's options");
    return !complaint->length;
}

static void add_word(struct options *options, const char *word,
                     bool may_be_command)
{
    for (enum command i = 0; may_be_command && i < COMMAND_HELP; i++) {
        if (!strcmp(word, commands[i].name)) {
            options->command = i;
            return;
        }
    }
    options->paths[options->path_count++] = word;
}

bool options_parse(struct options *options, int argc, char **argv,
                   struct buffer *complaint)
{
    *options = (struct options){
        .paths = alloc_zeroed((size_t)argc, sizeof *options->paths),
        .solve = {.seconds = SOLVE_DEFAULT_SECONDS,
                  .mebibytes = SOLVE_DEFAULT_MIB},
        .recipe = recipe_default,
        .term = {TERM_DETECT, TERM_DETECT, .cap = TERM_DETECT},
        .kiosk = argc > 0 && argv[0][0] == '-', /* a login shell */
        .pace = FULL_PACE};
    uint32_t used = 0;
    bool first_word = true;
    bool only_paths = false;
    for (int at = 1; at < argc; at++) {
        if (only_paths || argv[at][0] != '-' || !argv[at][1]) {
            add_word(options, argv[at], first_word && !only_paths);
            first_word = false;
        } else if (!strcmp(argv[at], "--")) {
            only_paths = true;
        } else if (!strcmp(argv[at], "-c")) {
            /* sshd hands a login shell the visitor's command, which we drop. */
            options->kiosk = true;
            break;
        } else {
            const enum option option =
                read_option(options, argv, &at, complaint);
            if (option == OPTION_COUNT)
                return false;
            if (option == OPTION_HELP || option == OPTION_VERSION) {
                options->command =
                    option == OPTION_HELP ? COMMAND_HELP : COMMAND_VERSION;
                return true;
            }
            used |= UINT32_C(1) << option;
            options->has_recipe |= option <= OPTION_GENERATOR;
        }
    }
    options->term.no_suspend = options->kiosk;
    return check_use(options, used, complaint);
}

void options_free(struct options *options)
{
    free(options->paths);
}
