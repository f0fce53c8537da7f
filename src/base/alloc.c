#include "config.h"

#include "base/alloc.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static _Thread_local size_t calls;

static void *checked(void *memory)
{
    calls++;
    if (!memory) {
        fputs("tilemaze: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *alloc_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *alloc_resized(void *memory, size_t count, size_t size)
{
    if (count > SIZE_MAX / size)
        return checked(NULL);
    return checked(realloc(memory, count ? count * size : 1));
}

void *alloc_room(void *array, size_t *capacity, size_t wanted, size_t size)
{
    if (array && wanted <= *capacity)
        return array;
    const size_t doubled = *capacity ? *capacity * 2 : 8;
    *capacity = wanted > doubled ? wanted : doubled;
    return alloc_resized(array, *capacity, size);
}

char *alloc_slice(const char *text, size_t length)
{
    char *copy = alloc_zeroed(length + 1, 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

char *alloc_string(const char *text)
{
    return alloc_slice(text, strlen(text));
}

size_t alloc_calls(void)
{
    return calls;
}

void alloc_return_large_blocks(void)
{
    /* Left alone, glibc raises this to the size of each block that is freed. */
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}
