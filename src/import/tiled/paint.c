/* Turns a Tiled map's tile layers into the level's three. */
#include "config.h"

#include "import/tiled/map.h"

#include <stdlib.h>

#include "base/number.h"
#include "import/tiled/tile_data.h"
#include "level/custom.h"

enum { CACHE_SIZE = 1024, MAX_FULL_LAYERS = 8 };

/* What a gid becomes.  `look` is an animated tile of the same kind, or 0. */
struct meaning {
    uint32_t gid;
    uint8_t look;
    bool is_shifted; /* drawn in another cell than its own */
    struct thing thing;
};

struct painter {
    struct tiled_map *map;
    struct meaning cache[CACHE_SIZE];
    size_t decoded;
    bool any_shifted;     /* in the main layer */
    enum tile_kind stray; /* one that would act, were it in the main layer */
};

static bool is_infinite(const struct tiled_map *map)
{
    return element_number(map->root, "infinite", 0) != 0;
}

/* A layer's tiles are in its data, or for an infinite map in chunks. */
static const struct element *first_piece(const struct tiled_map *map,
                                         const struct map_layer *layer)
{
    const struct element *data = element_child(layer->element, "data");
    const struct element *chunk = element_child(data, "chunk");
    if (!element_is(layer->element, "layer"))
        return NULL;
    return chunk || is_infinite(map) ? chunk : data;
}

static const struct element *next_piece(const struct element *piece)
{
    do
        piece = piece->next;
    while (piece && !element_is(piece, "chunk"));
    return piece;
}

/* Offsets are taken from the main layer's, to the nearest tile. */
static struct extent extent_of(const struct tiled_map *map,
                               const struct map_layer *layer,
                               const struct element *piece)
{
    const struct element *sized =
        element_is(piece, "chunk") ? piece : layer->element;
    const int64_t left =
        tiled_floor(element_number(piece, "x", 0) +
                    (layer->x - map->main->x) / map->tile_width + 0.5);
    const int64_t top =
        tiled_floor(element_number(piece, "y", 0) +
                    (layer->y - map->main->y) / map->tile_height + 0.5);
    const double width =
        element_number(sized, "width", element_number(map->root, "width", 0));
    const double height =
        element_number(sized, "height", element_number(map->root, "height", 0));
    return (struct extent){left, top, left + tiled_floor(real_max(width, 0)),
                           top + tiled_floor(real_max(height, 0))};
}

static void include(struct extent *all, struct extent part)
{
    if (all->left == all->right)
        *all = part;
    all->left = part.left < all->left ? part.left : all->left;
    all->top = part.top < all->top ? part.top : all->top;
    all->right = part.right > all->right ? part.right : all->right;
    all->bottom = part.bottom > all->bottom ? part.bottom : all->bottom;
}

static struct extent measure(const struct tiled_map *map)
{
    if (!is_infinite(map))
        return extent_of(map, map->main, NULL);
    struct extent all = {0};
    for (size_t i = 0; i < map->layer_count; i++)
        for (const struct element *piece = first_piece(map, &map->layers[i]);
             piece; piece = next_piece(piece))
            include(&all, extent_of(map, &map->layers[i], piece));
    for (size_t i = 0; i < map->marker_count; i++)
        include(&all, map->markers[i].extent);
    return all;
}

/* There are no images, so an animation becomes a pulse between two colours. */
static uint8_t animated_look(const struct tiled_map *map, enum tile_kind kind,
                             int fps)
{
    static const char characters[] = "LNOPQRUXYZijklmnopqrtuvwxyz";
    struct level *level = map->level;
    if (!fps || !tile_is_first_edition(kind) ||
        tiles[kind].effect != EFFECT_NONE || tiles[kind].opened_by ||
        kind == TILE_START || kind == TILE_FLOOR || tile_is_patrol(kind))
        return 0;
    for (int i = 0; i < level->custom_count; i++)
        if (level->custom[i].base == kind && level->custom[i].fps == fps)
            return (uint8_t)(TILE_KINDS + i);
    const char *spare = characters;
    /*
     * Without the later tiles, their characters are free, as they always were.
     */
    while (*spare && custom_cell_of(level, (uint32_t)*spare) >=
                         (map->has_later_tiles ? 0 : TILE_KINDS))
        spare++;
    if (!*spare || level->custom_count == LEVEL_MAX_CUSTOM)
        return 0;
    const bool deadly = kind == TILE_SPIKES;
    return level_add_custom(
        level, &(struct custom_tile){
                   .character = (uint32_t)*spare,
                   .base = kind,
                   .paper = COLOUR_NONE,
                   .fps = fps,
                   .colour_count = 2,
                   .colours = {deadly ? 196 : 61, deadly ? 208 : 67}});
}

