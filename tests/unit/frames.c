/* Golden frames from the canvas. */
#include "config.h"

#include "base/clock.h"
#include "draw/banner.h"
#include "support/fixture.h"
#include "support/frame.h"
#include "support/tap.h"

static const char *every_tile(const char *header)
{
    return text_of("%s%s", header,
                   contents_of(source_path("tests/frames/tiles.maze")));
}

static void check_world(const char *name, const struct world *world,
                        struct display display, int scale)
{
    struct frame frame;
    frame_open(&frame, world, display, scale, 0, 0);
    frame_draw(&frame, world);
    frame_check(name, &frame.canvas);
    frame_close(&frame);
}

static void every_tile_in_each_picture(void)
{
    static const struct {
        const char *name;
        struct display display;
        int scale;
        bool gravity;
    } frames[] = {
        {"tiles-2", {DEPTH_256, PICTURE_BLOCKS, true}, 2, false},
        {"tiles-3", {DEPTH_256, PICTURE_BLOCKS, true}, 3, false},
        {"tiles-4", {DEPTH_256, PICTURE_BLOCKS, true}, 4, false},
        {"tiles-6", {DEPTH_256, PICTURE_BLOCKS, true}, 6, false},
        {"tiles-12", {DEPTH_256, PICTURE_BLOCKS, true}, 12, false},
        {"tiles-gravity", {DEPTH_256, PICTURE_BLOCKS, true}, 4, true},
        {"tiles-8-colours", {DEPTH_8, PICTURE_BLOCKS, true}, 4, false},
        {"tiles-no-colour", {DEPTH_MONO, PICTURE_BLOCKS, true}, 4, false},
        {"tiles-spaces", {DEPTH_8, PICTURE_SPACES, true}, 4, false},
        {"tiles-ascii-2", {DEPTH_MONO, PICTURE_ASCII, false}, 2, false},
        {"tiles-ascii-4", {DEPTH_MONO, PICTURE_ASCII, false}, 4, false},
        {"tiles-ascii-gravity", {DEPTH_MONO, PICTURE_ASCII, false}, 4, true}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        const struct world world =
            play(every_tile(frames[i].gravity ? "gravity: on\n" : ""), "");
        check_world(frames[i].name, &world, frames[i].display, frames[i].scale);
    }
}

static void each_theme_in_the_middle_of_a_flip(void)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        const struct world world = play(text_of("theme: %s\n"
                                                "############\n"
                                                "#.O.@v..#.E#\n"
                                                "#.......#..#\n"
                                                "#..........#\n"
                                                "#...##.....#\n"
                                                "#..........#\n"
                                                "############\n",
                                                theme_names[theme]),
                                        "R5");
        struct sparks sparks = {0};
        struct frame frame;
        frame_open(&frame, &world, FULL_COLOUR, 4, 0, 0);
        sparks_notice(&sparks, &world, (struct area){0}, 0);
        frame.scene.sparks = &sparks;
        frame.scene.now = 170 * MILLISECOND;
        frame_draw(&frame, &world);
        frame_check(text_of("flip-%s", theme_names[theme]), &frame.canvas);
        frame_close(&frame);
    }
}

/*
 * The key and the gem are taken and the door is open; a crate holds the gate
 * open and another fills the pit; the floor has broken and the flag is up.
 */
static void a_room_that_has_changed(void)
{
    const struct world world = play("############\n"
                                    "#@a*+-!.OU.#\n"
                                    "#A.%.&...O.#\n"
                                    "#X.E.....o.#\n"
                                    "############\n",
                                    "R80 D10 -30");
    check_world("changed", &world, FULL_COLOUR, 4);
    check_world("changed-ascii", &world, PLAIN_ASCII, 4);
}

static void the_dark_hides_what_is_not_near(void)
{
    const struct trace trace = trace_of(stage_of("sight: 2\n"
                                                 "##############\n"
                                                 "#@.......#.*E#\n"
                                                 "#.*#M....#...#\n"
                                                 "#..#.O.....M.#\n"
                                                 "##############\n"),
                                        "R70");
    struct frame frame;
    frame_open(&frame, trace.at, FULL_COLOUR, 4, 0, 0);
    for (size_t t = 0; t < trace.ticks; t++)
        sight_look(&frame.sight, &trace.at[t]);
    frame_draw(&frame, &trace.end);
    frame_check("dark", &frame.canvas);
    frame_close(&frame);
}

static void a_path_a_ghost_and_a_far_exit(void)
{
    const struct stage *stage =
        stage_of(text_of("gravity: on\ntheme: meadow\n"
                         ".\n.\n.\n.@...^%sE\n%s\n",
                         repeated(".", 30), repeated("#", 37)));
    const char *words = "R25 RJ1 R55";
    const struct trace trace = trace_of(stage, words);
    const struct ghost ghost = {&trace.at[12], -1, 0, "Ada"};
    struct path path = {0};
    struct frame frame;
    path_trace(&path, stage, run_of(words));
    frame_open(&frame, trace.at, FULL_COLOUR, 4, 60, 12);
    frame.scene.path = &path;
    frame.scene.ghosts = &ghost;
    frame.scene.ghost_count = 1;
    frame.scene.face_x = 1;
    frame_draw(&frame, &trace.end);
    frame_check("path", &frame.canvas);
    frame_close(&frame);
    path_free(&path);
}

static void the_logo(void)
{
    struct canvas canvas = {.display = FULL_COLOUR};
    struct palette palette;
    palette_init(&palette, DEPTH_256, THEME_KEEP, false, false);
    canvas_resize(&canvas, 72, 8);
    canvas_wipe(&canvas, palette.darkness);
    CHECK(logo_draw(&canvas, &palette, 1, 2) == 0);
    CHECK(logo_draw(&canvas, &palette, 1, 6) == 6);
    frame_check("logo", &canvas);
    canvas_free(&canvas);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_tile_in_each_picture),
        TEST(each_theme_in_the_middle_of_a_flip),
        TEST(a_room_that_has_changed),
        TEST(the_dark_hides_what_is_not_near),
        TEST(a_path_a_ghost_and_a_far_exit),
        TEST(the_logo),
    };
    return tap_run(tests, COUNT_OF(tests));
}
