/*
 * ledger.h - what becomes of the attempts at a level: records, the attempt that
 * is kept to be resumed, the --record file, and the lines printed on leaving.
 */
#ifndef TILEMAZE_PLAY_LEDGER_H
#define TILEMAZE_PLAY_LEDGER_H

#include <stdbool.h>
#include <stdint.h>

#include "play/attempt.h"
#include "play/session.h"

/* Start with the first three set. */
struct ledger {
    struct session *session;
    const struct level_source *source;
    bool keeps_attempts;

    bool has_answer; /* any kept attempt has been resumed or thrown away */
    bool is_unsaved; /* an attempt has ended, and ledger_save is yet to come */
    uint32_t old_best; /* in ticks, before the last win; or 0 */
};

/* The attempt kept for this level, until it is resumed or refused; or NULL. */
const struct saved_attempt *ledger_kept(const struct ledger *ledger);
void ledger_resume(struct ledger *ledger);

/* Note a win or a death.  Writing may be slow, so it is left to ledger_save. */
void ledger_end(struct ledger *ledger, const struct attempt *attempt);
void ledger_save(struct ledger *ledger, const struct attempt *attempt);

/* The player has restarted, or left the level. */
void ledger_give_up(struct ledger *ledger, const struct attempt *attempt);
void ledger_leave(struct ledger *ledger, const struct attempt *attempt);

/* The level has been edited, so that it plays differently. */
void ledger_level_changed(struct ledger *ledger, const struct attempt *attempt,
                          bool was_playing);

/* Will a win be printed as a `solution:` line? */
bool ledger_prints_solution(const struct ledger *ledger,
                            const struct attempt *attempt);

/* Append what comes before the command in a won level's line for a friend. */
void ledger_add_result(struct buffer *out, const struct attempt *attempt);

#endif
