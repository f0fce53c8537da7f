/* foreign.h - telling what a file is, when it is not a level. */
#ifndef TILEMAZE_IMPORT_FOREIGN_H
#define TILEMAZE_IMPORT_FOREIGN_H

#include "base/text.h"

/*
 * Words to follow "this is", or NULL.  It is only a guess from the file's first
 * bytes and their decoded text, for use once the file has failed to open.
 */
const char *foreign_describe(struct slice bytes, struct slice text);

#endif
