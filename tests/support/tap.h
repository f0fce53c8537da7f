/* tap.h - checks that report in the Test Anything Protocol. */
#ifndef TILEMAZE_TESTS_TAP_H
#define TILEMAZE_TESTS_TAP_H

#include <stdbool.h>
#include <stddef.h>

#include "base/alloc.h"
#include "base/buffer.h"

struct test {
    const char *name;
    void (*run)(void);
};

/* clang-format off */
#define TEST(function) {#function, function}
/* clang-format on */

/* Each check gives its result, and a failed one lets the test go on. */
#define CHECK(condition) tap_check(condition, __FILE__, __LINE__, #condition)
#define CHECK_NEAR(value, wanted, slack)                                       \
    tap_near(value, wanted, slack, __FILE__, __LINE__, #value)
#define CHECK_SAME(text, wanted)                                               \
    tap_text(text, wanted, true, __FILE__, __LINE__)
#define CHECK_HAS(text, part) tap_text(text, part, false, __FILE__, __LINE__)

bool tap_check(bool ok, const char *file, int line, const char *what);
bool tap_near(double value, double wanted, double slack, const char *file,
              int line, const char *what);
bool tap_text(const char *text, const char *wanted, bool whole,
              const char *file, int line);

/* Name the case in hand, for any failure that follows in this test. */
void tap_case(const char *format, ...) PRINTF_LIKE(1, 2);

void tap_skip(const char *why);

/* A test that makes no check fails.  Returns main's exit status. */
int tap_run(const struct test *tests, size_t count);

/*
 * The same for tests that mostly wait: several run at once, each in a process
 * with a scratch folder of its own.
 */
int tap_run_together(const struct test *tests, size_t count);

#endif
