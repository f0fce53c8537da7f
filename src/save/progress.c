/* A line for each level: its hash, `won` or `gems`, the rules, and a run. */
#include "config.h"

#include "save/progress.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/alloc.h"

#define FILE_NAME "progress"

static size_t index_of(const struct progress *progress, uint64_t level)
{
    size_t at = 0;
    while (at < progress->count && progress->records[at].level != level)
        at++;
    return at;
}

const struct record *progress_find(const struct progress *progress,
                                   uint64_t level)
{
    const size_t at = index_of(progress, level);
    return at < progress->count ? &progress->records[at] : NULL;
}

void progress_add(struct progress *progress, uint64_t level, bool all_gems,
                  const struct run *run)
{
    const size_t at = index_of(progress, level);
    if (at == progress->count) {
        progress->records = alloc_room(progress->records, &progress->capacity,
                                       at + 1, sizeof *progress->records);
        progress->records[progress->count++] = (struct record){.level = level};
    }
    struct record *record = &progress->records[at];
    record->all_gems |= all_gems;
    if (run && run->ticks &&
        (!record->best.ticks || run->ticks < record->best.ticks))
        run_copy(&record->best, run);
}

static bool read_line(struct progress *progress, struct slice line)
{
    struct slice words[3];
    for (int i = 0; i < 3; i++)
        slice_next_word(&line, " ", &words[i]);
    uint64_t level = 0;
    uint64_t rules = 0;
    struct run run = {0};
    struct report ignored = {.path = FILE_NAME};
    const bool all_gems = slice_is(words[1], "gems");
    const bool ok = words[0].length == 16 && slice_to_hex(words[0], &level) &&
                    (all_gems || slice_is(words[1], "won")) &&
                    slice_to_whole(words[2], RULES_VERSION, &rules) &&
                    run_parse(&run, line, NOWHERE, &ignored);
    if (ok)
        progress_add(progress, level, all_gems, &run);
    report_free(&ignored);
    run_free(&run);
    return ok;
}

/* The good lines of a damaged file still count. */
static enum stored merge_stored(struct progress *progress, struct store *store)
{
    struct buffer body = {0};
    enum stored stored = store_read(store, FILE_NAME, PROGRESS_VERSION, &body);
    struct slice rest = slice_of_buffer(&body);
    for (struct slice line; slice_next_line(&rest, &line);)
        if (line.length && !read_line(progress, line))
            stored = STORED_DAMAGED;
    buffer_free(&body);
    return stored;
}

void progress_save(struct progress *progress, struct store *store)
{
    const int lock = store_lock(store);
    const enum stored stored =
        lock < 0 ? STORED_FOREIGN : merge_stored(progress, store);
    if (stored != STORED_FOREIGN &&
        (stored != STORED_DAMAGED || store_set_aside(store, FILE_NAME))) {
        struct buffer body = {0};
        for (size_t i = 0; i < progress->count; i++) {
            const struct record *record = &progress->records[i];
            buffer_printf(&body, "%016" PRIx64 " %s %d%s", record->level,
                          record->all_gems ? "gems" : "won", RULES_VERSION,
                          record->best.ticks ? " " : "");
            run_print_words(&body, &record->best);
            buffer_add(&body, "\n");
        }
        store_write(store, FILE_NAME, PROGRESS_VERSION, slice_of_buffer(&body));
        buffer_free(&body);
    }
    store_unlock(lock);
}

void progress_load(struct progress *progress, struct store *store)
{
    /* Files are replaced whole, so reading needs no lock. */
    if (merge_stored(progress, store) == STORED_DAMAGED)
        progress_save(progress, store);
}

void progress_free(struct progress *progress)
{
    for (size_t i = 0; i < progress->count; i++)
        run_free(&progress->records[i].best);
    free(progress->records);
    *progress = (struct progress){0};
}
