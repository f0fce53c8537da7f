#include "config.h"

#include "draw/scene.h"

#include "base/clock.h"
#include "draw/movers.h"
#include "draw/painter.h"
#include "draw/pointer.h"

enum { LONGEST_NAME = 16, DOWN_TRIANGLE = 0x25BC };

struct frame {
    const struct scene *scene;
    struct painter painter;
    struct area area;
    bool dark;
};

static bool is_lit(const struct frame *frame, int x, int y)
{
    const struct scene *scene = frame->scene;
    if (!frame->dark)
        return true;
    return scene->is_map ? level_contains(frame->painter.level, x, y) &&
                               sight_has_seen(scene->sight, x, y)
                         : sight_is_lit(scene->sight, x, y);
}

/*
 * After a change of gravity the new view sweeps over the old behind a line:
 * downward as things fall, and upward as they are let go.
 */
static void draw_backdrop(struct frame *frame, struct backdrop *backdrop)
{
    const struct scene *scene = frame->scene;
    struct painter *painter = &frame->painter;
    struct canvas *canvas = painter->origin.canvas;
    const bool gravity = painter->gravity;
    const int rows = scene->camera->y.span / 2;
    const int old = scene->sparks
                        ? sparks_unflipped_rows(scene->sparks, rows, scene->now,
                                                &painter->again)
                        : 0;
    backdrop_draw(backdrop, canvas, painter->level, scene->camera, gravity, 0,
                  rows);
    if (!old)
        return;
    backdrop_draw(backdrop, canvas, painter->level, scene->camera, !gravity,
                  gravity ? rows - old : 0, old);
    const int line = SCENE_BAR_ROWS + (gravity ? rows - old : old - 1);
    canvas_fill(canvas, 0, 2 * line, canvas->columns, 2,
                scene->palette->of[MATERIAL_WEIGHTLESS].main);
}

static void draw_layer(struct frame *frame, enum layer layer)
{
    const struct level *level = frame->painter.level;
    const struct area area = frame->area;
    const uint8_t *cells = level->layers[layer];
    /* The backdrop has these, which are most of any level. */
    const int last_fixed = layer == LAYER_FOREGROUND ? TILE_FLOOR : TILE_WALL;
    for (int y = area.top; cells && y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (cells[level_index(level, x, y)] > last_fixed &&
                is_lit(frame, x, y) &&
                (layer != LAYER_BACKGROUND ||
                 level_at(level, x, y) == TILE_FLOOR))
                painter_cell(&frame->painter, layer, x, y);
}

static void draw_darkness(struct frame *frame)
{
    const struct spot origin = frame->painter.origin;
    const struct canvas *canvas = origin.canvas;
    const struct level *level = frame->painter.level;
    const struct area area = frame->area;
    const uint8_t black = origin.palette->darkness;
    const int scale = origin.scale;
    const int columns = canvas->columns;
    const int height = 2 * canvas->rows;
    canvas_fill(origin.canvas, 0, 0, columns, origin.y, black);
    canvas_fill(origin.canvas, 0, 0, origin.x, height, black);
    canvas_fill(origin.canvas, origin.x + level->width * scale, 0, columns,
                height, black);
    canvas_fill(origin.canvas, 0, origin.y + level->height * scale, columns,
                height, black);
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right; x++) {
            const int first = x;
            while (x <= area.right && !is_lit(frame, x, y))
                x++;
            spot_fill(origin, first * scale, y * scale, (x - first) * scale,
                      scale, origin.palette->fog);
            for (int i = first; i < x; i++)
                if (sight_has_seen(frame->scene->sight, i, y))
                    painter_memory(&frame->painter, i, y);
        }
    }
}

static void draw_mover(const struct mover *mover, void *context)
{
    struct frame *frame = context;
    struct painter *painter = &frame->painter;
    const struct level *level = painter->level;
    const struct scene *scene = frame->scene;
    const int scale = painter->origin.scale;
    const int x = (mover->x + scale / 2) / scale;
    const int y = (mover->y + scale / 2) / scale;
    /* A map remembers where crates are, but shows no danger that is unseen. */
    if (frame->dark &&
        !(mover->kind == TILE_CRATE ? is_lit(frame, x, y)
                                    : sight_is_lit(scene->sight, x, y)))
        return;
    const bool is_placed = mover->kind == TILE_CRATE && mover->changed;
    const struct custom_tile *tile = level_custom(level, mover->home);
    struct sprite sprite =
        is_placed ? painter_style(painter, TILE_PLATE, level_index(level, x, y))
                  : painter_style(painter, mover->kind, mover->home);
    sprite.art = art_of_mover(mover->kind, mover->changed);
    sprite.mirrored = mover->mirrored;
    sprite.stand_in = '*';
    if (tile_is_hunter(mover->kind) && mover->changed)
        sprite.label = 'z';
    if (is_placed && tile && !tile->sprite_width && !tile->frame_count)
        tile = NULL;
    painter_sprite(painter, spot_moved(painter->origin, mover->x, mover->y),
                   sprite, tile);
}

