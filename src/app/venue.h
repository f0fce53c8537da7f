/* venue.h - a level to be played, and where it came from. */
#ifndef TILEMAZE_APP_VENUE_H
#define TILEMAZE_APP_VENUE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/watch.h"
#include "import/import.h"
#include "sim/world.h"
#include "solve/generate.h"

struct venue {
    struct stage stage;
    uint64_t hash;
    int number;         /* in the campaign, from 1; or 0 */
    char *path;         /* owned; NULL unless it is a file */
    struct watch watch; /* on that file */
    char *warning;      /* owned; the first about that file, or NULL */
    char *origin;       /* owned; what venue_reopen takes */
};

/* `index` counts from 0. */
void venue_open_campaign(struct venue *venue, int index);
void venue_open_recipe(struct venue *venue, const struct recipe *recipe);

/* Opens the file that the report names.  On failure, nothing is to be closed.
 */
bool venue_open_file(struct venue *venue, const struct import_options *options,
                     struct report *report);

/* Open a level again by its origin, if it is still there and has this hash. */
bool venue_reopen(struct venue *venue, const char *origin, uint64_t hash,
                  const struct import_options *options);

void venue_close(struct venue *venue);

const char *venue_title(const struct venue *venue);

#endif
