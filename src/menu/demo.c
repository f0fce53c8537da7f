#include "config.h"

#include "menu/demo.h"

#include "menu/sample.h"
#include "pack/solution.h"

#define FRAME_INTERVAL (SECOND / 15)
#define PAUSE_AT_START (700 * MILLISECOND)
#define PAUSE_AT_END SECOND

static const char room[] = "theme: meadow\n"
                           "speed: 5\n"
                           "solution: R84 -10 L36 D12 -30 L36 -8 R64 -8\n"
                           "solution: J6 RJ20 -13\n"
                           "........#E#.\n"
                           "........#v#.\n"
                           ".@.O........\n"
                           ".....v......\n"
                           "............\n"
                           "..*...*/###\\\n"
                           "############\n";

void demo_open(struct demo *demo, const struct ui *ui)
{
    *demo = (struct demo){.ui = ui};
    struct report report = {.path = ""};
    sample_load(&demo->stage, room);
    load_solution(&demo->solution, &demo->stage.level, &report);
    report_free(&report);
    world_init(&demo->world, &demo->stage);
    demo_restart(demo);
}

void demo_close(struct demo *demo)
{
    backdrop_free(&demo->backdrop);
    world_free(&demo->world);
    run_free(&demo->solution);
    stage_free(&demo->stage);
}

void demo_restart(struct demo *demo)
{
    world_restart(&demo->world);
    demo->cursor = (struct run_cursor){.run = &demo->solution};
    demo->sparks = (struct sparks){0};
    demo->scene =
        (struct scene){.world = &demo->world, .backdrop = &demo->backdrop};
    demo->start = 0;
}

static int64_t time_of_tick(const struct demo *demo, uint32_t tick)
{
    return demo->start + (int64_t)tick * SECOND / TICKS_PER_SECOND;
}

static void catch_up(struct demo *demo, int64_t now)
{
    const struct level *level = &demo->stage.level;
    const struct area all = {0, 0, level->width - 1, level->height - 1};
    unsigned buttons = 0;
    while (time_of_tick(demo, demo->world.tick) <= now &&
           run_next(&demo->cursor, &buttons)) {
        world_tick(&demo->world, buttons);
        sparks_notice(&demo->sparks, &demo->world, all,
                      time_of_tick(demo, demo->world.tick));
        if (buttons_dx(buttons) || buttons_dy(buttons)) {
            demo->scene.face_x = buttons_dx(buttons);
            demo->scene.face_y = buttons_dy(buttons);
        }
    }
}

int64_t demo_draw(void *context, int value, struct canvas *canvas,
                  struct cell_box box)
{
    (void)value;
    struct demo *demo = context;
    const int64_t now = clock_now();
    if (!demo->start)
        demo->start = now + PAUSE_AT_START;
    const int64_t end = time_of_tick(demo, demo->solution.ticks) + PAUSE_AT_END;
    /* A thin link gets only the last picture. */
    demo->scene.still |= now >= end || pace_is_thin(&demo->ui->term.pace, now);
    catch_up(demo, demo->scene.still ? end : now);
    demo->scene.sparks = demo->scene.still ? NULL : &demo->sparks;
    demo->scene.now = now;
    preview_draw(canvas, box, demo->scene);
    return demo->scene.still ? NEVER
                             : later_of(now + FRAME_INTERVAL, demo->start);
}
