/* file.h - whole files in and out.  Failures leave their cause in errno. */
#ifndef TILEMAZE_BASE_FILE_H
#define TILEMAZE_BASE_FILE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "base/text.h"

enum { FILE_MAX_MIB = 64, FILE_MAX_BYTES = FILE_MAX_MIB << 20 };

/* Append a file, or standard input for "-".  Past the limit it is EFBIG. */
bool file_read(const char *path, struct buffer *out);

/* Read the file that the report names, or add the reason to the report. */
bool file_read_reported(struct report *report, struct buffer *out);

bool file_is_regular(const char *path);

/*
 * Replace a file's contents so that, whatever happens meanwhile, it holds
 * either the old or the new.  Links are followed and the mode is kept; drafts
 * that killed processes left beside it are removed.  A device or a pipe is
 * simply written to.
 */
bool file_replace(const char *path, struct slice contents);

/* Could file_replace work?  It needs the folder to be writable too. */
bool file_can_replace(const char *path);

/* Make a folder and any missing parents, private to the user. */
bool file_make_folders(const char *path);

/* The path of `name` in a folder.  The caller frees it. */
char *file_in(const char *folder, const char *name);

/* The path of `name` as seen from the file `from`.  The caller frees it. */
char *file_beside(const char *from, const char *name);

#endif
