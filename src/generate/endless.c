#include "config.h"

#include "generate/endless.h"

#include <stdio.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/random.h"

const struct endless_kind endless_kinds[ENDLESS_KINDS] = {
    {"Small", 19, 11, false},
    {"Medium", 39, 21, false},
    {"Large", 61, 35, false},
    {"Tower", 41, 25, true},
};

void endless_new_seed(char seed[ENDLESS_SEED_SIZE])
{
    static const char *const words[] = {
        "amber",  "badger", "cedar", "delta",  "ember",  "fern",
        "garnet", "heron",  "iris",  "jade",   "kettle", "lark",
        "moss",   "newt",   "otter", "pepper", "quill",  "raven",
        "sorrel", "tiger",  "umber", "viola",  "walnut", "yarrow"};
    struct random random = {
        hash_number((uint64_t)time(NULL) << 20 ^ (uint64_t)getpid(),
                    (uint64_t)clock_now() << 8)};
    const char *word = words[random_below(&random, COUNT_OF(words))];
    snprintf(seed, ENDLESS_SEED_SIZE, "%s-%d", word,
             1000 + random_below(&random, 9000));
}

struct recipe endless_daily(time_t when, char seed[ENDLESS_SEED_SIZE])
{
    struct tm day = {0};
    gmtime_r(&when, &day);
    strftime(seed, ENDLESS_SEED_SIZE, "%Y-%m-%d", &day);
    struct recipe recipe = recipe_default;
    recipe.seed = seed;
    return recipe;
}

struct recipe endless_daily_puzzle(time_t when, char seed[ENDLESS_SEED_SIZE])
{
    static const int from_sunday[] = {5, 1, 2, 3, 3, 4, 4};
    struct tm day = {0};
    gmtime_r(&when, &day);
    struct recipe recipe = endless_daily(when, seed);
    recipe.kind = (enum kind)(KIND_ICE + day.tm_yday % (KIND_COUNT - KIND_ICE));
    recipe.difficulty = from_sunday[day.tm_wday];
    return recipe;
}
