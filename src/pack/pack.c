/* Opening a pack: from files to a list of levels and chapters. */
#include "config.h"

#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "pack/embedded.h"
#include "pack/listing.h"

/* The classic levels' files have no `chapter` lines, so these stand in. */
enum { CLASSIC_CHAPTER_LEVELS = 6 };
static const char *const classic_chapters[] = {
    "The Keep", "The Glacier", "The Hills", "The Foundry", "The Station"};

static const char *const builtin_folders[BUILTIN_COUNT] = {
    [BUILTIN_CAMPAIGN] = "levels/campaign/",
    [BUILTIN_CLASSIC] = "levels/classic/"};

struct reader {
    struct pack *pack;
    struct report *report;
    size_t first; /* the first level of the path being read */
    const struct listing *listing;
    size_t at; /* the next file of the listing */

    /* The chapter that the next level will start, if it has a title. */
    struct pack_chapter waiting;
};

static char *safe_copy(struct slice text)
{
    struct buffer safe = {0};
    text_add_safe(&safe, text);
    return buffer_release(&safe);
}

/* From `02-the-mine` to `The mine`. */
static char *title_of_name(struct slice name)
{
    const size_t number = strspn(name.at, "0123456789-_. ");
    if (number < name.length && number &&
        char_in((unsigned char)name.at[number - 1], "-_. "))
        name = slice_from(name, number);
    char *title = safe_copy(name);
    for (char *at = title; (at = strpbrk(at, "-_"));)
        *at = ' ';
    if (*title >= 'a' && *title <= 'z')
        *title = (char)(*title - 'a' + 'A');
    return title;
}

static char *title_of(const struct level_file *header, struct slice name)
{
    return header && header->header.title
               ? safe_copy(slice_of(header->header.title))
               : title_of_name(name);
}

/* Takes the title.  The header may be NULL. */
static void start_chapter(struct reader *reader, char *title,
                          const struct level_file *header)
{
    free(reader->waiting.title);
    reader->waiting.title = title;
    reader->waiting.intro = header ? header->header.intro : NULL;
    reader->waiting.outro = header ? header->header.outro : NULL;
}

static void end_chapter(struct reader *reader)
{
    start_chapter(reader, alloc_string(""), NULL);
}

static void add_level(struct reader *reader, const struct pack_file *file,
                      size_t index)
{
    struct pack *pack = reader->pack;
    const size_t classic = pack->count / CLASSIC_CHAPTER_LEVELS;
    const char *title = NULL;
    if (pack->builtin == BUILTIN_CLASSIC &&
        classic < COUNT_OF(classic_chapters))
        title = pack->count % CLASSIC_CHAPTER_LEVELS
                    ? NULL
                    : classic_chapters[classic];
    else if (index < file->levels.count)
        title = file->levels.entries[index].chapter;
    if (title) {
        free(reader->waiting.title);
        reader->waiting.title = safe_copy(slice_of(title));
    }
    const bool is_untitled_again =
        reader->waiting.title && !*reader->waiting.title && pack->count &&
        !*pack->chapters[pack->chapter_count - 1].title;
    if (reader->waiting.title && !is_untitled_again) {
        pack->chapters =
            alloc_room(pack->chapters, &pack->chapter_capacity,
                       pack->chapter_count + 1, sizeof *pack->chapters);
        pack->chapters[pack->chapter_count++] = reader->waiting;
        reader->waiting = (struct pack_chapter){0};
    }
    pack->levels = alloc_room(pack->levels, &pack->level_capacity,
                              pack->count + 1, sizeof *pack->levels);
    pack->levels[pack->count] =
        (struct pack_level){.file = file,
                            .index = index,
                            .path = pack->path_count ? pack->path_count - 1 : 0,
                            .path_number = pack->count - reader->first + 1,
                            .chapter = pack->chapter_count - 1};
    pack->count++;
}

static struct pack_file *new_file(struct pack *pack, const char *path,
                                  const struct pack_file *folder)
{
    struct pack_file *file = alloc_zeroed(1, sizeof *file);
    file->path = alloc_string(path);
    file->report.path = file->path;
    file->folder = folder;
    file->next = pack->files;
    pack->files = file;
    /* Before it is read, so that a save made meanwhile is noticed. */
    if (!pack->builtin)
        file_watch_start(&file->watch, path);
    return file;
}

static const struct pack_file *open_header(struct pack *pack, const char *path,
                                           struct slice bytes,
                                           const struct pack_file *folder)
{
    struct pack_file *file = new_file(pack, path, folder);
    const struct level_file *outer = folder ? &folder->levels : NULL;
    if (bytes.at)
        level_file_open_header_bytes(&file->levels, bytes, outer,
                                     &file->report);
    else
        level_file_open_header(&file->levels, outer, &file->report);
    return file;
}

static const struct pack_file *open_levels(struct pack *pack, const char *path,
                                           struct slice bytes,
                                           const struct pack_file *folder)
{
    struct pack_file *file = new_file(pack, path, folder);
    const struct level_file *outer = folder ? &folder->levels : NULL;
    if (bytes.at)
        level_file_open_bytes(&file->levels, bytes, outer, &pack->options,
                              &file->report);
    else
        level_file_open(&file->levels, outer, &pack->options, &file->report);
    return file;
}

