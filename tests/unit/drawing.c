/* The camera, sight and the scene, on a canvas alone. */
#include "config.h"

#include <string.h>

#include "base/clock.h"
#include "base/random.h"
#include "draw/lettering.h"
#include "draw/preview.h"
#include "support/fixture.h"
#include "support/frame.h"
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
    struct frame frame;
    frame_open(&frame, world, display, scale, 0, 0);
    frame.scene.now = now;
    const int64_t again = frame_draw(&frame, world);
    const struct shot shot = {frame_hash(&frame.canvas), again};
    frame_close(&frame);
    return shot;
}

/* The world in ASCII, in a window of 80x24. */
static const char *ascii_of(const struct world *world, int scale)
{
    struct frame frame;
    frame_open(&frame, world, PLAIN_ASCII, scale, COLUMNS, ROWS);
    frame_draw(&frame, world);
    const char *text = frame_text(&frame.canvas);
    frame_close(&frame);
    return text;
}

static uint64_t look_of(const char *level, struct display display, int scale)
{
    const struct world world = play(level, "");
    return shoot(&world, display, scale, 0).hash;
}

static const char *level_with(enum tile_kind kind, bool gravity)
{
    return text_of("tile: q %s\ngravity: %s\n%s\n@.q.E%s", tiles[kind].name,
                   gravity ? "on" : "off",
                   kind == TILE_SIGN ? "sign: Hello\n" : "",
                   tile_is_portal(kind) ? "q" : ".");
}

static void tell_tiles_apart(struct display display, int scale, bool gravity)
{
    uint64_t looks[TILE_KINDS] = {0};
    for (enum tile_kind kind = 0; kind < TILE_KINDS; kind++) {
        if (kind != TILE_START)
            looks[kind] = look_of(level_with(kind, gravity), display, scale);
        for (enum tile_kind other = 0; other < kind; other++) {
            /* One row of text cannot show half of a wall. */
            if (looks[kind] != looks[other] ||
                (kind == TILE_HALF && scale == 2))
                continue;
            tap_case("%s and %s at zoom %d, depth %d, picture %d",
                     tiles[kind].name, tiles[other].name, scale,
                     (int)display.depth, (int)display.picture);
            CHECK(looks[kind] != looks[other]);
        }
    }
    CHECK(looks[TILE_FLOOR] != looks[TILE_WALL]);
}

static void every_tile_looks_different_at_every_zoom_on_every_display(void)
{
    for (size_t d = 0; d < COUNT_OF(displays); d++) {
        for (int last = 0, scale = 2; scale != last;
             last = scale, scale = camera_zoomed(displays[d], scale, 1)) {
            tell_tiles_apart(displays[d], scale, false);
            tell_tiles_apart(displays[d], scale, true);
        }
    }
}

static void check_art(const struct art *art)
{
    static const char letters[] = " .Xo-LDZWgGdKnrsfaytb";
    static const size_t lengths[ART_ROWS] = {24, 24, 24, 20, 15, 15, 8, 8};
    if (!art)
        return;
    for (size_t y = 0; y < ART_ROWS; y++)
        CHECK(strlen(art->pixels[y]) == lengths[y] &&
              strspn(art->pixels[y], letters) == lengths[y]);
    CHECK(strlen(art->fine) == 16 * 16 + 12 * 13 &&
          !art->fine[strspn(art->fine, letters)]);
    for (int y = 0; y < 12; y++)
        CHECK(art_row(art, 16, y)[16] == ' ');
    CHECK(!art->dots ||
          (strlen(art->dots) == 4 && strspn(art->dots, letters) == 4));
    CHECK(strlen(art->text) == 8 && strlen(art->tiny) == 2);
    CHECK(!art->marks || slice_count_chars(slice_of(art->marks)) == 8);
    CHECK(art->mark_colour || (!art->marks && !art->small_marks));
}

static void all_art_is_well_formed(void)
{
    for (enum tile_kind kind = 0; kind < TILE_KINDS; kind++) {
        tap_case("%s", tiles[kind].name);
        for (int state = 0; state < 4; state++) {
            check_art(art_of_tile(kind, state & 1, state & 2));
            check_art(art_of_mover(kind, state & 1));
        }
    }
    for (enum pose pose = 0; pose < POSE_COUNT; pose++) {
        tap_case("pose %d", (int)pose);
        check_art(art_of_hero(pose));
    }
    tap_case("pits and ice");
    check_art(art_of_inner_pit());
    check_art(art_of_ice_in_air());
}

