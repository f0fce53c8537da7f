#include "config.h"

#include "host/visit.h"

#include "base/clock.h"

void visit_set_level(struct visit *visit, const struct level_source *source)
{
    (void)visit;
    (void)source;
}
void visit_share(struct visit *visit, const struct run *run)
{
    (void)visit;
    (void)run;
}
bool visit_step(struct visit *visit, int64_t now, struct buffer *notice)
{
    (void)visit;
    (void)now;
    (void)notice;
    return false;
}
int64_t visit_next_step(const struct visit *visit)
{
    (void)visit;
    return NEVER;
}
size_t visit_ghosts(const struct visit *visit,
                    struct live_ghost ghosts[VISIT_MAX_GHOSTS])
{
    (void)visit;
    (void)ghosts;
    return 0;
}
bool visit_toggle_ghosts(struct visit *visit)
{
    (void)visit;
    return false;
}
void visit_won(struct visit *visit, const struct run *run, bool rewound,
               bool slowed)
{
    (void)visit;
    (void)run;
    (void)rewound;
    (void)slowed;
}
const char *visit_result(const struct visit *visit)
{
    (void)visit;
    return "";
}
const struct run *visit_watched_run(const struct visit *visit)
{
    (void)visit;
    return NULL;
}
