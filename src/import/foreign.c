#include "config.h"

#include "import/foreign.h"

#include <string.h>

#include "base/alloc.h"

#define ARCHIVE "an archive, not a level; unpack it, and give what is inside"
#define IMAGE                                                                  \
    "an image, not a level; a maze of one pixel to a tile can be saved as "    \
    "plain PBM, which works"
#define DOCUMENT "a document, not a level; save the maze as plain text"
#define WEB_PAGE "a web page, not a level; download the raw file instead"
#define LDTK                                                                   \
    "an LDtk project, which tilemaze cannot read; have LDtk export it for "    \
    "Tiled, and give the .tmx file"
#define RUN                                                                    \
    "a recorded run, not a level; watch it with `tilemaze replay LEVEL RUN`, " \
    "or race it with --ghost"

enum { SAMPLE_BYTES = 1024, CONTROL_SHARE = 16 };

struct signature {
    size_t offset;
    const char *bytes;
    const char *description;
};

static const struct signature binary_kinds[] = {
    {0, "PK", ARCHIVE},           {0, "\x1F\x8B", ARCHIVE},
    {0, "BZh", ARCHIVE},          {1, "7zXZ", ARCHIVE},
    {0, "7z\xBC", ARCHIVE},       {0, "\x28\xB5\x2F\xFD", ARCHIVE},
    {0, "Rar!", ARCHIVE},         {257, "ustar", ARCHIVE},
    {0, "\x89PNG", IMAGE},        {0, "\xFF\xD8\xFF", IMAGE},
    {0, "GIF8", IMAGE},           {0, "BM", IMAGE},
    {8, "WEBP", IMAGE},           {0, "II*", IMAGE},
    {0, "\xD0\xCF\x11", DOCUMENT}};

static const struct signature text_kinds[] = {
    {0, "%PDF-", DOCUMENT}, {0, "{\\rtf", DOCUMENT}, {0, "/* XPM", IMAGE},
    {0, "P2\n", IMAGE},     {0, "P3\n", IMAGE},      {0, "P4\n", IMAGE},
    {0, "P5\n", IMAGE},     {0, "P6\n", IMAGE},      {0, "<svg", IMAGE},
    {0, "rules: ", RUN}};

static const char *match(struct slice bytes, const struct signature *kinds,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct slice at = slice_from(bytes, kinds[i].offset);
        const size_t length = strlen(kinds[i].bytes);
        if (at.length >= length && !memcmp(at.at, kinds[i].bytes, length))
            return kinds[i].description;
    }
    return NULL;
}

static bool mentions(struct slice text, const char *word)
{
    while (text.length && !slice_starts(text, word))
        text = slice_from(text, 1);
    return text.length > 0;
}

const char *foreign_describe(struct slice bytes, struct slice text)
{
    const struct slice sample = {
        text.at, text.length < SAMPLE_BYTES ? text.length : SAMPLE_BYTES};
    size_t controls = 0;
    for (size_t i = 0; i < sample.length; i++)
        controls += (unsigned char)sample.at[i] < ' ' &&
                    !char_in((unsigned char)sample.at[i], "\t\n\f\033");
    const char *kind = match(bytes, text_kinds, COUNT_OF(text_kinds));
    if (!kind && controls)
        kind = match(bytes, binary_kinds, COUNT_OF(binary_kinds));
    if (kind)
        return kind;
    if (controls > 2 && controls > sample.length / CONTROL_SHARE)
        return "not text, so it cannot be a level or a map";

    const struct slice opening = slice_trim(sample);
    if (slice_starts(opening, "{") &&
        (mentions(sample, "ldtk") || mentions(sample, "\"jsonVersion\"")))
        return LDTK;
    if (slice_starts(opening, "<!doctype html") ||
        slice_starts(opening, "<html"))
        return WEB_PAGE;
    return NULL;
}
