#include "config.h"

#include "app/venue.h"

#include <stdlib.h>
#include <string.h>

#include "app/campaign.h"
#include "app/load.h"
#include "base/alloc.h"
#include "base/file.h"
#include "level/format.h"

/* A recipe's numbers, in the order in which an origin has them. */
enum { RECIPE_NUMBERS = 10, MOST_RECIPE_NUMBER = 1000001 };

static void finish(struct venue *venue, struct buffer *origin)
{
    struct buffer safe = {0};
    text_add_safe(&safe, slice_of_buffer(origin));
    buffer_free(origin);
    venue->origin = buffer_release(&safe);
    venue->hash = level_hash(&venue->stage.level);
}

void venue_open_campaign(struct venue *venue, int index)
{
    const struct campaign_file *file = &campaign_files[index];
    struct report report = {.path = file->name};
    *venue = (struct venue){.number = index + 1};
    level_init(&venue->stage.level);
    if (!level_parse(&venue->stage.level,
                     (struct slice){(const char *)file->text, file->length},
                     &report)) {
        /* Only a build with a broken file in levels/ gets here. */
        print_report(&report);
        exit(STATUS_BAD_INPUT);
    }
    report_free(&report);
    stage_prepare(&venue->stage);
    struct buffer origin = {0};
    buffer_printf(&origin, "campaign %s", file->name);
    finish(venue, &origin);
}

void venue_open_recipe(struct venue *venue, const struct recipe *recipe)
{
    *venue = (struct venue){0};
    struct level *level = &venue->stage.level;
    level_init(level);
    generate(level, recipe);
    stage_prepare(&venue->stage);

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
    finish(venue, &origin);
}

bool venue_open_file(struct venue *venue, const struct import_options *options,
                     struct report *report)
{
    *venue = (struct venue){0};
    /* First, so that a save made while we read is noticed. */
    watch_start(&venue->watch, report->path);
    if (!load_stage(&venue->stage, options, report))
        return false;
    venue->path = alloc_string(report->path);
    if (report->counts[SEVERITY_WARNING])
        venue->warning = alloc_string(buffer_text(&report->brief));
    char *absolute = realpath(venue->path, NULL);
    struct buffer origin = {0};
    buffer_printf(&origin, "file %s", absolute ? absolute : venue->path);
    free(absolute);
    finish(venue, &origin);
    return true;
}

static bool reopen_recipe(struct venue *venue, struct slice rest)
{
    int n[RECIPE_NUMBERS];
    for (int i = 0; i < RECIPE_NUMBERS; i++) {
        struct slice word;
        uint64_t value = 0;
        if (!slice_next_word(&rest, " ", &word) ||
            !slice_to_whole(word, MOST_RECIPE_NUMBER, &value))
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
        int_min(n[1], n[2]) < GENERATE_LEAST_SIDE ||
        int_max(n[1], n[2]) > LEVEL_MOST_SIDE ||
        recipe.doors > TILE_KEY_COUNT || recipe.patrols > LEVEL_MOST_PATROLS)
        return false;
    venue_open_recipe(venue, &recipe);
    return true;
}

static bool open_origin(struct venue *venue, const char *origin,
                        const struct import_options *options)
{
    const struct slice kind = slice_before(slice_of(origin), ' ');
    const struct slice rest = slice_from(slice_of(origin), kind.length + 1);
    if (slice_is(kind, "maze"))
        return reopen_recipe(venue, rest);
    for (int i = 0; slice_is(kind, "campaign") && i < campaign_count; i++) {
        if (!strcmp(rest.at, campaign_files[i].name)) {
            venue_open_campaign(venue, i);
            return true;
        }
    }
    struct report report = {.path = rest.at};
    const bool ok = slice_is(kind, "file") && file_is_regular(rest.at) &&
                    venue_open_file(venue, options, &report);
    report_free(&report);
    return ok;
}

bool venue_reopen(struct venue *venue, const char *origin, uint64_t hash,
                  const struct import_options *options)
{
    if (!open_origin(venue, origin, options))
        return false;
    if (venue->hash == hash)
        return true;
    venue_close(venue);
    return false;
}

void venue_close(struct venue *venue)
{
    stage_free(&venue->stage);
    free(venue->path);
    free(venue->warning);
    free(venue->origin);
}

const char *venue_title(const struct venue *venue)
{
    if (venue->stage.level.title)
        return venue->stage.level.title;
    const char *slash = venue->path ? strrchr(venue->path, '/') : NULL;
    return slash ? slash + 1 : venue->path ? venue->path : "";
}
