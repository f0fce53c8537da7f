/* tilemaze convert: print any level or pack in our own format. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "cli/load.h"
#include "level/format.h"
#include "pack/story.h"

void print_level(const struct level *level)
{
    struct buffer text = {0};
    level_print(&text, level);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

/* In one file, a subfolder's title and text have to be its levels' own. */
static void add_chapter(struct level *level, const struct pack *pack,
                        size_t index)
{
    const size_t chapter = pack->levels[index].chapter;
    const char *title = pack->chapters[chapter].title;
    if (!level->chapter && *title &&
        (!index || pack->levels[index - 1].chapter != chapter))
        level->chapter = alloc_string(title);
    story_add_chapter(level, pack, index);
}

/* Nothing is printed unless all of it can be. */
static enum status convert_pack(struct pack *pack)
{
    struct buffer text = {0};
    enum status status = STATUS_OK;
    pack_survey(pack, NULL);
    if (pack->header)
        level_file_print_header(&text, pack->header_file);
    for (size_t i = 0; i < pack->count; i++) {
        struct report report = {0};
        struct stage stage;
        if (pack_load(pack, i, &stage, &report)) {
            add_chapter(&stage.level, pack, i);
            buffer_add(&text, text.length ? "\n[level]\n" : "[level]\n");
            level_print(&text, &stage.level);
            stage_free(&stage);
        } else {
            status = STATUS_BAD_INPUT;
        }
        print_report(&report);
    }
    if (status == STATUS_OK)
        fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    return status;
}

static enum status convert_level(const struct pack *pack, size_t index)
{
    struct report report = {0};
    struct stage stage;
    const bool ok = pack_load(pack, index, &stage, &report);
    print_report(&report);
    if (!ok)
        return STATUS_BAD_INPUT;
    print_level(&stage.level);
    stage_free(&stage);
    return STATUS_OK;
}

enum status command_convert(const struct options *options)
{
    struct pack pack = {0};
    enum status status = STATUS_BAD_INPUT;
    if (open_named_pack(&pack, options->paths[0], options) &&
        has_named_level(&pack, options))
        status = options->level ? convert_level(&pack, options->level - 1)
                 : pack.count > 1 || pack.header ? convert_pack(&pack)
                                                 : convert_level(&pack, 0);
    pack_close(&pack);
    return status;
}
