/* visit_state.h - one connection to a host, as its menus see it. */
#ifndef TILEMAZE_HOST_VISIT_STATE_H
#define TILEMAZE_HOST_VISIT_STATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "host/company.h"
#include "host/race.h"
#include "host/saver.h"
#include "host/visit.h"

struct visit {
    const char *folder; /* borrowed */
    int max_visitors;
    char key_hash[SHA256_HEX_SIZE]; /* "" if there is no key */
    struct visitor visitor;
    bool may_join; /* the key is new, and there is room for it */
    struct visitor_settings settings;
    struct buffer why_guest; /* a sentence for a guest */
    struct buffer news;      /* for the next visit_step to tell */

    struct database database; /* for the menus; wins go through the saver */
    struct saver saver;
    struct saver_status saving; /* as of the last step */

    struct seats seats;
    struct presence presence;
    int64_t last_step;
    int64_t last_look; /* at who is where */
    int64_t last_move; /* of a ghost */

    const struct level_source *source; /* being played, or NULL */
    struct follower check; /* the host's own replay of the attempt */
    struct company company;
    struct race race; /* empty unless racing */

    bool awaits_rank;
    uint32_t win_ticks;
    struct buffer result;

    bool is_watching;
    struct other watched;
    struct run watched_run;
    struct run scratch;
};

/*
 * Take a seat and look the key up; `key_file` is $SSH_USER_AUTH, or NULL.
 * False, with nothing to close, if the host is full.  Any other failure makes a
 * guest.
 */
bool visit_open(struct visit *visit, const char *folder, const char *key_file,
                int max_players, int max_visitors);

/* Wait for what is being saved.  Returns NULL, or why some of it was not. */
const char *visit_close(struct visit *visit);

/*
 * Give a new key its name.  Unless the name is taken, `may_join` is then off.
 */
enum joining visit_join(struct visit *visit, const char *name);

/* Load what is remembered, into `settings` too, and keep the attempts saved. */
void visit_recall(struct visit *visit, struct progress *progress,
                  struct attempts *attempts);

/* Queue a change, unless this is a guest. */
void visit_save(struct visit *visit, struct change change);
void visit_save_settings(struct visit *visit, struct visitor_settings settings);

/* A run's words for a change, or NULL if it is too long to keep. */
char *visit_words_of(const struct run *run);

/*
 * Find the next other visitor, from `other->seat` on.  False if there is none.
 */
bool visit_find_other(struct visit *visit, struct other *other);

/* Follow another visitor's attempt for visit_watched_run; NULL stops. */
void visit_watch(struct visit *visit, const struct other *other);

/* The race is in `presence.race`, which may change until it starts. */
void visit_join_race(struct visit *visit);

/* The racers are still kept up to date, until `race` is freed. */
void visit_stop_racing(struct visit *visit);

#endif
