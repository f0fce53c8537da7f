/* sample.h - still pictures of levels, for the menus. */
#ifndef TILEMAZE_MENU_SAMPLE_H
#define TILEMAZE_MENU_SAMPLE_H

#include "draw/preview.h"

/* Fill a stage from one of our own level texts, which must be sound. */
void sample_load(struct stage *stage, const char *text);

/* Draw a level as it starts. */
void sample_draw(struct canvas *canvas, struct cell_box box,
                 const struct stage *stage);

#endif
