/* queue.h - a priority queue of fixed-size items, least rank first. */
#ifndef TILEMAZE_SOLVE_QUEUE_H
#define TILEMAZE_SOLVE_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct queue_entry {
    uint64_t rank;
    size_t slot;
};

/* Start with {.item_size = n}. */
struct queue {
    size_t item_size;
    /* A binary heap of `count`; entries beyond it name the spare slots. */
    struct queue_entry *heap;
    unsigned char *items;
    size_t count;
    size_t slots;
    size_t heap_capacity;
    size_t item_capacity;
};

void queue_push(struct queue *queue, uint64_t rank, const void *item);

/* Copy out and remove the first item.  False if there is none. */
bool queue_pop(struct queue *queue, void *item);

size_t queue_bytes(const struct queue *queue);
void queue_free(struct queue *queue);

#endif
