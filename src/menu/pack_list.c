/* A pack's list of levels, with their marks and a picture of each. */
#include "config.h"

#include "menu/menu.h"

#include "menu/host_menu.h"
#include "menu/list.h"
#include "menu/sample.h"
#include "menu/standing.h"
#include "menu/text.h"

struct screen {
    struct session *session;
    struct pack *pack;
    struct standing standing;
    int shown; /* the level in `stage`, or -1 */
    struct stage stage;
};

static const struct record *record_of(const struct screen *screen, size_t index)
{
    return progress_find(&screen->session->progress,
                         screen->pack->levels[index].hash);
}

static void drop_stage(struct screen *screen)
{
    if (screen->shown >= 0)
        stage_free(&screen->stage);
    screen->shown = -1;
}

/* NULL if the level is broken. */
static const struct stage *stage_of(struct screen *screen, int index)
{
    if (screen->shown != index) {
        struct report report = {0};
        drop_stage(screen);
        if (pack_load(screen->pack, (size_t)index, &screen->stage, &report))
            screen->shown = index;
        report_free(&report);
    }
    return screen->shown >= 0 ? &screen->stage : NULL;
}

static int64_t draw_level(void *context, int value, struct canvas *canvas,
                          struct cell_box box)
{
    const struct stage *stage = stage_of(context, value);
    if (stage)
        sample_draw(canvas, box, stage);
    return NEVER;
}

/* A level with no par has a space for that mark. */
static char mark_of(enum mark mark, const struct record *record, double par)
{
    if (mark == MARK_PAR && par <= 0)
        return ' ';
    return mark_byte(mark, mark == MARK_PAR ? record_beats_par(record, par)
                                            : record && (mark == MARK_WON ||
                                                         record->all_gems));
}

static void add_marks(struct buffer *out, const struct record *record,
                      double par)
{
    buffer_printf(out, "%c win   %c all gems", mark_of(MARK_WON, record, par),
                  mark_of(MARK_GEMS, record, par));
    if (par > 0) {
        buffer_printf(out, "   %c par ", mark_of(MARK_PAR, record, par));
        ui_add_time(out, (uint32_t)(par * TICKS_PER_SECOND), false);
    }
}

static void describe_level(void *context, int value, struct buffer *out)
{
    struct screen *screen = context;
    const struct pack_level *level = &screen->pack->levels[value];
    const struct stage *stage = stage_of(screen, value);
    if (!stage) {
        buffer_add(out, level->fault ? level->fault : "");
        return;
    }
    buffer_add(out, level->title);
    if (stage->level.author) {
        buffer_add(out, ", by ");
        text_add_safe(out, slice_of(stage->level.author));
    }
    buffer_add(out, "\n");
    if (screen->standing.states[value] == LEVEL_AHEAD)
        buffer_add(out, "Win an earlier level to open the next.");
    else if (screen->standing.states[value] == LEVEL_NEEDS_GEMS)
        buffer_add(out, "Opens when you have all the gems of this chapter.");
    else
        add_marks(out, record_of(screen, (size_t)value), level->par);
}

static void add_level(struct list *list, const struct screen *screen,
                      size_t index, int digits)
{
    static const char *const closed[] = {[LEVEL_AHEAD] = "locked",
                                         [LEVEL_NEEDS_GEMS] = "needs gems",
                                         [LEVEL_BROKEN] = "broken"};
    const struct pack_level *level = &screen->pack->levels[index];
    const char *why_closed = closed[screen->standing.states[index]];
    const struct record *record = record_of(screen, index);
    struct buffer right = {0};
    if (why_closed) {
        buffer_add(&right, why_closed);
    } else {
        if (record && record->best.ticks)
            ui_add_time(&right, record->best.ticks, true);
        buffer_add(&right, " ");
        for (enum mark mark = 0; mark < MARK_COUNT; mark++)
            buffer_printf(&right, "%c", mark_of(mark, record, level->par));
    }
    list_add(list, (int)index, "%*zu %s\t%s", digits, index + 1, level->title,
             buffer_text(&right))
        ->kind = why_closed ? ROW_LOCKED : ROW_PLAIN;
    buffer_free(&right);
}

static void add_levels(struct list *list, const struct screen *screen)
{
    const struct pack *pack = screen->pack;
    int digits = 1;
    for (size_t count = pack->count; count >= 10; count /= 10)
        digits++;
    for (size_t i = 0; i < pack->count; i++) {
        const size_t chapter = pack->levels[i].chapter;
        if (!i || chapter != pack->levels[i - 1].chapter) {
            if (i)
                list_add(list, LIST_LABEL, "%s", "");
            if (*pack->chapters[chapter].title)
                list_add(list, LIST_LABEL, "%s", pack->chapters[chapter].title);
        }
        add_level(list, screen, i, digits);
    }
}

static void show_board(struct session *session, struct pack *pack, size_t index)
{
    struct level_source source;
    struct report report = {0};
    if (level_source_open(&source, pack, index, &report)) {
        host_menu_board(session, &source);
        level_source_close(&source);
    }
    report_free(&report);
}

int menu_pick_level(struct session *session, struct pack *pack, size_t index,
                    bool covers_level)
{
    struct screen screen = {session, pack, .shown = -1};
    standing_init(&screen.standing, pack, &session->progress);
    struct buffer heading = {0};
    pack_add_heading(&heading, pack);
    buffer_printf(&heading, "\t%zu of %zu won", screen.standing.won,
                  screen.standing.playable);
    int picked = (int)index;
    for (;;) {
        struct list list = {.session = session,
                            .heading = buffer_text(&heading),
                            .picture = {draw_level, describe_level, &screen},
                            .covers_level = covers_level};
        if (covers_level)
            list.keys = "{move} choose   {confirm} play   {levels} close   "
                        "{quit} leave";
        if (session->visit) {
            list.hotkeys = "b";
            list.keys =
                "{move} choose   {confirm} play   b board   {quit} back";
        }
        add_levels(&list, &screen);
        picked = list_run(&list, picked);
        if (picked < 0 || !list.key)
            break;
        show_board(session, pack, (size_t)picked);
    }
    buffer_free(&heading);
    drop_stage(&screen);
    standing_free(&screen.standing);
    return picked;
}
