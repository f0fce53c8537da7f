/* heap.h - a priority queue of numbers: least rank first, then the greatest. */
#ifndef TILEMAZE_SOLVE_HEAP_H
#define TILEMAZE_SOLVE_HEAP_H

#include <stddef.h>
#include <stdint.h>

/* A zeroed heap is valid and empty. */
struct heap {
    uint64_t *entries;
    size_t count;
    size_t capacity;
};

void heap_push(struct heap *heap, uint32_t rank, uint32_t number);

/* The heap must not be empty. */
uint32_t heap_pop(struct heap *heap);

void heap_free(struct heap *heap);

#endif
