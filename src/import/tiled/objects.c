/*
 * Turns a Tiled map's objects into markers: the start, gems, doors and so on.
 */
#include "config.h"

#include "import/tiled/map.h"

#include <string.h>

#include "base/alloc.h"
#include "base/number.h"

enum { LONGEST_DOOR = 64 };

/* An object, what it inherits from, and the tilesets that its gid refers to. */
struct object {
    const struct element *own;
    const struct element *template;
    const struct tilesets *tilesets;
    uint32_t gid;
};

static double number_of(const struct object *object, const char *name)
{
    return element_number(object->own, name,
                          element_number(object->template, name, 0));
}

static const char *name_of(const struct object *object)
{
    const char *name = element_text(object->own, "name");
    return *name ? name : element_text(object->template, "name");
}

static enum tile_kind kind_of(const struct object *object)
{
    const char *class_name = element_class(object->own);
    if (!*class_name)
        class_name = element_class(object->template);
    if (!*class_name)
        class_name =
            element_class(tilesets_tile(object->tilesets, object->gid));
    const enum tile_kind by_class = tile_from_name(slice_of(class_name));
    const struct slice name = slice_of(name_of(object));
    const enum tile_kind by_name = tile_from_name(name);
    if (by_class == TILE_KINDS)
        return by_name;

    /* The name may say which key, door or patrol the class means. */
    const int letter = name.length == 1 ? (name.at[0] | 0x20) - 'a'
                                        : (int)by_name - (int)by_class;
    if ((by_class == TILE_KEY_A || by_class == TILE_DOOR_A) && letter >= 0 &&
        letter < TILE_KEY_COUNT)
        return (enum tile_kind)((int)by_class + letter);
    if (by_class == TILE_PATROL_ACROSS &&
        (by_name == TILE_PATROL_DOWN || slice_is(name, "vertical") ||
         slice_is(name, "W")))
        return TILE_PATROL_DOWN;
    return by_class;
}

/* Where the object's anchor is within it, from 0 to 1 on each axis. */
static void find_anchor(const struct object *object, double *x, double *y)
{
    const struct tileset *set = tilesets_owner(object->tilesets, object->gid);
    const char *alignment =
        element_text(set ? set->element : NULL, "objectalignment");
    *x = 0;
    *y = object->gid & GID_NUMBER ? 1 : 0;
    if (*alignment && strcmp(alignment, "unspecified") != 0) {
        *x = strstr(alignment, "left")    ? 0
             : strstr(alignment, "right") ? 1
                                          : 0.5;
        *y = strstr(alignment, "top")      ? 0
             : strstr(alignment, "bottom") ? 1
                                           : 0.5;
    }
}

static struct extent extent_of(const struct tiled_map *map,
                               const struct map_layer *layer,
                               const struct object *object, enum tile_kind kind)
{
    double width = number_of(object, "width");
    double height = number_of(object, "height");
    if (object->gid & GID_NUMBER && width == 0) {
        width = map->tile_width;
        height = map->tile_height;
    }
    double anchor_x = 0;
    double anchor_y = 0;
    find_anchor(object, &anchor_x, &anchor_y);
    /* From the anchor to the centre, turned by the nearest right angle. */
    double dx = (0.5 - anchor_x) * width;
    double dy = (0.5 - anchor_y) * height;
    for (int64_t turns =
             tiled_floor(number_of(object, "rotation") / 90 + 0.5) & 3;
         turns--;) {
        const double old_dx = dx;
        const double old_width = width;
        dx = -dy;
        dy = old_dx;
        width = height;
        height = old_width;
    }
    const double x = (number_of(object, "x") + dx + layer->x - map->main->x) /
                     map->tile_width;
    const double y = (number_of(object, "y") + dy + layer->y - map->main->y) /
                     map->tile_height;

    /*
     * A door fills its rectangle; anything else is in the cell at its centre.
     */
    const double most = tile_is_door(kind) ? LONGEST_DOOR : 1;
    const int columns =
        (int)real_min(real_max(width / map->tile_width + 0.5, 1), most);
    const int rows =
        (int)real_min(real_max(height / map->tile_height + 0.5, 1), most);
    const int64_t left = tiled_floor(x - (columns - 1) / 2.0);
    const int64_t top = tiled_floor(y - (rows - 1) / 2.0);
    return (struct extent){left, top, left + columns, top + rows};
}

static bool is_placed_by_objects(enum tile_kind kind)
{
    return kind != TILE_KINDS &&
           (kind == TILE_START || kind == TILE_SPRING || tile_is_door(kind) ||
            tile_is_patrol(kind) || tiles[kind].effect != EFFECT_NONE);
}

static void read_object(struct tiled_map *map, const struct map_layer *layer,
                        const struct element *element)
{
    struct object object = {.own = element, .tilesets = &map->tilesets};
    struct tilesets template_sets = {0};
    const char *template_name = element_text(element, "template");
    const struct side_file *file =
        *template_name
            ? side_files_get(&map->files, map->report->path, template_name)
            : NULL;
    if (file) {
        object.template = element_child(file->root, "object");
        if (!*element_text(element, "gid")) {
            tilesets_init(&template_sets, file->root, file->path, &map->files);
            object.tilesets = &template_sets;
        }
    }
    object.gid =
        (uint32_t)real_min(real_max(number_of(&object, "gid"), 0), UINT32_MAX);
    const enum tile_kind kind = kind_of(&object);
    if (is_placed_by_objects(kind)) {
        map->markers = alloc_room(map->markers, &map->marker_capacity,
                                  map->marker_count + 1, sizeof *map->markers);
        map->markers[map->marker_count++] = (struct marker){
            kind, extent_of(map, layer, &object, kind), element->line};
    } else if (kind != TILE_KINDS) {
        report_add(map->report, SEVERITY_WARNING, element_place(element),
                   "a `%s` object is left out; draw it as tiles of that class "
                   "in the main layer",
                   tiles[kind].name);
    }
    tilesets_free(&template_sets);
}

void tiled_find_markers(struct tiled_map *map)
{
    for (size_t i = 0; i < map->layer_count; i++)
        for (const struct element *element = map->layers[i].element->first;
             element && !report_failed(map->report); element = element->next)
            if (element_is(element, "object"))
                read_object(map, &map->layers[i], element);
}
