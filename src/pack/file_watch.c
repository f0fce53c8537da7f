#include "config.h"

#include "pack/file_watch.h"

#include <sys/stat.h>

#include "base/random.h"

static uint64_t signature_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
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

void file_watch_start(struct file_watch *watch, const char *path)
{
    watch->signature = signature_of(path);
    watch->active = watch->signature != 0;
}

bool file_watch_changed(struct file_watch *watch, const char *path)
{
    const uint64_t before = watch->signature;
    watch->signature = signature_of(path);
    return watch->signature && watch->signature != before;
}
