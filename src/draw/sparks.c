#include "config.h"

#include "draw/sparks.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "draw/art.h"

#define SPARK_FRAME (40 * MILLISECOND)

enum { MAX_DOOR_BURSTS = 4 };

static const struct body directions[] = {
    {1, 0},        {0.6, 0.35},  {0.5, 0.87},  {0, 0.7},
    {-0.5, 0.87},  {-0.6, 0.35}, {-1, 0},      {-0.6, -0.35},
    {-0.5, -0.87}, {0, -0.7},    {0.5, -0.87}, {0.6, -0.35}};

static void add(struct sparks *sparks, struct body at, enum material material,
                double reach, int64_t now)
{
    const int64_t length = (int64_t)(200 + 100 * reach) * MILLISECOND;
    sparks->bursts[sparks->next] =
        (struct burst){at, material, reach, now, now + length};
    sparks->next = (sparks->next + 1) % SPARKS_MAX_BURSTS;
}

static void open_doors(struct sparks *sparks, const struct world *world,
                       struct area in_view, int64_t now)
{
    const unsigned key = tiles[world_tile(world)].gives;
    int count = 0;
    for (int y = in_view.top; y <= in_view.bottom; y++) {
        for (int x = in_view.left; x <= in_view.right; x++) {
            const enum tile_kind kind = level_at(&world->stage->level, x, y);
            if (tiles[kind].opened_by & key && count++ < MAX_DOOR_BURSTS)
                add(sparks, (struct body){x + 0.5, y + 0.5}, art_material(kind),
                    1.5, now);
        }
    }
}

void sparks_notice(struct sparks *sparks, const struct world *world,
                   struct area in_view, int64_t now)
{
    if (world->events)
        add(sparks, world->body, art_material(world_tile(world)),
            world->events & EVENT_GRAVITY ? 3 : 1.25, now);
    if (world->events & EVENT_KEY)
        open_doors(sparks, world, in_view, now);
    if (world->outcome == OUTCOME_DEAD)
        add(sparks, world->body, MATERIAL_PLAYER, 2.5, now);
    if (world->outcome == OUTCOME_WON) {
        add(sparks, world->body, MATERIAL_EXIT, 4, now);
        add(sparks, world->body, MATERIAL_PLAYER, 2.5, now);
    }
}

static void draw_burst(const struct burst *burst, struct spot origin,
                       int64_t now)
{
    const int64_t age = (now - burst->start) / SPARK_FRAME + 1;
    const double left = real_max(1 - (double)(age * SPARK_FRAME) /
                                         (double)(burst->end - burst->start),
                                 0);
    const double radius = burst->reach * (1 - left * left);
    const struct shades shades = origin.palette->of[burst->material];
    const int dot = int_max(origin.scale / 6, 1);
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const int x =
            int_floor((burst->at.x + directions[i].x * radius) * origin.scale);
        const int y =
            int_floor((burst->at.y + directions[i].y * radius) * origin.scale);
        if (display_has_pixels(origin.canvas->display))
            spot_fill(origin, x, y, dot, dot,
                      i % 2 ? shades.light : shades.main);
        else
            canvas_char(origin.canvas, origin.x + x, row_of_pixel(origin.y + y),
                        left > 0.4 ? '*' : '.', shades.main, PAPER_KEEP);
    }
}

int64_t sparks_draw(const struct sparks *sparks, struct spot origin,
                    int64_t now)
{
    int64_t again = NEVER;
    for (int i = 0; i < SPARKS_MAX_BURSTS; i++) {
        if (now < sparks->bursts[i].end) {
            draw_burst(&sparks->bursts[i], origin, now);
            again = now + SPARK_FRAME;
        }
    }
    return again;
}
