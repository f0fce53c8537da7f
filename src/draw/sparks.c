#include "config.h"

#include "draw/sparks.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "draw/art.h"

/*
 * A spark costs some 50 bytes a frame, so they are few and their frames long.
 */
#define SPARK_FRAME (66 * MILLISECOND)
#define FLIP_FRAME (40 * MILLISECOND)

enum { MAX_DOOR_BURSTS = 4, FLIP_FRAMES = 9, FEW_SPARKS = 4 };

static const struct body directions[] = {
    {0.7, 0.7}, {-0.7, 0.7}, {-0.7, -0.7}, {0.7, -0.7},
    {1, 0},     {0, 1},      {-1, 0},      {0, -1},
    {0.5, 0.2}, {-0.2, 0.5}, {-0.5, -0.2}, {0.2, -0.5}};

static void add(struct sparks *sparks, struct body at, enum material material,
                double reach, int64_t now)
{
    const int64_t length = (int64_t)(2 + reach) * SPARK_FRAME;
    const int count = reach < 2 ? FEW_SPARKS : (int)COUNT_OF(directions);
    sparks->bursts[sparks->next] =
        (struct burst){at, material, reach, count, now, now + length};
    sparks->next = (sparks->next + 1) % SPARKS_MAX_BURSTS;
}

static void open_doors(struct sparks *sparks, const struct world *world,
                       struct area in_view, int64_t now)
{
    const struct level *level = &world->stage->level;
    const unsigned key = tiles[level_kind(level, world->cell)].gives;
    int count = 0;
    for (int y = in_view.top; y <= in_view.bottom; y++) {
        for (int x = in_view.left; x <= in_view.right; x++) {
            const enum tile_kind kind = level_at(level, x, y);
            if (tiles[kind].opened_by & key && count++ < MAX_DOOR_BURSTS)
                add(sparks, (struct body){x + 0.5, y + 0.5},
                    art_material_in(level, kind), 1.5, now);
        }
    }
}

void sparks_notice(struct sparks *sparks, const struct world *world,
                   struct area in_view, int64_t now)
{
    const struct level *level = &world->stage->level;
    if (world->events & (EVENT_GEM | EVENT_KEY | EVENT_SWITCH | EVENT_SPRING |
                         EVENT_PORTAL | EVENT_FLAG))
        add(sparks, world->body,
            art_material_in(level, level_kind(level, world->cell)), 1.25, now);
    if (world->events & EVENT_GRAVITY)
        sparks->flip_end = now + FLIP_FRAMES * FLIP_FRAME;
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
    for (int i = 0; i < burst->count; i++) {
        const int x =
            int_floor((burst->at.x + directions[i].x * radius) * origin.scale);
        const int y =
            int_floor((burst->at.y + directions[i].y * radius) * origin.scale);
        if (display_has_pixels(origin.canvas->display))
            spot_fill(origin, x, y, dot, dot, shades.light);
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
            again = earlier_of(again, now + SPARK_FRAME -
                                          (now - sparks->bursts[i].start) %
                                              SPARK_FRAME);
        }
    }
    return again;
}

int sparks_unflipped_rows(const struct sparks *sparks, int rows, int64_t now,
                          int64_t *again)
{
    if (now >= sparks->flip_end)
        return 0;
    const int64_t frames_left = (sparks->flip_end - now - 1) / FLIP_FRAME;
    *again = earlier_of(*again, sparks->flip_end - frames_left * FLIP_FRAME);
    return (int)(earlier_of(frames_left, FLIP_FRAMES) * rows / FLIP_FRAMES);
}
