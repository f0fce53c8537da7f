/*
 * tree.h - a Tiled file as a tree of elements.
 *
 * JSON is turned into the elements that the same map has in XML, so one reader
 * serves both.
 */
#ifndef TILEMAZE_IMPORT_TILED_TREE_H
#define TILEMAZE_IMPORT_TILED_TREE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/report.h"

enum { TREE_MAX_DEPTH = 64, TREE_MAX_ELEMENTS = 1000000 };
#define TREE_LARGEST_NUMBER 1099511627776.0

struct element {
    char *name;
    struct buffer attributes; /* name, NUL, value, NUL, and so on */
    struct buffer text;
    uint32_t *gids; /* tile data that came as a list rather than as text */
    size_t gid_count;
    size_t gid_capacity;
    int line; /* 0 in JSON */
    struct element *parent;
    struct element *first;
    struct element *last;
    struct element *next;
};

/* Parse decoded XML or JSON.  Returns NULL after reporting why not. */
struct element *tree_parse(struct slice text, struct report *report);

/* Load a tileset or template.  One that cannot be read is only a warning. */
struct element *tree_load(const char *path, struct report *report);

void tree_free(struct element *root);

/* For the two parsers.  A NULL parent makes a root. */
struct element *tree_parse_xml(struct slice text, struct report *report);
struct element *tree_parse_json(struct slice text, struct report *report);
struct element *element_add(struct element *parent, const char *name, int line);
void element_set(struct element *element, const char *name, const char *value);
void element_add_gid(struct element *element, uint32_t gid);
bool tree_too_deep(struct report *report, int line);

/* These accept a NULL element, which has nothing. */
bool element_is(const struct element *element, const char *name);
const struct element *element_child(const struct element *element,
                                    const char *name);

/* An attribute's value, or "" if there is none. */
const char *element_text(const struct element *element, const char *name);

/* The result is finite, and within ±TREE_LARGEST_NUMBER. */
double element_number(const struct element *element, const char *name,
                      double otherwise);

/* Tiled 1.9 says `class` where other versions say `type`. */
const char *element_class(const struct element *element);

static inline struct place element_place(const struct element *element)
{
    return (struct place){element->line, 0};
}

#endif
