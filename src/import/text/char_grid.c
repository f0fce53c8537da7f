#include "config.h"

#include "import/text/char_grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"

/* Enough for a .num file of the largest size that fits in a file. */
enum { MAX_ROWS = 1 << 22 };

/* The arms of U+2500 to U+257F, a hex digit each: 1 N, 2 E, 4 S, 8 W. */
static const char box_arms[] = "aa55aa55aa556666cccc333399997777"
                               "7777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc33399977"
                               "7dddeeebbbfff6c9300081248124a5a5";

static unsigned mark_of(uint32_t c)
{
    if (c < 0x80)
        return c;
    if (c >= 0x2500 && c < 0x2580) {
        uint64_t arms = 0;
        slice_to_hex((struct slice){&box_arms[c - 0x2500], 1}, &arms);
        return MARK_LINE | (unsigned)arms;
    }
    if (c == 0x2588 || c == 0x2592 || c == 0x2593 || c == 0x25A0 || c == 0x2B1B)
        return MARK_BLOCK;
    if (c == 0x2591 || c == 0xB7 || c == 0x2022 || c == 0x25A1 || c == 0x2B1C)
        return '.';
    return c >= 0x2190 && c <= 0x21FF ? '>' : MARK_OTHER;
}

/* Words, as opposed to a drawing or numbers: three different small letters. */
static bool is_caption(struct slice line)
{
    uint32_t letters = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (line.at[i] == '#' && i > 1)
            return false;
        if (line.at[i] >= 'a' && line.at[i] <= 'z')
            letters |= 1U << (line.at[i] - 'a');
    }
    letters &= letters - 1;
    return (letters & (letters - 1)) && !slice_has(line, '|');
}

static void remove_indent(struct char_grid *chars)
{
    int indent = INT32_MAX;
    for (int y = 0; y < chars->height; y++) {
        const struct slice line = char_grid_line(chars, y);
        if (line.length)
            indent = int_min(indent, (int)(slice_trim(line).at - line.at));
    }
    chars->indent = chars->height ? indent : 0;
    for (int y = 0; y < chars->height; y++) {
        struct char_grid_row *row = &chars->rows[y];
        const int cut = int_min(indent, row->length);
        row->offset += (size_t)cut;
        row->length -= cut;
        chars->width = int_max(chars->width, row->length);
        for (int x = 0; x < row->length; x++)
            chars->census[char_grid_at(chars, x, y)]++;
    }
}

void char_grid_init(struct char_grid *chars, struct slice text, int number,
                    enum format asked)
{
    *chars = (struct char_grid){.text = text, .line = number, .asked = asked};
    size_t capacity = 0;
    int rows = 0;
    struct slice line;
    for (; rows < MAX_ROWS && slice_next_line(&text, &line); number++) {
        line = slice_trim_end(line);
        const bool caption = is_caption(line);
        /* A comment may have an empty line in it. */
        if (!rows &&
            (!line.length || caption ||
             (slice_is(line, "#") && is_caption(slice_before(text, '\n')))))
            continue;
        const size_t offset = chars->marks.length;
        buffer_append(&chars->marks, line.at, line.length);
        size_t end = offset;
        while (line.length)
            chars->marks.data[end++] = (char)mark_of(slice_next_char(&line));
        buffer_cut(&chars->marks, end);
        chars->rows = alloc_room(chars->rows, &capacity, (size_t)rows + 1,
                                 sizeof *chars->rows);
        chars->rows[rows++] =
            (struct char_grid_row){offset, (int)(end - offset), number};
        if (end > offset && !caption)
            chars->height = rows;
    }
    remove_indent(chars);
}

void char_grid_free(struct char_grid *chars)
{
    buffer_free(&chars->marks);
    free(chars->rows);
}

uint32_t char_grid_count(const struct char_grid *chars, const char *characters)
{
    uint32_t count = 0;
    for (; *characters; characters++)
        count += chars->census[(unsigned char)*characters];
    return count;
}

bool char_grid_has_only(const struct char_grid *chars, const char *characters)
{
    for (uint32_t c = 0; c < MARK_LINE; c++)
        if (chars->census[c] && !char_in(c, characters))
            return false;
    return chars->height && !chars->census[MARK_OTHER];
}

bool char_grid_has_small_ends(const struct char_grid *chars)
{
    return char_grid_count(chars, "xX") == 1 &&
           char_grid_count(chars, "oSs@") == 1 &&
           !char_grid_count(chars, "EeGgF$AB");
}

enum tile_kind char_grid_marker(const struct char_grid *chars, unsigned mark)
{
    if (mark == ' ')
        return TILE_FLOOR;
    if (char_in(mark, "AB") && !char_grid_count(chars, "Ss@EeGgF$"))
        return mark == 'A' ? TILE_START : TILE_EXIT;
    if (char_in(mark, "oxX"))
        return char_grid_has_small_ends(chars)
                   ? (mark == 'o' ? TILE_START : TILE_EXIT)
                   : TILE_FLOOR;
    const enum tile_kind kind = tile_from_char(mark);
    return kind == TILE_START || kind == TILE_EXIT ? kind : TILE_FLOOR;
}

bool char_grid_start_level(struct level *level, int64_t width, int64_t height,
                           enum tile_kind fill, struct report *report)
{
    if (!level_check_size(width, height, report, NOWHERE))
        return false;
    level_set_size(level, (int)width, (int)height);
    memset(level->layers[LAYER_MAIN], (int)fill, level_area(level));
    return true;
}
