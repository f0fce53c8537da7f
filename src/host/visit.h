/*
 * visit.h - what play tells the host, and learns from it.
 *
 * Nothing here waits for the disk or for another process.  Every function
 * takes NULL, which means that the game is not hosted, and then does nothing.
 */
#ifndef TILEMAZE_HOST_VISIT_H
#define TILEMAZE_HOST_VISIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "pack/level_source.h"
#include "sim/run.h"

enum { VISIT_MAX_GHOSTS = 8 };

struct visit;

/* Another visitor on the same level. */
struct live_ghost {
    const char *name;
    const struct world *world;
    int face_x; /* the last direction that they pressed */
    int face_y;
};

/*
 * Say which level is being played, or NULL on leaving it.  The source is
 * borrowed until then.  Watching is not playing.
 */
void visit_set_level(struct visit *visit, const struct level_source *source);

/* Let others see the attempt as it stands.  Cheap enough for every tick. */
void visit_share(struct visit *visit, const struct run *run);

/*
 * Catch up with the other visitors and with saving, and return true if there is
 * something new to draw.  Anything to be told replaces the text of `notice`.
 */
bool visit_step(struct visit *visit, int64_t now, struct buffer *notice);

/* When visit_step next has work to do, or NEVER. */
int64_t visit_next_step(const struct visit *visit);

/* Fill `ghosts`, which are good until the next step, and count them. */
size_t visit_ghosts(const struct visit *visit,
                    struct live_ghost ghosts[VISIT_MAX_GHOSTS]);

/* Turn the others' ghosts off or on, and return true if they are now on. */
bool visit_toggle_ghosts(struct visit *visit);

/*
 * Save a win on the level being played.  `rewound` covers undo and flags too;
 * `slowed` means that some of it was played below full speed.
 */
void visit_won(struct visit *visit, const struct run *run, bool rewound,
               bool slowed);

/* Lines about the last win, such as its rank, or "".  They may change. */
const char *visit_result(const struct visit *visit);

/*
 * The attempt of the visitor being watched, as of the last visit_step, or NULL
 * once they have left the level.  It grows, and is cut when they go back.
 */
const struct run *visit_watched_run(const struct visit *visit);

#endif
