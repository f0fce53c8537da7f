/* Any bytes as a map: what loads must play, and print as itself. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "import/import.h"
#include "level/format.h"
#include "sim/world.h"

enum { LARGEST_AREA_TRIED = 100000 };

static void check_round_trip(const struct level *level)
{
    struct buffer text = {0};
    struct report report = {.path = "printed"};
    struct level again;
    level_init(&again);
    level_print(&text, level);
    const bool ok = level_parse(&again, slice_of_buffer(&text), &report);
    assert(ok && level_hash(&again) == level_hash(level));
    level_free(&again);
    report_free(&report);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct report report = {.path = "/nowhere/map"};
    struct stage stage = {0};
    const struct import_options options = {.gravity = size % 7 == 0};
    level_init(&stage.level);
    const bool ok =
        import_bytes(&stage.level, (struct slice){(const char *)data, size},
                     &options, &report);
    assert(ok != report_failed(&report) &&
           !strchr(buffer_text(&report.text), '\033'));
    if (ok && level_area(&stage.level) <= LARGEST_AREA_TRIED) {
        struct world world;
        check_round_trip(&stage.level);
        stage_prepare(&stage);
        world_start(&world, &stage, NULL);
        for (size_t i = 0; i < 200; i++)
            world_tick(&world, data[i / 8 % size] % 32U);
    }
    stage_free(&stage);
    report_free(&report);
    return 0;
}
