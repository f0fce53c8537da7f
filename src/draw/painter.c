#include "config.h"

#include "draw/painter.h"

#include "base/clock.h"
#include "draw/masonry.h"
#include "draw/terrain.h"
#include "draw/theme.h"
#include "level/custom.h"
#include "sim/cell.h"
#include "sim/hole.h"

/* One tile of a cell.  A cell may have a second, on top. */
struct piece {
    enum layer layer;
    int x;
    int y;
    size_t cell;
    enum tile_kind kind;
    const struct custom_tile *tile; /* or NULL */
};

static struct spot spot_of(const struct painter *painter, int x, int y)
{
    const int scale = painter->origin.scale;
    return spot_moved(painter->origin, x * scale, y * scale);
}

static bool is_item(enum tile_kind kind)
{
    return kind == TILE_GEM || tiles[kind].gives;
}

static bool can_change(enum tile_kind kind)
{
    return tiles[kind].opened_by || kind == TILE_EXIT || kind == TILE_SWITCH ||
           kind == TILE_PIT || kind == TILE_CRACKED || kind == TILE_FLAG;
}

static bool has_several_circuits(const struct level *level)
{
    for (int i = 0; i < level->custom_count; i++)
        if (level->custom[i].circuit)
            return true;
    return false;
}

struct sprite painter_style(const struct painter *painter, enum tile_kind kind,
                            size_t cell)
{
    const struct level *level = painter->level;
    const struct shades *shades = painter->origin.palette->of;
    struct sprite sprite = {.shades = shades[art_material_in(level, kind)],
                            .stand_in = tile_char(kind)};
    if (tile_has(kind, TRAIT_CIRCUIT)) {
        const int circuit = level_circuit(level, cell);
        sprite.shades = shades[MATERIAL_CIRCUIT + circuit];
        if (has_several_circuits(level))
            sprite.label = (char)('1' + circuit);
    } else if (tiles[kind].gives || tile_is_door(kind) ||
               tile_is_portal(kind) || kind == TILE_SIGN) {
        sprite.label = sprite.stand_in;
    }
    return sprite;
}

static int64_t frame_of(struct painter *painter, const struct custom_tile *tile)
{
    if (!custom_is_animated(tile) || painter->still)
        return 0;
    const int64_t frame = painter->now * tile->fps / SECOND;
    painter->again =
        earlier_of(painter->again, (frame + 1) * SECOND / tile->fps + 1);
    return frame;
}

/*
 * Apply a `tile` line's colours to the shades.  True if it has a picture of its
 * own, which has then been drawn.
 */
static bool restyle(struct painter *painter, struct spot spot,
                    const struct custom_tile *tile, struct sprite *sprite)
{
    const struct palette *palette = spot.palette;
    const bool mono = palette->depth == DEPTH_MONO;
    const int64_t frame = frame_of(painter, tile);
    if (tile->colour_count && !mono) {
        const struct shades shades = palette_shades_of(
            palette,
            tile->colours[tile->sprite_width ? 0 : frame % tile->colour_count]);
        if (shades.main != palette->floor || tile->base == TILE_FLOOR)
            sprite->shades = palette->depth == DEPTH_256 || !sprite->art
                                 ? shades
                                 : (struct shades){shades.main, shades.main,
                                                   sprite->shades.dark};
    }
    if (tile->sprite_width && spot_is_coloured(spot))
        sprite_custom(spot, tile, sprite->mirrored);
    else if (tile->frame_count && spot.scale > 1)
        sprite_pattern(spot, tile->frames[frame % tile->frame_count],
                       mono ? MONO_ON : sprite->shades.main);
    else
        return false;
    if (sprite->label && spot.scale > 1 && tile->base != TILE_SIGN)
        canvas_char(spot.canvas, spot.x, row_of_pixel(spot.y + 1),
                    (uint32_t)sprite->label, palette_fixed(palette, 'W'),
                    palette_fixed(palette, 'K'));
    return true;
}

void painter_sprite(struct painter *painter, struct spot spot,
                    struct sprite sprite, const struct custom_tile *tile)
{
    if (!tile || !restyle(painter, spot, tile, &sprite))
        sprite_draw(spot, &sprite);
}

