/*
 * Turns a Tiled map's objects into markers: the start, gems, doors and so on.
 */
#include "config.h"

#include "import/tiled/map.h"

#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "import/tiled/outline.h"

#define FARTHEST (4 * TREE_LARGEST_NUMBER)

enum { LONGEST_SIDE = 64 };

/* An object's bounds before it is turned, from its own position. */
struct box {
    struct point corner;
    struct point size;
};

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

/* A class of `belt`, `lift` or `portal` leaves it to the name to say which. */
static enum tile_kind member_named(const char *class_name, const char *name,
                                   enum tile_kind otherwise)
{
    const tile_set family = tile_set_from_name(slice_of(class_name));
    struct buffer joined = {0};
    buffer_printf(&joined, "%s,%s-%s,%s-%s", name, class_name, name, name,
                  class_name);
    struct slice rest = slice_of_buffer(&joined);
    for (struct slice word; slice_next_word(&rest, ",", &word);) {
        const enum tile_kind kind = tile_from_name(word);
        if (kind != TILE_KINDS && family & tile_bit(kind))
            otherwise = kind;
    }
    buffer_free(&joined);
    return otherwise;
}

static enum tile_kind kind_of(struct tiled_map *map,
                              const struct object *object)
{
    const char *class_name = element_class(object->own);
    if (!*class_name)
        class_name = element_class(object->template);
    if (!*class_name)
        class_name =
            element_class(tilesets_tile(object->tilesets, object->gid));
    const struct place place = element_place(object->own);
    const enum tile_kind by_class = tiled_kind_named(map, class_name, place);
    if (by_class == TILE_KINDS)
        return tiled_kind_named(map, name_of(object), place);
    if (!tile_is_first_edition(by_class))
        return member_named(class_name, name_of(object), by_class);
    const struct slice name = slice_of(name_of(object));
    const enum tile_kind by_name = tile_from_name(name);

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

/* Where a tile object's anchor is within it, from 0 to 1 on each axis. */
static struct point find_anchor(const struct element *tileset)
{
    const char *alignment = element_text(tileset, "objectalignment");
    if (!*alignment || !strcmp(alignment, "unspecified"))
        return (struct point){0, 1};
    return (struct point){strstr(alignment, "left")    ? 0
                          : strstr(alignment, "right") ? 1
                                                       : 0.5,
                          strstr(alignment, "top")      ? 0
                          : strstr(alignment, "bottom") ? 1
                                                        : 0.5};
}

static const char *points_of(const struct element *object)
{
    const char *points =
        element_text(element_child(object, "polygon"), "points");
    return *points ? points
                   : element_text(element_child(object, "polyline"), "points");
}

static struct box box_of_points(const char *points)
{
    struct point low = {0, 0};
    if (!point_next(&points, &low))
        return (struct box){{0, 0}, {0, 0}};
    struct point high = low;
    for (struct point point; point_next(&points, &point);) {
        low =
            (struct point){real_min(low.x, point.x), real_min(low.y, point.y)};
        high = (struct point){real_max(high.x, point.x),
                              real_max(high.y, point.y)};
    }
    return (struct box){low, {high.x - low.x, high.y - low.y}};
}

/* A tileset's drawing offset is scaled with the object. */
static struct box box_of_tile(const struct tiled_map *map,
                              const struct object *object, struct point size)
{
    const struct tileset *set = tilesets_owner(object->tilesets, object->gid);
    const struct element *tileset = set ? set->element : NULL;
    const struct point anchor = find_anchor(tileset);
    const struct point image =
        tile_image_size(tileset, tilesets_tile(object->tilesets, object->gid));
    struct point offset = tileset_offset(tileset);
    if (size.x == 0)
        size = (struct point){map->tile_width, map->tile_height};
    else if (image.x > 1)
        offset = (struct point){offset.x * size.x / image.x,
                                offset.y * size.y / image.y};
    return (struct box){
        {offset.x - anchor.x * size.x, offset.y - anchor.y * size.y}, size};
}

static struct box box_of(const struct tiled_map *map,
                         const struct object *object)
{
    const struct point size = {number_of(object, "width"),
                               number_of(object, "height")};
    if (object->gid & GID_NUMBER)
        return box_of_tile(map, object, size);
    if (*points_of(object->own))
        return box_of_points(points_of(object->own));
    if (*points_of(object->template))
        return box_of_points(points_of(object->template));
    return (struct box){{0, 0}, size};
}

/* Anything else is in the cell at its centre. */
static bool fills_its_box(enum tile_kind kind)
{
    return tile_is_door(kind) || tile_is_belt(kind) || kind == TILE_GATE ||
           kind == TILE_PIT || kind == TILE_CRACKED;
}

static double in_tiles(double pixels, double tile_side)
{
    return real_max(real_min(pixels / tile_side, FARTHEST), -FARTHEST);
}

static struct extent extent_of(const struct tiled_map *map,
                               const struct map_layer *layer,
                               const struct object *object, enum tile_kind kind)
{
    const struct box box = box_of(map, object);
    /* Older maps rely on other shapes turning by the nearest right angle. */
    const double rotation =
        *points_of(object->own) || *points_of(object->template)
            ? number_of(object, "rotation")
            : 90.0 * quarter_turns(number_of(object, "rotation"));
    const struct point centre =
        point_rotate((struct point){box.corner.x + box.size.x / 2,
                                    box.corner.y + box.size.y / 2},
                     rotation);
    const struct point size = quarter_turns(rotation) % 2
                                  ? (struct point){box.size.y, box.size.x}
                                  : box.size;
    const double x =
        in_tiles(number_of(object, "x") + centre.x + layer->x - map->main->x,
                 map->tile_width);
    const double y =
        in_tiles(number_of(object, "y") + centre.y + layer->y - map->main->y,
                 map->tile_height);

    const double most = fills_its_box(kind) ? LONGEST_SIDE : 1;
    const int columns =
        (int)real_min(real_max(size.x / map->tile_width + 0.5, 1), most);
    const int rows =
        (int)real_min(real_max(size.y / map->tile_height + 0.5, 1), most);
    const int64_t left = tiled_floor(x - (columns - 1) / 2.0);
    const int64_t top = tiled_floor(y - (rows - 1) / 2.0);
    return (struct extent){left, top, left + columns, top + rows};
}

static bool is_placed_by_objects(enum tile_kind kind)
{
    return kind != TILE_KINDS &&
           (kind == TILE_START || kind == TILE_SPRING || tile_is_door(kind) ||
            tile_is_patrol(kind) || tiles[kind].effect != EFFECT_NONE ||
            !tile_is_first_edition(kind));
}

static void add_marker(struct tiled_map *map, const struct map_layer *layer,
                       const struct object *object, enum tile_kind kind)
{
    const struct element *const owners[] = {
        object->own, object->template,
        tilesets_tile(object->tilesets, object->gid)};
    struct marker marker = {{.kind = outline_flip_belt(kind, object->gid)},
                            extent_of(map, layer, object, kind),
                            object->own->line};
    tiled_read_thing(map, owners, COUNT_OF(owners), &marker.thing);
    map->markers = alloc_room(map->markers, &map->marker_capacity,
                              map->marker_count + 1, sizeof *map->markers);
    map->markers[map->marker_count++] = marker;
    if (!layer->visible ||
        element_number(object->own, "visible",
                       element_number(object->template, "visible", 1)) == 0)
        report_add(map->report, SEVERITY_NOTE, element_place(object->own),
                   "this %s is hidden in Tiled, but is placed all the same; "
                   "delete it to leave it out",
                   tiles[kind].name);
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
    const enum tile_kind kind = kind_of(map, &object);
    if (is_placed_by_objects(kind)) {
        add_marker(map, layer, &object, kind);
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
