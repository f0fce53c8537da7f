#include "config.h"

#include "support/frame.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/rgb.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "term/detect.h"
#include "term/halves.h"

void frame_open(struct frame *frame, const struct world *world,
                struct display display, int scale, int columns, int rows)
{
    const struct level *level = &world->stage->level;
    *frame = (struct frame){.canvas.display = display};
    if (!columns) {
        columns = level->width * scale;
        rows = (level->height * scale + 1) / 2 + 2 * SCENE_BAR_ROWS;
    }
    detect_locale(true);
    canvas_resize(&frame->canvas, columns, rows);
    camera_aim(&frame->camera, level, columns, scene_height(&frame->canvas),
               scale, world->body);
    sight_init(&frame->sight, level);
    frame->scene = (struct scene){.sight = &frame->sight,
                                  .camera = &frame->camera,
                                  .palette = &frame->palette};
}

void frame_close(struct frame *frame)
{
    sight_free(&frame->sight);
    canvas_free(&frame->canvas);
}

int64_t frame_draw(struct frame *frame, const struct world *world)
{
    const struct level *level = &world->stage->level;
    palette_init(&frame->palette, frame->canvas.display.depth, level->theme,
                 world_has_gravity(world), level->sight);
    sight_look(&frame->sight, world);
    frame->scene.world = world;
    return scene_draw(&frame->canvas, &frame->scene);
}

/*
 * A cell as it is seen: a character in ink on paper, or a space and two pixels.
 */
struct look {
    uint32_t character;
    int top; /* or the ink */
    int bottom;
};

static struct look look_at(const struct canvas *canvas, int column, int row)
{
    const struct glyph text = canvas->glyphs[canvas_cell(canvas, column, row)];
    const int top = canvas_pixel(canvas, column, 2 * row);
    const int bottom = canvas_pixel(canvas, column, 2 * row + 1);
    if (canvas->display.depth == DEPTH_MONO) {
        const struct glyph glyph = halves_glyph(canvas, column, row);
        return (struct look){glyph.character, 0, glyph.paper == MONO_ON};
    }
    if (text.character == ' ')
        return (struct look){' ', text.paper, text.paper};
    if (text.character)
        return (struct look){text.character, text.ink, text.paper};
    return (struct look){
        ' ', display_has_pixels(canvas->display) ? top : bottom, bottom};
}

uint64_t frame_hash(const struct canvas *canvas)
{
    uint64_t hash = HASH_START;
    for (int row = SCENE_BAR_ROWS; row < canvas->rows - SCENE_BAR_ROWS; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const struct look look = look_at(canvas, column, row);
            hash = world_mix(hash + ((uint64_t)look.character << 16 |
                                     (uint64_t)(look.top << 8 | look.bottom)));
        }
    }
    return hash;
}

static char letter_for(int colour)
{
    const uint32_t rgb = rgb_from_xterm((uint8_t)colour);
    const int red = (int)(rgb >> 16);
    const int green = (int)(rgb >> 8 & 0xFF);
    const int blue = (int)(rgb & 0xFF);
    const int most = int_max(red, int_max(green, blue));
    const int least = int_min(red, int_min(green, blue));
    if (most == least)
        return " .:+#"[(most > 42) + (most > 70) + (most > 130) + (most > 200)];
    const int middle = (most + least) / 2;
    const int hue = (red > middle) + 2 * (green > middle) + 4 * (blue > middle);
    return (most > 200 ? " RGYBMC" : " rgybmc")[hue];
}

const char *frame_text(const struct canvas *canvas)
{
    const int last = canvas->rows - SCENE_BAR_ROWS;
    struct buffer out = {0};
    for (int row = SCENE_BAR_ROWS; row < last; row++) {
        for (int column = 0; column < canvas->columns; column++)
            buffer_add_char(&out, look_at(canvas, column, row).character);
        buffer_add(&out, "|\n");
    }
    if (canvas->display.depth != DEPTH_MONO &&
        display_has_pixels(canvas->display)) {
        buffer_add(&out, "\n");
        for (int y = 2 * SCENE_BAR_ROWS; y < 2 * last; y++) {
            for (int column = 0; column < canvas->columns; column++) {
                const struct look look = look_at(canvas, column, y / 2);
                const char letter = letter_for(
                    y % 2 || look.character != ' ' ? look.bottom : look.top);
                buffer_printf(&out, "%c", letter);
            }
            buffer_add(&out, "|\n");
        }
    }
    const char *text =
        text_of("%s\n%016" PRIx64 "\n", buffer_text(&out), frame_hash(canvas));
    buffer_free(&out);
    return text;
}

bool frame_is_renewing(void)
{
    return getenv("RENEW_FRAMES") != NULL;
}

static const char *path_of(const char *name)
{
    return source_path(text_of("tests/frames/%s.txt", name));
}

const char *frame_golden(const char *name)
{
    return contents_of(path_of(name));
}

bool frame_check(const char *name, const struct canvas *canvas)
{
    const char *text = frame_text(canvas);
    tap_case("%s; if the change is meant, run `make frames` and read the diff",
             name);
    FILE *file = frame_is_renewing() ? fopen(path_of(name), "w") : NULL;
    if (file) {
        fputs(text, file);
        fclose(file);
    }
    return CHECK_SAME(text, frame_golden(name));
}