static struct spot draw_hero(const struct frame *frame, struct ghost who,
                             struct sprite sprite)
{
    const struct spot origin = frame->painter.origin;
    const struct hero hero =
        movers_hero(who.world, origin.scale, who.face_x, who.face_y);
    const struct spot spot = spot_moved(origin, hero.x, hero.y);
    sprite.art = art_of_hero(hero.pose);
    sprite.mirrored = hero.mirrored;
    sprite_draw(spot, &sprite);
    return spot;
}

static void draw_ghost(const struct frame *frame, struct ghost ghost)
{
    const struct palette *palette = frame->scene->palette;
    struct canvas *canvas = frame->painter.origin.canvas;
    if (frame->dark &&
        !sight_is_lit(frame->scene->sight, world_column(ghost.world),
                      world_row(ghost.world)))
        return;
    const struct spot spot =
        draw_hero(frame, ghost,
                  (struct sprite){.shades = palette->of[MATERIAL_GHOST],
                                  .tinted = true,
                                  .faint = palette->depth == DEPTH_MONO});
    if (!ghost.name)
        return;
    const struct slice name = slice_of(ghost.name);
    const int width = int_min(canvas_text_width(canvas, name), LONGEST_NAME);
    canvas_text(canvas, spot.x + (spot.scale - width) / 2,
                row_of_pixel(spot.y) - 1, name, width,
                palette->of[MATERIAL_TEXT].main,
                palette->of[MATERIAL_PANEL].dark);
}

static void draw_player(const struct frame *frame, bool faint)
{
    const struct scene *scene = frame->scene;
    const bool dead = scene->world->outcome == OUTCOME_DEAD;
    draw_hero(
        frame, (struct ghost){scene->world, scene->face_x, scene->face_y, NULL},
        (struct sprite){
            .shades =
                scene->palette->of[dead ? MATERIAL_KEY_A : MATERIAL_PLAYER],
            .faint = faint});
}

static void draw_bodies(struct frame *frame)
{
    const struct scene *scene = frame->scene;
    movers_visit(scene->world, scene->camera, MOVERS_HARMLESS, draw_mover,
                 frame);
    for (size_t i = 0; i < scene->ghost_count; i++)
        draw_ghost(frame, scene->ghosts[i]);
    draw_player(frame, false);
    /* Neither the player nor a danger is ever quite hidden. */
    if (frame->painter.level->layers[LAYER_FOREGROUND] && !scene->is_map) {
        draw_layer(frame, LAYER_FOREGROUND);
        draw_player(frame, true);
    }
    movers_visit(scene->world, scene->camera, MOVERS_DEADLY, draw_mover, frame);
    if (scene->world->outcome == OUTCOME_DEAD)
        draw_player(frame, false);
}

/* At zoom 1: enlarge the picture if there is room, and point out the player. */
static void finish_overview(struct canvas *canvas, const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    const struct world *world = scene->world;
    const double stretch = camera_stretch(camera, &world->stage->level);
    const int top = 2 * SCENE_BAR_ROWS;
    const int height = int_min(camera->y.span, scene_height(canvas));
    struct canvas small = {0};
    int player_x = -1;
    int player_y = -1;
    canvas_resize(&small, canvas->columns, canvas->rows);
    canvas_copy(&small, (struct cell_box){0, 0, small.columns, small.rows},
                canvas, 0, 0);
    for (int y = height - 1; y >= 0; y--) {
        const int row = camera_source(&camera->y, y, stretch);
        for (int x = 0; x < canvas->columns; x++) {
            const int column = camera_source(&camera->x, x, stretch);
            if (column == world_column(world) && row == world_row(world)) {
                player_x = x;
                player_y = y;
            }
            if (stretch > 1)
                canvas_dot(canvas, x, top + y,
                           canvas_pixel(&small, column - camera->x.origin,
                                        top + row - camera->y.origin));
        }
    }
    canvas_free(&small);
    canvas_char(canvas, player_x, row_of_pixel(top + player_y) - 1,
                DOWN_TRIANGLE, scene->palette->of[MATERIAL_PLAYER].main,
                scene->palette->darkness);
}

