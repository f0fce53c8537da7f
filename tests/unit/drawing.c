/* The camera, sight and the scene, on a canvas alone. */
#include "config.h"

#include "base/clock.h"
#include "base/random.h"
#include "draw/scene.h"
#include "support/fixture.h"
#include "support/tap.h"

enum { COLUMNS = 80, ROWS = 24 };

static const struct display displays[] = {
    {DEPTH_256, PICTURE_BLOCKS, true},  {DEPTH_8, PICTURE_BLOCKS, true},
    {DEPTH_MONO, PICTURE_BLOCKS, true}, {DEPTH_8, PICTURE_SPACES, true},
    {DEPTH_256, PICTURE_ASCII, false},  {DEPTH_MONO, PICTURE_ASCII, false}};

struct shot {
    uint64_t hash;
    int64_t again;
};

static struct shot shoot(const struct world *world, struct display display,
                         int scale, int64_t now)
{
    const struct level *level = &world->stage->level;
    struct canvas canvas = {.display = display};
    struct palette palette;
    struct camera camera;
    struct sight sight;
    canvas_resize(&canvas, COLUMNS, ROWS);
    palette_init(&palette, display.depth, level->theme, false, level->sight);
    camera_aim(&camera, level, COLUMNS, scene_height(&canvas), scale,
               world->body);
    sight_init(&sight, level);
    sight_update(&sight, world, camera_area(&camera, level));
    const struct scene scene = {.world = world,
                                .sight = &sight,
                                .camera = &camera,
                                .palette = &palette,
                                .now = now};
    struct shot shot = {0, scene_draw(&canvas, &scene)};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const struct glyph glyph = canvas.glyphs[i];
        shot.hash = hash_number(
            shot.hash,
            glyph.character ? glyph.character << 8 | (uint8_t)glyph.ink : 0);
    }
    shot.hash =
        hash_bytes(shot.hash, canvas.pixels, (size_t)COLUMNS * ROWS * 2);
    sight_free(&sight);
    canvas_free(&canvas);
    return shot;
}

static uint64_t look_of(const char *level, struct display display, int scale)
{
    const struct world world = play(level, "");
    return shoot(&world, display, scale, 0).hash;
}

static const char *level_with(enum tile_kind kind)
{
    return text_of("tile: q %s\n%s\n@.q.E%s", tiles[kind].name,
                   kind == TILE_SIGN ? "sign: Hello\n" : "",
                   tile_is_portal(kind) ? "q" : ".");
}

static void every_tile_looks_different_on_every_display(void)
{
    for (size_t d = 0; d < COUNT_OF(displays); d++) {
        for (int scale = 4; scale <= (display_has_pixels(displays[d]) ? 8 : 4);
             scale += 2) {
            uint64_t looks[TILE_KINDS];
            for (enum tile_kind kind = 0; kind < TILE_KINDS; kind++) {
                looks[kind] = kind == TILE_START ? 0
                                                 : look_of(level_with(kind),
                                                           displays[d], scale);
                for (enum tile_kind other = 0; other < kind; other++) {
                    tap_case("%s and %s, display %zu", tiles[kind].name,
                             tiles[other].name, d);
                    CHECK(looks[kind] != looks[other]);
                }
            }
        }
    }
}

static void the_themes_differ(void)
{
    uint64_t last = 0;
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        const uint64_t look = look_of(
            text_of("theme: %s\n@#E", theme_names[theme]), displays[0], 4);
        CHECK(look != last);
        last = look;
    }
}

static void the_player_moves_by_less_than_a_tile_on_every_display(void)
{
    const struct trace trace = trace_of(stage_of("@...E"), "R10");
    for (size_t d = 0; d < COUNT_OF(displays); d++) {
        int changes = 0;
        for (size_t t = 1; t <= trace.ticks; t++)
            changes += shoot(&trace.at[t], displays[d], 4, 0).hash !=
                       shoot(&trace.at[t - 1], displays[d], 4, 0).hash;
        CHECK(changes == 4);
    }
}

static void an_animated_tile_wakes_the_loop_only_while_in_view(void)
{
    const struct world near = play("tile: L spikes red orange\n@LE", "");
    const struct world far = play(
        text_of("tile: L spikes red orange\n@%sLE", repeated(".", 30)), "");
    CHECK_NEAR((double)shoot(&near, displays[0], 4, 0).again, 250000, 1);
    CHECK(shoot(&near, displays[0], 4, 0).hash !=
          shoot(&near, displays[0], 4, 260000).hash);
    CHECK(shoot(&far, displays[0], 4, 0).again == NEVER);
}

