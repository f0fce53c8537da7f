/* option_table.h - every command and option, as rows of data. */
#ifndef TILEMAZE_CLI_OPTION_TABLE_H
#define TILEMAZE_CLI_OPTION_TABLE_H

#include <stdbool.h>

#include "cli/options.h"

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

enum option option_nearest(struct slice name);

/* Store a value, which is NULL for none, or else say what is wrong with it. */
bool option_set(struct options *options, enum option option, const char *value,
                struct buffer *complaint);

#endif
