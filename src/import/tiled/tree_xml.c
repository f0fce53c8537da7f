#include "config.h"

#include "import/tiled/tree.h"

#ifdef HAVE_EXPAT

#include <expat.h>
#include <string.h>

struct builder {
    XML_Parser parser;
    struct report *report;
    struct element *root;
    struct element *open;
    int groups; /* open groups, which are limited apart from other elements */
    int others;
    int elements;
    int skipped; /* open elements that have no place in the tree */
    bool failed;
};

static void stop(struct builder *builder)
{
    builder->failed = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

/* A million <tile> elements make a list of numbers, not a million nodes. */
static void add_tile(struct builder *builder, const char **attributes, int line)
{
    uint64_t gid = 0;
    for (; *attributes; attributes += 2) {
        if (!strcmp(attributes[0], "gid") &&
            !slice_to_whole(slice_of(attributes[1]), UINT32_MAX, &gid)) {
            report_error(builder->report, (struct place){line, 0},
                         "a tile's gid must be a 32-bit number");
            stop(builder);
        }
    }
    element_add_gid(builder->open, (uint32_t)gid);
}

static void XMLCALL on_start(void *data, const char *name,
                             const char **attributes)
{
    struct builder *builder = data;
    const int line = (int)XML_GetCurrentLineNumber(builder->parser);
    int *depth = strcmp(name, "group") ? &builder->others : &builder->groups;
    if (++*depth > TREE_MAX_DEPTH) {
        tree_too_deep(builder->report, line);
        stop(builder);
    } else if (builder->skipped) {
        builder->skipped++;
    } else if (!strcmp(name, "tile") && (element_is(builder->open, "data") ||
                                         element_is(builder->open, "chunk"))) {
        add_tile(builder, attributes, line);
        builder->skipped++;
    } else if (++builder->elements > TREE_MAX_ELEMENTS) {
        report_error(builder->report, (struct place){line, 0},
                     "the limit is %d elements", TREE_MAX_ELEMENTS);
        stop(builder);
    } else {
        builder->open = element_add(builder->open, name, line);
        if (!builder->root)
            builder->root = builder->open;
        for (; *attributes; attributes += 2)
            element_set(builder->open, attributes[0], attributes[1]);
    }
}

static void XMLCALL on_end(void *data, const char *name)
{
    struct builder *builder = data;
    --*(strcmp(name, "group") ? &builder->others : &builder->groups);
    if (builder->skipped)
        builder->skipped--;
    else if (!builder->failed)
        builder->open = builder->open->parent;
}

static void XMLCALL on_text(void *data, const char *text, int length)
{
    struct builder *builder = data;
    if (builder->open && !builder->open->gid_count)
        buffer_append(&builder->open->text, text, (size_t)length);
}

struct element *tree_parse_xml(struct slice text, struct report *report)
{
    /* The text has been decoded, whatever its declaration says. */
    struct builder builder = {.parser = XML_ParserCreate("UTF-8"),
                              .report = report};
    if (!builder.parser) {
        report_error(report, NOWHERE, "out of memory");
        return NULL;
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    if (XML_Parse(builder.parser, text.at, (int)text.length, XML_TRUE) !=
        XML_STATUS_OK) {
        if (!builder.failed)
            report_error(
                report,
                (struct place){(int)XML_GetCurrentLineNumber(builder.parser),
                               (int)XML_GetCurrentColumnNumber(builder.parser) +
                                   1},
                "the XML is damaged or cut short (%s); save it again from "
                "Tiled",
                XML_ErrorString(XML_GetErrorCode(builder.parser)));
        tree_free(builder.root);
        builder.root = NULL;
    }
    XML_ParserFree(builder.parser);
    return builder.root;
}

#else

struct element *tree_parse_xml(struct slice text, struct report *report)
{
    (void)text;
    report_error(report, NOWHERE,
                 "Tiled's XML needs the expat library, which this build lacks; "
                 "install it and build again");
    return NULL;
}

#endif
