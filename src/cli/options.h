/* options.h - the command line. */
#ifndef TILEMAZE_CLI_OPTIONS_H
#define TILEMAZE_CLI_OPTIONS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "generate/generate.h"
#include "import/import.h"
#include "play/session.h"
#include "save/settings.h"
#include "solve/solve.h"
#include "term/term.h"

enum command {
    COMMAND_PLAY,
    COMMAND_REPLAY,
    COMMAND_TRACE,
    COMMAND_SHOW,
    COMMAND_CHECK,
    COMMAND_SOLVE,
    COMMAND_GENERATE,
    COMMAND_CONVERT,
    COMMAND_SCORES,
    COMMAND_HELP,
    COMMAND_VERSION
};

/*
 * The parser relies on the groups: the generator's options, with a maze's from
 * SIZE to PATROLS; a map's; a search's; play's, from RECORD; a host's.
 */
enum option {
    OPTION_KIND,
    OPTION_DIFFICULTY,
    OPTION_SEED,
    OPTION_SIZE,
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

enum status { STATUS_OK, STATUS_NO, STATUS_BAD_INPUT, STATUS_GAVE_UP };

/* Its strings point into argv, or into the settings. */
struct options {
    enum command command;
    int path_count;
    const char **paths; /* owned array */
    size_t level;       /* --level, from 1; or 0 */
    struct import_options import;
    struct solve_options solve;
    struct recipe recipe;
    struct term_options term;
    struct settings settings;
    const char *record;
    const char *ghost;
    const char *host;   /* the host's folder, or NULL */
    const char *remove; /* the name of a visitor to delete, or NULL */
    int max_players;
    int max_visitors;
    int pace; /* percent of full speed */
    bool review;
    bool has_seed;
    bool has_recipe; /* any of the generator's options was given */
    bool no_ghost;
    bool kiosk;               /* playing with --host sets it too */
    bool given[OPTION_COUNT]; /* on the command line */
};

/* On failure, `complaint` says what is wrong.  Always free the options. */
bool options_parse(struct options *options, int argc, char **argv,
                   struct buffer *complaint);

/*
 * Apply the settings that have been read into the options, unless the command
 * line says otherwise.  False if the settings' report holds an error.
 */
bool options_add_settings(struct options *options);

void options_free(struct options *options);

extern const char options_help[];

#endif
