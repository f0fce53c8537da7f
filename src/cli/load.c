#include "config.h"

#include "cli/load.h"

#include "pack/load.h"

bool load_named_level(struct stage *stage, const struct options *options)
{
    return load_stage_or_report(stage, options->paths[0], &options->import);
}

enum status status_worse(enum status a, enum status b)
{
    static const int ranks[] = {
        [STATUS_GAVE_UP] = 1, [STATUS_NO] = 2, [STATUS_BAD_INPUT] = 3};
    return ranks[a] >= ranks[b] ? a : b;
}

enum status visit_named_levels(const struct options *options,
                               level_visitor *visit)
{
    struct paths paths = {0};
    enum status status =
        paths_expand(&paths, options) ? STATUS_OK : STATUS_BAD_INPUT;
    for (size_t i = 0; i < paths.count; i++) {
        struct report report = {.path = paths.at[i]};
        struct buffer name = {0};
        struct stage stage;
        text_add_safe(&name, slice_of(paths.at[i]));
        if (load_stage(&stage, &options->import, &report)) {
            status = status_worse(
                status, visit(&stage, buffer_text(&name), &report, options));
            stage_free(&stage);
        } else {
            status = STATUS_BAD_INPUT;
        }
        print_report(&report);
        buffer_free(&name);
    }
    paths_free(&paths);
    return status;
}
