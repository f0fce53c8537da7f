#include "config.h"

#include "solve/last_resort.h"

#include "solve/passage.h"
#include "solve/search.h"
#include "solve/tunnels.h"

/* For each pass.  The first is what version 0.1 allowed its later ones. */
enum {
    MAX_RETRY_STATES = 1002000,
    MAX_DOUBTFUL_STATES = 20000,
    MAX_LOST_STATES = 5000
};

/*
 * Any slower, there are too many places to try; with more gems, too many sets.
 */
enum { SLOW_SPEED = 3, FEW_GEMS = 4 };

bool last_resort_applies(const struct problem *problem)
{
    const struct level *level = &problem->stage->level;
    bool applies = !problem->budget->options->quick && !problem->avoid.kinds &&
                   !problem->avoid.cells && level->goal == LEVEL_GOAL_EXIT;
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        applies &= tile_is_first_edition(kind) || !level->census[kind];
    return applies;
}

/* Could the player do more in this cell than pass through the air? */
static bool is_of_use(const struct level *level, size_t cell)
{
    const struct terrain shut = {.level = level};
    const int x = level_column(level, cell);
    const int y = level_row(level, cell);
    return tiles[level_kind(level, cell)].effect ||
           level_ground(level, cell) != TILE_FLOOR ||
           terrain_shape(&shut, x, y + 1) != SHAPE_NONE;
}

/* Is a visited cell one or two links away? */
static bool was_neared(const struct passage *passage, const uint8_t *visited,
                       size_t cell)
{
    size_t links[PASSAGE_MAX_LINKS];
    size_t further[PASSAGE_MAX_LINKS];
    for (int i = passage_links(passage, cell, links); i--;) {
        if (bits_has(visited, links[i]))
            return true;
        for (int j = passage_links(passage, links[i], further); j--;)
            if (bits_has(visited, further[j]))
                return true;
    }
    return false;
}

/* What the searches so far did not get to. */
struct misses {
    bool goal;        /* every exit, or a gem that is needed */
    bool goal_nearly; /* such a one, but narrowly */
    bool way_nearly;  /* anything else of use, narrowly */
};

static struct misses find_misses(const struct problem *problem,
                                 const uint8_t *reach)
{
    const struct level *level = &problem->stage->level;
    struct passage passage = passage_of(level, problem->avoid);
    passage_open(&passage, UINT32_MAX);
    struct misses misses = {0};
    bool met_exit = false;
    for (size_t cell = 0; cell < level_area(level); cell++) {
        const bool is_exit = level_ground(level, cell) == TILE_EXIT;
        const bool is_gem =
            problem->counts_gems && level_has(level, cell, TILE_GEM);
        if (bits_has(problem->visited, cell)) {
            met_exit |= is_exit;
            continue;
        }
        misses.goal |= is_gem;
        if (bits_has(reach, cell) && is_of_use(level, cell) &&
            was_neared(&passage, problem->visited, cell))
            *(is_exit || is_gem ? &misses.goal_nearly : &misses.way_nearly) =
                true;
    }
    misses.goal |= !met_exit;
    return misses;
}

/*
 * The most states for each pass, or 0 for as many as version 0.1 took.  It may
 * jump further than the other passes, but by a part of a tile.  That is no help
 * where nothing was missed narrowly, and the last jump has had a close look.
 */
static size_t choose_limit(const struct problem *problem, const uint8_t *reach)
{
    const struct level *level = &problem->stage->level;
    if (tunnels_bar_the_way(problem))
        return MAX_LOST_STATES;
    const struct misses misses = find_misses(problem, reach);
    if (misses.goal && !misses.way_nearly && level->gravity &&
        !level->census[TILE_GRAVITY])
        return misses.goal_nearly ? MAX_DOUBTFUL_STATES : MAX_LOST_STATES;
    const bool is_endless =
        level->speed < SLOW_SPEED || (misses.goal && problem->counts_gems &&
                                      level->census[TILE_GEM] > FEW_GEMS);
    return is_endless ? MAX_DOUBTFUL_STATES : 0;
}

enum verdict last_resort_search(struct problem *problem, const uint8_t *reach,
                                struct run *run)
{
    size_t max_states = choose_limit(problem, reach);
    for (enum grain grain = GRAIN_COARSE; grain <= GRAIN_FINE; grain++) {
        if (grain == GRAIN_TIMED && !problem->stage->patrols.count)
            continue;
        struct search_pass pass = {
            .grain = grain, .as_released = true, .max_states = max_states};
        const enum verdict verdict = search(problem, &pass, run);
        if (verdict == VERDICT_FOUND ||
            verdict_gave_up(problem->budget->verdict))
            return verdict;
        if (!max_states)
            max_states = MAX_RETRY_STATES;
    }
    return VERDICT_NO_ROUTE;
}
