#include "config.h"

#include "import/import.h"

#include "base/file.h"
#include "import/text/char_grid.h"
#include "import/text/ends.h"
#include "import/tiled/tiled.h"
#include "level/format.h"

const char *const format_names[FORMAT_COUNT] = {
    "auto",   "maze",           "tiled", "movingai", "num",
    "matrix", "matrix-inverse", "walls", "paths",    "blocks"};

/* In the order in which they are tried. */
static char_grid_reader *const readers[FORMAT_COUNT] = {
    [FORMAT_MOVING_AI] = read_moving_ai, [FORMAT_NUM] = read_num,
    [FORMAT_MATRIX] = read_matrix,       [FORMAT_MATRIX_INVERSE] = read_matrix,
    [FORMAT_WALLS] = read_walls,         [FORMAT_PATHS] = read_paths,
    [FORMAT_BLOCKS] = read_blocks};

static bool read_text_maze(struct level *level, struct slice text,
                           enum format wanted, struct report *report)
{
    struct char_grid chars;
    char_grid_init(&chars, text, wanted);
    bool recognised = false;
    for (enum format format = 0; format < FORMAT_COUNT && !recognised; format++)
        if (readers[format] && (wanted == FORMAT_AUTO || wanted == format))
            recognised = readers[format](&chars, level, report);
    char_grid_free(&chars);
    return recognised;
}

bool import_bytes(struct level *level, struct slice bytes,
                  const struct import_options *options, struct report *report)
{
    text_decode(&report->source, bytes);
    const struct slice text = slice_of_buffer(&report->source);
    enum format format = options->format;
    if (format == FORMAT_AUTO && tiled_recognises(text))
        format = FORMAT_TILED;
    else if (format == FORMAT_AUTO && level_is_ours(text))
        format = FORMAT_MAZE;

    level->gravity = options->gravity;
    if (format == FORMAT_TILED) {
        tiled_read(level, text, options->layer, report);
    } else if (format == FORMAT_MAZE ||
               !read_text_maze(level, text, format, report)) {
        if (format == FORMAT_AUTO || format == FORMAT_MAZE)
            return level_parse(level, text, report);
        report_error(report, NOWHERE,
                     "this is not in the `%s` format; leave out --format to "
                     "have it detected",
                     format_names[format]);
    }
    return !report_failed(report) && ends_complete(level, report) &&
           level_check_patrols(level, report);
}

bool import_file(struct level *level, const struct import_options *options,
                 struct report *report)
{
    struct buffer bytes = {0};
    const bool ok =
        file_read_reported(report, &bytes) &&
        import_bytes(level, slice_of_buffer(&bytes), options, report);
    buffer_free(&bytes);
    return ok;
}
