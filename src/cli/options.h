/* options.h - the command line. */
#ifndef TILEMAZE_CLI_OPTIONS_H
#define TILEMAZE_CLI_OPTIONS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "generate/generate.h"
#include "import/import.h"
#include "play/session.h"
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

enum status { STATUS_OK, STATUS_NO, STATUS_BAD_INPUT, STATUS_GAVE_UP };

/* Its strings point into argv. */
struct options {
    enum command command;
    const char **paths; /* owned array */
    int path_count;
    size_t level; /* --level, from 1; or 0 */
    struct import_options import;
    const char *legend;
    struct solve_options solve;
    bool review;
    int kind;
    int difficulty;
    struct recipe recipe;
    bool has_seed;
    bool has_recipe; /* any of the generator's options was given */
    struct term_options term;
    const char *record;
    const char *ghost;
    bool no_ghost;
    bool no_mouse;
    int pace;         /* percent of full speed */
    bool kiosk;       /* playing with --host sets it too */
    const char *host; /* the host's folder, or NULL */
    int max_players;
    int max_visitors;
    const char *remove; /* the name of a visitor to delete, or NULL */
};

/* On failure, `complaint` says what is wrong.  Always free the options. */
bool options_parse(struct options *options, int argc, char **argv,
                   struct buffer *complaint);
void options_free(struct options *options);

extern const char options_help[];

#endif
