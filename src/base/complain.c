#include "config.h"

#include "base/complain.h"

#include <stdio.h>

void complain(const char *format, ...)
{
    struct buffer message = {0};
    struct buffer safe = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&message, format, args);
    va_end(args);
    text_add_safe(&safe, slice_of_buffer(&message));
    fprintf(stderr, "tilemaze: %s\n", buffer_text(&safe));
    buffer_free(&message);
    buffer_free(&safe);
}

void print_report(struct report *report)
{
    fflush(stdout);
    fputs(buffer_text(&report->text), stderr);
    report_free(report);
}
