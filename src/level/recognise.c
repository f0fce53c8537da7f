/* What a text or a line is, without parsing it. */
#include "config.h"

#include "level/format.h"

#include "level/alphabet.h"
#include "level/header.h"

struct slice level_section(struct slice line)
{
    line = slice_trim(line);
    if (line.length < 3 || line.at[0] != '[' || line.at[line.length - 1] != ']')
        return (struct slice){line.at, 0};
    return slice_trim((struct slice){line.at + 1, line.length - 2});
}

bool level_is_mark(struct slice line)
{
    return slice_is(level_section(line), "level");
}

bool level_has_header(struct slice text)
{
    struct header_line header;
    for (struct slice line; slice_next_line(&text, &line);)
        if (header_split(line, 0, &header) && header_knows(header.key))
            return true;
    return false;
}

bool level_is_ours(struct slice text)
{
    uint8_t kinds[UINT8_MAX + 1];
    alphabet_fill_kinds(kinds);
    kinds['\t'] = TILE_FLOOR;
    bool first = true;
    bool all_tiles = true;
    bool has_start = false;
    struct header_line header;
    for (struct slice line; slice_next_line(&text, &line);) {
        line = slice_trim(line);
        if (!line.length || line.at[0] == ';')
            continue;
        const bool is_header_line = header_split(line, 0, &header);
        if (is_header_line && header_is_first_edition(header.key))
            return true;
        if (slice_is(line, "[background]") || slice_is(line, "[foreground]"))
            return true;
        bool tiles_here = true;
        bool start_here = false;
        for (size_t i = 0; tiles_here && i < line.length; i++) {
            const enum tile_kind kind =
                (enum tile_kind)kinds[(unsigned char)line.at[i]];
            tiles_here = tile_is_first_edition(kind);
            start_here |= kind == TILE_START;
        }
        all_tiles &=
            tiles_here || is_header_line || (first && !slice_has(line, '#'));
        has_start |= tiles_here && start_here;
        first = false;
    }
    return all_tiles && has_start;
}
