#include "config.h"

#include "pack/level_source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"
#include "generate/endless.h"
#include "pack/listing.h"
#include "pack/origin.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static void watch_files(struct level_source *source,
                        const struct pack_file *file)
{
    source->watch = file->watch;
    file_watch_learn(&source->watch, file->path);
    if (file->folder) {
        source->header_watch = file->folder->watch;
        file_watch_learn(&source->header_watch, file->folder->path);
    }
}

bool level_source_open(struct level_source *source, struct pack *pack,
                       size_t index, struct report *report)
{
    *source = (struct level_source){
        .pack = pack, .number = (int)index + 1, .count = (int)pack->count};
    if (!pack_load(pack, index, &source->stage, report))
        return false;
    const struct pack_level *entry = &pack->levels[index];
    struct buffer title = {0};
    pack_add_title(&title, entry, source->stage.level.title);
    source->title = buffer_release(&title);
    source->hash = level_hash(&source->stage.level);
    source->origin = origin_of_level(pack, index);
    if (pack->builtin)
        return true;

    source->path = alloc_string(entry->file->path);
    source->is_draft = pack->count == 1 && access(source->path, W_OK) == 0;
    if (report->counts[SEVERITY_WARNING])
        source->warning = alloc_string(buffer_text(&report->brief));
    watch_files(source, entry->file);
    return true;
}

/* Yesterday's count too, for whoever plays across midnight. */
static bool is_daily(const char *origin)
{
    bool found = false;
    for (int i = 0; i < 4; i++) {
        char seed[ENDLESS_SEED_SIZE];
        const time_t when = time(NULL) - (i < 2 ? 0 : SECONDS_A_DAY);
        const struct recipe daily =
            (i % 2 ? endless_daily_puzzle : endless_daily)(when, seed);
        char *line = origin_of_recipe(&daily);
        found |= !strcmp(line, origin);
        free(line);
    }
    return found;
}

/* The header's first comment, less the word that makes it print. */
static char *share_command(const struct level *level)
{
    const char *comments = buffer_text(&level->comments);
    const char *options = strstr(comments, "--");
    struct slice rest = slice_before(slice_of(options ? options : ""), '\n');
    if (slice_starts(rest, "--generator 1 "))
        rest = slice_from(rest, strlen("--generator 1 "));
    struct buffer command = {0};
    buffer_add(&command, "tilemaze ");
    buffer_append(&command, rest.at, rest.length);
    return buffer_release(&command);
}

void level_source_open_recipe(struct level_source *source,
                              const struct recipe *recipe)
{
    *source = (struct level_source){.origin = origin_of_recipe(recipe)};
    struct level *level = &source->stage.level;
    level_init(level);
    generate(level, recipe);
    stage_prepare(&source->stage);
    source->hash = level_hash(level);
    source->title = alloc_string(level->title);
    source->is_daily = is_daily(source->origin);
    source->is_random = !source->is_daily;
    source->share = share_command(level);
    if (!level->hint) {
        struct buffer hint = {0};
        buffer_printf(&hint, "Share it: %s", source->share);
        level->hint = buffer_release(&hint);
    }
}

/* The level that the origin names, or the pack's count. */
static size_t index_of(const struct pack *pack, const struct origin *origin)
{
    if (!pack->builtin)
        return origin->number <= pack->count ? origin->number - 1 : pack->count;
    size_t index = 0;
    while (index < pack->count &&
           !slice_is(path_stem(pack->levels[index].file->path), origin->name))
        index++;
    return index;
}

static bool open_if_same(struct level_source *source, struct pack *pack,
                         size_t index, uint64_t hash)
{
    struct report report = {0};
    const bool opened =
        index < pack->count && level_source_open(source, pack, index, &report);
    report_free(&report);
    if (opened && source->hash == hash)
        return true;
    if (opened)
        level_source_close(source);
    return false;
}

bool level_source_open_hash(struct level_source *source, struct pack *pack,
                            uint64_t hash)
{
    return open_if_same(source, pack, pack_find(pack, hash), hash);
}

static bool reopen_in_pack(struct level_source *source,
                           const struct origin *origin, uint64_t hash,
                           const struct import_options *options)
{
    struct pack *pack = alloc_zeroed(1, sizeof *pack);
    struct report report = {.path = origin->name};
    bool ok = true;
    if (origin->builtin)
        pack_open_builtin(pack, origin->builtin);
    else
        ok = (file_is_regular(origin->name) || path_is_folder(origin->name)) &&
             pack_open(pack, options, &report);
    report_free(&report);
    /* It may have moved within its pack since. */
    if (ok && (open_if_same(source, pack, index_of(pack, origin), hash) ||
               level_source_open_hash(source, pack, hash))) {
        source->owns_pack = true;
        return true;
    }
    pack_close(pack);
    free(pack);
    return false;
}

bool level_source_reopen(struct level_source *source, const char *line,
                         uint64_t hash, const struct import_options *options)
{
    struct origin origin;
    bool ok = origin_parse(&origin, line);
    if (ok && origin.kind == ORIGIN_RECIPE) {
        level_source_open_recipe(source, &origin.recipe);
        ok = source->hash == hash;
        if (!ok)
            level_source_close(source);
    } else if (ok) {
        ok = reopen_in_pack(source, &origin, hash, options);
    }
    origin_free(&origin);
    return ok;
}

bool level_source_changed(struct level_source *source)
{
    const struct pack_file *header =
        source->pack->levels[source->number - 1].file->folder;
    const bool header_changed =
        header && file_watch_changed(&source->header_watch, header->path);
    return file_watch_changed(&source->watch, source->path) || header_changed;
}

bool level_source_reload(struct level_source *fresh,
                         struct level_source *source, struct report *report)
{
    struct pack *pack = source->pack;
    const struct pack old = *pack;
    size_t index = (size_t)source->number - 1;
    struct report own = {0};
    const bool ok =
        pack_open_again(pack, &old, &index, report) &&
        (index < pack->count ||
         report_error(
             report, NOWHERE,
             "this level has been taken out; put it back, or pick another")) &&
        level_source_open(fresh, pack, index, &own);
    pack_copy_messages(report, &own);
    report_free(&own);

    struct pack unused = ok ? old : *pack;
    pack_close(&unused);
    if (!ok) {
        *pack = old;
        return false;
    }
    fresh->is_draft = true;
    fresh->owns_pack = source->owns_pack;
    source->owns_pack = false;
    return true;
}

void level_source_close(struct level_source *source)
{
    stage_free(&source->stage);
    if (source->owns_pack) {
        pack_close(source->pack);
        free(source->pack);
    }
    free(source->title);
    free(source->origin);
    free(source->share);
    free(source->path);
    free(source->warning);
}

const char *level_source_title(const struct level_source *source)
{
    return source->title;
}
