/* embedded.h - the files under levels/ that are built into the program. */
#ifndef TILEMAZE_PACK_EMBEDDED_H
#define TILEMAZE_PACK_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *path; /* from the top of the source, as levels/classic/pack */
    const unsigned char *bytes;
    size_t length;
};

/* Made by embed.sh. */
extern const struct embedded_file embedded_files[];
extern const size_t embedded_count;

#endif
