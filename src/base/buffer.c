#include "config.h"

#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

/* Lengthen the buffer, and return the new part for the caller to fill. */
static char *extend(struct buffer *buffer, size_t extra)
{
    buffer->data = alloc_room(buffer->data, &buffer->capacity,
                              buffer->length + extra + 1, 1);
    buffer->length += extra;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - extra;
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length)
{
    if (length)
        memcpy(extend(buffer, length), bytes, length);
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, uint32_t code_point)
{
    static const unsigned lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int tail =
        (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    char *bytes = extend(buffer, (size_t)tail + 1);
    for (int i = tail; i > 0; i--, code_point >>= 6)
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    bytes[0] = (char)(lead[tail] | code_point);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length > 0)
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format,
                  args);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buffer_vprintf(buffer, format, args);
    va_end(args);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_cut(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

char *buffer_release(struct buffer *buffer)
{
    char *text = buffer->data ? buffer->data : alloc_string("");
    *buffer = (struct buffer){0};
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
