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
    [MATERIAL_MEMORY] = {{238, 239, 236}, {BLUE, BLUE, BLACK}},
    [MATERIAL_PLAYER] = {{220, 228, 16}, {YELLOW, YELLOW, BLACK}},
    [MATERIAL_GHOST] = {{247, 250, 238}, {WHITE, WHITE, BLACK}},
    [MATERIAL_EXIT] = {{41, 157, 28}, {GREEN, GREEN, GREEN}},
    [MATERIAL_GEM] = {{51, 195, 26}, {CYAN, WHITE, CYAN}},
    [MATERIAL_RUBY] = {{198, 218, 125}, {MAGENTA, MAGENTA, RED}},
    [MATERIAL_AMBER] = {{214, 229, 130}, {YELLOW, YELLOW, YELLOW}},
    [MATERIAL_KEY_A] = {{203, 217, 124}, {RED, RED, RED}},
    [MATERIAL_KEY_A + 1] = {{39, 153, 26}, {CYAN, CYAN, CYAN}},
    [MATERIAL_KEY_A + 2] = {{253, 231, 245}, {WHITE, WHITE, WHITE}},
    [MATERIAL_KEY_A + 3] = {{218, 225, 132}, {MAGENTA, MAGENTA, MAGENTA}},
    [MATERIAL_SPIKES] = {{251, 231, 245}, {RED, WHITE, RED}},
    [MATERIAL_MUD] = {{94, 137, 58}, {BLACK, YELLOW, YELLOW}},
    [MATERIAL_ICE] = {{32, 81, 33}, {CYAN, WHITE, CYAN}},
    [MATERIAL_CIRCUIT] = {{43, 122, 30}, {CYAN, WHITE, BLUE}},
    [MATERIAL_CIRCUIT + 1] = {{208, 222, 130}, {RED, YELLOW, BLACK}},
    [MATERIAL_CIRCUIT + 2] = {{112, 192, 64}, {GREEN, WHITE, BLACK}},
    [MATERIAL_CIRCUIT + 3] = {{252, 231, 243}, {WHITE, WHITE, BLUE}},
    [MATERIAL_CIRCUIT + 4] = {{141, 189, 97}, {MAGENTA, CYAN, BLUE}},
    [MATERIAL_CIRCUIT + 5] = {{185, 230, 100}, {YELLOW, WHITE, RED}},
    [MATERIAL_CIRCUIT + 6] = {{69, 153, 26}, {CYAN, CYAN, BLACK}},
    [MATERIAL_CIRCUIT + 7] = {{205, 225, 125}, {MAGENTA, WHITE, BLACK}},
    [MATERIAL_PATROL] = {{164, 213, 90}, {MAGENTA, WHITE, MAGENTA}},
    [MATERIAL_HUNTER] = {{160, 223, 52}, {RED, WHITE, BLACK}},
    [MATERIAL_STALKER] = {{187, 230, 236}, {WHITE, WHITE, BLACK}},
    [MATERIAL_GRAVITY] = {{93, 177, 55}, {MAGENTA, WHITE, BLUE}},
    [MATERIAL_WEIGHTLESS] = {{183, 141, 55}, {WHITE, WHITE, MAGENTA}},
    [MATERIAL_WOOD] = {{173, 223, 130}, {YELLOW, WHITE, YELLOW}},
    [MATERIAL_CRATE] = {{179, 223, 130}, {YELLOW, YELLOW, BLACK}},
    [MATERIAL_SIGN] = {{180, 223, 130}, {WHITE, WHITE, YELLOW}},
    [MATERIAL_SPRING] = {{197, 211, 242}, {GREEN, GREEN, WHITE}},
    [MATERIAL_PIT] = {{16, 160, 88}, {BLACK, RED, RED}},
    [MATERIAL_AIR] = {{241, 241, 241}, {BLUE, BLUE, BLUE}},
    [MATERIAL_CRACKED] = {{138, 181, 236}, {WHITE, WHITE, BLACK}},
    [MATERIAL_BELT] = {{178, 221, 238}, {YELLOW, YELLOW, BLACK}},
    [MATERIAL_LIFT] = {{214, 231, 166}, {CYAN, WHITE, CYAN}},
    [MATERIAL_TEXT] = {{254, 220, 245}, {WHITE, YELLOW, CYAN}},
    [MATERIAL_PANEL] = {{235, 104, 232}, {BLACK, WHITE, BLACK}},
};

