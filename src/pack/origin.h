/*
 * origin.h - one line of text that says where a level came from.
 *
 *     campaign NAME      one of the classic levels
 *     story NAME         one of the campaign's
 *     file PATH          a file of one level
 *     pack NUMBER PATH   a level of a larger file, or of a folder
 *     maze VERSION WIDTH HEIGHT TEXTURE GRAVITY LOOPS ROOMS DOORS GEMS PATROLS
 *         SEED           with the last four counts stored plus one
 *     puzzle VERSION KIND DIFFICULTY SEED
 *     escaped TEXT       any of these, with %XX for bytes that a line of a run
 *                        would not keep
 *
 * Runs and saved attempts hold these lines, so each form is read for ever.
 */
#ifndef TILEMAZE_PACK_ORIGIN_H
#define TILEMAZE_PACK_ORIGIN_H

#include <stdbool.h>
#include <stddef.h>

#include "generate/generate.h"
#include "pack/pack.h"

enum origin_kind { ORIGIN_BUILTIN, ORIGIN_FILE, ORIGIN_RECIPE };

/* Its strings point into `text`. */
struct origin {
    enum origin_kind kind;
    enum builtin builtin;
    const char *name; /* of a built-in level; or else the path */
    size_t number;    /* in the pack at that path, from 1 */
    struct recipe recipe;
    struct buffer text;
};

/* The caller frees these lines. */
char *origin_of_level(const struct pack *pack, size_t index);
char *origin_of_recipe(const struct recipe *recipe);

/* False if the line is of no known form.  Always free the origin. */
bool origin_parse(struct origin *origin, const char *line);
void origin_free(struct origin *origin);

#endif
