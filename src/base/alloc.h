/*
 * alloc.h - allocation that cannot fail: running out of memory ends the
 * program, through exit() so that the terminal is given back.
 */
#ifndef TILEMAZE_BASE_ALLOC_H
#define TILEMAZE_BASE_ALLOC_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void *alloc_zeroed(size_t count, size_t size);
void *alloc_resized(void *memory, size_t count, size_t size);

/* Return the array with room for `wanted` items, updating *capacity. */
void *alloc_room(void *array, size_t *capacity, size_t wanted, size_t size);

/* Copies that end in a NUL. */
char *alloc_slice(const char *text, size_t length);
char *alloc_string(const char *text);

/* Have large blocks go back to the system when they are freed. */
void alloc_return_large_blocks(void);

/* Calls made so far, by which tests show that a tick allocates nothing. */
size_t alloc_calls(void);

#endif
