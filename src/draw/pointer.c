#include "config.h"

#include "draw/pointer.h"

enum { WIDTH = 6 };

/* Pixels by which a place lies beyond the view; negative if before it. */
static int beyond(int place, int span)
{
    return place - int_clamp(place, 0, span - 1);
}

void pointer_draw(struct spot origin, const struct camera *camera, int x, int y)
{
    static const char *const signs[][2] = {{"< exit", "◄ exit"},
                                           {"exit >", "exit ►"},
                                           {"^ exit", "▲ exit"},
                                           {"v exit", "▼ exit"}};
    const int across = x * camera->scale + camera->scale / 2 - camera->x.origin;
    const int down = y * camera->scale + camera->scale / 2 - camera->y.origin;
    const int dx = beyond(across, camera->x.span);
    const int dy = beyond(down, camera->y.span);
    if (!dx && !dy)
        return;
    const int way =
        dx * sign_of(dx) >= dy * sign_of(dy) ? dx > 0 : 2 + (dy > 0);
    canvas_text(origin.canvas,
                int_clamp(across - WIDTH / 2, 0, camera->x.span - WIDTH),
                SCENE_BAR_ROWS + int_clamp(down / 2, 0, camera->y.span / 2 - 1),
                slice_of(signs[way][origin.canvas->display.unicode]), WIDTH,
                palette_fixed(origin.palette, 'K'),
                origin.palette->of[MATERIAL_EXIT].main);
}