/* Nothing may spill over the rows above and below the view. */
static void clear_margins(struct canvas *canvas, const struct scene *scene)
{
    const uint8_t colour = scene->palette->of[MATERIAL_PANEL].dark;
    const int top = 2 * SCENE_BAR_ROWS;
    canvas_fill(canvas, 0, 0, canvas->columns, top, colour);
    canvas_fill(canvas, 0, top + (scene->camera->y.span & ~1), canvas->columns,
                2 * canvas->rows, colour);
}

int64_t scene_draw(struct canvas *canvas, const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    const struct world *world = scene->world;
    const struct level *level = &world->stage->level;
    const struct spot origin = {canvas, scene->palette, -camera->x.origin,
                                2 * SCENE_BAR_ROWS - camera->y.origin,
                                camera->scale};
    struct frame frame = {scene,
                          {origin, level, world, world_has_gravity(world),
                           scene->still, scene->now, NEVER},
                          camera_area(camera, level),
                          scene->sight && level->sight};
    struct backdrop own = {0};
    struct backdrop *backdrop = scene->backdrop ? scene->backdrop : &own;
    canvas->view = (struct viewport){SCENE_BAR_ROWS, camera->y.span / 2,
                                     camera->x.origin, camera->y.origin / 2};

    draw_backdrop(&frame, backdrop);
    if (frame.dark)
        draw_darkness(&frame);
    if (scene->path)
        path_draw(scene->path, origin);
    draw_layer(&frame, LAYER_BACKGROUND);
    draw_layer(&frame, LAYER_MAIN);
    draw_bodies(&frame);
    if (scene->sparks)
        frame.painter.again =
            earlier_of(frame.painter.again,
                       sparks_draw(scene->sparks, origin, scene->now));
    int exit_x = 0;
    int exit_y = 0;
    if (!camera_shows_all(camera) && world->outcome == OUTCOME_UNFINISHED &&
        level->goal != LEVEL_GOAL_PLATES &&
        backdrop_nearest_exit(backdrop, level, world->body, &exit_x, &exit_y))
        pointer_draw(origin, camera, exit_x, exit_y);
    if (camera->scale == 1)
        finish_overview(canvas, scene);
    clear_margins(canvas, scene);
    backdrop_free(&own);
    return frame.painter.again;
}

static uint64_t fold(uint64_t hash, int x, int y, unsigned state)
{
    return world_mix(hash + ((uint64_t)(uint32_t)x << 32 | (uint32_t)y)) +
           state;
}

static void fold_mover(const struct mover *mover, void *context)
{
    uint64_t *hash = context;
    *hash =
        fold(*hash, mover->x, mover->y, 2U * mover->changed + mover->mirrored);
}

uint64_t scene_signature(const struct world *world, const struct camera *camera)
{
    const struct hero hero = movers_hero(world, camera->scale, 0, 0);
    uint64_t hash = world_key(world, WORLD_KEY_GEMS);
    hash = fold(hash, hero.x, hero.y, hero.pose);
    hash = fold(hash, camera->x.origin, camera->y.origin, world->passes);
    hash = fold(hash, (int)world->flag_cell, world->cracking_count,
                world->pushing);
    /* The light, and the pose beside a crate, follow the player's cell. */
    if (world->stage->level.sight || world->stage->reacts)
        hash = fold(hash, world_column(world), world_row(world), 0);
    /* A gate stays open until the player is clear of it. */
    if (world->stage->level.census[TILE_GATE] ||
        world->stage->level.census[TILE_SWITCH])
        for (int way = -1; way <= 1; way += 2)
            hash = fold(hash, int_floor(world->body.x + way * BODY_HALF),
                        int_floor(world->body.y + way * BODY_HALF), 0);
    movers_visit(world, camera, MOVERS_HARMLESS, fold_mover, &hash);
    movers_visit(world, camera, MOVERS_DEADLY, fold_mover, &hash);
    return hash;
}
