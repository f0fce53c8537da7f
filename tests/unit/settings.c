/* The settings file, and the table from keys to actions. */
#include "config.h"

#include <stdlib.h>

#include "base/file.h"
#include "save/settings.h"
#include "support/fixture.h"
#include "support/tap.h"

/* Kept until the next call. */
static struct settings *parsed(const char *text)
{
    static struct settings settings;
    settings_free(&settings);
    settings.report.path = "config";
    settings_parse(&settings, slice_of(text));
    return &settings;
}

static const char *messages(const char *text)
{
    return buffer_text(&parsed(text)->report.text);
}

static const char *meaning(const char *text, uint32_t key)
{
    return action_names[bindings_action(&parsed(text)->bindings,
                                        (struct input){.key = key})];
}

static const char *expanded(const char *settings, const char *text,
                            bool has_releases)
{
    struct buffer out = {0};
    bindings_expand(&out, &parsed(settings)->bindings, slice_of(text),
                    has_releases);
    const char *result = text_of("%s", buffer_text(&out));
    buffer_free(&out);
    return result;
}

static void the_usual_keys_need_no_file(void)
{
    CHECK_SAME(meaning("", 'h'), "left");
    CHECK_SAME(meaning("", '5'), "jump");
    CHECK_SAME(meaning("", INPUT_ERASE), "rewind");
    CHECK_SAME(meaning("", INPUT_CLICK), "none");
    CHECK_SAME(meaning("", 0), "none");
    CHECK(bindings_action(&parsed("")->bindings,
                          (struct input){.key = INPUT_UP, .shift = true}) ==
          ACTION_STEP_UP);
    CHECK_SAME(messages("# nothing\n\n; at all\n"), "");
}

static void a_bind_line_replaces_only_that_key(void)
{
    CHECK_SAME(meaning("bind: X right", 'x'), "right");
    CHECK_SAME(meaning("bind: x right", 'd'), "right");
    CHECK_SAME(meaning("bind: x right\r\nbind: x back\r\n", 'x'), "quit");
    CHECK_SAME(meaning("bind: space none", ' '), "none");
    CHECK_SAME(meaning("bind: ; step-right", ';'), "step-right");
    CHECK_SAME(meaning("bind: : map", ':'), "map");
    CHECK(bindings_action(&parsed("bind: \xC3\xA9 undo")->bindings,
                          (struct input){.key = '2', .typed = 0xE9}) ==
          ACTION_UNDO);
}

static void azerty_is_set_or_detected(void)
{
    static const struct input left = {.key = 'q', .position = 'a'};
    CHECK_SAME(meaning("layout: azerty", 'z'), "up");
    CHECK_SAME(meaning("layout: azerty", 'a'), "quit");
    struct bindings bindings = {0};
    bindings_detect_layout(&bindings,
                           (struct input){.key = 'z', .position = 'y'});
    CHECK(bindings_action(&bindings, left) == ACTION_QUIT);
    bindings_detect_layout(&bindings, left);
    CHECK(bindings_action(&bindings, left) == ACTION_LEFT);
    bindings = parsed("layout: qwerty")->bindings;
    bindings_detect_layout(&bindings, left);
    CHECK(bindings_action(&bindings, left) == ACTION_QUIT);
}

static void text_names_the_keys_as_bound(void)
{
    static const char text[] = "{move}; {moves}; {jump} {rewind} {quit}";
    CHECK_SAME(expanded("", text, false),
               "arrows; arrows, wasd or hjkl; Space z q");
    CHECK_SAME(expanded("layout: azerty\nbind: h jump", text, false),
               "arrows; arrows or zqsd; h w a");
    CHECK_SAME(
        expanded("bind: z up\nbind: q left", "{move} {rewind} {quit}", false),
        "z/q/Down/Right Backspace (no key)");
    CHECK_SAME(expanded("", "{{undo}} {x} {undo", false), "{u} {x} {undo");
}

static void text_says_what_is_true_of_the_mode(void)
{
    static const char text[] = "{classic}Tap {up}{releases}Hold{both}.";
    CHECK_SAME(expanded("", text, false), "Tap Up.");
    CHECK_SAME(expanded("", text, true), "Hold.");
}

static void mistakes_are_named_by_line_and_column(void)
{
    CHECK_HAS(messages("\nbind: x"), "config:2:7: error: `bind` takes a key");
    CHECK_HAS(messages("bind: F13 up"), "config:1:7: error: `F13` is not a");
    CHECK_HAS(messages("bind: x lfet"), "config:1:9: error: `lfet` is not an");
    CHECK_HAS(messages("layout: bepo"), "use one of qwerty, azerty");
    CHECK_HAS(messages("colours = 8"), "config:1:1: error: a setting is");
    CHECK_HAS(messages("bind: q left"), "warning: no key is left for `quit`");
}

static void options_are_read_from_the_users_file(void)
{
    struct settings settings = {0};
    setenv("XDG_CONFIG_HOME", scratch_path("xdg"), 1);
    settings_load(&settings);
    CHECK(!settings.option_count && !settings.report.text.length);
    settings_free(&settings);
    CHECK(file_make_folders(scratch_path("xdg/tilemaze")));
    scratch_file("xdg/tilemaze/config", "ascii\n  colours:  8 \n");
    settings_load(&settings);
    if (CHECK(settings.option_count == 2)) {
        const struct setting *second = &settings.options[1];
        CHECK_SAME(settings.options[0].value, "");
        CHECK_SAME(text_of("%s=%s", second->name, second->value), "colours=8");
        CHECK(second->value_place.line == 2 &&
              second->value_place.column == 13);
    }
    settings_free(&settings);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_usual_keys_need_no_file),
        TEST(a_bind_line_replaces_only_that_key),
        TEST(azerty_is_set_or_detected),
        TEST(text_names_the_keys_as_bound),
        TEST(text_says_what_is_true_of_the_mode),
        TEST(mistakes_are_named_by_line_and_column),
        TEST(options_are_read_from_the_users_file),
    };
    return tap_run(tests, COUNT_OF(tests));
}
