/* tilemaze generate: print a level made from a seed. */
#include "config.h"

#include "cli/commands.h"

#include "generate/endless.h"

enum status command_generate(const struct options *options)
{
    char seed[ENDLESS_SEED_SIZE];
    struct recipe recipe = options->recipe;
    if (!options->has_seed) {
        endless_new_seed(seed);
        recipe.seed = seed;
    }
    struct level level;
    level_init(&level);
    generate(&level, &recipe);
    print_level(&level);
    level_free(&level);
    return STATUS_OK;
}
