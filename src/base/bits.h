/* bits.h - sets of small numbers, one bit each.  Release them with free(). */
#ifndef TILEMAZE_BASE_BITS_H
#define TILEMAZE_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/alloc.h"

static inline size_t bits_bytes(size_t count)
{
    return count / 8 + 1;
}

static inline uint8_t *bits_new(size_t count)
{
    return alloc_zeroed(bits_bytes(count), 1);
}

static inline bool bits_has(const uint8_t *bits, size_t index)
{
    return bits[index / 8] >> index % 8 & 1;
}

static inline void bits_add(uint8_t *bits, size_t index)
{
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}

#endif
