/* A line for each level: its hash, `won` or `gems`, the rules, and a run. */
#include "config.h"

#include "save/progress.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/random.h"
#include "save/titles.h"

#define FILE_NAME "progress"

/* The slot that holds a level's record, or the empty one where it belongs. */
static size_t *slot_of(const struct progress *progress, uint64_t level)
{
    size_t at = hash_number(HASH_START, level) % progress->slot_count;
    while (progress->slots[at] &&
           progress->records[progress->slots[at] - 1].level != level)
        at = (at + 1) % progress->slot_count;
    return &progress->slots[at];
}

static void grow_slots(struct progress *progress)
{
    free(progress->slots);
    progress->slot_count = 4 * progress->count + 31;
    progress->slots =
        alloc_zeroed(progress->slot_count, sizeof *progress->slots);
    for (size_t i = 0; i < progress->count; i++)
        *slot_of(progress, progress->records[i].level) = i + 1;
}

const struct record *progress_find(const struct progress *progress,
                                   uint64_t level)
{
    const size_t number = progress->count ? *slot_of(progress, level) : 0;
    return number ? &progress->records[number - 1] : NULL;
}

/* A new record is temporary until its caller says otherwise. */
static struct record *merge(struct progress *progress, uint64_t level,
                            int rules, bool all_gems, const struct run *run)
{
    if (2 * progress->count >= progress->slot_count)
        grow_slots(progress);
    size_t *slot = slot_of(progress, level);
    if (!*slot) {
        progress->records =
            alloc_room(progress->records, &progress->capacity,
                       progress->count + 1, sizeof *progress->records);
        progress->records[progress->count] = (struct record){
            .level = level, .rules = rules, .is_temporary = true};
        *slot = ++progress->count;
    }
    struct record *record = &progress->records[*slot - 1];
    record->all_gems |= all_gems;
    if (run && run->ticks &&
        (!record->best.ticks || run->ticks < record->best.ticks)) {
        run_copy(&record->best, run);
        record->rules = rules;
    }
    return record;
}

void progress_add(struct progress *progress, uint64_t level, bool all_gems,
                  const struct run *run)
{
    merge(progress, level, RULES_VERSION, all_gems, run)->is_temporary = false;
}

void progress_note_win(struct progress *progress, struct store *store,
                       const struct level_source *source, bool all_gems,
                       const struct run *run)
{
    struct record *record =
        merge(progress, source->hash, RULES_VERSION, all_gems, run);
    record->is_temporary &= source->is_random;
    if (record->is_temporary)
        return;
    progress_save(progress, store);
    if (run && progress_find(progress, source->hash)->best.ticks == run->ticks)
        titles_save(store, source, run);
}

/* A line of later rules may mean anything, so it goes to `later` unread. */
static bool read_line(struct progress *progress, struct slice line,
                      struct buffer *later)
{
    struct slice rest = line;
    struct slice words[3];
    for (int i = 0; i < 3; i++)
        slice_next_word(&rest, " ", &words[i]);
    uint64_t level = 0;
    uint64_t rules = 0;
    if (words[0].length != 16 || !slice_to_hex(words[0], &level) ||
        !slice_to_whole(words[2], UINT64_MAX, &rules))
        return false;
    if (rules > RULES_VERSION) {
        buffer_append(later, line.at, line.length);
        buffer_add(later, "\n");
        return true;
    }
    struct run run = {0};
    struct report ignored = {.path = FILE_NAME};
    const bool all_gems = slice_is(words[1], "gems");
    const bool ok = (all_gems || slice_is(words[1], "won")) &&
                    run_parse(&run, rest, NOWHERE, &ignored);
    if (ok)
        merge(progress, level, (int)rules, all_gems, &run)->is_temporary =
            false;
    report_free(&ignored);
    run_free(&run);
    return ok;
}

/* The good lines of a damaged file still count. */
static enum stored merge_stored(struct progress *progress, struct store *store,
                                struct buffer *later)
{
    struct buffer body = {0};
    enum stored stored = store_read(store, FILE_NAME, PROGRESS_VERSION, &body);
    struct slice rest = slice_of_buffer(&body);
    for (struct slice line; slice_next_line(&rest, &line);)
        if (line.length && !read_line(progress, line, later))
            stored = STORED_DAMAGED;
    buffer_free(&body);
    return stored;
}

static void print_record(struct buffer *out, const struct record *record)
{
    buffer_printf(out, "%016" PRIx64 " %s %d%s", record->level,
                  record->all_gems ? "gems" : "won", record->rules,
                  record->best.ticks ? " " : "");
    run_print_words(out, &record->best);
    buffer_add(out, "\n");
}

void progress_save(struct progress *progress, struct store *store)
{
    struct buffer later = {0};
    struct buffer body = {0};
    const int lock = store_lock(store);
    if (lock >= 0 && store_make_way(store, FILE_NAME,
                                    merge_stored(progress, store, &later))) {
        for (size_t i = 0; i < progress->count; i++)
            if (!progress->records[i].is_temporary)
                print_record(&body, &progress->records[i]);
        buffer_append(&body, later.data, later.length);
        store_write(store, FILE_NAME, PROGRESS_VERSION, slice_of_buffer(&body));
    }
    store_unlock(lock);
    buffer_free(&body);
    buffer_free(&later);
}

void progress_load(struct progress *progress, struct store *store)
{
    struct buffer later = {0};
    /* Files are replaced whole, so reading needs no lock. */
    if (merge_stored(progress, store, &later) == STORED_DAMAGED)
        progress_save(progress, store);
    buffer_free(&later);
}

void progress_free(struct progress *progress)
{
    for (size_t i = 0; i < progress->count; i++)
        run_free(&progress->records[i].best);
    free(progress->records);
    free(progress->slots);
    *progress = (struct progress){0};
}
