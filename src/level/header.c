#include "config.h"

#include "level/header.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "level/custom.h"

enum key {
    KEY_TITLE,
    KEY_AUTHOR,
    KEY_HINT,
    KEY_GRAVITY,
    KEY_SPEED,
    KEY_SIGHT,
    KEY_THEME,
    KEY_PAR,
    KEY_SOLUTION,
    KEY_TILE,
    KEY_GOAL, /* the second edition starts here */
    KEY_SIGN,
    KEY_INTRO,
    KEY_OUTRO,
    KEY_NEEDS,
    KEY_CHAPTER,
    KEY_UNLOCK,
    KEY_COUNT
};

static const char *const key_names[KEY_COUNT] = {
    "title", "author", "hint",     "gravity", "speed", "sight",
    "theme", "par",    "solution", "tile",    "goal",  "sign",
    "intro", "outro",  "needs",    "chapter", "unlock"};

enum { MAX_PAR_SECONDS = 10000000 };

static size_t find_name(struct slice word, const char *const *names,
                        size_t count)
{
    size_t i = 0;
    while (i < count && !slice_is(word, names[i]))
        i++;
    return i;
}

bool header_knows(struct slice key)
{
    return find_name(key, key_names, KEY_COUNT) < KEY_COUNT;
}

bool header_is_first_edition(struct slice key)
{
    return find_name(key, key_names, KEY_COUNT) < KEY_GOAL;
}

bool header_split(struct slice line, int number, struct header_line *header)
{
    const struct slice text = slice_trim(line);
    struct slice key = {text.at, 0};
    while (key.length < text.length &&
           (char_is_letter((unsigned char)text.at[key.length]) ||
            (key.length >= 3 &&
             char_in((unsigned char)text.at[key.length], "-_0123456789"))))
        key.length++;
    struct slice value = slice_trim(slice_from(text, key.length));
    if (key.length < 3 || !value.length)
        return false;
    if (char_in((unsigned char)value.at[0], ":=")) {
        value = slice_trim(slice_from(value, 1));
    } else {
        struct slice after = value;
        slice_next_char(&after);
        after = slice_trim(after);
        if (!slice_is(key, "tile") || !after.length ||
            !char_in((unsigned char)after.at[0], ":="))
            return false;
    }
    *header = (struct header_line){key, value, place_in(line, number, key.at),
                                   place_in(line, number, value.at)};
    return true;
}

static void set_text(char **field, struct slice value)
{
    struct buffer safe = {0};
    text_add_safe(&safe, slice_trim(value));
    free(*field);
    *field = safe.data;
}

/* A long run may be spread over several lines. */
static void add_solution(struct level *level, struct slice value,
                         struct place place)
{
    if (!level->solution.length)
        level->source.solution = place;
    else if (value.length)
        buffer_add(&level->solution, " ");
    text_add_safe(&level->solution, value);
}

static bool parse_on_off(struct slice word, bool *on)
{
    static const char *const words[] = {"off",   "on",   "no", "yes",
                                        "false", "true", "0",  "1"};
    const size_t found = find_name(word, words, COUNT_OF(words));
    *on = found % 2;
    return found < COUNT_OF(words);
}

/* Seconds, with or without an `s`, or minutes:seconds. */
static bool parse_time(struct slice text, double *seconds)
{
    uint64_t minutes = 0;
    if (slice_has(text, ':')) {
        const struct slice before = slice_before(text, ':');
        if (!slice_to_whole(before, MAX_PAR_SECONDS, &minutes))
            return false;
        text = slice_from(text, before.length + 1);
    }
    const struct slice number = slice_before(text, 's');
    const struct slice unit = slice_from(text, number.length);
    if (!slice_to_real(slice_trim(number), seconds) ||
        (unit.length && !slice_is(unit, "s") && !slice_is(unit, "seconds")))
        return false;
    *seconds =
        (double)(uint64_t)((*seconds + 60 * (double)minutes) * 100 + 0.5) / 100;
    return *seconds > 0 && *seconds <= MAX_PAR_SECONDS;
}

