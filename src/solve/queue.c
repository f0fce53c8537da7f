#include "config.h"

#include "solve/queue.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

void queue_push(struct queue *queue, uint64_t rank, const void *item)
{
    if (queue->count == queue->slots) {
        queue->slots++;
        queue->heap = alloc_room(queue->heap, &queue->heap_capacity,
                                 queue->slots, sizeof *queue->heap);
        queue->items = alloc_room(queue->items, &queue->item_capacity,
                                  queue->slots, queue->item_size);
        queue->heap[queue->count].slot = queue->count;
    }
    size_t at = queue->count++;
    const struct queue_entry entry = {rank, queue->heap[at].slot};
    memcpy(queue->items + entry.slot * queue->item_size, item,
           queue->item_size);
    for (; at && queue->heap[(at - 1) / 2].rank > rank; at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = entry;
}

bool queue_pop(struct queue *queue, void *item)
{
    if (!queue->count)
        return false;
    struct queue_entry *heap = queue->heap;
    const struct queue_entry first = heap[0];
    const struct queue_entry last = heap[--queue->count];
    memcpy(item, queue->items + first.slot * queue->item_size,
           queue->item_size);
    size_t at = 0;
    for (size_t child = 1; child < queue->count; child = 2 * at + 1) {
        if (child + 1 < queue->count && heap[child + 1].rank < heap[child].rank)
            child++;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    heap[queue->count] = first;
    return true;
}

size_t queue_bytes(const struct queue *queue)
{
    return queue->slots * (sizeof *queue->heap + queue->item_size);
}

void queue_free(struct queue *queue)
{
    free(queue->heap);
    free(queue->items);
    *queue = (struct queue){.item_size = queue->item_size};
}
