#include "config.h"

#include "draw/scene.h"

#include "base/bits.h"
#include "base/clock.h"
#include "base/random.h"
#include "draw/art.h"
#include "level/custom.h"

enum { SQUASH_TICKS = 6, SQUASH_AFTER_TICKS = 8 };

struct painter {
    const struct scene *scene;
    const struct level *level;
    struct spot origin; /* of the level's top left */
    struct area area;
    int64_t again;
};

static struct spot spot_at(const struct painter *painter, int x, int y)
{
    struct spot spot = painter->origin;
    spot.x += x;
    spot.y += y;
    return spot;
}

static enum tile_kind kind_in(const struct level *level, enum layer layer,
                              int x, int y)
{
    return level_contains(level, x, y)
               ? (enum tile_kind)level
                     ->kinds[level->layers[layer][level_index(level, x, y)]]
               : TILE_WALL;
}

static unsigned open_sides(const struct level *level, enum layer layer, int x,
                           int y)
{
    const enum tile_kind above = kind_in(level, layer, x, y - 1);
    const enum tile_kind left = kind_in(level, layer, x - 1, y);
    const enum tile_kind right = kind_in(level, layer, x + 1, y);
    const bool covered = above == TILE_WALL || tiles[above].shape > SHAPE_BLOCK;
    return (covered && y > 0 ? 0U : SIDE_TOP) |
           (kind_in(level, layer, x, y + 1) == TILE_WALL ? 0U : SIDE_BOTTOM) |
           (left == TILE_WALL || left == TILE_SLOPE_UP ? 0U : SIDE_LEFT) |
           (right == TILE_WALL || right == TILE_SLOPE_DOWN ? 0U : SIDE_RIGHT);
}

/* Is it in its other state: a door open, a switch thrown, gravity on? */
static bool is_open(const struct world *world, enum tile_kind kind, int x,
                    int y)
{
    if (kind == TILE_GRAVITY)
        return world_has_gravity(world);
    if (kind == TILE_SWITCH)
        return world->passes & PASS_SWITCHED;
    const double touching = 0.5 + BODY_HALF;
    return tiles[kind].opened_by &&
           (tiles[kind].opened_by & world->passes ||
            (real_abs(world->body.x - x - 0.5) < touching &&
             real_abs(world->body.y - y - 0.5) < touching));
}

static bool is_gone(const struct world *world, enum tile_kind kind, size_t cell)
{
    if (kind == TILE_GEM && world->taken)
        return bits_has(world->taken,
                        level_gem_number(&world->stage->level, cell));
    return tile_is_patrol(kind) || tiles[kind].gives & world->passes;
}

/* Recolour for a `tile` line; return the character to show instead, if any. */
static uint32_t apply_custom(struct painter *painter, uint8_t cell,
                             struct shades *shades)
{
    const struct scene *scene = painter->scene;
    const struct custom_tile *tile = &painter->level->custom[cell - TILE_KINDS];
    int64_t frame = 0;
    if (custom_is_animated(tile) && !scene->still) {
        frame = scene->now * tile->fps / SECOND;
        painter->again =
            earlier_of(painter->again, (frame + 1) * SECOND / tile->fps + 1);
    }
    if (tile->colour_count && scene->palette->depth != DEPTH_MONO) {
        const uint8_t colour = palette_match(
            scene->palette, tile->colours[frame % tile->colour_count]);
        if (colour != scene->palette->floor)
            shades->main = colour;
        if (tile->base == TILE_FLOOR || tiles[tile->base].shape != SHAPE_NONE)
            shades->light = shades->main;
        if (tile_is_patrol(tile->base) && shades->light == shades->main)
            shades->light = scene->palette->darkness;
        if (!tile_is_door(tile->base))
            shades->dark = shades->main;
    }
    return tile->frame_count ? tile->frames[frame % tile->frame_count] : 0;
}

static struct shades shades_for(const struct palette *palette, enum layer layer,
                                enum tile_kind kind)
{
    if (layer == LAYER_BACKGROUND)
        return palette->of[MATERIAL_BEHIND];
    const enum material material = art_material(kind);
    return palette->of[layer == LAYER_FOREGROUND && material == MATERIAL_WALL
                           ? MATERIAL_IN_FRONT
                           : material];
}

/* Foliage, which must not hide what the main layer has behind it. */
static void draw_veil(struct spot spot, struct shades shades)
{
    if (!display_has_pixels(spot.canvas->display) ||
        spot.palette->depth == DEPTH_MONO) {
        canvas_char(spot.canvas, spot.x + 1, row_of_pixel(spot.y), '"',
                    spot.palette->depth == DEPTH_MONO ? MONO_ON : shades.main,
                    PAPER_KEEP);
        return;
    }
    for (int y = 0; y < spot.scale; y++)
        for (int x = y % 2; x < spot.scale; x += 2)
            spot_fill(spot, x, y, 1, 1, shades.main);
}

