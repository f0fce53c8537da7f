/*
 * settings.h - the user's file, $XDG_CONFIG_HOME/tilemaze/config.
 *
 * Its lines are `name: value`.  `bind` and `layout` are read here; any other
 * name is an option of play, which the command line's code checks and applies.
 */
#ifndef TILEMAZE_SAVE_SETTINGS_H
#define TILEMAZE_SAVE_SETTINGS_H

#include <stddef.h>

#include "base/report.h"
#include "save/bindings.h"

struct setting {
    char *name;
    char *value; /* "" if the line has none */
    struct place name_place;
    struct place value_place;
};

/* Zeroed settings are valid, and are those of a user with no file. */
struct settings {
    struct bindings bindings;
    struct setting *options; /* owned, with their strings; in file order */
    size_t option_count;
    size_t option_capacity;
    struct report report; /* mistakes in the file; more may be added */
    struct buffer text;   /* which the report quotes */
    char *path;
};

/* Fill zeroed settings from the user's file.  Having none is no mistake. */
void settings_load(struct settings *settings);

/* The same from a file's bytes, once the report has its path. */
void settings_parse(struct settings *settings, struct slice bytes);

void settings_free(struct settings *settings);

#endif
