#include "config.h"

#include "solve/puzzle/been.h"

#include <stdlib.h>
#include <string.h>

#include "solve/puzzle/spots.h"

struct been been_of(const struct level *level)
{
    return (struct been){.size = bits_bytes(level_area(level) * 2)};
}

void been_free(struct been *been)
{
    table_free(&been->boards);
    free(been->bits);
}

size_t been_bytes(const struct been *been)
{
    return been->boards.count * been->size + table_bytes(&been->boards);
}

uint8_t *been_on(struct been *been, uint64_t board)
{
    uint32_t *index = table_at(&been->boards, board);
    if (*index == TABLE_NONE) {
        *index = (uint32_t)been->boards.count - 1;
        been->bits = alloc_room(been->bits, &been->capacity, been->boards.count,
                                been->size);
        memset(been->bits + *index * been->size, 0, been->size);
    }
    return been->bits + *index * been->size;
}

bool been_has(const struct been *been, uint64_t board, uint32_t spot)
{
    if (spot == SPOT_NONE)
        return false;
    const uint32_t index = table_get(&been->boards, board);
    return index != TABLE_NONE &&
           bits_has(been->bits + index * been->size, spot);
}
