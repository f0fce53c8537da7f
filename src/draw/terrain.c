#include "config.h"

#include "draw/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "draw/masonry.h"
#include "draw/theme.h"
#include "level/custom.h"
#include "sim/patrol.h"

enum { AIR, THEME_WALL, OTHER_WALL };

/* Tiles around the canvas that bear on it. */
enum { REACH = 3 };

static const struct {
    const struct theme_art *art;
    uint8_t disguise; /* a floor painted in this colour is drawn as a wall */
} themes[THEME_COUNT] = {
    [THEME_KEEP] = {&keep_art, 60},     [THEME_GLACIER] = {&glacier_art, 152},
    [THEME_MEADOW] = {&meadow_art, 94}, [THEME_FOUNDRY] = {&foundry_art, 95},
    [THEME_ORBIT] = {&orbit_art, 23},   [THEME_CELLAR] = {&cellar_art, 101}};

struct site {
    struct spot origin;
    const struct level *level;
    const struct theme_art *art;
    bool gravity;
    struct area area; /* of cells, which may lie outside the level */
};

bool terrain_is_theme_wall(const struct level *level, uint8_t cell)
{
    const enum tile_kind kind = (enum tile_kind)level->kinds[cell];
    const bool is_masonry = shape_is_solid(tiles[kind].shape) &&
                            art_material(kind) == MATERIAL_WALL;
    if (cell < TILE_KINDS)
        return is_masonry;
    const struct custom_tile *tile = &level->custom[cell - TILE_KINDS];
    if (tile->colour_count || tile->frame_count)
        return false;
    return is_masonry ||
           (kind == TILE_FLOOR && tile->paper == themes[level->theme].disguise);
}

/* The `tile` line of a wall that differs from the theme's only in colour. */
static const struct custom_tile *painted_wall(const struct level *level,
                                              uint8_t cell)
{
    if (cell < TILE_KINDS || level->kinds[cell] != TILE_WALL)
        return NULL;
    const struct custom_tile *tile = &level->custom[cell - TILE_KINDS];
    return tile->colour_count == 1 && !tile->sprite_width && !tile->frame_count
               ? tile
               : NULL;
}

bool terrain_backs_sprite(const struct level *level, int x, int y,
                          const struct custom_tile **style)
{
    int walls = 0;
    bool has_theme_wall = false;
    *style = NULL;
    for (int i = 1; i < 9; i += 2) {
        const int column = x + i % 3 - 1;
        const int row = y + i / 3 - 1;
        if (!level_contains(level, column, row)) {
            walls++;
            continue;
        }
        const uint8_t cell =
            level->layers[LAYER_MAIN][level_index(level, column, row)];
        const struct custom_tile *painted = painted_wall(level, cell);
        const bool is_theme_wall = terrain_is_theme_wall(level, cell);
        walls += painted || is_theme_wall;
        has_theme_wall |= is_theme_wall;
        if (painted)
            *style = painted;
    }
    if (has_theme_wall)
        *style = NULL;
    return walls >= 2;
}

static struct site site_of(struct spot origin, const struct level *level,
                           bool gravity, int margin)
{
    const int scale = origin.scale;
    return (struct site){
        origin, level, themes[level->theme].art, gravity,
        (struct area){
            floor_divide(-origin.x, scale) - margin,
            floor_divide(-origin.y, scale) - margin,
            floor_divide(origin.canvas->columns - 1 - origin.x, scale) + margin,
            floor_divide(2 * origin.canvas->rows - 1 - origin.y, scale) +
                margin}};
}

/*
 * The rules have wall all round the level.  It is drawn where the level has
 * none of its own, but for the sky; and with gravity the ground goes on down.
 */
static bool is_wall_outside(const struct site *site, int x, int y)
{
    const struct level *level = site->level;
    if (site->gravity && (y >= level->height || y < 0))
        return y >= 0;
    if (x < -1 || y < -1 || x > level->width || y > level->height)
        return false;
    /* Beside open sky it stands on the ground, with no gap. */
    if (site->gravity && level_at(level, x < 0 ? 0 : x - 1, 0) != TILE_WALL)
        return true;
    for (int i = 0; i < 9; i++)
        if (level_at(level, x + i % 3 - 1, y + i / 3 - 1) != TILE_WALL)
            return true;
    return false;
}

