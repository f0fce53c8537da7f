/* Whether a level has what its goal needs. */
#include "config.h"

#include "level/format.h"

bool level_needs_no_exit(const struct level *level)
{
    return (level->goal == LEVEL_GOAL_GEMS && level->census[TILE_GEM]) ||
           (level->goal == LEVEL_GOAL_PLATES && level->census[TILE_PLATE]);
}

void level_check_goal(struct level *level, struct report *report)
{
    const bool has_exit = level->census[TILE_EXIT];
    if (level->goal == LEVEL_GOAL_PLATES && !level->census[TILE_PLATE]) {
        /* The first release ignored the key, and opened this by its exit. */
        report_add(report, has_exit ? SEVERITY_WARNING : SEVERITY_ERROR,
                   level->source.goal.line ? level->source.goal
                                           : level_place(level, 0),
                   "the goal is plates, but there are none; put `o` where each "
                   "crate must go");
        level->goal = LEVEL_GOAL_EXIT;
    } else if (!has_exit && !level_needs_no_exit(level)) {
        report_error(report, level_place(level, 0),
                     "this grid has no exit; put `E` where the level ends%s",
                     level->census[TILE_PLATE] && level->census[TILE_CRATE]
                         ? ", or add `goal: plates`"
                         : "");
    }
}
