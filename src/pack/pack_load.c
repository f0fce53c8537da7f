/* Reading the levels of an open pack. */
#include "config.h"

#include "pack/pack.h"

#include "base/alloc.h"
#include "pack/listing.h"

void pack_copy_messages(struct report *to, const struct report *from)
{
    if (from->brief.length &&
        (!to->brief.length || (report_failed(from) && !report_failed(to)))) {
        buffer_cut(&to->brief, 0);
        buffer_add(&to->brief, buffer_text(&from->brief));
    }
    buffer_add(&to->text, buffer_text(&from->text));
    for (size_t i = 0; i < COUNT_OF(to->counts); i++)
        to->counts[i] += from->counts[i];
}

void pack_shrink(struct pack *pack)
{
    enum { VAST_BYTES = 1 << 20 };
    for (struct pack_file *file = pack->files; file; file = file->next) {
        if (file->levels.count == 1 && file->levels.text.length > VAST_BYTES &&
            file->watch.active) {
            level_file_drop_text(&file->levels);
            file->lacks_text = true;
        }
    }
}

static bool read_again(const struct pack_file *file, struct level *level,
                       struct report *report)
{
    struct level_file again;
    const bool ok =
        level_file_open(&again, file->folder ? &file->folder->levels : NULL,
                        &file->levels.options, report) &&
        level_file_load(&again, 0, level, report);
    report->source = (struct slice){0};
    level_file_free(&again);
    return ok;
}

/* The caller frees the level only on success. */
static bool read_level(const struct pack_level *entry, struct level *level,
                       struct report *report)
{
    const struct pack_file *file = entry->file;
    report->path = file->path;
    /* What concerns the whole file is said once, with its first level. */
    if (!entry->index)
        pack_copy_messages(report, &file->report);
    if (report_failed(&file->report))
        return false;
    level_init(level);
    if (file->lacks_text
            ? read_again(file, level, report)
            : level_file_load(&file->levels, entry->index, level, report))
        return true;
    level_free(level);
    return false;
}

bool pack_load(const struct pack *pack, size_t index, struct stage *stage,
               struct report *report)
{
    if (!read_level(&pack->levels[index], &stage->level, report))
        return false;
    stage_prepare(stage);
    return true;
}

void pack_add_title(struct buffer *out, const struct pack_level *entry,
                    const char *title)
{
    const struct level_file *file = &entry->file->levels;
    if (!title && entry->index < file->count)
        title = file->entries[entry->index].title;
    if (title)
        text_add_safe(out, slice_of(title));
    else if (file->count > 1)
        buffer_printf(out, "Level %zu", entry->index + 1);
    else
        text_add_safe(out, slice_of(path_name(entry->file->path)));
}

static void survey_level(struct pack_level *entry, struct buffer *messages)
{
    struct report report = {0};
    struct buffer title = {0};
    struct level level;
    if (read_level(entry, &level, &report)) {
        pack_add_title(&title, entry, level.title);
        entry->hash = level_hash(&level);
        entry->par = level.par;
        entry->is_bonus = level.unlock_by_gems;
        level_free(&level);
    } else {
        pack_add_title(&title, entry, NULL);
        entry->fault = alloc_string(buffer_text(&report.brief));
    }
    entry->title = buffer_release(&title);
    if (messages)
        buffer_add(messages, buffer_text(&report.text));
    report_free(&report);
}

void pack_survey(struct pack *pack, struct buffer *messages)
{
    for (size_t i = 0; i < pack->count; i++)
        if (!pack->levels[i].title)
            survey_level(&pack->levels[i], messages);
}

size_t pack_find(struct pack *pack, uint64_t hash)
{
    pack_survey(pack, NULL);
    size_t index = 0;
    while (index < pack->count &&
           (pack->levels[index].fault || pack->levels[index].hash != hash))
        index++;
    return index;
}

void pack_add_name(struct buffer *out, const struct pack *pack, size_t index)
{
    const struct pack_level *entry = &pack->levels[index];
    text_add_safe(out, slice_of(entry->file->path));
    if (entry->file->levels.count > 1)
        buffer_printf(out, ", level %zu", entry->index + 1);
}

void pack_add_heading(struct buffer *out, const struct pack *pack)
{
    buffer_add(out, pack->title);
    if (pack->header && pack->header->author) {
        buffer_add(out, ", by ");
        text_add_safe(out, slice_of(pack->header->author));
    }
}
