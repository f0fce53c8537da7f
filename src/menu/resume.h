/* resume.h - the menu's offer of the latest unfinished attempt. */
#ifndef TILEMAZE_MENU_RESUME_H
#define TILEMAZE_MENU_RESUME_H

#include <stdint.h>

#include "pack/shelf.h"
#include "play/session.h"

/* Zeroed, there is no offer. */
struct resume_offer {
    char *title; /* owned, as is the origin; NULL for no offer */
    char *origin;
    uint64_t hash;
};

/* Replace the offer with the latest attempt whose level can still be opened. */
void resume_offer_find(struct resume_offer *offer,
                       const struct session *session, struct shelf *shelf);

/* Take the attempt up, and play on through its pack. */
void resume_offer_take(const struct resume_offer *offer,
                       struct session *session, struct shelf *shelf);

void resume_offer_free(struct resume_offer *offer);

#endif
