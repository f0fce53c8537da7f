/*
 * How long a pack of a thousand levels takes to open, as a file and a folder.
 */
#include "config.h"

#include <time.h>

#include "bench/bench.h"
#include "pack/pack.h"
#include "support/fixture.h"

enum { LEVELS = 1000 };

static void time_opening(const char *what, const char *path)
{
    struct report report = {.path = path};
    struct pack pack = {0};
    const clock_t start = clock();
    pack_open(&pack, &(struct import_options){0}, &report);
    pack_survey(&pack, NULL);
    bench_row(text_of("open and parse %zu levels in %s", pack.count, what),
              "%.0f ms of CPU",
              1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    report_free(&report);
    pack_close(&pack);
}

void bench_packs(void)
{
    struct pack classic;
    struct buffer whole = {0};
    pack_open_builtin(&classic, BUILTIN_CLASSIC);
    for (size_t i = 0; i < LEVELS; i++) {
        const char *text =
            buffer_text(&classic.levels[i % classic.count].file->levels.text);
        buffer_printf(&whole, "[level]\n%s", text);
        scratch_file(text_of("many/%zu.maze", i), text);
    }
    time_opening("a file", scratch_file("many.maze", buffer_text(&whole)));
    time_opening("a folder", scratch_path("many"));
    buffer_free(&whole);
    pack_close(&classic);
}
