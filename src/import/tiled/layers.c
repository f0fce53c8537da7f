/* Finds a Tiled map's layers, and the one that holds its walls. */
#include "config.h"

#include "import/tiled/map.h"

#include <string.h>

#include "base/alloc.h"

enum { MAX_NAMES_LISTED = 30 };

static const char *const evident_names[] = {
    "main layer", "main_layer",      "mainlayer", "collision",
    "collisions", "collision layer", "walls",     "wall",
    "solid",      "solids",          "platforms"};

/* The parsers have limited how deep this goes. */
static void collect(struct tiled_map *map, struct map_layer group)
{
    for (const struct element *element = group.element->first; element;
         element = element->next) {
        const struct map_layer layer = {
            element, group.x + element_number(element, "offsetx", 0),
            group.y + element_number(element, "offsety", 0),
            group.visible && element_number(element, "visible", 1) != 0};
        if (element_is(element, "group")) {
            collect(map, layer);
        } else if (element_is(element, "layer") ||
                   element_is(element, "objectgroup")) {
            map->layers = alloc_room(map->layers, &map->layer_capacity,
                                     map->layer_count + 1, sizeof layer);
            map->layers[map->layer_count++] = layer;
        }
    }
}

/* The first tile layer of this name, preferring one in the same case. */
static const struct map_layer *find(const struct tiled_map *map,
                                    const char *wanted)
{
    for (int exact = 1; exact >= 0; exact--) {
        for (size_t i = 0; i < map->layer_count; i++) {
            const struct element *element = map->layers[i].element;
            const char *name = element_text(element, "name");
            if (element_is(element, "layer") &&
                (exact ? !strcmp(name, wanted)
                       : slice_is(slice_of(name), wanted)))
                return &map->layers[i];
        }
    }
    return NULL;
}

bool tiled_find_layers(struct tiled_map *map, const char *wanted)
{
    collect(map, (struct map_layer){.element = map->root, .visible = true});
    map->main = find(map, wanted ? wanted : "main");
    if (map->main)
        return true;

    struct buffer names = {0};
    size_t count = 0;
    const struct map_layer *last = NULL;
    for (size_t i = 0; i < map->layer_count; i++) {
        if (!element_is(map->layers[i].element, "layer"))
            continue;
        last = &map->layers[i];
        if (count++ < MAX_NAMES_LISTED)
            buffer_printf(&names, "%s`%s`", count > 1 ? ", " : "",
                          element_text(last->element, "name"));
    }
    if (!wanted && count == 1)
        map->main = last;
    for (size_t i = 0; !wanted && !map->main && i < COUNT_OF(evident_names);
         i++)
        map->main = find(map, evident_names[i]);

    if (map->main)
        report_add(map->report, SEVERITY_NOTE, NOWHERE,
                   "no layer is named `main`, so `%s` gives the walls",
                   element_text(map->main->element, "name"));
    else if (count)
        report_error(map->report, NOWHERE,
                     "no tile layer is named `%s`; give the one with the walls "
                     "to --layer: %s",
                     wanted ? wanted : "main", buffer_text(&names));
    else
        report_error(map->report, NOWHERE,
                     "the map has no tile layer; add one named `main`");
    buffer_free(&names);
    return map->main != NULL;
}
