#include "config.h"

#include "draw/banner.h"

#include <string.h>

#include "base/alloc.h"
#include "draw/sprite.h"

enum { SMALL_ROWS = 5, LARGE_ROWS = 11 };

/* clang-format off */
static const char *const small_logo[SMALL_ROWS] = {
    "### ### #   ### #   # ### ### ###",
    " #   #  #   #   ## ## # #   # #  ",
    " #   #  #   ##  # # # ###  #  ## ",
    " #   #  #   #   #   # # # #   #  ",
    " #  ### ### ### #   # # # ### ###"};

static const char *const large_logo[LARGE_ROWS] = {
    "        ###  ###                                                   ",
    " ###    ###  ###                                                   ",
    " ###         ###                                                   ",
    "######  ###  ###   ######   ##########     ######   ########  ######  ",
    "######  ###  ###  ########  ############   #######  ######## ######## ",
    " ###    ###  ###  ###  ###  ###  ##  ###       ###      ###  ###  ### ",
    " ###    ###  ###  ########  ###  ##  ###   #######     ###   ######## ",
    " ###    ###  ###  ########  ###  ##  ###  ########    ###    ######## ",
    " ###    ###  ###  ###       ###  ##  ###  ###  ###   ###     ###      ",
    " #####  ###  ###  #######   ###  ##  ###  ########  ######## #######  ",
    "  ####  ###  ###   ######   ###  ##  ###   #######  ########  ######  "};
/* clang-format on */

struct logo {
    const char *const *rows;
    int width;
    int height;
    int split; /* the column where "maze" starts */
    int dot;   /* pixels to a character above */
};

static bool is_set(const struct logo *logo, int x, int y)
{
    return y >= 0 && y < logo->height && x < (int)strlen(logo->rows[y]) &&
           logo->rows[y][x] == '#';
}

/* Each stroke has a lit top and a front, as a wall has. */
static void draw_logo(struct spot origin, const struct logo *logo)
{
    const struct palette *palette = origin.palette;
    const bool shaded = spot_is_coloured(origin) && palette->depth == DEPTH_256;
    const int dot = logo->dot;
    for (int x = 0; x < logo->width; x++) {
        const struct shades shades =
            palette->of[x < logo->split ? MATERIAL_GEM : MATERIAL_PLAYER];
        const uint8_t front =
            x < logo->split ? shades.dark : palette_fixed(palette, 'f');
        for (int y = 0; y < logo->height; y++) {
            const struct spot spot = spot_moved(origin, x * dot, y * dot);
            if (!is_set(logo, x, y))
                continue;
            if (origin.canvas->display.picture == PICTURE_ASCII)
                sprite_pattern(spot, '#', shades.main);
            else
                spot_fill(spot, 0, 0, dot, dot, shades.main);
            if (shaded && !is_set(logo, x, y - 1) && logo->height > SMALL_ROWS)
                spot_fill(spot, 0, 0, dot, 1, shades.light);
            if (shaded && !is_set(logo, x, y + 1) && logo->height > SMALL_ROWS)
                spot_fill(spot, 0, dot, dot, dot, front);
        }
    }
}

int logo_draw(struct canvas *canvas, const struct palette *palette, int top_row,
              int most_rows)
{
    static const struct logo logos[] = {{large_logo, 69, LARGE_ROWS, 27, 2},
                                        {large_logo, 69, LARGE_ROWS, 27, 1},
                                        {small_logo, 33, SMALL_ROWS, 15, 2},
                                        {small_logo, 33, SMALL_ROWS, 15, 1}};
    for (size_t i = 0; i < COUNT_OF(logos); i++) {
        const struct logo *logo = &logos[i];
        const int rows = (logo->height + 1) * logo->dot / 2;
        const int width = logo->width * logo->dot;
        if (rows > most_rows || width > canvas->columns ||
            (logo->dot == 1 && !display_has_pixels(canvas->display)))
            continue;
        draw_logo((struct spot){canvas, palette, (canvas->columns - width) / 2,
                                2 * top_row, logo->dot},
                  logo);
        return rows;
    }
    return 0;
}
