#include "config.h"

#include "save/bindings.h"

#include "base/alloc.h"
#include "sim/buttons.h"
#include "term/key_codes.h"

const char *const action_names[ACTION_COUNT] = {
    [ACTION_NONE] = "none",
    [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right",
    [ACTION_UP] = "up",
    [ACTION_DOWN] = "down",
    [ACTION_JUMP] = "jump",
    [ACTION_STEP_LEFT] = "step-left",
    [ACTION_STEP_RIGHT] = "step-right",
    [ACTION_STEP_UP] = "step-up",
    [ACTION_STEP_DOWN] = "step-down",
    [ACTION_UNDO] = "undo",
    [ACTION_REWIND] = "rewind",
    [ACTION_RESTART] = "restart",
    [ACTION_PAUSE] = "pause",
    [ACTION_CANCEL] = "cancel",
    [ACTION_CONFIRM] = "confirm",
    [ACTION_QUIT] = "quit",
    [ACTION_HELP] = "help",
    [ACTION_MAP] = "map",
    [ACTION_LEVELS] = "levels",
    [ACTION_ZOOM_IN] = "zoom-in",
    [ACTION_ZOOM_OUT] = "zoom-out",
    [ACTION_GHOST] = "ghost",
    [ACTION_SOLUTION] = "solution"};

const char *const layout_names[LAYOUT_COUNT] = {"qwerty", "azerty"};

enum { MAX_USUAL_KEYS = 4 };

/* The first of each is the one that help names. */
static const uint32_t usual_keys[ACTION_COUNT][MAX_USUAL_KEYS] = {
    [ACTION_LEFT] = {INPUT_LEFT, 'a', 'h', '4'},
    [ACTION_RIGHT] = {INPUT_RIGHT, 'd', 'l', '6'},
    [ACTION_UP] = {INPUT_UP, 'w', 'k', '8'},
    [ACTION_DOWN] = {INPUT_DOWN, 's', 'j', '2'},
    [ACTION_JUMP] = {' ', '5'},
    [ACTION_UNDO] = {'u', INPUT_RIGHT_CLICK},
    [ACTION_REWIND] = {'z', INPUT_ERASE},
    [ACTION_RESTART] = {'r'},
    [ACTION_PAUSE] = {'p'},
    [ACTION_CANCEL] = {INPUT_ESCAPE},
    [ACTION_CONFIRM] = {INPUT_ENTER},
    [ACTION_QUIT] = {'q'},
    [ACTION_HELP] = {'?'},
    [ACTION_MAP] = {'m'},
    [ACTION_LEVELS] = {INPUT_TAB},
    [ACTION_ZOOM_IN] = {'+', '='},
    [ACTION_ZOOM_OUT] = {'-'},
    [ACTION_GHOST] = {'g'},
    [ACTION_SOLUTION] = {'v'}};

/* Where a key has two names, the first is shown. */
static const struct {
    uint32_t key;
    const char *name;
} named_keys[] = {{INPUT_LEFT, "Left"},
                  {INPUT_RIGHT, "Right"},
                  {INPUT_UP, "Up"},
                  {INPUT_DOWN, "Down"},
                  {' ', "Space"},
                  {INPUT_ENTER, "Enter"},
                  {INPUT_ENTER, "Return"},
                  {INPUT_TAB, "Tab"},
                  {INPUT_ESCAPE, "Esc"},
                  {INPUT_ESCAPE, "Escape"},
                  {INPUT_ERASE, "Backspace"},
                  {INPUT_PAGE_UP, "PageUp"},
                  {INPUT_PAGE_DOWN, "PageDown"},
                  {INPUT_HOME, "Home"},
                  {INPUT_END, "End"},
                  {INPUT_RIGHT_CLICK, "RightClick"},
                  {INPUT_WHEEL_UP, "WheelUp"},
                  {INPUT_WHEEL_DOWN, "WheelDown"}};

/* In the order of `wasd`. */
static const enum action directions[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN,
                                         ACTION_RIGHT};

unsigned action_button(enum action action)
{
    static const unsigned buttons[ACTION_COUNT] = {
        [ACTION_LEFT] = BUTTON_LEFT,   [ACTION_STEP_LEFT] = BUTTON_LEFT,
        [ACTION_RIGHT] = BUTTON_RIGHT, [ACTION_STEP_RIGHT] = BUTTON_RIGHT,
        [ACTION_UP] = BUTTON_UP,       [ACTION_STEP_UP] = BUTTON_UP,
        [ACTION_DOWN] = BUTTON_DOWN,   [ACTION_STEP_DOWN] = BUTTON_DOWN,
        [ACTION_JUMP] = BUTTON_JUMP};
    return buttons[action];
}

/* From a QWERTY letter to the AZERTY one in its place, and back again. */
static uint32_t azerty_twin(uint32_t key)
{
    return key == 'a'   ? 'q'
           : key == 'q' ? 'a'
           : key == 'w' ? 'z'
           : key == 'z' ? 'w'
                        : key;
}

static uint32_t usual_key(const struct bindings *bindings, enum action action,
                          size_t index)
{
    const uint32_t key = usual_keys[action][index];
    return bindings->layout == LAYOUT_AZERTY ? azerty_twin(key) : key;
}

static size_t own_index(const struct bindings *bindings, uint32_t key)
{
    size_t at = 0;
    while (at < bindings->own_count && bindings->own[at].key != key)
        at++;
    return at;
}

static enum action action_of(const struct bindings *bindings, uint32_t key)
{
    const size_t own = own_index(bindings, key);
    if (own < bindings->own_count)
        return bindings->own[own].action;
    for (enum action action = 0; key && action < ACTION_COUNT; action++)
        for (size_t i = 0; i < MAX_USUAL_KEYS; i++)
            if (usual_key(bindings, action, i) == key)
                return action;
    return ACTION_NONE;
}

enum action bindings_action(const struct bindings *bindings, struct input input)
{
    /* A letter such as é comes as its US key, where the terminal knows that. */
    const bool by_letter =
        input.typed >= 0x80 &&
        own_index(bindings, input.typed) < bindings->own_count;
    const enum action action =
        action_of(bindings, by_letter ? input.typed : input.key);
    if (input.shift && action >= ACTION_LEFT && action <= ACTION_DOWN)
        return action + ACTION_STEP_LEFT - ACTION_LEFT;
    return action;
}

void bindings_detect_layout(struct bindings *bindings, struct input input)
{
    if (!bindings->layout_is_set && !bindings->own_count &&
        input.position != input.key && input.position == azerty_twin(input.key))
        bindings->layout = LAYOUT_AZERTY;
}

bool bindings_bind(struct bindings *bindings, uint32_t key, enum action action)
{
    const size_t at = own_index(bindings, key);
    if (at == BINDINGS_MAX)
        return false;
    bindings->own[at] = (struct binding){key, action};
    bindings->own_count += at == bindings->own_count;
    return true;
}

static uint32_t own_key(const struct bindings *bindings, enum action action)
{
    for (size_t i = 0; i < bindings->own_count; i++)
        if (bindings->own[i].action == action)
            return bindings->own[i].key;
    return 0;
}

uint32_t bindings_key(const struct bindings *bindings, enum action action)
{
    uint32_t key = own_key(bindings, action);
    for (size_t i = 0; !key && i < MAX_USUAL_KEYS; i++)
        if (action_of(bindings, usual_key(bindings, action, i)) == action)
            key = usual_key(bindings, action, i);
    return key;
}

uint32_t key_from_name(struct slice name)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (slice_is(name, named_keys[i].name))
            return named_keys[i].key;
    if (slice_count_chars(name) != 1)
        return 0;
    const uint32_t c = slice_next_char(&name);
    return char_is_control(c) ? 0 : key_codes_character(c).key;
}

