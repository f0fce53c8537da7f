#include "config.h"

#include "term/keys.h"

#include "base/clock.h"
#include "base/text.h"
#include "term/key_codes.h"

#define ESCAPE_WAIT (250 * MILLISECOND)
#define SEQUENCE_WAIT (3 * SECOND)

/* Alt-q is Escape and q at once.  No hand presses two keys as quickly. */
#define ALT_WAIT (10 * MILLISECOND)

enum { OLD_MOUSE_LENGTH = 6 };

static bool has_lone_escape(const struct keys *keys)
{
    return keys->length == 1 && keys->pending[0] == INPUT_ESCAPE &&
           !keys->escape_given;
}

static bool is_old_mouse(const struct keys *keys)
{
    return keys->length > 2 && keys->pending[1] == '[' &&
           keys->pending[2] == 'M';
}

static bool continue_sequence(struct keys *keys, unsigned char byte,
                              struct input *input)
{
    if (keys->length < KEYS_LONGEST_SEQUENCE)
        keys->pending[keys->length++] = byte;
    const size_t length = keys->length;
    const bool mouse = is_old_mouse(keys);
    /* The Linux console's function keys are ESC [ [ and a letter. */
    if (mouse ? length < OLD_MOUSE_LENGTH
              : byte < 0x40 || (byte == '[' && length == 3))
        return false;
    keys->length = 0;
    if (mouse)
        return key_codes_old_mouse(keys->pending + 3, input);
    if (keys->pending[1] == 'O')
        return key_codes_ss3(byte, input);
    return length < KEYS_LONGEST_SEQUENCE &&
           key_codes_csi(keys->pending + 2, length - 2, keys->down, input);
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
    *input = key_codes_character(slice_next_char(&text));
    return !keys->with_alt;
}

static bool decode(struct keys *keys, unsigned char byte, bool with_alt,
                   struct input *input)
{
    if (keys->length && keys->pending[0] != INPUT_ESCAPE) {
        if ((byte & 0xC0) == 0x80)
            return continue_character(keys, byte, input);
    } else if (keys->length > 1) {
        return continue_sequence(keys, byte, input);
    } else if (keys->length && char_in(byte, "[O")) {
        keys->pending[keys->length++] = byte;
        return false;
    }
    keys->length = 0;
    if (byte != INPUT_ESCAPE && byte < 0xC0) {
        *input = key_codes_character(byte);
        return byte < 0x80 && !with_alt;
    }
    keys->pending[keys->length++] = byte;
    keys->escape_given = false;
    keys->with_alt = with_alt;
    return false;
}

bool keys_feed(struct keys *keys, unsigned char byte, int64_t now,
               struct input *input)
{
    const bool follows_escape = has_lone_escape(keys) && !char_in(byte, "[O");
    const bool with_alt = follows_escape && now - keys->since < ALT_WAIT &&
                          byte != INPUT_ESCAPE && byte != INPUT_INTERRUPT;
    /* Control keys cut any sequence short, so that Ctrl-C always works. */
    if (byte < ' ' || now - keys->since > SEQUENCE_WAIT)
        keys->length = 0;
    keys->since = now;

    /* Nothing is waiting behind a lone Escape: its own byte gave that out. */
    bool has_earlier = keys->is_waiting;
    *input = keys->waiting;
    if (follows_escape && !with_alt) {
        *input = key_codes_character(INPUT_ESCAPE);
        has_earlier = true;
    }
    if (!has_earlier)
        return decode(keys, byte, with_alt, input);
    keys->is_waiting = decode(keys, byte, with_alt, &keys->waiting);
    return true;
}

int64_t keys_deadline(const struct keys *keys)
{
    if (keys->is_waiting)
        return keys->since;
    return has_lone_escape(keys) ? keys->since + ESCAPE_WAIT : NEVER;
}

bool keys_expire(struct keys *keys, int64_t now, struct input *input)
{
    if (now < keys_deadline(keys))
        return false;
    if (keys->is_waiting) {
        *input = keys->waiting;
        keys->is_waiting = false;
    } else {
        /* It stays pending, so that a late arrow does not become letters. */
        *input = key_codes_character(INPUT_ESCAPE);
        keys->escape_given = true;
    }
    return true;
}