/* Is a label's shape at this pixel, in one colour on others? */
static bool is_lettered_at(const struct canvas *canvas, int left, int top,
                           const struct canvas *shape)
{
    int ink = -1;
    for (int i = 0; ink < 0; i++)
        if (shape->pixels[i])
            ink = canvas_pixel(canvas, left + i % LETTER_WIDTH,
                               top + i / LETTER_WIDTH);
    for (int y = 0; y < LETTER_HEIGHT; y++)
        for (int x = 0; x < LETTER_WIDTH; x++)
            if ((canvas_pixel(canvas, left + x, top + y) == ink) !=
                canvas_pixel(shape, x, y))
                return false;
    return true;
}

static bool has_character(const struct canvas *canvas, char character)
{
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        if (canvas->glyphs[i].character == (uint32_t)character)
            return true;
    return false;
}

static bool has_lettering(const struct canvas *canvas, int left, int scale,
                          char label)
{
    struct canvas shape = {0};
    bool found = false;
    canvas_resize(&shape, LETTER_WIDTH, LETTER_HEIGHT);
    canvas_wipe(&shape, 0);
    lettering_draw(&shape, 0, 0, label, 1);
    for (int y = 0; y + LETTER_HEIGHT <= scale; y++)
        for (int x = 0; x + LETTER_WIDTH <= scale; x++)
            found |= is_lettered_at(canvas, left + x, 2 * SCENE_BAR_ROWS + y,
                                    &shape);
    canvas_free(&shape);
    return found;
}

static void keys_doors_and_circuits_always_show_their_labels(void)
{
    static const char labels[] = "cCb7";
    const struct world world =
        play("tile: k key-b red sprite 1\ntile: x gate circuit 7\n"
             "@.c.C.k.x.E",
             "");
    for (size_t d = 0; d < COUNT_OF(displays); d++) {
        for (int last = 0, scale = 2; scale != last;
             last = scale, scale = camera_zoomed(displays[d], scale, 1)) {
            struct frame frame;
            frame_open(&frame, &world, displays[d], scale, 0, 0);
            frame_draw(&frame, &world);
            for (int i = 0; labels[i]; i++) {
                tap_case("%c at zoom %d on display %zu", labels[i], scale, d);
                CHECK(has_character(&frame.canvas, labels[i]) ||
                      (scale > ART_ROWS &&
                       has_lettering(&frame.canvas, (2 * i + 2) * scale, scale,
                                     labels[i])));
            }
            frame_close(&frame);
        }
    }
}

/* A walled level of this size, with these tiles at the end of its last row. */
static const char *hall_of(int width, int height, const char *last)
{
    const char *wall = repeated("#", width);
    return text_of(
        "%s\n#@%s#\n%s#%s%s#\n%s", wall, repeated(".", width - 3),
        repeated(text_of("#%s#\n", repeated(".", width - 2)), height - 4),
        repeated(".", width - 2 - (int)strlen(last)), last, wall);
}

static void open_fitted(struct frame *frame, const struct world *world,
                        struct display display)
{
    frame_open(frame, world, display, 2, COLUMNS, ROWS);
    camera_fit(&frame->camera, &world->stage->level, display, COLUMNS,
               scene_height(&frame->canvas), world->body);
    frame_draw(frame, world);
}

static void a_wide_level_is_whole_and_lettered_on_every_display(void)
{
    static const int widths[] = {41, 53, 60, 70, 80};
    for (size_t i = 0; i < COUNT_OF(widths) * COUNT_OF(displays); i++) {
        const int width = widths[i / COUNT_OF(displays)];
        const struct world world = play(hall_of(width, 22, "aAbBE"), "");
        struct frame frame;
        tap_case("%d wide on display %zu", width, i % COUNT_OF(displays));
        open_fitted(&frame, &world, displays[i % COUNT_OF(displays)]);
        CHECK(camera_shows_all(&frame.camera));
        for (const char *label = "aAbB"; *label; label++)
            CHECK(has_character(&frame.canvas, *label));
        frame_close(&frame);
    }
}

