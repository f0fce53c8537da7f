/* Print a hash of every tick of each campaign solution, to compare builds. */
#include "config.h"

#include <inttypes.h>
#include <stdio.h>

#include "pack/campaign.h"
#include "pack/level_source.h"
#include "support/fixture.h"

int main(void)
{
    for (int i = 0; i < campaign_count; i++) {
        struct level_source source;
        level_source_open_campaign(&source, i);
        const struct run *run =
            run_of(buffer_text(&source.stage.level.solution));
        printf("%016" PRIx64 " %s\n", hash_of_every_tick(&source.stage, run),
               campaign_files[i].name);
        level_source_close(&source);
    }
    return 0;
}
