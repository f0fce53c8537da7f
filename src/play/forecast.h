/*
 * forecast.h - how long the loop may sleep before a pixel moves.
 *
 * The rules and the steering are pure, so copies of them are played ahead.  The
 * real ticks are made up on waking, or when a key comes first.
 */
#ifndef TILEMAZE_PLAY_FORECAST_H
#define TILEMAZE_PLAY_FORECAST_H

#include <stdbool.h>

#include "draw/camera.h"
#include "play/ticker.h"
#include "play/timeline.h"
#include "steer/steer.h"

struct forecast {
    const struct timeline *player;
    const struct steer *steer;    /* NULL if the run supplies the buttons */
    const struct timeline *ghost; /* NULL if none is shown */
    const struct camera *camera;
    const struct ticker *ticker;
    bool sparing; /* as for camera_follow */
};

/* The ticks to play before the next frame: from 1 to about a second. */
int forecast_ticks(const struct forecast *forecast);

#endif
