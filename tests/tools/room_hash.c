/*
 * Print a hash of every tick of random play in random rooms, to compare builds.
 */
#include "config.h"

#include <inttypes.h>
#include <stdio.h>

#include "support/fixture.h"
#include "support/rooms.h"

enum { ROOMS = 500, WORDS = 60 };

int main(void)
{
    struct random random = {1};
    for (int i = 0; i < ROOMS; i++) {
        const struct stage *stage = stage_of(random_room(&random));
        printf("%016" PRIx64 "\n",
               hash_of_every_tick(stage, run_of(random_words(&random, WORDS))));
    }
    return 0;
}
