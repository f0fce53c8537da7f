#include "config.h"

#include "host/company.h"

#include <stdlib.h>

#include "base/alloc.h"

/* A long run is caught up with over several frames, so as to delay none. */
enum { MAX_TICKS_A_STEP = 600 };

bool other_is_there(const struct other *other, const struct seats *seats)
{
    struct presence now;
    if (seats_get_presence(seats, other->seat, &now) &&
        (now.ticket != other->presence.ticket ||
         now.level != other->presence.level))
        return false;
    return seats_is_taken(seats, other->seat);
}

static void drop(struct company *company, size_t index)
{
    follower_free(&company->members[index]->follower);
    free(company->members[index]);
    company->members[index] = company->members[--company->count];
}

static bool has_seat(const struct company *company, size_t seat)
{
    for (size_t i = 0; i < company->count; i++)
        if (company->members[i]->other.seat == seat)
            return true;
    return false;
}

bool company_gather(struct company *company, const struct seats *seats,
                    const struct level_source *source)
{
    bool changed = false;
    for (size_t i = company->count; i--;) {
        if (!other_is_there(&company->members[i]->other, seats)) {
            drop(company, i);
            changed = true;
        }
    }
    for (size_t i = 1; i < seats->count && company->count < VISIT_MAX_GHOSTS;
         i++) {
        struct other other = {.seat = (seats->own + i) % seats->count};
        if (!seats_get_presence(seats, other.seat, &other.presence) ||
            other.presence.level != source->hash ||
            has_seat(company, other.seat) || !seats_is_taken(seats, other.seat))
            continue;
        struct member *member = alloc_zeroed(1, sizeof *member);
        member->other = other;
        follower_init(&member->follower, &source->stage);
        company->members[company->count++] = member;
        changed = true;
    }
    return changed;
}

bool company_advance(struct company *company, const struct seats *seats)
{
    bool moved = false;
    for (size_t i = 0; i < company->count; i++) {
        struct other *other = &company->members[i]->other;
        struct follower *follower = &company->members[i]->follower;
        const struct body before = follower->world.body;
        const bool was_behind = follower_is_behind(follower);
        if (seats_get_run(seats, other->seat, other->presence.level,
                          &other->run_version, &company->scratch))
            follower_take(follower, &company->scratch);
        follower_advance(follower, MAX_TICKS_A_STEP);
        moved |= was_behind || follower_is_behind(follower) ||
                 before.x != follower->world.body.x ||
                 before.y != follower->world.body.y;
    }
    return moved;
}

size_t company_ghosts(const struct company *company,
                      struct live_ghost ghosts[VISIT_MAX_GHOSTS])
{
    size_t count = 0;
    for (size_t i = 0; i < company->count; i++) {
        const struct member *member = company->members[i];
        const struct follower *follower = &member->follower;
        if (!follower_is_behind(follower))
            ghosts[count++] = (struct live_ghost){
                member->other.presence.name, &follower->world, follower->face_x,
                follower->face_y};
    }
    return count;
}

void company_free(struct company *company)
{
    while (company->count)
        drop(company, 0);
    run_free(&company->scratch);
}
