#include "config.h"

#include "play/status_bar.h"

#include "draw/art.h"
#include "play/ui.h"

enum { GAP = 3, SHORTEST_TITLE = 12, ROOM_FOR_PAR = 44 };

/* The row is filled from the right, and drops what does not fit. */
struct bar {
    struct canvas *canvas;
    const struct palette *palette;
    struct buffer item;
    int left;  /* the first column that items may take */
    int right; /* the first that they have taken, less a gap */
};

/* Draw and empty the item; return its column, or 0 if it was dropped. */
static int place_item(struct bar *bar, uint8_t ink)
{
    const int length = (int)bar->item.length;
    const int left = bar->right - length;
    const bool fits = length && left >= bar->left;
    if (fits) {
        canvas_text(bar->canvas, left, 0, slice_of_buffer(&bar->item), length,
                    ink, PAPER_KEEP);
        bar->right = left - GAP;
    }
    buffer_cut(&bar->item, 0);
    return fits ? left : 0;
}

static void place_count(struct bar *bar, const char *what, uint32_t count,
                        uint32_t all, const char *remark)
{
    if (!all)
        return;
    buffer_printf(&bar->item, "%s %u/%u%s", what, (unsigned)count,
                  (unsigned)all, remark);
    place_item(
        bar,
        bar->palette->of[count == all ? MATERIAL_GEM : MATERIAL_TEXT].main);
}

static void place_keys(struct bar *bar, const struct world *world)
{
    const struct level *level = &world->stage->level;
    int columns[TILE_KEY_COUNT] = {0};
    for (int i = 0; i < TILE_KEY_COUNT; i++) {
        if (level->census[TILE_KEY_A + i]) {
            buffer_add(&bar->item, bar->item.length ? " -" : "keys -");
            columns[i] = (int)bar->item.length - 1;
        }
    }
    const int left = place_item(bar, bar->palette->of[MATERIAL_TEXT].main);
    for (int i = 0; left && i < TILE_KEY_COUNT; i++) {
        const enum tile_kind key = (enum tile_kind)(TILE_KEY_A + i);
        if (columns[i] && world->passes & tiles[key].gives)
            canvas_char(bar->canvas, left + columns[i], 0, (uint32_t)('a' + i),
                        bar->palette->of[art_material_in(level, key)].main,
                        PAPER_KEEP);
    }
}

static void place_goal(struct bar *bar, const struct world *world)
{
    const struct level *level = &world->stage->level;
    const uint32_t gems = level->census[TILE_GEM];
    if (level->goal == LEVEL_GOAL_PLATES)
        place_count(bar, "plates", world->plates_filled,
                    level->census[TILE_PLATE], "");
    const char *remark = "";
    if (level->goal == LEVEL_GOAL_GEMS && bar->right > ROOM_FOR_PAR)
        remark = !level->census[TILE_EXIT] ? " to win"
                 : world->gems < gems      ? " to open the exit"
                                           : ", the exit is open";
    place_count(bar, "gems", world->gems, gems, remark);
}

static void add_title(struct buffer *out, const struct level_source *source,
                      const char *watched)
{
    if (watched) {
        text_add_safe(out, slice_of(watched));
        buffer_add(out, " in ");
    }
    if (source->count > 1)
        buffer_printf(out, "%02d ", source->number);
    buffer_add(out, source->title);
}

/* The author is named only if all of the name fits. */
static void draw_author(struct bar *bar, const char *author, int left)
{
    buffer_add(&bar->item, " by ");
    text_add_safe(&bar->item, slice_of(author));
    const struct slice text = slice_of_buffer(&bar->item);
    if (left + canvas_text_width(bar->canvas, text) <= bar->right)
        canvas_text(bar->canvas, left, 0, text, bar->right - left,
                    bar->palette->of[MATERIAL_TEXT].dark, PAPER_KEEP);
}

void status_bar_draw(struct canvas *canvas, const struct palette *palette,
                     const struct level_source *source,
                     const struct world *world, const char *watched)
{
    const struct level *level = &source->stage.level;
    const struct shades ink = palette->of[MATERIAL_TEXT];
    struct buffer title = {0};
    add_title(&title, source, watched);
    const int title_width = canvas_text_width(canvas, slice_of_buffer(&title));
    struct bar bar = {.canvas = canvas,
                      .palette = palette,
                      .left = GAP + int_min(title_width, SHORTEST_TITLE),
                      .right = canvas->columns - 1};
    ui_bar(canvas, palette, 0, "", ink.main);
    if (level->par > 0 && canvas->columns - title_width > ROOM_FOR_PAR) {
        buffer_add(&bar.item, "par ");
        ui_add_time(&bar.item, (uint32_t)(level->par * TICKS_PER_SECOND),
                    false);
        place_item(&bar, ink.dark);
    }
    ui_add_time(&bar.item, world->tick, false);
    place_item(&bar, ink.main);
    place_goal(&bar, world);
    place_keys(&bar, world);
    const int end = 1 + canvas_text(canvas, 1, 0, slice_of_buffer(&title),
                                    bar.right, ink.light, PAPER_KEEP);
    if (level->author)
        draw_author(&bar, level->author, end);
    buffer_free(&bar.item);
    buffer_free(&title);
}
