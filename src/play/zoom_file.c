#include "config.h"

#include "play/zoom_file.h"

#define FILE_NAME "zoom"

enum { MAX_ZOOM = 1000 };

static enum stored read_zoom(struct store *store, int *zoom)
{
    struct buffer body = {0};
    uint64_t value = 0;
    const enum stored stored =
        store_read(store, FILE_NAME, ZOOM_FILE_VERSION, &body);
    const bool ok =
        stored == STORED_WHOLE &&
        slice_to_whole(slice_trim(slice_of_buffer(&body)), MAX_ZOOM, &value);
    *zoom = ok ? (int)value : 0;
    buffer_free(&body);
    return stored;
}

int zoom_file_load(struct store *store)
{
    int zoom = 0;
    read_zoom(store, &zoom);
    return zoom;
}

void zoom_file_save(struct store *store, int zoom)
{
    int old = 0;
    const int lock = store_lock(store);
    if (lock >= 0 && read_zoom(store, &old) != STORED_FOREIGN) {
        struct buffer body = {0};
        buffer_printf(&body, "%d\n", zoom);
        store_write(store, FILE_NAME, ZOOM_FILE_VERSION,
                    slice_of_buffer(&body));
        buffer_free(&body);
    }
    store_unlock(lock);
}
