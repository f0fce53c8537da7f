#include "config.h"

#include "level/format.h"

#include "level/header.h"

/*
 * Floor is a space, but a dot at the edges, where an editor or the parser would
 * trim it, and all along the first row, which might else read as a header.
 * Air is all dots.
 */
static void print_row(struct buffer *out, const struct level *level,
                      const uint8_t *cells, bool dotted)
{
    int first = 0;
    int last = level->width - 1;
    while (first <= last && cells[first] == TILE_FLOOR)
        first++;
    while (last > first && cells[last] == TILE_FLOOR)
        last--;
    for (int x = 0; x < level->width; x++) {
        if (cells[x] >= TILE_KINDS)
            buffer_add_char(out,
                            level->custom[cells[x] - TILE_KINDS].character);
        else if (cells[x] == TILE_FLOOR && !dotted && x > first && x < last)
            buffer_add_char(out, ' ');
        else
            buffer_add_char(out, (uint32_t)tile_char((enum tile_kind)cells[x]));
    }
    buffer_add(out, "\n");
}

void level_print(struct buffer *out, const struct level *level)
{
    const size_t start = out->length;
    buffer_add(out, buffer_text(&level->comments));
    header_print(out, level);
    if (out->length > start)
        buffer_add(out, "\n");
    for (enum layer layer = LAYER_MAIN; layer < LAYER_COUNT; layer++) {
        if (!level->layers[layer])
            continue;
        if (layer != LAYER_MAIN)
            buffer_printf(out, "\n[%s]\n", layer_names[layer]);
        for (int y = 0; y < level->height; y++)
            print_row(out, level,
                      level->layers[layer] + level_index(level, 0, y),
                      y == 0 || layer != LAYER_MAIN || level->gravity);
    }
}
