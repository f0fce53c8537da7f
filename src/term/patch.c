#include "config.h"

#include "term/patch.h"

#include "base/text.h"
#include "term/halves.h"
#include "term/scroll.h"
#include "term/terminfo.h"

enum {
    /*
     * So many strokes are put in order at once.  That bounds the work, and over
     * a slow link a picture still arrives from the top down.
     */
    BATCH = 512,
    SHORTEST_ERASE = 7,
    LONGEST_GAP = 3,
    /* Erasing a row must spare so many cells, and more for each it spoils. */
    LEAST_PRIMED = 10,
    KEPT_WEIGHT = 2
};

/* Cells side by side that look alike, or text in the same colours. */
struct stroke {
    struct cursor at;
    int length;
    uint32_t character; /* the first */
    struct pen pen;     /* a space has no ink */
    bool may_turn;      /* a lower half block, which could be an upper one */
};

struct batch {
    struct patcher *patcher;
    const struct canvas *canvas;
    struct buffer *out;
    struct stroke *strokes;
    int count;
};

bool patch_init(struct patcher *patcher)
{
    const char *jump = terminfo_string("cup");
    *patcher = (struct patcher){
        .erases_in_colour = terminfo_flag("bce") && terminfo_string("ech"),
        .corner_scrolls = terminfo_flag("am") && !terminfo_flag("xenl")};
    return jump && slice_starts(slice_of(jump), "\033[%i%p1%d;%p2%dH");
}

static bool is_half(uint32_t character)
{
    return character == UPPER_HALF || character == LOWER_HALF;
}

static struct stroke stroke_at(const struct canvas *canvas, int column, int row)
{
    const struct glyph glyph = halves_glyph(canvas, column, row);
    struct stroke stroke = {
        {column, row}, 1, glyph.character, {glyph.ink, glyph.paper}, false};
    if (glyph.character == ' ') {
        stroke.pen.ink = PEN_UNKNOWN;
    } else if (glyph.character == UPPER_HALF) {
        stroke.character = LOWER_HALF;
        stroke.pen = (struct pen){glyph.paper, glyph.ink};
    }
    return stroke;
}

static bool is_text(uint32_t character)
{
    return character > ' ' && character < 0x80;
}

/* Could the stroke go on over this cell, with no change of pen? */
static bool can_cover(const struct stroke *stroke, const struct stroke *cell)
{
    if (cell->pen.paper != stroke->pen.paper)
        return false;
    if (is_text(stroke->character))
        return cell->character == ' ' ||
               (is_text(cell->character) && cell->pen.ink == stroke->pen.ink);
    return cell->character == stroke->character &&
           cell->pen.ink == stroke->pen.ink;
}

/*
 * Lengthen it up to column `end`.  It crosses short gaps that need no drawing,
 * which costs less than a move and keeps words together.
 */
static void extend(struct stroke *stroke, const struct canvas *shown,
                   const struct canvas *next, int end)
{
    const struct cursor at = stroke->at;
    const bool has_words = is_text(stroke->character);
    const int gap = stroke->character < 0x80 ? LONGEST_GAP : 0;
    for (int i = 1; at.column + i < end && i <= stroke->length + gap; i++) {
        const struct stroke cell = stroke_at(next, at.column + i, at.row);
        if (!can_cover(stroke, &cell))
            return;
        if (!halves_same(shown, next, at.column + i, at.row) &&
            !(has_words && cell.character == ' '))
            stroke->length = i + 1;
    }
}

static int colour_cost(struct pen pen, const struct stroke *stroke)
{
    const struct pen wanted = stroke->pen;
    const int upright = pen_cost(pen, wanted);
    if (!stroke->may_turn)
        return upright;
    const int turned = pen_cost(pen, (struct pen){wanted.paper, wanted.ink});
    return turned < upright ? turned : upright;
}

static void send_stroke(const struct batch *batch, const struct stroke *stroke)
{
    struct patcher *patcher = batch->patcher;
    const struct canvas *canvas = batch->canvas;
    const struct cursor at = stroke->at;
    cursor_move(&patcher->cursor, at, batch->out);
    if (stroke->character == ' ' && stroke->length >= SHORTEST_ERASE &&
        patcher->erases_in_colour) {
        pen_change(&patcher->pen, stroke->pen, batch->out);
        cursor_erase(stroke->length, batch->out);
        return;
    }
    for (int i = 0; i < stroke->length; i++)
        pen_put(&patcher->pen,
                is_text(stroke->character)
                    ? halves_glyph(canvas, at.column + i, at.row).character
                    : stroke->character,
                stroke->pen, batch->out);
    patcher->cursor.column += stroke->length;
    if (patcher->cursor.column >= canvas->columns ||
        (stroke->character >= 0x80 && !is_half(stroke->character)))
        patcher->cursor.row = CURSOR_UNKNOWN;
}

/*
 * The stroke to send next: the first from `start` on that needs no change of
 * colour, or else the cheapest.
 */
