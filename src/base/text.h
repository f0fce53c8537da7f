/* text.h - slices of UTF-8 text, and getting there from what editors save. */
#ifndef TILEMAZE_BASE_TEXT_H
#define TILEMAZE_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

/* Borrowed text, which need not end in a NUL. */
struct slice {
    const char *at;
    size_t length;
};

/* For printf's "%.*s"; a long slice is cut short. */
#define SLICE_ARGS(s) (int)((s).length < 40 ? (s).length : 40), (s).at

struct slice slice_of(const char *text);
struct slice slice_of_buffer(const struct buffer *buffer);
struct slice slice_from(struct slice text, size_t offset);

/* Without spaces, tabs and line ends at the right, or at both ends. */
struct slice slice_trim_end(struct slice text);
struct slice slice_trim(struct slice text);

/* Comparisons that ignore ASCII case. */
bool slice_is(struct slice text, const char *word);
bool slice_starts(struct slice text, const char *prefix);

bool slice_has(struct slice text, char byte);

/* The text before the first `byte`, or all of it. */
struct slice slice_before(struct slice text, char byte);

/* These remove the next piece from *rest, and return false at its end. */
bool slice_next_line(struct slice *rest, struct slice *line);
bool slice_next_word(struct slice *rest, const char *separators,
                     struct slice *word);

/* Remove a character from a nonempty slice.  A stray byte is Latin-1. */
uint32_t slice_next_char(struct slice *rest);

size_t slice_count_chars(struct slice text);

/* Plain numbers with no sign, read the same in every locale. */
bool slice_to_whole(struct slice text, uint64_t most, uint64_t *value);
bool slice_to_real(struct slice text, double *value);
bool slice_to_hex(struct slice text, uint64_t *value);

bool char_is_letter(uint32_t c);
bool char_is_digit(uint32_t c);

/* Is it one of these ASCII characters? */
bool char_in(uint32_t c, const char *set);

/* Could a terminal take it as a command, or reorder text because of it? */
bool char_is_control(uint32_t c);

/* False for what terminals draw wide or combine, whatever the locale. */
bool char_is_one_column(uint32_t c);

/*
 * Append a file's bytes as UTF-8 with \n line ends, plain spaces, and no
 * byte-order mark or zero-width space.  They may be UTF-8, UTF-16, Latin-1 or
 * Windows-1252.
 */
void text_decode(struct buffer *out, struct slice bytes);

/* Append text with tabs and line ends as spaces, and other controls as `?`. */
void text_add_safe(struct buffer *out, struct slice text);

/* Index of the name that `word` is, in any case, or `count`. */
size_t text_find(struct slice word, const char *const *names, size_t count);

/* Is it a slip or two away from one of the names? */
bool text_is_near(struct slice word, const char *const *names, size_t count);

/* Index of the name closest in spelling to `word`. */
size_t text_nearest(struct slice word, const char *const *names, size_t count);

/* Append "did you mean `name`?" if one is close, or else list them all. */
void text_suggest(struct buffer *out, struct slice word,
                  const char *const *names, size_t count);

#endif
