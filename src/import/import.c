#include "config.h"

#include "import/import.h"

#include "import/level_file.h"

const char *const format_names[FORMAT_COUNT] = {
    "auto",        "maze",           "tiled",   "movingai", "num",
    "matrix",      "matrix-inverse", "walls",   "paths",    "blocks",
    "underscores", "pacman",         "so-long", "pbm",      "sokoban"};

bool import_bytes(struct level *level, struct slice bytes,
                  const struct import_options *options, struct report *report)
{
    struct level_file file;
    const bool ok =
        level_file_open_bytes(&file, bytes, NULL, options, report) &&
        level_file_load(&file, 0, level, report);
    report->source = (struct slice){0};
    level_file_free(&file);
    return ok;
}
