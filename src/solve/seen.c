#include "config.h"

#include "solve/seen.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { FIRST_CAPACITY = 1024 };

/* Zero marks an empty slot, so every stored hash has its top bit set. */
#define PRESENT (UINT64_C(1) << 63)

static uint64_t *slot_for(const struct seen *seen, uint64_t hash)
{
    size_t at = (size_t)hash & (seen->capacity - 1);
    while (seen->slots[at] && seen->slots[at] != (hash | PRESENT))
        at = (at + 1) & (seen->capacity - 1);
    return &seen->slots[at];
}

static void grow(struct seen *seen)
{
    const struct seen old = *seen;
    seen->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    seen->slots = alloc_zeroed(seen->capacity, sizeof *seen->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *slot_for(seen, old.slots[i]) = old.slots[i];
    free(old.slots);
}

bool seen_has(const struct seen *seen, uint64_t hash)
{
    return seen->capacity && *slot_for(seen, hash);
}

bool seen_add(struct seen *seen, uint64_t hash)
{
    if (seen->count >= seen->capacity / 3 * 2)
        grow(seen);
    uint64_t *slot = slot_for(seen, hash);
    if (*slot)
        return false;
    *slot = hash | PRESENT;
    seen->count++;
    return true;
}

size_t seen_bytes(const struct seen *seen)
{
    const size_t copies = seen->count > seen->capacity / 8 * 5 ? 3 : 1;
    return copies * seen->capacity * sizeof *seen->slots;
}

void seen_free(struct seen *seen)
{
    free(seen->slots);
    *seen = (struct seen){0};
}
