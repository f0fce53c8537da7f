#include "config.h"

#include "play/forecast.h"

#include "draw/movers.h"
#include "draw/scene.h"

/*
 * The fewest ticks between frames.  Other things wait a little longer than the
 * player, so that they mostly move in the player's frames.
 */
enum { PLAYER_FRAME_TICKS = 2, OTHER_FRAME_TICKS = 3, UNSEEN_GHOST_TICKS = 15 };

/* The steering borrows those before it. */
enum { SPARE_WORLD = 2 };

static bool is_near_view(const struct world *world, const struct camera *camera)
{
    enum { MARGIN = 2 };
    const struct area area = camera_area(camera, &world->stage->level);
    const int x = world_column(world);
    const int y = world_row(world);
    return x >= area.left - MARGIN && x <= area.right + MARGIN &&
           y >= area.top - MARGIN && y <= area.bottom + MARGIN;
}

/* A ghost is not played ahead: its run says when it may next move. */
static int ticks_for_ghost(const struct timeline *ghost,
                           const struct camera *camera)
{
    if (!ghost || !timeline_goes_on(ghost))
        return TICKS_PER_SECOND;
    const struct run_cursor cursor = timeline_cursor(ghost);
    const struct run_word word = ghost->run.words[cursor.word];
    const int least = is_near_view(&ghost->now.world, camera)
                          ? OTHER_FRAME_TICKS
                          : UNSEEN_GHOST_TICKS;
    if (word.buttons || !world_is_at_rest(&ghost->now.world))
        return least;
    return int_clamp((int)(word.ticks - cursor.used) + 1, least,
                     TICKS_PER_SECOND);
}

int forecast_ticks(const struct forecast *forecast)
{
    const struct world *now = &forecast->player->now.world;
    struct world ahead = world_borrow(now, SPARE_WORLD);
    struct world *world = &ahead;
    struct camera camera = *forecast->camera;
    struct run_cursor cursor = timeline_cursor(forecast->player);
    struct steer steer = forecast->steer ? *forecast->steer : (struct steer){0};
    const struct hero hero = movers_hero(now, camera.scale, 0, 0);
    const uint64_t signature = scene_signature(now, &camera);
    /* The clock in the status bar changes once a second. */
    const int most =
        int_min(TICKS_PER_SECOND - (int)(now->tick % TICKS_PER_SECOND),
                ticks_for_ghost(forecast->ghost, &camera));
    bool has_moved = false;
    for (int ticks = 1; ticks < most; ticks++) {
        unsigned buttons = 0;
        if (forecast->steer)
            buttons = steer_tick(&steer, world,
                                 ticker_due(forecast->ticker, ticks - 1));
        else if (!run_next(&cursor, &buttons))
            return ticks;
        world_tick(world, buttons);
        const struct hero next = movers_hero(world, camera.scale, 0, 0);
        has_moved |= camera_follow(&camera, world, forecast->sparing);
        has_moved |= next.x != hero.x || next.y != hero.y;
        if (world->outcome != OUTCOME_UNFINISHED ||
            (has_moved && ticks >= PLAYER_FRAME_TICKS) ||
            (ticks >= OTHER_FRAME_TICKS &&
             scene_signature(world, &camera) != signature))
            return ticks;
    }
    return most;
}
