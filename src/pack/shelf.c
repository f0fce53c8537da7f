#include "config.h"

#include "pack/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "pack/listing.h"
#include "pack/origin.h"

#define DEFAULT_DATA_DIRS "/usr/local/share:/usr/share"

struct pack *shelf_add(struct shelf *shelf)
{
    shelf->packs = alloc_room(shelf->packs, &shelf->capacity, shelf->count + 1,
                              sizeof *shelf->packs);
    shelf->packs[shelf->count] = (struct pack){0};
    return &shelf->packs[shelf->count++];
}

void shelf_add_builtins(struct shelf *shelf)
{
    for (enum builtin i = BUILTIN_NONE + 1; i < BUILTIN_COUNT; i++)
        pack_open_builtin(shelf_add(shelf), i);
}

bool shelf_add_path(struct shelf *shelf, const struct import_options *options,
                    struct report *report)
{
    struct pack pack = {0};
    if (pack_open(&pack, options, report)) {
        *shelf_add(shelf) = pack;
        return true;
    }
    if (!shelf->fault.length)
        buffer_add(&shelf->fault, buffer_text(&report->brief));
    pack_close(&pack);
    return false;
}

/* As with $PATH, the first of a name hides the rest. */
static bool has_name(const struct shelf *shelf, const char *path)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (!shelf->packs[i].builtin &&
            !strcmp(path_name(shelf->packs[i].paths[0]), path_name(path)))
            return true;
    return false;
}

void shelf_add_folder(struct shelf *shelf, const char *folder)
{
    struct listing names = {0};
    listing_read_names(&names, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = names.files[i].path;
        struct report report = {.path = path};
        if ((path_is_folder(path) ||
             (file_is_regular(path) && path_names_levels(path))) &&
            !has_name(shelf, path))
            shelf_add_path(shelf, &(struct import_options){0}, &report);
        report_free(&report);
    }
    listing_free(&names);
}

/* The XDG specification says to ignore a relative path. */
static void add_data_folder(struct shelf *shelf, struct slice base,
                            const char *under)
{
    if (!slice_starts(base, "/"))
        return;
    struct buffer folder = {0};
    buffer_append(&folder, base.at, base.length);
    buffer_printf(&folder, "%s/tilemaze/packs", under);
    shelf_add_folder(shelf, buffer_text(&folder));
    buffer_free(&folder);
}

void shelf_add_installed(struct shelf *shelf)
{
    const char *own = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (own && *own == '/')
        add_data_folder(shelf, slice_of(own), "");
    else if (home)
        add_data_folder(shelf, slice_of(home), "/.local/share");

    const char *shared = getenv("XDG_DATA_DIRS");
    struct slice rest =
        slice_of(shared && *shared ? shared : DEFAULT_DATA_DIRS);
    for (struct slice base; slice_next_word(&rest, ":", &base);)
        add_data_folder(shelf, base, "");
}

/* Is this the pack that the origin names? */
static bool is_named(const struct pack *pack, const struct origin *origin)
{
    if (pack->builtin || origin->builtin)
        return pack->builtin == origin->builtin;
    char *absolute = realpath(pack->paths[0], NULL);
    const bool same = absolute && !strcmp(absolute, origin->name);
    free(absolute);
    return same;
}

bool shelf_open_level(struct shelf *shelf, struct level_source *source,
                      const char *line, uint64_t hash)
{
    struct origin origin;
    bool ok = false;
    const bool is_known = origin_parse(&origin, line);
    if (is_known && origin.kind == ORIGIN_RECIPE)
        ok = level_source_reopen(source, line, hash, NULL);
    else
        for (size_t i = 0; is_known && !ok && i < shelf->count; i++)
            ok = is_named(&shelf->packs[i], &origin) &&
                 level_source_open_hash(source, &shelf->packs[i], hash);
    origin_free(&origin);
    return ok;
}

void shelf_free(struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        pack_close(&shelf->packs[i]);
    free(shelf->packs);
    buffer_free(&shelf->fault);
}
