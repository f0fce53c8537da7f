/*
 * pack.h - levels in playing order: a file, a folder or a built-in pack.
 *
 * Opening reads and splits the files but parses no grid.  A single level is a
 * pack of one.  A broken level keeps its number, and fails when it is loaded.
 */
#ifndef TILEMAZE_PACK_PACK_H
#define TILEMAZE_PACK_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "import/level_file.h"
#include "pack/file_watch.h"
#include "sim/world.h"

enum builtin { BUILTIN_NONE, BUILTIN_CAMPAIGN, BUILTIN_CLASSIC, BUILTIN_COUNT };

/* A file of levels, or a folder's header. */
struct pack_file {
    char *path;
    struct level_file levels;
    struct report report; /* from opening it */
    struct file_watch watch;
    const struct pack_file *folder; /* the header that it inherits, or NULL */
    bool lacks_text;                /* see pack_shrink */
    struct pack_file *next;
};

struct pack_chapter {
    char *title;       /* empty for levels in no chapter */
    const char *intro; /* these two may be NULL */
    const char *outro;
};

struct pack_level {
    const struct pack_file *file;
    size_t index;       /* in that file */
    size_t path;        /* which of the pack's paths it came from */
    size_t path_number; /* its number in that path alone, from 1 */
    size_t chapter;

    /* Filled by pack_survey. */
    char *title; /* safe to show */
    char *fault; /* why it cannot be played, on one line; or NULL */
    uint64_t hash;
    double par;
    bool is_bonus; /* it has `unlock: gems` */
};

/* A zeroed pack is valid and empty.  It owns all that it points to. */
struct pack {
    enum builtin builtin;
    char **paths; /* as they were given */
    size_t path_count;
    struct import_options options; /* its strings are borrowed */

    char *title;                /* never NULL once open, and safe to show */
    const struct level *header; /* its author, intro and outro; or NULL */
    const struct level_file *header_file; /* which holds that */
    struct pack_level *levels;
    size_t count;
    struct pack_chapter *chapters;
    size_t chapter_count;

    struct pack_file *files;
    size_t level_capacity;
    size_t chapter_capacity;
};

/*
 * Add the file or folder that the report names to a pack, zeroed at first.
 * False if it cannot be read or holds no level.  Always close the pack.
 */
bool pack_open(struct pack *pack, const struct import_options *options,
               struct report *report);

void pack_open_builtin(struct pack *pack, enum builtin builtin);

/*
 * Open the paths of an old pack into a new one, and move *index to where that
 * level now stands, or to the count if it is gone.  Always close the new pack.
 */
bool pack_open_again(struct pack *pack, const struct pack *old, size_t *index,
                     struct report *report);

/*
 * Do that in place, if it may have changed and still opens.  In place of a
 * level that is gone, *index gets the one before it.
 */
void pack_refresh(struct pack *pack, size_t *index);

/*
 * Load a level, counting from 0.  The report is zeroed, and gets the path of
 * the level's file, which is good until the pack is closed.  On failure only
 * the report is to be freed.
 */
bool pack_load(const struct pack *pack, size_t index, struct stage *stage,
               struct report *report);

/*
 * Free the text of each vast level that has a plain file to itself.  It is read
 * again if it is wanted.  No report may still be quoting it.
 */
void pack_shrink(struct pack *pack);

/*
 * Parse each level that is not yet surveyed, for its title, hash and the rest.
 * Unless `messages` is NULL, it gets all that the readers had to say, ready to
 * print.
 */
void pack_survey(struct pack *pack, struct buffer *messages);

/* Survey the pack, and give the index of the level with this hash, or count. */
size_t pack_find(struct pack *pack, uint64_t hash);

/* Append the pack's title and its author. */
void pack_add_heading(struct buffer *out, const struct pack *pack);

/* Append a level's file, and which of its levels it is if there are several. */
void pack_add_name(struct buffer *out, const struct pack *pack, size_t index);

/* Append a level's own title, or if that is NULL, the best that is known. */
void pack_add_title(struct buffer *out, const struct pack_level *entry,
                    const char *title);

/* Add one file's messages to the report on another. */
void pack_copy_messages(struct report *to, const struct report *from);

void pack_close(struct pack *pack);

#endif
