/*
 * frame.h - pictures for tests: drawing one, and setting it down as text.
 *
 * Golden frames are in tests/frames.  `make frames` writes them anew.
 */
#ifndef TILEMAZE_TESTS_FRAME_H
#define TILEMAZE_TESTS_FRAME_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/scene.h"

#define FULL_COLOUR ((struct display){DEPTH_256, PICTURE_BLOCKS, true})
#define PLAIN_ASCII ((struct display){DEPTH_MONO, PICTURE_ASCII, false})

/* A canvas, with all that a scene on it needs. */
struct frame {
    struct canvas canvas;
    struct camera camera;
    struct palette palette;
    struct sight sight;
    struct scene scene; /* tests may set more of it */
};

/* Aim at the player.  A window of no columns is made to fit the level. */
void frame_open(struct frame *frame, const struct world *world,
                struct display display, int scale, int columns, int rows);
void frame_close(struct frame *frame);

/* Draw a world of the same stage; returns as scene_draw does. */
int64_t frame_draw(struct frame *frame, const struct world *world);

/* A hash of how the rows between the bars would look on a terminal. */
uint64_t frame_hash(const struct canvas *canvas);

/*
 * Those rows for a person to read: their characters and then, in colour, their
 * pixels, each as the initial of its hue (a capital if it is bright) or for
 * greys one of " .:+#".  The hash follows, for what that leaves out.
 */
const char *frame_text(const struct canvas *canvas);

bool frame_is_renewing(void);

/* The golden frame with this name. */
const char *frame_golden(const char *name);

/* Check a canvas against that; or when renewing, make it the golden frame. */
bool frame_check(const char *name, const struct canvas *canvas);

#endif
