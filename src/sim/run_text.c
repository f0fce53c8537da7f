/* Runs as text. */
#include "config.h"

#include "sim/run.h"

#include <inttypes.h>

#include "base/alloc.h"

/* In the order of the buttons' bits. */
static const char letters[] = "LRUDJ";

enum { BUTTON_COUNT = sizeof letters - 1, LINE_WIDTH = 72 };

struct reader {
    struct run *run;
    struct report *report;
    struct slice line;
    struct place start;
};

static struct place place_of(const struct reader *reader, const char *at)
{
    struct place place = place_in(reader->line, reader->start.line, at);
    place.column += reader->start.column - 1;
    return place;
}

/* Keys we do not know are for later releases, or for people. */
static void read_header(struct reader *reader, struct slice key,
                        struct slice whole)
{
    const struct slice value = slice_trim(slice_before(whole, ';'));
    const struct place place = place_of(reader, value.at);
    uint64_t version = 0;
    if (slice_is(key, "rules") &&
        (!slice_to_whole(value, RULES_VERSION, &version) || !version))
        report_error(reader->report, place,
                     "this run was made for rules `%.*s`, and this release has "
                     "rules %d; it needs a newer tilemaze",
                     SLICE_ARGS(value), RULES_VERSION);
    else if (slice_is(key, "rules"))
        reader->run->rules = (int)version;
    if (slice_is(key, "from") && !reader->run->origin)
        reader->run->origin = alloc_slice(whole.at, whole.length);
    if (slice_is(key, "level")) {
        reader->run->names_level = true;
        if (!slice_to_hex(value, &reader->run->level_hash))
            reader->run->level_hash = 0;
    }
}

static unsigned button_of(char letter)
{
    for (unsigned i = 0; i < BUTTON_COUNT; i++)
        if ((letter & ~0x20) == letters[i])
            return 1U << i;
    return 0;
}

static bool read_word(struct reader *reader, struct slice word)
{
    unsigned buttons = 0;
    size_t length = word.at[0] == '-';
    while (word.at[0] != '-' && length < word.length &&
           button_of(word.at[length]))
        buttons |= button_of(word.at[length++]);
    const struct slice count = slice_from(word, length);
    size_t digits = 0;
    while (digits < count.length &&
           char_is_digit((unsigned char)count.at[digits]))
        digits++;
    if (!length || !digits || digits < count.length) {
        report_error(reader->report, place_of(reader, word.at),
                     "`%.*s` is not a move; write buttons from L R U D J, or - "
                     "for none, and then ticks, as in `RJ12`",
                     SLICE_ARGS(word));
        return !report_is_full(reader->report);
    }
    uint64_t ticks = 0;
    return (slice_to_whole(count, RUN_MAX_TICKS, &ticks) &&
            run_add(reader->run, buttons, (uint32_t)ticks)) ||
           report_error(
               reader->report, place_of(reader, word.at),
               "the run is longer than the limit of 100 million ticks");
}

bool run_parse(struct run *run, struct slice text, struct place start,
               struct report *report)
{
    struct reader reader = {run, report, text, start};
    const int errors = report->counts[SEVERITY_ERROR];
    bool going = true;
    while (going && slice_next_line(&text, &reader.line)) {
        struct slice rest = slice_before(reader.line, ';');
        const struct slice key = slice_before(rest, ':');
        struct slice word;
        if (key.length < rest.length && !run->count)
            read_header(&reader, slice_trim(key),
                        slice_trim(slice_from(reader.line, key.length + 1)));
        else
            while (going && slice_next_word(&rest, " \t\v\f", &word))
                going = read_word(&reader, word);
        reader.start =
            (struct place){start.line ? reader.start.line + 1 : 0, 1};
    }
    return report->counts[SEVERITY_ERROR] == errors;
}

static void print_words(struct buffer *out, const struct run *run, size_t width)
{
    size_t line_start = out->length;
    for (size_t i = 0; i < run->count; i++) {
        const struct run_word word = run->words[i];
        if (i) {
            const bool full = out->length - line_start > width;
            buffer_add(out, full ? "\n" : " ");
            line_start = full ? out->length : line_start;
        }
        for (unsigned bit = 0; bit < BUTTON_COUNT; bit++)
            if (word.buttons >> bit & 1)
                buffer_append(out, &letters[bit], 1);
        buffer_printf(out, "%s%u", word.buttons ? "" : "-",
                      (unsigned)word.ticks);
    }
}

void run_print_words(struct buffer *out, const struct run *run)
{
    print_words(out, run, SIZE_MAX);
}

void run_print(struct buffer *out, const struct run *run, uint64_t level,
               const char *origin)
{
    buffer_printf(out, "rules: %d\nlevel: %016" PRIx64 "\n",
                  run->rules ? run->rules : RULES_VERSION, level);
    if (origin)
        buffer_printf(out, "from: %s\n", origin);
    print_words(out, run, LINE_WIDTH);
    buffer_add(out, "\n");
}
