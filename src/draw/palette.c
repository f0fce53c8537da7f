#include "config.h"

#include "draw/palette.h"

#include "base/number.h"
#include "base/rgb.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

struct colours {
    struct shades rich; /* of 256 */
    struct shades basic;
};

static const struct colours common[MATERIAL_COUNT] = {
    [MATERIAL_MEMORY] = {{236, 238, 234}, {BLUE, BLUE, BLACK}},
    [MATERIAL_PLAYER] = {{220, 229, 16}, {YELLOW, YELLOW, BLACK}},
    [MATERIAL_GHOST] = {{244, 248, 236}, {WHITE, WHITE, BLACK}},
    [MATERIAL_EXIT] = {{84, 157, 28}, {GREEN, WHITE, BLACK}},
    [MATERIAL_GEM] = {{45, 195, 32}, {CYAN, WHITE, CYAN}},
    [MATERIAL_KEY_A] = {{203, 217, 124}, {RED, RED, BLACK}},
    [MATERIAL_KEY_A + 1] = {{75, 153, 26}, {CYAN, CYAN, BLACK}},
    [MATERIAL_KEY_A + 2] = {{253, 231, 243}, {WHITE, WHITE, BLACK}},
    [MATERIAL_KEY_A + 3] = {{218, 225, 132}, {MAGENTA, MAGENTA, BLACK}},
    [MATERIAL_SPIKES] = {{196, 231, 124}, {RED, WHITE, RED}},
    [MATERIAL_MUD] = {{58, 100, 94}, {BLACK, YELLOW, YELLOW}},
    [MATERIAL_ICE] = {{25, 32, 24}, {CYAN, WHITE, CYAN}},
    [MATERIAL_SWITCH] = {{214, 222, 130}, {YELLOW, WHITE, RED}},
    [MATERIAL_OTHER_SWITCH] = {{43, 122, 29}, {GREEN, WHITE, BLACK}},
    [MATERIAL_PATROL] = {{171, 231, 91}, {MAGENTA, WHITE, BLACK}},
    [MATERIAL_GRAVITY] = {{231, 231, 93}, {WHITE, WHITE, MAGENTA}},
    [MATERIAL_WOOD] = {{137, 180, 94}, {WHITE, WHITE, WHITE}},
    [MATERIAL_SPRING] = {{250, 48, 242}, {WHITE, GREEN, WHITE}},
    [MATERIAL_TEXT] = {{254, 220, 245}, {WHITE, YELLOW, CYAN}},
    [MATERIAL_PANEL] = {{235, 104, 232}, {BLACK, WHITE, BLACK}},
};

static const struct {
    struct colours wall;
    struct shades behind;
    struct shades in_front;
    uint8_t floor;
    uint8_t sky;
} themes[THEME_COUNT] = {
    [THEME_KEEP] = {{{60, 104, 239}, {BLUE, CYAN, BLUE}},
                    {236, 237, 235},
                    {103, 146, 60},
                    233,
                    17},
    [THEME_GLACIER] = {{{152, 231, 110}, {WHITE, WHITE, WHITE}},
                       {18, 24, 18},
                       {153, 231, 110},
                       233,
                       17},
    [THEME_MEADOW] = {{{94, 70, 58}, {BLUE, GREEN, BLUE}},
                      {23, 29, 23},
                      {28, 34, 22},
                      233,
                      24},
    [THEME_FOUNDRY] = {{{95, 173, 238}, {BLUE, RED, BLUE}},
                       {235, 236, 234},
                       {242, 246, 238},
                       233,
                       233},
    [THEME_ORBIT] = {{{23, 37, 236}, {BLUE, WHITE, BLUE}},
                     {235, 237, 234},
                     {30, 44, 23},
                     232,
                     17},
};

static struct shades mono_shades(enum material material)
{
    switch (material) {
    case MATERIAL_WALL:
    case MATERIAL_IN_FRONT:
    case MATERIAL_MEMORY:
        return (struct shades){MONO_SHADE, MONO_SHADE, MONO_SHADE};
    case MATERIAL_BEHIND:
        return (struct shades){MONO_OFF, MONO_OFF, MONO_OFF};
    case MATERIAL_PANEL:
    case MATERIAL_MUD:
    case MATERIAL_ICE:
        return (struct shades){MONO_OFF, MONO_ON, MONO_OFF};
    case MATERIAL_TEXT:
        return (struct shades){MONO_ON, MONO_ON, MONO_ON};
    case MATERIAL_PATROL:
        return (struct shades){MONO_ON, MONO_OFF, MONO_OFF};
    default:
        return (struct shades){MONO_ON, MONO_ON, MONO_OFF};
    }
}

void palette_init(struct palette *palette, enum depth depth, enum theme theme,
                  bool gravity, bool dark)
{
    *palette = (struct palette){.theme = theme, .depth = depth};
    for (enum material i = 0; i < MATERIAL_COUNT; i++) {
        const struct colours *colours =
            i == MATERIAL_WALL || i == MATERIAL_IN_FRONT ? &themes[theme].wall
                                                         : &common[i];
        palette->of[i] = depth == DEPTH_256 ? colours->rich
                         : depth == DEPTH_8 ? colours->basic
                                            : mono_shades(i);
    }
    if (depth != DEPTH_256)
        return;
    palette->of[MATERIAL_BEHIND] = themes[theme].behind;
    palette->of[MATERIAL_IN_FRONT] = themes[theme].in_front;
    palette->floor = dark      ? 235
                     : gravity ? themes[theme].sky
                               : themes[theme].floor;
    palette->darkness = dark ? 16 : palette->of[MATERIAL_PANEL].dark;
}

uint8_t palette_match(const struct palette *palette, uint8_t colour)
{
    if (palette->depth == DEPTH_256)
        return colour;
    const uint32_t rgb = rgb_from_xterm(colour);
    const int red = (int)(rgb >> 16);
    const int green = (int)(rgb >> 8 & 0xFF);
    const int blue = (int)(rgb & 0xFF);
    const int least = int_max(int_max(red, int_max(green, blue)) * 2 / 3, 100);
    const int basic = (red >= least) * RED + (green >= least) * GREEN +
                      (blue >= least) * BLUE;
    return (uint8_t)(palette->depth == DEPTH_8 ? basic : basic != BLACK);
}
