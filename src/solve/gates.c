#include "config.h"

#include "solve/gates.h"

bool gates_is_beside(const struct level *level, size_t cell,
                     enum tile_kind kind)
{
    const int x = level_column(level, cell);
    const int y = level_row(level, cell);
    for (int i = 0; i < 9; i++) {
        const int dx = i % 3 - 1;
        const int dy = i / 3 - 1;
        if (level_ground_at(level, x + dx, y + dy) == kind &&
            level_circuit(level, level_index(level, x + dx, y + dy)) ==
                level_circuit(level, cell) &&
            level_ground_at(level, x + dx, y) != TILE_WALL &&
            level_ground_at(level, x, y + dy) != TILE_WALL)
            return true;
    }
    return false;
}
