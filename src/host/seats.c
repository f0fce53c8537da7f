#include "config.h"

#include "host/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "host/visitors.h"

/* Each part has a sequence lock: its version is odd while it is written. */
struct seat {
    _Atomic uint32_t presence_version;
    _Atomic uint32_t run_version;
    struct presence presence;
    uint64_t run_level;
    uint32_t word_count;
    struct run_word words[HOST_MAX_RUN_WORDS];
};

static void begin_write(_Atomic uint32_t *version)
{
    atomic_fetch_or(version, 1);
    atomic_thread_fence(memory_order_release);
}

static void end_write(_Atomic uint32_t *version)
{
    atomic_fetch_add(version, 1);
}

static bool was_whole(_Atomic uint32_t *version, uint32_t before)
{
    atomic_thread_fence(memory_order_acquire);
    return before % 2 == 0 && atomic_load(version) == before;
}

static struct flock lock_of(size_t index)
{
    return (struct flock){.l_type = F_WRLCK,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)(index * sizeof(struct seat)),
                          .l_len = 1};
}

static enum seating lock_a_seat(struct seats *seats, size_t most)
{
    for (seats->own = 0; seats->own < most; seats->own++) {
        struct flock lock = lock_of(seats->own);
        if (fcntl(seats->fd, F_SETLK, &lock) == 0)
            return SEATED;
        if (errno != EAGAIN && errno != EACCES)
            return SEATS_FAILED;
    }
    return SEATS_FULL;
}

/* This also claims the disk space, whose lack would be a crash once mapped. */
static bool clear_own_seat(const struct seats *seats)
{
    char *zeros = alloc_zeroed(1, sizeof(struct seat));
    errno = ENOSPC; /* for a short write, which sets none */
    const bool ok =
        pwrite(seats->fd, zeros, sizeof(struct seat),
               lock_of(seats->own).l_start) == (ssize_t)sizeof(struct seat);
    const int cause = errno;
    free(zeros);
    errno = cause;
    return ok;
}

static void unmap(struct seats *seats)
{
    if (seats->map)
        munmap(seats->map, seats->count * sizeof *seats->map);
    seats->map = NULL;
    seats->count = 0;
}

static bool map_file(struct seats *seats)
{
    struct stat status;
    if (fstat(seats->fd, &status) != 0)
        return false;
    const size_t count = (size_t)status.st_size / sizeof *seats->map;
    if (count <= seats->count)
        return seats->map != NULL;
    void *map = mmap(NULL, count * sizeof *seats->map, PROT_READ | PROT_WRITE,
                     MAP_SHARED, seats->fd, 0);
    if (map == MAP_FAILED)
        return false;
    unmap(seats);
    seats->map = map;
    seats->count = count;
    return true;
}

enum seating seats_open(struct seats *seats, const char *folder, size_t most)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/" SEATS_NAME, folder);
    *seats = (struct seats){
        .fd = open(buffer_text(&path), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    const int cause = errno;
    buffer_free(&path);
    errno = cause;
    const enum seating seating =
        seats->fd < 0 ? SEATS_FAILED : lock_a_seat(seats, most);
    if (seating == SEATED && !(clear_own_seat(seats) && map_file(seats)))
        return SEATS_FAILED;
    return seating;
}

void seats_close(struct seats *seats)
{
    unmap(seats);
    if (seats->fd >= 0)
        close(seats->fd);
    seats->fd = -1;
}

void seats_set_presence(struct seats *seats, const struct presence *presence)
{
    if (seats->own >= seats->count)
        return;
    struct seat *seat = &seats->map[seats->own];
    begin_write(&seat->presence_version);
    seat->presence = *presence;
    end_write(&seat->presence_version);
}

void seats_set_run(struct seats *seats, uint64_t level, const struct run *run)
{
    if (seats->own >= seats->count)
        return;
    struct seat *seat = &seats->map[seats->own];
    const size_t count =
        run->count < HOST_MAX_RUN_WORDS ? run->count : HOST_MAX_RUN_WORDS;
    const size_t bytes = count * sizeof *run->words;
    if (seat->run_level == level && seat->word_count == count &&
        (!count || !memcmp(seat->words, run->words, bytes)))
        return;
    begin_write(&seat->run_version);
    seat->run_level = level;
    seat->word_count = (uint32_t)count;
    if (count)
        memcpy(seat->words, run->words, bytes);
    end_write(&seat->run_version);
}

size_t seats_refresh(struct seats *seats)
{
    if (seats->map)
        map_file(seats);
    return seats->count;
}

bool seats_is_taken(const struct seats *seats, size_t index)
{
    struct flock lock = lock_of(index);
    return fcntl(seats->fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool seats_get_presence(const struct seats *seats, size_t index,
                        struct presence *presence)
{
    struct seat *seat = &seats->map[index];
    const uint32_t before = atomic_load(&seat->presence_version);
    *presence = seat->presence;
    presence->name[NAME_SIZE - 1] = '\0';
    presence->title[SEAT_TITLE_SIZE - 1] = '\0';
    presence->origin[SEAT_ORIGIN_SIZE - 1] = '\0';
    return was_whole(&seat->presence_version, before) && presence->ticket;
}

bool seats_get_run(const struct seats *seats, size_t index, uint64_t level,
                   uint32_t *version, struct run *run)
{
    struct seat *seat = &seats->map[index];
    const uint32_t before = atomic_load(&seat->run_version);
    const uint32_t count = seat->word_count;
    if (before == *version || seat->run_level != level ||
        count > HOST_MAX_RUN_WORDS)
        return false;
    run->count = run->ticks = 0;
    for (uint32_t i = 0; i < count; i++)
        run_add(run, seat->words[i].buttons, seat->words[i].ticks);
    if (!was_whole(&seat->run_version, before))
        return false;
    *version = before;
    return true;
}