static bool parse_sight(struct slice word, int *sight)
{
    double tiles_seen = 0;
    if (!slice_is(word, "off") && !slice_to_real(word, &tiles_seen))
        return false;
    /* No window shows more, so a greater range means the same. */
    *sight = tiles_seen > LEVEL_MAX_SIGHT ? LEVEL_MAX_SIGHT
                                          : (int)(tiles_seen + 0.5);
    return *sight >= 1 || slice_is(word, "off");
}

static void set_theme(struct level *level, struct slice word,
                      struct place place, struct report *report)
{
    const size_t theme = find_name(word, theme_names, THEME_COUNT);
    if (theme < THEME_COUNT) {
        level->theme = (enum theme)theme;
        return;
    }
    struct buffer all = {0};
    for (int i = 0; i < THEME_COUNT; i++)
        buffer_printf(&all, "%s%s", i ? ", " : "", theme_names[i]);
    report_add(report, SEVERITY_WARNING, place,
               "unknown theme `%.*s`; choose from %s", SLICE_ARGS(word),
               buffer_text(&all));
    buffer_free(&all);
}

static void add_paragraph(char **field, struct slice value)
{
    struct buffer text = {0};
    if (*field)
        buffer_printf(&text, "%s\n", *field);
    text_add_safe(&text, slice_trim(value));
    free(*field);
    *field = text.data;
}

static void add_sign(struct level *level, const struct header_line *header)
{
    level->signs = alloc_resized(level->signs, level->sign_count + 1,
                                 sizeof *level->signs);
    char **sign = &level->signs[level->sign_count++];
    *sign = NULL;
    set_text(sign, header->value);
    if (!*sign)
        *sign = alloc_string("");
    level->source.last_sign = header->key_place;
}

static void set_goal(struct level *level, struct slice word, struct place place,
                     struct report *report)
{
    const size_t goal = find_name(word, goal_names, LEVEL_GOAL_COUNT);
    if (goal == LEVEL_GOAL_COUNT) {
        report_add(report, SEVERITY_WARNING, place,
                   "unknown goal `%.*s`; choose from exit, gems, plates",
                   SLICE_ARGS(word));
        return;
    }
    level->goal = (enum level_goal)goal;
    level->source.goal = place;
}

/* A line with any unknown name is dropped whole, as it may be prose. */
static void add_needs(struct level *level, struct slice list,
                      struct place place, struct report *report)
{
    const int before = level->need_count;
    for (struct slice name; slice_next_word(&list, ",", &name);) {
        name = slice_trim(name);
        const tile_set set = tile_set_from_name(name);
        if (!set) {
            report_add(report, SEVERITY_WARNING, place,
                       "`%.*s` is not a tile's name, so this line is ignored; "
                       "write, for example, `needs: crate, gravity-on`",
                       SLICE_ARGS(name));
            level->need_count = before;
            return;
        }
        int i = 0;
        while (i < level->need_count && level->needs[i] != set)
            i++;
        if (i == level->need_count && i < LEVEL_MAX_NEEDS)
            level->needs[level->need_count++] = set;
    }
    level->source.needs = place;
}

