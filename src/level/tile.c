#include "config.h"

#include "level/tile.h"

#include "base/alloc.h"

const struct tile tiles[TILE_KINDS] = {
    [TILE_FLOOR] = {.name = "floor", ". "},
    [TILE_WALL] = {"wall", "#", .shape = SHAPE_BLOCK},
    [TILE_START] = {.name = "start", "@Ss"},
    [TILE_EXIT] = {"exit", "EeGgF$", .effect = EFFECT_WIN},
    [TILE_GEM] = {"gem", "*", .effect = EFFECT_GEM},
    [TILE_KEY_A] = {"key-a", "a", .effect = EFFECT_KEY, .gives = 1},
    [TILE_KEY_A + 1] = {"key-b", "b", .effect = EFFECT_KEY, .gives = 2},
    [TILE_KEY_A + 2] = {"key-c", "c", .effect = EFFECT_KEY, .gives = 4},
    [TILE_KEY_A + 3] = {"key-d", "d", .effect = EFFECT_KEY, .gives = 8},
    [TILE_DOOR_A] = {"door-a", "A", SHAPE_BLOCK, .opened_by = 1},
    [TILE_DOOR_A + 1] = {"door-b", "B", SHAPE_BLOCK, .opened_by = 2},
    [TILE_DOOR_A + 2] = {"door-c", "C", SHAPE_BLOCK, .opened_by = 4},
    [TILE_DOOR_A + 3] = {"door-d", "D", SHAPE_BLOCK, .opened_by = 8},
    [TILE_SPIKES] = {.name = "spikes", "^"},
    [TILE_MUD] = {.name = "mud", "~"},
    [TILE_ICE] = {.name = "ice", ":"},
    [TILE_SWITCH] = {"switch", "!", .effect = EFFECT_SWITCH},
    [TILE_SHUT_WALL] = {"shut-wall", "%", SHAPE_BLOCK,
                        .opened_by = PASS_SWITCHED},
    [TILE_OPEN_WALL] = {"open-wall", "&", SHAPE_BLOCK,
                        .opened_by = PASS_UNSWITCHED},
    [TILE_PATROL_ACROSS] = {.name = "patrol", "M"},
    [TILE_PATROL_DOWN] = {.name = "vertical-patrol", "W"},
    [TILE_GRAVITY] = {"gravity", "V", .effect = EFFECT_GRAVITY},
    [TILE_SLOPE_UP] = {"slope-up", "/", .shape = SHAPE_SLOPE_UP},
    [TILE_SLOPE_DOWN] = {"slope-down", "\\", .shape = SHAPE_SLOPE_DOWN},
    [TILE_HALF] = {"half-block", "_", .shape = SHAPE_HALF},
    [TILE_PLATFORM] = {"platform", "=", .shape = SHAPE_PLATFORM},
    [TILE_LADDER] = {"ladder", "H", .shape = SHAPE_LADDER},
    [TILE_SPRING] = {.name = "spring", "T"},
};

static const struct {
    const char *name;
    enum tile_kind kind;
} synonyms[] = {
    {"air", TILE_FLOOR},
    {"solid", TILE_WALL},
    {"player", TILE_START},
    {"playerstart", TILE_START},
    {"spawn", TILE_START},
    {"goal", TILE_EXIT},
    {"finish", TILE_EXIT},
    {"key", TILE_KEY_A},
    {"door", TILE_DOOR_A},
    {"spike", TILE_SPIKES},
    {"horizontalpatrol", TILE_PATROL_ACROSS},
    {"patrolhorizontal", TILE_PATROL_ACROSS},
    {"patrolvertical", TILE_PATROL_DOWN},
    {"gravityswitch", TILE_GRAVITY},
    {"slope", TILE_SLOPE_UP},
    {"half", TILE_HALF},
    {"oneway", TILE_PLATFORM},
};

static bool same_name(struct slice given, const char *name)
{
    for (size_t i = 0; i < given.length; i++) {
        const unsigned char c = (unsigned char)given.at[i];
        if (char_in(c, " -_"))
            continue;
        name += *name == '-';
        if (!char_is_letter(c) || (c | 0x20) != *name++)
            return false;
    }
    return !*name;
}

enum tile_kind tile_from_char(uint32_t character)
{
    enum tile_kind kind = TILE_FLOOR;
    while (kind < TILE_KINDS && !char_in(character, tiles[kind].characters))
        kind++;
    return kind;
}

enum tile_kind tile_from_name(struct slice name)
{
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        if (same_name(name, tiles[kind].name))
            return kind;
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (same_name(name, synonyms[i].name))
            return synonyms[i].kind;
    return TILE_KINDS;
}
