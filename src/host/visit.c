/* A visit while a level is on screen: sharing, following, and winning. */
#include "config.h"

#include "host/visit_state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define LOOK_INTERVAL (250 * MILLISECOND)
#define SAVING_INTERVAL (50 * MILLISECOND)
#define WATCH_INTERVAL (SECOND / TICKS_PER_SECOND)
#define GHOST_INTERVAL (2 * WATCH_INTERVAL)
#define GHOSTS_SETTLE_TIME (1 * SECOND)

enum { SECONDS_A_DAY = 86400, MAX_CHECK_TICKS_A_STEP = 600 };

/* Cut between characters. */
static void copy_text(char *to, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    snprintf(to, size, "%.*s", (int)length, text);
}

void visit_set_level(struct visit *visit, const struct level_source *source)
{
    if (!visit)
        return;
    struct presence *presence = &visit->presence;
    visit->awaits_rank = false;
    buffer_cut(&visit->result, 0);
    /* A restart keeps the ghosts. */
    if (source == visit->source)
        return;
    if (visit->source)
        follower_free(&visit->check);
    company_free(&visit->company);
    visit->source = source;
    visit->last_look = 0;
    if (source)
        follower_init(&visit->check, &source->stage);
    presence->level = source ? source->hash : 0;
    copy_text(presence->title, sizeof presence->title,
              source ? level_source_title(source) : "");
    copy_text(presence->origin, sizeof presence->origin,
              source && !source->pack ? source->origin : "");
    seats_set_run(&visit->seats, presence->level, &(struct run){0});
    seats_set_presence(&visit->seats, presence);
}

void visit_share(struct visit *visit, const struct run *run)
{
    if (!visit || !visit->source)
        return;
    seats_set_run(&visit->seats, visit->source->hash, run);
    /* Replayed as it is played, so that a win leaves nothing to wait for. */
    follower_take(&visit->check, run);
    follower_advance(&visit->check, MAX_CHECK_TICKS_A_STEP);
}

PRINTF_LIKE(2, 3)
static void set_text(struct buffer *text, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buffer_cut(text, 0);
    buffer_vprintf(text, format, args);
    va_end(args);
}

static bool show_rank(struct visit *visit)
{
    const struct saver_status *status = &visit->saving;
    if (status->is_removed)
        set_text(&visit->result, "Not saved");
    else if (status->fault)
        set_text(&visit->result, "Not saved yet");
    else if (status->queued)
        return false;
    else
        set_text(&visit->result, "%s %" PRId64 " of %" PRId64,
                 status->entry.result < visit->win_ticks ? "Your best has rank"
                                                         : "Rank",
                 status->entry.rank, status->total);
    visit->awaits_rank = status->queued > 0;
    return true;
}

static bool follow_saver(struct visit *visit)
{
    const struct saver_status old = visit->saving;
    const struct saver_status now = saver_status(&visit->saver);
    visit->saving = now;
    if (now.is_removed && !old.is_removed)
        set_text(&visit->news,
                 "The host has removed your name: nothing is saved");
    else if (now.fault && !old.fault)
        set_text(&visit->news, "Cannot save yet: %s. Play on", now.fault);
    else if (old.fault && !now.fault)
        set_text(&visit->news, "Everything is saved now");
    return visit->awaits_rank &&
           (now.fault != old.fault || !now.queued || !visit->result.length) &&
           show_rank(visit);
}

static bool follow_race(struct visit *visit, int64_t now)
{
    if (!visit->race.count)
        return false;
    const int64_t start = visit->presence.race.start;
    const bool changed =
        race_update(&visit->race, &visit->presence, &visit->seats, now);
    if (now < start)
        seats_set_presence(&visit->seats, &visit->presence);
    const size_t place = race_place(&visit->race, visit->presence.ticket);
    if (place)
        set_text(&visit->result, "Place %zu of %zu", place, visit->race.count);
    return changed;
}

static bool look_around(struct visit *visit, int64_t now)
{
    visit->last_look = now;
    seats_refresh(&visit->seats);
    bool changed = follow_race(visit, now);
    if (visit->source && visit->settings.shows_others)
        changed |=
            company_gather(&visit->company, &visit->seats, visit->source);
    if (visit->is_watching && !other_is_there(&visit->watched, &visit->seats)) {
        visit->is_watching = false;
        changed = true;
    }
    return changed;
}

static bool follow_watched(struct visit *visit)
{
    struct other *other = &visit->watched;
    if (!visit->is_watching ||
        !seats_get_run(&visit->seats, other->seat, other->presence.level,
                       &other->run_version, &visit->scratch))
        return false;
    run_copy(&visit->watched_run, &visit->scratch);
    return true;
}

