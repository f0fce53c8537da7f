#include "config.h"

#include "draw/scene.h"

#include "base/clock.h"
#include "draw/movers.h"
#include "draw/overview.h"
#include "draw/painter.h"
#include "draw/pointer.h"

enum { LONGEST_NAME = 16, MAX_LABELS = 16 };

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
    const bool is_placed = mover->kind == TILE_CRATE && mover->changed;
    /*
     * A map remembers where crates are, and play those on plates, which would
     * otherwise look empty.  Neither shows a danger that is unseen.
     */
    if (frame->dark &&
        !(is_placed                   ? sight_has_seen(scene->sight, x, y)
          : mover->kind == TILE_CRATE ? is_lit(frame, x, y)
                                      : sight_is_lit(scene->sight, x, y)))
        return;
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
        movers_hero(who.world, origin.scale, who.face_x, who.face_y,
                    who.world == frame->scene->world && frame->scene->sets_off);
    const struct spot spot = spot_moved(origin, hero.x, hero.y);
    sprite.art = art_of_hero(hero.pose);
    sprite.mirrored = hero.mirrored;
    sprite_draw(spot, &sprite);
    return spot;
}

/* The names drawn so far, which the next must keep clear of. */
struct labels {
    struct cell_box at[MAX_LABELS];
    int count;
};

static bool is_taken(const struct labels *labels, struct cell_box box)
{
    for (int i = 0; i < labels->count; i++) {
        const struct cell_box other = labels->at[i];
        if (other.row == box.row && other.column <= box.column + box.columns &&
            box.column <= other.column + other.columns)
            return true;
    }
    return false;
}

/*
 * Names stack upward where ghosts stand together; one with no room is left out.
 */
static void draw_name(struct spot spot, const char *name, struct labels *labels)
{
    const int width =
        int_min(canvas_text_width(spot.canvas, slice_of(name)), LONGEST_NAME);
    struct cell_box box = {spot.x + (spot.scale - width) / 2,
                           row_of_pixel(spot.y) - 1, width, 1};
    if (spot.x <= -spot.scale || spot.x >= spot.canvas->columns)
        return;
    box.column = int_max(int_min(box.column, spot.canvas->columns - width), 0);
    while (is_taken(labels, box))
        box.row--;
    if (box.row < SCENE_BAR_ROWS || labels->count == MAX_LABELS)
        return;
    labels->at[labels->count++] = box;
    canvas_text(spot.canvas, box.column, box.row, slice_of(name), width,
                spot.palette->of[MATERIAL_TEXT].main,
                spot.palette->of[MATERIAL_PANEL].dark);
}

static void draw_ghosts(const struct frame *frame)
{
    const struct scene *scene = frame->scene;
    const struct palette *palette = scene->palette;
    const struct sprite faded = {.shades = palette->of[MATERIAL_GHOST],
                                 .tinted = true,
                                 .faint = palette->depth == DEPTH_MONO};
    struct labels labels = {.count = 0};
    for (size_t i = 0; i < scene->ghost_count; i++) {
        const struct ghost ghost = scene->ghosts[i];
        if (frame->dark &&
            !sight_is_lit(scene->sight, world_column(ghost.world),
                          world_row(ghost.world)))
            continue;
        const struct spot spot = draw_hero(frame, ghost, faded);
        if (ghost.name)
            draw_name(spot, ghost.name, &labels);
    }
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
    movers_visit(scene->world, scene->overtime, scene->camera, MOVERS_HARMLESS,
                 draw_mover, frame);
    draw_ghosts(frame);
    draw_player(frame, false);
    /* Neither the player nor a danger is ever quite hidden. */
    if (frame->painter.level->layers[LAYER_FOREGROUND] && !scene->is_map) {
        draw_layer(frame, LAYER_FOREGROUND);
        draw_player(frame, true);
    }
    movers_visit(scene->world, scene->overtime, scene->camera, MOVERS_DEADLY,
                 draw_mover, frame);
    if (scene->world->outcome == OUTCOME_DEAD)
        draw_player(frame, false);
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
        overview_finish(canvas, scene);
    clear_margins(canvas, scene);
    backdrop_free(&own);
    return frame.painter.again;
}
