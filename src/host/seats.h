/*
 * seats.h - who is connected and what each is playing, in a file that all map.
 *
 * A visitor writes only its own seat, and holds a lock on it that the system
 * frees however the process ends.  Readers take no lock and never wait: a read
 * that meets a write fails, so one visitor cannot hold up another.
 */
#ifndef TILEMAZE_HOST_SEATS_H
#define TILEMAZE_HOST_SEATS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "host/identity.h"
#include "sim/run.h"

/* The name has the version, as two layouts cannot share a file. */
#define SEATS_NAME "seats-1"

enum { SEAT_TITLE_SIZE = 96, SEAT_ORIGIN_SIZE = 256 };

/* Times are clock_now's, which is the same for every process. */
struct race_entry {
    int64_t start; /* 0 if in no race */
    uint64_t seed;
    int64_t time; /* from the start to the win, or 0 */
    bool has_left;
};

/* What a visitor tells the others. */
struct presence {
    uint64_t ticket; /* differs for each visit to the seat */
    char name[NAME_SIZE];
    uint64_t level; /* its hash, or 0 in the menus */
    char title[SEAT_TITLE_SIZE];
    char origin[SEAT_ORIGIN_SIZE]; /* only of a generated level */
    struct race_entry race;
};

struct seats {
    int fd;
    struct seat *map;
    size_t count; /* of the seats that are mapped, taken or not */
    size_t own;
};

enum seating { SEATED, SEATS_FULL, SEATS_FAILED };

/*
 * Take one of the first `most` seats.  After a failure, whose cause is in
 * errno, there seems to be nobody else.  Always close them.
 */
enum seating seats_open(struct seats *seats, const char *folder, size_t most);
void seats_close(struct seats *seats);

void seats_set_presence(struct seats *seats, const struct presence *presence);

/* Others see no more than the first HOST_MAX_RUN_WORDS words. */
void seats_set_run(struct seats *seats, uint64_t level, const struct run *run);

/* Map any seats that have been added, and return the count. */
size_t seats_refresh(struct seats *seats);

/* Is it another's, and is its process alive?  This is a system call. */
bool seats_is_taken(const struct seats *seats, size_t index);

/* A seat keeps its last presence after its visitor has gone. */
bool seats_get_presence(const struct seats *seats, size_t index,
                        struct presence *presence);

/*
 * Copy a seat's run if it is of this level and has changed since `*version`,
 * which starts as 0.  After false the copy is not to be used.
 */
bool seats_get_run(const struct seats *seats, size_t index, uint64_t level,
                   uint32_t *version, struct run *run);

#endif
