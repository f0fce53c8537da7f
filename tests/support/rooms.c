#include "config.h"

#include "support/rooms.h"

#include <string.h>

#include "support/fixture.h"

enum { WIDTH = 13, HEIGHT = 10, STRIDE = WIDTH + 1 };

static const char tile_lines[] =
    "tile: u belt-up\ntile: w belt-down\ntile: Q crate over plate\n"
    "tile: p plate circuit 2\ntile: q gate circuit 2\n"
    "tile: j switch circuit 2\ntile: k shut-wall circuit 2\n"
    "tile: R crate over ice\ntile: r gem over cracked\n"
    "tile: i vertical-lift speed 11\ntile: z hunter speed 1.3\n";

/* Few rooms have what kills, so that most runs last. */
static const char *const palettes[] = {
    "####OOOOOQRoXpqvnV<>uw:::=HT/\\_~!%&jkaA*+PIi",
    "###OOOO<<<>>>uuuwww::vn",
    "###OOOOOoXXvnV!%&=H",
    "###OOOUU--rvn:*",
    "####OOoXvnPPIIi=",
    "######OOOoXzYZvn-U^MWaA!%"};

static void put_somewhere(char *grid, char tile, struct random *random)
{
    for (;;) {
        char *cell = &grid[random_below(random, STRIDE * HEIGHT)];
        if (*cell == '.') {
            *cell = tile;
            return;
        }
    }
}

const char *random_room(struct random *random)
{
    const char *palette = palettes[random_below(random, COUNT_OF(palettes))];
    char grid[STRIDE * HEIGHT + 1] = {0};
    for (int i = 0; i < STRIDE * HEIGHT; i++) {
        grid[i] = '.';
        if (i % STRIDE == WIDTH)
            grid[i] = '\n';
        else if (random_percent(random, 38))
            grid[i] = palette[random_below(random, (int)strlen(palette))];
    }
    /* A first row such as `OOO:` would be a header line. */
    grid[0] = '~';
    for (const char *tile = random_percent(random, 50) ? "@E1122" : "@E"; *tile;
         tile++)
        put_somewhere(grid, *tile, random);
    const int speed =
        random_percent(random, 60) ? 6 : 1 + random_below(random, 60);
    return text_of("%sspeed: %d\ngravity: %s\n%s", tile_lines, speed,
                   random_percent(random, 50) ? "on" : "off", grid);
}

const char *random_words(struct random *random, int count)
{
    static const char *const moves[] = {"L",  "R",  "U",  "D",  "L", "R",
                                        "U",  "D",  "LJ", "RJ", "J", "LU",
                                        "RD", "RU", "LD", "-"};
    struct buffer words = {0};
    while (count--) {
        const char *move = moves[random_below(random, COUNT_OF(moves))];
        buffer_printf(&words, "%s%d ", move, 1 + random_below(random, 30));
    }
    const char *text = text_of("%s", buffer_text(&words));
    buffer_free(&words);
    return text;
}
