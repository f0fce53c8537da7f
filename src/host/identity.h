/* identity.h - a visitor's key and name. */
#ifndef TILEMAZE_HOST_IDENTITY_H
#define TILEMAZE_HOST_IDENTITY_H

#include <stdbool.h>

#include "host/sha256.h"

enum { NAME_MAX_LENGTH = 16, NAME_SIZE = NAME_MAX_LENGTH + 1 };

/*
 * Hash the first public key in the file that sshd's ExposeAuthInfo writes.
 * False if there is no key, or `path` is NULL.
 */
bool identity_read_key(const char *path, char hash[SHA256_HEX_SIZE]);

/* Is it 1 to NAME_MAX_LENGTH of the ASCII letters, digits, `-` and `_`? */
bool identity_is_name(const char *name);

#endif
