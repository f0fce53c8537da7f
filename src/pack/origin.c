#include "config.h"

#include "pack/origin.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "pack/listing.h"

enum { MAX_NUMBER = 1000001 };

static const char escaped_word[] = "escaped ";

static const char *const builtin_words[BUILTIN_COUNT] = {
    [BUILTIN_CAMPAIGN] = "story", [BUILTIN_CLASSIC] = "campaign"};

/* Would it come back unchanged from a line of a run? */
static bool is_plain(struct slice text)
{
    struct buffer decoded = {0};
    struct buffer safe = {0};
    text_decode(&decoded, text);
    text_add_safe(&safe, slice_trim(slice_of_buffer(&decoded)));
    const bool same = !strcmp(buffer_text(&safe), text.at);
    buffer_free(&decoded);
    buffer_free(&safe);
    return same;
}

/* Empties the buffer. */
static char *release_as_line(struct buffer *text)
{
    if (is_plain(slice_of_buffer(text)))
        return buffer_release(text);
    struct buffer line = {0};
    buffer_add(&line, escaped_word);
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->data[i];
        const bool is_kept = byte == ' '
                                 ? i + 1 < text->length
                                 : byte > ' ' && byte <= '~' && byte != '%';
        buffer_printf(&line, is_kept ? "%c" : "%%%02X", byte);
    }
    buffer_free(text);
    return buffer_release(&line);
}

static bool unescape(struct buffer *out, struct slice text)
{
    while (text.length) {
        const bool is_escape = *text.at == '%';
        uint64_t value = (unsigned char)*text.at;
        if (is_escape &&
            (text.length < 3 ||
             !slice_to_hex((struct slice){text.at + 1, 2}, &value) || !value))
            return false;
        const unsigned char byte = (unsigned char)value;
        buffer_append(out, &byte, 1);
        text = slice_from(text, is_escape ? 3 : 1);
    }
    return true;
}

char *origin_of_level(const struct pack *pack, size_t index)
{
    const struct pack_level *entry = &pack->levels[index];
    struct buffer text = {0};
    if (pack->builtin) {
        buffer_printf(&text, "%s %.*s", builtin_words[pack->builtin],
                      (int)path_stem(entry->file->path).length,
                      path_name(entry->file->path));
        return release_as_line(&text);
    }
    const char *path = pack->paths[entry->path];
    if (entry->file->levels.count == 1 && !strcmp(path, entry->file->path))
        buffer_add(&text, "file ");
    else
        buffer_printf(&text, "pack %zu ", entry->path_number);
    char *absolute = realpath(path, NULL);
    buffer_add(&text, absolute ? absolute : path);
    free(absolute);
    return release_as_line(&text);
}

char *origin_of_recipe(const struct recipe *recipe)
{
    struct buffer text = {0};
    if (recipe->kind == KIND_MAZE)
        buffer_printf(&text, "maze %d %d %d %d %d %d %d %d %d %d %s",
                      recipe->version, recipe->width, recipe->height,
                      (int)recipe->texture, recipe->gravity, recipe->loops,
                      recipe->rooms + 1, recipe->doors + 1, recipe->gems + 1,
                      recipe->patrols + 1, recipe->seed);
    else
        buffer_printf(&text, "puzzle %d %s %d %s", recipe->version,
                      kind_names[recipe->kind], recipe->difficulty,
                      recipe->seed);
    return release_as_line(&text);
}

/* Remove a word and the one space after it. */
static struct slice take_word(struct slice *rest)
{
    const struct slice word = slice_before(*rest, ' ');
    *rest = slice_from(*rest, word.length + 1);
    return word;
}

static bool take_number(struct slice *rest, int min, int max, int *number)
{
    uint64_t value = 0;
    const bool ok = slice_to_whole(take_word(rest), (uint64_t)max, &value);
    *number = (int)value;
    return ok && *number >= min;
}

static bool take_count(struct slice *rest, int max, int *count)
{
    const bool ok = take_number(rest, 0, max + 1, count);
    --*count;
    return ok;
}

static bool take_maze(struct slice *rest, struct recipe *recipe)
{
    int texture = 0;
    int gravity = 0;
    const bool ok =
        take_number(rest, GENERATE_MIN_SIDE, LEVEL_MAX_SIDE, &recipe->width) &&
        take_number(rest, GENERATE_MIN_SIDE, LEVEL_MAX_SIDE, &recipe->height) &&
        take_number(rest, 0, TEXTURE_COUNT - 1, &texture) &&
        take_number(rest, 0, 1, &gravity) &&
        take_number(rest, 0, 100, &recipe->loops) &&
        take_count(rest, MAX_NUMBER, &recipe->rooms) &&
        take_count(rest, TILE_KEY_COUNT, &recipe->doors) &&
        take_count(rest, MAX_NUMBER, &recipe->gems) &&
        take_count(rest, LEVEL_MAX_PATROLS, &recipe->patrols);
    recipe->texture = (enum texture)texture;
    recipe->gravity = gravity;
    return ok;
}

static bool take_puzzle(struct slice *rest, struct recipe *recipe)
{
    const struct slice name = take_word(rest);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        if (slice_is(name, kind_names[kind]))
            recipe->kind = kind;
    return recipe->kind != KIND_MAZE &&
           take_number(rest, 1, MAX_DIFFICULTY, &recipe->difficulty);
}

bool origin_parse(struct origin *origin, const char *line)
{
    *origin = (struct origin){.recipe = recipe_default};
    if (!slice_starts(slice_of(line), escaped_word))
        buffer_add(&origin->text, line);
    else if (!unescape(&origin->text, slice_of(line + strlen(escaped_word))))
        return false;

    struct slice rest = slice_of_buffer(&origin->text);
    const struct slice word = take_word(&rest);
    struct recipe *recipe = &origin->recipe;
    int number = 1;
    bool ok = false;
    if (slice_is(word, "maze") || slice_is(word, "puzzle")) {
        origin->kind = ORIGIN_RECIPE;
        ok = take_number(&rest, 1, GENERATOR_VERSION, &recipe->version) &&
             (slice_is(word, "maze") ? take_maze : take_puzzle)(&rest, recipe);
    } else if (slice_is(word, "file") || slice_is(word, "pack")) {
        origin->kind = ORIGIN_FILE;
        ok =
            slice_is(word, "file") || take_number(&rest, 1, INT32_MAX, &number);
    } else {
        for (enum builtin i = BUILTIN_NONE + 1; i < BUILTIN_COUNT; i++)
            if (slice_is(word, builtin_words[i]))
                origin->builtin = i;
        ok = origin->builtin != BUILTIN_NONE;
    }
    origin->number = (size_t)number;
    origin->name = recipe->seed = rest.at;
    return ok;
}

void origin_free(struct origin *origin)
{
    buffer_free(&origin->text);
}
