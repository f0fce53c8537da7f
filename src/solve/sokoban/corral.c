#include "config.h"

#include "solve/sokoban/corral.h"

#include <limits.h>
#include <string.h>

#include "solve/sokoban/freeze.h"

/* A trial that would pass these limits proves nothing. */
enum { TRIAL_MAX_CRATES = 8, TRIAL_MAX_POSITIONS = 256 };

/* A position with only the crates of one corral. */
struct trial {
    uint16_t crates[TRIAL_MAX_CRATES];
    int count;
    int player;
};

struct trials {
    struct trial waiting[TRIAL_MAX_POSITIONS];
    uint64_t tried[TRIAL_MAX_POSITIONS];
    int waiting_count;
    int tried_count;
};

static bool touches(const struct room *room, const struct region *region,
                    int cell)
{
    for (int way = 0; way < 4; way++)
        if (region_has(region, cell + room->steps[way]))
            return true;
    return false;
}

/* With `joined`, it takes in whatever lies against its fence too. */
static void flood_corral(const struct room *room, const struct region *player,
                         int from, bool joined, struct region *corral)
{
    region_clear(corral);
    region_add(corral, from);
    for (int next = 0; next < corral->count; next++) {
        const int cell = corral->cells[next];
        if (!joined && room->cells[cell] & ROOM_CRATE &&
            touches(room, player, cell))
            continue;
        for (int way = 0; way < 4; way++) {
            const int to = cell + room->steps[way];
            if (!(room->cells[to] & ROOM_WALL) && !region_has(player, to) &&
                !region_has(corral, to))
                region_add(corral, to);
        }
    }
}

/* The pushes into a corral, or INT_MAX if it need not be dealt with first. */
static int count_pushes(const struct room *room, const bool *dead,
                        const struct region *player,
                        const struct region *corral)
{
    bool unfinished = false;
    int pushes = 0;
    for (int i = 0; i < corral->count; i++) {
        const int cell = corral->cells[i];
        const bool crate = room->cells[cell] & ROOM_CRATE;
        unfinished |= crate != !!(room->cells[cell] & ROOM_PLATE);
        for (int way = 0; crate && way < 4; way++) {
            const int from = cell - room->steps[way];
            const int to = cell + room->steps[way];
            if (room->cells[from] & ROOM_WALL || region_has(corral, from) ||
                dead[to] ||
                (room->cells[to] & ROOM_CRATE && region_has(corral, to)))
                continue;
            if (!region_has(player, from) || !region_has(corral, to))
                return INT_MAX;
            pushes++;
        }
    }
    return unfinished ? pushes : INT_MAX;
}

/*
 * Set the trial's crates in the empty room, and find where the player can go.
 */
static uint64_t set_trial(struct corrals *corrals, const struct trial *trial)
{
    struct room *room = corrals->room;
    room_toggle_crates(room, trial->crates, trial->count);
    region_clear(&corrals->trial_player);
    return room_hash(room, trial->crates, trial->count,
                     region_flood(&corrals->trial_player, room, trial->player));
}

/* Queue what each push leads to.  False if the corral may be cleared. */
static bool try_pushes(struct corrals *corrals, const struct trial *trial,
                       struct trials *trials)
{
    struct room *room = corrals->room;
    bool placed = true;
    for (int i = 0; i < trial->count * 4; i++) {
        const int step = room->steps[i % 4];
        const uint16_t ends[] = {trial->crates[i / 4],
                                 (uint16_t)(trial->crates[i / 4] + step)};
        placed &= corrals->plates->is_target[ends[0]];
        if (!region_has(&corrals->trial_player, ends[0] - step) ||
            !room_is_free(room, ends[1]) || corrals->plates->dead[ends[1]])
            continue;
        room_toggle_crates(room, ends, 2);
        const bool frozen = freeze_is_fatal(room, corrals->plates, ends[1]);
        room_toggle_crates(room, ends, 2);
        if (frozen)
            continue;
        if (trials->waiting_count == TRIAL_MAX_POSITIONS)
            return false;
        struct trial *next = &trials->waiting[trials->waiting_count++];
        *next = *trial;
        next->player = ends[0];
        next->crates[i / 4] = region_has(&corrals->corral, ends[1])
                                  ? ends[1]
                                  : next->crates[--next->count];
    }
    return !placed;
}

