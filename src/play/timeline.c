#include "config.h"

#include "play/timeline.h"

#include <string.h>

static void copy_moment(struct moment *to, const struct moment *from)
{
    world_copy(&to->world, &from->world);
    to->at = from->at;
    to->facing = from->facing;
}

/* The snapshot whose loss leaves the smallest gap for its age. */
static size_t least_useful_snapshot(const struct timeline *timeline)
{
    const struct moment *snapshots = timeline->snapshots;
    size_t best = 1;
    double smallest = 0;
    for (size_t i = 1; i + 1 < timeline->snapshot_count; i++) {
        const double gap = (double)(snapshots[i + 1].at - snapshots[i - 1].at) /
                           (timeline->now.at - snapshots[i + 1].at);
        if (i == 1 || gap < smallest) {
            best = i;
            smallest = gap;
        }
    }
    return best;
}

static void take_snapshot(struct timeline *timeline)
{
    struct moment *snapshots = timeline->snapshots;
    if (timeline->snapshot_count == TIMELINE_SNAPSHOTS) {
        const size_t i = least_useful_snapshot(timeline);
        world_free(&snapshots[i].world);
        memmove(&snapshots[i], &snapshots[i + 1],
                (--timeline->snapshot_count - i) * sizeof *snapshots);
    }
    struct moment *snapshot = &snapshots[timeline->snapshot_count++];
    *snapshot = (struct moment){0};
    copy_moment(snapshot, &timeline->now);
}

static const struct moment *last_snapshot(const struct timeline *timeline)
{
    return &timeline->snapshots[timeline->snapshot_count - 1];
}

void timeline_start(struct timeline *timeline, const struct world *first,
                    const struct run *run)
{
    timeline_free(timeline);
    world_copy(&timeline->now.world, first);
    take_snapshot(timeline);
    if (run)
        run_copy(&timeline->run, run);
}

void timeline_free(struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->snapshot_count; i++)
        world_free(&timeline->snapshots[i].world);
    world_free(&timeline->now.world);
    run_free(&timeline->run);
    *timeline = (struct timeline){0};
}

bool timeline_goes_on(const struct timeline *timeline)
{
    return timeline->now.at < timeline->run.ticks &&
           timeline->now.world.outcome == OUTCOME_UNFINISHED;
}

struct run_cursor timeline_cursor(const struct timeline *timeline)
{
    const struct run *run = &timeline->run;
    struct run_cursor cursor = {run, timeline->word,
                                timeline->now.at - timeline->word_start};
    if (cursor.word < run->count &&
        cursor.used == run->words[cursor.word].ticks)
        cursor = (struct run_cursor){run, cursor.word + 1, 0};
    return cursor;
}

bool timeline_step(struct timeline *timeline)
{
    if (!timeline_goes_on(timeline))
        return false;
    struct moment *now = &timeline->now;
    const struct run_cursor cursor = timeline_cursor(timeline);
    const unsigned buttons = timeline->run.words[cursor.word].buttons;
    timeline->word = cursor.word;
    timeline->word_start = now->at - cursor.used;
    world_tick(&now->world, buttons);
    now->at++;
    if (buttons & ~(unsigned)BUTTON_JUMP)
        now->facing = buttons;
    if (now->at >= last_snapshot(timeline)->at + TIMELINE_SNAPSHOT_TICKS)
        take_snapshot(timeline);
    return true;
}

static void restore_snapshot(struct timeline *timeline, uint32_t latest)
{
    while (last_snapshot(timeline)->at > latest)
        world_free(&timeline->snapshots[--timeline->snapshot_count].world);
    copy_moment(&timeline->now, last_snapshot(timeline));
    while (timeline->word && timeline->word_start >= timeline->now.at)
        timeline->word_start -= timeline->run.words[--timeline->word].ticks;
}

void timeline_seek(struct timeline *timeline, uint32_t at)
{
    if (at < timeline->now.at)
        restore_snapshot(timeline, at);
    while (timeline->now.at < at && timeline_step(timeline))
        continue;
}

void timeline_cut(struct timeline *timeline)
{
    run_cut(&timeline->run, timeline->now.at);
}

static uint32_t ticks_in_common(const struct run *a, const struct run *b)
{
    uint32_t ticks = 0;
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        const struct run_word first = a->words[i];
        const struct run_word second = b->words[i];
        if (first.buttons != second.buttons)
            break;
        ticks += first.ticks < second.ticks ? first.ticks : second.ticks;
        if (first.ticks != second.ticks)
            break;
    }
    return ticks;
}

bool timeline_follow(struct timeline *timeline, const struct run *run)
{
    const uint32_t common = ticks_in_common(&timeline->run, run);
    const bool goes_back = common < timeline->now.at;
    if (goes_back)
        timeline_seek(timeline, common);
    run_copy(&timeline->run, run);
    return goes_back;
}
