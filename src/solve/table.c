#include "config.h"

#include "solve/table.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { FIRST_CAPACITY = 256 };

/* Zero marks an empty slot, so every stored hash has its top bit set. */
#define PRESENT (UINT32_C(1) << 31)

/* The hash is in halves to spare the padding. */
struct table_slot {
    uint32_t low;
    uint32_t high;
    uint32_t number;
};

static struct table_slot *slot_for(const struct table *table, uint32_t low,
                                   uint32_t high)
{
    size_t at = low & (table->capacity - 1);
    while (table->slots[at].high &&
           (table->slots[at].high != high || table->slots[at].low != low))
        at = (at + 1) & (table->capacity - 1);
    return &table->slots[at];
}

static void grow(struct table *table)
{
    const struct table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->slots = alloc_zeroed(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].high)
            *slot_for(table, old.slots[i].low, old.slots[i].high) =
                old.slots[i];
    free(old.slots);
}

uint32_t table_get(const struct table *table, uint64_t hash)
{
    if (!table->capacity)
        return TABLE_NONE;
    const struct table_slot *slot =
        slot_for(table, (uint32_t)hash, (uint32_t)(hash >> 32) | PRESENT);
    return slot->high ? slot->number : TABLE_NONE;
}

uint32_t *table_at(struct table *table, uint64_t hash)
{
    if (table->count >= table->capacity / 3 * 2)
        grow(table);
    const struct table_slot fresh = {
        (uint32_t)hash, (uint32_t)(hash >> 32) | PRESENT, TABLE_NONE};
    struct table_slot *slot = slot_for(table, fresh.low, fresh.high);
    if (!slot->high) {
        *slot = fresh;
        table->count++;
    }
    return &slot->number;
}

size_t table_bytes(const struct table *table)
{
    const size_t copies = table->count > table->capacity / 8 * 5 ? 3 : 1;
    return copies * table->capacity * sizeof *table->slots;
}

void table_free(struct table *table)
{
    free(table->slots);
    *table = (struct table){0};
}
