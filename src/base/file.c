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

static bool write_all(int fd, struct slice rest)
{
    while (rest.length) {
        const ssize_t put = write(fd, rest.at, rest.length);
        if (put < 0 && errno != EINTR)
            return false;
        if (put > 0)
            rest = slice_from(rest, (size_t)put);
    }
    return true;
}

/* Close a file, keeping the errno of whatever failed first. */
static bool finish(int fd, bool ok)
{
    const int cause = errno;
    const bool closed = close(fd) == 0;
    if (!ok)
        errno = cause;
    return ok && closed;
}

bool file_read(const char *path, struct buffer *out)
{
    if (!strcmp(path, "-"))
        return read_all(STDIN_FILENO, out);
    const int fd = open(path, O_RDONLY | O_NOCTTY);
    return fd >= 0 && finish(fd, read_all(fd, out));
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

bool file_replace(const char *path, struct slice contents)
{
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        const int fd = open(path, O_WRONLY | O_TRUNC | O_CREAT, 0666);
        return fd >= 0 && finish(fd, write_all(fd, contents));
    }
    struct buffer draft = {0};
    buffer_printf(&draft, "%s.%ld.tmp", path, (long)getpid());
    unlink(buffer_text(&draft));
    const int fd = open(buffer_text(&draft), O_WRONLY | O_CREAT | O_EXCL, 0666);
    const bool ok = fd >= 0 &&
                    finish(fd, write_all(fd, contents) && fsync(fd) == 0) &&
                    rename(buffer_text(&draft), path) == 0;
    const int cause = errno;
    if (!ok)
        unlink(buffer_text(&draft));
    buffer_free(&draft);
    errno = cause;
    return ok;
}

bool file_make_folders(const char *path)
{
    for (const char *end = path; *end; end++) {
        if (*end == '/' && end > path) {
            char *parent = alloc_slice(path, (size_t)(end - path));
            mkdir(parent, 0700);
            free(parent);
        }
    }
    return mkdir(path, 0700) == 0 || errno == EEXIST;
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
