/*
 * Furnishes a maze seen from above.  Doors cut the one way from start to exit
 * into zones.  Each key goes in the zone before its door, and loops and rooms
 * never join two zones, so every door is needed and every key can be had.
 */
#include "config.h"

#include "generate/builders.h"

#include <stdlib.h>

#include "base/number.h"
#include "level/cells.h"

enum { NO_ZONE = 0, ROOM_TRIES = 8, MIN_ZONE_LENGTH = 6 };

struct maze {
    struct level *level;
    struct random *random;
    uint8_t *cells;
    uint8_t *zones;     /* from 1; NO_ZONE for walls and doors */
    uint32_t *depth;    /* steps from the start, plus 1; 0 for walls */
    struct cells order; /* every floor cell, nearest the start first */
};

static size_t parent_of(const struct maze *maze, size_t cell)
{
    size_t beside[4] = {cell};
    int i = cells_beside(maze->level, cell, beside) - 1;
    while (i > 0 && maze->depth[beside[i]] != maze->depth[cell] - 1)
        i--;
    return beside[i];
}

static void measure(struct maze *maze, size_t start)
{
    maze->depth[start] = 1;
    cells_add(&maze->order, start);
    for (size_t done = 0; done < maze->order.count; done++) {
        const size_t cell = maze->order.at[done];
        size_t beside[4];
        for (int i = cells_beside(maze->level, cell, beside); i--;) {
            if (maze->cells[beside[i]] != TILE_WALL &&
                !maze->depth[beside[i]]) {
                maze->depth[beside[i]] = maze->depth[cell] + 1;
                cells_add(&maze->order, beside[i]);
            }
        }
    }
}

/* Return how many doors fitted.  They stand between rooms, at even depths. */
static int place_doors(struct maze *maze, size_t exit, int wanted)
{
    const uint32_t length = maze->depth[exit];
    const int doors = int_clamp((int)(length / MIN_ZONE_LENGTH) - 1, 0, wanted);
    size_t cell = exit;
    for (int door = doors; door--;) {
        const uint32_t depth =
            length * (uint32_t)(door + 1) / (uint32_t)(doors + 1);
        while (maze->depth[cell] > (depth & ~1U))
            cell = parent_of(maze, cell);
        maze->cells[cell] = (uint8_t)(TILE_DOOR_A + door);
    }
    return doors;
}

static void mark_zones(struct maze *maze)
{
    maze->zones[maze->order.at[0]] = 1;
    for (size_t i = 1; i < maze->order.count; i++) {
        const size_t cell = maze->order.at[i];
        const size_t parent = parent_of(maze, cell);
        if (tile_is_door(level_kind(maze->level, parent)))
            maze->zones[cell] =
                (uint8_t)(maze->cells[parent] - TILE_DOOR_A + 2);
        else if (!tile_is_door(level_kind(maze->level, cell)))
            maze->zones[cell] = maze->zones[parent];
    }
}

static bool is_dead_end(const struct maze *maze, size_t cell)
{
    size_t beside[4];
    int ways = 0;
    for (int i = cells_beside(maze->level, cell, beside); i--;)
        ways += maze->cells[beside[i]] != TILE_WALL;
    return ways == 1 && maze->cells[cell] == TILE_FLOOR;
}

/* The zone's farthest dead end, or failing that its farthest floor. */
static void place_key(struct maze *maze, int door)
{
    size_t best = 0;
    for (size_t i = maze->order.count; i--;) {
        const size_t cell = maze->order.at[i];
        if (maze->zones[cell] != door + 1 || maze->cells[cell] != TILE_FLOOR)
            continue;
        if (!best || is_dead_end(maze, cell))
            best = cell;
        if (is_dead_end(maze, cell))
            break;
    }
    maze->cells[best] = (uint8_t)(TILE_KEY_A + door);
}

static bool try_room(struct maze *maze)
{
    struct level *level = maze->level;
    const int width = 3 + 2 * random_below(maze->random, 2);
    const int height = 3;
    if (level->width < width + 2 || level->height < height + 2)
        return false;
    const int left =
        1 + 2 * random_below(maze->random, (level->width - width) / 2);
    const int top =
        1 + 2 * random_below(maze->random, (level->height - height) / 2);
    const uint8_t zone = maze->zones[level_index(level, left, top)];
    for (int y = top; y < top + height; y += 2)
        for (int x = left; x < left + width; x += 2)
            if (maze->zones[level_index(level, x, y)] != zone)
                return false;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            if (level_at(level, x, y) == TILE_WALL)
                level_put(level, x, y, TILE_FLOOR);
    return true;
}

static void open_dead_end(struct maze *maze, size_t cell)
{
    size_t beside[4];
    const int count = cells_beside(maze->level, cell, beside);
    const int first = random_below(maze->random, 4);
    for (int i = 0; i < count; i++) {
        const size_t wall = beside[(first + i) % count];
        const size_t beyond = 2 * wall - cell;
        if (maze->cells[wall] == TILE_WALL &&
            beyond < level_area(maze->level) &&
            maze->zones[beyond] == maze->zones[cell] &&
            maze->cells[beyond] == TILE_FLOOR) {
            maze->cells[wall] = TILE_FLOOR;
            return;
        }
    }
}

static void place_gems(struct maze *maze, int wanted)
{
    struct cells ends = {0};
    for (size_t i = 0; i < maze->order.count; i++)
        if (is_dead_end(maze, maze->order.at[i]))
            cells_add(&ends, maze->order.at[i]);
    for (; wanted > 0 && ends.count; wanted--) {
        const int pick = random_below(maze->random, (int)ends.count);
        maze->cells[ends.at[pick]] = TILE_GEM;
        ends.at[pick] = ends.at[--ends.count];
    }
    free(ends.at);
}

void build_maze(struct level *level, const struct recipe *recipe,
                struct random *random)
{
    struct maze maze = {
        .level = level,
        .random = random,
        .cells = level->layers[LAYER_MAIN],
        .zones = alloc_zeroed(level_area(level), sizeof *maze.zones),
        .depth = alloc_zeroed(level_area(level), sizeof *maze.depth)};
    build_passages(level, recipe->texture, random);
    level_put(level, 1, 1, TILE_START);
    measure(&maze, level_index(level, 1, 1));
    const size_t exit = maze.order.at[maze.order.count - 1];
    maze.cells[exit] = TILE_EXIT;

    const int doors = place_doors(&maze, exit, recipe->doors);
    mark_zones(&maze);
    for (int door = 0; door < doors; door++)
        place_key(&maze, door);
    for (int room = 0; room < recipe->rooms; room++)
        for (int tries = 0; tries < ROOM_TRIES && !try_room(&maze);)
            tries++;
    for (size_t i = 0; i < maze.order.count; i++)
        if (is_dead_end(&maze, maze.order.at[i]) &&
            random_percent(random, recipe->loops))
            open_dead_end(&maze, maze.order.at[i]);
    place_gems(&maze, recipe->gems);
    free(maze.zones);
    free(maze.depth);
    free(maze.order.at);
    build_patrols(level, recipe->patrols, random);
}