static bool is_new(struct trials *trials, uint64_t hash)
{
    for (int i = 0; i < trials->tried_count; i++)
        if (trials->tried[i] == hash)
            return false;
    trials->tried[trials->tried_count++] = hash;
    return true;
}

/*
 * Play on with the corral's crates alone, taking away each one that leaves it.
 * If even so they cannot all be placed or got out, the position is lost.
 */
static bool run_trials(struct corrals *corrals, const struct trial *first)
{
    struct trials trials;
    trials.waiting[0] = *first;
    trials.waiting_count = 1;
    trials.tried_count = 0;
    bool stuck = true;
    while (stuck && trials.waiting_count) {
        if (trials.tried_count == TRIAL_MAX_POSITIONS)
            return false;
        const struct trial trial = trials.waiting[--trials.waiting_count];
        if (is_new(&trials, set_trial(corrals, &trial)))
            stuck = try_pushes(corrals, &trial, &trials);
        room_toggle_crates(corrals->room, trial.crates, trial.count);
    }
    return stuck;
}

static bool is_stuck(struct corrals *corrals, const uint16_t *crates,
                     int player)
{
    struct room *room = corrals->room;
    struct trial trial = {.player = player};
    for (int i = 0; i < room->crate_count; i++) {
        if (!region_has(&corrals->corral, crates[i]))
            continue;
        if (trial.count == TRIAL_MAX_CRATES)
            return false;
        trial.crates[trial.count++] = crates[i];
    }
    room_toggle_crates(room, crates, room->crate_count);
    uint32_t *stuck = table_at(&corrals->stuck, set_trial(corrals, &trial));
    room_toggle_crates(room, trial.crates, trial.count);
    if (*stuck == TABLE_NONE)
        *stuck = run_trials(corrals, &trial);
    room_toggle_crates(room, crates, room->crate_count);
    return *stuck;
}

void corrals_init(struct corrals *corrals, struct room *room,
                  const struct targets *plates)
{
    *corrals = (struct corrals){.room = room, .plates = plates};
    region_init(&corrals->corral, room);
    region_init(&corrals->looked_at, room);
    region_init(&corrals->trial_player, room);
}

void corrals_free(struct corrals *corrals)
{
    region_free(&corrals->corral);
    region_free(&corrals->looked_at);
    region_free(&corrals->trial_player);
    table_free(&corrals->stuck);
}

bool corrals_choose_crates(struct corrals *corrals, const uint16_t *crates,
                           const struct region *player, bool *chosen)
{
    const struct room *room = corrals->room;
    int fewest = INT_MAX;
    memset(chosen, true, (size_t)room->crate_count * sizeof *chosen);
    region_clear(&corrals->looked_at);
    for (int i = 0; i < room->crate_count * 4; i++) {
        const int cell = crates[i / 4] + room->steps[i % 4];
        if (!room_is_free(room, cell) || region_has(player, cell) ||
            region_has(&corrals->looked_at, cell))
            continue;
        region_flood(&corrals->looked_at, room, cell);
        for (int joined = 0, size = 0; joined < 2; joined++) {
            flood_corral(room, player, cell, joined, &corrals->corral);
            if (corrals->corral.count == size)
                break;
            size = corrals->corral.count;
            const int pushes = count_pushes(room, corrals->plates->dead, player,
                                            &corrals->corral);
            if (!pushes || is_stuck(corrals, crates, player->cells[0]))
                return false;
            if (pushes >= fewest)
                continue;
            fewest = pushes;
            for (int crate = 0; crate < room->crate_count; crate++)
                chosen[crate] = region_has(&corrals->corral, crates[crate]);
        }
    }
    return true;
}
