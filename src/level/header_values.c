/* What each header line's value may be. */
#include "config.h"

#include "level/header.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "level/custom.h"

enum { MAX_PAR_SECONDS = 10000000 };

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
    const size_t found = text_find(word, words, COUNT_OF(words));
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

/* The word's index among the names, or `count` after a warning. */
static size_t choose(const char *what, struct slice word,
                     const char *const *names, size_t count, struct place place,
                     struct report *report)
{
    const size_t found = text_find(word, names, count);
    if (found < count)
        return found;
    struct buffer advice = {0};
    text_suggest(&advice, word, names, count);
    report_add(report, SEVERITY_WARNING, place, "unknown %s `%.*s`; %s", what,
               SLICE_ARGS(word), buffer_text(&advice));
    buffer_free(&advice);
    return count;
}

static void set_theme(struct level *level, struct slice word,
                      struct place place, struct report *report)
{
    const size_t theme =
        choose("theme", word, theme_names, THEME_COUNT, place, report);
    if (theme < THEME_COUNT)
        level->theme = (enum theme)theme;
}

static void add_paragraph(char **field, struct slice value)
{
    char *paragraph = NULL;
    header_set_text(&paragraph, value);
    if (!paragraph)
        return;
    struct buffer text = {0};
    buffer_printf(&text, "%s%s%s", *field ? *field : "", *field ? "\n" : "",
                  paragraph);
    free(paragraph);
    free(*field);
    *field = text.data;
}

static void add_sign(struct level *level, const struct header_line *header)
{
    level->signs = alloc_resized(level->signs, level->sign_count + 1,
                                 sizeof *level->signs);
    char **sign = &level->signs[level->sign_count++];
    *sign = NULL;
    header_set_text(sign, header->value);
    if (!*sign)
        *sign = alloc_string("");
    level->source.last_sign = header->key_place;
}

static void set_goal(struct level *level, struct slice word, struct place place,
                     struct report *report)
{
    const size_t goal =
        choose("goal", word, goal_names, LEVEL_GOAL_COUNT, place, report);
    if (goal == LEVEL_GOAL_COUNT)
        return;
    level->goal = (enum level_goal)goal;
    level->source.goal = place;
}

/* A line with any unknown name is dropped whole, as it may be prose. */
static void add_needs(struct level *level, struct slice list,
                      struct place place, struct report *report)
{
    const int before = level->need_count;
    for (struct slice name; slice_next_word(&list, ",", &name);) {
        name = header_unquote(slice_trim(name));
        const tile_set set = tile_set_from_name(name);
        if (!set) {
            struct buffer advice = {0};
            custom_suggest_base(&advice, name);
            report_add(
                report, SEVERITY_WARNING, place,
                "`%.*s` is not a tile's name, so this line is ignored; %s",
                SLICE_ARGS(name), buffer_text(&advice));
            buffer_free(&advice);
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

/* In `tile: " wall`, the quote is the character to define. */
static struct slice unquote_tile(struct slice value)
{
    struct slice after = value;
    if (after.length)
        slice_next_char(&after);
    return after.length && char_in((unsigned char)after.at[0], " \t,=:")
               ? value
               : header_unquote(value);
}

void header_apply(struct level *level, const struct header_line *header,
                  struct report *report)
{
    const struct slice word =
        header_unquote(slice_trim(slice_before(header->value, ';')));
    const struct place place = header->value_place;
    switch (header_key_of(header->key)) {
    case HEADER_TITLE:
        header_set_text(&level->title, header->value);
        break;
    case HEADER_AUTHOR:
        header_set_text(&level->author, header->value);
        break;
    case HEADER_HINT:
        header_set_text(&level->hint, header->value);
        break;
    case HEADER_GRAVITY:
        if (!parse_on_off(word, &level->gravity))
            report_error(report, place, "gravity must be `on` or `off`");
        break;
    case HEADER_SPEED:
        if (!slice_to_real(word, &level->speed) || level->speed < 1 ||
            level->speed > LEVEL_MAX_SPEED)
            report_error(report, place,
                         "speed must be a number from 1 to %d, in tiles a "
                         "second; the default is %d",
                         LEVEL_MAX_SPEED, LEVEL_DEFAULT_SPEED);
        break;
    case HEADER_SIGHT:
        if (!parse_sight(word, &level->sight))
            report_error(
                report, place,
                "sight must be a number of tiles, 1 or more, or `off`");
        break;
    case HEADER_THEME:
        set_theme(level, word, place, report);
        break;
    case HEADER_PAR:
        level->source.par = place;
        if (!parse_time(word, &level->par))
            report_error(report, place,
                         "par must be a time, such as `45` or `1:30`");
        break;
    case HEADER_SOLUTION:
        add_solution(level, word, place);
        break;
    case HEADER_TILE:
        custom_parse(level, unquote_tile(header->value), place, report);
        break;
    case HEADER_GOAL:
        set_goal(level, word, place, report);
        break;
    case HEADER_SIGN:
        add_sign(level, header);
        break;
    case HEADER_INTRO:
        add_paragraph(&level->intro, header->value);
        break;
    case HEADER_OUTRO:
        add_paragraph(&level->outro, header->value);
        break;
    case HEADER_NEEDS:
        add_needs(level, word, place, report);
        break;
    case HEADER_CHAPTER:
        header_set_text(&level->chapter, header->value);
        break;
    case HEADER_UNLOCK:
        if (slice_is(word, "gems"))
            level->unlock_by_gems = true;
        else
            report_add(report, SEVERITY_WARNING, place,
                       "unknown unlock `%.*s`; the only one is `gems`",
                       SLICE_ARGS(word));
        break;
    case HEADER_KEYS:
        choose("header key", header->key, header_keys, HEADER_KEYS,
               header->key_place, report);
        break;
    }
}