static void draw_cell(struct painter *painter, enum layer layer, int x, int y,
                      bool lit)
{
    const struct level *level = painter->level;
    const struct scene *scene = painter->scene;
    const size_t index = level_index(level, x, y);
    const uint8_t cell = level->layers[layer][index];
    const enum tile_kind kind = (enum tile_kind)level->kinds[cell];
    if (cell == TILE_FLOOR ||
        (layer == LAYER_MAIN && is_gone(scene->world, kind, index)))
        return;
    const int scale = painter->origin.scale;
    const struct spot spot = spot_at(painter, x * scale, y * scale);
    const bool open = layer == LAYER_MAIN && is_open(scene->world, kind, x, y);
    struct shades shades = shades_for(scene->palette, layer, kind);
    uint32_t pattern = 0;
    bool painted = false;
    if (!lit && !art_of(kind, open)) {
        shades = scene->palette->of[MATERIAL_MEMORY];
    } else if (!lit && scene->palette->depth == DEPTH_256) {
        shades = (struct shades){shades.dark, shades.dark,
                                 scene->palette->of[MATERIAL_MEMORY].main};
    } else if (lit && cell >= TILE_KINDS && !(open && tiles[kind].opened_by)) {
        const struct custom_tile *tile = &level->custom[cell - TILE_KINDS];
        pattern = apply_custom(painter, cell, &shades);
        if (tile->paper != COLOUR_NONE && scene->palette->depth != DEPTH_MONO)
            spot_fill(spot, 0, 0, scale, scale,
                      palette_match(scene->palette, (uint8_t)tile->paper));
        painted = kind == TILE_FLOOR && tile->colour_count &&
                  scene->palette->depth != DEPTH_MONO;
    }

    if (pattern && scale > 1)
        sprite_pattern(spot, pattern,
                       scene->palette->depth == DEPTH_MONO ? MONO_ON
                                                           : shades.main);
    else if (painted)
        spot_fill(spot, 0, 0, scale, scale, shades.main);
    else if (art_of(kind, open))
        sprite_tile(spot, kind, open, shades);
    else if (cell == TILE_WALL && layer == LAYER_FOREGROUND)
        draw_veil(spot, shades);
    else if (shape_is_solid(tiles[kind].shape))
        sprite_masonry(spot, tiles[kind].shape, open_sides(level, layer, x, y),
                       shades, (unsigned)(hash_number(0, index) >> 40));
}

static void draw_layer(struct painter *painter, enum layer layer)
{
    const struct scene *scene = painter->scene;
    const int scale = painter->origin.scale;
    const bool masked = painter->level->sight || scene->is_map;
    if (!painter->level->layers[layer] ||
        (scene->is_map && layer != LAYER_MAIN))
        return;
    for (int y = painter->area.top; y <= painter->area.bottom; y++) {
        for (int x = painter->area.left; x <= painter->area.right; x++) {
            const bool seen = !masked || sight_has_seen(scene->sight, x, y);
            const bool lit = seen && (!masked || scene->is_map ||
                                      sight_is_lit(scene->sight, x, y));
            if (!lit && layer == LAYER_MAIN)
                spot_fill(painter->origin, x * scale, y * scale, scale, scale,
                          scene->palette->darkness);
            if (lit || (seen && layer == LAYER_MAIN))
                draw_cell(painter, layer, x, y, lit);
        }
    }
}

static void draw_patrols(struct painter *painter)
{
    const struct scene *scene = painter->scene;
    const struct patrols *patrols = &scene->world->stage->patrols;
    const int scale = painter->origin.scale;
    struct patrol_cursor cursor = patrols_near(patrols, painter->area);
    for (const struct patrol *patrol; (patrol = patrols_next(&cursor));) {
        struct body at = patrol_place(patrols, patrol, scene->world->tick);
        const int x = int_floor(at.x);
        const int y = int_floor(at.y);
        if (x < painter->area.left - 1 || x > painter->area.right + 1 ||
            y < painter->area.top - 1 || y > painter->area.bottom + 1 ||
            !sight_is_lit(scene->sight, x, y))
            continue;
        at.y -= patrol->walks ? BODY_SLACK : 0;
        const enum tile_kind kind = level_kind(painter->level, patrol->home);
        const uint8_t cell = painter->level->layers[LAYER_MAIN][patrol->home];
        const struct spot spot =
            spot_at(painter, camera_pixel(at.x, scale, scale),
                    camera_pixel(at.y, scale, scale));
        struct shades shades = scene->palette->of[MATERIAL_PATROL];
        const uint32_t pattern =
            cell >= TILE_KINDS ? apply_custom(painter, cell, &shades) : 0;
        if (pattern)
            sprite_pattern(spot, pattern, shades.main);
        else
            sprite_tile(spot, kind, false, shades);
    }
}