/* What stands in a cell, and its shape. */
static int wall_at(const struct site *site, int x, int y,
                   enum tile_shape *shape)
{
    const struct level *level = site->level;
    *shape = SHAPE_BLOCK;
    if (!level_contains(level, x, y))
        return is_wall_outside(site, x, y) ? THEME_WALL : AIR;
    const uint8_t cell = level->layers[LAYER_MAIN][level_index(level, x, y)];
    const enum tile_kind kind = (enum tile_kind)level->kinds[cell];
    if (kind != TILE_FLOOR)
        *shape = tiles[kind].shape;
    if (terrain_is_theme_wall(level, cell))
        return THEME_WALL;
    if (kind != TILE_WALL)
        return AIR;
    if (!level->custom[cell - TILE_KINDS].sprite_width)
        return OTHER_WALL;
    const struct custom_tile *style = NULL;
    if (!terrain_backs_sprite(level, x, y, &style))
        return AIR;
    return style ? OTHER_WALL : THEME_WALL;
}

static bool is_block(const struct site *site, int x, int y)
{
    enum tile_shape shape = SHAPE_NONE;
    return wall_at(site, x, y, &shape) == THEME_WALL && shape == SHAPE_BLOCK;
}

static bool is_clear(const struct site *site, int x, int y)
{
    return level_at(site->level, x, y) == TILE_FLOOR;
}

static bool suits(const struct site *site, enum ornament_place place, int x,
                  int y)
{
    if (site->gravity != (place >= ON_GROUND))
        return false;
    switch (place) {
    case ON_FRONT:
        return is_block(site, x, y) && is_clear(site, x, y + 1);
    case ON_GROUND:
        return is_clear(site, x, y) && is_block(site, x, y + 1);
    default:
        return is_clear(site, x, y) && y > 0 && is_block(site, x, y - 1);
    }
}

static void draw_ornament(const struct site *site,
                          const struct ornament *ornament, int x, int y)
{
    const int scale = site->origin.scale;
    const int dot = masonry_dot(scale);
    const int columns = (int)strcspn(ornament->rows, "/");
    const int rows = ((int)strlen(ornament->rows) + 1) / (columns + 1);
    const int slack = scale - rows * dot;
    const int left = x * scale + (scale - columns * dot) / 2;
    const int top = y * scale + (ornament->place == ON_CEILING ? 0
                                 : ornament->place == ON_GROUND
                                     ? slack
                                     : scale - masonry_front(scale));
    for (int i = 0; ornament->rows[i]; i++)
        if (char_is_digit((uint32_t)ornament->rows[i]))
            spot_fill(site->origin, left + i % (columns + 1) * dot,
                      top + i / (columns + 1) * dot, dot, dot,
                      ornament->colours[ornament->rows[i] - '1']);
}

/* Those on walls' fronts, or all the others.  A cell has at most one. */
static void draw_scenery(const struct site *site, bool on_walls)
{
    const struct area area = site->area;
    if (site->origin.scale < 4)
        return;
    for (int y = int_max(area.top, 0); y <= area.bottom; y++) {
        for (int x = int_max(area.left, 0); x <= area.right; x++) {
            int seed = site->level->start_x + site->level->start_y;
            for (const struct ornament *it = site->art->ornaments; it->rows;
                 it++) {
                seed += 101;
                if ((it->place == ON_FRONT) != on_walls ||
                    noise_at(x + seed, y) % it->one_in ||
                    !suits(site, it->place, x, y))
                    continue;
                draw_ornament(site, it, x, y);
                break;
            }
        }
    }
}

static struct texel first_texel(const struct site *site)
{
    const int scale = site->origin.scale;
    return (struct texel){.scale = scale,
                          .dot = masonry_dot(scale),
                          .height = site->level->height * scale,
                          .dark = site->level->sight > 0,
                          .bare =
                              site->level->layers[LAYER_BACKGROUND] != NULL};
}

/* From above a dot marks each tile; with gravity there are a few stars. */
static void draw_plain_ground(const struct site *site)
{
    const struct spot origin = site->origin;
    const struct level *level = site->level;
    const struct palette *palette = origin.palette;
    const int scale = origin.scale;
    const uint8_t ink = palette->depth == DEPTH_MONO
                            ? MONO_ON
                            : palette->of[MATERIAL_MEMORY].light;
    canvas_wipe(origin.canvas, site->gravity && scale == 1 ? palette->floor
                                                           : palette->darkness);
    spot_fill(origin, 0, 0, level->width * scale, level->height * scale,
              palette->floor);
    for (int y = site->area.top; y <= site->area.bottom && scale > 1; y++)
        for (int x = site->area.left; x <= site->area.right; x++)
            if (level_contains(level, x, y) &&
                (!site->gravity || noise_at(x, y) % 13 == 0))
                canvas_char(
                    origin.canvas, origin.x + x * scale + scale / 2,
                    row_of_pixel(origin.y + y * scale + (scale - 1) / 2),
                    site->gravity                    ? '`'
                    : origin.canvas->display.unicode ? 0xB7
                                                     : '.',
                    ink, PAPER_KEEP);
}

