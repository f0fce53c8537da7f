/* Pacing and shortening output, with no terminal. */
#include "config.h"

#include <string.h>

#include "base/clock.h"
#include "support/fixture.h"
#include "support/frame.h"
#include "support/tap.h"
#include "term/halves.h"
#include "term/optimise.h"
#include "term/pace.h"
#include "term/patch.h"

struct link_result {
    int frames;
    size_t queries;
    int64_t worst_lag;
    bool thin;
};

/* Offer a frame every tick for half a minute, to a link that buffers all. */
static struct link_result over_link(int64_t rate, int64_t trip, size_t frame,
                                    int64_t cap)
{
    struct link_result result = {0};
    struct pace pace;
    int64_t replies[PACE_MAX_QUERIES];
    size_t asked = 0;
    size_t answered = 0;
    int64_t free_at = 0;
    pace_init(&pace, cap, cap);
    pace_asked(&pace, SECOND);
    replies[asked++] = SECOND + trip;
    for (int64_t now = SECOND + trip; now < 31 * SECOND; now += SECOND / 60) {
        for (; answered < asked && replies[answered % PACE_MAX_QUERIES] <= now;
             answered++)
            pace_answered(&pace, replies[answered % PACE_MAX_QUERIES]);
        if (pace_request(&pace, now) > now)
            continue;
        free_at = later_of(free_at, now) + (int64_t)frame * SECOND / rate;
        if (pace_sent(&pace, frame, now))
            replies[asked++ % PACE_MAX_QUERIES] = free_at + trip;
        result.frames++;
        result.thin |= pace_is_thin(&pace, now);
        if (now > 5 * SECOND)
            result.worst_lag = later_of(result.worst_lag, free_at - now);
    }
    result.queries = asked;
    return result;
}

static void a_thin_link_drops_frames_and_does_not_fall_behind(void)
{
    const struct link_result link = over_link(8000, 200 * MILLISECOND, 1000, 0);
    CHECK(link.thin && link.frames > 150 && link.worst_lag < 600 * MILLISECOND);
}

static void a_distant_wide_link_gets_nearly_every_frame(void)
{
    const struct link_result link =
        over_link(10000000, 300 * MILLISECOND, 1000, 0);
    CHECK(!link.thin && link.frames > 1700);
}

static void a_reply_after_an_outage_does_not_shorten_the_round_trip(void)
{
    struct pace pace;
    pace_init(&pace, 0, 0);
    pace_asked(&pace, SECOND);
    pace_answered(&pace, SECOND + 200 * MILLISECOND);
    CHECK(pace_sent(&pace, 5000, 2 * SECOND) &&
          pace_request(&pace, 3 * SECOND) > 3 * SECOND);
    CHECK(pace_request(&pace, 9 * SECOND) == 9 * SECOND &&
          pace_sent(&pace, 5000, 9 * SECOND));
    pace_answered(&pace, 9 * SECOND + MILLISECOND);
    CHECK(pace.min_trip == 200 * MILLISECOND);
}

static void the_cap_holds_however_prompt_the_replies(void)
{
    const struct link_result link =
        over_link(10000000, MILLISECOND, 1000, 20000);
    CHECK_NEAR(link.frames, 600, 10);
    CHECK(link.thin);
}

static const char *optimised(struct optimiser *optimiser, const char *frame)
{
    struct buffer out = {0};
    optimise_append(optimiser, &out, slice_of(frame));
    const char *text = text_of("%s", buffer_text(&out));
    buffer_free(&out);
    return text;
}

static void only_the_colours_that_a_character_needs_are_sent(void)
{
    struct optimiser optimiser;
    optimise_forget(&optimiser);
    CHECK_SAME(optimised(&optimiser, "\033[m\033[33m\033[44ma\033[33m"
                                     "\033[45m#\033[3b\033[31m \033(B\033[m"),
               "\033[m\033[33;44ma\033[45m#### ");
    CHECK_SAME(optimised(&optimiser, "\033[33m\033[45mb\033[42m\033[K"),
               "b\033[42m\033[K");
}

static void attributes_are_sent_and_reset(void)
{
    struct optimiser optimiser;
    optimise_forget(&optimiser);
    CHECK_SAME(optimised(&optimiser, "\033[m\033[m\033[0;7ma\033[mb\033[m"),
               "\033[m\033[0;7ma\033[mb");
}

static void upper_half_blocks_are_turned_over_as_they_leave_seams(void)
{
    struct optimiser optimiser;
    optimise_forget(&optimiser);
    CHECK_SAME(optimised(&optimiser, "\033[33m\033[44m▄▀"),
               "\033[33;44m▄\033[34;43m▄");
}

typedef uint8_t pixel_pair[2];

/* The bytes that turn one row into another.  With no `from` it was black. */
static const char *patched(struct patcher patcher, const pixel_pair *from,
                           const pixel_pair *to, int count)
{
    const pixel_pair *const rows[] = {from, to};
    struct canvas canvases[2] = {{.display = FULL_COLOUR},
                                 {.display = FULL_COLOUR}};
    struct buffer out = {0};
    for (int k = 0; k < 2; k++) {
        canvas_resize(&canvases[k], count, 1);
        canvas_wipe(&canvases[k], 0);
        for (int i = 0; rows[k] && i < 2 * count; i++)
            canvas_dot(&canvases[k], i / 2, i % 2, rows[k][i / 2][i % 2]);
    }
    patch_show(&patcher, &canvases[0], &canvases[1], false, &out);
    CHECK(canvas_same_cells(&canvases[0], 0, 0, &canvases[1], 0, 0, count));
    const char *text = text_of("%s", buffer_text(&out));
    buffer_free(&out);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    return text;
}

