#include "config.h"

#include "term/pen.h"

#include <stdlib.h>

#include "base/rgb.h"
#include "term/halves.h"

enum { INK_BASE = 30, PAPER_BASE = 40, BRIGHT = 60, SEAM_CONTRAST = 30 };

static char *add_number(char *at, int number)
{
    if (number >= 100)
        *at++ = (char)('0' + number / 100);
    if (number >= 10)
        *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    return at;
}

static char *add_colour(char *at, int base, int *now, int wanted)
{
    if (wanted == *now || wanted == PEN_UNKNOWN)
        return at;
    *now = wanted;
    if (wanted == PEN_DEFAULT)
        return add_number(at, base + 9);
    if (wanted < 16)
        return add_number(at, base + wanted % 8 + wanted / 8 * BRIGHT);
    return add_number(add_number(add_number(at, base + 8), 5), wanted);
}

void pen_change(struct pen *pen, struct pen wanted, struct buffer *out)
{
    char bytes[sizeof "\033[38;5;255;48;5;255m"] = "\033[";
    char *end = add_colour(bytes + 2, INK_BASE, &pen->ink, wanted.ink);
    end = add_colour(end, PAPER_BASE, &pen->paper, wanted.paper);
    if (end == bytes + 2)
        return;
    end[-1] = 'm';
    buffer_append(out, bytes, (size_t)(end - bytes));
}

bool pen_hides_seams(struct pen pen)
{
    if (pen.ink < 16 || pen.paper < 16)
        return false;
    const uint32_t a = rgb_from_xterm((uint8_t)pen.ink);
    const uint32_t b = rgb_from_xterm((uint8_t)pen.paper);
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) >
            SEAM_CONTRAST)
            return false;
    return true;
}

void pen_put(struct pen *pen, uint32_t character, struct pen wanted,
             struct buffer *out)
{
    if (character == ' ') {
        wanted.ink = PEN_UNKNOWN;
    } else if ((character == UPPER_HALF || character == LOWER_HALF) &&
               wanted.ink >= 0 && wanted.paper >= 0) {
        const int top = character == UPPER_HALF ? wanted.ink : wanted.paper;
        const int bottom = character == UPPER_HALF ? wanted.paper : wanted.ink;
        const bool upper = (top == pen->ink || bottom == pen->paper) &&
                           pen_hides_seams(wanted);
        character = upper ? UPPER_HALF : LOWER_HALF;
        wanted = upper ? (struct pen){top, bottom} : (struct pen){bottom, top};
    }
    pen_change(pen, wanted, out);
    buffer_add_char(out, character);
}