bool visit_step(struct visit *visit, int64_t now, struct buffer *notice)
{
    if (!visit)
        return false;
    visit->last_step = now;
    bool changed = follow_saver(visit);
    if (now >= visit->last_look + LOOK_INTERVAL)
        changed |= look_around(visit, now);
    changed |= follow_watched(visit);
    if (company_advance(&visit->company, &visit->seats)) {
        visit->last_move = now;
        changed = true;
    }
    if (visit->news.length) {
        set_text(notice, "%s", buffer_text(&visit->news));
        buffer_cut(&visit->news, 0);
        changed = true;
    }
    return changed;
}

int64_t visit_next_step(const struct visit *visit)
{
    if (!visit)
        return NEVER;
    int64_t interval = LOOK_INTERVAL;
    if (visit->is_watching)
        interval = WATCH_INTERVAL;
    else if (visit->last_step < visit->last_move + GHOSTS_SETTLE_TIME)
        interval = GHOST_INTERVAL;
    else if (visit->saving.queued && !visit->saving.fault)
        interval = SAVING_INTERVAL;
    return earlier_of(visit->last_step + interval,
                      visit->last_look + LOOK_INTERVAL);
}

size_t visit_ghosts(const struct visit *visit,
                    struct live_ghost ghosts[VISIT_MAX_GHOSTS])
{
    return visit ? company_ghosts(&visit->company, ghosts) : 0;
}

bool visit_toggle_ghosts(struct visit *visit)
{
    if (!visit)
        return false;
    struct visitor_settings settings = visit->settings;
    settings.shows_others = !settings.shows_others;
    visit_save_settings(visit, settings);
    company_free(&visit->company);
    return settings.shows_others;
}

/* Why a win goes on no board, or "" if it does. */
static const char *why_unranked(const struct visit *visit,
                                const struct change *win)
{
    return !visit->visitor.id ? "Guests are not ranked"
           : win->rewound     ? "Not ranked, as you went back"
           : win->slowed      ? "Not ranked below full speed"
           : !win->run        ? "Too long a run to be ranked"
                              : "";
}

static void save_win(struct visit *visit, const struct run *run, bool rewound,
                     bool slowed)
{
    const struct level_source *source = visit->source;
    const struct level *level = &source->stage.level;
    const struct world *end = &visit->check.world;
    const struct change win = {
        .kind = CHANGE_WIN,
        .level = source->hash,
        .run = visit_words_of(run),
        .ticks = end->tick,
        .rewound = rewound,
        .slowed = slowed,
        .title = alloc_string(level_source_title(source)),
        .day = source->pack ? 0 : time(NULL) / SECONDS_A_DAY,
        .gems = end->gems,
        .all_gems = end->gems == level->census[TILE_GEM],
        .in_par = !rewound && end->tick <= level->par * TICKS_PER_SECOND};
    set_text(&visit->result, "%s", why_unranked(visit, &win));
    visit->awaits_rank = !visit->result.length;
    visit->win_ticks = win.ticks;
    visit_save(visit, win);
}

void visit_won(struct visit *visit, const struct run *run, bool rewound,
               bool slowed)
{
    if (!visit || !visit->source)
        return;
    visit_share(visit, run);
    follower_advance(&visit->check, run->ticks);
    buffer_cut(&visit->result, 0);
    if (visit->check.world.outcome != OUTCOME_WON)
        return;
    struct race_entry *entry = &visit->presence.race;
    if (visit->race.count && !entry->time) {
        entry->time = later_of(clock_now() - entry->start, 1);
        seats_set_presence(&visit->seats, &visit->presence);
        follow_race(visit, clock_now());
    }
    /* Random mazes are without number, so keeping them would have no bound. */
    if (!visit->source->is_random)
        save_win(visit, run, rewound, slowed);
}

const char *visit_result(const struct visit *visit)
{
    return visit ? buffer_text(&visit->result) : "";
}

const struct run *visit_watched_run(const struct visit *visit)
{
    return visit && visit->is_watching ? &visit->watched_run : NULL;
}

bool visit_find_other(struct visit *visit, struct other *other)
{
    const struct seats *seats = &visit->seats;
    if (!other->seat)
        seats_refresh(&visit->seats);
    for (; other->seat < seats->count; other->seat++)
        if (seats_get_presence(seats, other->seat, &other->presence) &&
            seats_is_taken(seats, other->seat))
            return true;
    return false;
}

void visit_watch(struct visit *visit, const struct other *other)
{
    visit->is_watching = other != NULL;
    run_cut(&visit->watched_run, 0);
    if (other)
        visit->watched = (struct other){other->seat, other->presence, 0};
    follow_watched(visit);
}

void visit_join_race(struct visit *visit)
{
    seats_refresh(&visit->seats);
    race_join(&visit->race, &visit->presence, &visit->seats, clock_now());
    seats_set_presence(&visit->seats, &visit->presence);
}

void visit_stop_racing(struct visit *visit)
{
    /* The entry stays on the seat, for those who have yet to see its time. */
    visit->presence.race.has_left = true;
    seats_set_presence(&visit->seats, &visit->presence);
    visit->last_look = 0;
}
