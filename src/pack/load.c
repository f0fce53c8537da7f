#include "config.h"

#include "pack/load.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"

bool load_stage(struct stage *stage, const struct import_options *options,
                struct report *report)
{
    level_init(&stage->level);
    if (!import_file(&stage->level, options, report)) {
        level_free(&stage->level);
        return false;
    }
    stage_prepare(stage);
    return true;
}

bool load_stage_or_report(struct stage *stage, const char *path,
                          const struct import_options *options)
{
    struct report report = {.path = path};
    const bool ok = load_stage(stage, options, &report);
    print_report(&report);
    return ok;
}

static void add_path(struct paths *paths, char *path)
{
    paths->at = alloc_room(paths->at, &paths->capacity, paths->count + 1,
                           sizeof *paths->at);
    paths->at[paths->count++] = path;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Add the files with one of these endings; false if there are none. */
static bool add_folder(struct paths *paths, const char *path, DIR *folder,
                       const char *endings)
{
    const size_t first = paths->count;
    rewinddir(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        struct slice rest = slice_of(endings);
        for (struct slice ending; dot && entry->d_name[0] != '.' &&
                                  slice_next_word(&rest, " ", &ending);) {
            if (!slice_is(ending, dot + 1))
                continue;
            struct buffer whole = {0};
            buffer_printf(&whole, "%s%s%s", path,
                          path[strlen(path) - 1] == '/' ? "" : "/",
                          entry->d_name);
            add_path(paths, buffer_release(&whole));
        }
    }
    if (paths->count > first)
        qsort(paths->at + first, paths->count - first, sizeof *paths->at,
              by_name);
    return paths->count > first;
}

bool paths_expand(struct paths *paths, const struct options *options)
{
    for (int i = 0; i < options->path_count; i++) {
        const char *path = options->paths[i];
        DIR *folder = strcmp(path, "-") ? opendir(path) : NULL;
        if (!folder) {
            add_path(paths, alloc_string(path));
            continue;
        }
        /* Beside real levels, a .txt or .json is more likely something else. */
        const bool found =
            add_folder(paths, path, folder, "maze tmx tmj") ||
            add_folder(paths, path, folder, "txt map json csv num");
        closedir(folder);
        if (!found) {
            complain("%s: this folder has no .maze files or other maps", path);
            return false;
        }
    }
    return true;
}

void paths_free(struct paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->at[i]);
    free(paths->at);
}
