#include "config.h"

#include "term/key_codes.h"

#include <string.h>

#include "base/alloc.h"
#include "base/text.h"

enum { FIELDS = 3, PARTS = 3, LARGEST_PARAMETER = 0x10FFFF };
enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 4,
    MODIFIERS_OF_DESKTOP = 2 | 8 | 16 | 32, /* Alt, Super, Hyper and Meta */
    MODIFIER_CAPS_LOCK = 64
};
enum {
    KITTY_FIRST_FUNCTION = 57344,
    KITTY_LAST_FUNCTION = 63743,
    KITTY_KEYPAD_0 = 57399,
    KITTY_KEYPAD_MIDDLE = 57427
};
enum { MOUSE_MODIFIERS = 4 | 8 | 16, MOUSE_RIGHT = 2, MOUSE_WHEEL = 64 };

/* A sequence's numbers: fields are split by `;`, and their parts by `:`. */
struct parameters {
    uint32_t at[FIELDS][PARTS];
};

/* From KITTY_KEYPAD_0 on: with Num Lock, and then without. */
static const char keypad_characters[] = "0123456789./*-+\r=,";
static const struct {
    uint32_t key;
    uint32_t digit; /* on the same physical key */
} keypad_moves[] = {{INPUT_LEFT, 4}, {INPUT_RIGHT, 6},   {INPUT_UP, 8},
                    {INPUT_DOWN, 2}, {INPUT_PAGE_UP, 9}, {INPUT_PAGE_DOWN, 3},
                    {INPUT_HOME, 7}, {INPUT_END, 1}};

/* The US key under each letter, from U+0430 (Russian) and U+03B1 (Greek). */
static const char cyrillic_keys[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";
static const char greek_keys[] = "abgdezhuiklmnjoprwstyfxcv";

static uint32_t key_of_character(uint32_t c)
{
    if ((c >= 'A' && c <= 'Z') || (c >= 0x410 && c < 0x430) ||
        (c >= 0x391 && c < 0x3AA))
        c += 0x20;
    if (c >= 0x430 && c - 0x430 < sizeof cyrillic_keys - 1)
        return (uint32_t)cyrillic_keys[c - 0x430];
    if (c >= 0x3B1 && c - 0x3B1 < sizeof greek_keys - 1)
        return (uint32_t)greek_keys[c - 0x3B1];
    if (c == 0x456) /* Ukrainian і, where Russian has ы */
        return 's';
    return c == '\n' ? INPUT_ENTER : c == '\b' ? INPUT_ERASE : c;
}

struct input key_codes_character(uint32_t c)
{
    return (struct input){.key = key_of_character(c),
                          .typed = char_is_control(c) ? 0 : c,
                          .plain = true};
}

/* The key of a sequence that ends in this letter, or 0. */
static uint32_t key_of_letter(unsigned char final)
{
    if (final >= 'A' && final <= 'D')
        return INPUT_UP + final - 'A';
    if (final == 'E' || final == 'G') /* G on the Linux console */
        return '5';
    return final == 'H' ? INPUT_HOME : final == 'F' ? INPUT_END : 0;
}

/* The key of `ESC [ number ~`, or 0. */
static uint32_t key_of_number(uint32_t number)
{
    static const uint32_t keys[] = {
        [1] = INPUT_HOME,      [4] = INPUT_END,  [5] = INPUT_PAGE_UP,
        [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME, [8] = INPUT_END};
    if (number == KITTY_KEYPAD_MIDDLE)
        return '5';
    return number < COUNT_OF(keys) ? keys[number] : 0;
}

/* This and decode_kitty return which physical key it is, or 0. */
static uint32_t decode_keypad(uint32_t code, struct input *input)
{
    const uint32_t index = code - KITTY_KEYPAD_0;
    const uint32_t move = index - (uint32_t)(sizeof keypad_characters - 1);
    if (index < sizeof keypad_characters - 1) {
        input->key = (uint32_t)keypad_characters[index];
        input->typed = char_is_control(input->key) ? 0 : input->key;
        return code;
    }
    if (move < COUNT_OF(keypad_moves)) {
        input->key = keypad_moves[move].key;
        return KITTY_KEYPAD_0 + keypad_moves[move].digit;
    }
    input->key = key_of_number(code);
    return input->key;
}

/* The first field is `code:shifted:base`, where each part may be missing. */
static uint32_t decode_kitty(const uint32_t names[PARTS], uint32_t modifiers,
                             struct input *input)
{
    const uint32_t code = names[0];
    if (code >= KITTY_FIRST_FUNCTION && code <= KITTY_LAST_FUNCTION)
        return decode_keypad(code, input);
    uint32_t typed = modifiers & MODIFIER_SHIFT && names[1] ? names[1] : code;
    if (modifiers & MODIFIER_CAPS_LOCK && char_is_letter(typed))
        typed ^= 0x20;
    input->typed = char_is_control(typed) ? 0 : typed;
    input->position = names[2];
    input->key = key_of_character(typed >= 0x80 && names[2] ? names[2] : typed);
    if (modifiers & MODIFIER_SHIFT && input->key == '/')
        input->key = '?';
    if (modifiers & MODIFIER_CONTROL && input->kind != INPUT_RELEASE &&
        char_is_letter(input->key)) {
        input->key &= 0x1F;
        input->typed = 0;
    }
    return names[2] ? names[2] : key_of_character(code);
}

/*
 * Shift, a lock or the layout may change while a key is down, and with it the
 * key's name.  Its repeats and its release keep the name of its press.
 */
static void keep_name(struct key_down *down, uint32_t place,
                      struct input *input)
{
    size_t at = 0;
    while (at < KEYS_MAX_DOWN - 1 && down[at].place != place)
        at++;
    if (input->kind == INPUT_PRESS) {
        memmove(down + 1, down, at * sizeof *down);
        down[0] = (struct key_down){place, input->key};
    } else if (down[at].place == place) {
        input->key = down[at].key;
    }
}

static bool decode_key(const struct parameters *numbers, unsigned char final,
                       struct key_down *down, struct input *input)
{
    const uint32_t modifiers = numbers->at[1][0] ? numbers->at[1][0] - 1 : 0;
    const uint32_t event = numbers->at[1][1];
    *input = (struct input){.kind = event == 3   ? INPUT_RELEASE
                                    : event == 2 ? INPUT_REPEAT
                                                 : INPUT_PRESS};
    if (modifiers & MODIFIERS_OF_DESKTOP && input->kind != INPUT_RELEASE)
        return false;
    if (final == 'u') {
        const uint32_t place = decode_kitty(numbers->at[0], modifiers, input);
        if (place)
            keep_name(down, place, input);
    } else {
        input->key = final == '~' ? key_of_number(numbers->at[0][0])
                                  : key_of_letter(final);
    }
    input->shift = modifiers & MODIFIER_SHIFT && input->key >= INPUT_UP &&
                   input->key <= INPUT_LEFT;
    return input->key != 0;
}

static bool decode_mouse(uint32_t code, int column, int row,
                         struct input *input)
{
    const uint32_t button = code & ~(uint32_t)MOUSE_MODIFIERS;
    *input = (struct input){.plain = true, .column = column, .row = row};
    input->key = button == 0                 ? INPUT_CLICK
                 : button == MOUSE_RIGHT     ? INPUT_RIGHT_CLICK
                 : button == MOUSE_WHEEL     ? INPUT_WHEEL_UP
                 : button == MOUSE_WHEEL + 1 ? INPUT_WHEEL_DOWN
                                             : 0;
    return input->key && column >= 0 && row >= 0;
}

static bool read_parameters(const unsigned char *text, size_t length,
                            struct parameters *numbers)
{
    size_t field = 0;
    size_t part = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == ';') {
            field++;
            part = 0;
        } else if (text[i] == ':') {
            part++;
        } else if (char_is_digit(text[i]) && field < FIELDS && part < PARTS) {
            uint32_t *number = &numbers->at[field][part];
            *number = *number * 10 + text[i] - '0';
            if (*number > LARGEST_PARAMETER)
                return false;
        }
    }
    return true;
}