static void text_has_a_zoom_of_one_column_to_a_tile(void)
{
    const struct world world = play(hall_of(80, 24, "*O^aAE"), "");
    const struct world taller = play(hall_of(80, 25, "E"), "");
    struct frame frame;
    int x = 0;
    int y = 0;
    open_fitted(&frame, &world, PLAIN_ASCII);
    CHECK_HAS(frame_text(&frame.canvas), "#@  ");
    CHECK_HAS(frame_text(&frame.canvas), "  *O^aAE#|\n");
    CHECK(camera_cell_at(&frame.camera, &world.stage->level, 78, 22, &x, &y) &&
          x == 78 && y == 22);
    frame_close(&frame);
    open_fitted(&frame, &taller, PLAIN_ASCII);
    CHECK(frame.camera.scale == 2);
    frame_close(&frame);
}

static void an_overview_letters_no_key_that_is_taken_or_unseen(void)
{
    const char *level = text_of("@a.A%sbB.E\n.", repeated(".", 60));
    const struct world world = play(text_of("sight: 4\n%s", level), "R10");
    const struct world before = play(text_of("sight: 4\n%s", level), "");
    struct frame frame;
    open_fitted(&frame, &before, FULL_COLOUR);
    CHECK(has_character(&frame.canvas, 'a') &&
          !has_character(&frame.canvas, 'b'));
    frame_draw(&frame, &world);
    CHECK(!has_character(&frame.canvas, 'a'));
    frame_close(&frame);
}

static void an_enlarged_sprite_has_its_steps_smoothed(void)
{
    const struct world world =
        play("tile: t floor 196 21 sprite 1222/1122/1112/1111\nt@E", "");
    struct frame frame;
    frame_open(&frame, &world, FULL_COLOUR, 16, 0, 0);
    frame_draw(&frame, &world);
    CHECK(canvas_pixel(&frame.canvas, 8, 2 + 7) == 196);
    CHECK(canvas_pixel(&frame.canvas, 11, 2 + 4) == 21);
    frame_close(&frame);
}

static void a_symmetric_sprite_is_symmetric_at_every_zoom(void)
{
    static const int scales[] = {2, 4, 6, 8, 12, 16};
    const struct world world =
        play("tile: t floor 196 21 sprite 12122121/21211212/11222211/22111122/"
             "22111122/11222211/21211212/12122121\nt@E",
             "");
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const int last = scales[i] - 1;
        struct frame frame;
        frame_open(&frame, &world, FULL_COLOUR, scales[i], 0, 0);
        frame_draw(&frame, &world);
        int lopsided = 0;
        for (int y = 0; y <= last; y++)
            for (int x = 0; x <= last; x++) {
                const int pixel = canvas_pixel(&frame.canvas, x, 2 + y);
                lopsided +=
                    pixel != canvas_pixel(&frame.canvas, last - x, 2 + y) ||
                    pixel != canvas_pixel(&frame.canvas, x, 2 + last - y);
            }
        CHECK(lopsided == 0);
        frame_close(&frame);
    }
}

static void a_lamp_in_a_painted_wall_has_that_wall_behind_it(void)
{
    const struct world world = play("tile: # wall 95\n"
                                    "tile: l wall 226 sprite ..../.11./....\n"
                                    "#####\n#l###\n#####\n#@.E#\n#####",
                                    "");
    struct frame frame;
    frame_open(&frame, &world, FULL_COLOUR, 4, 0, 0);
    frame_draw(&frame, &world);
    CHECK(canvas_pixel(&frame.canvas, 4, 2 + 5) == 95);
    CHECK(canvas_pixel(&frame.canvas, 5, 2 + 5) == 226);
    frame_close(&frame);
}

static void a_collected_key_or_gem_is_gone(void)
{
    const struct world before = play("@a*..E", "");
    const struct world after = play("@a*..E", "R30");
    CHECK_HAS(ascii_of(&before, 2), "@@a-<>");
    CHECK_HAS(ascii_of(&after, 2), " . . .@@ .EX");
}

