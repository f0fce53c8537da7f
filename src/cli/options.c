#include "config.h"

#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "cli/option_table.h"

enum { DEFAULT_MAX_PLAYERS = 250, DEFAULT_MAX_VISITORS = 100000 };

/*
 * Read the option at argv[*at], moving past its value.  Returns OPTION_COUNT
 * if there is a complaint.
 */
static enum option read_option(struct options *options, char **argv, int *at,
                               struct buffer *complaint)
{
    const char *text = strcmp(argv[*at], "-h") ? argv[*at] : "--help";
    const struct slice name =
        slice_before(slice_of(text + 1 + (text[1] == '-')), '=');
    const enum option option = option_nearest(name);
    if (text[1] != '-' || !slice_is(name, option_table[option].name)) {
        buffer_printf(complaint, "unknown option `%s`", text);
        if (text_is_near(name, &option_table[option].name, 1))
            buffer_printf(complaint, "; did you mean --%s?",
                          option_table[option].name);
        return OPTION_COUNT;
    }
    const char *value = name.at[name.length] ? name.at + name.length + 1 : NULL;
    if (option_table[option].value == VALUE_NEEDED && !value && argv[*at + 1])
        value = argv[++*at];
    return option_set(options, option, value, complaint) ? option
                                                         : OPTION_COUNT;
}

/* Why an option that was given has no effect here, or NULL if it has. */
static const char *why_idle(const struct options *options, enum option option)
{
    const bool is_puzzle = options->recipe.kind != KIND_MAZE;
    if (option >= OPTION_MAX_PLAYERS && !options->host)
        return "needs --host DIR";
    if (option == OPTION_DIFFICULTY && !is_puzzle)
        return "is for a puzzle; add --kind ice, crates or gravity";
    if (is_puzzle && ((option >= OPTION_SIZE && option <= OPTION_PATROLS) ||
                      option == OPTION_GRAVITY))
        return "is for a maze; a puzzle takes --seed and --difficulty";
    return NULL;
}

static bool check_use(const struct options *options, struct buffer *complaint)
{
    const struct command_info *command = &command_table[options->command];
    for (enum option i = 0; i < OPTION_COUNT; i++) {
        if (options->given[i] && !option_applies(i, options->command))
            buffer_printf(complaint, "--%s does not apply to `%s`",
                          option_table[i].name, command->name);
        else if (options->given[i] && why_idle(options, i))
            buffer_printf(complaint, "--%s %s", option_table[i].name,
                          why_idle(options, i));
        if (complaint->length)
            return false;
    }
    if (options->kiosk &&
        (options->command != COMMAND_PLAY || options->record || options->ghost))
        buffer_add(complaint, "a kiosk only plays its packs, so it takes no "
                              "command, --record or --ghost");
    else if (options->path_count < command->min_paths ||
             options->path_count > command->max_paths)
        buffer_printf(complaint, "usage: tilemaze %s %s", command->name,
                      command->arguments);
    else if (options->has_recipe && (options->path_count || options->level))
        buffer_add(complaint, "give either a LEVEL or the generator's options");
    return !complaint->length;
}

static void add_word(struct options *options, const char *word,
                     bool may_be_command)
{
    for (enum command i = 0; may_be_command && i < COMMAND_HELP; i++) {
        if (!strcmp(word, command_table[i].name)) {
            options->command = i;
            return;
        }
    }
    options->paths[options->path_count++] = word;
}

bool options_parse(struct options *options, int argc, char **argv,
                   struct buffer *complaint)
{
    *options = (struct options){
        .paths = alloc_zeroed((size_t)argc, sizeof *options->paths),
        .solve = {.seconds = SOLVE_DEFAULT_SECONDS,
                  .mebibytes = SOLVE_DEFAULT_MIB},
        .recipe = recipe_default,
        .term = {TERM_DETECT, TERM_DETECT, .cap = TERM_DETECT},
        .kiosk = argc > 0 && argv[0][0] == '-', /* a login shell */
        .pace = FULL_PACE,
        .max_players = DEFAULT_MAX_PLAYERS,
        .max_visitors = DEFAULT_MAX_VISITORS};
    bool first_word = true;
    bool only_paths = false;
    for (int at = 1; at < argc; at++) {
        if (only_paths || argv[at][0] != '-' || !argv[at][1]) {
            add_word(options, argv[at], first_word && !only_paths);
            first_word = false;
        } else if (!strcmp(argv[at], "--")) {
            only_paths = true;
        } else if (!strcmp(argv[at], "-c")) {
            /* sshd hands a login shell the visitor's command, which we drop. */
            options->kiosk = true;
            break;
        } else {
            const enum option option =
                read_option(options, argv, &at, complaint);
            if (option == OPTION_COUNT)
                return false;
            if (option == OPTION_HELP || option == OPTION_VERSION) {
                options->command =
                    option == OPTION_HELP ? COMMAND_HELP : COMMAND_VERSION;
                return true;
            }
            options->given[option] = true;
            options->has_recipe |= option <= OPTION_GENERATOR;
        }
    }
    options->kiosk |= options->host && options->command == COMMAND_PLAY;
    options->term.is_kiosk = options->kiosk;
    return check_use(options, complaint);
}

void options_free(struct options *options)
{
    free(options->paths);
    settings_free(&options->settings);
}
