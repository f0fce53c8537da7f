/* From an option's value to its field in struct options. */
#include "config.h"

#include "cli/option_table.h"

#include "base/alloc.h"
#include "import/legend.h"

static bool read_number(const struct option_info *info, const char *text,
                        int *number, struct buffer *complaint)
{
    uint64_t value = 0;
    if (slice_to_whole(slice_of(text), (uint64_t)info->max, &value) &&
        value >= (uint64_t)info->min) {
        *number = (int)value;
        return true;
    }
    buffer_printf(complaint, "--%s takes a number from %d to %d, not `%s`",
                  info->name, info->min, info->max, text);
    return false;
}

static bool read_choice(const struct option_info *info, const char *text,
                        int *choice, struct buffer *complaint)
{
    for (*choice = 0; *choice < info->choice_count; ++*choice)
        if (slice_is(slice_of(text), info->choices[*choice]))
            return true;
    buffer_printf(complaint, "--%s takes one of", info->name);
    for (int i = 0; i < info->choice_count; i++)
        buffer_printf(complaint, " %s,", info->choices[i]);
    buffer_printf(complaint, " not `%s`", text);
    return false;
}

static bool read_size(const char *text, struct recipe *recipe,
                      struct buffer *complaint)
{
    struct slice rest = slice_of(text);
    int *sides[] = {&recipe->width, &recipe->height};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(sides); i++) {
        struct slice word;
        uint64_t side = 0;
        ok = slice_next_word(&rest, "xX", &word) &&
             slice_to_whole(word, LEVEL_MAX_SIDE, &side) &&
             side >= GENERATE_MIN_SIDE;
        *sides[i] = (int)side;
    }
    if (ok && !rest.length)
        return true;
    buffer_printf(complaint,
                  "--size takes WIDTHxHEIGHT, from %dx%d up to the limit of "
                  "%dx%d, not `%s`",
                  GENERATE_MIN_SIDE, GENERATE_MIN_SIDE, LEVEL_MAX_SIDE,
                  LEVEL_MAX_SIDE, text);
    return false;
}

static bool read_legend(const char *text, struct buffer *complaint)
{
    struct buffer why = {0};
    const bool ok = legend_check(text, &why);
    if (!ok)
        buffer_printf(complaint, "--legend: %s", buffer_text(&why));
    buffer_free(&why);
    return ok;
}

/* `number` is the value as a number, or as an index of the choices. */
static void store(struct options *options, enum option option, const char *text,
                  int number)
{
    struct recipe *recipe = &options->recipe;
    switch (option) {
    case OPTION_KIND:
        recipe->kind = (enum kind)number;
        break;
    case OPTION_DIFFICULTY:
        recipe->difficulty = number;
        break;
    case OPTION_SEED:
        recipe->seed = text;
        options->has_seed = true;
        break;
    case OPTION_TEXTURE:
        recipe->texture = (enum texture)number;
        break;
    case OPTION_LOOPS:
        recipe->loops = number;
        break;
    case OPTION_ROOMS:
        recipe->rooms = number;
        break;
    case OPTION_DOORS:
        recipe->doors = number;
        break;
    case OPTION_GEMS:
        recipe->gems = number;
        break;
    case OPTION_PATROLS:
        recipe->patrols = number;
        break;
    case OPTION_GENERATOR:
        recipe->version = number;
        break;
    case OPTION_GRAVITY:
        recipe->gravity = options->import.gravity = true;
        break;
    case OPTION_LEVEL:
        options->level = (size_t)number;
        break;
    case OPTION_LAYER:
        options->import.layer = text;
        break;
    case OPTION_FORMAT:
        options->import.format = (enum format)number;
        break;
    case OPTION_LEGEND:
        options->import.legend = text;
        break;
    case OPTION_ALL_GEMS:
        options->solve.all_gems = true;
        break;
    case OPTION_TIME:
        options->solve.seconds = number;
        break;
    case OPTION_MEMORY:
        options->solve.mebibytes = (size_t)number;
        break;
    case OPTION_REVIEW:
        options->review = true;
        break;
    case OPTION_RECORD:
        options->record = text;
        break;
    case OPTION_GHOST:
        options->ghost = text;
        break;
    case OPTION_NO_GHOST:
        options->no_ghost = true;
        break;
    case OPTION_SLOW:
        options->pace = text ? number : SLOW_PACE;
        break;
    case OPTION_KEYS:
        options->term.classic_keys = number;
        break;
    case OPTION_NO_MOUSE:
        options->term.no_mouse = true;
        break;
    case OPTION_ASCII:
        options->term.picture = PICTURE_ASCII;
        break;
    case OPTION_PICTURE:
        options->term.picture = number;
        break;
    case OPTION_COLOURS:
    case OPTION_COLORS:
        options->term.depth = number;
        break;
    case OPTION_BANDWIDTH:
        options->term.cap = 1000 * (int64_t)number;
        break;
    case OPTION_KIOSK:
        options->kiosk = true;
        break;
    case OPTION_HOST:
        options->host = text;
        break;
    case OPTION_MAX_PLAYERS:
        options->max_players = number;
        break;
    case OPTION_MAX_VISITORS:
        options->max_visitors = number;
        break;
    case OPTION_REMOVE:
        options->remove = text;
        break;
    default:
        break;
    }
}

bool option_set(struct options *options, enum option option, const char *value,
                struct buffer *complaint)
{
    const struct option_info *info = &option_table[option];
    int number = 0;
    if (info->value != VALUE_OPTIONAL &&
        (info->value == VALUE_NEEDED) != (value != NULL)) {
        buffer_printf(complaint, "--%s %s value", info->name,
                      value ? "takes no" : "needs a");
        return false;
    }
    if (value && option == OPTION_SIZE)
        return read_size(value, &options->recipe, complaint);
    if (value && option == OPTION_LEGEND && !read_legend(value, complaint))
        return false;
    if (value && info->choices && !read_choice(info, value, &number, complaint))
        return false;
    if (value && info->max && !read_number(info, value, &number, complaint))
        return false;
    store(options, option, value, number);
    return true;
}
