/*
 * help.h - the help screen: the keys as bound and as they work in this
 * terminal, and the tiles of this level with their pictures.
 */
#ifndef TILEMAZE_PLAY_HELP_H
#define TILEMAZE_PLAY_HELP_H

#include <stdbool.h>

#include "play/game.h"

/* A zeroed help is on its first page. */
struct help {
    int page;
    bool has_more;                      /* there is a later page */
    struct cell_box keys[ACTION_COUNT]; /* where each is listed on this one */
};

/* Fill all of the canvas but its top and bottom rows. */
void help_draw(struct help *help, const struct game *game,
               const struct palette *palette);

/* The action that is listed at a place in the window, or ACTION_NONE. */
enum action help_action_at(const struct help *help, int column, int row);

#endif
