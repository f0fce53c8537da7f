/*
 * What classes and properties mean.  Maps made for other games have classes
 * such as `crate`, so the later tiles count only where the map asks for them.
 */
#include "config.h"

#include "import/tiled/map.h"

#include <string.h>

#include "base/alloc.h"
#include "level/header.h"

static struct slice value_of(const struct element *property)
{
    const char *value = element_text(property, "value");
    return slice_trim(*value ? slice_of(value)
                             : slice_of_buffer(&property->text));
}

static const struct element *first_property(const struct element *owner)
{
    return element_child(element_child(owner, "properties"), "property");
}

/* The first of the owners to have the property gives it.  Any may be NULL. */
static const struct element *find_property(const struct element *const *owners,
                                           size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        for (const struct element *property = first_property(owners[i]);
             property; property = property->next)
            if (slice_is(slice_of(element_text(property, "name")), name))
                return property;
    return NULL;
}

static void warn_of_value(const struct tiled_map *map,
                          const struct element *property)
{
    report_add(map->report, SEVERITY_WARNING, element_place(property),
               "property `%s` is ignored, as it has no value that "
               "tilemaze-level(5) allows here",
               element_text(property, "name"));
}

/* Apply a header line to a fresh level; false if it draws a complaint. */
static bool try_line(struct level *trial, const struct header_line *line)
{
    struct report complaints = {.path = "the property"};
    level_init(trial);
    header_apply(trial, line, &complaints);
    const bool ok =
        !report_failed(&complaints) &&
        (!complaints.text.length || header_key_of(line->key) == HEADER_TILE);
    report_free(&complaints);
    return ok;
}

/* A map made for another game may mean something else by the same name. */
static void apply_line(struct tiled_map *map, const struct element *property,
                       struct slice value)
{
    const struct header_line line = {
        .key = slice_of(element_text(property, "name")), .value = value};
    struct level trial;
    if (try_line(&trial, &line))
        header_apply(map->level, &line, map->report);
    else
        warn_of_value(map, property);
    level_free(&trial);
}

void tiled_read_header(struct tiled_map *map)
{
    const struct element *edition = find_property(&map->root, 1, "tiles");
    map->has_later_tiles = edition && slice_is(value_of(edition), "2");
    for (const struct element *property = first_property(map->root); property;
         property = property->next) {
        const enum header_key key =
            header_key_of(slice_of(element_text(property, "name")));
        struct slice value = value_of(property);
        /* A name can stand only once, so its lines are the repeats. */
        if (key == HEADER_SIGN || key == HEADER_INTRO || key == HEADER_OUTRO ||
            (key == HEADER_TILE && map->has_later_tiles)) {
            for (struct slice line; slice_next_line(&value, &line);)
                if (slice_trim(line).length)
                    apply_line(map, property, slice_trim(line));
        } else if (key < HEADER_KEYS) {
            apply_line(map, property, value);
        }
    }
}

enum tile_kind tiled_kind_named(struct tiled_map *map, const char *name,
                                struct place place)
{
    const enum tile_kind kind = tile_from_name(slice_of(name));
    if (kind == TILE_KINDS || tile_is_first_edition(kind) ||
        map->has_later_tiles)
        return kind;
    if (!(map->ignored & tile_bit(kind)))
        report_add(
            map->report, SEVERITY_NOTE, place,
            "`%s` is ignored; to have it act as our %s, give the map the "
            "property `tiles` = 2",
            name, tiles[kind].name);
    map->ignored |= tile_bit(kind);
    return TILE_KINDS;
}

/* The properties are tried as the words of a `tile` line, one after another. */
void tiled_read_thing(const struct tiled_map *map,
                      const struct element *const *owners, size_t count,
                      struct thing *thing)
{
    static const char *const names[] = {"over", "circuit", "speed"};
    if (!map->has_later_tiles)
        return;
    const struct element *text = find_property(owners, count, "text");
    if (text && thing->kind == TILE_SIGN)
        thing->text = value_of(text);

    struct buffer line = {0};
    buffer_printf(&line, "L %s", tiles[thing->kind].name);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct element *property = find_property(owners, count, names[i]);
        if (!property)
            continue;
        const size_t before = line.length;
        struct level trial;
        buffer_printf(&line, " %s %.*s", names[i],
                      SLICE_ARGS(value_of(property)));
        if (try_line(&trial,
                     &(struct header_line){.key = slice_of("tile"),
                                           .value = slice_of_buffer(&line)})) {
            thing->words = (struct tile_words){
                trial.custom->over, trial.custom->circuit, trial.custom->speed};
        } else {
            warn_of_value(map, property);
            buffer_cut(&line, before);
        }
        level_free(&trial);
    }
    buffer_free(&line);
}
