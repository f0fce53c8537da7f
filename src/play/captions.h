/* captions.h - what the footer says in each state of a level. */
#ifndef TILEMAZE_PLAY_CAPTIONS_H
#define TILEMAZE_PLAY_CAPTIONS_H

#include "play/footer.h"
#include "play/game.h"
#include "play/play.h"

/* Where a row has no room for every offer, these say which stay. */
enum rank { RANK_SPARE, RANK_USEFUL, RANK_NEEDED, RANK_VITAL };

/* captions.c.  During play: a sign or the hint, and the commonest keys. */
void caption_play(struct footer *footer, const struct game *game);
void caption_intro(struct footer *footer, const struct game *game);
void caption_resume(struct footer *footer, const struct game *game);
void caption_pause(struct footer *footer, const struct game *game);
void caption_map(struct footer *footer, const struct game *game);
void caption_mistake(struct footer *footer, const char *mistake);

/* The pack's list, if there is one, and the way back. */
void caption_ways_out(struct footer *footer, const struct game *game);

/* caption_result.c: a win, a death, or the end of a run that was watched. */
void caption_result(struct footer *footer, const struct game *game,
                    enum after_win after_win);

#endif
