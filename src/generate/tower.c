/*
 * Builds a level with gravity: storeys joined by ladders at alternate ends.
 * Each is a row of pieces that can be crossed from flat floor to flat floor.
 */
#include "config.h"

#include "generate/builders.h"

#include <string.h>

#include "base/alloc.h"
#include "base/number.h"

enum { HEADROOM = 5, PITCH = HEADROOM + 1, MARGIN = 3, PIECE_GAP = 2 };

/* Drawn for a player who is going right.  `a` and `A` are the next pair. */
static const char *const pieces[][HEADROOM] = {
    {"  ", " *", "  ", "  ", "^^"},
    {"      ", "   *  ", "      ", " /##\\ ", "/####\\"},
    {"        ", "   **   ", "  ====  ", "        ", " ^^^^^^ "},
    {"   * ", "     ", "   ##", "  ###", " ####"},
    {"       ", "   *   ", "       ", "##   ##", "##^^^##"},
    {"        ", "    *   ", "   ==   ", "        ", "#  M   #"},
    {"    *", "H####", "H####", "H####", "H####"},
    {"     ", "  *  ", "     ", "     ", "~~^~~"},
};
static const char *const door_piece[HEADROOM] = {
    "       #", " a     #", "===    #", "       #", "       A"};

struct builder {
    struct level *level;
    struct random *random;
    struct recipe left; /* what may still be placed */
    int doors;          /* placed so far */
    int pieces_left;    /* roughly, to spread things over the whole level */
};

static bool has_char(const char *const piece[HEADROOM], char c)
{
    for (int row = 0; row < HEADROOM; row++)
        if (strchr(piece[row], c))
            return true;
    return false;
}

static enum tile_kind piece_tile(struct builder *builder, char c, int way,
                                 bool with_gems)
{
    const enum tile_kind kind = tile_from_char((unsigned char)c);
    if (kind == TILE_KEY_A || kind == TILE_DOOR_A)
        return (enum tile_kind)((int)kind + builder->doors);
    if (kind == TILE_GEM)
        return with_gems && builder->left.gems-- > 0 ? kind : TILE_FLOOR;
    if (shape_is_slope(tiles[kind].shape) && way < 0)
        return kind == TILE_SLOPE_UP ? TILE_SLOPE_DOWN : TILE_SLOPE_UP;
    builder->left.patrols -= tile_is_patrol(kind);
    return kind;
}

/* True about often enough to use up `count` by the last piece. */
static bool is_due(struct builder *builder, int count)
{
    return random_below(builder->random, int_max(builder->pieces_left, 1)) <
           count;
}

static void furnish(struct builder *builder, int floor_y, int way)
{
    const int width = builder->level->width;
    for (int at = MARGIN + 1; at < width - MARGIN; at += PIECE_GAP) {
        const char *const *piece =
            pieces[random_below(builder->random, COUNT_OF(pieces))];
        if (is_due(builder, 2 * (builder->left.doors - builder->doors)))
            piece = door_piece;
        const int length = (int)strlen(piece[0]);
        if (at + length >= width - MARGIN ||
            (has_char(piece, 'M') && builder->left.patrols <= 0))
            continue;
        const bool with_gems = is_due(builder, builder->left.gems);
        for (int row = 0; row < HEADROOM; row++)
            for (int i = 0; i < length; i++)
                level_put(builder->level, way > 0 ? at + i : width - 1 - at - i,
                          floor_y - HEADROOM + row,
                          piece_tile(builder, piece[row][i], way, with_gems));
        builder->doors += piece == door_piece;
        builder->pieces_left--;
        at += length + random_below(builder->random, 2);
    }
}

void build_tower(struct level *level, const struct recipe *recipe,
                 struct random *random)
{
    const bool narrow = level->width == GENERATE_MIN_SIDE;
    const int storeys = narrow ? 1 : int_max((level->height - 1) / PITCH, 1);
    struct builder builder = {level, random, *recipe, 0,
                              storeys * (level->width - 2 * MARGIN) / 9};
    for (int storey = 0; storey < storeys; storey++) {
        const bool top = storey == storeys - 1;
        const int floor_y = level->height - 1 - storey * PITCH;
        const int way = storey % 2 ? -1 : 1;
        const int end = way > 0 ? level->width - 2 : 1;
        for (int y = top ? 1 : floor_y - HEADROOM; y < floor_y; y++)
            for (int x = 1; x < level->width - 1; x++)
                level_put(level, x, y, TILE_FLOOR);
        if (floor_y > HEADROOM)
            furnish(&builder, floor_y, way);
        for (int y = floor_y - PITCH; !top && y < floor_y; y++)
            level_put(level, end, y, TILE_LADDER);
        if (top)
            level_put(level, end, floor_y - 1, TILE_EXIT);
    }
    /* In a level one tile wide, the player drops to the exit. */
    level_put(level, 1, narrow ? 1 : level->height - 2, TILE_START);
}
