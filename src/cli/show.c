/* tilemaze show: print a whole level's picture, and the path of a run. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/complain.h"
#include "cli/load.h"
#include "draw/scene.h"
#include "term/detect.h"
#include "term/halves.h"
#include "term/pen.h"

/* It is drawn in bands of rows, so that a vast level needs little memory. */
enum { USUAL_COLUMNS = 80, LARGEST_SCALE = 8, BAND_ROWS = 32 };

static enum depth terminal_depth(void)
{
    if (!isatty(STDOUT_FILENO) || detect_no_colour())
        return DEPTH_MONO;
    struct screen *screen = screen_open(detect_variable("TERM"), 0, false);
    if (!screen)
        return DEPTH_MONO;
    const enum depth depth = screen_depth(screen);
    screen_close(screen);
    return depth;
}

/* Into a file or a pipe it is plain ASCII, unless an option asks for more. */
static struct display display_for(const struct term_options *options)
{
    const bool unicode = detect_locale(options->picture == PICTURE_BLOCKS);
    const enum depth depth = options->depth == TERM_DETECT
                                 ? terminal_depth()
                                 : (enum depth)options->depth;
    enum picture picture = (enum picture)options->picture;
    if (options->picture == TERM_DETECT)
        picture = depth == DEPTH_MONO && !isatty(STDOUT_FILENO)
                      ? PICTURE_ASCII
                      : detect_picture(unicode);
    if (!unicode && picture == PICTURE_BLOCKS)
        picture = PICTURE_ASCII;
    return (struct display){depth, picture,
                            unicode && picture != PICTURE_ASCII};
}

static int output_columns(void)
{
    struct winsize size = {0};
    uint64_t columns = 0;
    if (slice_to_whole(slice_of(detect_variable("COLUMNS")), UINT16_MAX,
                       &columns) &&
        columns)
        return (int)columns;
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

/* The largest zoom that fits the width; failing that, the smallest. */
static int scale_for(const struct level *level, struct display display)
{
    const int columns = output_columns();
    int scale = camera_fitting_scale(level, display, 0, 0, 1);
    for (;;) {
        const int next = camera_zoomed(display, scale, 1);
        if (next == scale || next > LARGEST_SCALE ||
            next * level->width > columns)
            return scale;
        scale = next;
    }
}

static void add_row(struct buffer *out, const struct canvas *canvas, int row)
{
    const struct pen plain = {PEN_DEFAULT, PEN_DEFAULT};
    const bool mono = canvas->display.depth == DEPTH_MONO;
    struct pen pen = plain;
    for (int column = 0; column < canvas->columns; column++) {
        const struct glyph glyph = halves_glyph(canvas, column, row);
        pen_put(&pen, glyph.character,
                mono ? plain : (struct pen){glyph.ink, glyph.paper}, out);
    }
    pen_change(&pen, plain, out);
    buffer_cut(out, slice_trim_end(slice_of_buffer(out)).length);
    buffer_add(out, "\n");
}

static void print_picture(const struct stage *stage, const struct path *path,
                          struct display display)
{
    const struct level *level = &stage->level;
    const int scale = scale_for(level, display);
    const int height = level->height * scale;
    struct canvas canvas = {.display = display};
    struct buffer line = {0};
    struct palette palette;
    struct world world;
    world_init(&world, stage);
    palette_init(&palette, display.depth, level->theme, level->gravity, false);
    canvas_resize(&canvas, level->width * scale,
                  BAND_ROWS + 2 * SCENE_BAR_ROWS);
    for (int top = 0; top < height && !ferror(stdout); top += 2 * BAND_ROWS) {
        const struct camera camera = {
            {.span = canvas.columns},
            {.origin = top, .span = 2 * BAND_ROWS, .least = top, .most = top},
            scale};
        scene_draw(&canvas, &(struct scene){.world = &world,
                                            .path = path,
                                            .camera = &camera,
                                            .palette = &palette,
                                            .still = true});
        for (int row = 0; row < BAND_ROWS && top + 2 * row < height; row++) {
            buffer_cut(&line, 0);
            add_row(&line, &canvas, SCENE_BAR_ROWS + row);
            fputs(buffer_text(&line), stdout);
        }
    }
    world_free(&world);
    buffer_free(&line);
    canvas_free(&canvas);
}

enum status command_show(const struct options *options)
{
    const char *run_path = options->path_count > 1 ? options->paths[1] : NULL;
    if (run_path && !strcmp(run_path, "-") && !strcmp(options->paths[0], "-")) {
        complain("only one of LEVEL and RUN can be standard input");
        return STATUS_BAD_INPUT;
    }
    struct stage stage;
    if (!load_named_level(&stage, options))
        return STATUS_BAD_INPUT;
    struct run run = {0};
    struct path path = {0};
    const bool loaded = !run_path || load_run_for(&run, run_path, &stage.level);
    if (loaded) {
        path_trace(&path, &stage, &run);
        print_picture(&stage, &path, display_for(&options->term));
    }
    path_free(&path);
    run_free(&run);
    stage_free(&stage);
    return loaded ? STATUS_OK : STATUS_BAD_INPUT;
}
