/* view.h - the scene on screen: its zoom, its camera and what has been seen. */
#ifndef TILEMAZE_PLAY_VIEW_H
#define TILEMAZE_PLAY_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/scene.h"

enum framing {
    FRAMING_PLAY, /* as in play, but a level that is whole shrinks to stay so */
    FRAMING_WHOLE, /* all of the level if it fits, or in text most of it */
    FRAMING_MAP    /* as much of it as can be shown */
};

struct view {
    const struct level *level;
    const struct canvas *canvas;
    struct camera camera; /* of play, with a footer of one row */
    struct camera shown;  /* in the last frame */
    int spare_rows; /* more than that one, which it can give up unharmed */
    struct body map_centre;
    int ease_scale; /* on the way from the whole level to play; else 0 */
    int64_t next_ease;
    struct sight sight;
    struct sparks sparks;
    struct backdrop backdrop;
    struct path path; /* of a win */
};

/* Both are borrowed.  Aim the view before it is drawn. */
void view_init(struct view *view, const struct level *level,
               const struct canvas *canvas);
void view_free(struct view *view);

/* Fit the camera to the window and the player.  Zoom 0 suits the level. */
void view_aim(struct view *view, const struct world *world, int zoom);

/* The zoom that is a step in (way 1) or out (-1); 0 if that is the usual. */
int view_zoomed(const struct view *view, int way);

/* The world has jumped to another time: end its effects and drop its path. */
void view_reset(struct view *view);

/* Call after each tick.  `sparing` is for a thin link. */
void view_follow(struct view *view, const struct world *world, bool sparing,
                 int64_t now);

/* Note what the player sees, and nothing more. */
void view_look(struct view *view, const struct world *world);

/* Go from the zoom last shown to that of play in a few steps. */
void view_ease_in(struct view *view, int64_t now);

/* Would so many rows hold the whole level, with at least one to a tile? */
bool view_fits_legibly(const struct view *view, int rows);

bool view_map_is_whole(const struct view *view);
void view_pan_map(struct view *view, int dx, int dy);

/*
 * Set `shown` for a scene of so many rows.  Returns when it will next change by
 * itself, or NEVER.
 */
int64_t view_frame(struct view *view, const struct world *world,
                   enum framing framing, int rows, int64_t now);

/* Was the last frame drawn smaller than play, so that more would fit? */
static inline bool view_is_shrunk(const struct view *view)
{
    return view->shown.scale < view->camera.scale;
}

/* The cell at a place in the window, if it is not hidden in the dark. */
bool view_cell_at(const struct view *view, int column, int row, int *x, int *y);

#endif
