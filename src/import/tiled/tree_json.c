#include "config.h"

#include "import/tiled/tree.h"

#ifdef HAVE_JANSSON

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"

/* Keys that hold an element or a list of them, and the element's XML name. */
static const struct {
    const char *key;
    const char *element;
    const char *wrapper; /* XML puts the list inside this one, if any */
} lists[] = {
    {"layers", "layer", NULL},
    {"tilesets", "tileset", NULL},
    {"tileset", "tileset", NULL},
    {"tiles", "tile", NULL},
    {"objects", "object", NULL},
    {"object", "object", NULL},
    {"objectgroup", "objectgroup", NULL},
    {"tileoffset", "tileoffset", NULL},
    {"chunks", "chunk", "data"},
    {"animation", "frame", "animation"},
    {"properties", "property", "properties"},
};

static bool fill(struct element *element, json_t *object,
                 struct report *report);

/* Recursion here is bounded by jansson's own limit on depth. */
static bool is_too_deep(json_t *value, int groups, int others)
{
    if (groups > TREE_MAX_DEPTH + 1 || others > TREE_MAX_DEPTH)
        return true;
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i);
        if (!json_is_integer(item) && is_too_deep(item, groups, others + 1))
            return true;
    }
    for (void *at = json_object_iter(value); at;
         at = json_object_iter_next(value, at)) {
        const bool nests = !strcmp(json_object_iter_key(at), "layers");
        if (is_too_deep(json_object_iter_value(at), groups + nests,
                        nests ? others - 1 : others + 1))
            return true;
    }
    return false;
}

static void set_scalar(struct element *element, const char *key, json_t *value)
{
    char number[32];
    if (json_is_string(value)) {
        element_set(element, key, json_string_value(value));
    } else if (json_is_number(value)) {
        snprintf(number, sizeof number, "%.15g", json_number_value(value));
        element_set(element, key, number);
    } else if (json_is_boolean(value)) {
        element_set(element, key, json_is_true(value) ? "1" : "0");
    }
}

static bool add_data(struct element *element, json_t *data,
                     struct report *report)
{
    if (!element_is(element, "chunk"))
        element = element_add(element, "data", 0);
    if (json_is_string(data))
        buffer_add(&element->text, json_string_value(data));
    for (size_t i = 0; i < json_array_size(data); i++) {
        const json_t *item = json_array_get(data, i);
        const double gid = json_number_value(item);
        if (!json_is_number(item) || gid < 0 || gid > UINT32_MAX)
            return report_error(report, NOWHERE,
                                "tile data must be 32-bit numbers");
        element_add_gid(element, (uint32_t)gid);
    }
    return true;
}

static void add_points(struct element *element, const char *name,
                       json_t *points)
{
    struct buffer text = {0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        buffer_printf(&text, "%g,%g ",
                      json_number_value(json_object_get(point, "x")),
                      json_number_value(json_object_get(point, "y")));
    }
    element_set(element_add(element, name, 0), "points", buffer_text(&text));
    buffer_free(&text);
}

static bool add_item(struct element *parent, const char *name, json_t *item,
                     struct report *report)
{
    const char *type = json_string_value(json_object_get(item, "type"));
    if (!strcmp(name, "layer") && type && strcmp(type, "tilelayer") != 0)
        name = type;
    return !json_is_object(item) ||
           fill(element_add(parent, name, 0), item, report);
}

static bool add_list(struct element *parent, const char *name, json_t *list,
                     struct report *report)
{
    /* Before Tiled 1.2, tiles and properties were objects keyed by name. */
    const bool is_tile = !strcmp(name, "tile");
    if (json_is_object(list) && !is_tile && strcmp(name, "property") != 0)
        return add_item(parent, name, list, report);
    for (void *at = json_object_iter(list); at;
         at = json_object_iter_next(list, at)) {
        struct element *item = element_add(parent, name, 0);
        element_set(item, is_tile ? "id" : "name", json_object_iter_key(at));
        set_scalar(item, "value", json_object_iter_value(at));
        if (is_tile && !fill(item, json_object_iter_value(at), report))
            return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!add_item(parent, name, json_array_get(list, i), report))
            return false;
    return true;
}

static bool fill(struct element *element, json_t *object, struct report *report)
{
    for (void *at = json_object_iter(object); at;
         at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (!strcmp(key, "data")) {
            if (!json_object_get(object, "chunks") &&
                !add_data(element, value, report))
                return false;
            continue;
        }
        if (!strcmp(key, "polygon") || !strcmp(key, "polyline"))
            add_points(element, key, value);
        if (!strcmp(key, "ellipse") && json_is_true(value))
            element_add(element, key, 0);
        set_scalar(element, key, value);
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            if (!strcmp(key, lists[i].key) &&
                !add_list(lists[i].wrapper
                              ? element_add(element, lists[i].wrapper, 0)
                              : element,
                          lists[i].element, value, report))
                return false;
    }
    return true;
}

struct element *tree_parse_json(struct slice text, struct report *report)
{
    json_error_t error;
    json_t *json = json_loadb(text.at, text.length, 0, &error);
    if (!json) {
        if (strstr(error.text, "depth"))
            tree_too_deep(report, error.line);
        else
            report_error(report,
                         (struct place){error.line > 0 ? error.line : 0,
                                        error.column > 0 ? error.column : 0},
                         "the JSON is damaged or cut short (%s); save it again "
                         "from Tiled",
                         error.text);
        return NULL;
    }
    const char *type = json_string_value(json_object_get(json, "type"));
    struct element *root = element_add(NULL, type ? type : "map", 0);
    if (is_too_deep(json, 0, 0) ? !tree_too_deep(report, 0)
                                : !fill(root, json, report)) {
        tree_free(root);
        root = NULL;
    }
    json_decref(json);
    return root;
}

#else

struct element *tree_parse_json(struct slice text, struct report *report)
{
    (void)text;
    report_error(report, NOWHERE,
                 "Tiled's JSON needs the jansson library, which this build "
                 "lacks; install it and build again");
    return NULL;
}

#endif