bool key_codes_csi(const unsigned char *text, size_t length,
                   struct key_down *down, struct input *input)
{
    const unsigned char final = text[length - 1];
    struct parameters numbers = {0};
    if (!read_parameters(text, length - 1, &numbers) || char_in(text[0], "=>["))
        return false;
    if (text[0] == '<')
        return final == 'M' &&
               decode_mouse(numbers.at[0][0], (int)numbers.at[1][0] - 1,
                            (int)numbers.at[2][0] - 1, input);
    if (text[0] == '?') {
        *input = (struct input){.kind = final == 'c' ? INPUT_ATTRIBUTES
                                                     : INPUT_KEY_FLAGS,
                                .key = numbers.at[0][0]};
        return final == 'c' || final == 'u';
    }
    if (final == 'R')
        *input = (struct input){.kind = INPUT_CURSOR, .key = numbers.at[1][0]};
    else if (final == 'O')
        *input = (struct input){.kind = INPUT_FOCUS_LOST};
    else if (length == 1 && final >= 'a' && final <= 'd') /* rxvt's Shift */
        *input = (struct input){
            .key = INPUT_UP + final - 'a', .shift = true, .plain = true};
    else
        return decode_key(&numbers, final, down, input);
    return true;
}

bool key_codes_ss3(unsigned char final, struct input *input)
{
    if (final == 'M' || (final >= 'j' && final <= 'y'))
        *input = key_codes_character(final - 0x40U);
    else
        *input = (struct input){.key = key_of_letter(final), .plain = true};
    return input->key != 0;
}

bool key_codes_old_mouse(const unsigned char *bytes, struct input *input)
{
    return decode_mouse((uint32_t)bytes[0] - ' ', bytes[1] - '!',
                        bytes[2] - '!', input);
}