static void a_patch_sends_each_colour_once(void)
{
    static const pixel_pair cells[] = {{20, 99}, {30, 30}, {20, 20},
                                       {30, 30}, {20, 99}, {0, 0}};
    CHECK_SAME(patched((struct patcher){0}, NULL, cells, 6),
               "\033[C\033[48;5;30m \033[C \b\b\033[48;5;20m "
               "\r\033[38;5;99m▄\033[3C▄");
}

static void a_patch_turns_half_blocks_over_only_where_no_seam_shows(void)
{
    static const pixel_pair far[] = {{235, 220}, {220, 235}};
    static const pixel_pair close[] = {{235, 236}, {236, 235}};
    CHECK_HAS(patched((struct patcher){0}, NULL, far, 2), "220m▄");
    CHECK_HAS(patched((struct patcher){0}, NULL, close, 2), "235m▄▀");
}

static void a_patch_wipes_what_a_half_block_may_have_spilt(void)
{
    static const pixel_pair before[] = {{235, 220}, {235, 235}, {235, 235}};
    static const pixel_pair after[] = {{235, 235}, {235, 235}, {235, 235}};
    CHECK_SAME(patched((struct patcher){0}, before, after, 3),
               "\033[48;5;235m  ");
}

static void a_patch_erases_in_colour_only_where_the_terminal_can(void)
{
    pixel_pair cells[20];
    memset(cells, 20, sizeof cells);
    cells[9][0] = cells[9][1] = 30;
    const pixel_pair *row = (const pixel_pair *)cells;
    CHECK_SAME(
        patched((struct patcher){.erases_in_colour = true}, NULL, row, 20),
        "\033[48;5;20m\033[20X\033[9C\033[48;5;30m ");
    CHECK_SAME(patched((struct patcher){.corner_scrolls = true}, NULL, row, 20),
               "\033[48;5;20m         \033[C         \033[10D\033[48;5;30m ");
}

static void the_cursor_takes_the_shortest_way(void)
{
    static const struct {
        struct cursor from;
        struct cursor to;
        const char *bytes;
    } moves[] = {{{5, 5}, {5, 5}, ""},
                 {{5, 5}, {3, 6}, "\n\b\b"},
                 {{50, 5}, {0, 7}, "\n\n\r"},
                 {{5, 5}, {5, 4}, "\033[A"},
                 {{5, 15}, {5, 19}, "\033[4B"},
                 {{5, 5}, {105, 5}, "\033[100C"},
                 {{50, 5}, {9, 0}, "\033[1;10H"},
                 {{5, CURSOR_UNKNOWN}, {0, 999}, "\033[1000H"},
                 {{5, CURSOR_UNKNOWN}, {5, 0}, "\033[1;6H"}};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        struct buffer out = {0};
        struct cursor cursor = moves[i].from;
        cursor_move(&cursor, moves[i].to, &out);
        CHECK_SAME(buffer_text(&out), moves[i].bytes);
        CHECK(cursor_cost(moves[i].from, moves[i].to) == (int)out.length);
        buffer_free(&out);
    }
}

static void half_blocks_are_the_right_way_up_with_no_colour(void)
{
    struct canvas canvas = {.display = {DEPTH_MONO, PICTURE_BLOCKS, true}};
    struct buffer row = {0};
    canvas_resize(&canvas, 5, 1);
    canvas_wipe(&canvas, MONO_OFF);
    canvas_dot(&canvas, 0, 0, MONO_ON);
    canvas_dot(&canvas, 1, 1, MONO_ON);
    canvas_fill(&canvas, 2, 0, 1, 2, MONO_ON);
    canvas_fill(&canvas, 3, 0, 1, 2, MONO_SHADE);
    for (int column = 0; column < canvas.columns; column++)
        buffer_add_char(&row, halves_glyph(&canvas, column, 0).character);
    CHECK_SAME(buffer_text(&row), "▀▄█▒ ");
    buffer_free(&row);
    canvas_free(&canvas);
}

static void a_swift_link_is_seldom_asked(void)
{
    CHECK(over_link(10000000, MILLISECOND, 100, 0).queries < 100);
    CHECK(over_link(8000, MILLISECOND, 100, 0).worst_lag < 100 * MILLISECOND);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_thin_link_drops_frames_and_does_not_fall_behind),
        TEST(a_distant_wide_link_gets_nearly_every_frame),
        TEST(a_reply_after_an_outage_does_not_shorten_the_round_trip),
        TEST(the_cap_holds_however_prompt_the_replies),
        TEST(a_patch_sends_each_colour_once),
        TEST(a_patch_turns_half_blocks_over_only_where_no_seam_shows),
        TEST(a_patch_wipes_what_a_half_block_may_have_spilt),
        TEST(a_patch_erases_in_colour_only_where_the_terminal_can),
        TEST(the_cursor_takes_the_shortest_way),
        TEST(half_blocks_are_the_right_way_up_with_no_colour),
        TEST(a_swift_link_is_seldom_asked),
        TEST(only_the_colours_that_a_character_needs_are_sent),
        TEST(attributes_are_sent_and_reset),
        TEST(upper_half_blocks_are_turned_over_as_they_leave_seams),
    };
    return tap_run(tests, COUNT_OF(tests));
}
