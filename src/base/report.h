/*
 * report.h - messages about a file, in the form compilers use.
 *
 * Readers add to a report and the caller prints it.  Whatever goes in comes out
 * free of control characters.
 */
#ifndef TILEMAZE_BASE_REPORT_H
#define TILEMAZE_BASE_REPORT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/text.h"

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

/* Lines and columns count from 1; 0 means that there is none to give. */
struct place {
    int line;
    int column;
};

#define NOWHERE ((struct place){0, 0})

/* Start with {.path = name} and nothing else. */
struct report {
    const char *path; /* borrowed */
    /* Borrowed until the last message is added, to quote; may be empty. */
    struct slice source;
    int default_line;    /* for messages with no place; 0 for none */
    int lines_before;    /* those of the file that `source` leaves out */
    struct buffer text;  /* every message, ready to print */
    struct buffer brief; /* the first of the gravest, on one line */
    int counts[SEVERITY_ERROR + 1];
};

void report_add(struct report *report, enum severity severity,
                struct place place, const char *format, ...) PRINTF_LIKE(4, 5);

/* Add an error and return false, for the caller to return in turn. */
bool report_error(struct report *report, struct place place, const char *format,
                  ...) PRINTF_LIKE(3, 4);

bool report_failed(const struct report *report);

/* True once there are so many errors that a reader may as well stop. */
bool report_is_full(const struct report *report);

/* The place of `at`, which points into the text of line number `number`. */
struct place place_in(struct slice line, int number, const char *at);

void report_free(struct report *report);

#endif
