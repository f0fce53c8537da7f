/*
 * The file `resume` has a line for each attempt, the latest first:
 *
 *     LEVEL RULES rewound|- slowed|- ORIGIN WORDS...
 *
 * In the origin, `%` and any byte outside `!` to `~` are written as %XX.
 * Version 1 held one attempt: `rewound: yes` or `no`, and then a run's file.
 */
#include "config.h"

#include "save/attempts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

#define FILE_NAME "resume"

static size_t index_of(const struct attempts *attempts, uint64_t level)
{
    size_t at = 0;
    while (at < attempts->count && attempts->at[at].run.level_hash != level)
        at++;
    return at;
}

const struct saved_attempt *attempts_find(const struct attempts *attempts,
                                          uint64_t level)
{
    const size_t at = index_of(attempts, level);
    return at < attempts->count ? &attempts->at[at] : NULL;
}

void attempts_append(struct attempts *attempts, struct saved_attempt attempt)
{
    attempts->at = alloc_room(attempts->at, &attempts->capacity,
                              attempts->count + 1, sizeof *attempts->at);
    attempts->at[attempts->count++] = attempt;
}

static void remove_at(struct attempts *attempts, size_t at)
{
    if (at >= attempts->count)
        return;
    run_free(&attempts->at[at].run);
    memmove(&attempts->at[at], &attempts->at[at + 1],
            (--attempts->count - at) * sizeof *attempts->at);
}

void attempts_free(struct attempts *attempts)
{
    while (attempts->count)
        remove_at(attempts, attempts->count - 1);
    free(attempts->at);
    *attempts = (struct attempts){0};
}

/* Put a copy of `attempt`, which may be NULL, in place of the level's. */
static void apply(struct attempts *attempts, uint64_t level,
                  const struct saved_attempt *attempt)
{
    remove_at(attempts, index_of(attempts, level));
    if (!attempt)
        return;
    if (attempts->count >= ATTEMPTS_MAX)
        remove_at(attempts, attempts->count - 1);
    struct saved_attempt copy = *attempt;
    copy.run = (struct run){.names_level = true,
                            .level_hash = level,
                            .origin = alloc_string(attempt->run.origin)};
    run_copy(&copy.run, &attempt->run);
    attempts_append(attempts, copy);
    memmove(attempts->at + 1, attempts->at,
            (attempts->count - 1) * sizeof *attempts->at);
    attempts->at[0] = copy;
}

static void print_attempt(struct buffer *out,
                          const struct saved_attempt *attempt)
{
    buffer_printf(out, "%016" PRIx64 " %d %s %s ", attempt->run.level_hash,
                  attempt->rules, attempt->rewound ? "rewound" : "-",
                  attempt->slowed ? "slowed" : "-");
    for (const char *at = attempt->run.origin; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte > ' ' && byte <= '~' && byte != '%')
            buffer_append(out, at, 1);
        else
            buffer_printf(out, "%%%02X", byte);
    }
    buffer_add(out, " ");
    run_print_words(out, &attempt->run);
    buffer_add(out, "\n");
}

static char *unescape(struct slice text)
{
    struct buffer out = {0};
    for (size_t i = 0; i < text.length; i++) {
        uint64_t code = 0;
        char byte = text.at[i];
        if (byte == '%' && i + 2 < text.length &&
            slice_to_hex((struct slice){text.at + i + 1, 2}, &code)) {
            byte = (char)code;
            i += 2;
        }
        buffer_append(&out, &byte, 1);
    }
    return buffer_release(&out);
}

/* Parse `text` into the attempt's run, and append it if it is sound. */
static bool append_parsed(struct attempts *attempts,
                          struct saved_attempt attempt, struct slice text)
{
    struct report ignored = {.path = FILE_NAME};
    const bool ok = run_parse(&attempt.run, text, NOWHERE, &ignored) &&
                    attempt.run.origin && attempt.run.ticks;
    report_free(&ignored);
    if (ok)
        attempts_append(attempts, attempt);
    else
        run_free(&attempt.run);
    return ok;
}

