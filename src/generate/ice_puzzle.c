/* Rinks with rocks to stop against, found by hill-climbing. */
#include "config.h"

#include "generate/builders.h"

#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "generate/prove.h"

enum {
    MAX_CELLS = 20 * 11,
    MAX_GEMS = 3,
    MAX_STOPS = MAX_CELLS << MAX_GEMS,
    MAX_TRIES = 20000,
    ROCK_PERCENT = 11
};

static const struct grade {
    int width; /* with the walls */
    int height;
    int gems;
    int moves;
} grades[MAX_DIFFICULTY] = {{11, 8, 0, 6},
                            {13, 9, 0, 10},
                            {15, 10, 1, 15},
                            {17, 11, 2, 22},
                            {20, 11, 3, 32}};

struct rink {
    struct grade grade;
    uint8_t cells[MAX_CELLS]; /* wall, ice, floor or exit */
    int start;
    int gems[MAX_GEMS];
};

/* A stop is a cell, and above it a bit for each gem taken; or STOP_WON. */
enum { STOP_WON = MAX_STOPS };

static int slide(const struct rink *rink, int stop, int step)
{
    const int area = rink->grade.width * rink->grade.height;
    int cell = stop % MAX_CELLS;
    int taken = stop / MAX_CELLS;
    while (cell + step >= 0 && cell + step < area &&
           rink->cells[cell + step] != TILE_WALL) {
        cell += step;
        for (int i = 0; i < rink->grade.gems; i++)
            taken |= (rink->gems[i] == cell) << i;
        if (rink->cells[cell] == TILE_EXIT &&
            taken + 1 == 1 << rink->grade.gems)
            return STOP_WON;
        if (rink->cells[cell] != TILE_ICE)
            break;
    }
    return taken * MAX_CELLS + cell;
}

/*
 * Moves count up to the grade's.  Then come places to stop that lead nowhere,
 * without which there is nothing to work out, and then having few rocks.
 */
static int score_of(const struct rink *rink, int *moves)
{
    const int steps[] = {-1, 1, -rink->grade.width, rink->grade.width};
    uint8_t distance[MAX_STOPS + 1] = {0};
    uint16_t queue[MAX_STOPS] = {(uint16_t)rink->start};
    int count = 1;
    distance[rink->start] = 1;
    for (int head = 0; head < count && distance[queue[head]] < UINT8_MAX;
         head++) {
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            const int stop = slide(rink, queue[head], steps[i]);
            if (distance[stop])
                continue;
            distance[stop] = (uint8_t)(distance[queue[head]] + 1);
            if (stop != STOP_WON)
                queue[count++] = (uint16_t)stop;
        }
    }
    *moves = distance[STOP_WON] - 1;
    if (*moves < 0 || *moves > rink->grade.moves + 2)
        return 0;
    int clutter = 0;
    for (int cell = 0; cell < rink->grade.width * rink->grade.height; cell++)
        clutter += rink->cells[cell] == TILE_FLOOR
                       ? 3
                       : rink->cells[cell] == TILE_WALL;
    return 2 * MAX_CELLS * 3 + 12 * int_min(*moves, rink->grade.moves) +
           3 * int_min(count, 3 * rink->grade.moves) - 2 * clutter;
}

static bool is_taken(const struct rink *rink, int cell)
{
    bool taken = cell == rink->start;
    for (int i = 0; i < rink->grade.gems; i++)
        taken |= cell == rink->gems[i];
    return taken;
}

static int inner_cell(const struct rink *rink, struct random *random)
{
    for (;;) {
        const int x = 1 + random_below(random, rink->grade.width - 2);
        const int cell = (1 + random_below(random, rink->grade.height - 2)) *
                             rink->grade.width +
                         x;
        if (!is_taken(rink, cell))
            return cell;
    }
}

static struct rink random_rink(struct grade grade, struct random *random)
{
    struct rink rink = {.grade = grade};
    memset(rink.cells, TILE_WALL, sizeof rink.cells);
    for (int y = 1; y < grade.height - 1; y++)
        for (int x = 1; x < grade.width - 1; x++)
            rink.cells[y * grade.width + x] =
                random_percent(random, ROCK_PERCENT) ? TILE_WALL : TILE_ICE;
    const int exit_row = random_percent(random, 50) ? 0 : grade.height - 1;
    rink.cells[exit_row * grade.width + 2 +
               random_below(random, grade.width - 4)] = TILE_EXIT;
    rink.start = inner_cell(&rink, random);
    rink.cells[rink.start] = TILE_FLOOR;
    for (int i = 0; i < grade.gems; i++) {
        rink.gems[i] = inner_cell(&rink, random);
        rink.cells[rink.gems[i]] = TILE_ICE;
    }
    return rink;
}

static void vary(struct rink *rink, struct random *random)
{
    const int cell = inner_cell(rink, random);
    if (rink->cells[cell] != TILE_ICE)
        rink->cells[cell] = TILE_ICE;
    else if (rink->grade.gems && random_percent(random, 15))
        rink->gems[random_below(random, rink->grade.gems)] = cell;
    else
        rink->cells[cell] = random_percent(random, 10) ? TILE_FLOOR : TILE_WALL;
}

static struct rink climb(struct grade grade, struct random *random, int *moves)
{
    struct rink rink = {0};
    int score = 0;
    for (int tries = 0;
         tries < MAX_TRIES && (*moves < grade.moves || tries < MAX_TRIES / 8);
         tries += score > 0) {
        struct rink next = score ? rink : random_rink(grade, random);
        for (int n = 1 + random_below(random, 3); n; n--)
            vary(&next, random);
        int next_moves = 0;
        const int next_score = score_of(&next, &next_moves);
        if (next_score >= score) {
            rink = next;
            score = next_score;
            *moves = next_moves;
        }
    }
    return rink;
}

/* Each climb that falls short asks a little less of the next. */
static struct rink best_rink(struct grade grade, struct random *random)
{
    for (int shortfall = 0;; shortfall++) {
        int moves = 0;
        const struct rink rink = climb(grade, random, &moves);
        if (moves + shortfall >= grade.moves)
            return rink;
    }
}

static void draw(struct level *level, const struct rink *rink)
{
    static const struct custom_tile gem_on_ice = {.character = '*',
                                                  .base = TILE_GEM,
                                                  .over = TILE_ICE,
                                                  .paper = COLOUR_NONE,
                                                  .fps = CUSTOM_DEFAULT_FPS};
    level_set_size(level, rink->grade.width, rink->grade.height);
    uint8_t *cells = level->layers[LAYER_MAIN];
    memcpy(cells, rink->cells, level_area(level));
    cells[rink->start] = TILE_START;
    if (rink->grade.gems) {
        const uint8_t gem = level_add_custom(level, &gem_on_ice);
        for (int i = 0; i < rink->grade.gems; i++)
            cells[rink->gems[i]] = gem;
        level->goal = LEVEL_GOAL_GEMS;
    }
    level_finish(level);
}

void build_ice_puzzle(struct level *level, const struct recipe *recipe,
                      struct random *random)
{
    const uint64_t board = prove_empty_board(false);
    for (;;) {
        const struct rink rink =
            best_rink(grades[recipe->difficulty - 1], random);
        draw(level, &rink);
        if (prove(level, &board, 1))
            break;
        level_free(level);
    }
    level->needs[level->need_count++] = tile_bit(TILE_ICE);
    level->hint = alloc_string(level->census[TILE_GEM]
                                   ? "Slide over every gem, then out."
                                   : "You slide until something stops you.");
}
