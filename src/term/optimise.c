#include "config.h"

#include "term/optimise.h"

enum { LONGEST_REPEAT = 10000, MAX_NUMBERS = 8 };

/* `ESC [ numbers final`.  A count of -1 means that it is not only numbers. */
struct command {
    size_t length;
    int numbers[MAX_NUMBERS];
    int count;
    char final;
};

void optimise_forget(struct optimiser *optimiser)
{
    const struct pen unknown = {PEN_UNKNOWN, PEN_UNKNOWN};
    *optimiser = (struct optimiser){unknown, unknown, .is_styled = true};
}

static struct command command_at(struct slice text)
{
    struct command command = {.length = 2, .count = 1};
    while (!command.final && command.length < text.length) {
        const char c = text.at[command.length++];
        if (c >= '@')
            command.final = c;
        else if (command.count < 0)
            continue;
        else if (c == ';' && command.count < MAX_NUMBERS)
            command.count++;
        else if (c >= '0' && c <= '9' &&
                 command.numbers[command.count - 1] < LONGEST_REPEAT)
            command.numbers[command.count - 1] =
                command.numbers[command.count - 1] * 10 + c - '0';
        else
            command.count = -1;
    }
    return command;
}

/* Apply it to a pen.  False if it does more than set and reset colours. */
static bool read_colours(const struct command *command, struct pen *pen,
                         bool *resets)
{
    for (int i = 0; i < command->count; i++) {
        const int number = command->numbers[i];
        const int tens = number / 10;
        const int units = number % 10;
        int *colour = tens == 3 || tens == 9 ? &pen->ink : &pen->paper;
        if (number == 0) {
            *pen = (struct pen){PEN_DEFAULT, PEN_DEFAULT};
            *resets = true;
        } else if ((tens == 9 || tens == 10) && units < 8) {
            *colour = 8 + units;
        } else if ((tens == 3 || tens == 4) && units != 8) {
            *colour = units == 9 ? PEN_DEFAULT : units;
        } else {
            return false;
        }
    }
    return command->count > 0;
}

/* True if it must be sent as it is. */
static bool take_style(struct optimiser *optimiser,
                       const struct command *command, struct buffer *out)
{
    struct pen pen = optimiser->wanted;
    bool resets = false;
    if (!read_colours(command, &pen, &resets)) {
        pen_change(&optimiser->actual, optimiser->wanted, out);
        optimise_forget(optimiser);
        return true;
    }
    optimiser->wanted = pen;
    if (!resets || !optimiser->is_styled)
        return false;
    optimiser->actual = pen;
    optimiser->is_styled = false;
    return true;
}

/* Whatever erases or scrolls does so in the colour of the paper. */
static void settle_paper(struct optimiser *optimiser, struct buffer *out)
{
    pen_change(&optimiser->actual,
               (struct pen){PEN_UNKNOWN, optimiser->wanted.paper}, out);
}

/* Returns the length of the escape sequence that the text starts with. */
static size_t take_escape(struct optimiser *optimiser, struct buffer *out,
                          struct slice text, uint32_t last)
{
    const char kind = (char)(text.length > 1 ? text.at[1] : 0);
    if (kind == '(' && text.length > 2) {
        /* Nothing selects another character set than the usual one. */
        if (text.at[2] != 'B' || optimiser->is_styled)
            buffer_append(out, text.at, 3);
        return 3;
    }
    if (kind != '[') {
        const size_t length = kind ? 2 : 1;
        pen_change(&optimiser->actual, optimiser->wanted, out);
        buffer_append(out, text.at, length);
        return length;
    }
    const struct command command = command_at(text);
    if (command.final == 'b' && command.count == 1) {
        for (int i = 0; i < command.numbers[0]; i++)
            pen_put(&optimiser->actual, last, optimiser->wanted, out);
        return command.length;
    }
    if (command.final != 'm' && !char_in((uint32_t)command.final, "ABCDGHdhl"))
        settle_paper(optimiser, out);
    if (command.final != 'm' || take_style(optimiser, &command, out))
        buffer_append(out, text.at, command.length);
    return command.length;
}

void optimise_append(struct optimiser *optimiser, struct buffer *out,
                     struct slice frame)
{
    uint32_t last = ' ';
    while (frame.length) {
        const unsigned char byte = (unsigned char)frame.at[0];
        if (byte >= ' ') {
            last = slice_next_char(&frame);
            pen_put(&optimiser->actual, last, optimiser->wanted, out);
        } else if (byte == '\033') {
            frame = slice_from(frame, take_escape(optimiser, out, frame, last));
        } else {
            /* ncurses scrolls with a line feed, but only in default colours. */
            if (byte == '\n' && optimiser->wanted.paper == PEN_DEFAULT)
                settle_paper(optimiser, out);
            buffer_append(out, frame.at, 1);
            frame = slice_from(frame, 1);
        }
    }
}