static bool is_masonry_at(const struct level *level, enum layer layer, int x,
                          int y)
{
    if (!level_contains(level, x, y))
        return false;
    const enum tile_kind kind =
        (enum tile_kind)
            level->kinds[level->layers[layer][level_index(level, x, y)]];
    return kind == TILE_WALL || tiles[kind].shape > SHAPE_BLOCK;
}

static void draw_masonry(const struct painter *painter,
                         const struct piece *piece, struct shades shades)
{
    const struct level *level = painter->level;
    const bool covered =
        is_masonry_at(level, piece->layer, piece->x, piece->y - 1);
    const bool backed =
        is_masonry_at(level, piece->layer, piece->x, piece->y + 1);
    const enum tile_shape shape = tiles[piece->kind].shape;
    masonry_draw(spot_of(painter, piece->x, piece->y),
                 &(struct masonry){
                     shape == SHAPE_NONE ? SHAPE_BLOCK : shape, shades,
                     !covered, !backed && !painter->gravity, painter->gravity});
}

/* Foliage, which must not hide what the main layer has behind it. */
static void draw_veil(struct spot spot, struct shades shades)
{
    if (!spot_is_coloured(spot)) {
        canvas_char(spot.canvas, spot.x + 1, row_of_pixel(spot.y), '"',
                    spot.palette->depth == DEPTH_MONO ? MONO_ON : shades.main,
                    PAPER_KEEP);
        return;
    }
    for (int y = 0; y < spot.scale; y++)
        for (int x = y % 2; x < spot.scale; x += 2)
            canvas_dot(spot.canvas, spot.x + x, spot.y + y, shades.main);
}

/* Is it in its other state?  See art_of_tile. */
static bool is_changed(const struct world *world, const struct piece *piece)
{
    const int circuit = level_circuit(&world->stage->level, piece->cell);
    switch (piece->kind) {
    case TILE_EXIT:
        return !world_exit_is_open(world);
    case TILE_SWITCH:
        return world->passes & pass_on_circuit(PASS_SWITCHED, circuit);
    case TILE_PIT:
    case TILE_CRACKED:
        return hole_state(world, piece->cell) == HOLE_FILLED;
    case TILE_FLAG:
        return world->flag_tick && world->flag_cell == piece->cell;
    default:
        return tiles[piece->kind].opened_by && cell_is_open(world, piece->cell);
    }
}

/* In colour, ice and mud show round the edges of an item. */
static bool would_hide_ground(const struct painter *painter,
                              const struct piece *item)
{
    const enum tile_kind ground = level_ground(painter->level, item->cell);
    return ground != TILE_FLOOR && !is_item(ground) &&
           !(spot_is_coloured(painter->origin) &&
             tile_has(ground, TRAIT_SLIPPERY | TRAIT_SLOW));
}

/* Has the plan been seen for the last time, now that there is gravity? */
static bool has_gravity_for_good(const struct level *level)
{
    return !level->gravity && !level->census[TILE_GRAVITY] &&
           !level->census[TILE_GRAVITY_OFF];
}

/* With gravity, what is only air must look neither solid nor deadly. */
static void show_as_air(const struct painter *painter,
                        const struct piece *piece, struct sprite *sprite)
{
    const struct level *level = painter->level;
    if (piece->kind == TILE_PIT) {
        sprite->shades = painter->origin.palette->of[MATERIAL_AIR];
        if (has_gravity_for_good(level))
            sprite->art = NULL;
    } else if (piece->kind == TILE_ICE) {
        const enum tile_kind below = level_at(level, piece->x, piece->y + 1);
        if (tiles[below].shape == SHAPE_NONE)
            sprite->art = art_of_ice_in_air();
    }
}

/*
 * A tile's sprite as things stand.  Its `tile` line is dropped once it is gone.
 */