static void nothing_that_moves_shows_in_the_dark(void)
{
    static const char *const movers[][2] = {
        {"M", "MM"}, {"W", "WW"}, {"Z", "zz"}, {"O", "[]"}, {"P", "=P"}};
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        const struct world lit =
            play(text_of("title: T\n@#.%s.E", movers[i][0]), "");
        const struct world dark =
            play(text_of("sight: 9\n@#.%s.E", movers[i][0]), "");
        CHECK_HAS(ascii_of(&lit, 2), movers[i][1]);
        CHECK(!strstr(ascii_of(&dark, 2), movers[i][1]));
    }
}

static void a_crate_left_on_a_plate_is_remembered_in_the_dark(void)
{
    const struct trace trace = trace_of(
        stage_of("sight: 2\ntile: Q crate over plate\nQ@......QE"), "R30");
    struct frame frame;
    frame_open(&frame, &trace.at[0], PLAIN_ASCII, 2, COLUMNS, ROWS);
    frame_draw(&frame, &trace.at[0]);
    frame_draw(&frame, &trace.end);
    const char *placed = strstr(frame_text(&frame.canvas), "{}");
    CHECK(!sight_is_lit(&frame.sight, 0, 0));
    CHECK(placed && !strstr(placed + 1, "{}"));
    frame_close(&frame);
}

static void a_hunter_looks_different_once_it_wakes(void)
{
    const struct world asleep = play("title: T\n@......E\n.#....Z.", "-5");
    const struct world awake = play("title: T\n@.....ZE", "-5");
    CHECK_HAS(ascii_of(&asleep, 2), "zz");
    CHECK_HAS(ascii_of(&awake, 2), "ZZ");
}

static void a_ghost_faces_its_own_way(void)
{
    const struct trace trace = trace_of(stage_of("@....E"), "R30");
    const struct ghost ghost = {trace.at, -1, 0, NULL};
    struct frame frame;
    frame_open(&frame, trace.at, PLAIN_ASCII, 2, 0, 0);
    frame.scene.ghosts = &ghost;
    frame.scene.ghost_count = 1;
    frame.scene.face_x = 1;
    frame_draw(&frame, &trace.end);
    CHECK_HAS(frame_text(&frame.canvas), "<@ . .@>");
    frame_close(&frame);
}

static void the_names_of_ghosts_that_stand_together_stack(void)
{
    const struct world world = play(".\n.\n.@...E", "");
    const struct ghost ghosts[] = {{&world, 0, 0, "guest"},
                                   {&world, 0, 0, "cy"},
                                   {&world, 0, 0, "no-room"}};
    struct frame frame;
    frame_open(&frame, &world, PLAIN_ASCII, 2, 0, 0);
    frame.scene.ghosts = ghosts;
    frame.scene.ghost_count = COUNT_OF(ghosts);
    frame_draw(&frame, &world);
    CHECK_HAS(frame_text(&frame.canvas), " .cy . . . .|\n guest . . .|\n .@@");
    frame_close(&frame);
}

static void an_exit_is_pointed_to_only_while_it_is_out_of_view(void)
{
    const char *level = text_of("%s@%sE", repeated(".", 5), repeated(".", 30));
    const struct world far = play(level, "");
    const struct world near = play(level, "R270");
    const struct world above = play(text_of("E\n%s@", repeated(".\n", 30)), "");
    CHECK_HAS(ascii_of(&far, 4), "exit >|");
    CHECK(!strstr(ascii_of(&near, 4), "exit"));
    CHECK_HAS(ascii_of(&above, 4), "^ exit");
}

static const char *random_words(struct random *random, int count)
{
    static const char *const moves[] = {"R", "R", "L",  "U",
                                        "D", "D", "RJ", "-"};
    const char *words = "";
    while (count--)
        words = text_of("%s %s%d", words,
                        moves[random_below(random, COUNT_OF(moves))],
                        1 + random_below(random, 25));
    return words;
}

