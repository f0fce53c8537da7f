/* A race: the countdown, the maze, and the order of finishing. */
#include "config.h"

#include "menu/host_menu.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "generate/endless.h"
#include "host/visit_state.h"
#include "play/play.h"

enum { MAZE_WIDTH = 29, MAZE_HEIGHT = 17, ITEM_AGAIN = INT_MAX };

static const char *mark_of(const struct visit *visit,
                           const struct presence *racer)
{
    return racer->ticket == visit->presence.ticket ? " (you)" : "";
}

/* False if the visitor leaves before the start. */
static bool count_down(struct session *session)
{
    const struct visit *visit = session->visit;
    for (int picked = LIST_TIMEOUT; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {
            .session = session, .heading = "Race", .keys = "{quit} leave"};
        host_menu_refresh(&list);
        const int64_t now = clock_now();
        const int64_t left = visit->presence.race.start - now;
        if (left <= 0)
            return true;
        list.until = earlier_of(list.until, now + left % SECOND + 1);
        struct buffer text = {0};
        buffer_printf(&text,
                      "Starting in %d\nAll get the same new maze. The first to "
                      "the exit wins.",
                      (int)(left / SECOND) + 1);
        list.text = buffer_text(&text);
        /*
         * The rows can be picked, so that a key pressed early does not leave.
         */
        for (size_t i = 0; i < visit->race.count; i++) {
            const struct presence *racer = &visit->race.racers[i];
            list_add(&list,
                     racer->ticket == visit->presence.ticket ? 0 : LIST_LABEL,
                     "%s%s", racer->name, mark_of(visit, racer));
        }
        picked = list_run(&list, 0);
        buffer_free(&text);
    }
    return false;
}

static void run_maze(struct session *session)
{
    char seed[ENDLESS_SEED_SIZE];
    snprintf(seed, sizeof seed, "race-%08" PRIx32,
             (uint32_t)session->visit->presence.race.seed);
    struct recipe recipe = recipe_default;
    recipe.seed = seed;
    recipe.width = MAZE_WIDTH;
    recipe.height = MAZE_HEIGHT;
    recipe.patrols = 0; /* so that the way found decides it, and not luck */
    struct level_source source;
    level_source_open_recipe(&source, &recipe);
    play_race(session, &source);
    level_source_close(&source);
}

static void add_result(struct list *list, size_t index)
{
    const struct visit *visit = list->session->visit;
    const struct presence *racer = &visit->race.racers[index];
    struct buffer time = {0};
    ui_add_time(&time, (uint32_t)(racer->race.time * TICKS_PER_SECOND / SECOND),
                true);
    if (racer->race.time)
        list_add(list, (int)index, "%3zu  %s%s\t%s", index + 1, racer->name,
                 mark_of(visit, racer), buffer_text(&time));
    else
        list_add(list, (int)index, "     %s%s\t%s", racer->name,
                 mark_of(visit, racer),
                 racer->race.has_left ? "gave up" : "running");
    buffer_free(&time);
}

/* True if the visitor wants another race. */
static bool show_results(struct session *session, struct shelf *shelf)
{
    struct visit *visit = session->visit;
    struct list last = {.chosen = ITEM_AGAIN};
    visit_stop_racing(visit);
    for (;;) {
        struct list list = {
            .session = session,
            .heading = "Order of finishing",
            .keys =
                "{move} choose   {confirm} race again, or watch   {quit} back",
            .first_shown = last.first_shown};
        host_menu_refresh(&list);
        list_add(&list, ITEM_AGAIN, "Race again");
        list_add(&list, LIST_LABEL, "%s", "");
        for (size_t i = 0; i < visit->race.count; i++)
            add_result(&list, i);
        const int picked = list_run(&list, last.chosen);
        if (picked == ITEM_AGAIN || picked == LIST_BACK)
            return picked == ITEM_AGAIN;
        last = list;
        if (picked < 0)
            continue;
        const struct presence racer = visit->race.racers[picked];
        if (!racer.race.has_left)
            host_menu_watch_name(session, shelf, racer.name);
    }
}

void host_menu_race(struct session *session, struct shelf *shelf)
{
    for (bool again = true; again && !session->ui.over;) {
        visit_join_race(session->visit);
        again = count_down(session);
        if (again) {
            run_maze(session);
            again = show_results(session, shelf);
        }
        visit_stop_racing(session->visit);
        race_free(&session->visit->race);
    }
}
