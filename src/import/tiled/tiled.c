#include "config.h"

#include "import/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "import/tiled/map.h"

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
        tiled_read_header(&map);
        tilesets_init(&map.tilesets, root, report->path, &map.files);
        tiled_find_markers(&map);
        if (tiled_paint(&map))
            tiled_place_markers(&map);
    }
    tilesets_free(&map.tilesets);
    side_files_free(&map.files);
    free(map.layers);
    free(map.markers);
    free(map.signs);
    tree_free(root);
}
