#include "config.h"

#include "import/tiled/tileset.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/number.h"
#include "import/tiled/outline.h"
#include "level/level.h"

enum { MAX_SIDE_FILES = 256 };

const struct side_file *side_files_get(struct side_files *files,
                                       const char *from, const char *name)
{
    char *path = file_beside(from, name);
    size_t at = 0;
    while (at < files->count && strcmp(files->files[at].path, path) != 0)
        at++;
    if (at < files->count || at == MAX_SIDE_FILES) {
        free(path);
        if (at < files->count)
            return &files->files[at];
        report_error(files->report, NOWHERE,
                     "the limit is %d tileset and template files",
                     MAX_SIDE_FILES);
        return NULL;
    }
    files->files = alloc_room(files->files, &files->capacity, at + 1,
                              sizeof *files->files);
    files->files[at] = (struct side_file){path, tree_load(path, files->report)};
    return &files->files[files->count++];
}

void side_files_free(struct side_files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->files[i].path);
        tree_free(files->files[i].root);
    }
    free(files->files);
}

static int by_id(const void *a, const void *b)
{
    return sign_of(element_number(*(const struct element *const *)a, "id", 0) -
                   element_number(*(const struct element *const *)b, "id", 0));
}

static int by_first_gid(const void *a, const void *b)
{
    return sign_of((double)((const struct tileset *)a)->first_gid -
                   ((const struct tileset *)b)->first_gid);
}

static void index_tiles(struct tileset *set)
{
    const size_t size = sizeof(const struct element *);
    size_t capacity = 0;
    for (const struct element *tile = element_child(set->element, "tile"); tile;
         tile = tile->next) {
        if (!element_is(tile, "tile"))
            continue;
        set->tiles =
            alloc_room(set->tiles, &capacity, set->tile_count + 1, size);
        set->tiles[set->tile_count++] = tile;
    }
    if (set->tile_count)
        qsort(set->tiles, set->tile_count, size, by_id);
}

void tilesets_init(struct tilesets *tilesets, const struct element *owner,
                   const char *path, struct side_files *files)
{
    size_t capacity = 0;
    *tilesets = (struct tilesets){0};
    for (const struct element *element = element_child(owner, "tileset");
         element && tilesets->count < MAX_SIDE_FILES; element = element->next) {
        if (!element_is(element, "tileset"))
            continue;
        const double first = element_number(element, "firstgid", 1);
        struct tileset set = {
            .first_gid = (uint32_t)real_min(real_max(first, 1), GID_NUMBER),
            .element = element};
        if (*element_text(element, "source")) {
            const struct side_file *file =
                side_files_get(files, path, element_text(element, "source"));
            set.element = file ? file->root : NULL;
        }
        index_tiles(&set);
        tilesets->sets = alloc_room(tilesets->sets, &capacity,
                                    tilesets->count + 1, sizeof set);
        tilesets->sets[tilesets->count++] = set;
    }
    if (tilesets->count)
        qsort(tilesets->sets, tilesets->count, sizeof *tilesets->sets,
              by_first_gid);
}

void tilesets_free(struct tilesets *tilesets)
{
    for (size_t i = 0; i < tilesets->count; i++)
        free(tilesets->sets[i].tiles);
    free(tilesets->sets);
}

const struct tileset *tilesets_owner(const struct tilesets *tilesets,
                                     uint32_t gid)
{
    for (size_t i = tilesets->count; i--;)
        if (tilesets->sets[i].first_gid <= (gid & GID_NUMBER))
            return &tilesets->sets[i];
    return NULL;
}

const struct element *tilesets_tile(const struct tilesets *tilesets,
                                    uint32_t gid)
{
    const struct tileset *set = tilesets_owner(tilesets, gid);
    size_t low = 0;
    for (size_t high = set ? set->tile_count : 0; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = sign_of(element_number(set->tiles[middle], "id", 0) -
                                  ((gid & GID_NUMBER) - set->first_gid));
        if (!order)
            return set->tiles[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

enum tile_kind tilesets_kind(const struct tilesets *tilesets, uint32_t gid,
                             enum tile_kind named)
{
    if (!(gid & GID_NUMBER))
        return TILE_FLOOR;
    const struct element *tile = tilesets_tile(tilesets, gid);
    if (!tile)
        return TILE_WALL;
    if (named != TILE_KINDS && tiles[named].shape <= SHAPE_BLOCK)
        return outline_flip_belt(named, gid);
    /* A class of plain "slope" leaves its direction to the collision shape. */
    struct outline outline =
        outline_of_tile(tilesets_owner(tilesets, gid)->element, tile);
    if (named != TILE_KINDS && outline_kind(outline, 0) == TILE_WALL)
        outline = outline_of_kind(named);
    return outline_kind(outline, gid);
}

int tilesets_fps(const struct tilesets *tilesets, uint32_t gid)
{
    const struct element *first = element_child(
        element_child(tilesets_tile(tilesets, gid), "animation"), "frame");
    if (!first || !first->next)
        return 0;
    const double milliseconds = element_number(first, "duration", 0);
    return int_clamp((int)(1000 / real_max(milliseconds, 1) + 0.5), 1,
                     CUSTOM_MAX_FPS);
}
