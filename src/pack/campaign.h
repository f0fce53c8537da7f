/* campaign.h - the levels built into the program, in playing order. */
#ifndef TILEMAZE_PACK_CAMPAIGN_H
#define TILEMAZE_PACK_CAMPAIGN_H

#include <stddef.h>

struct campaign_file {
    const char *name; /* without folder or ending */
    const unsigned char *text;
    size_t length;
};

/* Made from levels/ by embed.sh. */
extern const struct campaign_file campaign_files[];
extern const int campaign_count;

#endif
