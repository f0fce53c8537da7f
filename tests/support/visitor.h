/* visitor.h - keys, levels and visits for the tests of hosting. */
#ifndef TILEMAZE_TESTS_VISITOR_H
#define TILEMAZE_TESTS_VISITOR_H

#include <stdbool.h>

#include "host/visit_state.h"
#include "support/viewer.h"

/* `R30` wins it at tick 25, with its gem; par is 30 ticks. */
#define HALL_LEVEL "title: Hall\nspeed: 6\npar: 0.5\n######\n#@*.E#\n######\n"

/* Without SQLite this skips the test, saying why, and returns false. */
bool can_host(void);

/* A folder in the scratch folder, made if need be. */
const char *host_folder(const char *name);

/* A file such as sshd writes, with a key that belongs to this name. */
const char *key_file(const char *name);

/* Open a visit with that key, joining if it is new.  NULL makes a guest. */
void arrive(struct visit *visit, const char *folder, const char *name);

/* A level from its text.  It stays open until the next call. */
const struct level_source *source_of(const char *text);

/* Step a visit until its result has this text; fails after a generous time. */
bool expect_result(struct visit *visit, const char *text);

/* Move down a menu to the row that starts so, pick it, and expect a text. */
void pick_row(struct viewer *viewer, const char *row, const char *then);

/* All that `tilemaze scores --host` prints. */
const char *scores_of(const char *folder);

#endif