/* Play sleeps on the one and saves time by the other, so neither may lie. */
static void the_signature_and_the_backdrop_miss_no_change(void)
{
    const struct stage *stage = stage_of("speed: 8\n"
                                         "##########################\n"
                                         "#@O.-a.v..O.o.X.!%..*....#\n"
                                         "#.-o.O:.+.P...n..&...--..#\n"
                                         "#1X.!*>>.A.--..O.1..##.M.#\n"
                                         "#.%v.n.O-.X.o..==..I.#Y#E#\n"
                                         "##########################\n");
    struct random random = {5};
    int still_ticks = 0;
    for (int round = 0; round < 12; round++) {
        const struct trace trace = trace_of(stage, random_words(&random, 25));
        struct backdrop backdrop = {0};
        struct frame frame;
        uint64_t signature = 0;
        uint64_t picture = 0;
        frame_open(&frame, trace.at, FULL_COLOUR, 3 + round % 2, 30, 10);
        for (size_t t = 0; t <= trace.ticks; t++) {
            const uint64_t last_signature = signature;
            const uint64_t last_picture = picture;
            tap_case("round %d, tick %zu", round, t);
            camera_follow(&frame.camera, &trace.at[t], false);
            frame.scene.backdrop = &backdrop;
            frame.scene.face_x = 1;
            frame_draw(&frame, &trace.at[t]);
            signature = scene_signature(&trace.at[t], &frame.camera);
            picture = frame_hash(&frame.canvas);
            still_ticks += signature == last_signature;
            CHECK(signature != last_signature || picture == last_picture);
            frame.scene.backdrop = NULL;
            if (t % 8 == 0 && frame_draw(&frame, &trace.at[t]))
                CHECK(frame_hash(&frame.canvas) == picture);
        }
        backdrop_free(&backdrop);
        frame_close(&frame);
    }
    CHECK(still_ticks > 1000);
}

static void the_signature_changes_in_the_tick_that_a_gem_is_taken(void)
{
    const struct trace trace = trace_of(stage_of("speed: 1\n@*.E"), "R60");
    struct camera camera;
    camera_aim(&camera, &trace.at->stage->level, COLUMNS, 44, 2,
               trace.at->body);
    for (size_t t = 1; t <= trace.ticks; t++)
        if (trace.at[t].events & EVENT_GEM)
            CHECK(scene_signature(&trace.at[t], &camera) !=
                  scene_signature(&trace.at[t - 1], &camera));
}

static void every_theme_draws_at_every_zoom_in_any_window(void)
{
    for (int look = 0; look < 2 * THEME_COUNT; look++) {
        const struct world world =
            play(text_of("theme: %s\ngravity: %s\n@./#\\E\n######",
                         theme_names[look / 2], look % 2 ? "on" : "off"),
                 "");
        for (int last = 0, scale = 1; scale != last;
             last = scale, scale = camera_zoomed(FULL_COLOUR, scale, 1)) {
            for (int rows = 3; rows < 60; rows *= 4) {
                struct frame frame;
                frame_open(&frame, &world, FULL_COLOUR, scale, 3 * rows, rows);
                frame_draw(&frame, &world);
                tap_case("look %d, zoom %d, %d rows", look, scale, rows);
                CHECK(memchr(frame.canvas.pixels,
                             frame.palette.of[MATERIAL_PLAYER].main,
                             canvas_cell(&frame.canvas, 0, 2 * rows)) ||
                      scale == 2);
                frame_close(&frame);
            }
        }
    }
}

static void a_preview_keeps_to_its_box(void)
{
    const struct world world = play("#####\n#@.E#\n#####", "");
    struct canvas canvas = {.display = PLAIN_ASCII};
    canvas_resize(&canvas, 14, 6);
    canvas_wipe(&canvas, MONO_SHADE);
    preview_draw(&canvas, (struct cell_box){2, 1, 10, 3},
                 (struct scene){.world = &world});
    CHECK_HAS(frame_text(&canvas), "::##########::|\n"
                                   "::##@@ .EX##::|\n"
                                   "::##########::|\n"
                                   "::::::::::::::|\n");
    canvas_free(&canvas);
}

static void with_eight_colours_no_exit_or_pad_is_the_colour_of_the_walls(void)
{
    static const enum material squares[] = {
        MATERIAL_EXIT, MATERIAL_GRAVITY, MATERIAL_WEIGHTLESS, MATERIAL_CRACKED};
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        struct palette palette;
        palette_init(&palette, DEPTH_8, theme, false, false);
        tap_case("%s", theme_names[theme]);
        for (size_t i = 0; i < COUNT_OF(squares); i++)
            CHECK(palette.of[squares[i]].main !=
                  palette.of[MATERIAL_WALL].main);
    }
}

