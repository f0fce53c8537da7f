/* seen.h - a set of well-mixed 64-bit hashes. */
#ifndef TILEMAZE_SOLVE_SEEN_H
#define TILEMAZE_SOLVE_SEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed set is valid and empty. */
struct seen {
    uint64_t *slots;
    size_t capacity; /* a power of two */
    size_t count;
};

bool seen_has(const struct seen *seen, uint64_t hash);

/* Return true if the hash is new. */
bool seen_add(struct seen *seen, uint64_t hash);

/* What it will take at its peak, should it have to grow soon. */
size_t seen_bytes(const struct seen *seen);

void seen_free(struct seen *seen);

#endif