/* A file that cannot be opened counts as one broken level. */
static void add_levels(struct reader *reader, const struct pack_file *file)
{
    const size_t count = report_failed(&file->report) ? 1 : file->levels.count;
    for (size_t i = 0; i < count; i++)
        add_level(reader, file, i);
}

static void add_listed_file(struct reader *reader,
                            const struct pack_file *folder, bool is_at_top)
{
    const struct listed *listed = &reader->listing->files[reader->at++];
    const struct pack_file *file =
        open_levels(reader->pack, listed->path, listed->bytes, folder);
    const struct level_file *header = &file->levels;
    const bool is_chapter = is_at_top && file->levels.is_pack;
    if (is_chapter)
        start_chapter(reader, title_of(header, path_stem(file->path)), header);
    add_levels(reader, file);
    if (is_chapter)
        end_chapter(reader);
}

/*
 * Add the listed files whose paths start with `prefix`, which ends in a slash.
 * `name` is the chapter's, or empty at the top.  Returns the folder's header.
 */
static const struct level_file *add_folder(struct reader *reader,
                                           struct slice prefix,
                                           struct slice name,
                                           const struct pack_file *folder)
{
    const struct listing *listing = reader->listing;
    const struct listed *first = &listing->files[reader->at];
    const struct level_file *header = NULL;
    if (!strcmp(first->path + prefix.length, PACK_HEADER_NAME)) {
        folder = open_header(reader->pack, first->path, first->bytes, folder);
        header = &folder->levels;
        pack_copy_messages(reader->report, &folder->report);
        reader->at++;
    }
    if (name.length)
        start_chapter(reader, title_of(header, name), header);
    while (
        !report_failed(reader->report) && reader->at < listing->count &&
        !strncmp(listing->files[reader->at].path, prefix.at, prefix.length)) {
        const char *path = listing->files[reader->at].path;
        const struct slice inner =
            slice_before(slice_of(path + prefix.length), '/');
        if (inner.at[inner.length])
            add_folder(reader,
                       (struct slice){path, prefix.length + inner.length + 1},
                       inner, folder);
        else
            add_listed_file(reader, folder, !name.length);
    }
    end_chapter(reader);
    return header;
}

/*
 * A level or a chapter that is opened alone still gets its pack's defaults.
 * A file called `pack` that is no header is somebody else's, and is ignored.
 */
static const struct pack_file *inherit(struct pack *pack, const char *path,
                                       const char *relative,
                                       const struct pack_file *folder)
{
    char *beside = file_beside(path, relative);
    const struct pack_file *header =
        file_is_regular(beside)
            ? open_header(pack, beside, (struct slice){0}, folder)
            : NULL;
    free(beside);
    return header && !report_failed(&header->report) ? header : folder;
}

static const struct level_file *add_named_folder(struct reader *reader,
                                                 const char *path)
{
    struct buffer prefix = {0};
    buffer_printf(&prefix, "%s%s", path, *path_name(path) ? "/" : "");
    struct listing listing = {0};
    const struct level_file *header = NULL;
    reader->listing = &listing;
    if (listing_read_tree(&listing, buffer_text(&prefix)))
        header = add_folder(reader, slice_of_buffer(&prefix), (struct slice){0},
                            inherit(reader->pack, buffer_text(&prefix),
                                    "../" PACK_HEADER_NAME, NULL));
    else
        report_error(reader->report, NOWHERE,
                     "this folder has no .maze files or other maps");
    reader->listing = NULL;
    listing_free(&listing);
    buffer_free(&prefix);
    return header;
}

static const struct level_file *add_named_file(struct reader *reader,
                                               const char *path)
{
    struct pack *pack = reader->pack;
    const struct pack_file *folder = NULL;
    const char *dot = strrchr(path, '.');
    if (dot && slice_is(slice_of(dot), ".maze")) {
        folder = inherit(pack, path, "../" PACK_HEADER_NAME, NULL);
        folder = inherit(pack, path, PACK_HEADER_NAME, folder);
    }
    const struct pack_file *file =
        open_levels(pack, path, (struct slice){0}, folder);
    if (report_failed(&file->report))
        pack_copy_messages(reader->report, &file->report);
    else
        add_levels(reader, file);
    return file->levels.is_pack ? &file->levels : NULL;
}

static void set_header(struct pack *pack, const struct level_file *file)
{
    pack->header_file = file;
    pack->header = file ? &file->header : NULL;
}

bool pack_open(struct pack *pack, const struct import_options *options,
               struct report *report)
{
    const char *path = report->path;
    pack->options = *options;
    pack->paths =
        alloc_resized(pack->paths, pack->path_count + 1, sizeof *pack->paths);
    pack->paths[pack->path_count++] = alloc_string(path);

    struct reader reader = {pack, report, .first = pack->count};
    end_chapter(&reader);
    const struct level_file *header = path_is_folder(path)
                                          ? add_named_folder(&reader, path)
                                          : add_named_file(&reader, path);
    free(reader.waiting.title);

    char *absolute = realpath(path, NULL);
    free(pack->title);
    set_header(pack, pack->path_count == 1 ? header : NULL);
    pack->title = pack->path_count == 1
                      ? title_of(header, path_stem(absolute ? absolute : path))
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
    struct reader reader = {pack, &report, .listing = &listing};
    end_chapter(&reader);
    if (listing.count)
        set_header(pack, add_folder(&reader, prefix, (struct slice){0}, NULL));
    pack->title = title_of(pack->header_file, prefix);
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
