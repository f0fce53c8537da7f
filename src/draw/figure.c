/* The player, drawn from its size, pose and facing. */
#include "config.h"

#include "draw/sprite.h"

#include "base/number.h"

int sprite_figure_size(int scale)
{
    return (scale * 3 + 2) / 4;
}

static void draw_text(struct spot spot, const struct figure *figure)
{
    static const char *const eyes[] = {"oo ", "o o", " oo"};
    static const char *const tiny[] = {"<@", "@@", "@>"};
    const int looks = figure->face_x + 1;
    const char *rows[] = {figure->face_y < 0   ? "^ ^"
                          : figure->face_y > 0 ? "v v"
                                               : eyes[looks],
                          figure->pose == POSE_FALLING ? " O " : "\\_/"};
    if (figure->pose == POSE_DEAD) {
        rows[0] = "x x";
        rows[1] = "---";
    }
    if (spot.scale <= 2)
        rows[0] = figure->pose == POSE_DEAD ? "xx" : tiny[looks];
    const struct shades shades = figure->shades;
    for (int i = 0; i < (spot.scale <= 2 ? 1 : 2); i++)
        canvas_text(spot.canvas, spot.x, row_of_pixel(spot.y) + i,
                    slice_of(rows[i]), spot.scale,
                    figure->faint ? shades.main : shades.dark,
                    figure->faint ? PAPER_KEEP : shades.main);
}

static bool is_body(const struct figure *figure, int x, int y, int size)
{
    const int last = size - 1;
    const bool at_side = x == 0 || x == last;
    const bool between_limbs = x >= size / 3 && x <= last - size / 3;
    if (figure->faint && (x + y) % 2)
        return false;
    if (figure->pose == POSE_SQUASHED || figure->pose == POSE_DEAD)
        return y >= size / 3;
    if (figure->pose == POSE_FALLING && y == 0)
        return !between_limbs;
    if (figure->pose == POSE_JUMPING && y == last)
        return !between_limbs;
    return size < 5 || !at_side || (y != 0 && y != last);
}

static void draw_eyes(struct spot spot, const struct figure *figure, int size)
{
    const bool low = figure->pose == POSE_SQUASHED || figure->pose == POSE_DEAD;
    const uint8_t dark = figure->shades.dark;
    if (size < 5) {
        spot_fill(spot, 1 + figure->face_x, 1 + (low ? 0 : figure->face_y), 1,
                  1, dark);
        return;
    }
    const int dot = size / 5;
    /* Looking sideways draws the eyes together, on that side. */
    const int gap =
        size - 2 * (size / 4 + dot) - (figure->face_x && size > 5 ? dot : 0);
    const int x =
        size / 4 +
        (size > 5 ? int_max(figure->face_x, 0) : figure->face_x) * dot;
    const int y =
        size / 4 + (low ? size / 3 : int_max(figure->face_y, 0) * dot);
    const int height = low || figure->face_y < 0 ? dot : 2 * dot;
    spot_fill(spot, x, y, dot, height, dark);
    spot_fill(spot, x + dot + gap, y, dot, height, dark);
}

void sprite_figure(struct spot spot, const struct figure *figure)
{
    const int size = sprite_figure_size(spot.scale);
    if (!display_has_pixels(spot.canvas->display)) {
        draw_text(spot, figure);
        return;
    }
    if (size < 3) {
        spot_fill(spot, 0, 0, size, size, figure->shades.main);
        if (size == 2 && (figure->face_x || figure->face_y))
            spot_fill(spot, figure->face_x >= 0, figure->face_y > 0, 1, 1,
                      figure->shades.light);
        return;
    }
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (is_body(figure, x, y, size))
                spot_fill(spot, x, y, 1, 1, figure->shades.main);
    draw_eyes(spot, figure, size);
}
