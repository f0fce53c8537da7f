#include "config.h"

#include "import/tiled/tree.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"

struct element *tree_parse(struct slice text, struct report *report)
{
    return slice_starts(slice_trim(text), "<") ? tree_parse_xml(text, report)
                                               : tree_parse_json(text, report);
}

struct element *tree_load(const char *path, struct report *report)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct report inner = {.path = path};
    struct element *root = NULL;
    /* A map must not be able to make us wait on a pipe or a device. */
    errno = EINVAL;
    if (file_is_regular(path) && file_read(path, &bytes)) {
        text_decode(&text, slice_of_buffer(&bytes));
        root = tree_parse(slice_of_buffer(&text), &inner);
    } else {
        buffer_printf(&inner.brief, "%s: %s", path,
                      errno == EINVAL ? "not a plain file" : strerror(errno));
    }
    if (!root)
        report_add(report, SEVERITY_WARNING, NOWHERE,
                   "a tileset or template is left out, so its tiles are plain "
                   "walls: %s",
                   buffer_text(&inner.brief));
    report_free(&inner);
    buffer_free(&bytes);
    buffer_free(&text);
    return root;
}

void tree_free(struct element *root)
{
    while (root) {
        if (root->first) {
            root->last->next = root->next;
            root->next = root->first;
        }
        struct element *next = root->next;
        free(root->name);
        buffer_free(&root->attributes);
        buffer_free(&root->text);
        free(root->gids);
        free(root);
        root = next;
    }
}

struct element *element_add(struct element *parent, const char *name, int line)
{
    struct element *element = alloc_zeroed(1, sizeof *element);
    element->name = alloc_string(name);
    element->line = line;
    element->parent = parent;
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    }
    return element;
}

void element_set(struct element *element, const char *name, const char *value)
{
    buffer_append(&element->attributes, name, strlen(name) + 1);
    buffer_append(&element->attributes, value, strlen(value) + 1);
}

void element_add_gid(struct element *element, uint32_t gid)
{
    element->gids = alloc_room(element->gids, &element->gid_capacity,
                               element->gid_count + 1, sizeof gid);
    element->gids[element->gid_count++] = gid;
}

bool tree_too_deep(struct report *report, int line)
{
    return report_error(report, (struct place){line, 0},
                        "nesting is deeper than the limit of %d levels",
                        TREE_MAX_DEPTH);
}

bool element_is(const struct element *element, const char *name)
{
    return element && !strcmp(element->name, name);
}

const struct element *element_child(const struct element *element,
                                    const char *name)
{
    const struct element *child = element ? element->first : NULL;
    while (child && !element_is(child, name))
        child = child->next;
    return child;
}

const char *element_text(const struct element *element, const char *name)
{
    for (size_t at = 0; element && at < element->attributes.length;) {
        const char *key = element->attributes.data + at;
        const char *value = key + strlen(key) + 1;
        if (!strcmp(key, name))
            return value;
        at += strlen(key) + strlen(value) + 2;
    }
    return "";
}

double element_number(const struct element *element, const char *name,
                      double otherwise)
{
    const char *text = element_text(element, name);
    char *end = NULL;
    const double value = strtod(text, &end);
    if (value > TREE_LARGEST_NUMBER || value < -TREE_LARGEST_NUMBER)
        return value < 0 ? -TREE_LARGEST_NUMBER : TREE_LARGEST_NUMBER;
    /* The comparison is false for a NaN. */
    return end > text && value <= TREE_LARGEST_NUMBER ? value : otherwise;
}

const char *element_class(const struct element *element)
{
    const char *name = element_text(element, "class");
    return *name ? name : element_text(element, "type");
}