static struct sprite sprite_of(const struct painter *painter,
                               struct piece *piece)
{
    const struct world *world =
        piece->layer == LAYER_MAIN ? painter->world : NULL;
    const bool changed = world && is_changed(world, piece);
    const unsigned hole = world && piece->kind == TILE_CRACKED
                              ? hole_state(world, piece->cell)
                              : 0;
    if (hole >= HOLE_BROKEN) {
        piece->kind = TILE_PIT;
        piece->tile = NULL;
    }
    struct sprite sprite = painter_style(painter, piece->kind, piece->cell);
    const struct shades *shades = painter->origin.palette->of;
    sprite.art = art_of_tile(piece->kind, changed, painter->gravity);
    if (world && piece->kind == TILE_PIT && !changed && !painter->gravity &&
        piece->y &&
        cell_ground(world, piece->cell - (size_t)painter->level->width) ==
            TILE_PIT)
        sprite.art = art_of_inner_pit();
    if (painter->gravity && piece->layer == LAYER_MAIN)
        show_as_air(painter, piece, &sprite);
    sprite.raised =
        world && is_item(piece->kind) && would_hide_ground(painter, piece);
    if (hole && hole < HOLE_BROKEN)
        sprite.shades = shades[MATERIAL_KEY_A];
    if (changed && piece->kind == TILE_PIT) {
        sprite.shades = shades[MATERIAL_CRATE];
        sprite.art = painter->gravity ? NULL : sprite.art;
    }
    if (changed && (tiles[piece->kind].opened_by || piece->kind == TILE_PIT))
        piece->tile = NULL;
    /* A ring or an outline needs its dark shade to be a colour. */
    if (painter->origin.palette->depth != DEPTH_256 &&
        piece->kind != TILE_PIT &&
        (tile_is_portal(piece->kind) || (sprite.art && sprite.art->is_gap)))
        sprite.shades.dark = sprite.shades.main;
    if (piece->layer == LAYER_BACKGROUND) {
        sprite.shades = shades[MATERIAL_BEHIND];
        sprite.tinted = !piece->tile;
    } else if (piece->layer == LAYER_FOREGROUND && !sprite.art) {
        sprite.shades = shades[MATERIAL_IN_FRONT];
    }
    return sprite;
}

/* Ice keeps the floor's grid, and both it and mud take a wall's shadow. */
static void shade_surface(const struct painter *painter,
                          const struct piece *piece, struct shades shades)
{
    const struct spot spot = spot_of(painter, piece->x, piece->y);
    const bool is_ice = piece->kind == TILE_ICE;
    const bool is_odd = (piece->x + piece->y) % 2;
    if (is_ice && (is_odd || noise_at(piece->x, piece->y) % 2))
        spot_fill(spot, 0, 0, spot.scale, spot.scale,
                  is_odd ? shades.dark : shades.main);
    if (level_at(painter->level, piece->x, piece->y - 1) == TILE_WALL)
        spot_fill(spot, 0, 0, spot.scale, masonry_shadow(spot.scale),
                  is_ice ? palette_shades_of(spot.palette, shades.main).dark
                         : shades.dark);
}

/* The wall behind a wall's sprite, unless it has none or the terrain drew it.
 */
static bool draw_backing(struct painter *painter, const struct piece *piece,
                         struct sprite sprite)
{
    const struct spot spot = spot_of(painter, piece->x, piece->y);
    const struct custom_tile *style = NULL;
    if (!terrain_backs_sprite(painter->level, piece->x, piece->y, &style) ||
        (!style && terrain_is_rich(spot)))
        return false;
    if (style)
        restyle(painter, spot, style, &sprite);
    draw_masonry(painter, piece, sprite.shades);
    return true;
}

static void draw_piece(struct painter *painter, struct piece piece)
{
    const struct spot spot = spot_of(painter, piece.x, piece.y);
    const struct palette *palette = spot.palette;
    const bool mono = palette->depth == DEPTH_MONO;
    struct sprite sprite = sprite_of(painter, &piece);
    const struct custom_tile *tile = piece.tile;
    if (tile && tile->sprite_width && piece.kind == TILE_WALL &&
        piece.layer == LAYER_MAIN && draw_backing(painter, &piece, sprite) &&
        (spot.scale == 1 || !spot_is_coloured(spot)))
        return;
    if (tile && tile->paper != COLOUR_NONE && !mono)
        spot_fill(spot, 0, 0, spot.scale, spot.scale,
                  palette_match(palette, (uint8_t)tile->paper));
    if (tile && restyle(painter, spot, tile, &sprite))
        return;
    if (piece.layer == LAYER_BACKGROUND && sprite.shades.main == palette->floor)
        return;
    if (sprite.art)
        sprite_draw(spot, &sprite);
    else if (piece.kind == TILE_WALL && piece.layer == LAYER_FOREGROUND &&
             !tile)
        draw_veil(spot, sprite.shades);
    else if (shape_is_solid(tiles[piece.kind].shape))
        draw_masonry(painter, &piece, sprite.shades);
    else if (tile && tile->colour_count && !tile->sprite_width && !mono &&
             piece.kind == TILE_FLOOR)
        spot_fill(spot, 0, 0, spot.scale, spot.scale, sprite.shades.main);
    if (tile_has(piece.kind, TRAIT_SLIPPERY | TRAIT_SLOW) &&
        !painter->gravity && terrain_is_rich(spot) && spot.scale > 1 &&
        piece.layer == LAYER_MAIN)
        shade_surface(painter, &piece, sprite.shades);
}

