#include "config.h"

#include "import/level_file.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/file.h"
#include "import/fence.h"
#include "import/foreign.h"
#include "import/paste.h"
#include "import/read.h"
#include "import/sokoban/sokoban.h"
#include "import/tiled/tiled.h"
#include "level/format.h"
#include "level/header.h"

enum { MAX_FENCES_TRIED = 20 };

struct level_entry *level_file_add(struct level_file *file, struct slice text,
                                   int line)
{
    /* Most files hold one level. */
    if (!file->entries) {
        file->entries = alloc_zeroed(1, sizeof *file->entries);
        file->capacity = 1;
    }
    file->entries = alloc_room(file->entries, &file->capacity, file->count + 1,
                               sizeof *file->entries);
    file->entries[file->count] =
        (struct level_entry){.text = text, .line = line};
    return &file->entries[file->count++];
}

static void start(struct level_file *file, const struct level *defaults,
                  const struct import_options *options)
{
    *file = (struct level_file){.defaults = defaults, .options = *options};
}

static void inherit(struct level *level, const struct level_file *file)
{
    if (file->defaults)
        level_inherit(level, file->defaults);
    level->gravity |= file->options.gravity && !file->header;
}

/* Give the file a header of its own, which starts as the one above it. */
static struct level *add_header(struct level_file *file)
{
    struct level *header = alloc_zeroed(1, sizeof *header);
    level_init(header);
    inherit(header, file);
    file->defaults = file->header = header;
    return header;
}

/* Give the report this text to quote, at its true line numbers. */
static void set_source(struct report *report, struct slice text, int line)
{
    report->source = text;
    report->lines_before = line - 1;
}

static void note_names(struct level_entry *entry, struct slice line)
{
    struct header_line header;
    if (!header_split(line, 0, &header))
        return;
    if (header_key_of(header.key) == HEADER_TITLE)
        header_set_text(&entry->title, header.value);
    else if (header_key_of(header.key) == HEADER_CHAPTER)
        header_set_text(&entry->chapter, header.value);
}

/* Add an entry for each `[level]`, and return what stands before the first. */
static struct slice split_at_marks(struct level_file *file, struct slice text,
                                   int number)
{
    struct slice header = text;
    struct slice *open = &header;
    for (struct slice line; slice_next_line(&text, &line); number++) {
        if (level_is_mark(line)) {
            open->length = (size_t)(line.at - open->at);
            open = &level_file_add(file, text, number + 1)->text;
        } else if (file->count) {
            note_names(&file->entries[file->count - 1], line);
        }
    }
    return header;
}

static bool is_sokoban(const struct level_file *file, struct slice text,
                       const char *path)
{
    if (file->options.format != FORMAT_AUTO || file->options.legend)
        return file->options.format == FORMAT_SOKOBAN && !file->options.legend;
    return path_ends_in(path, "xsb sok") ||
           (!path_ends_in(path, "maze") && sokoban_recognises(text));
}

static bool split(struct level_file *file, struct slice text, int line,
                  struct report *report)
{
    if (tiled_recognises(text) && file->options.format != FORMAT_SOKOBAN) {
        level_file_add(file, text, line);
        return true;
    }
    if (is_sokoban(file, text, report->path)) {
        file->options.format = FORMAT_SOKOBAN;
        add_header(file);
        sokoban_split(file, text, line);
        file->is_pack = file->count > 1;
        return file->count ||
               report_error(report, NOWHERE,
                            "there is no Sokoban board here; one has `#` for "
                            "walls, `@` for the player, `$` for crates and `.` "
                            "for goals");
    }
    const struct slice header = split_at_marks(file, text, line);
    file->is_pack = file->count > 0;
    if (!file->is_pack) {
        struct level_entry *entry = level_file_add(file, text, line);
        for (struct slice row; slice_next_line(&text, &row);)
            note_names(entry, row);
        return true;
    }
    set_source(report, header, line);
    return level_parse_header(add_header(file), header, line, report);
}

/* Would this part of the file's text give a level? */
static bool opens(const struct level_file *file, struct slice text, int line,
                  const char *path)
{
    struct report unheard = {.path = path};
    struct level_file trial;
    struct level level;
    start(&trial, file->defaults, &file->options);
    level_init(&level);
    const bool ok = split(&trial, text, line, &unheard) &&
                    level_file_load(&trial, 0, &level, &unheard);
    level_free(&level);
    level_file_free(&trial);
    report_free(&unheard);
    return ok;
}

/*
 * The first Markdown fence that holds a level, or else the whole text.  A row
 * of mud looks like a fence, so a level that opens as it stands is left whole.
 */
