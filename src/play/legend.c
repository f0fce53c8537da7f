#include "config.h"

#include "play/legend.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "draw/painter.h"

/* Each row stands for the kinds from `first` to `last`. */
static const struct {
    enum tile_kind first;
    int last;
    const char *name;
    const char *words;
} rows[] = {
    {TILE_EXIT, TILE_EXIT, "Exit", "the way out"},
    {TILE_GEM, TILE_GEM, "Gem", "try to take them all"},
    {TILE_CRATE, TILE_CRATE, "Crate", "push it; it cannot be pulled"},
    {TILE_GRAVITY_ON, TILE_GRAVITY_ON, "Gravity on", "you and the crates fall"},
    {TILE_GRAVITY_OFF, TILE_GRAVITY_OFF, "Gravity off",
     "go any way, seen from above"},
    {TILE_GRAVITY, TILE_GRAVITY, "Gravity switch", "turns gravity on or off"},
    {TILE_PLATE, TILE_PLATE, "Plate", "you or a crate hold it down"},
    {TILE_GATE, TILE_GATE, "Gate", "open while its plates are down"},
    {TILE_KEY_A, TILE_KEY_A + TILE_KEY_COUNT - 1, "Key",
     "opens the doors with its letter"},
    {TILE_SWITCH, TILE_SWITCH, "Lever", "swaps the walls of its colour"},
    {TILE_SPIKES, TILE_SPIKES, "Spikes", "deadly"},
    {TILE_PIT, TILE_PIT, "Pit", "from above, deadly until a crate fills it"},
    {TILE_CRACKED, TILE_CRACKED, "Cracked floor", "bears you once"},
    {TILE_PATROL_ACROSS, TILE_PATROL_DOWN, "Patrol", "deadly; goes to and fro"},
    {TILE_HUNTER, TILE_HUNTER, "Hunter", "chases you once it sees you"},
    {TILE_STALKER, TILE_STALKER, "Stalker", "chases, but only while you move"},
    {TILE_PORTAL_1, TILE_PORTAL_1 + TILE_PORTAL_COUNT - 1, "Portal",
     "leads to its twin"},
    {TILE_BELT_LEFT, TILE_BELT_DOWN, "Belt", "carries you and crates"},
    {TILE_ICE, TILE_ICE, "Ice", "you and crates slide on it"},
    {TILE_MUD, TILE_MUD, "Mud", "slows you down"},
    {TILE_LIFT_ACROSS, TILE_LIFT_DOWN, "Lift", "with gravity, carries you"},
    {TILE_SPRING, TILE_SPRING, "Spring", "with gravity, throws you up"},
    {TILE_LADDER, TILE_LADDER, "Ladder", "with gravity, climb it"},
    {TILE_FLAG, TILE_FLAG, "Flag", "come back here after a death"},
    {TILE_SIGN, TILE_SIGN, "Sign", "stand on it to read it"}};

const char *legend_goal(const struct level *level)
{
    if (level->goal == LEVEL_GOAL_PLATES)
        return "Put a crate on every plate";
    if (level->goal == LEVEL_GOAL_GEMS)
        return level->census[TILE_EXIT] ? "Take every gem, then reach the exit"
                                        : "Take every gem";
    return "Reach the exit";
}

static size_t first_cell_with(const struct level *level, enum tile_kind kind)
{
    size_t cell = 0;
    while (cell + 1 < level_area(level) && !level_has(level, cell, kind))
        cell++;
    return cell;
}

size_t legend_list(struct legend_entry entries[TILE_KINDS],
                   const struct level *level)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        enum tile_kind kind = rows[i].first;
        while ((int)kind < rows[i].last && !level->census[kind])
            kind++;
        if (level->census[kind] &&
            (kind != TILE_EXIT || level->goal != LEVEL_GOAL_PLATES))
            entries[count++] =
                (struct legend_entry){kind, first_cell_with(level, kind),
                                      rows[i].name, rows[i].words};
    }
    return count;
}

void legend_draw(struct spot spot, const struct legend_entry *entry,
                 const struct world *world)
{
    const struct level *level = &world->stage->level;
    const bool gravity = world_has_gravity(world);
    const bool is_on_top = level_kind(level, entry->cell) == entry->kind;
    struct painter painter = {spot, level, world, gravity, true, 0, NEVER};
    struct sprite sprite = painter_style(&painter, entry->kind, entry->cell);
    sprite.art = tile_has(entry->kind, TRAIT_MOVES)
                     ? art_of_mover(entry->kind, false)
                     : art_of_tile(entry->kind, false, gravity);
    spot_fill(spot, 0, 0, spot.scale, spot.scale, spot.palette->floor);
    painter_sprite(&painter, spot, sprite,
                   is_on_top ? level_custom(level, entry->cell) : NULL);
}