void terrain_draw_ground(struct spot origin, const struct level *level,
                         bool gravity)
{
    const struct site site = site_of(origin, level, gravity, 1);
    struct canvas *canvas = origin.canvas;
    if (!terrain_is_rich(origin) || origin.scale == 1) {
        draw_plain_ground(&site);
        return;
    }
    texture *const ground = gravity ? site.art->sky : site.art->floor;
    struct texel at = first_texel(&site);
    uint8_t *pixel = canvas->pixels;
    canvas_wipe(canvas, 0);
    for (at.y = -origin.y; at.y < 2 * canvas->rows - origin.y; at.y++) {
        for (at.x = -origin.x; at.x < canvas->columns - origin.x; at.x++) {
            at.outside = at.x < 0 || at.y < 0 || at.y >= at.height ||
                         at.x >= level->width * at.scale;
            *pixel++ = ground(&at);
        }
    }
    draw_scenery(&site, false);
}

/* What stands at each pixel of a site's area. */
struct mask {
    uint8_t *at; /* owned */
    int width;
    int height;
};

static struct mask mask_of(const struct site *site)
{
    const struct area area = site->area;
    const int scale = site->origin.scale;
    struct mask mask = {.width = (area.right - area.left + 1) * scale,
                        .height = (area.bottom - area.top + 1) * scale};
    mask.at = alloc_zeroed((size_t)mask.width, (size_t)mask.height);
    for (int y = 0; y < mask.height; y += scale) {
        for (int x = 0; x < mask.width; x += scale) {
            enum tile_shape shape = SHAPE_NONE;
            const int wall = wall_at(site, area.left + x / scale,
                                     area.top + y / scale, &shape);
            for (int u = 0; wall && u < scale; u++)
                for (int v = masonry_air_above(shape, u, scale); v < scale; v++)
                    mask.at[(y + v) * mask.width + x + u] = (uint8_t)wall;
        }
    }
    return mask;
}

/* The colour of a pixel of wall.  `here` points into the mask. */
static uint8_t wall_colour(const struct site *site, struct texel at,
                           const uint8_t *here, ptrdiff_t pitch)
{
    at.at_side = !here[-at.dot] || !here[at.dot];
    at.at_bottom = !here[at.dot * pitch];
    /* At zoom 1 walls are plain, as a speck would look like a thing. */
    if (at.scale == 1)
        at = (struct texel){1, 1, 4, 1, .depth = 16};
    if (site->gravity)
        return site->art->rock(&at);
    const int front = masonry_front(site->origin.scale);
    for (int below = 1; below <= front; below++) {
        if (!here[below * pitch]) {
            at.depth = front - below;
            return site->art->front(&at);
        }
    }
    return site->art->top(&at);
}

static void draw_rich_walls(const struct site *site)
{
    const struct spot origin = site->origin;
    const struct mask mask = mask_of(site);
    const ptrdiff_t pitch = mask.width;
    struct texel at = first_texel(site);
    for (int column = 0; column < origin.canvas->columns; column++) {
        at.x = column - origin.x;
        at.y = site->area.top * at.scale;
        at.depth = 0;
        const uint8_t *here = mask.at + (at.x - site->area.left * at.scale);
        for (; at.y < 2 * origin.canvas->rows - origin.y;
             at.y++, here += pitch) {
            const int y = at.y + origin.y;
            if (y >= 0 && *here == THEME_WALL)
                canvas_dot(origin.canvas, column, y,
                           wall_colour(site, at, here, pitch));
            else if (y >= 0 && !*here && !site->gravity &&
                     here[-masonry_shadow(at.scale) * pitch])
                canvas_dot(origin.canvas, column, y, site->art->shadow);
            at.depth = *here ? at.depth + 1 : 0;
        }
    }
    free(mask.at);
    draw_scenery(site, true);
}

void terrain_draw_walls(struct spot origin, const struct level *level,
                        bool gravity)
{
    const struct site site = site_of(origin, level, gravity, REACH);
    const int scale = origin.scale;
    if (terrain_is_rich(origin)) {
        draw_rich_walls(&site);
        return;
    }
    for (int y = site.area.top; y <= site.area.bottom; y++)
        for (int x = site.area.left; x <= site.area.right; x++)
            if (!level_contains(level, x, y) && y <= level->height && x >= -1 &&
                x <= level->width && is_wall_outside(&site, x, y) &&
                (y < level->height || level_at(level, x, y - 1) != TILE_WALL ||
                 !gravity))
                masonry_draw(spot_moved(origin, x * scale, y * scale),
                             &(struct masonry){
                                 SHAPE_BLOCK,
                                 .shades = origin.palette->of[MATERIAL_WALL]});
}
