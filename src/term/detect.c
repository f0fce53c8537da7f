#include "config.h"

#include "term/detect.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

const char *detect_variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool use_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) && !strcmp(nl_langinfo(CODESET), "UTF-8");
}

static bool names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        struct slice value = slice_of(detect_variable(variables[i]));
        if (!value.length)
            continue;
        while (value.length && !slice_starts(value, "utf"))
            value = slice_from(value, 1);
        return value.length > 0;
    }
    return false;
}

bool detect_locale(bool insist)
{
    /* ssh forwards the names of locales that the server does not have. */
    if (use_locale("") ||
        ((insist || names_utf8()) &&
         (use_locale("C.UTF-8") || use_locale("en_US.UTF-8"))))
        return true;
    setlocale(LC_CTYPE, "C");
    return false;
}

static bool term_starts(const char *prefix)
{
    return slice_starts(slice_of(detect_variable("TERM")), prefix);
}

enum picture detect_picture(bool unicode)
{
    if (!unicode || term_starts("vt") || term_starts("dumb"))
        return PICTURE_ASCII;
    /* The console's usual fonts have no half blocks. */
    return term_starts("linux") ? PICTURE_SPACES : PICTURE_BLOCKS;
}

bool detect_no_colour(void)
{
    return *detect_variable("NO_COLOR") != '\0';
}

bool detect_console(void)
{
    return term_starts("vt") || term_starts("dumb") || term_starts("linux");
}

bool detect_multiplexer(void)
{
    return term_starts("tmux") || term_starts("screen") ||
           *detect_variable("TMUX") || *detect_variable("STY") ||
           *detect_variable("ZELLIJ");
}
