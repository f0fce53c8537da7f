#include "config.h"

#include "term/keys.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/text.h"

#define ESCAPE_WAIT (250 * MILLISECOND)
#define SEQUENCE_WAIT (3 * SECOND)

enum { FIELDS = 3, PARTS = 3, LARGEST_PARAMETER = 0x10FFFF };
enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 4, MODIFIER_CAPS_LOCK = 64 };
enum {
    KITTY_FIRST_FUNCTION = 57344,
    KITTY_LAST_FUNCTION = 63743,
    KITTY_KEYPAD_0 = 57399
};

/* From KITTY_KEYPAD_0 on. */
static const uint32_t kitty_keypad[] = {
    '0', '1', '2',        '3',         '4',      '5',       '6', '7',
    '8', '9', '.',        '/',         '*',      '-',       '+', INPUT_ENTER,
    '=', ',', INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN};

/* The US key under each letter, from U+0430 (Russian) and U+03B1 (Greek). */
static const char cyrillic_keys[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";
static const char greek_keys[] = "abgdezhuiklmnjoprwstyfxcv";

static uint32_t plain_key(uint32_t c)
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

static bool give_character(uint32_t c, struct input *input)
{
    *input =
        (struct input){INPUT_PRESS, plain_key(c), char_is_control(c) ? 0 : c};
    return true;
}

/* `code:shifted:base;modifiers:event`, where each part may be missing. */
static bool decode_kitty(uint32_t fields[FIELDS][PARTS], struct input *input)
{
    const uint32_t modifiers = fields[1][0] ? fields[1][0] - 1 : 0;
    const uint32_t code = fields[0][0];
    if (code >= KITTY_FIRST_FUNCTION && code <= KITTY_LAST_FUNCTION) {
        if (code - KITTY_KEYPAD_0 >= COUNT_OF(kitty_keypad))
            return false;
        input->key = kitty_keypad[code - KITTY_KEYPAD_0];
        input->typed = input->key >= ' ' && input->key < 0x7F ? input->key : 0;
        return true;
    }
    uint32_t typed =
        modifiers & MODIFIER_SHIFT && fields[0][1] ? fields[0][1] : code;
    if (modifiers & MODIFIER_CAPS_LOCK && char_is_letter(typed))
        typed ^= 0x20;
    input->typed = char_is_control(typed) ? 0 : typed;
    input->key =
        plain_key(typed >= 0x80 && fields[0][2] ? fields[0][2] : typed);
    if (modifiers & MODIFIER_SHIFT && input->key == '/')
        input->key = '?';
    /* A release must name the same key, whatever was pressed meanwhile. */
    if (modifiers & MODIFIER_CONTROL && input->kind != INPUT_RELEASE &&
        char_is_letter(input->key))
        *input = (struct input){input->kind, input->key & 0x1F, 0};
    return true;
}

static bool decode_csi(const unsigned char *text, size_t length,
                       struct input *input)
{
    const unsigned char final = text[length - 1];
    uint32_t fields[FIELDS][PARTS] = {{0}};
    size_t field = 0;
    size_t part = 0;
    for (size_t i = 0; i + 1 < length; i++) {
        if (text[i] == ';') {
            field++;
            part = 0;
        } else if (text[i] == ':') {
            part++;
        } else if (char_is_digit(text[i]) && field < FIELDS && part < PARTS) {
            fields[field][part] = fields[field][part] * 10 + text[i] - '0';
            if (fields[field][part] > LARGEST_PARAMETER)
                return false;
        }
    }
    *input = (struct input){fields[1][1] == 3   ? INPUT_RELEASE
                            : fields[1][1] == 2 ? INPUT_REPEAT
                                                : INPUT_PRESS,
                            0, 0};
    if (text[0] == '?') {
        *input = (struct input){
            final == 'c' ? INPUT_ATTRIBUTES : INPUT_KEY_FLAGS, fields[0][0], 0};
        return final == 'c' || final == 'u';
    }
    if (char_in(text[0], "<=>["))
        return false;
    if (final == 'u')
        return decode_kitty(fields, input);
    if (final >= 'A' && final <= 'D')
        input->key = INPUT_UP + final - 'A';
    else if (final == 'R')
        *input = (struct input){INPUT_CURSOR, fields[1][0], 0};
    else if (final == 'O')
        input->kind = INPUT_FOCUS_LOST;
    else
        return false;
    return true;
}

/* Arrows, and the keypad in its application mode. */
static bool decode_ss3(unsigned char final, struct input *input)
{
    if (final >= 'A' && final <= 'D') {
        *input = (struct input){INPUT_PRESS, INPUT_UP + final - 'A', 0};
        return true;
    }
    return (final == 'M' || (final >= 'j' && final <= 'y')) &&
           give_character(final - 0x40U, input);
}

static bool continue_sequence(struct keys *keys, unsigned char byte,
                              struct input *input)
{
    const unsigned char kind = keys->pending[1];
    /* The Linux console's function keys are ESC [ [ and a letter. */
    const bool ends = byte >= 0x40 && !(byte == '[' && keys->length == 2);
    if (keys->length < KEYS_LONGEST_SEQUENCE)
        keys->pending[keys->length++] = byte;
    if (!ends)
        return false;
    const size_t length = keys->length;
    keys->length = 0;
    if (length == KEYS_LONGEST_SEQUENCE)
        return false;
    return kind == 'O' ? decode_ss3(byte, input)
                       : decode_csi(keys->pending + 2, length - 2, input);
}

static bool continue_character(struct keys *keys, unsigned char byte,
                               struct input *input)
{
    const unsigned char lead = keys->pending[0];
    keys->pending[keys->length++] = byte;
    if (keys->length < (lead >= 0xF0 ? 4U : lead >= 0xE0 ? 3U : 2U))
        return false;
    struct slice text = {(const char *)keys->pending, keys->length};
    keys->length = 0;
    return give_character(slice_next_char(&text), input);
}

bool keys_feed(struct keys *keys, unsigned char byte, int64_t now,
               struct input *input)
{
    /* Control keys cut any sequence short, so that Ctrl-C always works. */
    if (byte < ' ' || now - keys->since > SEQUENCE_WAIT)
        keys->length = 0;
    keys->since = now;
    if (keys->length && keys->pending[0] != INPUT_ESCAPE) {
        if ((byte & 0xC0) == 0x80)
            return continue_character(keys, byte, input);
    } else if (keys->length > 1) {
        return continue_sequence(keys, byte, input);
    } else if (keys->length && (byte == '[' || byte == 'O')) {
        keys->pending[keys->length++] = byte;
        return false;
    }
    keys->length = 0;
    if (byte != INPUT_ESCAPE && byte < 0xC0)
        return byte < 0x80 && give_character(byte, input);
    keys->pending[keys->length++] = byte;
    keys->escape_given = false;
    return false;
}

int64_t keys_deadline(const struct keys *keys)
{
    return keys->length == 1 && keys->pending[0] == INPUT_ESCAPE &&
                   !keys->escape_given
               ? keys->since + ESCAPE_WAIT
               : NEVER;
}

bool keys_expire(struct keys *keys, int64_t now, struct input *input)
{
    if (now < keys_deadline(keys))
        return false;
    /* It stays pending: the rest of a delayed arrow must not become letters. */
    keys->escape_given = true;
    return give_character(INPUT_ESCAPE, input);
}
