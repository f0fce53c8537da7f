#include "config.h"

#include "level/header.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "level/custom.h"
#include "level/format.h"

const char *const header_keys[HEADER_KEYS] = {
    "title", "author", "hint",     "gravity", "speed", "sight",
    "theme", "par",    "solution", "tile",    "goal",  "sign",
    "intro", "outro",  "needs",    "chapter", "unlock"};

enum header_key header_key_of(struct slice key)
{
    return (enum header_key)text_find(key, header_keys, HEADER_KEYS);
}

bool header_is_text(enum header_key key)
{
    return key <= HEADER_HINT || key == HEADER_SIGN || key == HEADER_INTRO ||
           key == HEADER_OUTRO || key == HEADER_CHAPTER;
}

bool header_split(struct slice line, int number, struct header_line *header)
{
    const struct slice text = slice_trim(line);
    struct slice key = {text.at, 0};
    while (key.length < text.length &&
           (char_is_letter((unsigned char)text.at[key.length]) ||
            (key.length >= 3 &&
             char_in((unsigned char)text.at[key.length], "-_0123456789"))))
        key.length++;
    struct slice value = slice_trim(slice_from(text, key.length));
    if (key.length < 3 || !value.length)
        return false;
    if (char_in((unsigned char)value.at[0], ":=")) {
        value = slice_trim(slice_from(value, 1));
    } else {
        struct slice after = value;
        slice_next_char(&after);
        after = slice_trim(after);
        if (!slice_is(key, "tile") || !after.length ||
            !char_in((unsigned char)after.at[0], ":="))
            return false;
    }
    *header = (struct header_line){key, value, place_in(line, number, key.at),
                                   place_in(line, number, value.at)};
    return true;
}

struct slice header_unquote(struct slice value)
{
    static const char *const pairs[][2] = {{"\"", "\""},
                                           {"'", "'"},
                                           {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                           {"\xE2\x80\x98", "\xE2\x80\x99"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!slice_starts(value, pairs[i][0]))
            continue;
        struct slice inside = slice_from(value, strlen(pairs[i][0]));
        struct slice end = inside;
        while (end.length && !slice_starts(end, pairs[i][1]))
            end = slice_from(end, 1);
        inside.length -= end.length;
        if (slice_is(end, pairs[i][1]))
            return slice_trim(inside);
    }
    return value;
}

void header_set_text(char **field, struct slice value)
{
    struct buffer safe = {0};
    value = slice_trim(value);
    for (struct slice line; slice_next_line(&value, &line);) {
        if (safe.length)
            buffer_add(&safe, " ");
        text_add_safe(&safe, slice_trim(line));
    }
    free(*field);
    *field = safe.data;
}

void header_reader_init(struct header_reader *reader, struct level *level,
                        struct report *report)
{
    *reader = (struct header_reader){.level = level,
                                     .report = report,
                                     .inherited_tiles = level->custom_count};
}

static bool adds_up(enum header_key key)
{
    return key == HEADER_SOLUTION || key == HEADER_TILE || key == HEADER_SIGN ||
           key == HEADER_INTRO || key == HEADER_OUTRO || key == HEADER_NEEDS;
}

/* Lines that add up would otherwise add to the default. */
static void drop_default(struct header_reader *reader, enum header_key key,
                         struct slice value)
{
    struct level *level = reader->level;
    if (key == HEADER_TILE && value.length) {
        const int cell = custom_cell_of(level, slice_next_char(&value));
        if (cell >= TILE_KINDS && cell < TILE_KINDS + reader->inherited_tiles) {
            custom_remove(level, cell - TILE_KINDS);
            reader->inherited_tiles--;
        }
    }
    if (reader->lines[key])
        return;
    if (key == HEADER_SOLUTION)
        buffer_free(&level->solution);
    else if (key == HEADER_SIGN)
        level_keep_signs(level, 0);
    else if (key == HEADER_NEEDS)
        level->need_count = 0;
}

void header_read(struct header_reader *reader, const struct header_line *line)
{
    const enum header_key key = header_key_of(line->key);
    if (key < HEADER_KEYS) {
        if (reader->lines[key] && !adds_up(key))
            report_add(reader->report, SEVERITY_WARNING, line->key_place,
                       "a second `%s` line, which replaces the one at line %d; "
                       "keep only one",
                       header_keys[key], reader->lines[key]);
        drop_default(reader, key, line->value);
        reader->lines[key] = line->key_place.line;
        /* The first edition refused quotes on these, and on no others. */
        reader->uses_quotes |=
            key >= HEADER_GRAVITY && key <= HEADER_SOLUTION &&
            key != HEADER_THEME &&
            header_unquote(line->value).length < line->value.length;
    }
    header_apply(reader->level, line, reader->report);
}

/* Quotes around text are part of it, unless the settings have them too. */
void header_reader_finish(struct header_reader *reader)
{
    struct level *level = reader->level;
    char **const fields[] = {&level->title, &level->author, &level->hint,
                             &level->chapter};
    for (size_t i = 0; reader->uses_quotes && i < COUNT_OF(fields); i++)
        if (*fields[i])
            header_set_text(fields[i], header_unquote(slice_of(*fields[i])));
}
