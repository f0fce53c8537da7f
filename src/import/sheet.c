#include "config.h"

#include "import/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"

/* Enough for a .num file of the largest size that fits in a file. */
enum { MOST_ROWS = 1 << 22 };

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

static void remove_indent(struct sheet *sheet)
{
    int indent = INT32_MAX;
    for (int y = 0; y < sheet->height; y++) {
        const struct slice line = sheet_line(sheet, y);
        if (line.length)
            indent = int_min(indent, (int)(slice_trim(line).at - line.at));
    }
    for (int y = 0; y < sheet->height; y++) {
        struct sheet_row *row = &sheet->rows[y];
        const int cut = int_min(indent, row->length);
        row->offset += (size_t)cut;
        row->length -= cut;
        sheet->width = int_max(sheet->width, row->length);
        for (int x = 0; x < row->length; x++)
            sheet->census[sheet_at(sheet, x, y)]++;
    }
}

void sheet_init(struct sheet *sheet, struct slice text, enum format asked)
{
    *sheet = (struct sheet){.text = text, .asked = asked};
    size_t capacity = 0;
    int rows = 0;
    struct slice line;
    for (int number = 1; rows < MOST_ROWS && slice_next_line(&text, &line);
         number++) {
        line = slice_trim_end(line);
        const bool caption = is_caption(line);
        if (!rows && (!line.length || caption))
            continue;
        const size_t offset = sheet->marks.length;
        buffer_append(&sheet->marks, line.at, line.length);
        size_t end = offset;
        while (line.length)
            sheet->marks.data[end++] = (char)mark_of(slice_next_char(&line));
        buffer_cut(&sheet->marks, end);
        sheet->rows = alloc_room(sheet->rows, &capacity, (size_t)rows + 1,
                                 sizeof *sheet->rows);
        sheet->rows[rows++] =
            (struct sheet_row){offset, (int)(end - offset), number};
        if (end > offset && !caption)
            sheet->height = rows;
    }
    remove_indent(sheet);
}

void sheet_free(struct sheet *sheet)
{
    buffer_free(&sheet->marks);
    free(sheet->rows);
}

uint32_t sheet_count(const struct sheet *sheet, const char *characters)
{
    uint32_t count = 0;
    for (; *characters; characters++)
        count += sheet->census[(unsigned char)*characters];
    return count;
}

bool sheet_has_only(const struct sheet *sheet, const char *characters)
{
    for (uint32_t c = 0; c < MARK_LINE; c++)
        if (sheet->census[c] && !char_in(c, characters))
            return false;
    return sheet->height && !sheet->census[MARK_OTHER];
}

enum tile_kind sheet_marker(const struct sheet *sheet, unsigned mark)
{
    if (mark == ' ')
        return TILE_FLOOR;
    if (char_in(mark, "AB") && !sheet_count(sheet, "Ss@EeGgF$"))
        return mark == 'A' ? TILE_START : TILE_EXIT;
    const enum tile_kind kind = tile_from_char(mark);
    return kind == TILE_START || kind == TILE_EXIT ? kind : TILE_FLOOR;
}

bool sheet_start_level(struct level *level, int64_t width, int64_t height,
                       enum tile_kind fill, struct report *report)
{
    if (!level_check_size(width, height, report, NOWHERE))
        return false;
    level_set_size(level, (int)width, (int)height);
    memset(level->layers[LAYER_MAIN], (int)fill, level_area(level));
    return true;
}
