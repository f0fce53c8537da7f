/* complain.h - messages on standard error, for the top folders to call. */
#ifndef TILEMAZE_BASE_COMPLAIN_H
#define TILEMAZE_BASE_COMPLAIN_H

#include "base/buffer.h"
#include "base/report.h"

/* Print `tilemaze: ...`, made safe for the terminal. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Print a report's messages, and free it. */
void print_report(struct report *report);

#endif
