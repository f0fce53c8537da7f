#include "config.h"

#include "level/tile.h"

#include "base/alloc.h"

#define KEY(letter, bit)                                                       \
    {                                                                          \
        "key-" letter, letter, .effect = EFFECT_KEY, .gives = (bit),           \
                               .traits = TRAIT_OVER                            \
    }
#define PORTAL(digit)                                                          \
    {                                                                          \
        "portal-" digit, digit, .effect = EFFECT_PORTAL                        \
    }

enum { ENEMY = TRAIT_MOVES | TRAIT_OVER | TRAIT_SPEED };

const struct tile tiles[TILE_KINDS] = {
    [TILE_FLOOR] = {.name = "floor", ". "},
    [TILE_WALL] = {"wall", "#", .shape = SHAPE_BLOCK},
    [TILE_START] = {"start", "@Ss", .traits = TRAIT_MOVES | TRAIT_OVER},
    [TILE_EXIT] = {"exit", "EeGgF$", .effect = EFFECT_WIN},
    [TILE_GEM] = {"gem", "*", .effect = EFFECT_GEM, .traits = TRAIT_OVER},
    [TILE_KEY_A] = KEY("a", 1),
    [TILE_KEY_A + 1] = KEY("b", 2),
    [TILE_KEY_A + 2] = KEY("c", 4),
    [TILE_KEY_A + 3] = KEY("d", 8),
    [TILE_DOOR_A] = {"door-a", "A", SHAPE_BLOCK, .opened_by = 1},
    [TILE_DOOR_A + 1] = {"door-b", "B", SHAPE_BLOCK, .opened_by = 2},
    [TILE_DOOR_A + 2] = {"door-c", "C", SHAPE_BLOCK, .opened_by = 4},
    [TILE_DOOR_A + 3] = {"door-d", "D", SHAPE_BLOCK, .opened_by = 8},
    [TILE_SPIKES] = {"spikes", "^", .traits = TRAIT_SHARP},
    [TILE_MUD] = {"mud", "~", .traits = TRAIT_SLOW},
    [TILE_ICE] = {"ice", ":", .traits = TRAIT_SLIPPERY},
    [TILE_SWITCH] = {"switch", "!", .effect = EFFECT_SWITCH,
                     .traits = TRAIT_CIRCUIT},
    [TILE_SHUT_WALL] = {"shut-wall", "%", SHAPE_BLOCK,
                        .opened_by = PASS_SWITCHED, .traits = TRAIT_CIRCUIT},
    [TILE_OPEN_WALL] = {"open-wall", "&", SHAPE_BLOCK,
                        .opened_by = PASS_UNSWITCHED, .traits = TRAIT_CIRCUIT},
    [TILE_PATROL_ACROSS] = {"patrol", "M", .traits = ENEMY},
    [TILE_PATROL_DOWN] = {"vertical-patrol", "W", .traits = ENEMY},
    [TILE_GRAVITY] = {"gravity", "V", .effect = EFFECT_GRAVITY},
    [TILE_SLOPE_UP] = {"slope-up", "/", .shape = SHAPE_SLOPE_UP},
    [TILE_SLOPE_DOWN] = {"slope-down", "\\", .shape = SHAPE_SLOPE_DOWN},
    [TILE_HALF] = {"half-block", "_", .shape = SHAPE_HALF},
    [TILE_PLATFORM] = {"platform", "=", .shape = SHAPE_PLATFORM},
    [TILE_LADDER] = {"ladder", "H", .shape = SHAPE_LADDER},
    [TILE_SPRING] = {"spring", "T", .traits = TRAIT_BOUNCY},
    [TILE_CRATE] = {"crate", "O",
                    .traits = TRAIT_MOVES | TRAIT_OVER | TRAIT_REACTS},
    [TILE_PLATE] = {"plate", "o", .traits = TRAIT_CIRCUIT | TRAIT_REACTS},
    [TILE_GATE] = {"gate", "X", SHAPE_BLOCK, .opened_by = PASS_GATES,
                   .traits = TRAIT_CIRCUIT | TRAIT_REACTS},
    [TILE_GRAVITY_ON] = {"gravity-on", "v", .effect = EFFECT_GRAVITY_ON},
    [TILE_GRAVITY_OFF] = {"gravity-off", "n", .effect = EFFECT_GRAVITY_OFF},
    [TILE_PIT] = {"pit", "U", .traits = TRAIT_HOLE | TRAIT_REACTS},
    [TILE_CRACKED] = {"cracked", "-", SHAPE_PLATFORM, .traits = TRAIT_REACTS},
    [TILE_BELT_LEFT] = {"belt-left", "<", .traits = TRAIT_REACTS, .dx = -1},
    [TILE_BELT_RIGHT] = {"belt-right", ">", .traits = TRAIT_REACTS, .dx = 1},
    [TILE_BELT_UP] = {"belt-up", "", .traits = TRAIT_REACTS, .dy = -1},
    [TILE_BELT_DOWN] = {"belt-down", "", .traits = TRAIT_REACTS, .dy = 1},
    [TILE_PORTAL_1] = PORTAL("1"),
    [TILE_PORTAL_1 + 1] = PORTAL("2"),
    [TILE_PORTAL_1 + 2] = PORTAL("3"),
    [TILE_PORTAL_1 + 3] = PORTAL("4"),
    [TILE_PORTAL_1 + 4] = PORTAL("5"),
    [TILE_PORTAL_1 + 5] = PORTAL("6"),
    [TILE_PORTAL_1 + 6] = PORTAL("7"),
    [TILE_PORTAL_1 + 7] = PORTAL("8"),
    [TILE_PORTAL_1 + 8] = PORTAL("9"),
    [TILE_LIFT_ACROSS] = {"lift", "P",
                          .traits = TRAIT_MOVES | TRAIT_SPEED | TRAIT_REACTS},
    [TILE_LIFT_DOWN] = {"vertical-lift", "I",
                        .traits = TRAIT_MOVES | TRAIT_SPEED | TRAIT_REACTS},
    [TILE_HUNTER] = {"hunter", "Z", .traits = ENEMY | TRAIT_REACTS},
    [TILE_STALKER] = {"stalker", "Y", .traits = ENEMY | TRAIT_REACTS},
    [TILE_SIGN] = {.name = "sign", "?"},
    [TILE_FLAG] = {"flag", "+", .effect = EFFECT_FLAG},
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
    {"box", TILE_CRATE},
    {"pressureplate", TILE_PLATE},
    {"belt", TILE_BELT_RIGHT},
    {"portal", TILE_PORTAL_1},
    {"horizontallift", TILE_LIFT_ACROSS},
    {"checkpoint", TILE_FLAG},
};

