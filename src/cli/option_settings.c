/* The settings file's options, which fill in what the command line leaves. */
#include "config.h"

#include "cli/option_table.h"

#include "base/alloc.h"

/* The option that sets the same thing under another name, or itself. */
static enum option twin_of(enum option option)
{
    static const enum option twins[][2] = {{OPTION_ASCII, OPTION_PICTURE},
                                           {OPTION_COLOURS, OPTION_COLORS},
                                           {OPTION_GHOST, OPTION_NO_GHOST}};
    for (size_t i = 0; i < COUNT_OF(twins); i++)
        if (option == twins[i][0] || option == twins[i][1])
            return twins[i][option == twins[i][0]];
    return option;
}

/* The others choose the level, so a shared command would give another one. */
static bool is_setting(enum option option)
{
    return option >= OPTION_RECORD && option < OPTION_KIOSK;
}

static bool is_one_of(const char *value, const char *words)
{
    struct slice rest = slice_of(words);
    for (struct slice word; slice_next_word(&rest, " ", &word);)
        if (slice_is(word, value))
            return true;
    return false;
}

static void report_unknown(const struct setting *setting, struct report *report)
{
    struct buffer names = {0};
    for (enum option i = 0; i < OPTION_COUNT; i++)
        if (is_setting(i) && i != OPTION_COLORS)
            buffer_printf(&names, "%s, ", option_table[i].name);
    report_error(report, setting->name_place,
                 "`%s` is not a setting; they are %sbind and layout",
                 setting->name, buffer_text(&names));
    buffer_free(&names);
}

static void apply(struct options *options, enum option option,
                  const struct setting *setting, struct report *report)
{
    const enum option_value kind = option_table[option].value;
    const char *value = *setting->value ? setting->value : NULL;
    if (value && kind != VALUE_NEEDED) {
        if (is_one_of(value, "off no false"))
            return;
        if (is_one_of(value, "on yes true")) {
            value = NULL;
        } else if (kind == VALUE_NONE) {
            report_error(report, setting->value_place,
                         "%s is `on` or `off`, not `%s`", setting->name, value);
            return;
        }
    }
    struct buffer complaint = {0};
    if (!option_set(options, option, value, &complaint))
        report_error(report, value ? setting->value_place : setting->name_place,
                     "%s", slice_from(slice_of_buffer(&complaint), 2).at);
    buffer_free(&complaint);
}

bool options_add_settings(struct options *options)
{
    struct settings *settings = &options->settings;
    for (size_t i = 0; i < settings->option_count; i++) {
        const struct setting *setting = &settings->options[i];
        const enum option option = option_nearest(slice_of(setting->name));
        if (!slice_is(slice_of(setting->name), option_table[option].name) ||
            !is_setting(option)) {
            report_unknown(setting, &settings->report);
            continue;
        }
        /* One that is overruled is still checked, on a copy. */
        struct options copy = *options;
        const bool is_overruled = options->given[option] ||
                                  options->given[twin_of(option)] ||
                                  !option_applies(option, options->command);
        apply(is_overruled ? &copy : options, option, setting,
              &settings->report);
    }
    return !report_failed(&settings->report);
}
