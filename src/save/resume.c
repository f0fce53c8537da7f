/* The file is a line that says whether there was a rewind, and then a run. */
#include "config.h"

#include "save/resume.h"

#define FILE_NAME "resume"
#define REWOUND "rewound: yes\n"
#define NOT_REWOUND "rewound: no\n"

/* False if there is a file that must not be written over. */
static bool read_stored(struct resume *resume, struct store *store)
{
    struct buffer body = {0};
    struct report ignored = {.path = FILE_NAME};
    const enum stored stored =
        store_read(store, FILE_NAME, RESUME_VERSION, &body);
    const bool whole =
        stored == STORED_WHOLE &&
        run_parse(&resume->run, slice_of_buffer(&body), NOWHERE, &ignored) &&
        resume->run.origin;
    resume->rewound = slice_starts(slice_of_buffer(&body), REWOUND);
    if (!whole)
        run_free(&resume->run);
    report_free(&ignored);
    buffer_free(&body);
    return whole || stored == STORED_NOTHING ||
           (stored != STORED_FOREIGN && store_set_aside(store, FILE_NAME));
}

void resume_save(struct store *store, const struct level_source *source,
                 const struct run *run, bool rewound)
{
    struct resume old = {0};
    const int lock = store_lock(store);
    if (lock >= 0 && read_stored(&old, store)) {
        struct buffer body = {0};
        buffer_add(&body, rewound ? REWOUND : NOT_REWOUND);
        run_print(&body, run, source->hash, source->origin);
        store_write(store, FILE_NAME, RESUME_VERSION, slice_of_buffer(&body));
        buffer_free(&body);
    }
    store_unlock(lock);
    run_free(&old.run);
}

void resume_load(struct resume *resume, struct store *store)
{
    *resume = (struct resume){0};
    read_stored(resume, store);
}

void resume_forget(struct resume *resume, const struct store *store)
{
    if (resume->run.ticks)
        store_remove(store, FILE_NAME);
    run_free(&resume->run);
}
