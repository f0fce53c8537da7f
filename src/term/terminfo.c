#include "config.h"

#include "term/terminfo.h"

#include <string.h>

#include CURSES_HEADER

/* Old headers lack the const on these functions' strings. */
enum { LONGEST_NAME = 7, LONGEST_STRING = 127 };

bool terminfo_flag(const char *name)
{
    char writable[LONGEST_NAME + 1] = {0};
    strncpy(writable, name, LONGEST_NAME);
    return tigetflag(writable) > 0;
}

const char *terminfo_string(const char *name)
{
    char writable[LONGEST_NAME + 1] = {0};
    strncpy(writable, name, LONGEST_NAME);
    const char *value = tigetstr(writable);
    return value && (intptr_t)value != -1 ? value : NULL;
}

/* Padding such as $<2> is for hardware that no longer needs it. */
static void add_unpadded(struct buffer *out, const char *string)
{
    for (const char *at = string; at && *at; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>'))
            at = strchr(at, '>');
        else
            buffer_append(out, at, 1);
    }
}

void terminfo_add(struct buffer *out, const char *name)
{
    add_unpadded(out, terminfo_string(name));
}

void terminfo_add_with(struct buffer *out, const char *name, int first,
                       int second)
{
    const char *string = terminfo_string(name);
    char writable[LONGEST_STRING + 1] = {0};
    if (!string)
        return;
    strncpy(writable, string, LONGEST_STRING);
    add_unpadded(out, tparm(writable, (long)first, (long)second, 0L, 0L, 0L, 0L,
                            0L, 0L, 0L));
}
