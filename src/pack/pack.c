/* Opening and closing a pack. */
#include "config.h"

#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "pack/embedded.h"
#include "pack/pack_reader.h"

static const char *const builtin_folders[BUILTIN_COUNT] = {
    [BUILTIN_CAMPAIGN] = "levels/campaign/",
    [BUILTIN_CLASSIC] = "levels/classic/"};

/*
 * A level or a chapter that is opened alone still gets its pack's defaults.
 * A file called `pack` that is no header may be something else, so it
 * does not stop the level from opening.
 */
static const struct pack_file *inherit(struct pack_reader *reader,
                                       const char *path, const char *relative,
                                       const struct pack_file *folder)
{
    char *beside = file_beside(path, relative);
    const struct pack_file *header =
        file_is_regular(beside)
            ? pack_open_header(reader->pack, beside, (struct slice){0}, folder)
            : NULL;
    const bool is_broken = header && report_failed(&header->report);
    if (is_broken)
        report_add(reader->report, SEVERITY_NOTE, NOWHERE,
                   "it gets no defaults from %s, which is not a sound header",
                   beside);
    free(beside);
    return header && !is_broken ? header : folder;
}

static const struct level_file *add_named_folder(struct pack_reader *reader,
                                                 const char *path)
{
    struct buffer prefix = {0};
    buffer_printf(&prefix, "%s%s", path, *path_name(path) ? "/" : "");
    struct listing listing = {0};
    const struct level_file *header = NULL;
    reader->listing = &listing;
    if (listing_read_tree(&listing, buffer_text(&prefix)))
        header = pack_reader_add_folder(reader, slice_of_buffer(&prefix),
                                        (struct slice){0},
                                        inherit(reader, buffer_text(&prefix),
                                                "../" PACK_HEADER_NAME, NULL));
    else
        report_error(reader->report, NOWHERE,
                     "this folder has no .maze files or other maps");
    reader->listing = NULL;
    listing_free(&listing);
    buffer_free(&prefix);
    return header;
}

static const struct level_file *add_named_file(struct pack_reader *reader,
                                               const char *path)
{
    struct pack *pack = reader->pack;
    const struct pack_file *folder = NULL;
    const char *dot = strrchr(path, '.');
    if (dot && slice_is(slice_of(dot), ".maze")) {
        folder = inherit(reader, path, "../" PACK_HEADER_NAME, NULL);
        folder = inherit(reader, path, PACK_HEADER_NAME, folder);
    }
    const struct pack_file *file =
        pack_open_levels(pack, path, (struct slice){0}, folder);
    if (report_failed(&file->report))
        pack_copy_messages(reader->report, &file->report);
    else
        pack_reader_add_levels(reader, file);
    return file->levels.is_pack ? &file->levels : NULL;
}

static void set_header(struct pack *pack, const struct level_file *file)
{
    pack->header = file ? file->header : NULL;
    pack->header_file = pack->header ? file : NULL;
}

bool pack_open(struct pack *pack, const struct import_options *options,
               struct report *report)
{
    const char *path = report->path;
    pack->options = *options;
    pack->paths =
        alloc_resized(pack->paths, pack->path_count + 1, sizeof *pack->paths);
    pack->paths[pack->path_count++] = alloc_string(path);

    struct pack_reader reader = {pack, report, .first = pack->count};
    pack_reader_end_chapter(&reader);
    const struct level_file *header = path_is_folder(path)
                                          ? add_named_folder(&reader, path)
                                          : add_named_file(&reader, path);
    free(reader.waiting.title);

    char *absolute = realpath(path, NULL);
    free(pack->title);
    set_header(pack, pack->path_count == 1 ? header : NULL);
    pack->title =
        pack->path_count == 1
            ? pack_title_of(header, path_stem(absolute ? absolute : path))
            : alloc_string("Levels");
    free(absolute);
    return !report_failed(report);
}

void pack_open_builtin(struct pack *pack, enum builtin builtin)
{
    const struct slice prefix = slice_of(builtin_folders[builtin]);
    struct listing listing = {0};
    for (size_t i = 0; i < embedded_count; i++) {
        const struct embedded_file *file = &embedded_files[i];
        if (slice_starts(slice_of(file->path), prefix.at))
            listing_add(
                &listing, alloc_string(file->path),
                (struct slice){(const char *)file->bytes, file->length});
    }
    listing_sort(&listing);

    *pack = (struct pack){.builtin = builtin};
    struct report report = {.path = prefix.at};
    struct pack_reader reader = {pack, &report, .listing = &listing};
    pack_reader_end_chapter(&reader);
    if (listing.count)
        set_header(pack, pack_reader_add_folder(&reader, prefix,
                                                (struct slice){0}, NULL));
    pack->title = pack_title_of(pack->header_file, prefix);
    free(reader.waiting.title);
    report_free(&report);
    listing_free(&listing);
}

void pack_close(struct pack *pack)
{
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->levels[i].title);
        free(pack->levels[i].fault);
    }
    for (size_t i = 0; i < pack->chapter_count; i++)
        free(pack->chapters[i].title);
    for (size_t i = 0; i < pack->path_count; i++)
        free(pack->paths[i]);
    for (struct pack_file *file; (file = pack->files);) {
        pack->files = file->next;
        level_file_free(&file->levels);
        report_free(&file->report);
        free(file->path);
        free(file);
    }
    free(pack->levels);
    free(pack->chapters);
    free(pack->paths);
    free(pack->title);
    *pack = (struct pack){0};
}
