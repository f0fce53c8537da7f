/* table.h - a map from well-mixed 64-bit hashes to numbers. */
#ifndef TILEMAZE_SOLVE_TABLE_H
#define TILEMAZE_SOLVE_TABLE_H

#include <stddef.h>
#include <stdint.h>

#define TABLE_NONE UINT32_MAX

/* A zeroed table is valid and empty. */
struct table {
    struct table_slot *slots;
    size_t capacity; /* a power of two */
    size_t count;
};

/* The hash's number, or TABLE_NONE. */
uint32_t table_get(const struct table *table, uint64_t hash);

/* Where its number is kept until the next call; a new one's is TABLE_NONE. */
uint32_t *table_at(struct table *table, uint64_t hash);

/* What it will take at its peak, should it have to grow soon. */
size_t table_bytes(const struct table *table);

void table_free(struct table *table);

#endif
