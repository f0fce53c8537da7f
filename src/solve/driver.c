#include "config.h"

#include "solve/driver.h"

#include "sim/crate.h"
#include "sim/hunter.h"

static bool has_thing_in(const struct world *world, const uint8_t *cells)
{
    for (size_t i = 0; i < world->crate_count; i++)
        if (bits_has(cells, crates_of(world)[i].cell))
            return true;
    for (size_t i = 0; i < hunter_count(world); i++)
        if (bits_has(cells, hunter_centre_cell(&hunters_of(world)[i])))
            return true;
    return false;
}

/*
 * A crate's whole trip takes one tick, and tells only which kinds it met.  So
 * one that met the kind is taken to have met the cell, plates aside: they feel
 * only a crate at rest.
 */
static bool entered_cells(const struct world *world, const struct avoid *avoid)
{
    if (bits_has(avoid->cells, world->cell))
        return true;
    const bool passed = world->events & (EVENT_PUSH | EVENT_CRATE) &&
                        world->used & avoid->cell_kind & ~tile_bit(TILE_PLATE);
    return passed || (avoid->cell_kind && has_thing_in(world, avoid->cells));
}

void driver_init(struct driver *driver, struct problem *problem)
{
    *driver = (struct driver){.problem = problem};
    world_init(&driver->world, problem->stage);
    driver->world.ignores_patrols = problem->ignores_enemies;
    problem_visit(problem, driver->world.cell);
}

bool driver_tick(struct driver *driver, unsigned buttons)
{
    struct world *world = &driver->world;
    struct problem *problem = driver->problem;
    const struct avoid *avoid = &problem->avoid;
    if (world->outcome != OUTCOME_UNFINISHED)
        return false;
    if (driver->watch)
        driver->watch(driver->watcher, world, buttons);
    if (driver->run)
        run_add(driver->run, buttons, 1);
    const uint32_t cell = world->cell;
    world->used = 0;
    world_tick(world, buttons);
    if (world->used & avoid->kinds || world->tick > RUN_MAX_TICKS ||
        (avoid->cells && entered_cells(world, avoid)))
        world->outcome = OUTCOME_DEAD;
    if (world->cell != cell && world->outcome != OUTCOME_DEAD)
        problem_visit(problem, world->cell);
    if (world->events & EVENT_GEM)
        problem_visit(problem, world->gem_cell);
    return world->outcome == OUTCOME_UNFINISHED;
}

void driver_play(struct driver *driver, const struct run *run)
{
    struct run_cursor cursor = {.run = run};
    for (unsigned buttons = 0;
         run_next(&cursor, &buttons) && driver_tick(driver, buttons);)
        continue;
}
