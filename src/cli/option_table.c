#include "config.h"

#include "cli/option_table.h"

#include "base/alloc.h"

enum {
    FOR_PLAY = 1 << COMMAND_PLAY,
    FOR_CHECK = 1 << COMMAND_CHECK,
    FOR_SCORES = 1 << COMMAND_SCORES,
    FOR_SCREEN = FOR_PLAY | 1 << COMMAND_REPLAY,
    FOR_PICTURE = FOR_SCREEN | 1 << COMMAND_SHOW,
    FOR_SEARCH = FOR_CHECK | 1 << COMMAND_SOLVE,
    FOR_RECIPE = FOR_PLAY | 1 << COMMAND_GENERATE,
    FOR_MAPS =
        FOR_PICTURE | FOR_SEARCH | 1 << COMMAND_TRACE | 1 << COMMAND_CONVERT,
    FOR_ALL = FOR_MAPS | FOR_RECIPE | FOR_SCORES
};

enum { MANY = 1000000, MAX_VISITORS = 1000000000, MIN_PACE = 10 };

static const char *const keys[] = {"auto", "classic"};
static const char *const depths[] = {"none", "8", "256"};
static const char *const pictures[] = {"blocks", "spaces", "ascii"};

#define ONE_OF(names) .choices = (names), .choice_count = COUNT_OF(names)

const struct option_info option_table[OPTION_COUNT] = {
    [OPTION_KIND] = {"kind", VALUE_NEEDED, FOR_RECIPE, ONE_OF(kind_names)},
    [OPTION_DIFFICULTY] = {"difficulty", VALUE_NEEDED, FOR_RECIPE, .min = 1,
                           .max = MAX_DIFFICULTY},
    [OPTION_SIZE] = {"size", VALUE_NEEDED, .commands = FOR_RECIPE},
    [OPTION_SEED] = {"seed", VALUE_NEEDED, .commands = FOR_RECIPE},
    [OPTION_TEXTURE] = {"texture", VALUE_NEEDED, FOR_RECIPE,
                        ONE_OF(texture_names)},
    [OPTION_LOOPS] = {"loops", VALUE_NEEDED, FOR_RECIPE, .max = 100},
    [OPTION_ROOMS] = {"rooms", VALUE_NEEDED, FOR_RECIPE, .max = MANY},
    [OPTION_DOORS] = {"doors", VALUE_NEEDED, FOR_RECIPE, .max = TILE_KEY_COUNT},
    [OPTION_GEMS] = {"gems", VALUE_NEEDED, FOR_RECIPE, .max = MANY},
    [OPTION_PATROLS] = {"patrols", VALUE_NEEDED, FOR_RECIPE,
                        .max = LEVEL_MAX_PATROLS},
    [OPTION_GENERATOR] = {"generator", VALUE_NEEDED, FOR_RECIPE, .min = 1,
                          .max = GENERATOR_VERSION},
    [OPTION_GRAVITY] = {"gravity", VALUE_NONE,
                        .commands = FOR_MAPS | FOR_RECIPE},
    [OPTION_LEVEL] = {"level", VALUE_NEEDED, FOR_MAPS, .min = 1, .max = MANY},
    [OPTION_LAYER] = {"layer", VALUE_NEEDED, .commands = FOR_MAPS},
    [OPTION_FORMAT] = {"format", VALUE_NEEDED, FOR_MAPS, ONE_OF(format_names)},
    [OPTION_LEGEND] = {"legend", VALUE_NEEDED, .commands = FOR_MAPS},
    [OPTION_ALL_GEMS] = {"all-gems", VALUE_NONE, .commands = FOR_SEARCH},
    [OPTION_TIME] = {"time", VALUE_NEEDED, FOR_SEARCH, .min = 1, .max = MANY},
    [OPTION_MEMORY] = {"memory", VALUE_NEEDED, FOR_SEARCH, .min = 1,
                       .max = MANY},
    [OPTION_REVIEW] = {"review", VALUE_NONE, .commands = FOR_CHECK},
    [OPTION_RECORD] = {"record", VALUE_NEEDED, .commands = FOR_PLAY},
    [OPTION_GHOST] = {"ghost", VALUE_NEEDED, .commands = FOR_SCREEN},
    [OPTION_NO_GHOST] = {"no-ghost", VALUE_NONE, .commands = FOR_SCREEN},
    [OPTION_SLOW] = {"slow", VALUE_OPTIONAL, FOR_SCREEN, .min = MIN_PACE,
                     .max = FULL_PACE},
    [OPTION_KEYS] = {"keys", VALUE_NEEDED, FOR_SCREEN, ONE_OF(keys)},
    [OPTION_NO_MOUSE] = {"no-mouse", VALUE_NONE, .commands = FOR_SCREEN},
    [OPTION_ASCII] = {"ascii", VALUE_NONE, .commands = FOR_PICTURE},
    [OPTION_PICTURE] = {"picture", VALUE_NEEDED, FOR_PICTURE, ONE_OF(pictures)},
    [OPTION_COLOURS] = {"colours", VALUE_NEEDED, FOR_PICTURE, ONE_OF(depths)},
    [OPTION_COLORS] = {"colors", VALUE_NEEDED, FOR_PICTURE, ONE_OF(depths)},
    [OPTION_BANDWIDTH] = {"bandwidth", VALUE_NEEDED, FOR_SCREEN, .max = MANY},
    [OPTION_KIOSK] = {"kiosk", VALUE_NONE, .commands = FOR_PLAY},
    [OPTION_HOST] = {"host", VALUE_NEEDED, .commands = FOR_PLAY | FOR_SCORES},
    [OPTION_MAX_PLAYERS] = {"max-players", VALUE_NEEDED, FOR_PLAY, .min = 1,
                            .max = MANY},
    [OPTION_MAX_VISITORS] = {"max-visitors", VALUE_NEEDED, FOR_PLAY,
                             .max = MAX_VISITORS},
    [OPTION_REMOVE] = {"remove", VALUE_NEEDED, .commands = FOR_SCORES},
    [OPTION_HELP] = {"help", VALUE_NONE, .commands = FOR_ALL},
    [OPTION_VERSION] = {"version", VALUE_NONE, .commands = FOR_ALL},
};

const struct command_info command_table[COMMAND_HELP] = {
    [COMMAND_PLAY] = {"play", "[LEVEL...]", 0, INT32_MAX},
    [COMMAND_REPLAY] = {"replay", "LEVEL [RUN]", 1, 2},
    [COMMAND_TRACE] = {"trace", "LEVEL RUN", 2, 2},
    [COMMAND_SHOW] = {"show", "LEVEL [RUN]", 1, 2},
    [COMMAND_CHECK] = {"check", "LEVEL...", 1, INT32_MAX},
    [COMMAND_SOLVE] = {"solve", "LEVEL", 1, 1},
    [COMMAND_GENERATE] = {"generate", "[--size WxH] [--seed TEXT]", 0, 0},
    [COMMAND_CONVERT] = {"convert", "FILE [--layer NAME]", 1, 1},
    [COMMAND_SCORES] = {"scores", "[--host DIR [--remove NAME]]", 0, 0},
};

enum option option_nearest(struct slice name)
{
    const char *names[OPTION_COUNT];
    for (int i = 0; i < OPTION_COUNT; i++)
        names[i] = option_table[i].name;
    return (enum option)text_nearest(name, names, OPTION_COUNT);
}
