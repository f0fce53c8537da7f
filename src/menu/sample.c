#include "config.h"

#include "menu/sample.h"

#include <assert.h>

#include "level/format.h"

void sample_load(struct stage *stage, const char *text)
{
    struct report report = {.path = ""};
    level_init(&stage->level);
    level_parse(&stage->level, slice_of(text), &report);
    assert(!report_failed(&report));
    report_free(&report);
    stage_prepare(stage);
}

void sample_draw(struct canvas *canvas, struct cell_box box,
                 const struct stage *stage)
{
    struct world world;
    world_init(&world, stage);
    preview_draw(canvas, box, (struct scene){.world = &world, .still = true});
    world_free(&world);
}
