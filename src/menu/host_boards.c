/* The boards: overall by marks, and by time for the day and for each level. */
#include "config.h"

#include "menu/host_menu.h"

#include <inttypes.h>
#include <stdlib.h>

#include "generate/endless.h"
#include "host/visit_state.h"
#include "play/play.h"

enum { ITEM_OVERALL, ITEM_DAILY_MAZE, ITEM_DAILY_PUZZLE, ITEM_FIRST_PACK };

static void report_failure(struct session *session)
{
    struct database *database = &session->visit->database;
    if (database_ok(database))
        return;
    buffer_cut(&session->store.notice, 0);
    buffer_printf(&session->store.notice, "Cannot read the boards: %s",
                  database->fault);
}

static void add_entry(struct list *list, int value, const struct entry *entry,
                      bool is_timed)
{
    struct buffer result = {0};
    if (is_timed) {
        if (entry->gems)
            buffer_printf(&result, "%" PRIu32 " gem%s   ", entry->gems,
                          entry->gems == 1 ? "" : "s");
        ui_add_time(&result, entry->result, true);
    } else {
        buffer_printf(&result, "%" PRIu32 " mark%s", entry->result,
                      entry->result == 1 ? "" : "s");
    }
    list_add(list, value, "%3" PRId64 "  %-*s %s\t%s", entry->rank,
             NAME_MAX_LENGTH, entry->visitor.name,
             entry->visitor.id == list->session->visit->visitor.id ? "you"
                                                                   : "   ",
             buffer_text(&result));
    buffer_free(&result);
}

/* Returns the index of the entry picked, or LIST_BACK. */
static int show_board(struct session *session, const struct board *board,
                      const char *title, bool is_timed, int start)
{
    struct buffer heading = {0};
    buffer_printf(&heading, "%s\t%" PRId64 " ranked", title, board->total);
    struct list list = {
        .session = session,
        .heading = buffer_text(&heading),
        .text = is_timed ? NULL
                         : "A level gives a mark for a win, for all its gems, "
                           "and for par.",
        .keys = is_timed && board->count
                    ? "{move} choose   {confirm} watch or race   {quit} back"
                    : "{quit} back"};
    report_failure(session);
    for (size_t i = 0; i < board->count; i++)
        add_entry(&list, is_timed ? (int)i : LIST_LABEL, &board->entries[i],
                  is_timed);
    if (!board->count)
        list_add(&list, LIST_LABEL, "Nobody is on this board yet.");
    const int picked = list_run(&list, start);
    buffer_free(&heading);
    return picked;
}

static void race_against(struct session *session, struct level_source *source,
                         const struct run *run, const char *name)
{
    const bool shows_ghost = session->shows_ghost;
    session->ghost_run = run;
    session->ghost_name = name;
    session->shows_ghost = true;
    play_level(session, source, AFTER_WIN_NONE, false);
    session->ghost_run = NULL;
    session->ghost_name = NULL;
    session->shows_ghost = shows_ghost;
}

static void take_entry(struct session *session, struct level_source *source,
                       const struct visitor *visitor)
{
    enum { ITEM_WATCH, ITEM_RACE };
    struct list list = {.session = session,
                        .heading = level_source_title(source)};
    list_add(&list, ITEM_WATCH, "Watch %s's run", visitor->name);
    list_add(&list, ITEM_RACE, "Race %s's ghost", visitor->name);
    const int picked = list_run(&list, ITEM_WATCH);
    struct run run = {0};
    board_run(&run, &session->visit->database, source->hash, visitor->id);
    if (run.ticks && picked == ITEM_WATCH)
        play_replay(session, source, &run);
    else if (run.ticks && picked == ITEM_RACE)
        race_against(session, source, &run, visitor->name);
    run_free(&run);
}

void host_menu_board(struct session *session, struct level_source *source)
{
    struct visit *visit = session->visit;
    struct board *board = alloc_zeroed(1, sizeof *board);
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        board_of_level(board, &visit->database, source->hash,
                       visit->visitor.id);
        picked = show_board(session, board, level_source_title(source), true,
                            picked);
        if (picked >= 0)
            take_entry(session, source, &board->entries[picked].visitor);
    }
    free(board);
}

static void show_overall(struct session *session)
{
    struct board *board = alloc_zeroed(1, sizeof *board);
    board_of_marks(board, &session->visit->database,
                   session->visit->visitor.id);
    show_board(session, board, "Overall", false, 0);
    free(board);
}

static void show_daily(struct session *session, bool is_puzzle)
{
    char seed[ENDLESS_SEED_SIZE];
    const struct recipe recipe = is_puzzle
                                     ? endless_daily_puzzle(time(NULL), seed)
                                     : endless_daily(time(NULL), seed);
    struct level_source source;
    level_source_open_recipe(&source, &recipe);
    host_menu_board(session, &source);
    level_source_close(&source);
}

static void add_level(struct list *list, const struct pack *pack, size_t index)
{
    const struct pack_level *level = &pack->levels[index];
    const struct entry leader =
        board_leader(&list->session->visit->database, level->hash);
    struct buffer best = {0};
    if (leader.rank) {
        buffer_printf(&best, "%s  ", leader.visitor.name);
        ui_add_time(&best, leader.result, true);
    }
    list_add(list, (int)index, "%2zu  %s\t%s", index + 1, level->title,
             leader.rank ? buffer_text(&best) : "-");
    buffer_free(&best);
}

static void show_pack(struct session *session, struct pack *pack)
{
    pack_survey(pack, NULL);
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session, .heading = pack->title};
        for (size_t i = 0; i < pack->count; i++)
            if (!pack->levels[i].fault)
                add_level(&list, pack, i);
        report_failure(session);
        picked = list_run(&list, picked);
        struct level_source source;
        struct report report = {0};
        if (picked >= 0 &&
            level_source_open(&source, pack, (size_t)picked, &report)) {
            host_menu_board(session, &source);
            level_source_close(&source);
        }
        report_free(&report);
    }
}

void host_menu_boards(struct session *session, struct shelf *shelf)
{
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session, .heading = "Boards"};
        list_add(&list, ITEM_OVERALL, "Overall\tby marks");
        list_add(&list, ITEM_DAILY_MAZE, "Today's maze");
        list_add(&list, ITEM_DAILY_PUZZLE, "Today's puzzle");
        for (size_t i = 0; i < shelf->count; i++)
            list_add(&list, ITEM_FIRST_PACK + (int)i, "%s\tby level",
                     shelf->packs[i].title);
        picked = list_run(&list, picked);
        if (picked == ITEM_OVERALL)
            show_overall(session);
        else if (picked >= ITEM_FIRST_PACK)
            show_pack(session, &shelf->packs[picked - ITEM_FIRST_PACK]);
        else if (picked >= 0)
            show_daily(session, picked == ITEM_DAILY_PUZZLE);
    }
}
