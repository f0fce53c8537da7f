#include "config.h"

#include "draw/lettering.h"

#include <string.h>

/* clang-format off */
static const char labels[] = "abcdABCD123456789?";
static const char font[LETTER_HEIGHT][(LETTER_WIDTH + 1) * sizeof labels] = {
    "    #         #  #  ##   ## ##   #  ##  ##  # # ###  ## ### ### ### ## ",
    " ## #    ##   # # # # # #   # # ##    #   # # # #   #     # # # # #   #",
    "# # ##  #    ## ### ##  #   # #  #   #   #  ### ##  ###  #  ### ###  # ",
    "# # # # #   # # # # # # #   # #  #  #     #   #   # # #  #  # #   #    ",
    " ## ##   ##  ## # # ##   ## ##  ### ### ##    # ##  ###  #  ### ##   # "};
/* clang-format on */

void lettering_draw(struct canvas *canvas, int x, int y, char label,
                    uint8_t ink)
{
    const char *found = label ? strchr(labels, label) : NULL;
    for (int v = 0; found && v < LETTER_HEIGHT; v++)
        for (int u = 0; u < LETTER_WIDTH; u++)
            if (font[v][(found - labels) * (LETTER_WIDTH + 1) + u] == '#')
                canvas_dot(canvas, x + u, y + v, ink);
}
