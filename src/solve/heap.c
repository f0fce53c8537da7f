#include "config.h"

#include "solve/heap.h"

#include <stdlib.h>

#include "base/alloc.h"

void heap_push(struct heap *heap, uint32_t rank, uint32_t number)
{
    const uint64_t entry = (uint64_t)rank << 32 | (uint32_t)~number;
    heap->entries = alloc_room(heap->entries, &heap->capacity, heap->count + 1,
                               sizeof entry);
    size_t at = heap->count++;
    for (; at && heap->entries[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

uint32_t heap_pop(struct heap *heap)
{
    uint64_t *entries = heap->entries;
    const uint64_t first = entries[0];
    const uint64_t last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1] < entries[child];
        if (entries[child] >= last)
            break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return ~(uint32_t)first;
}

void heap_free(struct heap *heap)
{
    free(heap->entries);
    *heap = (struct heap){0};
}