/* An image larger than its cell needs an offset just to stand in the middle. */
static bool is_shifted(const struct tiled_map *map, uint32_t gid)
{
    const struct tileset *set = tilesets_owner(&map->tilesets, gid);
    const struct element *tileset = set ? set->element : NULL;
    const struct point offset = tileset_offset(tileset);
    const struct point size =
        tile_image_size(tileset, tilesets_tile(&map->tilesets, gid));
    return (size.x <= map->tile_width &&
            real_abs(offset.x) * 2 > map->tile_width) ||
           (size.y <= map->tile_height &&
            real_abs(offset.y) * 2 > map->tile_height);
}

static const struct meaning *meaning_of(struct painter *painter, uint32_t gid)
{
    struct tiled_map *map = painter->map;
    struct meaning *cached = &painter->cache[(gid ^ gid >> 22) % CACHE_SIZE];
    if (cached->gid == gid)
        return cached;
    const struct element *tile = tilesets_tile(&map->tilesets, gid);
    const enum tile_kind kind =
        tilesets_kind(&map->tilesets, gid,
                      tiled_kind_named(map, element_class(tile), NOWHERE));
    *cached = (struct meaning){
        gid, animated_look(map, kind, tilesets_fps(&map->tilesets, gid)),
        is_shifted(map, gid), .thing.kind = kind};
    tiled_read_thing(map, &tile, 1, &cached->thing);
    return cached;
}

static void paint_cell(struct painter *painter, enum layer target, size_t cell,
                       uint32_t gid)
{
    struct level *level = painter->map->level;
    const struct meaning *meaning = meaning_of(painter, gid);
    const enum tile_kind kind = meaning->thing.kind;
    if (kind == TILE_FLOOR)
        return;
    /* The main layer keeps the plain tile, so that it reads as it plays. */
    if (target == LAYER_MAIN) {
        tiled_put(painter->map, cell, &meaning->thing);
        painter->any_shifted |= meaning->is_shifted;
    } else if (!shape_is_solid(tiles[kind].shape)) {
        painter->stray = kind;
    }
    if (meaning->look || target != LAYER_MAIN)
        level_layer(level,
                    target == LAYER_MAIN ? LAYER_FOREGROUND : target)[cell] =
            meaning->look ? meaning->look : (uint8_t)kind;
}

static bool paint_piece(struct painter *painter, const struct map_layer *layer,
                        const struct element *piece)
{
    const struct tiled_map *map = painter->map;
    const struct extent at = extent_of(map, layer, piece);
    const int64_t width = at.right - at.left;
    if (!level_check_size(width, at.bottom - at.top, map->report,
                          element_place(piece)))
        return false;
    const size_t count = (size_t)(width * (at.bottom - at.top));
    painter->decoded += count;
    if (painter->decoded / LEVEL_MAX_SIDE / LEVEL_MAX_SIDE > MAX_FULL_LAYERS)
        return report_error(map->report, element_place(piece),
                            "the layers together pass the limit of %d of the "
                            "largest size",
                            MAX_FULL_LAYERS);
    uint32_t *gids =
        tile_data_decode(layer->element, piece, count, map->report);
    if (!gids)
        return false;

    const enum layer target = layer == map->main  ? LAYER_MAIN
                              : layer < map->main ? LAYER_BACKGROUND
                                                  : LAYER_FOREGROUND;
    const struct extent all = map->extent;
    const uint32_t *gid = gids;
    for (int64_t y = at.top; y < at.bottom; y++)
        for (int64_t x = at.left; x < at.right; x++, gid++)
            if (*gid && (layer->visible || target == LAYER_MAIN) &&
                x >= all.left && x < all.right && y >= all.top &&
                y < all.bottom)
                paint_cell(painter, target,
                           level_index(map->level, (int)(x - all.left),
                                       (int)(y - all.top)),
                           *gid);
    free(gids);
    return true;
}

bool tiled_paint(struct tiled_map *map)
{
    map->extent = measure(map);
    const int64_t width = map->extent.right - map->extent.left;
    const int64_t height = map->extent.bottom - map->extent.top;
    const struct place place = element_place(map->main->element);
    if (!level_check_size(width, height, map->report, place))
        return false;
    if (!width || !height ||
        (!is_infinite(map) && !first_piece(map, map->main)))
        return report_error(map->report, place,
                            "layer `%s` has no size or no tile data",
                            element_text(map->main->element, "name"));
    level_set_size(map->level, (int)width, (int)height);

    struct painter painter = {.map = map};
    for (size_t i = 0; i < map->layer_count; i++)
        for (const struct element *piece = first_piece(map, &map->layers[i]);
             piece; piece = next_piece(piece))
            if (!paint_piece(&painter, &map->layers[i], piece))
                return false;
    if (painter.any_shifted)
        report_add(map->report, SEVERITY_NOTE, NOWHERE,
                   "a tileset's drawing offset shows some tiles of layer `%s` "
                   "away from their cells; they act where they were painted",
                   element_text(map->main->element, "name"));
    if (painter.stray != TILE_FLOOR)
        report_add(map->report, SEVERITY_WARNING, NOWHERE,
                   "tiles of class `%s` outside layer `%s` are only drawn; "
                   "move them there to have them act",
                   tiles[painter.stray].name,
                   element_text(map->main->element, "name"));
    return true;
}
