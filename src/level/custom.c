#include "config.h"

#include "level/custom.h"

#include "level/colour.h"
#include "level/header.h"

#define EXAMPLE "tile: L spikes red orange"
#define MIN_SPEED 0.1

const char *const custom_words[CUSTOM_WORDS] = {
    "on", "frames", "fps", "over", "speed", "sprite", "circuit"};

struct reader {
    struct slice value;
    struct slice rest;
    struct slice word;
    struct place start;
    struct report *report;
    struct place circuit; /* where these words were, if they were */
    struct place sprite;
};

/* Commas, colons and equals signs between words are allowed and ignored. */
static bool next_word(struct reader *reader)
{
    return slice_next_word(&reader->rest, " \t,=:", &reader->word);
}

static struct place here(const struct reader *reader)
{
    struct place place =
        place_in(reader->value, reader->start.line, reader->word.at);
    place.column += reader->start.column - 1;
    return place;
}

static bool report_taken(struct reader *reader)
{
    return report_error(reader->report, reader->start,
                        "this character already has a meaning; choose another, "
                        "such as L, k or x");
}

static bool read_character(struct reader *reader, const struct level *level,
                           struct custom_tile *tile)
{
    if (!reader->rest.length)
        return report_error(reader->report, reader->start,
                            "a tile line needs a new character and a base "
                            "tile, as in `" EXAMPLE "`");
    tile->character = slice_next_char(&reader->rest);
    if (reader->rest.length &&
        !char_in((unsigned char)reader->rest.at[0], " \t,=:"))
        return report_error(reader->report, reader->start,
                            "start with the one character to define, as in "
                            "`" EXAMPLE "`");
    if (char_is_control(tile->character) || char_in(tile->character, ";[") ||
        custom_cell_of(level, tile->character) >= TILE_KINDS)
        return report_taken(reader);
    if (level->custom_count == LEVEL_MAX_CUSTOM)
        return report_error(reader->report, reader->start,
                            "the limit is %d tile lines; remove some",
                            LEVEL_MAX_CUSTOM);
    return true;
}

enum tile_kind custom_base_of(struct slice word)
{
    return word.length == 1 ? tile_from_char((unsigned char)word.at[0])
                            : tile_from_name(word);
}

void custom_suggest_base(struct buffer *out, struct slice word)
{
    const char *names[TILE_KINDS];
    size_t count = 0;
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        if (!tile_is_portal(kind))
            names[count++] = tiles[kind].name;
    names[count++] = "portal";
    text_suggest(out, word, names, count);
}

static bool read_base(struct reader *reader, struct custom_tile *tile)
{
    /* `=` and `:` are tiles too, but only when no other base follows. */
    const struct slice first = slice_trim(reader->rest);
    const struct reader before = *reader;
    next_word(reader);
    tile->base = custom_base_of(reader->word);
    if (tile->base == TILE_KINDS && slice_before(first, ' ').length == 1 &&
        char_in((unsigned char)first.at[0], "=:")) {
        uint8_t colour = 0;
        if (!reader->word.length || colour_parse(reader->word, &colour)) {
            *reader = before;
            tile->base = tile_from_char((unsigned char)first.at[0]);
        }
    }
    if (tile->base != TILE_KINDS)
        return true;
    struct buffer advice = {0};
    custom_suggest_base(&advice, reader->word);
    report_error(reader->report, here(reader), "expected a base tile; %s",
                 buffer_text(&advice));
    buffer_free(&advice);
    return false;
}

static bool read_colour(struct reader *reader, uint8_t *colour)
{
    if (colour_parse(header_unquote(reader->word), colour))
        return true;
    if (!reader->word.length)
        return report_error(reader->report, here(reader),
                            "`on` needs a colour after it");
    struct buffer advice = {0};
    if (text_is_near(reader->word, custom_words, CUSTOM_WORDS)) {
        text_suggest(&advice, reader->word, custom_words, CUSTOM_WORDS);
    } else {
        buffer_add(&advice, "it may be a name, 0 to 255, #rgb or #rrggbb; ");
        text_suggest(&advice, reader->word, colour_names, COLOUR_NAMES);
    }
    report_error(reader->report, here(reader), "`%.*s` is not a colour; %s",
                 SLICE_ARGS(reader->word), buffer_text(&advice));
    buffer_free(&advice);
    return false;
}

