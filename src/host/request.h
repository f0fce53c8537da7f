/* request.h - what a visitor may ask for on ssh's command line. */
#ifndef TILEMAZE_HOST_REQUEST_H
#define TILEMAZE_HOST_REQUEST_H

#include <stdbool.h>

#include "host/identity.h"

enum request_kind {
    REQUEST_MENU,
    REQUEST_DAILY,
    REQUEST_RACE,
    REQUEST_WATCH,
    REQUEST_SCORES
};

struct request {
    enum request_kind kind;
    char name[NAME_SIZE]; /* of whom to watch */
};

/* The list of them, for one who asks for anything else. */
extern const char request_help[];

/* `command` is $SSH_ORIGINAL_COMMAND, or NULL. */
bool request_parse(struct request *request, const char *command);

#endif
