/* Any bytes as a file of levels: what loads must play, and print as itself. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "base/alloc.h"
#include "fuzz/fuzz.h"
#include "import/level_file.h"
#include "level/format.h"
#include "sim/world.h"

enum { LARGEST_AREA_TRIED = 100000, LEVELS_TRIED = 4, LONGEST_LEGEND = 80 };

static void check_round_trip(const struct level *level)
{
    static const struct import_options options;
    struct buffer text = {0};
    struct report report = {.path = "printed.maze"};
    struct level again;
    level_init(&again);
    level_print(&text, level);
    const bool ok =
        import_bytes(&again, slice_of_buffer(&text), &options, &report);
    assert(ok && level_hash(&again) == level_hash(level));
    level_free(&again);
    report_free(&report);
    buffer_free(&text);
}

static void check_report(const struct report *report, bool ok)
{
    assert(ok != report_failed(report) &&
           !strchr(buffer_text(&report->text), '\033'));
}

static void try_level(const struct level_file *file, size_t index,
                      const char *path, struct slice bytes)
{
    struct report report = {.path = path};
    struct stage stage = {0};
    level_init(&stage.level);
    const bool ok = level_file_load(file, index, &stage.level, &report);
    check_report(&report, ok);
    if (ok && level_area(&stage.level) <= LARGEST_AREA_TRIED) {
        struct world world;
        check_round_trip(&stage.level);
        stage_prepare(&stage);
        world_init(&world, &stage);
        for (size_t i = 0; i < 200; i++)
            world_tick(&world, (uint8_t)bytes.at[i / 8 % bytes.length] % 32U);
        world_free(&world);
    }
    stage_free(&stage);
    report_free(&report);
}

static void try_file(struct slice bytes, const char *path,
                     const struct import_options *options)
{
    struct report report = {.path = path};
    struct level_file file;
    const bool ok = level_file_open_bytes(&file, bytes, NULL, options, &report);
    check_report(&report, ok);
    for (size_t i = 0; ok && i < file.count && i < LEVELS_TRIED; i++)
        try_level(&file, i, path, bytes);
    level_file_free(&file);
    report_free(&report);
}

/* The length picks a name and a format, and the first line may be a legend. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const paths[] = {"/nowhere/a.maze", "/nowhere/a.xsb",
                                        "/nowhere/a.md", "/nowhere/a.lay"};
    const struct slice bytes = {(const char *)data, size};
    try_file(bytes, "/nowhere/map",
             &(struct import_options){.gravity = size % 7 == 0});
    try_file(bytes, paths[size % COUNT_OF(paths)], &(struct import_options){0});
    try_file(bytes, "/nowhere/map",
             &(struct import_options){.format = size % FORMAT_COUNT});

    const struct slice first = slice_before(bytes, '\n');
    if (first.length < LONGEST_LEGEND && slice_has(first, '=')) {
        char legend[LONGEST_LEGEND] = {0};
        memcpy(legend, first.at, first.length);
        try_file(slice_from(bytes, first.length), "/nowhere/map",
                 &(struct import_options){.legend = legend});
    }
    return 0;
}
