/* Which sprite and which colours a tile has. */
#include "config.h"

#include "draw/art_tiles.h"

/* Keys, doors and portals share the art of the first of their kind. */
static enum tile_kind first_like(enum tile_kind kind)
{
    if (tiles[kind].effect == EFFECT_KEY)
        return TILE_KEY_A;
    if (tile_is_portal(kind))
        return TILE_PORTAL_1;
    return tile_is_door(kind) ? TILE_DOOR_A : kind;
}

const struct art *art_of_tile(enum tile_kind kind, bool changed, bool gravity)
{
    kind = first_like(kind);
    const struct tile_art *art = ground_art[kind].usual    ? &ground_art[kind]
                                 : machine_art[kind].usual ? &machine_art[kind]
                                                           : &thing_art[kind];
    if (changed && art->changed)
        return art->changed;
    return gravity && art->side ? art->side : art->usual;
}

enum material art_material(enum tile_kind kind)
{
    static const uint8_t materials[TILE_KINDS] = {
        [TILE_START] = MATERIAL_PLAYER,
        [TILE_EXIT] = MATERIAL_EXIT,
        [TILE_GEM] = MATERIAL_GEM,
        [TILE_KEY_A] = MATERIAL_KEY_A,
        [TILE_DOOR_A] = MATERIAL_KEY_A,
        [TILE_SPIKES] = MATERIAL_SPIKES,
        [TILE_MUD] = MATERIAL_MUD,
        [TILE_ICE] = MATERIAL_ICE,
        [TILE_SWITCH] = MATERIAL_CIRCUIT,
        [TILE_SHUT_WALL] = MATERIAL_CIRCUIT,
        [TILE_OPEN_WALL] = MATERIAL_CIRCUIT,
        [TILE_PATROL_ACROSS] = MATERIAL_PATROL,
        [TILE_PATROL_DOWN] = MATERIAL_PATROL,
        [TILE_GRAVITY] = MATERIAL_GRAVITY,
        [TILE_PLATFORM] = MATERIAL_WOOD,
        [TILE_LADDER] = MATERIAL_WOOD,
        [TILE_SPRING] = MATERIAL_SPRING,
        [TILE_CRATE] = MATERIAL_CRATE,
        [TILE_PLATE] = MATERIAL_CIRCUIT,
        [TILE_GATE] = MATERIAL_CIRCUIT,
        [TILE_GRAVITY_ON] = MATERIAL_GRAVITY,
        [TILE_GRAVITY_OFF] = MATERIAL_WEIGHTLESS,
        [TILE_PIT] = MATERIAL_PIT,
        [TILE_CRACKED] = MATERIAL_CRACKED,
        [TILE_BELT_LEFT] = MATERIAL_BELT,
        [TILE_BELT_RIGHT] = MATERIAL_BELT,
        [TILE_BELT_UP] = MATERIAL_BELT,
        [TILE_BELT_DOWN] = MATERIAL_BELT,
        [TILE_LIFT_ACROSS] = MATERIAL_LIFT,
        [TILE_LIFT_DOWN] = MATERIAL_LIFT,
        [TILE_HUNTER] = MATERIAL_HUNTER,
        [TILE_STALKER] = MATERIAL_STALKER,
        [TILE_SIGN] = MATERIAL_SIGN,
        [TILE_FLAG] = MATERIAL_EXIT,
    };
    const enum tile_kind first = first_like(kind);
    const unsigned number = kind - first;
    /* Portals take the circuits' colours from the far end. */
    if (first == TILE_PORTAL_1)
        return MATERIAL_CIRCUIT + TILE_CIRCUITS - 1 - number % TILE_CIRCUITS;
    return materials[first] + number;
}

enum material art_material_in(const struct level *level, enum tile_kind kind)
{
    const enum material material = art_material(kind);
    if (!level->census[TILE_ICE])
        return material;
    return material == MATERIAL_GEM         ? MATERIAL_RUBY
           : material == MATERIAL_KEY_A + 1 ? MATERIAL_AMBER
                                            : material;
}
