#include "config.h"

#include "level/colour.h"

#include "base/rgb.h"

const char *const colour_names[COLOUR_NAMES] = {
    "black",  "grey",  "gray",   "silver", "white",  "red",     "maroon",
    "orange", "brown", "yellow", "gold",   "olive",  "lime",    "green",
    "teal",   "cyan",  "blue",   "navy",   "purple", "magenta", "pink"};
static const uint8_t numbers[COLOUR_NAMES] = {
    16, 242, 242, 250, 231, 196, 52, 208, 94,  226, 220,
    58, 118, 28,  30,  51,  33,  17, 93,  201, 218};

static bool parse_hex(struct slice word, uint8_t *colour)
{
    uint64_t rgb = 0;
    if ((word.length != 4 && word.length != 7) || word.at[0] != '#' ||
        !slice_to_hex(slice_from(word, 1), &rgb))
        return false;
    if (word.length == 4)
        rgb = ((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 0x11;
    *colour = rgb_to_xterm((uint32_t)rgb);
    return true;
}

bool colour_parse(struct slice word, uint8_t *colour)
{
    for (size_t i = 0; i < COLOUR_NAMES; i++) {
        if (slice_is(word, colour_names[i])) {
            *colour = numbers[i];
            return true;
        }
    }
    uint64_t number = 0;
    if (!slice_to_whole(word, UINT8_MAX, &number))
        return parse_hex(word, colour);
    *colour = (uint8_t)number;
    return true;
}

void colour_print(struct buffer *out, int colour)
{
    for (size_t i = 0; i < COLOUR_NAMES; i++) {
        if (numbers[i] == colour) {
            buffer_add(out, colour_names[i]);
            return;
        }
    }
    buffer_printf(out, "%d", colour);
}
