/* Opening a pack again after an edit, and finding a level's new place in it. */
#include "config.h"

#include "pack/pack.h"

#include <string.h>

#include "base/file.h"
#include "pack/listing.h"

/* The same text outweighs the same title, and that the nearer place. */
static int64_t likeness(const struct pack_level *old,
                        const struct pack_level *entry)
{
    const int64_t distance = (int64_t)old->index - (int64_t)entry->index;
    int64_t score = INT32_MAX - (distance < 0 ? -distance : distance);
    if (report_failed(&old->file->report) ||
        report_failed(&entry->file->report))
        return score;
    const struct level_entry *a = &old->file->levels.entries[old->index];
    const struct level_entry *b = &entry->file->levels.entries[entry->index];
    const struct slice before = slice_trim(a->text);
    const struct slice after = slice_trim(b->text);
    if (a->title && b->title && !strcmp(a->title, b->title))
        score += INT32_MAX;
    if (before.length == after.length &&
        !memcmp(before.at, after.at, before.length))
        score += 2 * (int64_t)INT32_MAX;
    return score;
}

/* A pipe cannot be read twice. */
static bool can_reopen(const char *path)
{
    return file_is_regular(path) || path_is_folder(path);
}

/* Where an old level now stands, or the pack's count if it is gone. */
static size_t find_again(const struct pack *pack, const struct pack_level *was)
{
    size_t index = pack->count;
    int64_t best = 0;
    for (size_t i = 0; i < pack->count; i++) {
        const struct pack_level *entry = &pack->levels[i];
        if (!strcmp(entry->file->path, was->file->path) &&
            likeness(was, entry) > best) {
            best = likeness(was, entry);
            index = i;
        }
    }
    if (index == pack->count || best > INT32_MAX)
        return index;
    /* Its place alone says nothing in a file that has lost a level. */
    const struct pack_file *file = pack->levels[index].file;
    return report_failed(&file->report) ||
                   file->levels.count >= was->file->levels.count
               ? index
               : pack->count;
}

bool pack_open_again(struct pack *pack, const struct pack *old, size_t *index,
                     struct report *report)
{
    const struct pack_level *was = &old->levels[*index];
    *pack = (struct pack){0};
    for (size_t i = 0; i < old->path_count; i++) {
        struct report own = {.path = old->paths[i]};
        if (can_reopen(own.path) && !pack_open(pack, &old->options, &own) &&
            i == was->path)
            pack_copy_messages(report, &own);
        report_free(&own);
    }
    *index = find_again(pack, was);
    return !report_failed(report);
}

/* A folder may have gained a file, so it is always read again. */
static bool may_have_changed(const struct pack *pack)
{
    bool changed = false;
    for (size_t i = 0; i < pack->path_count; i++) {
        if (!can_reopen(pack->paths[i]))
            return false;
        changed |= path_is_folder(pack->paths[i]);
    }
    for (const struct pack_file *file = pack->files; file && !changed;
         file = file->next)
        changed = !file_watch_is_current(&file->watch, file->path);
    return changed;
}

void pack_refresh(struct pack *pack, size_t *index)
{
    if (!may_have_changed(pack))
        return;
    struct pack other;
    struct report report = {.path = ""};
    size_t moved = *index;
    if (pack_open_again(&other, pack, &moved, &report) && other.count) {
        const struct pack old = *pack;
        *pack = other;
        other = old;
        if (moved < pack->count)
            *index = moved;
        else if (*index >= pack->count)
            *index = pack->count - 1;
        else if (*index)
            --*index;
    }
    report_free(&report);
    pack_close(&other);
}
