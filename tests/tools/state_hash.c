/* Print a hash of every tick of each campaign solution, to compare builds. */
#include "config.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/campaign.h"
#include "app/venue.h"
#include "support/fixture.h"

int main(void)
{
    for (int i = 0; i < campaign_count; i++) {
        struct venue venue;
        venue_open_campaign(&venue, i);
        const struct run *run =
            run_of(buffer_text(&venue.stage.level.solution));
        printf("%016" PRIx64 " %s\n", hash_of_every_tick(&venue.stage, run),
               campaign_files[i].name);
        venue_close(&venue);
    }
    return 0;
}
