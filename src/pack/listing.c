#include "config.h"

#include "pack/listing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "import/read.h"

enum { MAX_DEPTH = 8 };

/* Beside real levels, a .txt or .json is more likely something else. */
static const char level_endings[] = "maze tmx tmj xsb sok";
static const char other_endings[] = "txt map json csv num lay ber pbm";

/* A folder being read, so that a link back to one above it is not followed. */
struct visit {
    struct stat status;
    const struct visit *outer;
};

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct slice path_stem(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? (struct slice){name, (size_t)(dot - name)}
                             : slice_of(name);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 &&
           S_ISDIR(status.st_mode);
}

bool path_names_levels(const char *path)
{
    static const char *const documents[] = {"readme", "licence", "license",
                                            "copying"};
    return path_ends_in(path, level_endings) ||
           (path_ends_in(path, other_endings) &&
            text_find(path_stem(path), documents, COUNT_OF(documents)) ==
                COUNT_OF(documents));
}

void listing_add(struct listing *listing, char *path, struct slice bytes)
{
    listing->files = alloc_room(listing->files, &listing->capacity,
                                listing->count + 1, sizeof *listing->files);
    listing->files[listing->count].path = path;
    listing->files[listing->count++].bytes = bytes;
}

static int compare_names(struct slice a, struct slice b)
{
    static const char digits[] = "0123456789";
    while (a.length && b.length) {
        size_t length = 1;
        if (strspn(a.at, digits) && strspn(b.at, digits)) {
            a = slice_from(a, strspn(a.at, "0"));
            b = slice_from(b, strspn(b.at, "0"));
            length = strspn(a.at, digits);
            if (length != strspn(b.at, digits))
                return length < strspn(b.at, digits) ? -1 : 1;
        }
        const int order = memcmp(a.at, b.at, length);
        if (order)
            return order;
        a = slice_from(a, length);
        b = slice_from(b, length);
    }
    return (a.length > 0) - (b.length > 0);
}

static int compare_paths(const void *first, const void *second)
{
    const char *a = ((const struct listed *)first)->path;
    const char *b = ((const struct listed *)second)->path;
    size_t same = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == '/')
            same = i + 1;
    a += same;
    b += same;
    int order = !strcmp(b, PACK_HEADER_NAME) - !strcmp(a, PACK_HEADER_NAME);
    if (!order)
        order = compare_names(slice_before(slice_of(a), '/'),
                              slice_before(slice_of(b), '/'));
    return order ? order : strcmp(a, b);
}

void listing_sort(struct listing *listing)
{
    if (listing->count)
        qsort(listing->files, listing->count, sizeof *listing->files,
              compare_paths);
}

static void add_names(struct listing *listing, const char *folder)
{
    DIR *stream = opendir(folder);
    if (!stream)
        return;
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (entry->d_name[0] == '.')
            continue;
        struct buffer path = {0};
        buffer_add(&path, folder);
        buffer_add(&path, *path_name(folder) ? "/" : "");
        buffer_add(&path, entry->d_name);
        listing_add(listing, buffer_release(&path), (struct slice){0});
    }
    closedir(stream);
}

void listing_read_names(struct listing *listing, const char *folder)
{
    add_names(listing, folder);
    listing_sort(listing);
}

/* Add every file under a folder, or the path itself if it is a file. */
static void add_tree(struct listing *listing, const char *path,
                     const struct visit *outer)
{
    struct visit visit = {.outer = outer};
    /* A dangling link is kept, to be reported; a pipe would never open. */
    if (stat(path, &visit.status) != 0 || S_ISREG(visit.status.st_mode))
        listing_add(listing, alloc_string(path), (struct slice){0});
    else if (S_ISDIR(visit.status.st_mode)) {
        for (int depth = 1; outer; outer = outer->outer, depth++)
            if (depth > MAX_DEPTH ||
                (outer->status.st_dev == visit.status.st_dev &&
                 outer->status.st_ino == visit.status.st_ino))
                return;
        struct listing names = {0};
        add_names(&names, path);
        for (size_t i = 0; i < names.count; i++)
            add_tree(listing, names.files[i].path, &visit);
        listing_free(&names);
    }
}

static bool is_header(const char *path)
{
    return !strcmp(path_name(path), PACK_HEADER_NAME);
}

static bool is_at_top(const char *path, const char *folder)
{
    return path_name(path) == path + strlen(folder);
}

/*
 * Files with the other endings count in a tree with no real levels, and at the
 * top of one whose top has neither a real level nor a header.
 */
bool listing_read_tree(struct listing *listing, const char *folder)
{
    add_tree(listing, folder, NULL);
    bool tree_has_levels = false;
    bool top_is_pack = false;
    for (size_t i = 0; i < listing->count; i++) {
        const char *path = listing->files[i].path;
        const bool is_level = path_ends_in(path, level_endings);
        tree_has_levels |= is_level;
        top_is_pack |= is_at_top(path, folder) && (is_level || is_header(path));
    }
    bool found = false;
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++) {
        char *path = listing->files[i].path;
        const bool takes_others =
            !tree_has_levels || (is_at_top(path, folder) && !top_is_pack);
        const bool is_level = takes_others ? path_names_levels(path)
                                           : path_ends_in(path, level_endings);
        found |= is_level;
        if (is_level || is_header(path))
            listing->files[kept++].path = path;
        else
            free(path);
    }
    listing->count = kept;
    listing_sort(listing);
    return found;
}

void listing_free(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->files[i].path);
    free(listing->files);
}