static const struct {
    struct colours wall;
    struct shades behind;
    struct shades in_front;
    uint8_t sky;
} themes[THEME_COUNT] = {
    [THEME_KEEP] = {{{103, 146, 60}, {BLUE, CYAN, BLACK}},
                    {237, 238, 236},
                    {103, 146, 60},
                    17},
    [THEME_GLACIER] = {{{153, 231, 111}, {WHITE, WHITE, CYAN}},
                       {24, 67, 18},
                       {153, 231, 110},
                       17},
    [THEME_MEADOW] = {{{70, 112, 64}, {GREEN, YELLOW, BLACK}},
                      {66, 72, 29},
                      {28, 34, 22},
                      24},
    [THEME_FOUNDRY] = {{{66, 109, 238}, {WHITE, YELLOW, BLACK}},
                       {235, 236, 234},
                       {242, 246, 238},
                       236},
    [THEME_ORBIT] = {{{32, 81, 18}, {BLUE, WHITE, CYAN}},
                     {236, 238, 234},
                     {30, 44, 23},
                     17},
    [THEME_CELLAR] = {{{101, 144, 58}, {BLUE, WHITE, BLACK}},
                      {237, 238, 236},
                      {101, 144, 58},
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
    case MATERIAL_PIT:
    case MATERIAL_AIR:
        return (struct shades){MONO_OFF, MONO_ON, MONO_ON};
    case MATERIAL_TEXT:
        return (struct shades){MONO_ON, MONO_ON, MONO_ON};
    default:
        return (struct shades){MONO_ON, MONO_ON, MONO_OFF};
    }
}

/* With eight colours, a square tile in the walls' colour would be a wall. */
static void avoid_wall_colour(struct shades of[MATERIAL_COUNT])
{
    if (of[MATERIAL_WALL].main == GREEN)
        of[MATERIAL_EXIT] = (struct shades){WHITE, GREEN, BLACK};
    if (of[MATERIAL_WALL].main == WHITE) {
        of[MATERIAL_WEIGHTLESS] = (struct shades){BLUE, BLUE, WHITE};
        of[MATERIAL_CRACKED] = (struct shades){YELLOW, YELLOW, BLACK};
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
    if (depth == DEPTH_8)
        avoid_wall_colour(palette->of);
    if (depth != DEPTH_256)
        return;
    palette->of[MATERIAL_BEHIND] = themes[theme].behind;
    palette->of[MATERIAL_IN_FRONT] = themes[theme].in_front;
    palette->floor = dark ? 235 : gravity ? themes[theme].sky : 234;
    /* Pale spikes would be lost against the meadow's sky. */
    if (theme == THEME_MEADOW && gravity && !dark)
        palette->of[MATERIAL_SPIKES] = (struct shades){238, 160, 235};
    /* And from above, they would be rocks among the glacier's snow. */
    if (theme == THEME_GLACIER && !gravity && !dark)
        palette->of[MATERIAL_SPIKES] = (struct shades){234, 196, 16};
    palette->fog = 233;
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

/* A step lighter or darker, along the greys or each side of the cube. */
static uint8_t stepped(uint8_t colour, int step)
{
    enum { FIRST_CUBE = 16, FIRST_GREY = 232 };
    if (colour < FIRST_CUBE)
        colour = rgb_to_xterm(rgb_from_xterm(colour));
    if (colour >= FIRST_GREY)
        return (uint8_t)int_clamp(colour + 3 * step, FIRST_GREY, UINT8_MAX);
    int result = FIRST_CUBE;
    for (int unit = 1; unit <= 36; unit *= 6)
        result +=
            unit * int_clamp((colour - FIRST_CUBE) / unit % 6 + step, 0, 5);
    return (uint8_t)result;
}

struct shades palette_shades_of(const struct palette *palette, uint8_t colour)
{
    const uint8_t main = palette_match(palette, colour);
    if (palette->depth != DEPTH_256)
        return (struct shades){main, main, main};
    return (struct shades){main, stepped(main, 1), stepped(main, -1)};
}

uint8_t palette_fixed(const struct palette *palette, char letter)
{
    /* The player's are among the first eight, which take half the bytes. */
    static const uint8_t colours['z'][3] = {
        ['W'] = {MONO_ON, WHITE, 231},  ['g'] = {MONO_ON, WHITE, 250},
        ['G'] = {MONO_OFF, WHITE, 241}, ['K'] = {MONO_OFF, BLACK, 16},
        ['n'] = {MONO_OFF, BLUE, BLUE}, ['r'] = {MONO_OFF, RED, 196},
        ['f'] = {MONO_ON, WHITE, 208},  ['y'] = {MONO_OFF, YELLOW, 226},
        ['s'] = {MONO_ON, RED, RED},    ['t'] = {MONO_ON, YELLOW, 179},
        ['b'] = {MONO_OFF, BLACK, 94},  ['a'] = {MONO_ON, YELLOW, 214},
        ['d'] = {MONO_OFF, BLACK, 236}};
    return colours[(unsigned char)letter][palette->depth];
}
