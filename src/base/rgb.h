/* rgb.h - between xterm's 256 colours and 0xRRGGBB. */
#ifndef TILEMAZE_BASE_RGB_H
#define TILEMAZE_BASE_RGB_H

#include <stdint.h>

uint32_t rgb_from_xterm(uint8_t colour);

/* The nearest colour above the first 16, which users redefine. */
uint8_t rgb_to_xterm(uint32_t rgb);

#endif
