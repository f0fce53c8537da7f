#include "config.h"

#include "base/report.h"

#include <string.h>

enum { MAX_OF_A_KIND = 20, QUOTE_WIDTH = 70 };

static const char *const severity_names[] = {"note", "warning", "error"};

/* Show the line with a caret, cut to the part around the column. */
static void quote(struct report *report, struct place place)
{
    struct slice rest = report->source;
    struct slice line = rest;
    if (place.line <= report->lines_before)
        return;
    for (int i = report->lines_before; i < place.line; i++)
        if (!slice_next_line(&rest, &line))
            return;
    const int skipped =
        place.column > QUOTE_WIDTH ? place.column - QUOTE_WIDTH / 2 : 0;
    for (int i = 0; i < skipped && line.length; i++)
        slice_next_char(&line);
    struct slice beyond = line;
    for (int i = 0; i < QUOTE_WIDTH && beyond.length; i++)
        slice_next_char(&beyond);
    line.length -= beyond.length;

    buffer_printf(&report->text, "%5d | %s", place.line, skipped ? "..." : "");
    text_add_safe(&report->text, line);
    buffer_printf(&report->text, "%s\n      | %*s\n",
                  beyond.length ? "..." : "",
                  place.column - skipped + (skipped ? 3 : 0), "^");
}

static void add_message(struct buffer *out, const char *path,
                        enum severity severity, struct place place,
                        struct slice message)
{
    text_add_safe(out, slice_of(path));
    if (place.line)
        buffer_printf(out, ":%d", place.line);
    if (place.line && place.column)
        buffer_printf(out, ":%d", place.column);
    buffer_printf(out, ": %s: ", severity_names[severity]);
    text_add_safe(out, message);
}

PRINTF_LIKE(4, 0)
static void add(struct report *report, enum severity severity,
                struct place place, const char *format, va_list args)
{
    const int count = ++report->counts[severity];
    if (count > MAX_OF_A_KIND) {
        if (count == MAX_OF_A_KIND + 1) {
            add_message(&report->text, report->path, SEVERITY_NOTE, NOWHERE,
                        slice_of("there are more; mend these first"));
            buffer_add(&report->text, "\n");
        }
        return;
    }
    if (!place.line)
        place.line = report->default_line;
    struct buffer message = {0};
    buffer_vprintf(&message, format, args);
    add_message(&report->text, report->path, severity, place,
                slice_of_buffer(&message));
    buffer_add(&report->text, "\n");
    if (place.line && place.column)
        quote(report, place);

    int as_grave = 0;
    for (int i = (int)severity; i <= SEVERITY_ERROR; i++)
        as_grave += report->counts[i];
    if (as_grave == 1) {
        const char *slash = strrchr(report->path, '/');
        buffer_cut(&report->brief, 0);
        add_message(&report->brief, slash ? slash + 1 : report->path, severity,
                    place, slice_of_buffer(&message));
    }
    buffer_free(&message);
}

void report_add(struct report *report, enum severity severity,
                struct place place, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(report, severity, place, format, args);
    va_end(args);
}

bool report_error(struct report *report, struct place place, const char *format,
                  ...)
{
    va_list args;
    va_start(args, format);
    add(report, SEVERITY_ERROR, place, format, args);
    va_end(args);
    return false;
}

bool report_failed(const struct report *report)
{
    return report->counts[SEVERITY_ERROR] > 0;
}

bool report_is_full(const struct report *report)
{
    return report->counts[SEVERITY_ERROR] > MAX_OF_A_KIND;
}

struct place place_in(struct slice line, int number, const char *at)
{
    line.length = (size_t)(at - line.at);
    return (struct place){number, (int)slice_count_chars(line) + 1};
}

void report_free(struct report *report)
{
    buffer_free(&report->text);
    buffer_free(&report->brief);
    *report = (struct report){.path = report->path};
}
