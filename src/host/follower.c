#include "config.h"

#include "host/follower.h"

#include <string.h>

void follower_init(struct follower *follower, const struct stage *stage)
{
    *follower = (struct follower){.face_x = 1};
    world_init(&follower->world, stage);
}

void follower_free(struct follower *follower)
{
    world_free(&follower->world);
    run_free(&follower->run);
}

/* Does the run begin with all that has been played? */
static bool continues(const struct follower *follower, const struct run *run)
{
    const size_t word = follower->word;
    return !follower->played ||
           (word < run->count &&
            !memcmp(run->words, follower->run.words,
                    word * sizeof *run->words) &&
            run->words[word].buttons == follower->run.words[word].buttons &&
            run->words[word].ticks >= follower->used);
}

void follower_take(struct follower *follower, const struct run *run)
{
    if (!continues(follower, run)) {
        const struct stage *stage = follower->world.stage;
        follower_free(follower);
        follower_init(follower, stage);
    }
    /* The words before this one are already the same. */
    struct run *own = &follower->run;
    own->count = follower->word;
    own->ticks = follower->played - follower->used;
    for (size_t i = follower->word; i < run->count; i++)
        run_add(own, run->words[i].buttons, run->words[i].ticks);
}

void follower_advance(struct follower *follower, uint32_t most)
{
    for (; most && follower_is_behind(follower); most--) {
        /* The last word may yet grow, so it is left only for another. */
        if (follower->used == follower->run.words[follower->word].ticks) {
            follower->word++;
            follower->used = 0;
        }
        const unsigned buttons = follower->run.words[follower->word].buttons;
        if (buttons & ~(unsigned)BUTTON_JUMP) {
            follower->face_x = buttons_dx(buttons);
            follower->face_y = buttons_dy(buttons);
        }
        world_tick(&follower->world, buttons);
        follower->used++;
        follower->played++;
    }
}
