#include "config.h"

#include "sim/hunter.h"

#include "sim/chase.h"
#include "sim/hurt.h"

static enum tile_kind kind_of(const struct hunter *hunter)
{
    return hunter->stalks ? TILE_STALKER : TILE_HUNTER;
}

void hunters_start(struct world *world)
{
    const struct level *level = &world->stage->level;
    size_t count = 0;
    for (uint32_t cell = 0; count < hunter_count(world); cell++) {
        if (!tile_is_hunter(level_kind(level, cell)))
            continue;
        const struct custom_tile *custom = level_custom(level, cell);
        struct hunter *hunter = &hunters_of(world)[count++];
        hunter->cell = hunter->from = hunter->home = cell;
        hunter->stalks = level_kind(level, cell) == TILE_STALKER;
        double speed = hunter->stalks ? level->speed : level->speed * 2 / 3;
        if (custom && custom->speed > 0)
            speed = custom->speed;
        hunter->pace = (uint16_t)(speed * HUNTER_TILE / TICKS_PER_SECOND + 0.5);
    }
}

bool hunter_holds(const struct world *world, size_t cell)
{
    for (size_t i = 0; i < hunter_count(world); i++)
        if (hunters_of(world)[i].cell == cell ||
            hunters_of(world)[i].from == cell)
            return true;
    return false;
}

struct body hunter_place(const struct world *world, const struct hunter *hunter)
{
    const struct level *level = &world->stage->level;
    const double left = (double)hunter->left / HUNTER_TILE;
    return (struct body){
        level_column(level, hunter->cell) + 0.5 - hunter->dx * left,
        level_row(level, hunter->cell) + 0.5 - hunter->dy * left};
}

static bool sees_player(const struct world *world, const struct hunter *hunter)
{
    const struct terrain terrain = world_terrain(world);
    const int to_x = world_column(world);
    const int to_y = world_row(world);
    int x = level_column(terrain.level, hunter->cell);
    int y = level_row(terrain.level, hunter->cell);
    const int dx = sign_of(to_x - x);
    const int dy = sign_of(to_y - y);
    if (dx && dy)
        return false;
    for (x += dx, y += dy; x != to_x || y != to_y; x += dx, y += dy)
        if (terrain_is_solid(&terrain, x, y))
            return false;
    return true;
}

void hunters_look(struct world *world)
{
    for (size_t i = 0; i < hunter_count(world); i++) {
        struct hunter *hunter = &hunters_of(world)[i];
        if (hunter->is_awake || !sees_player(world, hunter))
            continue;
        hunter->is_awake = true;
        world->used |= tile_bit(kind_of(hunter));
        world->events |= EVENT_WAKE;
    }
}

static bool set_off(const struct world *world, struct hunter *hunter)
{
    const struct level *level = &world->stage->level;
    size_t next[4];
    const int count = hunter->cell == world->cell
                          ? 0
                          : chase_steps(world, hunter->cell, next);
    for (int i = 0; i < count; i++) {
        if (hunter_holds(world, next[i]) || !chase_is_passable(world, next[i]))
            continue;
        hunter->dx = (int8_t)(level_column(level, next[i]) -
                              level_column(level, hunter->cell));
        hunter->dy = (int8_t)(level_row(level, next[i]) -
                              level_row(level, hunter->cell));
        hunter->cell = (uint32_t)next[i];
        hunter->left = HUNTER_TILE;
        return true;
    }
    return false;
}

bool hunters_move(struct world *world, bool player_moved)
{
    bool moved = false;
    for (size_t i = 0; i < hunter_count(world); i++) {
        struct hunter *hunter = &hunters_of(world)[i];
        if (!hunter->is_awake || (hunter->stalks && !player_moved))
            continue;
        for (int pace = hunter->pace;
             pace && (hunter->left || set_off(world, hunter));) {
            const int step = int_min(pace, hunter->left);
            pace -= step;
            hunter->left = (uint16_t)(hunter->left - step);
            if (!hunter->left)
                hunter->from = hunter->cell;
            moved = true;
        }
    }
    return moved;
}

enum tile_kind hunter_touching(const struct world *world)
{
    for (size_t i = 0; i < hunter_count(world); i++)
        if (hurt_by_ball(world->body,
                         hunter_place(world, &hunters_of(world)[i])))
            return kind_of(&hunters_of(world)[i]);
    return TILE_FLOOR;
}

uint64_t hunters_key(const struct world *world)
{
    uint64_t key = 0;
    for (size_t i = 0; i < hunter_count(world); i++) {
        const struct hunter *hunter = &hunters_of(world)[i];
        key = world_mix(key ^ ((uint64_t)hunter->cell << 32 | hunter->from));
        key = world_mix(key ^ ((uint64_t)hunter->left << 1 | hunter->is_awake));
    }
    return key;
}
