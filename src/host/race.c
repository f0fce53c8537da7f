#include "config.h"

#include "host/race.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/random.h"

/* Entries close this long before the start, for all to see who is in. */
#define CLOSING_TIME (500 * MILLISECOND)

static bool is_same_race(struct race_entry a, struct race_entry b)
{
    return a.start == b.start && a.seed == b.seed;
}

static bool is_earlier(struct race_entry a, struct race_entry b)
{
    return !b.start || a.start < b.start ||
           (a.start == b.start && a.seed < b.seed);
}

struct race_entry race_find_open(const struct seats *seats, int64_t now)
{
    struct race_entry next = {0};
    for (size_t i = 0; i < seats->count; i++) {
        struct presence other;
        if (seats_get_presence(seats, i, &other) && !other.race.has_left &&
            other.race.start > now + CLOSING_TIME &&
            is_earlier(other.race, next) && seats_is_taken(seats, i))
            next = other.race;
    }
    return next;
}

void race_join(struct race *race, struct presence *own,
               const struct seats *seats, int64_t now)
{
    const uint64_t seed = hash_number(own->ticket, (uint64_t)now);
    own->race =
        (struct race_entry){.start = now + RACE_COUNTDOWN, .seed = seed};
    race->count = 0;
    race_update(race, own, seats, now);
}

static size_t index_of(const struct race *race, uint64_t ticket)
{
    size_t at = 0;
    while (at < race->count && race->racers[at].ticket != ticket)
        at++;
    return at;
}

static bool note(struct race *race, const struct presence *racer)
{
    const size_t at = index_of(race, racer->ticket);
    if (at == race->count)
        race->racers = alloc_room(race->racers, &race->capacity, ++race->count,
                                  sizeof *race->racers);
    else if (race->racers[at].race.time == racer->race.time &&
             race->racers[at].race.has_left == racer->race.has_left)
        return false;
    race->racers[at] = *racer;
    return true;
}

static int64_t order_of(const struct presence *racer)
{
    return racer->race.time ? racer->race.time : NEVER - !racer->race.has_left;
}

static int compare_racers(const void *first, const void *second)
{
    const struct presence *a = first;
    const struct presence *b = second;
    if (order_of(a) != order_of(b))
        return order_of(a) < order_of(b) ? -1 : 1;
    return (a->ticket > b->ticket) - (a->ticket < b->ticket);
}

/* A racer's seat may since have gone to another visitor, or to another race. */
static bool note_departures(struct race *race, const bool *is_seen)
{
    bool changed = false;
    for (size_t i = 0; i < race->count; i++) {
        changed |= !is_seen[i] && !race->racers[i].race.has_left;
        race->racers[i].race.has_left |= !is_seen[i];
    }
    return changed;
}

bool race_update(struct race *race, struct presence *own,
                 const struct seats *seats, int64_t now)
{
    if (own->race.start > now) {
        const struct race_entry open = race_find_open(seats, now);
        if (open.start && is_earlier(open, own->race))
            own->race = open;
        /* Those who leave before the start were never in it. */
        race->count = 0;
    }
    bool *is_seen = alloc_zeroed(race->count + seats->count + 1, sizeof(bool));
    bool changed = note(race, own);
    is_seen[index_of(race, own->ticket)] = true;
    for (size_t i = 0; i < seats->count; i++) {
        struct presence other;
        if (i == seats->own || !seats_get_presence(seats, i, &other) ||
            !is_same_race(other.race, own->race))
            continue;
        other.race.has_left = other.race.has_left ||
                              (!other.race.time && !seats_is_taken(seats, i));
        if (other.race.has_left && !other.race.time &&
            index_of(race, other.ticket) == race->count)
            continue;
        changed |= note(race, &other);
        is_seen[index_of(race, other.ticket)] = true;
    }
    changed |= note_departures(race, is_seen);
    free(is_seen);
    qsort(race->racers, race->count, sizeof *race->racers, compare_racers);
    return changed;
}

size_t race_place(const struct race *race, uint64_t ticket)
{
    const size_t at = index_of(race, ticket);
    return at < race->count && race->racers[at].race.time ? at + 1 : 0;
}

void race_free(struct race *race)
{
    free(race->racers);
    *race = (struct race){0};
}
