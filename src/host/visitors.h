/*
 * visitors.h - who the host knows, and what it remembers of each.
 *
 * Failures are left in the database; see database.h.
 */
#ifndef TILEMAZE_HOST_VISITORS_H
#define TILEMAZE_HOST_VISITORS_H

#include <stdbool.h>
#include <stdint.h>

#include "host/database.h"
#include "host/identity.h"
#include "save/attempts.h"
#include "save/progress.h"

/* With the cap on visitors, these bound the size of the database. */
enum { HOST_MAX_RUN_WORDS = 8000, HOST_MAX_ATTEMPTS = 20 };

/* A guest's id is 0. */
struct visitor {
    int64_t id;
    char name[NAME_SIZE];
};

struct visitor_settings {
    int pace;
    int zoom;
    bool shows_ghost;
    bool shows_others;
};

enum joining { JOINED, JOIN_NAME_TAKEN, JOIN_FULL, JOIN_FAILED };

/* False, with the visitor as it was, if the key is not known. */
bool visitors_find(struct database *database, const char *key_hash,
                   struct visitor *visitor);

int64_t visitors_count(struct database *database);

/*
 * These two are transactions.  A key that has joined meanwhile keeps its name.
 */
enum joining visitors_add(struct database *database, const char *key_hash,
                          const char *name, int max_visitors,
                          struct visitor *visitor);
bool visitors_remove(struct database *database, const char *name, bool *found);

/* Add what is remembered to these three. */
void visitors_load(struct database *database, int64_t visitor,
                   struct progress *progress, struct attempts *attempts,
                   struct visitor_settings *settings);

/* Parse a run as it is stored, into an empty one; a damaged one stays empty. */
void visitors_parse_run(struct run *run, const char *words);

#endif
