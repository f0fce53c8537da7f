#include "config.h"

#include "pack/level_source.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "level/format.h"
#include "pack/campaign.h"
#include "pack/load.h"

/* A recipe's numbers, in the order in which an origin has them. */
enum { RECIPE_NUMBERS = 10, MAX_RECIPE_NUMBER = 1000001 };

static void finish(struct level_source *source, struct buffer *origin)
{
    struct buffer safe = {0};
    text_add_safe(&safe, slice_of_buffer(origin));
    buffer_free(origin);
    source->origin = buffer_release(&safe);
    source->hash = level_hash(&source->stage.level);
}

void level_source_open_campaign(struct level_source *source, int index)
{
    const struct campaign_file *file = &campaign_files[index];
    struct report report = {.path = file->name};
    *source = (struct level_source){.number = index + 1};
    level_init(&source->stage.level);
    if (!level_parse(&source->stage.level,
                     (struct slice){(const char *)file->text, file->length},
                     &report)) {
        /* Only a build with a broken file in levels/ gets here. */
        print_report(&report);
        exit(STATUS_BAD_INPUT);
    }
    report_free(&report);
    stage_prepare(&source->stage);
    struct buffer origin = {0};
    buffer_printf(&origin, "campaign %s", file->name);
    finish(source, &origin);
}

void level_source_open_recipe(struct level_source *source,
                              const struct recipe *recipe)
{
    *source = (struct level_source){0};
    struct level *level = &source->stage.level;
    level_init(level);
    generate(level, recipe);
    stage_prepare(&source->stage);

    /* The header's comment, less the words that make it print and not play. */
    struct slice command = slice_trim(slice_of_buffer(&level->comments));
    command = slice_of(strstr(command.at, "--size"));
    struct buffer hint = {0};
    buffer_add(&hint, "Share it: tilemaze ");
    buffer_append(&hint, command.at, slice_trim_end(command).length);
    level->hint = buffer_release(&hint);

    /* Counts are stored plus one, as GENERATE_AUTO is -1. */
    struct buffer origin = {0};
    buffer_printf(&origin, "maze %d %d %d %d %d %d %d %d %d %d %s",
                  GENERATOR_VERSION, recipe->width, recipe->height,
                  (int)recipe->texture, recipe->gravity, recipe->loops,
                  recipe->rooms + 1, recipe->doors + 1, recipe->gems + 1,
                  recipe->patrols + 1, recipe->seed);
    finish(source, &origin);
}

bool level_source_open_file(struct level_source *source,
                            const struct import_options *options,
                            struct report *report)
{
    *source = (struct level_source){0};
    /* First, so that a save made while we read is noticed. */
    file_watch_start(&source->watch, report->path);
    if (!load_stage(&source->stage, options, report))
        return false;
    source->path = alloc_string(report->path);
    if (report->counts[SEVERITY_WARNING])
        source->warning = alloc_string(buffer_text(&report->brief));
    char *absolute = realpath(source->path, NULL);
    struct buffer origin = {0};
    buffer_printf(&origin, "file %s", absolute ? absolute : source->path);
    free(absolute);
    finish(source, &origin);
    return true;
}

static bool reopen_recipe(struct level_source *source, struct slice rest)
{
    int n[RECIPE_NUMBERS];
    for (int i = 0; i < RECIPE_NUMBERS; i++) {
        struct slice word;
        uint64_t value = 0;
        if (!slice_next_word(&rest, " ", &word) ||
            !slice_to_whole(word, MAX_RECIPE_NUMBER, &value))
            return false;
        n[i] = (int)value;
    }
    const struct recipe recipe = {.seed = slice_from(rest, 1).at,
                                  .width = n[1],
                                  .height = n[2],
                                  .texture = (enum texture)n[3],
                                  .gravity = n[4],
                                  .loops = n[5],
                                  .rooms = n[6] - 1,
                                  .doors = n[7] - 1,
                                  .gems = n[8] - 1,
                                  .patrols = n[9] - 1};
    if (n[0] != GENERATOR_VERSION || n[3] >= TEXTURE_COUNT ||
        int_min(n[1], n[2]) < GENERATE_MIN_SIDE ||
        int_max(n[1], n[2]) > LEVEL_MAX_SIDE || recipe.doors > TILE_KEY_COUNT ||
        recipe.patrols > LEVEL_MAX_PATROLS)
        return false;
    level_source_open_recipe(source, &recipe);
    return true;
}

static bool open_origin(struct level_source *source, const char *origin,
                        const struct import_options *options)
{
    const struct slice kind = slice_before(slice_of(origin), ' ');
    const struct slice rest = slice_from(slice_of(origin), kind.length + 1);
    if (slice_is(kind, "maze"))
        return reopen_recipe(source, rest);
    for (int i = 0; slice_is(kind, "campaign") && i < campaign_count; i++) {
        if (!strcmp(rest.at, campaign_files[i].name)) {
            level_source_open_campaign(source, i);
            return true;
        }
    }
    struct report report = {.path = rest.at};
    const bool ok = slice_is(kind, "file") && file_is_regular(rest.at) &&
                    level_source_open_file(source, options, &report);
    report_free(&report);
    return ok;
}

bool level_source_reopen(struct level_source *source, const char *origin,
                         uint64_t hash, const struct import_options *options)
{
    if (!open_origin(source, origin, options))
        return false;
    if (source->hash == hash)
        return true;
    level_source_close(source);
    return false;
}

void level_source_close(struct level_source *source)
{
    stage_free(&source->stage);
    free(source->path);
    free(source->warning);
    free(source->origin);
}

const char *level_source_title(const struct level_source *source)
{
    if (source->stage.level.title)
        return source->stage.level.title;
    const char *slash = source->path ? strrchr(source->path, '/') : NULL;
    return slash ? slash + 1 : source->path ? source->path : "";
}