static void a_gem_on_ice_is_not_blue(void)
{
    const struct world world = play("tile: x gem over ice\nx:@E", "");
    struct display display = FULL_COLOUR;
    for (int i = 0; i < 2; i++) {
        struct frame frame;
        display.depth = i ? DEPTH_8 : DEPTH_256;
        frame_open(&frame, &world, display, 4, 0, 0);
        frame_draw(&frame, &world);
        CHECK(canvas_pixel(&frame.canvas, 2, 2 + 1) == (i ? 5 : 198));
        frame_close(&frame);
    }
}

static bool tile_has_colour(const struct canvas *canvas, int column,
                            uint8_t colour)
{
    for (int i = 0; i < 8 * 8; i++)
        if (canvas_pixel(canvas, 8 * column + i % 8, 2 + i / 8) == colour)
            return true;
    return false;
}

static void key_and_door_b_are_blue_only_without_ice(void)
{
    static const uint8_t colours[2][2] = {{39, 6}, {214, 3}};
    for (int i = 0; i < 4; i++) {
        const bool is_icy = i / 2;
        const struct world world = play(is_icy ? "bB:@E" : "bB.@E", "");
        struct display display = FULL_COLOUR;
        struct frame frame;
        display.depth = i % 2 ? DEPTH_8 : DEPTH_256;
        frame_open(&frame, &world, display, 8, 0, 0);
        frame_draw(&frame, &world);
        CHECK(tile_has_colour(&frame.canvas, 0, colours[is_icy][i % 2]));
        CHECK(tile_has_colour(&frame.canvas, 1, colours[is_icy][i % 2]));
        frame_close(&frame);
    }
}

static void a_gem_does_not_hide_the_pit_under_it(void)
{
    const struct world world = play("tile: x gem over pit\nx*@E", "");
    const char *text = ascii_of(&world, 4);
    CHECK_HAS(text, "|<>| /\\ ");
    CHECK_HAS(text, "\\__/ \\/ ");
}

static void with_gravity_ice_is_a_layer_only_on_the_ground(void)
{
    const struct world world = play("gravity: on\n.::.\n@::E", "");
    const char *text = ascii_of(&world, 4);
    CHECK_HAS(text, " :   :  ");
    CHECK(strstr(text, "::::::::") &&
          !strstr(strstr(text, "::::::::") + 8, "::"));
}