void header_apply(struct level *level, const struct header_line *header,
                  struct report *report)
{
    const struct slice word = slice_trim(slice_before(header->value, ';'));
    const struct place place = header->value_place;
    switch ((enum key)find_name(header->key, key_names, KEY_COUNT)) {
    case KEY_TITLE:
        set_text(&level->title, header->value);
        break;
    case KEY_AUTHOR:
        set_text(&level->author, header->value);
        break;
    case KEY_HINT:
        set_text(&level->hint, header->value);
        break;
    case KEY_GRAVITY:
        if (!parse_on_off(word, &level->gravity))
            report_error(report, place, "gravity must be `on` or `off`");
        break;
    case KEY_SPEED:
        if (!slice_to_real(word, &level->speed) || level->speed < 1 ||
            level->speed > LEVEL_MAX_SPEED)
            report_error(report, place,
                         "speed must be a number from 1 to %d, in tiles a "
                         "second; the default is %d",
                         LEVEL_MAX_SPEED, LEVEL_DEFAULT_SPEED);
        break;
    case KEY_SIGHT:
        if (!parse_sight(word, &level->sight))
            report_error(
                report, place,
                "sight must be a number of tiles, 1 or more, or `off`");
        break;
    case KEY_THEME:
        set_theme(level, word, place, report);
        break;
    case KEY_PAR:
        level->source.par = place;
        if (!parse_time(word, &level->par))
            report_error(report, place,
                         "par must be a time, such as `45` or `1:30`");
        break;
    case KEY_SOLUTION:
        add_solution(level, word, place);
        break;
    case KEY_TILE:
        custom_parse(level, header->value, place, report);
        break;
    case KEY_GOAL:
        set_goal(level, word, place, report);
        break;
    case KEY_SIGN:
        add_sign(level, header);
        break;
    case KEY_INTRO:
        add_paragraph(&level->intro, header->value);
        break;
    case KEY_OUTRO:
        add_paragraph(&level->outro, header->value);
        break;
    case KEY_NEEDS:
        add_needs(level, word, place, report);
        break;
    case KEY_CHAPTER:
        set_text(&level->chapter, header->value);
        break;
    case KEY_UNLOCK:
        if (slice_is(word, "gems"))
            level->unlock_by_gems = true;
        else
            report_add(report, SEVERITY_WARNING, place,
                       "unknown unlock `%.*s`; the only one is `gems`",
                       SLICE_ARGS(word));
        break;
    case KEY_COUNT:
        report_add(report, SEVERITY_WARNING, header->key_place,
                   "unknown header key `%.*s`; did you mean `%s`?",
                   SLICE_ARGS(header->key),
                   key_names[text_nearest(header->key, key_names, KEY_COUNT)]);
        break;
    }
}

static void print_text(struct buffer *out, enum key key, const char *text)
{
    if (text)
        buffer_printf(out, "%s: %s\n", key_names[key], text);
}

static void print_paragraphs(struct buffer *out, enum key key, const char *text)
{
    struct slice rest = slice_of(text ? text : "");
    for (struct slice line; slice_next_line(&rest, &line);)
        buffer_printf(out, "%s: %.*s\n", key_names[key], (int)line.length,
                      line.at);
}

static void print_needs(struct buffer *out, const struct level *level)
{
    for (int i = 0; i < level->need_count; i++)
        buffer_printf(out, "%s%s%s",
                      i ? ", " : "needs: ", tile_set_name(level->needs[i]),
                      i + 1 == level->need_count ? "\n" : "");
}

void header_print(struct buffer *out, const struct level *level)
{
    print_text(out, KEY_TITLE, level->title);
    print_text(out, KEY_AUTHOR, level->author);
    print_text(out, KEY_HINT, level->hint);
    print_text(out, KEY_CHAPTER, level->chapter);
    print_text(out, KEY_UNLOCK, level->unlock_by_gems ? "gems" : NULL);
    print_paragraphs(out, KEY_INTRO, level->intro);
    print_paragraphs(out, KEY_OUTRO, level->outro);
    for (size_t i = 0; i < level->sign_count && i < level->census[TILE_SIGN];
         i++)
        print_text(out, KEY_SIGN, level->signs[i]);
    if (level->goal != LEVEL_GOAL_EXIT)
        print_text(out, KEY_GOAL, goal_names[level->goal]);
    print_needs(out, level);
    if (level->gravity)
        print_text(out, KEY_GRAVITY, "on");
    if (level->speed != LEVEL_DEFAULT_SPEED)
        buffer_printf(out, "speed: %.10g\n", level->speed);
    if (level->sight)
        buffer_printf(out, "sight: %d\n", level->sight);
    if (level->theme != THEME_KEEP)
        print_text(out, KEY_THEME, theme_names[level->theme]);
    if (level->par > 0)
        buffer_printf(out, "par: %.10g\n", level->par);
    for (int i = 0; i < level->custom_count; i++) {
        buffer_add(out, "tile: ");
        custom_print(out, &level->custom[i]);
        buffer_add(out, "\n");
    }
    print_text(out, KEY_SOLUTION, level->solution.data);
}