static int choose(const struct batch *batch, int start)
{
    const struct patcher *patcher = batch->patcher;
    int best = 0;
    int least = INT16_MAX;
    for (int i = 0, at = start; i < batch->count; i++, at++) {
        at = at < batch->count ? at : 0;
        const struct stroke *stroke = &batch->strokes[at];
        int cost = colour_cost(patcher->pen, stroke);
        if (!cost)
            return at;
        if (cost >= least)
            continue;
        cost += cursor_cost(patcher->cursor, stroke->at);
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

/* Words over a picture follow it, in the order in which they are read. */
static void send_batch(struct batch *batch)
{
    struct stroke *strokes = batch->strokes;
    struct stroke words[BATCH];
    const int total = batch->count;
    int word_count = 0;
    batch->count = 0;
    for (int i = 0; i < total; i++) {
        struct stroke stroke = strokes[i];
        stroke.may_turn =
            stroke.character == LOWER_HALF && pen_hides_seams(stroke.pen);
        if (stroke.character != ' ' && !is_half(stroke.character) &&
            display_has_pixels(batch->canvas->display))
            words[word_count++] = stroke;
        else
            strokes[batch->count++] = stroke;
    }
    for (int at = 0; batch->count;) {
        at = choose(batch, at);
        send_stroke(batch, &strokes[at]);
        batch->count--;
        memmove(&strokes[at], &strokes[at + 1],
                (size_t)(batch->count - at) * sizeof *strokes);
    }
    for (int i = 0; i < word_count; i++)
        send_stroke(batch, &words[i]);
}

static void add_stroke(struct batch *batch, struct stroke stroke)
{
    if (batch->count == BATCH)
        send_batch(batch);
    batch->strokes[batch->count++] = stroke;
}

static bool is_mostly_new(const struct canvas *shown, const struct canvas *next,
                          int row)
{
    int kept = 0;
    for (int column = 0; column < next->columns; column++)
        if (halves_same(shown, next, column, row) &&
            ++kept * (KEPT_WEIGHT + 1) > next->columns)
            return false;
    return true;
}

/*
 * If much of a row is to change, first erase all of it in its commonest colour,
 * so that only the rest need be drawn.
 */
static void prime_row(const struct batch *batch, struct canvas *shown, int row)
{
    const struct canvas *next = batch->canvas;
    int16_t changed[UINT8_MAX + 1] = {0};
    int kept = 0;
    int best = 0;
    for (int column = 0; column < next->columns; column++) {
        const struct glyph glyph = halves_glyph(next, column, row);
        if (halves_same(shown, next, column, row))
            kept++;
        else if (glyph.character == ' ' &&
                 ++changed[glyph.paper] > changed[best])
            best = glyph.paper;
    }
    if (changed[best] < LEAST_PRIMED + KEPT_WEIGHT * kept)
        return;
    struct patcher *patcher = batch->patcher;
    cursor_move(&patcher->cursor, (struct cursor){0, row}, batch->out);
    pen_change(&patcher->pen, (struct pen){PEN_UNKNOWN, best}, batch->out);
    cursor_erase(next->columns, batch->out);
    canvas_fill(shown, 0, 2 * row, next->columns, 2, (uint8_t)best);
}

static void add_row(struct batch *batch, struct canvas *shown, int row)
{
    const struct canvas *next = batch->canvas;
    const struct patcher *patcher = batch->patcher;
    const int columns =
        next->columns - (patcher->corner_scrolls && row == next->rows - 1);
    if (patcher->erases_in_colour && is_mostly_new(shown, next, row))
        prime_row(batch, shown, row);
    halves_lose_spills(shown, next, row);
    for (int column = 0; column < columns; column++) {
        if (halves_same(shown, next, column, row))
            continue;
        struct stroke stroke = stroke_at(next, column, row);
        if (stroke.character == GLYPH_TAIL)
            continue;
        extend(&stroke, shown, next, columns);
        add_stroke(batch, stroke);
        column += stroke.length - 1;
    }
    canvas_copy(shown, (struct cell_box){0, row, next->columns, 1}, next, 0,
                row);
}

static void start_afresh(struct patcher *patcher, struct canvas *shown,
                         struct buffer *out)
{
    terminfo_add(out, "sgr0");
    terminfo_add(out, "clear");
    patcher->pen = (struct pen){PEN_DEFAULT, PEN_DEFAULT};
    patcher->cursor.row = CURSOR_UNKNOWN;
    canvas_wipe(shown, 0);
    for (int row = 0; row < shown->rows; row++)
        canvas_lose(shown, 0, row, shown->columns);
}

void patch_show(struct patcher *patcher, struct canvas *shown,
                const struct canvas *next, bool stale, struct buffer *out)
{
    struct stroke strokes[BATCH];
    struct batch batch = {patcher, next, out, strokes, 0};
    if (stale)
        start_afresh(patcher, shown, out);
    else if (scroll_follow(shown, next, NULL, out))
        patcher->cursor.row = CURSOR_UNKNOWN;
    for (int row = 0; row < next->rows; row++)
        if (!canvas_same_cells(next, 0, row, shown, 0, row, next->columns))
            add_row(&batch, shown, row);
    send_batch(&batch);
}