static void the_player_never_wobbles_while_the_camera_scrolls(void)
{
    for (int speed = 2; speed <= 20; speed += 3) {
        const struct stage *stage =
            stage_of(text_of("speed: %d\n@%sE", speed, repeated(".", 300)));
        const struct trace trace = trace_of(stage, "R700");
        struct camera camera;
        camera_aim(&camera, &stage->level, COLUMNS, 44, 4, trace.at->body);
        int last_column = 0;
        int last_way = 1;
        int reversals = 0;
        for (size_t t = 1; t <= trace.ticks; t++) {
            const int origin = camera.x.origin;
            camera_follow(&camera, &trace.at[t], false);
            const int column =
                camera_corner(trace.at[t].body.x, 4) - camera.x.origin;
            const int way = sign_of(column - last_column);
            CHECK(camera.x.origin >= origin);
            reversals += way && way != last_way;
            last_way = way ? way : last_way;
            last_column = column;
        }
        /*
         * It runs out ahead once, and then the camera eases past to look ahead.
         */
        CHECK(reversals == 1 && last_column < COLUMNS / 2);
    }
}

static void the_camera_keeps_inside_the_level_and_the_player_in_view(void)
{
    const struct stage *stage =
        stage_of(text_of("speed: 30\n@\n%s...E",
                         repeated(text_of("%s\n", repeated(".", 60)), 60)));
    const struct trace trace = trace_of(stage, "R130 D100 LU40 RD9 L130 U130");
    for (int sparing = 0; sparing < 2; sparing++) {
        struct camera camera;
        camera_aim(&camera, &stage->level, COLUMNS, 44, 4, trace.at->body);
        int moves = 0;
        for (size_t t = 1; t <= trace.ticks; t++) {
            moves += camera_follow(&camera, &trace.at[t], sparing);
            const struct area area = camera_area(&camera, &stage->level);
            CHECK(camera.x.origin >= 0 && camera.x.origin <= 240 - COLUMNS &&
                  camera.y.origin % 2 == 0);
            CHECK(world_column(&trace.at[t]) >= area.left &&
                  world_column(&trace.at[t]) <= area.right);
            CHECK(world_row(&trace.at[t]) >= area.top &&
                  world_row(&trace.at[t]) <= area.bottom);
        }
        CHECK(sparing ? moves < 40 : moves > 200);
    }
}

static void a_larger_window_gets_larger_tiles(void)
{
    const struct level *level =
        &stage_of(text_of("@E\n%s", repeated("###################\n", 10)))
             ->level;
    CHECK(camera_fitting_scale(level, displays[0], 80, 44, 4) == 4);
    CHECK(camera_fitting_scale(level, displays[0], 200, 96, 4) == 8);
    CHECK(camera_fitting_scale(level, displays[0], 40, 20, 4) == 4);
}

static void sight_ends_at_walls_and_its_range_and_is_remembered(void)
{
    const struct stage *stage =
        stage_of("sight: 3\n@........E\n##########\n..........");
    const struct trace trace = trace_of(stage, "R70");
    struct sight sight;
    sight_init(&sight, &stage->level);
    sight_update(&sight, &trace.at[0], (struct area){0});
    CHECK(sight_is_lit(&sight, 3, 0) && sight_is_lit(&sight, 2, 1));
    CHECK(!sight_is_lit(&sight, 4, 0) && !sight_is_lit(&sight, 0, 2));
    sight_update(&sight, &trace.end, (struct area){0});
    CHECK(!sight_is_lit(&sight, 0, 0) && sight_has_seen(&sight, 0, 0) &&
          !sight_has_seen(&sight, 7, 2));
    sight_free(&sight);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_tile_looks_different_on_every_display),
        TEST(the_themes_differ),
        TEST(the_player_moves_by_less_than_a_tile_on_every_display),
        TEST(an_animated_tile_wakes_the_loop_only_while_in_view),
        TEST(the_player_never_wobbles_while_the_camera_scrolls),
        TEST(the_camera_keeps_inside_the_level_and_the_player_in_view),
        TEST(a_larger_window_gets_larger_tiles),
        TEST(sight_ends_at_walls_and_its_range_and_is_remembered),
    };
    return tap_run(tests, COUNT_OF(tests));
}
