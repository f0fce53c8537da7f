/* Print a hash of every tick of each built-in solution, to compare builds. */
#include "config.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/complain.h"
#include "pack/shelf.h"
#include "support/fixture.h"

static bool print_hash(const struct pack *pack, size_t index)
{
    struct report report = {0};
    struct stage stage;
    const bool ok = pack_load(pack, index, &stage, &report);
    if (ok) {
        const struct run *run = run_of(buffer_text(&stage.level.solution));
        printf("%016" PRIx64 " %s\n", hash_of_every_tick(&stage, run),
               report.path);
        stage_free(&stage);
    }
    print_report(&report);
    return ok;
}

int main(void)
{
    struct shelf shelf = {0};
    bool ok = true;
    shelf_add_builtins(&shelf);
    for (size_t i = 0; i < shelf.count; i++)
        for (size_t level = 0; level < shelf.packs[i].count; level++)
            ok &= print_hash(&shelf.packs[i], level);
    shelf_free(&shelf);
    return !ok;
}
