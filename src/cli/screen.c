#include "config.h"

#include "cli/screen.h"

#include <string.h>

#include "base/complain.h"

bool open_session(struct session *session, const struct options *options,
                  const struct run *ghost_run)
{
    const struct session_options wanted = {
        .term = options->term,
        .import = options->import,
        .bindings = options->settings.bindings,
        .record = options->record,
        .no_ghost = options->no_ghost,
        .remembers = !options->kiosk && options->command == COMMAND_PLAY,
        .idle_limit = options->kiosk ? KIOSK_IDLE_LIMIT : 0,
        .pace = options->pace};
    return session_open(session, &wanted, options->ghost ? ghost_run : NULL);
}

bool leaves_keyboard_free(const char *path)
{
    if (strcmp(path, "-") != 0)
        return true;
    complain("standard input is the keyboard here; save the level to a file");
    return false;
}

bool ghost_fits(struct run *ghost_run, const struct level_source *source)
{
    if (ghost_run->names_level ? ghost_run->level_hash != source->hash
                               : !run_wins(ghost_run, &source->stage))
        return false;
    ghost_run->names_level = true;
    ghost_run->level_hash = source->hash;
    return true;
}

void complain_of_ghost(const struct run *ghost_run, const char *path)
{
    complain("%s: %s", path,
             ghost_run->names_level
                 ? "this run was made for another level, or before an edit"
                 : "this run names no level and does not win this one, so it "
                   "seems to be for another level");
}
