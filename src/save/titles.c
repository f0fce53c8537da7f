/* The file `titles` has a line for each level: its hash, gems, and title. */
#include "config.h"

#include "save/titles.h"

#include <inttypes.h>

#define FILE_NAME "titles"

uint32_t titles_count_gems(const struct level_source *source,
                           const struct run *run)
{
    struct world world;
    world_init(&world, &source->stage);
    run_play(run, &world);
    const uint32_t gems = world.gems;
    world_free(&world);
    return gems;
}

static bool is_of_level(struct slice line, uint64_t level)
{
    uint64_t found = 0;
    return slice_to_hex(slice_before(line, ' '), &found) && found == level;
}

void titles_save(struct store *store, const struct level_source *source,
                 const struct run *best)
{
    struct buffer old = {0};
    struct buffer body = {0};
    const int lock = store_lock(store);
    if (lock >= 0 &&
        store_make_way(store, FILE_NAME,
                       store_read(store, FILE_NAME, TITLES_VERSION, &old))) {
        struct slice rest = slice_of_buffer(&old);
        for (struct slice line; slice_next_line(&rest, &line);)
            if (!is_of_level(line, source->hash))
                buffer_printf(&body, "%.*s\n", (int)line.length, line.at);
        buffer_printf(&body, "%016" PRIx64 " %" PRIu32 " %s\n", source->hash,
                      titles_count_gems(source, best),
                      level_source_title(source));
        store_write(store, FILE_NAME, TITLES_VERSION, slice_of_buffer(&body));
    }
    store_unlock(lock);
    buffer_free(&old);
    buffer_free(&body);
}

void titles_load(struct buffer *lines, struct store *store)
{
    store_read(store, FILE_NAME, TITLES_VERSION, lines);
}

bool titles_find(const struct buffer *lines, uint64_t level,
                 struct buffer *title, uint32_t *gems)
{
    struct slice rest = slice_of_buffer(lines);
    for (struct slice line; slice_next_line(&rest, &line);) {
        struct slice word;
        uint64_t count = 0;
        if (is_of_level(line, level) && slice_next_word(&line, " ", &word) &&
            slice_next_word(&line, " ", &word) &&
            slice_to_whole(word, UINT32_MAX, &count)) {
            *gems = (uint32_t)count;
            text_add_safe(title, slice_trim(line));
            return true;
        }
    }
    return false;
}
