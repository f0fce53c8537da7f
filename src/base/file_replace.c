/* A file is replaced by writing a draft, NAME.PID.tmp, and renaming it. */
#include "config.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

enum { MAX_LINKS = 40, MAX_LINK_BYTES = 4096 };

/* Where links lead, even to a file not yet made.  NULL if they loop. */
static char *follow_links(const char *path)
{
    char *target = alloc_string(path);
    for (int links = 0; links < MAX_LINKS; links++) {
        char name[MAX_LINK_BYTES];
        const ssize_t length = readlink(target, name, sizeof name - 1);
        if (length < 0)
            return target;
        name[length] = '\0';
        char *next = file_beside(target, name);
        free(target);
        target = next;
    }
    free(target);
    errno = ELOOP;
    return NULL;
}

static char *draft_of(const char *path)
{
    struct buffer draft = {0};
    buffer_printf(&draft, "%s.%ld.tmp", path, (long)getpid());
    return buffer_release(&draft);
}

/* Is `name` a draft of the file `base`, by a process that has gone? */
static bool is_stale_draft(const char *name, const char *base)
{
    const size_t length = strlen(base);
    if (strncmp(name, base, length) != 0 || name[length] != '.')
        return false;
    const struct slice digits = slice_before(slice_of(name + length + 1), '.');
    uint64_t pid = 0;
    return !strcmp(digits.at + digits.length, ".tmp") &&
           slice_to_whole(digits, INT_MAX, &pid) && pid &&
           kill((pid_t)pid, 0) != 0 && errno == ESRCH;
}

static void remove_stale_drafts(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *name = file_beside(path, ".");
    DIR *folder = opendir(name);
    free(name);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_stale_draft(entry->d_name, slash ? slash + 1 : path))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

/* Make an empty draft with the mode and owner of the file, if it exists. */
static int open_draft(const char *draft, const char *path)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    unlink(draft);
    const int fd =
        open(draft, O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (fd >= 0 && exists) {
        /* Only root may give a file away, and for others this fails. */
        const int ignored = fchown(fd, old.st_uid, old.st_gid);
        (void)ignored;
        fchmod(fd, old.st_mode & 0777);
    }
    return fd;
}

/* Keeps the errno of whatever failed first. */
static bool write_and_close(int fd, struct slice rest, bool sync)
{
    bool ok = true;
    while (ok && rest.length) {
        const ssize_t put = write(fd, rest.at, rest.length);
        ok = put >= 0 || errno == EINTR;
        if (put > 0)
            rest = slice_from(rest, (size_t)put);
    }
    ok = ok && (!sync || fsync(fd) == 0);
    const int cause = errno;
    const bool closed = close(fd) == 0;
    if (!ok)
        errno = cause;
    return ok && closed;
}

/* With NULL for the contents, the draft is made and then thrown away. */
static bool replace_by_draft(const char *path, const struct slice *contents)
{
    char *target = follow_links(path);
    if (!target)
        return false;
    remove_stale_drafts(target);
    char *draft = draft_of(target);
    const int fd = open_draft(draft, target);
    const bool ok =
        fd >= 0 && (contents ? write_and_close(fd, *contents, true) &&
                                   rename(draft, target) == 0
                             : close(fd) == 0);
    const int cause = errno;
    if (!ok || !contents)
        unlink(draft);
    free(draft);
    free(target);
    errno = cause;
    return ok;
}

bool file_replace(const char *path, struct slice contents)
{
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return replace_by_draft(path, &contents);
    const int fd = open(path, O_WRONLY | O_NOCTTY);
    return fd >= 0 && write_and_close(fd, contents, false);
}

bool file_can_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT && *path && replace_by_draft(path, NULL);
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    return access(path, W_OK) == 0 &&
           (!S_ISREG(status.st_mode) || replace_by_draft(path, NULL));
}
