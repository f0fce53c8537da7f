#include "config.h"

#include "term/cursor.h"

#include <stdlib.h>

/* Up to this many cells, a control character for each beats a command. */
enum { SHORT_STEP = 3 };

static int digits(int number)
{
    return 1 + (number >= 10) + (number >= 100) + (number >= 1000);
}

/* `ESC [ count final`, where a count of 1 is left out. */
static int command_cost(int count)
{
    return count > 1 ? 3 + digits(count) : 3 * count;
}

static int upright_cost(struct cursor from, struct cursor to)
{
    const int down = to.row - from.row;
    return down > 0 && down <= SHORT_STEP ? down : command_cost(abs(down));
}

static int sideways_cost(struct cursor from, struct cursor to)
{
    const int left = from.column - to.column;
    if (left > 0 && !to.column)
        return 1;
    return left > 0 && left <= SHORT_STEP ? left : command_cost(abs(left));
}

static int jump_cost(struct cursor to)
{
    return 3 + digits(to.row + 1) + (to.column ? 1 + digits(to.column + 1) : 0);
}

int cursor_cost(struct cursor from, struct cursor to)
{
    const int jump = jump_cost(to);
    if (from.row == CURSOR_UNKNOWN)
        return jump;
    const int steps = upright_cost(from, to) + sideways_cost(from, to);
    return steps < jump ? steps : jump;
}

static char *add_number(char *at, int number)
{
    const int count = digits(number);
    for (int i = count - 1; i >= 0; i--, number /= 10)
        at[i] = (char)('0' + number % 10);
    return at + count;
}

/* Numbers of 1 are left out, but for the row of a jump. */
static void add_command(struct buffer *out, int first, int second, char final)
{
    char bytes[sizeof "\033[1000;1000H"] = "\033[";
    char *end = bytes + 2;
    if (first > 1 || final == 'H')
        end = add_number(end, first);
    if (second > 1) {
        *end++ = ';';
        end = add_number(end, second);
    }
    *end++ = final;
    buffer_append(out, bytes, (size_t)(end - bytes));
}

void cursor_move(struct cursor *cursor, struct cursor to, struct buffer *out)
{
    const struct cursor from = *cursor;
    const int down = to.row - from.row;
    const int left = from.column - to.column;
    *cursor = to;
    if (cursor_cost(from, to) == jump_cost(to)) {
        add_command(out, to.row + 1, to.column + 1, 'H');
        return;
    }
    if (down > 0 && down <= SHORT_STEP)
        buffer_append(out, "\n\n\n", (size_t)down);
    else if (down)
        add_command(out, abs(down), 1, down > 0 ? 'B' : 'A');
    if (left > 0 && !to.column)
        buffer_add(out, "\r");
    else if (left > 0 && left <= SHORT_STEP)
        buffer_append(out, "\b\b\b", (size_t)left);
    else if (left)
        add_command(out, abs(left), 1, left > 0 ? 'D' : 'C');
}

void cursor_erase(int count, struct buffer *out)
{
    add_command(out, count, 1, 'X');
}
