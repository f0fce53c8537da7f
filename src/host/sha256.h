/* sha256.h - SHA-256 (FIPS 180-4), so that no key can pass for another. */
#ifndef TILEMAZE_HOST_SHA256_H
#define TILEMAZE_HOST_SHA256_H

#include "base/text.h"

enum { SHA256_HEX_SIZE = 65 };

/* Write the digest as lower-case hexadecimal, with a NUL. */
void sha256_hex(struct slice bytes, char hex[SHA256_HEX_SIZE]);

#endif
