/* Any bytes as keys: whatever came before, Ctrl-C still gets through. */
#include "config.h"

#include <assert.h>

#include "base/clock.h"
#include "fuzz/fuzz.h"
#include "term/keys.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct keys keys = {0};
    struct input input;
    int64_t now = 0;
    for (size_t i = 0; i < size; i++) {
        now += data[i] == UINT8_MAX ? SECOND : 1;
        keys_expire(&keys, now, &input);
        keys_feed(&keys, data[i], now, &input);
    }
    bool given = keys_feed(&keys, INPUT_INTERRUPT, now, &input);
    given |= keys_expire(&keys, now, &input);
    assert(given && input.key == INPUT_INTERRUPT);
    return 0;
}
