/*
 * Plain PBM images: `P1`, the width and height, then a 1 for each black pixel.
 */
#include "config.h"

#include "import/text/char_grid.h"

#define BLANKS " \t\f\v"

struct reader {
    struct slice rest;  /* of the file */
    struct slice line;  /* the one being read */
    struct slice words; /* what is left of it, without its comment */
    int number;
};

static bool next_word(struct reader *reader, struct slice *word)
{
    while (!slice_next_word(&reader->words, BLANKS, word)) {
        if (!slice_next_line(&reader->rest, &reader->line))
            return false;
        reader->words = slice_before(reader->line, '#');
        reader->number++;
    }
    return true;
}

static bool next_side(struct reader *reader, uint64_t *side)
{
    struct slice word;
    return next_word(reader, &word) && slice_to_whole(word, INT64_MAX, side) &&
           *side;
}

static bool read_pixels(struct reader *reader, struct level *level,
                        struct report *report)
{
    size_t count = 0;
    for (struct slice word; next_word(reader, &word);) {
        for (const char *at = word.at; at < word.at + word.length; at++) {
            const bool is_bit = *at == '0' || *at == '1';
            if (!is_bit || count == level_area(level))
                return report_error(
                    report, place_in(reader->line, reader->number, at),
                    is_bit
                        ? "there are more pixels than the image's size allows"
                        : "a PBM image has only 0 and 1 here");
            level->layers[LAYER_MAIN][count++] =
                *at == '1' ? TILE_WALL : TILE_FLOOR;
        }
    }
    return count == level_area(level) ||
           report_error(report, (struct place){reader->number, 0},
                        "the image ends after %zu of its %zu pixels", count,
                        level_area(level));
}

bool read_pbm(const struct char_grid *chars, struct level *level,
              struct report *report)
{
    struct reader reader = {chars->text, .words = {chars->text.at, 0},
                            .number = chars->line - 1};
    struct slice magic;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!next_word(&reader, &magic) || !slice_is(magic, "P1"))
        return false;
    /* Without a size, that may have been a level's title. */
    if (!next_side(&reader, &width) || !next_side(&reader, &height))
        return chars->asked == FORMAT_PBM &&
               !report_error(report, (struct place){reader.number, 1},
                             "a PBM image needs its width and height here");
    if (char_grid_start_level(level, (int64_t)width, (int64_t)height,
                              TILE_FLOOR, report))
        read_pixels(&reader, level, report);
    return true;
}
