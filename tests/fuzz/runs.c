/* Any bytes as a run: what parses must print as itself. */
#include "config.h"

#include <assert.h>

#include "fuzz/fuzz.h"
#include "sim/run.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct report report = {.path = "run"};
    struct run run = {0};
    struct run again = {0};
    struct buffer text = {0};
    struct buffer source = {0};
    text_decode(&source, (struct slice){(const char *)data, size});
    report.source = slice_of_buffer(&source);
    if (run_parse(&run, report.source, (struct place){1, 1}, &report)) {
        run_print(&text, &run, run.level_hash, NULL);
        const bool ok =
            run_parse(&again, slice_of_buffer(&text), NOWHERE, &report);
        assert(ok && again.ticks == run.ticks && again.count == run.count);
    }
    buffer_free(&source);
    buffer_free(&text);
    run_free(&run);
    run_free(&again);
    report_free(&report);
    return 0;
}
