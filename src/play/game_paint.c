/* The picture during a level: the scene, and the bars above and below it. */
#include "config.h"

#include "play/game.h"

#include "draw/scene.h"

enum { HINT_TICKS = 5 * TICKS_PER_SECOND, GAP = 3 };

/* The status line is built from the right, and drops what does not fit. */
struct status_line {
    struct canvas *canvas;
    struct buffer item;
    int right;
    int title_end;
};

/* Draw and empty the item; return its column, or 0 if it was dropped. */
static int place_item(struct status_line *line, uint8_t ink)
{
    const int length = (int)line->item.length;
    const int left = line->right - length;
    const bool fits = length && left - 2 >= line->title_end;
    if (fits) {
        canvas_text(line->canvas, left, 0, slice_of_buffer(&line->item), length,
                    ink, PAPER_KEEP);
        line->right = left - GAP;
    }
    buffer_cut(&line->item, 0);
    return fits ? left : 0;
}

static void place_keys(struct status_line *line, const struct world *world,
                       const struct palette *palette)
{
    int columns[TILE_KEY_COUNT] = {0};
    for (int i = 0; i < TILE_KEY_COUNT; i++) {
        if (world->stage->level.census[TILE_KEY_A + i]) {
            buffer_add(&line->item, line->item.length ? " -" : "keys -");
            columns[i] = (int)line->item.length - 1;
        }
    }
    const int left = place_item(line, palette->of[MATERIAL_TEXT].main);
    for (int i = 0; left && i < TILE_KEY_COUNT; i++)
        if (columns[i] && world->passes & tiles[TILE_KEY_A + i].gives)
            canvas_char(line->canvas, left + columns[i], 0, (uint32_t)('a' + i),
                        palette->of[MATERIAL_KEY_A + i].main, PAPER_KEEP);
}

static void paint_status(const struct game *game, struct canvas *canvas,
                         const struct palette *palette)
{
    const struct level *level = game_level(game);
    const struct world *world = &game->attempt.world;
    const struct shades ink = palette->of[MATERIAL_TEXT];
    struct status_line line = {.canvas = canvas, .right = canvas->columns - 1};
    if (game->source->number)
        buffer_printf(&line.item, "%02d ", game->source->number);
    text_add_safe(&line.item, slice_of(level_source_title(game->source)));
    ui_bar(canvas, palette, 0, "", ink.main);
    line.title_end =
        1 + canvas_text(canvas, 1, 0, slice_of_buffer(&line.item),
                        canvas->columns - 10, ink.light, PAPER_KEEP);
    buffer_cut(&line.item, 0);

    if (level->par > 0 && canvas->columns - line.title_end > 44) {
        buffer_add(&line.item, "par ");
        ui_add_time(&line.item, (uint32_t)(level->par * TICKS_PER_SECOND),
                    false);
        place_item(&line, ink.dark);
    }
    ui_add_time(&line.item, world->tick, false);
    place_item(&line, ink.main);
    place_keys(&line, world, palette);
    if (level->census[TILE_GEM])
        buffer_printf(&line.item, "gems %u/%u", (unsigned)world->gems,
                      (unsigned)level->census[TILE_GEM]);
    place_item(&line, world->gems == level->census[TILE_GEM]
                          ? palette->of[MATERIAL_GEM].main
                          : ink.main);
    buffer_free(&line.item);
}

static const char *key_line(const struct game *game, int columns)
{
    const bool gravity = world_has_gravity(&game->attempt.world);
    if (game->overlay == OVERLAY_MAP)
        return "Map   arrows look around   m close";
    if (game->is_watching)
        return "Watching   p pause   r restart   q back";
    if (columns < 76)
        return gravity ? "? help  space jump  r restart  q back"
                       : "? help  arrows move  r restart  q back";
    if (gravity)
        return "arrows move   space jump   z rewind   r restart   m map   ? "
               "help   q back";
    return game->steer.exact
               ? "arrows move   z rewind   r restart   m map   ? help   q back"
               : "arrows move   space stop   z rewind   r restart   m map   ? "
                 "help   q back";
}

/* The hint lies over the edge of the scene that the player is farther from. */
static void paint_hint(const struct game *game, struct canvas *canvas,
                       const struct palette *palette)
{
    const char *hint = game_level(game)->hint;
    const struct world *world = &game->attempt.world;
    if (!hint || world->tick >= HINT_TICKS || game->overlay != OVERLAY_NONE ||
        game->phase == PHASE_ENDED)
        return;
    const int y =
        (int)(world->body.y * game->camera.scale) - game->camera.y.origin;
    const int row = y > game->camera.y.span - 2 * game->camera.scale &&
                            game->camera.y.span <
                                game_level(game)->height * game->camera.scale
                        ? 1
                        : canvas->rows - 2;
    const int width =
        int_min(canvas_text_width(canvas, slice_of(hint)), canvas->columns - 2);
    const int left = (canvas->columns - width) / 2;
    canvas_fill(canvas, left - 1, 2 * row, width + 2, 2,
                palette->of[MATERIAL_PANEL].main);
    canvas_text(canvas, left, row, slice_of(hint), width,
                palette->of[MATERIAL_TEXT].main, PAPER_KEEP);
}

void game_paint(void *screen)
{
    struct game *game = screen;
    struct ui *ui = &game->session->ui;
    struct canvas *canvas = &ui->canvas;
    const struct level *level = game_level(game);
    const struct attempt *attempt = &game->attempt;
    const int64_t now = clock_now();
    const bool covered = game->overlay != OVERLAY_NONE;
    const bool is_map = game->overlay == OVERLAY_MAP;

    struct palette palette;
    palette_init(&palette, canvas->display.depth, level->theme,
                 world_has_gravity(&attempt->world), level->sight || is_map);
    struct camera camera = game->camera;
    if (is_map)
        camera_aim(&camera, level, camera.x.span, camera.y.span,
                   camera_fitting_scale(level, canvas->display, camera.x.span,
                                        camera.y.span, 1),
                   game->map_centre);
    const struct scene scene = {
        .world = &attempt->world,
        .ghost = game->session->shows_ghost && attempt_ghost_is_racing(attempt)
                     ? &attempt->ghost
                     : NULL,
        .sparks = covered ? NULL : &game->sparks,
        .sight = &game->sight,
        .camera = &camera,
        .palette = &palette,
        .face_x = game->steer.face_x,
        .face_y = game->steer.face_y,
        .now = now,
        .still = covered || pace_is_thin(&ui->term.pace, now),
        .is_map = is_map};
    game->next_picture = scene_draw(canvas, &scene);

    paint_hint(game, canvas, &palette);
    paint_status(game, canvas, &palette);
    const bool noticing = now < game->notice_until;
    const struct shades ink = palette.of[MATERIAL_TEXT];
    ui_bar(canvas, &palette, canvas->rows - 1,
           noticing ? buffer_text(&game->notice)
                    : key_line(game, canvas->columns),
           noticing ? ink.light : ink.dark);
    if (noticing && !covered)
        game->next_picture = earlier_of(game->next_picture, game->notice_until);
    if (game->phase == PHASE_ENDED && now < game_result_time(game))
        game->next_picture =
            earlier_of(game->next_picture, game_result_time(game));
    game_paint_panels(game, &palette, now);
}
