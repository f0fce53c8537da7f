/* buffer.h - a growing string of bytes. */
#ifndef TILEMAZE_BASE_BUFFER_H
#define TILEMAZE_BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(at, first) __attribute__((format(printf, at, first)))
#else
#define PRINTF_LIKE(at, first)
#endif

/* A zeroed buffer is valid and empty. */
struct buffer {
    char *data; /* owned; NULL, or followed by a NUL */
    size_t length;
    size_t capacity;
};

void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, uint32_t code_point);
void buffer_printf(struct buffer *buffer, const char *format, ...)
    PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list args)
    PRINTF_LIKE(2, 0);

/* The contents as a string; never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* Keep only the first `length` bytes. */
void buffer_cut(struct buffer *buffer, size_t length);

/* Hand the contents to the caller as a string, leaving the buffer empty. */
char *buffer_release(struct buffer *buffer);

void buffer_free(struct buffer *buffer);

#endif
