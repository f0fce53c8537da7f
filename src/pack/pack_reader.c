#include "config.h"

#include "pack/pack_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

/* The classic levels' files have no `chapter` lines, so these stand in. */
enum { CLASSIC_CHAPTER_LEVELS = 6 };
static const char *const classic_chapters[] = {
    "The Keep", "The Glacier", "The Hills", "The Foundry", "The Station"};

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

char *pack_title_of(const struct level_file *header, struct slice name)
{
    return header && header->header && header->header->title
               ? safe_copy(slice_of(header->header->title))
               : title_of_name(name);
}

/* Takes the title.  The header may be NULL. */
static void start_chapter(struct pack_reader *reader, char *title,
                          const struct level_file *header)
{
    free(reader->waiting.title);
    reader->waiting.title = title;
    const struct level *text = header ? header->header : NULL;
    reader->waiting.intro = text ? text->intro : NULL;
    reader->waiting.outro = text ? text->outro : NULL;
}

void pack_reader_end_chapter(struct pack_reader *reader)
{
    start_chapter(reader, alloc_string(""), NULL);
}

static void add_level(struct pack_reader *reader, const struct pack_file *file,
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

const struct pack_file *pack_open_header(struct pack *pack, const char *path,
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

const struct pack_file *pack_open_levels(struct pack *pack, const char *path,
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

void pack_reader_add_levels(struct pack_reader *reader,
                            const struct pack_file *file)
{
    const size_t count = report_failed(&file->report) ? 1 : file->levels.count;
    for (size_t i = 0; i < count; i++)
        add_level(reader, file, i);
}

static void add_listed_file(struct pack_reader *reader,
                            const struct pack_file *folder, bool is_at_top)
{
    const struct listed *listed = &reader->listing->files[reader->at++];
    const struct pack_file *file =
        pack_open_levels(reader->pack, listed->path, listed->bytes, folder);
    const struct level_file *header = &file->levels;
    const bool is_chapter = is_at_top && file->levels.is_pack;
    if (is_chapter)
        start_chapter(reader, pack_title_of(header, path_stem(file->path)),
                      header);
    pack_reader_add_levels(reader, file);
    if (is_chapter)
        pack_reader_end_chapter(reader);
}

const struct level_file *pack_reader_add_folder(struct pack_reader *reader,
                                                struct slice prefix,
                                                struct slice name,
                                                const struct pack_file *folder)
{
    const struct listing *listing = reader->listing;
    const struct listed *first = &listing->files[reader->at];
    const struct level_file *header = NULL;
    if (!strcmp(first->path + prefix.length, PACK_HEADER_NAME)) {
        folder =
            pack_open_header(reader->pack, first->path, first->bytes, folder);
        header = &folder->levels;
        reader->at++;
    }
    if (name.length)
        start_chapter(reader, pack_title_of(header, name), header);
    /* A chapter whose header is broken counts as one broken level. */
    const bool is_broken = header && report_failed(&folder->report);
    if (is_broken && name.length)
        pack_reader_add_levels(reader, folder);
    else if (header)
        pack_copy_messages(reader->report, &folder->report);
    while (
        reader->at < listing->count &&
        !strncmp(listing->files[reader->at].path, prefix.at, prefix.length)) {
        const char *path = listing->files[reader->at].path;
        const struct slice inner =
            slice_before(slice_of(path + prefix.length), '/');
        if (is_broken)
            reader->at++;
        else if (inner.at[inner.length])
            pack_reader_add_folder(
                reader, (struct slice){path, prefix.length + inner.length + 1},
                inner, folder);
        else
            add_listed_file(reader, folder, !name.length);
    }
    pack_reader_end_chapter(reader);
    return header;
}