/* The first release accepted these, so they are no error. */
static void warn_of_wide_frames(const struct reader *reader,
                                const struct custom_tile *tile)
{
    for (int i = 0; i < tile->frame_count; i++) {
        if (char_is_one_column(tile->frames[i]))
            continue;
        report_add(
            reader->report, SEVERITY_WARNING, here(reader),
            "frame %d (U+%04X) is not one column wide, and will be drawn "
            "as `?`; choose a narrow character, or draw a `sprite`",
            i + 1, (unsigned)tile->frames[i]);
        return;
    }
}

static bool read_frames(struct reader *reader, struct custom_tile *tile)
{
    if (reader->rest.length && reader->rest.at[0] != ' ')
        reader->rest = slice_from(reader->rest, 1);
    slice_next_word(&reader->rest, " \t", &reader->word);
    struct slice frames = reader->word;
    bool fits = frames.length > 0;
    for (tile->frame_count = 0; fits && frames.length;) {
        const uint32_t c = slice_next_char(&frames);
        fits = tile->frame_count < CUSTOM_MAX_FRAMES && !char_is_control(c);
        if (fits)
            tile->frames[tile->frame_count++] = c;
    }
    warn_of_wide_frames(reader, tile);
    return fits || report_error(reader->report, here(reader),
                                "give 1 to %d characters to show in turn, as "
                                "in `frames ~-`",
                                CUSTOM_MAX_FRAMES);
}

static bool read_fps(struct reader *reader, struct custom_tile *tile)
{
    uint64_t fps = 0;
    next_word(reader);
    if (!slice_to_whole(reader->word, CUSTOM_MAX_FPS, &fps) || !fps)
        return report_error(reader->report, here(reader),
                            "fps must be a whole number from 1 to %d",
                            CUSTOM_MAX_FPS);
    tile->fps = (int)fps;
    return true;
}

/* Does the word just read suit the tile, or what it lies over? */
static bool suits(struct reader *reader, const struct custom_tile *tile,
                  enum tile_trait trait, const char *which)
{
    return tile_has(tile->base, trait) ||
           report_error(reader->report, here(reader), "`%.*s` is only for %s",
                        SLICE_ARGS(reader->word), which);
}

bool custom_can_lie_under(enum tile_kind under, enum tile_kind base)
{
    return !tile_has(under, TRAIT_MOVES) &&
           !shape_is_solid(tiles[under].shape) && under != base;
}

static bool read_over(struct reader *reader, struct custom_tile *tile)
{
    if (!suits(reader, tile, TRAIT_OVER,
               "a crate, start, gem, key, patrol or hunter"))
        return false;
    struct custom_tile under = {0};
    if (!read_base(reader, &under))
        return false;
    tile->over = under.base;
    return custom_can_lie_under(tile->over, tile->base) ||
           report_error(reader->report, here(reader),
                        "`%s` cannot lie under `%s`; choose something to walk "
                        "on, such as plate or ice",
                        tiles[tile->over].name, tiles[tile->base].name);
}

/* Whether it suits is checked at the end, as `over` may follow. */
static bool read_circuit(struct reader *reader, struct custom_tile *tile)
{
    uint64_t circuit = 0;
    reader->circuit = here(reader);
    next_word(reader);
    if (!slice_to_whole(reader->word, TILE_CIRCUITS, &circuit) || !circuit)
        return report_error(reader->report, here(reader),
                            "a circuit is a whole number from 1 to %d",
                            TILE_CIRCUITS);
    tile->circuit = (int)circuit - 1;
    return true;
}

static bool read_speed(struct reader *reader, struct custom_tile *tile)
{
    if (!suits(reader, tile, TRAIT_SPEED, "patrols, lifts and hunters"))
        return false;
    next_word(reader);
    return (slice_to_real(reader->word, &tile->speed) &&
            tile->speed >= MIN_SPEED && tile->speed <= LEVEL_MAX_SPEED) ||
           report_error(
               reader->report, here(reader),
               "speed must be a number from %g to %d, in tiles a second",
               MIN_SPEED, LEVEL_MAX_SPEED);
}

