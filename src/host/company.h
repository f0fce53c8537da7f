/* company.h - the other visitors on a level, followed as ghosts. */
#ifndef TILEMAZE_HOST_COMPANY_H
#define TILEMAZE_HOST_COMPANY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "host/follower.h"
#include "host/seats.h"
#include "host/visit.h"

/* Another visitor's seat, for as long as they stay on one level. */
struct other {
    size_t seat;
    struct presence presence;
    uint32_t run_version;
};

/* Zeroed, it is empty. */
struct company {
    struct member {
        struct other other;
        struct follower follower;
    } * members[VISIT_MAX_GHOSTS];
    size_t count;
    struct run scratch;
};

/* Is that visitor still connected, and still on that level? */
bool other_is_there(const struct other *other, const struct seats *seats);

/* Drop those who have left, and take in newcomers.  True if it changed. */
bool company_gather(struct company *company, const struct seats *seats,
                    const struct level_source *source);

/* Play what each has done since.  True if any moved. */
bool company_advance(struct company *company, const struct seats *seats);

size_t company_ghosts(const struct company *company,
                      struct live_ghost ghosts[VISIT_MAX_GHOSTS]);

/* Leave it empty. */
void company_free(struct company *company);

#endif
