/* The Moving AI Lab's .map files, in which S, G and @ are terrain. */
#include "config.h"

#include "import/text/char_grid.h"

struct reader {
    struct slice rest;
    struct slice line;
    int number;
    struct report *report;
};

static bool next_line(struct reader *reader)
{
    while (slice_next_line(&reader->rest, &reader->line)) {
        reader->number++;
        reader->line = slice_trim(reader->line);
        if (reader->line.length)
            return true;
    }
    return false;
}

static bool read_size(struct reader *reader, uint64_t *width, uint64_t *height)
{
    while (next_line(reader) && !slice_is(reader->line, "map")) {
        struct slice value = reader->line;
        struct slice key;
        slice_next_word(&value, " \t", &key);
        if (!(slice_is(key, "width") || slice_is(key, "height")) ||
            !slice_to_whole(slice_trim(value), INT64_MAX,
                            slice_is(key, "width") ? width : height))
            break;
    }
    return (slice_is(reader->line, "map") && *width && *height) ||
           report_error(reader->report, (struct place){reader->number, 1},
                        "a Moving AI map needs the lines `height H`, `width W` "
                        "and `map` here");
}

static bool read_row(struct reader *reader, struct level *level, int y)
{
    if (!next_line(reader))
        return report_error(reader->report, (struct place){reader->number, 0},
                            "the map ends after %d of its %d rows", y,
                            level->height);
    if (reader->line.length != (size_t)level->width)
        return report_error(reader->report, (struct place){reader->number, 1},
                            "this row has %zu tiles, but the width is %d",
                            reader->line.length, level->width);
    for (int x = 0; x < level->width; x++) {
        const unsigned char c = (unsigned char)reader->line.at[x];
        if (char_in(c, "@OTW"))
            level_put(level, x, y, TILE_WALL);
        else if (!char_in(c, ".GS"))
            return report_error(reader->report,
                                (struct place){reader->number, x + 1},
                                "a Moving AI map has only . G S @ O T and W");
    }
    return true;
}

bool read_moving_ai(const struct char_grid *chars, struct level *level,
                    struct report *report)
{
    struct reader reader = {
        .rest = chars->text, .number = chars->line - 1, .report = report};
    if (!next_line(&reader) || !slice_starts(reader.line, "type oct"))
        return false;
    uint64_t width = 0;
    uint64_t height = 0;
    bool ok = read_size(&reader, &width, &height) &&
              char_grid_start_level(level, (int64_t)width, (int64_t)height,
                                    TILE_FLOOR, report);
    for (int y = 0; ok && y < level->height; y++)
        ok = read_row(&reader, level, y);
    if (ok && next_line(&reader))
        report_error(report, (struct place){reader.number, 1},
                     "there are more rows than the height of %d",
                     level->height);
    return true;
}
