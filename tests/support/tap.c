#include "config.h"

#include "support/tap.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/number.h"
#include "base/text.h"

enum { MAX_FAILURES_SHOWN = 5 };

static struct {
    size_t checks;
    size_t failures;
    const char *skipped;
    char name[200];
} current;

static void comment(const char *label, const char *text)
{
    struct slice rest = slice_of(text);
    printf("#   %s:\n", label);
    for (struct slice line; slice_next_line(&rest, &line);)
        printf("#     %.*s\n", (int)line.length, line.at);
}

/* True if the caller should say more. */
static bool note(bool ok, const char *file, int line, const char *what)
{
    current.checks++;
    if (ok || ++current.failures > MAX_FAILURES_SHOWN)
        return false;
    printf("# %s:%d: %s %s\n", file, line, what, current.name);
    return true;
}

bool tap_check(bool ok, const char *file, int line, const char *what)
{
    note(ok, file, line, what);
    return ok;
}

bool tap_near(double value, double wanted, double slack, const char *file,
              int line, const char *what)
{
    const bool ok = real_abs(value - wanted) <= slack;
    if (note(ok, file, line, what))
        printf("#   is %.9g, not %.9g within %g\n", value, wanted, slack);
    return ok;
}

bool tap_text(const char *text, const char *wanted, bool whole,
              const char *file, int line)
{
    text = text ? text : "(null)";
    const bool ok =
        whole ? !strcmp(text, wanted) : strstr(text, wanted) != NULL;
    if (note(ok, file, line, "wrong text")) {
        comment("got", text);
        comment(whole ? "wanted" : "wanted within it", wanted);
    }
    return ok;
}

void tap_case(const char *format, ...)
{
    struct buffer name = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&name, format, args);
    va_end(args);
    snprintf(current.name, sizeof current.name, "(%s)", buffer_text(&name));
    buffer_free(&name);
}

void tap_skip(const char *why)
{
    current.skipped = why;
}

static void begin(size_t count)
{
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("1..%zu\n", count);
}

static void run_one(const struct test *tests, size_t i)
{
    memset(&current, 0, sizeof current);
    tests[i].run();
    const bool ok = !current.failures && (current.checks || current.skipped);
    printf("%sok %zu - ", ok ? "" : "not ", i + 1);
    for (const char *c = tests[i].name; *c; c++)
        putchar(*c == '_' ? ' ' : *c);
    printf("%s%s\n", current.skipped ? " # SKIP " : "",
           current.skipped ? current.skipped : "");
}

int tap_run(const struct test *tests, size_t count)
{
    begin(count);
    for (size_t i = 0; i < count; i++)
        run_one(tests, i);
    return 0;
}

/* A test in a process of its own, and the file that takes what it prints. */
struct child {
    pid_t pid;
    FILE *output;
};

static struct child start_child(const struct test *tests, size_t i)
{
    FILE *output = tmpfile();
    const pid_t pid = output ? fork() : -1;
    if (!pid) {
        dup2(fileno(output), STDOUT_FILENO);
        run_one(tests, i);
        exit(0);
    }
    return (struct child){pid, output};
}

/* False if it crashed, or never started. */
static bool finish_child(struct child child)
{
    int status = 1;
    if (child.pid > 0)
        waitpid(child.pid, &status, 0);
    if (!child.output)
        return false;
    rewind(child.output);
    for (int c; (c = getc(child.output)) != EOF;)
        putchar(c);
    fclose(child.output);
    return status == 0;
}

int tap_run_together(const struct test *tests, size_t count)
{
    enum { AT_ONCE = 5 };
    struct child children[AT_ONCE];
    bool ok = true;
    begin(count);
    for (size_t i = 0; i < count + AT_ONCE; i++) {
        if (i >= AT_ONCE)
            ok &= finish_child(children[i % AT_ONCE]);
        if (i < count)
            children[i % AT_ONCE] = start_child(tests, i);
    }
    return !ok;
}
