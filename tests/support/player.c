#include "config.h"

#include "support/player.h"

#include <string.h>

#include "support/fixture.h"

void player_init(struct player *player, const char *level)
{
    static char title[] = "Trial";
    static char origin[] = "file /trial.maze";
    *player = (struct player){
        .session = {.shows_ghost = true, .pace = FULL_PACE},
        .source = {.stage = *stage_of(level), .title = title, .origin = origin},
        .now = clock_now()};
    player->source.hash = level_hash(&player->source.stage.level);
    struct canvas *canvas = &player->session.ui.canvas;
    canvas->display = (struct display){DEPTH_256, PICTURE_ASCII, false};
    canvas_resize(canvas, 80, 24);
    /* Nothing is shown on it, but help names it. */
    static struct screen *screen;
    if (!screen)
        screen = screen_open("vt100", 0, true);
    player->session.ui.term.screen = screen;
}

static void draw_if_dirty(struct player *player)
{
    game_save(&player->game);
    if (!player->session.ui.dirty)
        return;
    player->session.ui.dirty = false;
    player->frames++;
    hud_draw(&player->hud, player->now);
}

void player_enter(struct player *player)
{
    player->controls =
        (struct controls){.game = &player->game, .hud = &player->hud};
    game_open(&player->game, &player->session, &player->source, MODE_PLAY);
    hud_init(&player->hud, &player->game);
    draw_if_dirty(player);
}

void player_leave(struct player *player)
{
    hud_free(&player->hud);
    game_close(&player->game);
}

void player_open(struct player *player, const char *level)
{
    player_init(player, level);
    player_enter(player);
}

void player_close(struct player *player)
{
    player_leave(player);
    canvas_free(&player->session.ui.canvas);
    progress_free(&player->session.progress);
    attempts_free(&player->session.attempts);
    buffer_free(&player->session.last_words);
}

void player_wait(struct player *player, int milliseconds)
{
    const int64_t end = player->now + milliseconds * MILLISECOND;
    while (player->now < end) {
        const int64_t due = game_next_frame(&player->game, player->now);
        player->now =
            later_of(player->now,
                     earlier_of(end, earlier_of(due, player->hud.next_change)));
        game_advance(&player->game, due, player->now);
        player->session.ui.dirty |= player->now >= player->hud.next_change;
        draw_if_dirty(player);
    }
}

void player_event(struct player *player, struct term_event event)
{
    event.time = player->now;
    controls_take(&player->controls, &event);
    draw_if_dirty(player);
}

void player_keys(struct player *player, const char *keys, int milliseconds)
{
    for (; *keys; keys++) {
        player_event(player, (struct term_event){
                                 .kind = TERM_KEY,
                                 .input = {.key = (unsigned char)*keys}});
        player_wait(player, milliseconds);
    }
}

bool player_click(struct player *player, const char *text)
{
    const char *screen = player_screen(player);
    const char *found = strstr(screen, text);
    if (!found)
        return false;
    const int at = (int)(found - screen);
    const int width = player->session.ui.canvas.columns + 1;
    player_event(player, (struct term_event){.kind = TERM_KEY,
                                             .input = {.key = INPUT_CLICK,
                                                       .column = at % width,
                                                       .row = at / width}});
    return true;
}

const char *player_screen(const struct player *player)
{
    static struct buffer text;
    const struct canvas *canvas = &player->session.ui.canvas;
    buffer_cut(&text, 0);
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const uint32_t c =
                canvas->glyphs[canvas_cell(canvas, column, row)].character;
            buffer_add_char(&text, c >= ' ' && c < 127 ? c : ' ');
        }
        buffer_add(&text, "\n");
    }
    return buffer_text(&text);
}
