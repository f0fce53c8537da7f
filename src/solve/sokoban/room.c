#include "config.h"

#include "solve/sokoban/room.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "base/random.h"

void room_init(struct room *room, const struct level *level, int crate_count)
{
    const int width = level->width + 2;
    *room = (struct room){.width = width,
                          .area = width * (level->height + 2),
                          .steps = {-1, 1, -width, width},
                          .crate_count = crate_count};
    room->cells = alloc_zeroed((size_t)room->area, 1);
    room->hashes = alloc_zeroed((size_t)room->area, 2 * sizeof *room->hashes);
    struct random random = {0};
    for (int i = 0; i < room->area * 2; i++)
        room->hashes[i] = random_next(&random);
    for (int y = -1; y <= level->height; y++) {
        for (int x = -1; x <= level->width; x++) {
            const enum tile_kind kind = level_ground_at(level, x, y);
            room->cells[room_cell(room, x, y)] = kind == TILE_WALL ? ROOM_WALL
                                                 : kind == TILE_PLATE
                                                     ? ROOM_PLATE
                                                     : 0;
        }
    }
}

void room_free(struct room *room)
{
    free(room->cells);
    free(room->hashes);
}

uint64_t room_hash(const struct room *room, const uint16_t *crates, int count,
                   int corner)
{
    uint64_t hash = room->hashes[corner * 2 + 1];
    for (int i = 0; i < count; i++)
        hash ^= room->hashes[(size_t)crates[i] * 2];
    return hash;
}

void region_init(struct region *region, const struct room *room)
{
    *region = (struct region){
        .stamps = alloc_zeroed((size_t)room->area, sizeof *region->stamps),
        .stamp = 1,
        .cells = alloc_zeroed((size_t)room->area, sizeof *region->cells)};
}

void region_free(struct region *region)
{
    free(region->stamps);
    free(region->cells);
}

int region_flood(struct region *region, const struct room *room, int from)
{
    /* Copies, which the compiler can keep in registers. */
    struct region found = *region;
    const struct room here = *room;
    int least = from;
    int next = found.count;
    region_add(&found, from);
    while (next < found.count) {
        const int cell = found.cells[next++];
        least = int_min(least, cell);
        for (int way = 0; way < 4; way++) {
            const int to = cell + here.steps[way];
            if (room_is_free(&here, to) && !region_has(&found, to))
                region_add(&found, to);
        }
    }
    region->count = found.count;
    return least;
}

/*
 * For each cell and side, a bit for each side that the player can walk round
 * to when a crate is in the cell.
 */
static uint8_t *find_ways_round(const struct room *room)
{
    uint8_t *ways = alloc_zeroed((size_t)room->area, 4);
    struct region region;
    region_init(&region, room);
    for (int cell = 0; cell < room->area; cell++) {
        if (!room_is_free(room, cell))
            continue;
        int open = 0;
        for (int i = 0; i < 9; i++)
            open += room_is_free(room,
                                 cell + (i / 3 - 1) * room->width + i % 3 - 1);
        for (int side = 0; side < 4; side++) {
            uint8_t *sides = &ways[cell * 4 + side];
            if (open == 9)
                *sides = 0xF;
            if (*sides || !room_is_free(room, cell + room->steps[side]))
                continue;
            region_clear(&region);
            region_add(&region, cell);
            region_flood(&region, room, cell + room->steps[side]);
            for (int other = 0; other < 4; other++)
                if (region_has(&region, cell + room->steps[other]))
                    *sides |= (uint8_t)(1U << other);
            for (int other = side + 1; other < 4; other++)
                if (*sides >> other & 1)
                    ways[cell * 4 + other] = *sides;
        }
    }
    region_free(&region);
    return ways;
}

/*
 * Go back from a target over states, each a crate's cell times four plus the
 * player's side.  A push is taken back by a pull, and a pull by a push.
 */
static void measure(const struct room *room, const uint8_t *ways, int target,
                    bool pulls, uint16_t *distances, int *states)
{
    int count = 0;
    memset(distances, 0xFF, (size_t)room->area * 4 * sizeof *distances);
    for (int side = 0; side < 4; side++) {
        distances[target * 4 + side] = 0;
        states[count++] = target * 4 + side;
    }
    for (int next = 0; next < count; next++) {
        const int side = states[next] % 4;
        const int step = room->steps[side];
        const int cell = states[next] / 4;
        const int to = pulls ? cell - step : cell + step;
        if (!room_is_free(room, cell + step) || !room_is_free(room, to) ||
            !room_is_free(room, to + step))
            continue;
        for (int other = 0; other < 4; other++) {
            if (ways[to * 4 + side] >> other & 1 &&
                distances[to * 4 + other] == ROOM_FAR) {
                distances[to * 4 + other] = distances[states[next]] + 1;
                states[count++] = to * 4 + other;
            }
        }
    }
}

void targets_init(struct targets *targets, const struct room *room,
                  const uint16_t *cells, bool pulls)
{
    const size_t area = (size_t)room->area;
    const size_t count = (size_t)room->crate_count;
    uint8_t *ways = find_ways_round(room);
    uint16_t *by_side = alloc_zeroed(area * 4, sizeof *by_side);
    int *states = alloc_zeroed(area * 4, sizeof *states);
    targets->distances = alloc_zeroed(area * count, sizeof(uint16_t));
    targets->dead = alloc_zeroed(area, sizeof(bool));
    targets->is_target = alloc_zeroed(area, sizeof(bool));
    for (size_t cell = 0; cell < area; cell++)
        targets->dead[cell] = true;
    for (size_t i = 0; i < count; i++) {
        targets->is_target[cells[i]] = true;
        measure(room, ways, cells[i], pulls, by_side, states);
        for (size_t cell = 0; cell < area; cell++) {
            int least = ROOM_FAR;
            for (size_t side = 0; side < 4; side++)
                least = int_min(least, by_side[cell * 4 + side]);
            targets->distances[cell * count + i] = (uint16_t)least;
            targets->dead[cell] &= least == ROOM_FAR;
        }
    }
    free(states);
    free(by_side);
    free(ways);
}

void targets_free(struct targets *targets)
{
    free(targets->distances);
    free(targets->dead);
    free(targets->is_target);
}