static void add_key_name(struct buffer *out, uint32_t key)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            buffer_add(out, named_keys[i].name);
            return;
        }
    }
    if (key)
        buffer_add_char(out, key);
    else
        buffer_add(out, "(no key)");
}

/* Does each direction still have its usual key of this column? */
static bool has_usual_set(const struct bindings *bindings, size_t index)
{
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        if (action_of(bindings, usual_key(bindings, directions[i], index)) !=
            directions[i])
            return false;
    return true;
}

static void add_direction_keys(struct buffer *out,
                               const struct bindings *bindings, bool all)
{
    const char *const usual_sets[] = {
        "arrows", bindings->layout == LAYOUT_AZERTY ? "zqsd" : "wasd", "hjkl"};
    const char *sets[1 + COUNT_OF(usual_sets)];
    size_t count = 0;
    struct buffer own = {0};
    bool has_own = false;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        buffer_add(&own, i ? "/" : "");
        add_key_name(&own, bindings_key(bindings, directions[i]));
        has_own |= own_key(bindings, directions[i]) != 0;
    }
    if (has_own || !has_usual_set(bindings, 0))
        sets[count++] = buffer_text(&own);
    for (size_t i = 0; i < COUNT_OF(usual_sets); i++)
        if (has_usual_set(bindings, i))
            sets[count++] = usual_sets[i];
    for (size_t i = 0; i < count && (all || !i); i++)
        buffer_printf(out, "%s%s",
                      !i              ? ""
                      : i + 1 < count ? ", "
                                      : " or ",
                      sets[i]);
    buffer_free(&own);
}

/* False if the word names no keys. */
static bool add_keys_of(struct buffer *out, const struct bindings *bindings,
                        struct slice word)
{
    if (slice_is(word, "move") || slice_is(word, "moves")) {
        add_direction_keys(out, bindings, slice_is(word, "moves"));
        return true;
    }
    for (enum action action = ACTION_LEFT; action < ACTION_COUNT; action++) {
        if (slice_is(word, action_names[action])) {
            add_key_name(out, bindings_key(bindings, action));
            return true;
        }
    }
    return false;
}

void bindings_expand(struct buffer *out, const struct bindings *bindings,
                     struct slice text, bool has_releases)
{
    enum { LONGEST_WORD = 16 };
    bool shows = true;
    while (text.length) {
        struct slice word = slice_from(text, 1);
        word.length = word.length < LONGEST_WORD ? word.length : LONGEST_WORD;
        const bool braced = text.at[0] == '{' && slice_has(word, '}');
        word = slice_before(word, '}');
        size_t used = word.length + 2;
        if (braced && (slice_is(word, "classic") || slice_is(word, "releases")))
            shows = slice_is(word, "releases") == has_releases;
        else if (braced && slice_is(word, "both"))
            shows = true;
        else if (!shows || !braced || !add_keys_of(out, bindings, word))
            used = 1;
        if (used == 1 && shows)
            buffer_append(out, text.at, 1);
        text = slice_from(text, used);
    }
}