/* A cell's own tile. */
static struct piece piece_at(const struct level *level, enum layer layer, int x,
                             int y)
{
    const size_t cell = level_index(level, x, y);
    const uint8_t value = level->layers[layer][cell];
    return (struct piece){
        layer,
        x,
        y,
        cell,
        (enum tile_kind)level->kinds[value],
        value >= TILE_KINDS ? &level->custom[value - TILE_KINDS] : NULL};
}

/* What lies under it, or is itself; floor under an item with nothing. */
static struct piece ground_of(const struct level *level, struct piece piece)
{
    const enum tile_kind ground = level_ground(level, piece.cell);
    if (ground != piece.kind || is_item(ground)) {
        piece.kind = is_item(ground) ? TILE_FLOOR : ground;
        piece.tile = NULL;
    }
    return piece;
}

void painter_cell(struct painter *painter, enum layer layer, int x, int y)
{
    const struct level *level = painter->level;
    const struct world *world = painter->world;
    const struct piece top = piece_at(level, layer, x, y);
    const struct piece ground =
        layer == LAYER_MAIN ? ground_of(level, top) : top;
    const bool changes = layer == LAYER_FOREGROUND ||
                         (layer == LAYER_MAIN && can_change(ground.kind)) ||
                         (ground.tile && custom_is_animated(ground.tile));
    if (layer == LAYER_MAIN && !world &&
        terrain_is_theme_wall(level, level->layers[layer][top.cell])) {
        if (!terrain_is_rich(painter->origin))
            draw_masonry(painter, &top,
                         painter->origin.palette->of[MATERIAL_WALL]);
        return;
    }
    if (changes == (world != NULL) &&
        (ground.kind != TILE_FLOOR || ground.tile))
        draw_piece(painter, ground);
    if (world && layer == LAYER_MAIN && is_item(top.kind) &&
        cell_item(world, top.cell) != TILE_FLOOR)
        draw_piece(painter, top);
}

static void remember(struct painter *painter, struct piece piece)
{
    const struct spot spot = spot_of(painter, piece.x, piece.y);
    const struct shades memory = spot.palette->of[MATERIAL_MEMORY];
    struct sprite sprite = sprite_of(painter, &piece);
    if (!sprite.art)
        return;
    if (spot.palette->depth == DEPTH_256) {
        const bool is_surface =
            tile_has(piece.kind, TRAIT_SLIPPERY | TRAIT_SLOW);
        const uint8_t dark = sprite.shades.dark;
        sprite.shades = is_surface ? (struct shades){234, memory.dark, 234}
                                   : (struct shades){dark, dark, memory.dark};
        sprite.tinted = true;
    }
    sprite_draw(spot, &sprite);
}

void painter_memory(struct painter *painter, int x, int y)
{
    const struct level *level = painter->level;
    const struct piece top = piece_at(level, LAYER_MAIN, x, y);
    const struct spot spot = spot_of(painter, x, y);
    spot_fill(spot, 0, 0, spot.scale, spot.scale, spot.palette->darkness);
    if (is_masonry_at(level, LAYER_MAIN, x, y) ||
        terrain_is_theme_wall(level, level->layers[LAYER_MAIN][top.cell])) {
        draw_masonry(painter, &top,
                     painter->origin.palette->of[MATERIAL_MEMORY]);
    } else if (top.kind != TILE_FLOOR) {
        remember(painter, ground_of(level, top));
        if (is_item(top.kind) &&
            cell_item(painter->world, top.cell) != TILE_FLOOR)
            remember(painter, top);
    }
}
