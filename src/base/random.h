/*
 * random.h - hashing and random numbers.
 *
 * Shared seeds and stored records depend on these exact values: never change
 * them.  The algorithms are FNV-1a and SplitMix64.
 */
#ifndef TILEMAZE_BASE_RANDOM_H
#define TILEMAZE_BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t hash_number(uint64_t hash, uint64_t number);

/* Any state is a valid seed. */
struct random {
    uint64_t state;
};

uint64_t random_next(struct random *random);

/* From 0 up to but not including `bound`, which must be positive. */
int random_below(struct random *random, int bound);

bool random_percent(struct random *random, int percent);

#endif
