#include "config.h"

#include "level/format.h"

#include "level/colour.h"
#include "level/header.h"

static void print_text(struct buffer *out, enum header_key key,
                       const char *text)
{
    if (text)
        buffer_printf(out, "%s: %s\n", header_keys[key], text);
}

static void print_paragraphs(struct buffer *out, enum header_key key,
                             const char *text)
{
    struct slice rest = slice_of(text ? text : "");
    for (struct slice line; slice_next_line(&rest, &line);)
        buffer_printf(out, "%s: %.*s\n", header_keys[key], (int)line.length,
                      line.at);
}

static void print_needs(struct buffer *out, const struct level *level)
{
    for (int i = 0; i < level->need_count; i++)
        buffer_printf(out, "%s%s%s",
                      i ? ", " : "needs: ", tile_set_name(level->needs[i]),
                      i + 1 == level->need_count ? "\n" : "");
}

static void print_tile(struct buffer *out, const struct custom_tile *tile)
{
    buffer_add_char(out, tile->character);
    buffer_printf(out, " %s", tiles[tile->base].name);
    if (tile->over != TILE_FLOOR)
        buffer_printf(out, " over %s", tiles[tile->over].name);
    if (tile->circuit)
        buffer_printf(out, " circuit %d", tile->circuit + 1);
    if (tile->speed > 0)
        buffer_printf(out, " speed %.10g", tile->speed);
    for (int i = 0; i < tile->colour_count; i++) {
        buffer_add(out, " ");
        colour_print(out, tile->colours[i]);
    }
    if (tile->paper != COLOUR_NONE) {
        buffer_add(out, " on ");
        colour_print(out, tile->paper);
    }
    if (tile->frame_count)
        buffer_add(out, " frames ");
    for (int i = 0; i < tile->frame_count; i++)
        buffer_add_char(out, tile->frames[i]);
    if (tile->fps != CUSTOM_DEFAULT_FPS)
        buffer_printf(out, " fps %d", tile->fps);
    for (int y = 0; y < tile->sprite_height; y++) {
        buffer_add(out, y ? "/" : " sprite ");
        for (int x = 0; x < tile->sprite_width; x++)
            buffer_add_char(out, tile->sprite[y][x]
                                     ? '0' + (uint32_t)tile->sprite[y][x]
                                     : '.');
    }
}

static void print_header(struct buffer *out, const struct level *level)
{
    print_text(out, HEADER_TITLE, level->title);
    print_text(out, HEADER_AUTHOR, level->author);
    print_text(out, HEADER_HINT, level->hint);
    print_text(out, HEADER_CHAPTER, level->chapter);
    print_text(out, HEADER_UNLOCK, level->unlock_by_gems ? "gems" : NULL);
    print_paragraphs(out, HEADER_INTRO, level->intro);
    print_paragraphs(out, HEADER_OUTRO, level->outro);
    for (size_t i = 0; i < level->sign_count && i < level->census[TILE_SIGN];
         i++)
        print_text(out, HEADER_SIGN, level->signs[i]);
    if (level->goal != LEVEL_GOAL_EXIT)
        print_text(out, HEADER_GOAL, goal_names[level->goal]);
    print_needs(out, level);
    if (level->gravity)
        print_text(out, HEADER_GRAVITY, "on");
    if (level->speed != LEVEL_DEFAULT_SPEED)
        buffer_printf(out, "speed: %.10g\n", level->speed);
    if (level->sight)
        buffer_printf(out, "sight: %d\n", level->sight);
    if (level->theme != THEME_KEEP)
        print_text(out, HEADER_THEME, theme_names[level->theme]);
    if (level->par > 0)
        buffer_printf(out, "par: %.10g\n", level->par);
    for (int i = 0; i < level->custom_count; i++) {
        buffer_add(out, "tile: ");
        print_tile(out, &level->custom[i]);
        buffer_add(out, "\n");
    }
    print_text(out, HEADER_SOLUTION, level->solution.data);
}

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

static bool has_later_tiles(const struct level *level)
{
    for (int kind = TILE_CRATE; kind < TILE_KINDS; kind++)
        if (level->census[kind])
            return true;
    return false;
}

/*
 * Rows with the later tiles could be read as a title, a header line or another
 * format, which take precedence for the sake of older files.
 */
static void mark_grid(struct buffer *out, size_t start,
                      const struct level *level)
{
    struct buffer row = {0};
    struct header_line header;
    print_row(&row, level, level->layers[LAYER_MAIN], true);
    const struct slice text = slice_trim(slice_of_buffer(&row));
    if (!slice_has(text, '#') &&
        !level_is_ours(slice_from(slice_of_buffer(out), start)))
        print_text(out, HEADER_GRAVITY, "off");
    if (header_split(text, 0, &header))
        buffer_add(out, "[main]\n");
    buffer_free(&row);
}

void level_print_pack_header(struct buffer *out, const struct level *header)
{
    buffer_add(out, buffer_text(&header->comments));
    print_text(out, HEADER_TITLE, header->title);
    print_text(out, HEADER_AUTHOR, header->author);
    print_paragraphs(out, HEADER_INTRO, header->intro);
    print_paragraphs(out, HEADER_OUTRO, header->outro);
}

void level_print(struct buffer *out, const struct level *level)
{
    const size_t start = out->length;
    buffer_add(out, buffer_text(&level->comments));
    print_header(out, level);
    if (has_later_tiles(level))
        mark_grid(out, start, level);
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
