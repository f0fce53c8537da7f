/*
 * The growing-tree algorithm.  Always growing from the newest room gives long
 * winding passages; sometimes growing from an older one gives many branches.
 */
#include "config.h"

#include "generate/builders.h"

#include <stdlib.h>

#include "level/cells.h"

static const struct {
    int branch;   /* percent chance of growing from any room */
    int straight; /* percent chance of keeping the direction */
} habits[TEXTURE_COUNT] = {[TEXTURE_WINDING] = {6, 35},
                           [TEXTURE_BRANCHING] = {60, 0},
                           [TEXTURE_HALLS] = {8, 80}};

static const int step_x[] = {1, 0, -1, 0};
static const int step_y[] = {0, 1, 0, -1};

void build_passages(struct level *level, enum texture texture,
                    struct random *random)
{
    struct cells growing = {0};
    int way = 0;
    level_put(level, 1, 1, TILE_FLOOR);
    cells_add(&growing, level_index(level, 1, 1));
    while (growing.count) {
        size_t pick = growing.count - 1;
        if (random_percent(random, habits[texture].branch))
            pick = (size_t)random_below(random, (int)growing.count);
        const int x = level_column(level, growing.at[pick]);
        const int y = level_row(level, growing.at[pick]);

        int ways[4];
        int count = 0;
        bool can_go_on = false;
        for (int i = 0; i < 4; i++) {
            const int to_x = x + 2 * step_x[i];
            const int to_y = y + 2 * step_y[i];
            if (level_contains(level, to_x, to_y) &&
                level_at(level, to_x, to_y) == TILE_WALL) {
                ways[count++] = i;
                can_go_on |= i == way;
            }
        }
        if (!count) {
            growing.at[pick] = growing.at[--growing.count];
            continue;
        }
        if (!can_go_on || !random_percent(random, habits[texture].straight))
            way = ways[random_below(random, count)];
        level_put(level, x + step_x[way], y + step_y[way], TILE_FLOOR);
        level_put(level, x + 2 * step_x[way], y + 2 * step_y[way], TILE_FLOOR);
        cells_add(&growing,
                  level_index(level, x + 2 * step_x[way], y + 2 * step_y[way]));
    }
    free(growing.at);
}
