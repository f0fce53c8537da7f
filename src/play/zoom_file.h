/* zoom_file.h - the zoom that the player last chose, kept between games. */
#ifndef TILEMAZE_PLAY_ZOOM_FILE_H
#define TILEMAZE_PLAY_ZOOM_FILE_H

#include "save/store.h"

enum { ZOOM_FILE_VERSION = 1 };

/* Pixels to a tile, or 0 to suit each level. */
int zoom_file_load(struct store *store);
void zoom_file_save(struct store *store, int zoom);

#endif