static bool read_sprite_row(struct slice row, struct custom_tile *tile)
{
    if (!tile->sprite_height)
        tile->sprite_width =
            row.length <= CUSTOM_MAX_SPRITE ? (int)row.length : 0;
    if (tile->sprite_height == CUSTOM_MAX_SPRITE ||
        row.length != (size_t)tile->sprite_width)
        return false;
    for (size_t x = 0; x < row.length; x++) {
        if (!char_in((unsigned char)row.at[x], ".123456789"))
            return false;
        tile->sprite[tile->sprite_height][x] =
            (uint8_t)(row.at[x] == '.' ? 0 : row.at[x] - '0');
    }
    tile->sprite_height++;
    return true;
}

static bool read_sprite(struct reader *reader, struct custom_tile *tile)
{
    next_word(reader);
    reader->sprite = here(reader);
    tile->sprite_height = 0;
    struct slice rows = reader->word;
    bool ok = true;
    for (struct slice row; ok && slice_next_word(&rows, "/", &row);)
        ok = read_sprite_row(row, tile);
    return (ok && tile->sprite_height) ||
           report_error(reader->report, here(reader),
                        "a sprite is up to %d rows of up to %d pixels, all as "
                        "long, joined by `/`; a pixel is `.` or a colour's "
                        "number, as in `sprite .11./1221`",
                        CUSTOM_MAX_SPRITE, CUSTOM_MAX_SPRITE);
}

static bool check_words_agree(const struct reader *reader,
                              const struct custom_tile *tile)
{
    if (reader->circuit.column && !tile_has(tile->base, TRAIT_CIRCUIT) &&
        !tile_has(tile->over, TRAIT_CIRCUIT))
        return report_error(
            reader->report, reader->circuit,
            "`circuit` is only for plates, gates, switches and their walls");
    for (int y = 0; y < tile->sprite_height; y++)
        for (int x = 0; x < tile->sprite_width; x++)
            if (tile->sprite[y][x] > tile->colour_count)
                return report_error(reader->report, reader->sprite,
                                    "the sprite uses colour %d, but the line "
                                    "has %d; name more colours before `sprite`",
                                    tile->sprite[y][x], tile->colour_count);
    return true;
}

static bool read_clause(struct reader *reader, struct custom_tile *tile)
{
    if (slice_starts(reader->word, "colo"))
        return true;
    if (slice_is(reader->word, "frames") || slice_is(reader->word, "frame"))
        return read_frames(reader, tile);
    if (slice_is(reader->word, "fps"))
        return read_fps(reader, tile);
    if (slice_is(reader->word, "over"))
        return read_over(reader, tile);
    if (slice_is(reader->word, "circuit"))
        return read_circuit(reader, tile);
    if (slice_is(reader->word, "speed"))
        return read_speed(reader, tile);
    if (slice_is(reader->word, "sprite"))
        return read_sprite(reader, tile);
    if (slice_is(reader->word, "on")) {
        uint8_t paper = 0;
        next_word(reader);
        const bool ok = read_colour(reader, &paper);
        tile->paper = paper;
        return ok;
    }
    if (tile->colour_count == CUSTOM_MAX_FRAMES)
        return report_error(reader->report, here(reader),
                            "the limit is %d colours; remove some",
                            CUSTOM_MAX_FRAMES);
    return read_colour(reader, &tile->colours[tile->colour_count++]);
}

void custom_parse(struct level *level, struct slice value, struct place place,
                  struct report *report)
{
    struct reader reader = {value, value, value, place, .report = report};
    struct custom_tile tile = {.paper = COLOUR_NONE, .fps = CUSTOM_DEFAULT_FPS};
    if (!read_character(&reader, level, &tile))
        return;
    bool ok = read_base(&reader, &tile);
    /* A character of the first edition may only be restyled. */
    const enum tile_kind own = tile_from_char(tile.character);
    if (tile_is_first_edition(own) && tile.base != own) {
        if (ok)
            report_taken(&reader);
        return;
    }
    while (ok && next_word(&reader) && reader.word.at[0] != ';')
        ok = read_clause(&reader, &tile);
    /* Even a faulty tile is kept, so that its every use is no error too. */
    if (!ok || !check_words_agree(&reader, &tile))
        tile = (struct custom_tile){
            .character = tile.character,
            .base = tile_is_first_edition(own) ? own : TILE_FLOOR};
    level_add_custom(level, &tile);
}

int custom_cell_of(const struct level *level, uint32_t character)
{
    for (int i = 0; i < level->custom_count; i++)
        if (level->custom[i].character == character)
            return TILE_KINDS + i;
    const enum tile_kind kind = tile_from_char(character);
    return kind == TILE_KINDS ? -1 : (int)kind;
}
