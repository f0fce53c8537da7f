#include "config.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

static bool read_all(int fd, struct buffer *out)
{
    struct stat status;
    bool too_big = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) &&
                   status.st_size > FILE_MAX_BYTES;
    while (!too_big) {
        char block[16384];
        const ssize_t got = read(fd, block, sizeof block);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return false;
        if (got > 0)
            buffer_append(out, block, (size_t)got);
        too_big = out->length > FILE_MAX_BYTES;
    }
    errno = EFBIG;
    return false;
}

bool file_read(const char *path, struct buffer *out)
{
    if (!strcmp(path, "-"))
        return read_all(STDIN_FILENO, out);
    const int fd = open(path, O_RDONLY | O_NOCTTY);
    if (fd < 0)
        return false;
    const bool ok = read_all(fd, out);
    const int cause = errno;
    close(fd);
    errno = cause;
    return ok;
}

bool file_read_reported(struct report *report, struct buffer *out)
{
    if (file_read(report->path, out))
        return true;
    if (errno == EFBIG)
        return report_error(report, NOWHERE,
                            "the file is larger than the limit of %d MiB",
                            FILE_MAX_MIB);
    return report_error(report, NOWHERE, "cannot read it: %s", strerror(errno));
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_make_folders(const char *path)
{
    /* The first refusal is the cause; the rest only find no parent. */
    int cause = 0;
    for (size_t length = 1; path[length - 1]; length++) {
        if (path[length] && path[length] != '/')
            continue;
        char *folder = alloc_slice(path, length);
        if (mkdir(folder, 0700) == 0 || errno == EEXIST)
            cause = 0;
        else if (!cause)
            cause = errno;
        free(folder);
    }
    errno = cause;
    return !cause;
}

char *file_in(const char *folder, const char *name)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    return buffer_release(&path);
}

char *file_beside(const char *from, const char *name)
{
    struct buffer path = {0};
    const char *slash = strrchr(from, '/');
    if (name[0] != '/' && slash)
        buffer_append(&path, from, (size_t)(slash - from) + 1);
    buffer_add(&path, name);
    return buffer_release(&path);
}
