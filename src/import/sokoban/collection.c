/* Tells a Sokoban file from others, and gives each board its name. */
#include "config.h"

#include "import/sokoban/sokoban.h"

#include "import/sokoban/board.h"
#include "level/format.h"
#include "level/header.h"

enum { BOARDS_SAMPLED = 50, BYTES_SAMPLED = 1 << 17, LONGEST_NAME = 60 };

/* What the text between two boards says.  Absent parts have no length. */
struct notes {
    struct slice title;      /* from `Title:` */
    struct slice author;     /* from `Author:` */
    struct slice collection; /* from `Collection:` or `Set:` */
    struct slice first;      /* the first line, if it could be a name */
    struct slice last;       /* the last one, likewise */
    bool first_touches;      /* no blank line stands above `first` */
    bool last_touches;       /* none stands below `last` */
};

static bool is_sound(const struct board_text *text)
{
    struct report unheard = {.path = ""};
    struct board board;
    const bool sound = board_parse(&board, text->rows, text->line, &unheard) &&
                       board.players == 1 && board.crates &&
                       board.crates == board.goals;
    board_free(&board);
    report_free(&unheard);
    return sound;
}

static struct slice sample_of(struct slice text)
{
    if (text.length > BYTES_SAMPLED)
        text.length = BYTES_SAMPLED;
    return text;
}

bool sokoban_has_sound_board(struct slice text)
{
    struct board_finder finder = {sample_of(text), 1};
    struct board_text found;
    return board_next(&finder, &found) && is_sound(&found);
}

static bool is_first_edition_row(struct slice line)
{
    while (line.length)
        if (!tile_is_first_edition(tile_from_char(slice_next_char(&line))))
            return false;
    return true;
}

/* Beside one board, any header or row of ours makes the file a level. */
static bool could_be_ours(struct slice notes, bool lone_board)
{
    struct header_line header;
    for (struct slice line; slice_next_line(&notes, &line);) {
        line = slice_trim(line);
        if (!line.length || line.at[0] == ';' || slice_starts(line, "::"))
            continue;
        if (header_split(line, 0, &header)
                ? slice_is(header.key, "tile") ||
                      (lone_board && header_knows(header.key))
                : level_is_mark(line) ||
                      text_find(level_section(line), layer_names, LAYER_COUNT) <
                          LAYER_COUNT ||
                      (lone_board && (line.at[line.length - 1] == '#' ||
                                      is_first_edition_row(line))))
            return true;
    }
    return false;
}

bool sokoban_recognises(struct slice text)
{
    struct board_finder finder = {sample_of(text), 1};
    struct board_text found;
    int boards = 0;
    int sound = 0;
    bool ours_if_lone = text.length > BYTES_SAMPLED;
    for (bool more = true; more && boards < BOARDS_SAMPLED;) {
        more = board_next(&finder, &found);
        if (could_be_ours(found.notes, false))
            return false;
        ours_if_lone = ours_if_lone || could_be_ours(found.notes, true);
        boards += more;
        sound += more && is_sound(&found);
    }
    /* A collection with a broken board or two is still a collection. */
    return boards == 1 ? sound && !ours_if_lone
                       : sound >= 2 && sound * 2 > boards;
}

static struct slice without_marks(struct slice line)
{
    while (line.length && char_in((unsigned char)line.at[0], "; \t"))
        line = slice_from(line, 1);
    return header_unquote(slice_trim(line));
}

/* Not a rule, a comment, a sentence or a solution. */
static bool could_be_name(struct slice line)
{
    bool words = false;
    bool moves = true;
    for (size_t i = 0; i < line.length; i++) {
        const unsigned char c = (unsigned char)line.at[i];
        words |= char_is_letter(c) || char_is_digit(c) || c >= 0x80;
        moves &= char_in(c, "lurdLURD");
    }
    return words && !moves && !slice_starts(line, "::") &&
           slice_count_chars(line) <= LONGEST_NAME;
}

/* False unless it is a `Key: value` line that does not itself name a board. */
static bool read_field(struct notes *notes, struct slice line)
{
    struct header_line field;
    if (!header_split(line, 0, &field) || slice_is(field.key, "level") ||
        slice_is(field.key, "maze"))
        return false;
    struct slice *value =
        slice_is(field.key, "title")    ? &notes->title
        : slice_is(field.key, "author") ? &notes->author
        : slice_is(field.key, "collection") || slice_is(field.key, "set")
            ? &notes->collection
            : NULL;
    if (value && !value->length)
        *value = without_marks(field.value);
    return true;
}

static struct notes read_notes(struct slice text)
{
    struct notes notes = {0};
    int seen = 0;
    bool after_blank = false;
    for (struct slice line; slice_next_line(&text, &line);) {
        line = without_marks(line);
        notes.last_touches = line.length > 0;
        after_blank |= !line.length;
        if (!line.length)
            continue;
        const bool is_name = !read_field(&notes, line) && could_be_name(line);
        notes.last = (struct slice){line.at, is_name ? line.length : 0};
        if (!seen++) {
            notes.first = notes.last;
            notes.first_touches = !after_blank;
        }
    }
    return notes;
}

static void set_text(char **field, struct slice value)
{
    if (value.length)
        header_set_text(field, value);
}

/*
 * `Title:` should follow its board, and a plain name come before it, but some
 * files have either the other way round.  The two ends of the file show which.
 */
static void name_boards(struct level_file *file, struct notes before)
{
    const struct notes ending =
        read_notes(file->entries[file->count - 1].notes);
    const struct notes second = read_notes(file->entries[0].notes);
    const bool titles_lead = before.title.length && !ending.title.length &&
                             (file->count == 1 || second.title.length);
    const bool names_trail = ending.first.length && ending.first_touches &&
                             second.first.length && second.first_touches &&
                             !before.last_touches;
    struct level *header = file->header;
    if (file->count > 1) {
        if (before.first.at != before.last.at || names_trail)
            set_text(&header->title, before.first);
        if (!titles_lead)
            set_text(&header->title, before.title);
        set_text(&header->title, before.collection);
    }
    set_text(&header->author, before.author);

    for (size_t i = 0; i < file->count; i++) {
        struct level_entry *entry = &file->entries[i];
        const struct notes after = read_notes(entry->notes);
        set_text(&entry->title, names_trail ? after.first : before.last);
        set_text(&entry->title, (titles_lead ? before : after).title);
        set_text(&entry->author,
                 (titles_lead && file->count > 1 ? before : after).author);
        before = after;
    }
}

void sokoban_split(struct level_file *file, struct slice text, int line)
{
    struct board_finder finder = {text, line};
    struct board_text found;
    bool more = board_next(&finder, &found);
    const struct slice opening = found.notes;
    while (more) {
        struct level_entry *entry =
            level_file_add(file, found.rows, found.line);
        more = board_next(&finder, &found);
        entry->notes = found.notes;
    }
    if (file->count)
        name_boards(file, read_notes(opening));
}
