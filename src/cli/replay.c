/* tilemaze replay: watch a run, or a level's own solution. */
#include "config.h"

#include "cli/commands.h"

#include "cli/load.h"
#include "cli/screen.h"
#include "pack/solution.h"
#include "play/play.h"

static bool load_own_solution(struct run *run,
                              const struct level_source *source,
                              struct report *report)
{
    const struct level *level = &source->stage.level;
    return level->solution.length
               ? load_solution(run, level, report)
               : report_error(report, NOWHERE,
                              "this level has no `solution:` line; give a RUN "
                              "too, which `tilemaze solve` can print");
}

static bool load_ghost(struct run *ghost_run, const struct level_source *source,
                       const char *path)
{
    if (!load_run_or_report(ghost_run, path))
        return false;
    if (ghost_fits(ghost_run, source))
        return true;
    complain_of_ghost(ghost_run, path);
    return false;
}

static enum status replay(struct level_source *source, struct report *report,
                          const struct options *options)
{
    struct run run = {0};
    struct run ghost_run = {0};
    struct session session;
    const bool has_run = options->path_count > 1;
    bool ok = has_run || load_own_solution(&run, source, report);
    print_report(report);
    ok = ok &&
         (!has_run ||
          load_run_for(&run, options->paths[1], &source->stage.level)) &&
         (!options->ghost || load_ghost(&ghost_run, source, options->ghost)) &&
         open_session(&session, options, &ghost_run);
    if (ok) {
        play_replay(&session, source, &run);
        ok = session_close(&session);
    }
    run_free(&run);
    run_free(&ghost_run);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}

enum status command_replay(const struct options *options)
{
    struct pack pack = {0};
    struct report report = {0};
    struct level_source source;
    size_t index = 0;
    enum status status = STATUS_BAD_INPUT;
    if (leaves_keyboard_free(options->paths[0]) &&
        open_named_level(&pack, &index, options) &&
        level_source_open(&source, &pack, index, &report)) {
        status = replay(&source, &report, options);
        level_source_close(&source);
    }
    print_report(&report);
    pack_close(&pack);
    return status;
}
