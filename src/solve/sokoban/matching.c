#include "config.h"

#include "solve/sokoban/matching.h"

#include <assert.h>
#include <limits.h>

static const uint16_t *row_of(const struct matching *matching, int cell)
{
    return matching->distances + (size_t)cell * (size_t)matching->count;
}

/*
 * Give a target to a crate that has none.  The path starts at a spare target.
 */
static void augment(struct matching *matching, const uint16_t *crates,
                    int crate)
{
    const int spare = matching->count;
    assert(crate >= 0 && crate < spare);
    int slack[LEVEL_MAX_CRATES + 1];
    int before[LEVEL_MAX_CRATES + 1] = {0};
    bool on_tree[LEVEL_MAX_CRATES + 1];
    for (int target = 0; target <= spare; target++) {
        slack[target] = INT_MAX;
        before[target] = spare;
        on_tree[target] = false;
    }
    matching->crate_of[spare] = crate;
    matching->target_price[spare] = 0;
    matching->crate_price[crate] = 0;
    int at = spare;
    while (matching->crate_of[at] >= 0) {
        const int holder = matching->crate_of[at];
        const uint16_t *row = row_of(matching, crates[holder]);
        int least = INT_MAX;
        int nearest = 0;
        on_tree[at] = true;
        for (int target = 0; target < spare; target++) {
            if (on_tree[target])
                continue;
            const int cost = row[target] - matching->crate_price[holder] -
                             matching->target_price[target];
            if (cost < slack[target]) {
                slack[target] = cost;
                before[target] = at;
            }
            if (slack[target] < least ||
                (slack[target] == least && matching->crate_of[target] < 0)) {
                least = slack[target];
                nearest = target;
            }
        }
        for (int target = 0; least && target <= spare; target++) {
            if (on_tree[target]) {
                matching->crate_price[matching->crate_of[target]] += least;
                matching->target_price[target] -= least;
            } else {
                slack[target] -= least;
            }
        }
        at = nearest;
    }
    for (; at != spare; at = before[at])
        matching->crate_of[at] = matching->crate_of[before[at]];
}

void matching_find(struct matching *matching, const struct targets *targets,
                   const uint16_t *crates, int count)
{
    matching->count = count;
    matching->distances = targets->distances;
    for (int target = 0; target < count; target++) {
        matching->crate_of[target] = -1;
        matching->target_price[target] = 0;
    }
    for (int crate = 0; crate < count; crate++)
        augment(matching, crates, crate);
}

int matching_cost_after(const struct matching *before, const uint16_t *crates,
                        int moved)
{
    struct matching after;
    after.count = before->count;
    after.distances = before->distances;
    for (int i = 0; i < before->count; i++) {
        after.crate_of[i] =
            before->crate_of[i] == moved ? -1 : before->crate_of[i];
        after.crate_price[i] = before->crate_price[i];
        after.target_price[i] = before->target_price[i];
    }
    augment(&after, crates, moved);
    int cost = 0;
    for (int target = 0; target < after.count; target++)
        cost += row_of(&after, crates[after.crate_of[target]])[target];
    return cost;
}
