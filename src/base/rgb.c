#include "config.h"

#include "base/rgb.h"

#include <limits.h>

enum { FIRST_CUBE = 16, FIRST_GREY = 232 };

static uint32_t cube_level(int step)
{
    return step ? (uint32_t)(55 + 40 * step) : 0;
}

uint32_t rgb_from_xterm(uint8_t colour)
{
    if (colour >= FIRST_GREY)
        return (uint32_t)(8 + 10 * (colour - FIRST_GREY)) * 0x010101;
    if (colour >= FIRST_CUBE) {
        const int cube = colour - FIRST_CUBE;
        return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 |
               cube_level(cube % 6);
    }
    if (colour == 8)
        return 0x7F7F7F;
    const uint32_t on = colour > 8 ? 0xFF : 0xCD;
    return (colour & 1 ? on << 16 : 0) | (colour & 2 ? on << 8 : 0) |
           (colour & 4 ? on : 0);
}

uint8_t rgb_to_xterm(uint32_t rgb)
{
    int best = FIRST_CUBE;
    int least = INT_MAX;
    for (int colour = FIRST_CUBE; colour <= UINT8_MAX; colour++) {
        const uint32_t other = rgb_from_xterm((uint8_t)colour);
        int distance = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            const int gap =
                (int)(rgb >> shift & 0xFF) - (int)(other >> shift & 0xFF);
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            best = colour;
        }
    }
    return (uint8_t)best;
}