/* A line of later rules may mean anything, so it goes to `later` unread. */
static bool read_line(struct attempts *attempts, struct slice line,
                      struct buffer *later)
{
    struct slice rest = line;
    struct slice words[5];
    for (size_t i = 0; i < COUNT_OF(words); i++)
        slice_next_word(&rest, " ", &words[i]);
    uint64_t level = 0;
    uint64_t rules = 0;
    if (!slice_to_hex(words[0], &level) ||
        !slice_to_whole(words[1], UINT64_MAX, &rules))
        return false;
    if (rules > RULES_VERSION) {
        buffer_append(later, line.at, line.length);
        buffer_add(later, "\n");
        return true;
    }
    const struct saved_attempt attempt = {.run = {.names_level = true,
                                                  .level_hash = level,
                                                  .origin = unescape(words[4])},
                                          .rules = (int)rules,
                                          .rewound = !slice_is(words[2], "-"),
                                          .slowed = !slice_is(words[3], "-")};
    return append_parsed(attempts, attempt, rest);
}

static enum stored read_stored(struct attempts *attempts, struct store *store,
                               struct buffer *later)
{
    struct buffer body = {0};
    enum stored stored = store_read(store, FILE_NAME, RESUME_VERSION, &body);
    struct slice rest = slice_of_buffer(&body);
    if (slice_starts(rest, "rewound:")) {
        const struct saved_attempt only = {
            .rules = 1, .rewound = slice_starts(rest, "rewound: yes")};
        if (stored == STORED_WHOLE && !append_parsed(attempts, only, rest))
            stored = STORED_DAMAGED;
    } else {
        for (struct slice line; slice_next_line(&rest, &line);)
            if (line.length && !read_line(attempts, line, later))
                stored = STORED_DAMAGED;
    }
    buffer_free(&body);
    return stored;
}

/* Change one level's line, leaving what other games have stored meanwhile. */
static void store_change(struct store *store, uint64_t level,
                         const struct saved_attempt *attempt)
{
    struct attempts stored = {0};
    struct buffer later = {0};
    struct buffer body = {0};
    const int lock = store_lock(store);
    if (lock >= 0 &&
        store_make_way(store, FILE_NAME, read_stored(&stored, store, &later))) {
        apply(&stored, level, attempt);
        for (size_t i = 0; i < stored.count; i++)
            print_attempt(&body, &stored.at[i]);
        buffer_append(&body, later.data, later.length);
        store_write(store, FILE_NAME, RESUME_VERSION, slice_of_buffer(&body));
    }
    store_unlock(lock);
    buffer_free(&body);
    buffer_free(&later);
    attempts_free(&stored);
}

static void change(struct attempts *attempts, struct store *store,
                   uint64_t level, const struct saved_attempt *attempt)
{
    store_change(store, level, attempt);
    if (attempts->listener)
        attempts->listener(attempts->context, level, attempt);
    apply(attempts, level, attempt);
}

void attempts_load(struct attempts *attempts, struct store *store)
{
    struct buffer later = {0};
    /* No level has the hash 0, so this only sets the damaged file aside. */
    if (read_stored(attempts, store, &later) == STORED_DAMAGED)
        store_change(store, 0, NULL);
    buffer_free(&later);
}

void attempts_keep(struct attempts *attempts, struct store *store,
                   const struct level_source *source, const struct run *run,
                   bool rewound, bool slowed)
{
    struct saved_attempt attempt = {
        .rules = RULES_VERSION, .rewound = rewound, .slowed = slowed};
    run_copy(&attempt.run, run);
    attempt.run.level_hash = source->hash;
    attempt.run.origin = alloc_string(source->origin);
    if (run->ticks)
        change(attempts, store, source->hash, &attempt);
    run_free(&attempt.run);
}

void attempts_forget(struct attempts *attempts, struct store *store,
                     uint64_t level)
{
    if (attempts_find(attempts, level))
        change(attempts, store, level, NULL);
}
