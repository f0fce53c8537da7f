/* rate LEVEL: print the `par` and `solution` lines for a campaign level. */
#include "config.h"

#include <stdio.h>

#include "pack/load.h"
#include "support/pilot.h"

int main(int argc, char **argv)
{
    static struct flight_plan plan;
    struct stage stage;
    if (argc != 2 ||
        !load_stage_or_report(&stage, argv[1], &(struct import_options){0}))
        return STATUS_BAD_INPUT;
    struct run run = {0};
    struct buffer words = {0};
    const bool fair = pilot_plan(&stage, false, &plan) &&
                      pilot_fly(&stage, &plan, NULL, &run);
    if (fair) {
        run_print_words(&words, &run);
        printf("; %zu presses\npar: %u\nsolution: %s\n", plan.count,
               (unsigned)((run.ticks + run.ticks / 10) / TICKS_PER_SECOND + 1),
               buffer_text(&words));
    }
    if (!fair || !pilot_plan(&stage, true, &plan))
        complain("%s: the classic keys cannot safely %s", argv[1],
                 fair ? "collect every gem" : "win it");
    buffer_free(&words);
    run_free(&run);
    stage_free(&stage);
    return fair ? STATUS_OK : STATUS_NO;
}
