#include "config.h"

#include "play/forecast.h"

#include "draw/movers.h"
#include "draw/scene.h"

enum {
    /* The fewest ticks between frames, by what moves. */
    PLAYER_FRAME_TICKS = 2,
    OTHER_FRAME_TICKS = 3,
    UNSEEN_GHOST_TICKS = 15,
    /* Other things wait this long to share one of the player's frames. */
    SHARING_TICKS = 2
};

/*
 * At this zoom a walk moves one or two pixels a frame, whether frames are two
 * ticks apart or three, and three costs a third less.
 */
enum { UNEVEN_SCALE = 6 };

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
    if (word.buttons || !world_is_still(&ghost->now.world))
        return least;
    return int_clamp((int)(word.ticks - cursor.used) + 1, least,
                     TICKS_PER_SECOND);
}

/* Copies of all that a tick changes. */
struct trial {
    struct world world;
    struct camera camera;
    struct steer steer;
    struct run_cursor cursor;
    int ticks;
};

/* Play a tick.  True if it ended play, or moved the camera or the player. */
static bool moves_player(struct trial *trial, const struct forecast *forecast,
                         struct hero from)
{
    struct world *world = &trial->world;
    const int64_t due = ticker_due(forecast->ticker, trial->ticks++);
    unsigned buttons = 0;
    if (forecast->steer)
        buttons = steer_tick(&trial->steer, world, due);
    else if (!run_next(&trial->cursor, &buttons))
        return true;
    world_tick(world, buttons);
    const struct hero to = movers_hero(world, trial->camera.scale, 0, 0, false);
    return camera_follow(&trial->camera, world, forecast->sparing) ||
           to.x != from.x || to.y != from.y ||
           world->outcome != OUTCOME_UNFINISHED;
}

int forecast_ticks(const struct forecast *forecast)
{
    const struct world *now = &forecast->player->now.world;
    const struct camera *camera = forecast->camera;
    const struct hero hero = movers_hero(now, camera->scale, 0, 0, false);
    const uint64_t signature = scene_signature(now, camera);
    struct trial trial = {.world = world_borrow(now, SPARE_WORLD),
                          .camera = *camera,
                          .cursor = timeline_cursor(forecast->player)};
    if (forecast->steer)
        trial.steer = *forecast->steer;
    /* The clock in the status bar changes once a second. */
    int others = int_min(TICKS_PER_SECOND - (int)(now->tick % TICKS_PER_SECOND),
                         ticks_for_ghost(forecast->ghost, camera));
    while (trial.ticks < others + SHARING_TICKS) {
        if (moves_player(&trial, forecast, hero))
            return int_max(trial.ticks, camera->scale == UNEVEN_SCALE
                                            ? OTHER_FRAME_TICKS
                                            : PLAYER_FRAME_TICKS);
        if (trial.ticks >= OTHER_FRAME_TICKS && trial.ticks < others &&
            scene_signature(&trial.world, camera) != signature)
            others = trial.ticks;
    }
    return others;
}
