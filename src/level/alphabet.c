#include "config.h"

#include "level/alphabet.h"

#include <string.h>

#include "base/alloc.h"
#include "level/format.h"
#include "level/header.h"

void alphabet_fill_kinds(uint8_t kinds[UINT8_MAX + 1])
{
    memset(kinds, TILE_KINDS, UINT8_MAX + 1);
    for (int kind = 0; kind < TILE_KINDS; kind++)
        for (const char *c = tiles[kind].characters; *c; c++)
            kinds[(unsigned char)*c] = (uint8_t)kind;
}

static void define(struct alphabet *alphabet, uint32_t c)
{
    if (c < 0x80)
        alphabet->kinds[c] = TILE_FLOOR;
    else if (alphabet->count < (int)COUNT_OF(alphabet->defined))
        alphabet->defined[alphabet->count++] = c;
}

void alphabet_init(struct alphabet *alphabet, const struct level *level,
                   struct slice text)
{
    alphabet->count = 0;
    alphabet_fill_kinds(alphabet->kinds);
    define(alphabet, '\t');
    for (int i = 0; i < level->custom_count; i++)
        define(alphabet, level->custom[i].character);
    struct header_line header;
    for (struct slice line; slice_next_line(&text, &line);)
        if (header_split(line, 0, &header) && header.value.length &&
            header_key_of(header.key) == HEADER_TILE)
            define(alphabet, slice_next_char(&header.value));
}

static enum tile_kind kind_of(const struct alphabet *alphabet, uint32_t c)
{
    if (c < 0x80)
        return (enum tile_kind)alphabet->kinds[c];
    for (int i = 0; i < alphabet->count; i++)
        if (alphabet->defined[i] == c)
            return TILE_FLOOR;
    return TILE_KINDS;
}

enum char_class alphabet_class(const struct alphabet *alphabet,
                               struct slice line)
{
    enum char_class worst = CHARS_FIRST_EDITION;
    while (line.length) {
        const enum tile_kind kind = kind_of(alphabet, slice_next_char(&line));
        if (kind == TILE_KINDS)
            return CHARS_NOT_TILES;
        if (!tile_is_first_edition(kind))
            worst = CHARS_LATER;
    }
    return worst;
}

bool line_has_word(struct slice line)
{
    size_t run = 0;
    for (size_t i = 0; i < line.length; i++) {
        const unsigned char c = (unsigned char)line.at[i];
        run = char_is_letter(c) || c >= 0x80 ? run + 1 : 0;
        if (run >= 3 &&
            (line.at[i] != line.at[i - 1] || line.at[i] != line.at[i - 2]))
            return true;
    }
    return false;
}

bool line_is_words(struct slice line)
{
    line = slice_trim(line);
    const bool has_stop =
        line.length > 1 &&
        char_in((unsigned char)line.at[line.length - 1], ".!");
    line.length -= has_stop;
    for (size_t i = 0; i < line.length; i++)
        if (!char_is_letter((unsigned char)line.at[i]) &&
            (line.at[i] != ' ' || line.at[i - 1] == ' '))
            return false;
    return has_stop || line_has_word(line);
}

bool line_is_heading(struct slice line)
{
    line = slice_trim(line);
    if (!slice_starts(line, "#"))
        return false;
    while (slice_starts(line, "#"))
        line = slice_from(line, 1);
    return line_has_word(line) && !slice_has(line, '#') &&
           !slice_starts(line, ".") && !slice_starts(line, "  ");
}

bool line_is_rule(struct slice line, char c)
{
    line = slice_trim(line);
    for (size_t i = 0; i < line.length; i++)
        if (line.at[i] != c)
            return false;
    return line.length >= 3;
}

/* A row between walls with the start in it ends the search for a header. */
static bool has_walled_start(struct slice line)
{
    return slice_has(line, '@') && line.at[line.length - 1] == '#';
}

/*
 * Lines that start with `#` are comments if a header line and then a grid
 * follow them, and they are not all rows that the first edition could read.
 */
size_t alphabet_find_preamble(const struct alphabet *alphabet,
                              struct slice text)
{
    const char *const start = text.at;
    size_t length = 0;
    size_t pending = 0;
    bool is_prose = false;
    bool first = true;
    struct header_line header;
    for (struct slice line; slice_next_line(&text, &line);) {
        line = slice_trim(line);
        if (!line.length || line.at[0] == ';')
            continue;
        if (header_split(line, 0, &header)) {
            if (is_prose && header_knows(header.key))
                pending = (size_t)(line.at - start);
        } else if (line.at[0] == '#' && !has_walled_start(line)) {
            length = pending;
            is_prose = is_prose ||
                       alphabet_class(alphabet, line) != CHARS_FIRST_EDITION;
        } else if (!first || slice_has(line, '#')) {
            return level_section(line).length ? length : pending;
        }
        first = false;
    }
    return length;
}
