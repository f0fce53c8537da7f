#include "config.h"

#include "pack/file_watch.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/random.h"

static uint64_t signature_of(const char *path)
{
    struct stat status;
    if (!strcmp(path, "-") || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return 0;
    uint64_t hash =
        hash_number((uint64_t)status.st_ino, (uint64_t)status.st_size << 32);
    hash = hash_number(hash, (uint64_t)status.st_mtime);
    hash = hash_number(hash, (uint64_t)status.st_ctime);
#if defined HAVE_STRUCT_STAT_ST_CTIM
    hash = hash_number(hash, (uint64_t)status.st_ctim.tv_nsec);
#elif defined HAVE_STRUCT_STAT_ST_CTIMESPEC
    hash = hash_number(hash, (uint64_t)status.st_ctimespec.tv_nsec);
#endif
    return hash | 1;
}

static uint64_t contents_of(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    char block[16384];
    uint64_t hash = HASH_START;
    for (size_t total = 0;
         total <= FILE_MAX_BYTES && !feof(file) && !ferror(file);
         total += sizeof block)
        hash = hash_bytes(hash, block, fread(block, 1, sizeof block, file));
    const bool is_whole = feof(file);
    fclose(file);
    return is_whole ? hash | 1 : 0;
}

void file_watch_start(struct file_watch *watch, const char *path)
{
    const uint64_t signature = signature_of(path);
    *watch = (struct file_watch){signature, .active = signature != 0};
}

bool file_watch_is_current(const struct file_watch *watch, const char *path)
{
    return !watch->active || signature_of(path) == watch->signature;
}

void file_watch_learn(struct file_watch *watch, const char *path)
{
    if (!watch->active || !file_watch_is_current(watch, path))
        return;
    const uint64_t contents = contents_of(path);
    if (file_watch_is_current(watch, path))
        watch->contents = contents;
}

bool file_watch_changed(struct file_watch *watch, const char *path)
{
    const struct file_watch before = *watch;
    watch->signature = signature_of(path);
    if (!watch->signature || watch->signature == before.signature)
        return false;
    watch->contents = contents_of(path);
    return !before.contents || watch->contents != before.contents;
}
