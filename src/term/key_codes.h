/* key_codes.h - what a complete character or sequence means, for keys.c. */
#ifndef TILEMAZE_TERM_KEY_CODES_H
#define TILEMAZE_TERM_KEY_CODES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "term/keys.h"

struct input key_codes_character(uint32_t c);

/* These return false for a sequence that means nothing to us. */

/* `text` is what follows ESC [.  `down` has KEYS_MAX_DOWN items. */
bool key_codes_csi(const unsigned char *text, size_t length,
                   struct key_down *down, struct input *input);

/* The byte after ESC O: arrows, and the keypad in its application mode. */
bool key_codes_ss3(unsigned char final, struct input *input);

/* The three bytes after ESC [ M, from a terminal with no SGR mouse mode. */
bool key_codes_old_mouse(const unsigned char *bytes, struct input *input);

#endif
