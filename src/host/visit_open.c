/* Arriving and leaving: the seat, the key and what is remembered. */
#include "config.h"

#include "host/visit_state.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"

#define SAVE_PATIENCE (5 * SECOND)

static void make_guest(struct visit *visit, const char *why, const char *fault)
{
    visit->may_join = false;
    buffer_cut(&visit->why_guest, 0);
    buffer_printf(&visit->why_guest, "You are a guest: %s%s.", why, fault);
}

static void show_name(struct visit *visit)
{
    /* No visitor's name has a space, so none can pass for a guest. */
    if (!visit->visitor.id)
        snprintf(visit->visitor.name, NAME_SIZE, "guest %u",
                 (unsigned)visit->seats.own + 1);
    memcpy(visit->presence.name, visit->visitor.name, NAME_SIZE);
    seats_set_presence(&visit->seats, &visit->presence);
    visit->saver.visitor = visit->visitor.id;
}

static void note_joining(struct visit *visit, enum joining joining)
{
    if (joining == JOIN_FULL)
        make_guest(visit, "this host has no room for more names", "");
    if (joining == JOIN_FAILED)
        make_guest(visit, "nothing can be saved; ", visit->database.fault);
}

static void look_up_key(struct visit *visit)
{
    struct database *database = &visit->database;
    visit->may_join =
        !visitors_find(database, visit->key_hash, &visit->visitor);
    if (visit->may_join && visitors_count(database) >= visit->max_visitors)
        note_joining(visit, JOIN_FULL);
    if (!database_ok(database))
        note_joining(visit, JOIN_FAILED);
}

bool visit_open(struct visit *visit, const char *folder, const char *key_file,
                int max_players, int max_visitors)
{
    *visit = (struct visit){.folder = folder,
                            .max_visitors = max_visitors,
                            .settings.shows_others = true,
                            .saver.folder = folder};
    const enum seating seating =
        seats_open(&visit->seats, folder, (size_t)max_players);
    if (seating == SEATS_FULL) {
        seats_close(&visit->seats);
        return false;
    }
    if (seating == SEATS_FAILED)
        buffer_printf(&visit->news, "Other players cannot be shown: %s",
                      strerror(errno));
    visit->presence.ticket =
        hash_number(hash_number(hash_number(HASH_START, (uint64_t)time(NULL)),
                                (uint64_t)clock_now()),
                    (uint64_t)getpid());

    database_open(&visit->database, folder);
    if (identity_read_key(key_file, visit->key_hash))
        look_up_key(visit);
    else
        make_guest(visit, "to be remembered, make an ssh key with ssh-keygen",
                   "");
    show_name(visit);
    return true;
}

const char *visit_close(struct visit *visit)
{
    visit_set_level(visit, NULL);
    seats_close(&visit->seats);
    const char *fault = saver_finish(&visit->saver, SAVE_PATIENCE);
    database_close(&visit->database);
    race_free(&visit->race);
    run_free(&visit->watched_run);
    run_free(&visit->scratch);
    buffer_free(&visit->why_guest);
    buffer_free(&visit->news);
    buffer_free(&visit->result);
    return fault;
}

enum joining visit_join(struct visit *visit, const char *name)
{
    const enum joining joining =
        visitors_add(&visit->database, visit->key_hash, name,
                     visit->max_visitors, &visit->visitor);
    visit->may_join = joining == JOIN_NAME_TAKEN;
    note_joining(visit, joining);
    show_name(visit);
    return joining;
}

void visit_save(struct visit *visit, struct change change)
{
    if (!visit->visitor.id) {
        change_free(&change);
    } else if (saver_add(&visit->saver, change)) {
        visit->saving.queued++;
    } else {
        visit->awaits_rank = false;
        buffer_cut(&visit->news, 0);
        buffer_add(&visit->news, "That was not saved: the host cannot keep up");
    }
}

void visit_save_settings(struct visit *visit, struct visitor_settings settings)
{
    const struct visitor_settings old = visit->settings;
    visit->settings = settings;
    if (old.pace != settings.pace || old.zoom != settings.zoom ||
        old.shows_ghost != settings.shows_ghost ||
        old.shows_others != settings.shows_others)
        visit_save(visit, (struct change){.kind = CHANGE_SETTINGS,
                                          .settings = settings});
}

char *visit_words_of(const struct run *run)
{
    if (run->count > HOST_MAX_RUN_WORDS)
        return NULL;
    struct buffer words = {0};
    run_print_words(&words, run);
    return buffer_release(&words);
}

static void save_attempt(void *context, uint64_t level,
                         const struct saved_attempt *attempt)
{
    struct change change = {.kind = CHANGE_ATTEMPT, .level = level};
    if (attempt) {
        change.run = visit_words_of(&attempt->run);
        /* One that is too long to keep leaves the one before it. */
        if (!change.run)
            return;
        change.origin = alloc_string(attempt->run.origin);
        change.rewound = attempt->rewound;
        change.slowed = attempt->slowed;
    }
    visit_save(context, change);
}

void visit_recall(struct visit *visit, struct progress *progress,
                  struct attempts *attempts)
{
    attempts->listener = save_attempt;
    attempts->context = visit;
    if (!visit->visitor.id)
        return;
    visitors_load(&visit->database, visit->visitor.id, progress, attempts,
                  &visit->settings);
    if (!database_ok(&visit->database)) {
        buffer_cut(&visit->news, 0);
        buffer_printf(&visit->news, "Your records cannot be read: %s",
                      visit->database.fault);
    }
}