static enum pose pose_of(const struct world *world)
{
    if (world->outcome == OUTCOME_DEAD)
        return POSE_DEAD;
    if (world->stance == STANCE_JUMPING)
        return POSE_JUMPING;
    if (world->stance == STANCE_FALLING)
        return world->tick > world->fell_tick + SQUASH_AFTER_TICKS
                   ? POSE_FALLING
                   : POSE_PLAIN;
    return world->stance == STANCE_GROUNDED &&
                   world->landed_tick > world->fell_tick + SQUASH_AFTER_TICKS &&
                   world->tick < world->landed_tick + SQUASH_TICKS
               ? POSE_SQUASHED
               : POSE_PLAIN;
}

static void draw_figure(const struct painter *painter,
                        const struct world *world, bool faint)
{
    const struct scene *scene = painter->scene;
    const int scale = painter->origin.scale;
    const int size = sprite_figure_size(scale);
    enum material material =
        world == scene->ghost ? MATERIAL_GHOST : MATERIAL_PLAYER;
    if (world->outcome == OUTCOME_DEAD)
        material = MATERIAL_KEY_A;
    const struct figure figure = {scene->palette->of[material], pose_of(world),
                                  scene->face_x, scene->face_y, faint};
    sprite_figure(spot_at(painter, camera_pixel(world->body.x, scale, size),
                          camera_pixel(world->body.y, scale, size)),
                  &figure);
}

/* Beyond the rectangle is wall, which a line shows where the level has none. */
static void draw_surround(const struct painter *painter)
{
    const struct level *level = painter->level;
    const struct spot origin = painter->origin;
    const struct palette *palette = origin.palette;
    const struct canvas *canvas = origin.canvas;
    const int width = level->width * origin.scale;
    const int height = level->height * origin.scale;
    if (origin.x <= 0 && origin.y <= 2 * SCENE_BAR_ROWS)
        return;
    bool walled = true;
    for (int x = painter->area.left; x <= painter->area.right; x++)
        walled &= level_at(level, x, 0) == TILE_WALL &&
                  level_at(level, x, level->height - 1) == TILE_WALL;
    for (int y = painter->area.top; y <= painter->area.bottom; y++)
        walled &= level_at(level, 0, y) == TILE_WALL &&
                  level_at(level, level->width - 1, y) == TILE_WALL;

    canvas_fill(origin.canvas, 0, 0, canvas->columns, 2 * canvas->rows,
                palette->darkness);
    if (!walled && !level->sight)
        spot_fill(origin, -1, -2, width + 2, height + 4,
                  palette->of[MATERIAL_MEMORY].main);
    spot_fill(origin, 0, 0, width, height, palette->floor);
}

int64_t scene_draw(struct canvas *canvas, const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    const struct world *world = scene->world;
    const struct level *level = &world->stage->level;
    struct painter painter = {
        scene, level,
        (struct spot){canvas, scene->palette, -camera->x.origin,
                      2 * SCENE_BAR_ROWS - camera->y.origin, camera->scale},
        camera_area(camera, level), NEVER};
    canvas_clear(canvas, scene->palette->of[MATERIAL_WALL].light,
                 scene->palette->floor);
    draw_surround(&painter);
    draw_layer(&painter, LAYER_BACKGROUND);
    draw_layer(&painter, LAYER_MAIN);
    if (scene->ghost && !scene->is_map &&
        sight_is_lit(scene->sight, world_column(scene->ghost),
                     world_row(scene->ghost)))
        draw_figure(&painter, scene->ghost, true);
    draw_figure(&painter, world, false);
    draw_layer(&painter, LAYER_FOREGROUND);
    /* Neither the player nor a danger is ever quite hidden. */
    if (level->layers[LAYER_FOREGROUND] && display_has_pixels(canvas->display))
        draw_figure(&painter, world, true);
    else if (level->layers[LAYER_FOREGROUND])
        draw_figure(&painter, world, false);
    if (!scene->is_map)
        draw_patrols(&painter);
    if (scene->sparks)
        return earlier_of(
            painter.again,
            sparks_draw(scene->sparks, painter.origin, scene->now));
    return painter.again;
}

uint64_t scene_signature(const struct world *world, const struct camera *camera)
{
    return hash_number(world_hash(HASH_START, world),
                       (uint64_t)camera->x.origin);
}