static void with_gravity_a_pit_is_marked_only_if_it_can_matter_again(void)
{
    const struct world lasting = play("@v..U.E", "R20");
    const struct world passing = play("@v..UnE", "R20");
    CHECK(world_has_gravity(&lasting) && world_has_gravity(&passing));
    CHECK(!strstr(ascii_of(&lasting, 4), "uu"));
    CHECK_HAS(ascii_of(&passing, 4), "uu");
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
    struct frame frame;
    frame_open(&frame, &far, displays[0], 4, COLUMNS, ROWS);
    CHECK(frame_draw(&frame, &far) == NEVER);
    frame_close(&frame);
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

static void with_no_colour_the_zoom_goes_from_text_to_fine_pixels(void)
{
    const struct display mono = {DEPTH_MONO, PICTURE_BLOCKS, true};
    CHECK(camera_zoomed(mono, 4, 1) == 8 && camera_zoomed(mono, 8, -1) == 4);
    CHECK(camera_zoomed(mono, 6, 0) == 4);
}

static void only_a_plain_outer_wall_is_cropped_to_fit(void)
{
    const char *rows = repeated("#..#\n", 8);
    const struct level *walled =
        &stage_of(text_of("####\n#@E#\n%s####", rows))->level;
    const struct level *open =
        &stage_of(text_of("##E#\n#@.#\n%s####", rows))->level;
    struct camera camera;
    CHECK(camera_fitting_scale(walled, displays[0], 80, 40, 1) == 4);
    CHECK(camera_fitting_scale(open, displays[0], 80, 40, 1) == 3);
    camera_aim(&camera, open, 80, 42, 4, (struct body){1, 9});
    CHECK(camera_shows_all(&camera) && camera.y.origin == 0);
    int x = 0;
    int y = 0;
    CHECK(camera_cell_at(&camera, open, 40, 2, &x, &y) && x == 2 && y == 0);
    CHECK(!camera_cell_at(&camera, open, 31, 2, &x, &y));
    CHECK(!camera_cell_at(&camera, open, 40, 0, &x, &y));
}

static void a_maze_of_41_tiles_is_not_squeezed_in_80_columns(void)
{
    const char *wall = repeated("#", 41);
    const struct level *level =
        &stage_of(text_of("%s\n#@%sE#\n%s", wall, repeated(".", 37), wall))
             ->level;
    struct camera camera;
    camera_fit(&camera, level, FULL_COLOUR, 80, 44, (struct body){1, 1});
    CHECK(camera_shows_all(&camera));
    CHECK(camera.scale == 2 && camera.x.origin == 1);
}

static void an_overview_is_stretched_to_fill_the_view(void)
{
    const struct world world =
        play(text_of("@%sE\n%s", repeated(".", 48), repeated(".\n", 9)), "");
    const struct level *level = &world.stage->level;
    struct frame frame;
    int x = 0;
    int y = 0;
    frame_open(&frame, &world, FULL_COLOUR, 1, COLUMNS, ROWS);
    frame_draw(&frame, &world);
    CHECK(camera_cell_at(&frame.camera, level, 79, 9, &x, &y) && x == 49 &&
          y == 0);
    CHECK(canvas_pixel(&frame.canvas, 79, 18) ==
          frame.palette.of[MATERIAL_EXIT].main);
    CHECK_HAS(frame_text(&frame.canvas), "▼");
    frame_close(&frame);
}

static void sight_ends_at_walls_and_its_range_and_is_remembered(void)
{
    const struct stage *stage =
        stage_of("sight: 3\n@........E\n##########\n..........");
    const struct trace trace = trace_of(stage, "R70");
    struct sight sight;
    sight_init(&sight, &stage->level);
    sight_look(&sight, &trace.at[0]);
    CHECK(sight_is_lit(&sight, 3, 0) && sight_is_lit(&sight, 2, 1));
    CHECK(!sight_is_lit(&sight, 4, 0) && !sight_is_lit(&sight, 0, 2));
    sight_look(&sight, &trace.end);
    CHECK(!sight_is_lit(&sight, 0, 0) && sight_has_seen(&sight, 0, 0) &&
          !sight_has_seen(&sight, 7, 2));
    sight_free(&sight);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_tile_looks_different_at_every_zoom_on_every_display),
        TEST(all_art_is_well_formed),
        TEST(keys_doors_and_circuits_always_show_their_labels),
        TEST(a_wide_level_is_whole_and_lettered_on_every_display),
        TEST(text_has_a_zoom_of_one_column_to_a_tile),
        TEST(an_overview_letters_no_key_that_is_taken_or_unseen),
        TEST(an_enlarged_sprite_has_its_steps_smoothed),
        TEST(a_symmetric_sprite_is_symmetric_at_every_zoom),
        TEST(a_lamp_in_a_painted_wall_has_that_wall_behind_it),
        TEST(a_collected_key_or_gem_is_gone),
        TEST(nothing_that_moves_shows_in_the_dark),
        TEST(a_crate_left_on_a_plate_is_remembered_in_the_dark),
        TEST(a_hunter_looks_different_once_it_wakes),
        TEST(a_ghost_faces_its_own_way),
        TEST(the_names_of_ghosts_that_stand_together_stack),
        TEST(an_exit_is_pointed_to_only_while_it_is_out_of_view),
        TEST(the_signature_and_the_backdrop_miss_no_change),
        TEST(the_signature_changes_in_the_tick_that_a_gem_is_taken),
        TEST(every_theme_draws_at_every_zoom_in_any_window),
        TEST(a_preview_keeps_to_its_box),
        TEST(a_maze_of_41_tiles_is_not_squeezed_in_80_columns),
        TEST(an_overview_is_stretched_to_fill_the_view),
        TEST(with_no_colour_the_zoom_goes_from_text_to_fine_pixels),
        TEST(only_a_plain_outer_wall_is_cropped_to_fit),
        TEST(with_eight_colours_no_exit_or_pad_is_the_colour_of_the_walls),
        TEST(a_gem_on_ice_is_not_blue),
        TEST(key_and_door_b_are_blue_only_without_ice),
        TEST(a_gem_does_not_hide_the_pit_under_it),
        TEST(with_gravity_ice_is_a_layer_only_on_the_ground),
        TEST(with_gravity_a_pit_is_marked_only_if_it_can_matter_again),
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
