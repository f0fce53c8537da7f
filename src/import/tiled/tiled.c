#include "config.h"

#include "import/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "import/tiled/map.h"
#include "level/header.h"

bool tiled_recognises(struct slice text)
{
    static const char *const openings[] = {"<?xml", "<!", "<map", "<tileset"};
    text = slice_trim(text);
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (slice_starts(text, openings[i]))
            return true;
    const struct slice inside = slice_trim(slice_from(text, 1));
    return slice_starts(text, "{") &&
           (!inside.length || char_in((unsigned char)inside.at[0], "\"}"));
}

/* A map made for another game may mean something else by the same name. */
static void apply_property(struct tiled_map *map,
                           const struct element *property)
{
    const char *value = element_text(property, "value");
    const struct header_line header = {
        .key = slice_of(element_text(property, "name")),
        .value = slice_trim(*value ? slice_of(value)
                                   : slice_of_buffer(&property->text)),
        .value_place = NOWHERE};
    if (!header_knows(header.key))
        return;
    struct level trial;
    struct report complaints = {.path = "the property"};
    level_init(&trial);
    header_apply(&trial, &header, &complaints);
    if (complaints.text.length)
        report_add(map->report, SEVERITY_WARNING, element_place(property),
                   "property `%.*s` is ignored, as it has no value that "
                   "tilemaze-level(5) allows",
                   SLICE_ARGS(header.key));
    else
        header_apply(map->level, &header, map->report);
    report_free(&complaints);
    level_free(&trial);
}

static void place_markers(struct tiled_map *map)
{
    const struct extent all = map->extent;
    for (size_t i = 0; i < map->marker_count; i++) {
        const struct marker *marker = &map->markers[i];
        const struct extent at = marker->extent;
        if (at.left < all.left || at.top < all.top || at.right > all.right ||
            at.bottom > all.bottom) {
            report_add(map->report, SEVERITY_WARNING,
                       (struct place){marker->line, 0},
                       "this %s lies outside the map, and is left out",
                       tiles[marker->kind].name);
            continue;
        }
        for (int64_t y = at.top; y < at.bottom; y++)
            for (int64_t x = at.left; x < at.right; x++)
                level_put(map->level, (int)(x - all.left), (int)(y - all.top),
                          marker->kind);
    }
}

static bool is_readable(const struct element *root, struct report *report)
{
    const char *orientation = element_text(root, "orientation");
    if (!element_is(root, "map"))
        return report_error(report, element_place(root),
                            "this is a `%s`, not a Tiled map; give the map's "
                            "own file",
                            root->name);
    if (*orientation && strcmp(orientation, "orthogonal") != 0)
        return report_error(report, element_place(root),
                            "this map is %s; only orthogonal maps work",
                            orientation);
    return true;
}

void tiled_read(struct level *level, struct slice text, const char *layer_name,
                struct report *report)
{
    struct element *root = tree_parse(text, report);
    struct tiled_map map = {
        .root = root,
        .level = level,
        .report = report,
        .files = {.report = report},
        .tile_width = real_max(element_number(root, "tilewidth", 1), 1),
        .tile_height = real_max(element_number(root, "tileheight", 1), 1)};
    if (root && is_readable(root, report) &&
        tiled_find_layers(&map, layer_name)) {
        for (const struct element *property =
                 element_child(element_child(root, "properties"), "property");
             property; property = property->next)
            apply_property(&map, property);
        tilesets_init(&map.tilesets, root, report->path, &map.files);
        tiled_find_markers(&map);
        if (tiled_paint(&map))
            place_markers(&map);
    }
    tilesets_free(&map.tilesets);
    side_files_free(&map.files);
    free(map.layers);
    free(map.markers);
    tree_free(root);
}
