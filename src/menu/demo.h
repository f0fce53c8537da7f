/* demo.h - the room that plays itself on the first screen, and then rests. */
#ifndef TILEMAZE_MENU_DEMO_H
#define TILEMAZE_MENU_DEMO_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/preview.h"
#include "play/ui.h"
#include "sim/run.h"

struct demo {
    const struct ui *ui;
    struct stage stage;
    struct run solution;
    struct run_cursor cursor;
    struct world world;
    struct scene scene;
    struct sparks sparks;
    struct backdrop backdrop;
    int64_t start; /* of its first tick; 0 until it is first drawn */
};

void demo_open(struct demo *demo, const struct ui *ui);
void demo_close(struct demo *demo);

/* Play it again from the start. */
void demo_restart(struct demo *demo);

/* A list_picture's `draw`, whose context is the demo. */
int64_t demo_draw(void *context, int value, struct canvas *canvas,
                  struct cell_box box);

#endif
