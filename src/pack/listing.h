/* listing.h - the files that make up a folder's pack, in playing order. */
#ifndef TILEMAZE_PACK_LISTING_H
#define TILEMAZE_PACK_LISTING_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* The name of the file that holds a folder's header. */
#define PACK_HEADER_NAME "pack"

struct listed {
    char *path;
    struct slice bytes; /* of a built-in file; otherwise `at` is NULL */
};

/* A zeroed listing is valid and empty. */
struct listing {
    struct listed *files;
    size_t count;
    size_t capacity;
};

/* The listing takes the path. */
void listing_add(struct listing *listing, char *path, struct slice bytes);

/*
 * Sort as people count, 2 before 10.  A folder's files stay together, with its
 * header first.
 */
void listing_sort(struct listing *listing);

/*
 * Fill an empty listing with the levels and headers of a folder and its
 * subfolders, sorted.  `folder` ends in a slash.  False if there is no level.
 */
bool listing_read_tree(struct listing *listing, const char *folder);

/* Fill an empty listing with all that a folder shows, sorted. */
void listing_read_names(struct listing *listing, const char *folder);

void listing_free(struct listing *listing);

bool path_is_folder(const char *path);

/* What follows the last slash; and the same without its ending. */
const char *path_name(const char *path);
struct slice path_stem(const char *path);

/* Does the name end as a file of levels does? */
bool path_names_levels(const char *path);

#endif
