#include "config.h"

#include "save/settings.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"

struct line {
    struct slice text;
    int number;
};

static struct place place_of(struct line line, struct slice part)
{
    return place_in(line.text, line.number, part.at);
}

/* The index of the word among the names; else an error, and `count`. */
static size_t read_choice(struct report *report, struct place place,
                          struct slice word, const char *what,
                          const char *const *names, size_t count)
{
    struct buffer list = {0};
    size_t at = 0;
    for (; at < count && !slice_is(word, names[at]); at++)
        buffer_printf(&list, "%s%s", at ? ", " : "", names[at]);
    if (at == count)
        report_error(report, place, "`%.*s` is not %s; use one of %s",
                     SLICE_ARGS(word), what, buffer_text(&list));
    buffer_free(&list);
    return at;
}

static void read_bind(struct settings *settings, struct line line,
                      struct slice value)
{
    struct report *report = &settings->report;
    struct slice rest = value;
    struct slice name;
    if (!slice_next_word(&rest, " \t", &name) || !slice_trim(rest).length) {
        report_error(report, place_of(line, value),
                     "`bind` takes a key and an action, as in `bind: x jump`");
        return;
    }
    const uint32_t key = key_from_name(name);
    if (!key) {
        report_error(report, place_of(line, name),
                     "`%.*s` is not a key; write one character, or a name "
                     "such as Space, Enter, Tab, Esc, Backspace or Left",
                     SLICE_ARGS(name));
        return;
    }
    rest = slice_trim(rest);
    /* The bottom line calls it `back` wherever there is a screen to go to. */
    const size_t action =
        slice_is(rest, "back")
            ? ACTION_QUIT
            : read_choice(report, place_of(line, rest), rest, "an action",
                          action_names, ACTION_COUNT);
    if (action < ACTION_COUNT &&
        !bindings_bind(&settings->bindings, key, (enum action)action))
        report_error(report, place_of(line, name),
                     "more than %d keys are bound", BINDINGS_MAX);
}

static void read_layout(struct settings *settings, struct line line,
                        struct slice value)
{
    const size_t layout =
        read_choice(&settings->report, place_of(line, value), value, "a layout",
                    layout_names, LAYOUT_COUNT);
    if (layout < LAYOUT_COUNT) {
        settings->bindings.layout = (enum layout)layout;
        settings->bindings.layout_is_set = true;
    }
}

static void read_line(struct settings *settings, struct line line)
{
    const struct slice text = slice_trim(line.text);
    if (!text.length || char_in((unsigned char)text.at[0], "#;"))
        return;
    const struct slice head = slice_before(text, ':');
    const struct slice name = slice_trim(head);
    const struct slice value =
        slice_trim(slice_from(text, head.length + slice_has(text, ':')));
    if (!name.length || slice_has(name, ' ') || slice_has(name, '=')) {
        report_error(&settings->report, place_of(line, text),
                     "a setting is a name, a colon and a value, as in "
                     "`colours: 8`");
    } else if (slice_is(name, "bind")) {
        read_bind(settings, line, value);
    } else if (slice_is(name, "layout")) {
        read_layout(settings, line, value);
    } else {
        settings->options =
            alloc_room(settings->options, &settings->option_capacity,
                       settings->option_count + 1, sizeof *settings->options);
        settings->options[settings->option_count++] =
            (struct setting){alloc_slice(name.at, name.length),
                             alloc_slice(value.at, value.length),
                             place_of(line, name), place_of(line, value)};
    }
}

static void warn_of_lost_actions(struct settings *settings)
{
    for (enum action action = ACTION_LEFT; action < ACTION_COUNT; action++)
        if (!action_is_step(action) &&
            !bindings_key(&settings->bindings, action))
            report_add(&settings->report, SEVERITY_WARNING, NOWHERE,
                       "no key is left for `%s`; add a line `bind: KEY %s`",
                       action_names[action], action_names[action]);
}

void settings_parse(struct settings *settings, struct slice bytes)
{
    struct report *report = &settings->report;
    text_decode(&settings->text, bytes);
    report->source = slice_of_buffer(&settings->text);
    struct slice rest = report->source;
    struct line line = {.number = 0};
    while (!report_is_full(report) && slice_next_line(&rest, &line.text)) {
        line.number++;
        read_line(settings, line);
    }
    warn_of_lost_actions(settings);
}

void settings_load(struct settings *settings)
{
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    struct buffer path = {0};
    if (config && config[0] == '/')
        buffer_printf(&path, "%s/tilemaze/config", config);
    else if (home && *home)
        buffer_printf(&path, "%s/.config/tilemaze/config", home);
    else
        return;
    settings->report.path = settings->path = buffer_release(&path);
    struct buffer bytes = {0};
    if (access(settings->path, F_OK) == 0 &&
        file_read_reported(&settings->report, &bytes))
        settings_parse(settings, slice_of_buffer(&bytes));
    buffer_free(&bytes);
}

void settings_free(struct settings *settings)
{
    for (size_t i = 0; i < settings->option_count; i++) {
        free(settings->options[i].name);
        free(settings->options[i].value);
    }
    free(settings->options);
    free(settings->path);
    buffer_free(&settings->text);
    report_free(&settings->report);
    *settings = (struct settings){0};
}
