/* Help that is true of this level, these keys and this terminal. */
#include "config.h"

#include "play/captions.h"

#include "base/alloc.h"

#define KINDS(first, last)                                                     \
    ((((tile_set)2 << ((last) - (first))) - 1) << (first))
#define KIND(kind) KINDS(kind, kind)

static const struct {
    tile_set kinds;
    const char *words;
} legend[] = {
    {KINDS(TILE_KEY_A, TILE_KEY_A + TILE_KEY_COUNT - 1),
     "Keys open the doors with their letter."},
    {KIND(TILE_CRATE), "Crates can be pushed, never pulled."},
    {KIND(TILE_GATE), "A gate is open while all its plates are held down."},
    {KIND(TILE_SWITCH), "Levers swap the striped walls."},
    {KIND(TILE_GRAVITY) | KINDS(TILE_GRAVITY_ON, TILE_GRAVITY_OFF),
     "Pads turn gravity on and off."},
    {KIND(TILE_ICE), "You slide on ice."},
    {KIND(TILE_PIT), "A crate fills a pit."},
    {KIND(TILE_CRACKED), "Cracked floor bears you once."},
    {KINDS(TILE_PORTAL_1, TILE_PORTAL_1 + TILE_PORTAL_COUNT - 1),
     "A portal leads to its twin."},
    {KIND(TILE_SPIKES) | KIND(TILE_PATROL_ACROSS) | KIND(TILE_PATROL_DOWN),
     "Spikes and patrols are deadly."},
    {KIND(TILE_HUNTER), "Hunters wake when they see you."},
    {KIND(TILE_STALKER), "Stalkers move only while you do."},
    {KIND(TILE_FLAG), "After a death you can go back to the last flag."}};

static const char *goal_of(const struct level *level)
{
    if (level->goal == LEVEL_GOAL_PLATES)
        return "Put a crate on every plate";
    if (level->goal == LEVEL_GOAL_GEMS)
        return level->census[TILE_EXIT] ? "Take every gem, then reach the exit"
                                        : "Take every gem";
    return level->census[TILE_GEM] ? "Reach the exit; gems are optional"
                                   : "Reach the exit";
}

static void say_legend(struct footer *footer, const struct level *level)
{
    tile_set present = 0;
    for (int kind = 0; kind < TILE_KINDS; kind++)
        if (level->census[kind])
            present |= tile_bit((enum tile_kind)kind);
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(legend); i++)
        if (present & legend[i].kinds)
            buffer_printf(&text, "%s%s", text.length ? " " : "",
                          legend[i].words);
    footer_say(footer, STYLE_PLAIN, buffer_text(&text));
    buffer_free(&text);
}

static void say_steering(struct footer *footer, const struct game *game)
{
    footer_say_keys(footer, STYLE_PLAIN,
                    "Move with {moves}{classic}.\n"
                    "A press takes you to the next choice, and never into "
                    "spikes or a pit.\n"
                    "Hold to keep going. {releases}, for as long as you hold "
                    "the key.\n{both}"
                    "Shift with an arrow goes one tile.");
    footer_say_keys(
        footer, STYLE_PLAIN,
        world_has_gravity(game_world(game))
            ? "{classic}{jump} jumps, forward at an edge; {up} jumps straight "
              "up. The opposite key brakes.{releases}{jump} or {up} "
              "jumps.{both} {down} drops off a platform."
            : "{classic}Turns may be early or late. {jump} stops. "
              "{both}A click walks there.");
}

static void offer_every_key(struct footer *footer, const struct game *game)
{
    if (!game->is_watching) {
        footer_offer(footer, ACTION_UNDO, "undo the last change", RANK_USEFUL);
        footer_offer(footer, ACTION_REWIND, "rewind a second", RANK_USEFUL);
    }
    if (game->mode != MODE_LIVE)
        footer_offer(footer, ACTION_RESTART, "restart", RANK_USEFUL);
    footer_offer(footer, ACTION_PAUSE, "pause", RANK_SPARE);
    footer_offer(footer, ACTION_MAP, "map", RANK_USEFUL);
    footer_offer(footer, ACTION_ZOOM_IN, "zoom in", RANK_SPARE);
    footer_offer(footer, ACTION_ZOOM_OUT, "zoom out", RANK_SPARE);
    footer_offer(footer, ACTION_GHOST,
                 game->session->visit ? "choose ghosts" : "ghost on or off",
                 RANK_SPARE);
    caption_ways_out(footer, game);
}

void caption_help(struct footer *footer, const struct game *game)
{
    struct buffer terminal = {0};
    term_describe(&game->session->ui.term, " ", &terminal);
    footer_say(footer, STYLE_HEADING, goal_of(game_level(game)));
    say_legend(footer, game_level(game));
    footer_say(footer, STYLE_PLAIN, "\n");
    say_steering(footer, game);
    footer_say(footer, STYLE_FAINT, buffer_text(&terminal));
    offer_every_key(footer, game);
    buffer_free(&terminal);
}
