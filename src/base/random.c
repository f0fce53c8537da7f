#include "config.h"

#include "base/random.h"

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    const unsigned char *at = bytes;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ at[i]) * UINT64_C(0x100000001B3);
    return hash;
}

uint64_t hash_number(uint64_t hash, uint64_t number)
{
    struct random mixer = {hash ^ number};
    return random_next(&mixer);
}

uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

int random_below(struct random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

bool random_percent(struct random *random, int percent)
{
    return random_below(random, 100) < percent;
}
