#include "config.h"

#include "play/ledger.h"

enum { LONGEST_SOLUTION_WORDS = 2000, MOVES_IN_EARNEST = 8 };

const struct saved_attempt *ledger_kept(const struct ledger *ledger)
{
    return ledger->keeps_attempts && !ledger->has_answer
               ? attempts_find(&ledger->session->attempts, ledger->source->hash)
               : NULL;
}

void ledger_resume(struct ledger *ledger)
{
    ledger->has_answer = true;
}

static void forget_kept(struct ledger *ledger)
{
    struct session *session = ledger->session;
    ledger->has_answer = true;
    if (ledger->keeps_attempts)
        attempts_forget(&session->attempts, &session->store,
                        ledger->source->hash);
}

static bool is_won(const struct attempt *attempt)
{
    return attempt_world(attempt)->outcome == OUTCOME_WON;
}

static bool is_unfinished(const struct attempt *attempt)
{
    return attempt_world(attempt)->outcome == OUTCOME_UNFINISHED;
}

static void record(const struct ledger *ledger, const struct attempt *attempt)
{
    struct recorder *recorder = &ledger->session->recorder;
    if (attempt->spliced)
        recorder_skip_edited(recorder);
    else
        recorder_save(recorder, ledger->source, attempt_run(attempt),
                      is_won(attempt));
}

bool ledger_prints_solution(const struct ledger *ledger,
                            const struct attempt *attempt)
{
    return ledger->source->is_draft && !attempt->spliced &&
           attempt_run(attempt)->count <= LONGEST_SOLUTION_WORDS;
}

void ledger_add_result(struct buffer *out, const struct attempt *attempt)
{
    const struct world *world = attempt_world(attempt);
    const uint32_t gems = world->stage->level.census[TILE_GEM];
    buffer_add(out, "Won in ");
    ui_add_time(out, world->tick, true);
    if (gems)
        buffer_printf(out, ", gems %u/%u", (unsigned)world->gems,
                      (unsigned)gems);
    buffer_printf(out, "%s%s. Try it:", attempt->rewound ? ", rewound" : "",
                  attempt->slowed ? ", slowed" : "");
}

static void write_last_words(const struct ledger *ledger,
                             const struct attempt *attempt)
{
    const struct level_source *source = ledger->source;
    struct buffer *words = &ledger->session->last_words;
    if (source->share) {
        buffer_cut(words, 0);
        ledger_add_result(words, attempt);
        buffer_add(words, " ");
        text_add_safe(words, slice_of(source->share));
        buffer_add(words, "\n");
    } else if (ledger_prints_solution(ledger, attempt)) {
        buffer_cut(words, 0);
        buffer_add(words,
                   "To store your run as its solution, put this line in ");
        text_add_safe(words, slice_of(source->path));
        if (source->count > 1)
            buffer_printf(words, ", in the header of %s", source->title);
        buffer_add(words, ":\nsolution: ");
        run_print_words(words, attempt_run(attempt));
        buffer_add(words, "\n");
    }
}

void ledger_end(struct ledger *ledger, const struct attempt *attempt)
{
    const struct record *old =
        progress_find(&ledger->session->progress, ledger->source->hash);
    ledger->old_best = old ? old->best.ticks : 0;
    ledger->is_unsaved = true;
    if (is_won(attempt) && !attempt->spliced)
        visit_won(ledger->session->visit, attempt_run(attempt),
                  attempt->rewound, attempt->slowed);
}

void ledger_save(struct ledger *ledger, const struct attempt *attempt)
{
    struct session *session = ledger->session;
    const struct world *world = attempt_world(attempt);
    if (!ledger->is_unsaved)
        return;
    ledger->is_unsaved = false;
    record(ledger, attempt);
    if (!is_won(attempt))
        return;
    write_last_words(ledger, attempt);
    if (!attempt->spliced)
        progress_note_win(&session->progress, &session->store, ledger->source,
                          world->gems == world->stage->level.census[TILE_GEM],
                          attempt->rewound ? NULL : attempt_run(attempt));
    forget_kept(ledger);
}

void ledger_give_up(struct ledger *ledger, const struct attempt *attempt)
{
    if (is_unfinished(attempt))
        record(ledger, attempt);
    forget_kept(ledger);
}

static size_t count_moves(const struct run *run)
{
    size_t moves = 0;
    for (size_t i = 0; i < run->count; i++)
        moves += run->words[i].buttons != 0;
    return moves;
}

/* A stray key at the offer to resume starts an attempt, but not one to keep. */
static bool may_replace_kept(const struct ledger *ledger, const struct run *run)
{
    const struct saved_attempt *kept = ledger_kept(ledger);
    const size_t moves = count_moves(run);
    return !kept || moves >= MOVES_IN_EARNEST ||
           moves > count_moves(&kept->run);
}

void ledger_leave(struct ledger *ledger, const struct attempt *attempt)
{
    struct session *session = ledger->session;
    const struct run *run = attempt_run(attempt);
    if (is_unfinished(attempt))
        record(ledger, attempt);
    if (ledger->keeps_attempts && !is_won(attempt) && !attempt->spliced &&
        may_replace_kept(ledger, run))
        attempts_keep(&session->attempts, &session->store, ledger->source, run,
                      !attempt_is_timed(attempt), attempt->slowed);
}

void ledger_level_changed(struct ledger *ledger, const struct attempt *attempt,
                          bool was_playing)
{
    buffer_cut(&ledger->session->last_words, 0);
    if (was_playing && attempt_run(attempt)->ticks)
        recorder_skip_edited(&ledger->session->recorder);
}
