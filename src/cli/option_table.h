/* option_table.h - every command and option, as rows of data. */
#ifndef TILEMAZE_CLI_OPTION_TABLE_H
#define TILEMAZE_CLI_OPTION_TABLE_H

#include <stdbool.h>

#include "cli/options.h"

/* The generator's options come first. */
enum option {
    OPTION_KIND,
    OPTION_DIFFICULTY,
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
    OPTION_LEVEL,
    OPTION_LAYER,
    OPTION_FORMAT,
    OPTION_LEGEND,
    OPTION_ALL_GEMS,
    OPTION_TIME,
    OPTION_MEMORY,
    OPTION_REVIEW,
    OPTION_RECORD,
    OPTION_GHOST,
    OPTION_NO_GHOST,
    OPTION_SLOW,
    OPTION_KEYS,
    OPTION_NO_MOUSE,
    OPTION_ASCII,
    OPTION_PICTURE,
    OPTION_COLOURS,
    OPTION_COLORS,
    OPTION_BANDWIDTH,
    OPTION_KIOSK,
    OPTION_HOST,
    OPTION_MAX_PLAYERS,
    OPTION_MAX_VISITORS,
    OPTION_REMOVE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

enum option_value { VALUE_NONE, VALUE_NEEDED, VALUE_OPTIONAL };

struct option_info {
    const char *name;
    enum option_value value;
    unsigned commands; /* a bit for each command that takes it */
    int min;           /* a number's range; both 0 if it is no number */
    int max;
    const char *const *choices; /* the words that it takes, or NULL */
    int choice_count;
};

struct command_info {
    const char *name;
    const char *arguments; /* for the usage message */
    int min_paths;
    int max_paths;
};

extern const struct option_info option_table[OPTION_COUNT];
extern const struct command_info command_table[COMMAND_HELP];

static inline bool option_applies(enum option option, enum command command)
{
    return option_table[option].commands >> command & 1;
}

/* Store a value, which is NULL for none, or else say what is wrong with it. */
bool option_set(struct options *options, enum option option, const char *value,
                struct buffer *complaint);

#endif