static const struct {
    const char *name;
    enum tile_kind first;
    int count;
} families[] = {{"belt", TILE_BELT_LEFT, 4},
                {"lift", TILE_LIFT_ACROSS, 2},
                {"portal", TILE_PORTAL_1, TILE_PORTAL_COUNT}};

static bool same_name(struct slice given, const char *name)
{
    for (size_t i = 0; i < given.length; i++) {
        const unsigned char c = (unsigned char)given.at[i];
        if (char_in(c, " -_"))
            continue;
        name += *name == '-';
        if ((!char_is_letter(c) && !char_is_digit(c)) || (c | 0x20) != *name++)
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

static tile_set family_set(size_t family)
{
    return (((tile_set)1 << families[family].count) - 1)
           << families[family].first;
}

tile_set tile_set_from_name(struct slice name)
{
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (same_name(name, families[i].name))
            return family_set(i);
    const enum tile_kind kind = tile_from_name(name);
    return kind == TILE_KINDS ? 0 : tile_bit(kind);
}

const char *tile_set_name(tile_set set)
{
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (set == family_set(i))
            return families[i].name;
    /* Its own name would read back as both lifts. */
    if (set == tile_bit(TILE_LIFT_ACROSS))
        return "horizontal-lift";
    enum tile_kind kind = TILE_FLOOR;
    while (kind < TILE_KINDS - 1 && !(set & tile_bit(kind)))
        kind++;
    return tiles[kind].name;
}
