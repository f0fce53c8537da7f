#include "config.h"

#include "draw/banner.h"

#include <string.h>

#include "base/number.h"
#include "draw/art.h"
#include "draw/sprite.h"

enum { LOGO_ROWS = 5, SMALL_SCALE = 4, LARGE_SCALE = 8 };

static const char *const logo[LOGO_ROWS] = {
    "### ### #   ### #   # ### ### ###", //
    " #   #  #   #   ## ## # #   # #  ", //
    " #   #  #   ##  # # # ###  #  ## ", //
    " #   #  #   #   #   # # # #   #  ", //
    " #  ### ### ### #   # # # ### ###"};

/* One of everything, in a row, with a wall underneath. */
static const char parade[] = ".@.*.a./\\.M.^.V.A.E.";

static void draw_logo(struct canvas *canvas, const struct palette *palette,
                      int top, int dot)
{
    const int width = (int)strlen(logo[0]);
    const int left = (canvas->columns - width * dot) / 2;
    for (int y = 0; y < LOGO_ROWS; y++) {
        for (int x = 0; x < width; x++) {
            if (logo[y][x] == ' ')
                continue;
            const struct shades shades =
                palette->of[x < width / 2 - 1 ? MATERIAL_GEM : MATERIAL_PLAYER];
            const struct spot spot = {canvas, palette, left + x * dot,
                                      top + y * dot, dot};
            if (canvas->display.picture == PICTURE_ASCII)
                sprite_pattern(spot, '#', shades.main);
            else
                spot_fill(spot, 0, 0, dot, dot, shades.main);
            if (display_has_pixels(canvas->display) && dot > 1 &&
                (y == 0 || logo[y - 1][x] == ' '))
                spot_fill(spot, 0, 0, dot, 1, shades.light);
        }
    }
}

static void draw_parade(struct canvas *canvas, const struct palette *palette,
                        int top, int scale)
{
    const int length = (int)sizeof parade - 1;
    const int left = (canvas->columns - length * scale) / 2;
    const struct shades wall = palette->of[MATERIAL_WALL];
    for (int i = -int_max(left, 0) / scale - 1;
         left + i * scale < canvas->columns; i++) {
        const enum tile_kind kind = i >= 0 && i < length
                                        ? tile_from_char((uint32_t)parade[i])
                                        : TILE_FLOOR;
        struct spot spot = {canvas, palette, left + i * scale, top + scale,
                            scale};
        const bool sloped = shape_is_slope(tiles[kind].shape);
        sprite_masonry(spot, SHAPE_BLOCK, sloped ? 0 : SIDE_TOP, wall, 1);
        spot.y = top;
        if (sloped) {
            sprite_masonry(spot, tiles[kind].shape, 0, wall, 1);
        } else if (kind == TILE_START) {
            spot.y += scale - sprite_figure_size(scale);
            sprite_figure(spot, &(struct figure){palette->of[MATERIAL_PLAYER],
                                                 .face_x = 1});
        } else if (kind != TILE_FLOOR) {
            sprite_tile(spot, kind, false, palette->of[art_material(kind)]);
        }
    }
}

void banner_draw(struct canvas *canvas, const struct palette *palette,
                 int free_rows)
{
    const int room = 2 * (canvas->rows - free_rows);
    const int width = (int)strlen(logo[0]);
    const bool pixels = display_has_pixels(canvas->display);
    canvas_clear(canvas, palette->of[MATERIAL_WALL].main, palette->floor);
    for (int dot = pixels ? 4 : 2; dot >= (pixels ? 1 : 2); dot /= 2) {
        const int scale = dot > 2 ? LARGE_SCALE : SMALL_SCALE;
        const int logo_height = (LOGO_ROWS + 1) * dot & ~1;
        if (width * dot > canvas->columns || logo_height > room)
            continue;
        const bool with_parade = logo_height + 2 * scale <= room;
        const int top =
            (room - logo_height - (with_parade ? 2 * scale : 0) + 2) / 2 & ~1;
        draw_logo(canvas, palette, top, dot);
        if (with_parade)
            draw_parade(canvas, palette, top + logo_height, scale);
        return;
    }
}

int logo_draw(struct canvas *canvas, const struct palette *palette, int top_row,
              int most_rows)
{
    if (most_rows < LOGO_ROWS || canvas->columns < 2 * (int)strlen(logo[0]))
        return 0;
    draw_logo(canvas, palette, 2 * top_row, 2);
    return LOGO_ROWS;
}
