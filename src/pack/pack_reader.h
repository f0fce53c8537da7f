/* pack_reader.h - from files to a pack's levels and chapters, for pack.c. */
#ifndef TILEMAZE_PACK_PACK_READER_H
#define TILEMAZE_PACK_PACK_READER_H

#include "pack/listing.h"
#include "pack/pack.h"

/* Begin by ending a chapter, and at the end free the waiting title. */
struct pack_reader {
    struct pack *pack;
    struct report *report;
    size_t first; /* the first level of the path being read */
    const struct listing *listing;
    size_t at; /* the next file of the listing */

    /* The chapter that the next level will start, if it has a title. */
    struct pack_chapter waiting;
};

/*
 * Open a folder's header, or a file of levels, for the pack to own.  With no
 * bytes they are read from the path.  Any mistakes are in the file's report.
 */
const struct pack_file *pack_open_header(struct pack *pack, const char *path,
                                         struct slice bytes,
                                         const struct pack_file *folder);
const struct pack_file *pack_open_levels(struct pack *pack, const char *path,
                                         struct slice bytes,
                                         const struct pack_file *folder);

/* A file that could not be opened counts as one broken level. */
void pack_reader_add_levels(struct pack_reader *reader,
                            const struct pack_file *file);

/*
 * Add the listed files whose paths start with `prefix`, which ends in a slash.
 * `name` is the chapter's, or empty at the top.  Returns the folder's header.
 */
const struct level_file *pack_reader_add_folder(struct pack_reader *reader,
                                                struct slice prefix,
                                                struct slice name,
                                                const struct pack_file *folder);

void pack_reader_end_chapter(struct pack_reader *reader);

/* A header's title, or else one made from a file name.  The caller frees it. */
char *pack_title_of(const struct level_file *header, struct slice name);

#endif
