#include "config.h"

#include "host/identity.h"

#include <string.h>

#include "base/file.h"

/* Each line is a method that succeeded, such as `publickey TYPE BASE64`. */
bool identity_read_key(const char *path, char hash[SHA256_HEX_SIZE])
{
    struct buffer text = {0};
    bool found = false;
    if (path && file_is_regular(path) && file_read(path, &text)) {
        struct slice rest = slice_of_buffer(&text);
        for (struct slice line; !found && slice_next_line(&rest, &line);) {
            struct slice method;
            struct slice type;
            struct slice key;
            found = slice_next_word(&line, " ", &method) &&
                    slice_is(method, "publickey") &&
                    slice_next_word(&line, " ", &type) &&
                    slice_next_word(&line, " \r", &key);
            if (found)
                sha256_hex(key, hash);
        }
    }
    buffer_free(&text);
    return found;
}

bool identity_is_name(const char *name)
{
    const size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                       "abcdefghijklmnopqrstuvwxyz"
                                       "0123456789-_");
    return length && length <= NAME_MAX_LENGTH && !name[length];
}
