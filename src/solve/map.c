#include "config.h"

#include "solve/map.h"

#include "base/bits.h"
#include "base/number.h"

enum { MAX_WIDTH = 200, MAX_HEIGHT = 120 };

static char char_at(const struct level *level, const uint8_t *marked,
                    size_t cell)
{
    const enum tile_kind kind = level_kind(level, cell);
    if (bits_has(marked, cell) &&
        (kind == TILE_FLOOR || tile_has(kind, TRAIT_SLIPPERY | TRAIT_SLOW)))
        return '+';
    /* A flag would pass for a mark, and an upright belt has no character. */
    if (kind == TILE_FLAG)
        return 'f';
    if (tiles[kind].dy)
        return '|';
    if (kind == TILE_FLOOR)
        return ' ';
    return tile_char(kind);
}

void map_print(struct buffer *out, const struct level *level,
               const uint8_t *marked, const char *meaning)
{
    const int width = int_min(level->width, MAX_WIDTH);
    const int height = int_min(level->height, MAX_HEIGHT);
    const int left =
        int_clamp(level->start_x - width / 2, 0, level->width - width);
    const int top =
        int_clamp(level->start_y - height / 2, 0, level->height - height);
    buffer_printf(out, "+ marks %s%s%s:\n", meaning,
                  level->census[TILE_FLAG] ? ", and f a flag" : "",
                  width < level->width || height < level->height
                      ? ", in the part around the start"
                      : "");
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            const char c = char_at(level, marked, level_index(level, x, y));
            buffer_append(out, &c, 1);
        }
        buffer_add(out, "\n");
    }
}
