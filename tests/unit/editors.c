/* The files for Vim and nano, against the game's own tables. */
#include "config.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "level/colour.h"
#include "level/custom.h"
#include "level/header.h"
#include "support/fixture.h"
#include "support/tap.h"

#define EDITOR "src/level/editor"

enum { NOT_FOUND = 127 };

static const char *vim_syntax(void)
{
    return contents_of(source_path(EDITOR "/syntax/tilemaze.vim"));
}

static const char *nano_syntax(void)
{
    return contents_of(source_path(EDITOR "/tilemaze.nanorc"));
}

static void check_list(const char *const *names, size_t count)
{
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = text_of("%s%s%s", list, i ? "|" : "(", names[i]);
    tap_case("%s)", list);
    CHECK(strstr(vim_syntax(), text_of("%s)", list)));
    CHECK(strstr(nano_syntax(), text_of("%s)", list)));
}

static void each_list_of_words_is_the_games_own(void)
{
    const char *names[TILE_KINDS];
    for (int kind = 0; kind < TILE_KINDS; kind++)
        names[kind] = tiles[kind].name;
    check_list(names, TILE_KINDS);
    size_t count = 0;
    for (enum header_key key = HEADER_TITLE; key < HEADER_KEYS; key++)
        if (header_is_text(key))
            names[count++] = header_keys[key];
    check_list(names, count);
    check_list(header_keys, HEADER_KEYS);
    check_list(theme_names, THEME_COUNT);
    check_list(goal_names, LEVEL_GOAL_COUNT);
    check_list(layer_names, LAYER_COUNT);
    check_list(colour_names, COLOUR_NAMES);
    check_list(custom_words, CUSTOM_WORDS);
}

/* How many of nano's rules match the text. */
static int nano_matches(const char *text)
{
    int matches = 0;
    struct slice rest = slice_of(nano_syntax());
    for (struct slice line; slice_next_line(&rest, &line);) {
        if (!slice_starts(line, "color ") && !slice_starts(line, "icolor "))
            continue;
        const struct slice quoted =
            slice_from(line, slice_before(line, '"').length + 1);
        regex_t rule;
        if (!CHECK(!regcomp(&rule,
                            text_of("%.*s", (int)quoted.length - 1, quoted.at),
                            REG_EXTENDED | REG_NOSUB)))
            continue;
        matches += !regexec(&rule, text, 0, NULL, 0);
        regfree(&rule);
    }
    return matches;
}

static void nano_colours_each_tile_and_nothing_else(void)
{
    for (int c = '!'; c <= '~'; c++) {
        tap_case("%c", c);
        const bool has_meaning =
            c == ';' || tile_from_char((uint32_t)c) != TILE_KINDS;
        CHECK(nano_matches(text_of("%c", c)) == has_meaning);
    }
}

/* Open the file in Vim, run the script, and give the lines of its `out`. */
static const char *run_vim(const char *file, const char *script)
{
    const char *result = scratch_file("result", "");
    const char *commands = scratch_file(
        "script.vim",
        text_of("let $PATH = getcwd() . ':' . $PATH\n"
                "let &runtimepath = '%s,' . &runtimepath\n"
                "filetype plugin on\nsyntax on\nedit %s\nlet out = []\n%s\n"
                "call writefile(out, '%s')\nqall!\n",
                source_path(EDITOR), file, script, result));
    fflush(stdout);
    const pid_t child = fork();
    if (!child) {
        if (freopen("/dev/null", "r", stdin) &&
            freopen("/dev/null", "w", stdout))
            execlp("vim", "vim", "-Nnes", "-u", "NONE", "-i", "NONE", "-S",
                   commands, (char *)NULL);
        _exit(NOT_FOUND);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WEXITSTATUS(status) != NOT_FOUND)
        return contents_of(result);
    tap_skip("needs vim");
    return NULL;
}

/* The group at the end of each line, without its prefix. */
static const char *vim_groups(const char *text)
{
    return run_vim(scratch_file("colours.maze", text),
                   "for n in range(1, line('$'))\n"
                   "let id = synID(n, strlen(getline(n)), 1)\n"
                   "call add(out, synIDattr(id, 'name')[8:])\nendfor");
}

static void vim_colours_each_tile_and_nothing_else(void)
{
    const char *text = "";
    for (int c = '!'; c <= '~'; c++)
        text = text_of("%s.%c\n", text, c);
    const char *groups = vim_groups(text);
    struct slice rest = slice_of(groups ? groups : "");
    for (int c = '!'; groups && c <= '~'; c++) {
        struct slice group = {0};
        const enum tile_kind kind = tile_from_char((uint32_t)c);
        tap_case("%c", c);
        CHECK(slice_next_line(&rest, &group));
        CHECK(!group.length == (kind == TILE_KINDS));
        CHECK(slice_is(group, "Exit") == (kind == TILE_EXIT));
        CHECK(slice_is(group, "Start") == (kind == TILE_START));
    }
}

static void vim_tells_the_kinds_of_line_apart(void)
{
    const char *text = "";
    const char *groups = vim_groups(
        "My title\n; a\n# a remark\nhint: a\n  wrapped on\ngoal: gems\n"
        "tile: L belt-up\ntile: x wall #f80\nwat: x\n[level]\nHHH===\n");
    if (groups)
        CHECK_SAME(groups, "Text\nComment\nComment\nText\nText\nValue\nName\n"
                           "Colour\nUnknown\nSection\nTerrain\n");
    for (int key = 0; groups && key < HEADER_KEYS; key++)
        text = text_of("%s%s: x\n", text, header_keys[key]);
    if (groups)
        CHECK(!strstr(vim_groups(text), "Unknown"));
}

static void make_lists_the_mistakes_by_place(void)
{
    const char *list = run_vim(
        scratch_file("wrong.maze", "wat: 1:2:3: x\n#@x@E#\n"),
        "silent make\nfor e in getqflist()\n"
        "call add(out, join([e.valid, e.lnum, e.col, e.type]))\nendfor");
    if (list)
        CHECK_SAME(list, "1 1 1 w\n1 2 3 e\n1 2 4 e\n");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(each_list_of_words_is_the_games_own),
        TEST(nano_colours_each_tile_and_nothing_else),
        TEST(vim_colours_each_tile_and_nothing_else),
        TEST(vim_tells_the_kinds_of_line_apart),
        TEST(make_lists_the_mistakes_by_place),
    };
    return tap_run(tests, COUNT_OF(tests));
}
