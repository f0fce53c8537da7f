/* options.h - the command line. */
#ifndef TILEMAZE_CLI_OPTIONS_H
#define TILEMAZE_CLI_OPTIONS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "generate/generate.h"
#include "import/import.h"
#include "solve/solve.h"
#include "term/term.h"

enum command {
    COMMAND_PLAY,
    COMMAND_REPLAY,
    COMMAND_TRACE,
    COMMAND_CHECK,
    COMMAND_SOLVE,
    COMMAND_GENERATE,
    COMMAND_CONVERT,
    COMMAND_HELP,
    COMMAND_VERSION
};

enum status { STATUS_OK, STATUS_NO, STATUS_BAD_INPUT, STATUS_GAVE_UP };

enum { FULL_PACE = 100, SLOW_PACE = 60 };

/* Its strings point into argv. */
struct options {
    enum command command;
    const char **paths; /* owned array */
    int path_count;
    struct import_options import;
    struct solve_options solve;
    struct recipe recipe;
    bool has_seed;
    bool has_recipe; /* any of the generator's options was given */
    struct term_options term;
    const char *record;
    const char *ghost;
    bool no_ghost;
    bool kiosk;
    int pace; /* percent of full speed */
};

/* On failure, `complaint` says what is wrong.  Always free the options. */
bool options_parse(struct options *options, int argc, char **argv,
                   struct buffer *complaint);
void options_free(struct options *options);

extern const char options_help[];

#endif