static struct fence choose_part(const struct level_file *file, const char *path)
{
    const struct fence whole = {slice_of_buffer(&file->text), .line = 1};
    struct fence rest = whole;
    struct fence fence;
    if (tiled_recognises(whole.text) || path_ends_in(path, "xsb sok") ||
        !fence_next(&rest, &fence))
        return whole;
    const bool is_markdown = path_ends_in(path, "md markdown");
    if (!is_markdown && (fence.is_tildes || level_is_ours(whole.text)) &&
        opens(file, whole.text, 1, path))
        return whole;
    struct fence longest = fence;
    int tried = 0;
    do {
        if (opens(file, fence.text, fence.line, path))
            return fence;
        if (fence.text.length > longest.text.length)
            longest = fence;
    } while (++tried < MAX_FENCES_TRIED && fence_next(&rest, &fence));
    return longest.is_tildes && !is_markdown ? whole : longest;
}

static void unquote_if_needed(struct level_file *file, const char *path)
{
    const struct slice text = slice_of_buffer(&file->text);
    struct buffer rows = {0};
    if (!tiled_recognises(text) && paste_unquote(&rows, text) &&
        !opens(file, text, 1, path) &&
        opens(file, slice_of_buffer(&rows), 1, path)) {
        buffer_cut(&file->text, 0);
        buffer_append(&file->text, rows.data, rows.length);
    }
    buffer_free(&rows);
}

bool level_file_open_bytes(struct level_file *file, struct slice bytes,
                           const struct level_file *folder,
                           const struct import_options *options,
                           struct report *report)
{
    start(file, folder ? folder->header : NULL, options);
    text_decode(&file->text, bytes);
    paste_remove_colours(&file->text);
    unquote_if_needed(file, report->path);
    const char *other = foreign_describe(bytes, slice_of_buffer(&file->text));
    if (other && !opens(file, slice_of_buffer(&file->text), 1, report->path))
        return report_error(report, NOWHERE, "this is %s", other);
    const struct fence part = choose_part(file, report->path);
    return split(file, part.text, part.line, report);
}

bool level_file_open(struct level_file *file, const struct level_file *folder,
                     const struct import_options *options,
                     struct report *report)
{
    struct buffer bytes = {0};
    *file = (struct level_file){0};
    const bool ok = file_read_reported(report, &bytes) &&
                    level_file_open_bytes(file, slice_of_buffer(&bytes), folder,
                                          options, report);
    buffer_free(&bytes);
    return ok;
}

bool level_file_open_header_bytes(struct level_file *file, struct slice bytes,
                                  const struct level_file *outer,
                                  struct report *report)
{
    start(file, outer ? outer->header : NULL, &(struct import_options){0});
    text_decode(&file->text, bytes);
    set_source(report, slice_of_buffer(&file->text), 1);
    return level_parse_header(add_header(file), slice_of_buffer(&file->text), 1,
                              report);
}

bool level_file_open_header(struct level_file *file,
                            const struct level_file *outer,
                            struct report *report)
{
    struct buffer bytes = {0};
    *file = (struct level_file){0};
    const bool ok = file_read_reported(report, &bytes) &&
                    level_file_open_header_bytes(file, slice_of_buffer(&bytes),
                                                 outer, report);
    buffer_free(&bytes);
    return ok;
}

bool level_file_load(const struct level_file *file, size_t index,
                     struct level *level, struct report *report)
{
    const struct level_entry *entry = &file->entries[index];
    set_source(report, entry->text, entry->line);
    /* The path alone would not say which level a message is about. */
    report->default_line = file->is_pack ? entry->line : 0;
    inherit(level, file);
    if (file->options.format == FORMAT_SOKOBAN && !file->options.legend)
        return sokoban_read(level, entry, report);
    return read_level(level, entry->text, entry->line, &file->options,
                      file->is_pack || level->custom_count, report);
}

void level_file_drop_text(struct level_file *file)
{
    buffer_free(&file->text);
    file->entries[0].text = file->entries[0].notes = slice_of("");
}

void level_file_print_header(struct buffer *out, const struct level_file *file)
{
    level_print_pack_header(out, file->header);
}

void level_file_free(struct level_file *file)
{
    for (size_t i = 0; i < file->count; i++) {
        free(file->entries[i].title);
        free(file->entries[i].chapter);
        free(file->entries[i].author);
    }
    free(file->entries);
    if (file->header)
        level_free(file->header);
    free(file->header);
    buffer_free(&file->text);
    *file = (struct level_file){0};
}
