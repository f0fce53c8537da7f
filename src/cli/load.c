#include "config.h"

#include "cli/load.h"

#include "base/file.h"

bool open_named_pack(struct pack *pack, const char *path,
                     const struct options *options)
{
    struct report report = {.path = path};
    const bool ok = pack_open(pack, &options->import, &report);
    print_report(&report);
    return ok;
}

bool has_named_level(const struct pack *pack, const struct options *options)
{
    if (options->level <= pack->count)
        return true;
    complain("%s: there is no level %zu, as it has only %zu",
             pack->path_count == 1 ? pack->paths[0] : pack->title,
             options->level, pack->count);
    return false;
}

bool open_named_level(struct pack *pack, size_t *index,
                      const struct options *options)
{
    if (!open_named_pack(pack, options->paths[0], options) ||
        !has_named_level(pack, options))
        return false;
    *index = options->level ? options->level - 1 : 0;
    if (options->level || pack->count == 1)
        return true;
    complain("%s: this has %zu levels; pick one with --level N",
             options->paths[0], pack->count);
    return false;
}

bool load_named_level(struct stage *stage, const struct options *options)
{
    struct pack pack = {0};
    struct report report = {0};
    size_t index = 0;
    const bool ok = open_named_level(&pack, &index, options) &&
                    pack_load(&pack, index, stage, &report);
    print_report(&report);
    pack_close(&pack);
    return ok;
}

enum status status_worse(enum status a, enum status b)
{
    static const int ranks[] = {
        [STATUS_GAVE_UP] = 1, [STATUS_NO] = 2, [STATUS_BAD_INPUT] = 3};
    return ranks[a] >= ranks[b] ? a : b;
}

static enum status visit_level(const struct pack *pack, size_t index,
                               const struct options *options,
                               level_visitor *visit)
{
    struct report report = {0};
    struct stage stage;
    enum status status = STATUS_BAD_INPUT;
    if (pack_load(pack, index, &stage, &report)) {
        struct buffer name = {0};
        pack_add_name(&name, pack, index);
        status = visit(&stage, buffer_text(&name), &report, options);
        buffer_free(&name);
        stage_free(&stage);
    }
    print_report(&report);
    return status;
}

enum status visit_named_levels(const struct options *options,
                               level_visitor *visit)
{
    enum status status = STATUS_OK;
    for (int i = 0; i < options->path_count; i++) {
        struct pack pack = {0};
        if (!open_named_pack(&pack, options->paths[i], options) ||
            !has_named_level(&pack, options))
            status = STATUS_BAD_INPUT;
        else
            for (size_t index = 0; index < pack.count; index++)
                if (!options->level || options->level == index + 1)
                    status = status_worse(
                        status, visit_level(&pack, index, options, visit));
        pack_close(&pack);
    }
    return status;
}

bool load_run_or_report(struct run *run, const char *path)
{
    struct report report = {.path = path};
    struct buffer bytes = {0};
    struct buffer text = {0};
    bool ok = file_read_reported(&report, &bytes);
    if (ok) {
        text_decode(&text, slice_of_buffer(&bytes));
        report.source = slice_of_buffer(&text);
        ok = run_parse(run, report.source, (struct place){1, 1}, &report);
    }
    buffer_free(&bytes);
    buffer_free(&text);
    print_report(&report);
    return ok;
}

bool load_run_for(struct run *run, const char *path, const struct level *level)
{
    if (!load_run_or_report(run, path))
        return false;
    if (run->names_level && run->level_hash != level_hash(level))
        complain("warning: %s was made for another level, or before an edit",
                 path);
    return true;
}
