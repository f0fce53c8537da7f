/* What `check` tells an author, with and without --review. */
#include "config.h"

#include <string.h>

#include "solve/check.h"
#include "solve/needs.h"
#include "solve/review/review.h"
#include "support/fixture.h"
#include "support/solving.h"
#include "support/tap.h"

static void the_checker_explains_and_places_each_fault(void)
{
    static const char *const cases[][2] = {
        {"@ A a E", "x:1:5: error: key `a` lies behind its own door `A`"},
        {"@ B E", "x:1:3: error: door `B` has no key"},
        {"c#@ C E", "x:1:1: error: key `c` is walled off"},
        {"bA@BaE", "x:1:5: error: key `a` lies behind a door or switched wall"},
        {"@ # E", "x:1:5: error: the exit is walled off"},
        {"@ % E", "x:1:3: error: this wall never opens"},
        {"tile: k shut-wall circuit 3\n@!%kE",
         "x:2:4: error: this wall never opens, as no switch `!` is in reach on "
         "circuit 3"},
        {"@.X\n..E",
         "x:1:3: warning: this gate never opens, as it has no plate"},
        {"tile: k gate circuit 2\n@o.k\n...E",
         "x:2:4: warning: this gate never opens"},
        {"@.oX.E", "x:1:4: warning: this gate is beside its plate"},
        {"@o.\n..X\n..E", "x:2:3: warning: this gate is beside its plate"},
        {"@o#\n..X\n..E", ""},
        {"@U.E", "x:1:4: error: the exit is walled off, or behind pits"},
        {"goal: gems\n*#@ E", "x:2:1: error: this gem is out of reach"},
        {"goal: plates\n@O.oo", "error: every plate needs a crate"},
        {"goal: plates\n..O\no@.",
         "x:2:3: error: this crate can never be pushed"},
        {"gravity: on\nE\n.\n.\n.\n@",
         "x:2:1: error: no route found to the exit, as no jump"},
        {"E@.Z", "x:1:2: warning: the start is beside a hunter"},
        {"@1#1*E", ""},
        {"*#@ E", "x:1:1: warning: this gem is out of reach"},
        {"gravity: on\n*\n.\n.\n.\n.\n@E",
         "x:2:1: warning: this gem is out of reach"},
        {"gravity: on\n.\n*^^^^^^^^^^@E",
         "x:3:1: warning: this gem seems out of reach"},
        {"E@M..", "x:1:2: warning: the start is beside a patrol"},
        {"gravity: on\n\n\n\n@ E\n###",
         "x:5:1: warning: the blank lines above this row were trimmed"},
        {"gravity: on\n\n@*aAE\n#####", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct report report = {.path = "x"};
        check_level(stage_of(cases[i][0]), &ample, &report);
        CHECK_HAS(buffer_text(&report.text), cases[i][1]);
        CHECK(*cases[i][1] || !report.text.length);
        report_free(&report);
    }
}

static const char *needs_of(const char *text, struct solve_options options,
                            bool upheld)
{
    const struct stage *stage = stage_of(text);
    struct report report = {.path = "x"};
    struct run win = {0};
    CHECK(solve(stage, &ample, &win, NULL) == VERDICT_FOUND);
    CHECK(check_needs(stage, &options, &win, &report) == upheld);
    const char *said = text_of("%s", buffer_text(&report.text));
    report_free(&report);
    run_free(&win);
    return said;
}

static void a_need_that_every_win_meets_is_upheld(void)
{
    static const char *const levels[] = {
        "needs: crate, pit\n@O.U.E",
        "needs: portal, belt\n@>>2#2.E",
        "needs: portal\n@O1#1.o\n.######\n..X...E",
        "needs: hunter\nZ....@E",
        "needs: crate\ngravity: on\nE..\n...\n...\n...\n@O.",
        "needs: lift\ngravity: on\nE.\n..\n..\n..\n..\n..\n..\n@I",
        "needs: plate, gate\n@O.o\n.###\n..XE"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        tap_case("%s", levels[i]);
        CHECK_SAME(needs_of(levels[i], ample, true), "");
    }
}

static void a_way_round_a_need_is_given_as_a_run(void)
{
    const char *level = "needs: ice, mud\n@::~.E\n...~#.";
    const char *said = needs_of(level, ample, false);
    CHECK_HAS(said, "error: the level can be won without using any ice");
    CHECK(!strstr(said, "mud;"));
    const char *words = strstr(said, "does so: ");
    if (CHECK(words != NULL)) {
        const struct world end = play(level, words + strlen("does so: "));
        CHECK(end.outcome == OUTCOME_WON && !(end.used & tile_bit(TILE_ICE)));
    }
    CHECK_HAS(needs_of("needs: crate\n@.E", ample, false), "any crate");
}

static void a_need_that_is_not_settled_is_a_note(void)
{
    CHECK_SAME(needs_of("goal: plates\nneeds: plate\n@.O..o",
                        (struct solve_options){.max_states = 1}, true),
               "");
    CHECK_HAS(needs_of("needs: crate\n@....O.U.E",
                       (struct solve_options){.max_states = 1}, true),
              "note: gave up looking for a win that uses no crate");
}

/* The messages, and then the output. */
static const char *review_within(const char *text, struct solve_options options)
{
    const struct stage *stage = stage_of(text);
    struct report report = {.path = "x"};
    struct buffer out = {0};
    struct run win = {0};
    CHECK(solve(stage, &ample, &win, NULL) == VERDICT_FOUND);
    review_level(stage, &options, &win, 0, &out, &report);
    CHECK(!report_failed(&report));
    const char *said =
        text_of("%s%s", buffer_text(&report.text), buffer_text(&out));
    report_free(&report);
    buffer_free(&out);
    run_free(&win);
    return said;
}

static void a_review_draws_the_route_and_gives_a_par(void)
{
    const char *said = review_within("@O.U.#\n####.#\n....E#", ample);
    CHECK_HAS(
        said,
        "+ marks the route of 0.9 s, 2 pushes:\n@O+U+#\n####+#\n    E#\n");
    CHECK_HAS(said, "classic keys 100 ms late win in ");
    CHECK_HAS(said, "\npar: ");
}

static void a_review_places_each_flaw(void)
{
    static const char *const cases[][2] = {
        {"gravity: on\n.\n.\na@.A.E",
         "x:4:1: warning: a win can skip this key"},
        {"a@.A.E\n#.###.\n#.....", "x:1:4: warning: a win can skip this door"},
        {"@!%E\n.##.\n....", "x:1:2: warning: a win can skip this switch"},
        {"@O.o#\n.####\n..X.E\n.....",
         "x:1:4: warning: a win can skip this plate"},
        {"@.oXE\n.###.\n.....", "x:1:4: warning: a win can skip this gate"},
        {"@1#1E\n..#..\n.....", "x:1:2: warning: a win can skip this portal"},
        {"@.v.E\n.###.\n.....", "x:1:3: warning: a win can skip this pad"},
        {"gravity: on\n.\n@...E\n##.##\n##.##\n##.##\n##.##",
         "x:7:3: warning: the player can be trapped"},
        {"a.@>.AE", "x:1:5: warning: the player can be trapped"},
        {"par: 1\n@........E", "x:1:6: warning: nobody can reach this par"},
        {"par: 1\n####W##\n####.##\n@:::::E\n####.##",
         "warning: nobody can reach this par"},
        {"gravity: on\n.\n.\n.\n.\n@......E\n##^^^^^#",
         "x:6:1: warning: no win was found with classic keys"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tap_case("%s", cases[i][0]);
        CHECK_HAS(review_within(cases[i][0], ample), cases[i][1]);
    }
}

static void a_review_finds_no_flaw_in_a_sound_level(void)
{
    static const char *const levels[] = {
        "a.@.A.E\n....A..", "@O.o\n.###\n..XE", "@1#1E",
        /* A wrong push loses, but that is the puzzle. */
        "@..#\n.O.#\n...#\n#U##\n#E##",
        /* Only the crate goes through the portal. */
        "@O1#1.o\n.######\n..X...E", "gravity: on\n.\n.\n@...E\n##.##\n##.##",
        "gravity: on\n.\n.\n@...E\n##.##\n##.##\n##.##\n##^##",
        /* The par needs a diagonal, which the first search does not take. */
        "par: 1.3\n@.....\n......\n......\n......\n......\n.....E"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        tap_case("%s", levels[i]);
        const char *said = review_within(levels[i], ample);
        CHECK_SAME(strstr(said, "x:") ? said : "", "");
    }
}

static void a_review_says_what_it_did_not_settle(void)
{
    const char *said =
        review_within("par: 1\ngravity: "
                      "on\n.\n.\na@..A.....E\n######.####\n######.####\n######."
                      "####\n######.####",
                      (struct solve_options){.seconds = 6000, .max_states = 1});
    CHECK_HAS(said, "note: not settled: whether the player can be trapped");
    CHECK_HAS(said, "note: not settled: whether anybody can reach this par");
    CHECK(!strstr(said, "trapped here") && !strstr(said, "nobody can"));
    CHECK_HAS(review_within("a@A.E\n#.#.#\n#...#\n#.A.#",
                            (struct solve_options){.seconds = 0}),
              "note: not settled: whether a win can skip this");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_checker_explains_and_places_each_fault),
        TEST(a_need_that_every_win_meets_is_upheld),
        TEST(a_way_round_a_need_is_given_as_a_run),
        TEST(a_need_that_is_not_settled_is_a_note),
        TEST(a_review_draws_the_route_and_gives_a_par),
        TEST(a_review_places_each_flaw),
        TEST(a_review_finds_no_flaw_in_a_sound_level),
        TEST(a_review_says_what_it_did_not_settle),
    };
    return tap_run(tests, COUNT_OF(tests));
}
