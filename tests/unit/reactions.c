/*
 * Each tile that reacts, alone and with the others, as before-and-after maps.
 */
#include "config.h"

#include <string.h>

#include "sim/cell.h"
#include "sim/crate.h"
#include "sim/hunter.h"
#include "support/fixture.h"
#include "support/tap.h"

#define ON "gravity: on\n"
#define UPRIGHT "tile: u belt-up\ntile: w belt-down\n"

struct scene {
    const char *header;
    const char *before; /* rows joined by `|`; no exit is needed */
    const char *run;
    const char *after; /* the same, then `won` or `dead` if it is over */
};

static const struct stage *room(const char *header, const char *rows)
{
    char grid[200] = {0};
    for (size_t i = 0; rows[i] && i + 1 < sizeof grid; i++)
        grid[i] = (char)(rows[i] == '|' ? '\n' : rows[i]);
    const int width = (int)strcspn(rows, "|");
    return stage_of(
        text_of("title: Room\n%s%s\n%s\n%s", header, grid, repeated("#", width),
                strchr(rows, 'E') || strstr(header, "goal") ? "#" : "E"));
}

/* Valid until the next trace. */
static const struct world *after(const struct stage *stage, const char *run)
{
    const struct trace trace = trace_of(stage, run);
    return &trace.at[trace.ticks];
}

static char char_of(const struct world *world, size_t cell)
{
    const enum tile_kind ground = cell_ground(world, cell);
    if (crate_at(world, cell))
        return 'O';
    if (world->cell == cell)
        return '@';
    for (size_t i = 0; i < hunter_count(world); i++)
        if (hunter_centre_cell(&hunters_of(world)[i]) == cell)
            return hunters_of(world)[i].is_awake ? 'Z' : 'z';
    if (cell_item(world, cell) != TILE_FLOOR)
        return tile_char(cell_item(world, cell));
    if (cell_is_open(world, cell) || ground == TILE_GEM || tiles[ground].gives)
        return '.';
    if (tiles[ground].dy)
        return tiles[ground].dy < 0 ? 'u' : 'w';
    return tile_char(ground);
}

static void check_scenes(const struct scene *scenes, size_t count)
{
    for (const struct scene *scene = scenes; scene < scenes + count; scene++) {
        const struct stage *stage = room(scene->header, scene->before);
        const struct world end = trace_of(stage, scene->run).end;
        struct buffer map = {0};
        for (size_t cell = 0;
             cell < level_index(&stage->level, 0, stage->level.height - 2);
             cell++)
            buffer_printf(&map, "%s%c",
                          cell && !level_column(&stage->level, cell) ? "|" : "",
                          char_of(&end, cell));
        if (end.outcome != OUTCOME_UNFINISHED)
            buffer_printf(&map, " %s", outcome_names[end.outcome]);
        tap_case("%s after %s", scene->before, scene->run);
        CHECK_SAME(buffer_text(&map), scene->after);
        buffer_free(&map);
    }
}

#define CHECK_SCENES(...)                                                      \
    check_scenes((const struct scene[]){__VA_ARGS__},                          \
                 sizeof((const struct scene[]){__VA_ARGS__}) /                 \
                     sizeof(struct scene))

static void a_push_moves_one_crate_one_tile(void)
{
    CHECK_SCENES(
        {"", "@O...", "R10", ".@O.."}, {"", "@O...", "R90", "...@O"},
        {"", "@OO..", "R30", "@OO.."}, {"", "@O/..", "R30", "@O/.."},
        {"", "@OA..", "R30", "@OA.."}, {"", "@O..|####", "RD30", "@O..|####"},
        {"", "@O*^!v%", "R10", ".@O^!v%"}, {"", "..|.O|.@", "U10", ".O|.@|.."},
        {"", "@:::O..", "R10 -60", ".::@O.."},
        {ON, "....|@O..", "-9 RU30", "....|@O.."},
        {ON, "@O..|H#..|H#..", "-9 R10", ".@..|H#..|H#O."});
    CHECK_NEAR(trace_of(room("", "@O......"), "R50").end.body.x, 5.5, 1e-6);
}

static void crates_slide_ride_belts_and_take_portals(void)
{
    CHECK_SCENES(
        {"", "@O:::..", "R10", ".@:::O."}, {"", "@O:::O.", "R10", ".@::OO."},
        {"", "@O:U:..", "R10", ".@:.:.."}, {"", "@O>>:..", "R10", ".@>>:O."},
        {"", "@O<..", "R30", "@O<.."},
        {UPRIGHT, "@O>w|...w|..:<", "R10", ".@>w|...w|.O:<"},
        {"", "@O1#1..", "R10", ".@1#1O."}, {"", "@O1#1#.", "R10", ".@1#O#."},
        {"tile: Q crate over portal-1\n", "@O1.#Q.", "R10", ".@O.#O."},
        {"tile: Q crate over belt-right\n", "@#QQ>.#", "-1", "@#>>OO#"});
}

static void a_loop_ends_after_one_round(void)
{
    CHECK_SCENES({UPRIGHT, "@O>w|..u<", "R10 -200", ".@Ow|..u<"},
                 {ON, "@#1|.#.|.#O|.#.|.#1", "-200", ".#1|.#.|.#.|.#O|@#1"});
    CHECK(world_is_still(after(room(UPRIGHT, "@O>w|..u<"), "R10 -200")));
}

static void gravity_drops_every_crate_onto_what_bears_it(void)
{
    CHECK_SCENES(
        {"", "@v#OOOOO|###O=H_-|###.....", "R10", ".@#.OOOO|###O=H_-|###O...."},
        {"", "@v#O|###.|###P|###.", "R10", ".@#.|###.|###.|###O"},
        {ON, "O.|..|..|@.", "-60", "..|..|O.|@."},
        {ON, "O.|..|..|@.", "-60 R10", "..|..|..|O@"},
        {ON, ".O..|@O..", "-9 R10", ".O..|.@O."},
        {ON, ".O..|@O..", "-9 R20", "....|.O@O"},
        {ON, "...O|@n#U", "-9", "....|@n#O"},
        {ON, "...O|@n#U", "-9 R10", "....|.@#."},
        {ON UPRIGHT, "@#..|##u.|##uO|##u<", "-1", "@#O.|##u.|##u.|##u<"});
}

static void pads_set_gravity_and_stepping_back_undoes_nothing(void)
{
    CHECK(world_has_gravity(after(room("", "@v."), "R20 L20")));
    CHECK(!world_has_gravity(after(room(ON, "@n."), "R20 L20")));
    CHECK(!(trace_of(room("", "@n."), "R5").end.events & EVENT_GRAVITY));
}

static void gates_follow_all_the_plates_of_their_circuit(void)
{
    CHECK_SCENES({"", "@Oo#X", "R10", ".@O#."}, {"", "@Oo#Xo", "R10", ".@O#Xo"},
                 {"", "@o#X", "R10", ".@#."}, {"", "@o#X", "R10 L10", "@o#X"},
                 {"", "@X.", "R30", "@X."},
                 {"tile: p plate circuit 8\ntile: q gate circuit 8\n",
                  "@Op#qXo", "R10", ".@O#.Xo"},
                 {"tile: Q hunter over plate\n", "@#Q#X", "-1", "@#z#."},
                 {"tile: j switch circuit 2\ntile: k shut-wall circuit 2\n",
                  "@j#k%&", "R10", ".@#.%."});
}

static void nothing_shuts_on_the_player_or_a_crate(void)
{
    CHECK_SCENES({"", "@oX..", "R40", ".oX.@"}, {"", "@oOX..", "R20", ".o@O.."},
                 {"", "@oOX..", "R20 -9 R30", ".o.X@O"},
                 {"", "!@O&..", "R10 L20 R40", "!..&@O"});
}

static void pits_and_cracks(void)
{
    CHECK_SCENES({"", "@U.", "R4", "@U."}, {"", "@U.", "R6", ".@. dead"},
                 {"", "@OU..", "R40", "....@"}, {"", "@-.", "R10 -99", ".@."},
                 {"", "@-.", "R20", ".U@"}, {"", "@O-..", "R10 -1", ".@O.."},
                 {"", "@-.|.#O", "R20 L10", ".@.|.#O dead"},
                 {"", ".O@|.-.|...", "D10 L20 U10 R10", ".@O|.U.|..."},
                 {ON, "@U.", "R30", ".U@"}, {ON, "@|-|.", "-44", "@|-|."},
                 {ON, "@|-|.", "-45", "@|U|."},
                 {ON, "@.O|#.-|#..", "-99", "@.O|#.-|#.."});
    CHECK(trace_of(room("", "@U."), "R9").end.killer == TILE_PIT);
}

static void belts_carry_the_player(void)
{
    CHECK_SCENES({"", "@>>>..", "R6 -90", ".>>>@."},
                 {"", "@>>>..|......", "R6 D20", ".>>@..|......"},
                 {"", "@<.", "R60", "@<."},
                 {"", "@>>..", "R6 -60 L60", ".>>@."},
                 {"", "@>>#|....", "R6 -60", ".>@#|...."},
                 {"", "@>>#|....", "R6 -60 D10", ".>>#|..@."},
                 {UPRIGHT, "@>w#|##w#|..<#", "R6 -90", ".>w#|##w#|.@<#"},
                 {"", "@>1#1..", "R6 -60", ".>1#1@."},
                 {ON, "@>>>.|#...#|#...#", "R8 -60", ".>>>@|#...#|#...#"},
                 {ON, "...|...|...|@>>", "-9 R8 J1 -20", ".@.|...|...|.>>"},
                 {ON UPRIGHT, "...|#u#|#u#|@u#", "R10 -90", ".@.|#u#|#u#|.u#"},
                 {ON UPRIGHT, ".w|#w|#.|@.", "R10 J1 -6", ".w|#w|#@|.."});
    CHECK(world_is_still(after(room(ON UPRIGHT, "...|#u#|@u#"), "R10 -90")));
}

static void a_rising_belt_sets_the_player_on_a_blocked_level_one(void)
{
    const struct world *end = after(room(ON UPRIGHT, ".>#|#u#|@u#"), "R10 -90");
    CHECK(end->stance == STANCE_GROUNDED && world_row(end) == 0);
    CHECK(world_is_still(end));
}

static void portals_keep_the_player_moving(void)
{
    CHECK_SCENES({"", "@1#1..", "R6", ".1#@.."},
                 {"", "@1#1..", "R6 -60", ".1#@.."},
                 {"", "@:1#1::.", "R6 -90", ".:1#1::@"},
                 {"tile: Q crate over portal-1\n", "@1.#Q", "R20", ".1@#O"});
    const struct trace fall = trace_of(room(ON, "@#1|.#.|.#.|1#."), "-40");
    size_t t = 1;
    while (t < fall.ticks && !(fall.at[t].events & EVENT_PORTAL))
        t++;
    CHECK(fall.at[t].body.x == 2.5 &&
          fall.at[t].fall_speed > fall.at[t - 1].fall_speed);
}

static void lifts_carry_and_stop_short_of_a_ceiling(void)
{
    CHECK_SCENES({ON, "@....|P....|^^^^^", "-80", "....@|.....|^^^^^"},
                 {ON "tile: p lift speed 1\n", "@....|p....|^^^^^", "-120",
                  "..@..|.....|^^^^^"},
                 {ON, ".|.|.|@|I", "-60", "@|.|.|.|."},
                 {ON, ".|.|.|@|I", "-120", ".|.|.|@|."},
                 {ON, "@...|#P..|#^^^", "-5 R4 -200", "@...|#...|#^^^"},
                 {"", "@P...", "R10 -60", ".@..."});
}

static void hunters_wake_on_sight_and_take_the_shortest_way(void)
{
    CHECK_SCENES({"", "@.....Z", "-45", "@..Z..."},
                 {"", "@.....Z", "-99", "@Z..... dead"},
                 {"", "@.O...Z", "-45", "@.O...z"},
                 {"", "@......|......Z", "-45", "@......|......z"},
                 {"", "@.U.Z", "-99", "@.U.Z"},
                 {"", "@.U.Z|.....", "-45", "@.U..|..Z.."},
                 {"", "@aA..Z", "R10 -99", ".@...Z"},
                 {ON, "....Z|.....|....@", "-15", ".....|....Z|....@"},
                 {"", "@....ZZ", "-30", "@..Z.Z."}, {"", "@OZ.", "R30", "@Oz."},
                 {"", "@oX...Z", "R10 -99", ".@Z.... dead"},
                 {"tile: z hunter speed 12\n", "@.....z", "-15", "@..Z..."});
}

/* The push fills the pit, and the player stops short of the next cell. */
static void a_hunter_sees_the_board_change_while_the_player_stays_put(void)
{
    const struct stage *stage = room("", "@O:U.|#.#..|#.U.Z");
    struct world world = world_of(stage);
    hunters_of(&world)->is_awake = true;
    run_play(run_of("-30"), &world);
    CHECK(world_is_still(&world));
    run_play(run_of("R2 -30"), &world);
    CHECK(world.cell == 0 &&
          hunters_of(&world)->cell != hunters_of(&world)->home);
}

static void stalkers_move_only_while_the_player_does(void)
{
    CHECK_SCENES({"", "..@...Y", "-99", "..@...Z"},
                 {"", "..@...Y", "L20 -99", "@...Z.."},
                 {"", "#@....Y", "L99", "#@....Z"});
}

static void goals(void)
{
    CHECK_SCENES(
        {"goal: gems\n", "*@E.", "R20", "*.E@"},
        {"goal: gems\n", "*@E.", "L10 R20", "..@. won"},
        {"goal: gems\n", "@*.*", "R10", ".@.*"},
        {"goal: gems\n", "@*.*", "R30", "...@ won"},
        {"goal: plates\n", "@Eo|.O.|...", "R20", ".E@|.O.|..."},
        {"goal: plates\ntile: Q crate over plate\n", "Q@Oo", "R2", "O@.O won"},
        {"tile: k gem over ice\n", "@k:..", "R6 -60", ".::@."});
}

static void signs_flags_and_what_was_used(void)
{
    const struct stage *stage = room(
        "sign: one\nsign: two\n", "@?+?O.|###.##|a##.##|###.##|###.##|###Z##");
    CHECK(!world_sign(after(stage, "R1")));
    const struct trace trace = trace_of(stage, "R30");
    CHECK_SAME(world_sign(&trace.at[10]), "one");
    CHECK_SAME(world_sign(&trace.at[30]), "two");
    CHECK(trace.end.flag_tick == 15);
    CHECK(trace.end.used ==
          (tile_bit(TILE_SIGN) | tile_bit(TILE_FLAG) | tile_bit(TILE_HUNTER)));
}

static void a_crate_is_drawn_travelling_at_the_levels_speed(void)
{
    const struct trace trace = trace_of(room("", "@O:::.."), "R2 -60");
    struct body place;
    CHECK(crate_place(&trace.at[21], crates_of(&trace.at[21]), 0, &place));
    CHECK_NEAR(place.x, 3.5, 1e-9);
    CHECK(!world_is_still(&trace.at[40]) && world_is_settled(&trace.at[40]));
    CHECK(!crate_place(&trace.at[41], crates_of(&trace.at[41]), 0, &place));
    CHECK(place.x == 5.5 && world_is_still(&trace.at[41]));
}

static void each_new_word_changes_the_level_hash_and_no_text_does(void)
{
    static const char *const headers[] = {"tile: k gem\n",
                                          "tile: k gem over ice\n",
                                          "tile: k gem over plate\n",
                                          "tile: k gem over plate circuit 2\n",
                                          "tile: k gem\ngoal: gems\n",
                                          "tile: k patrol\n",
                                          "tile: k patrol speed 5\n",
                                          "tile: k belt-up\n",
                                          "tile: k belt-down\n"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        for (size_t j = 0; j < i; j++)
            CHECK(level_hash(&room(headers[i], "@kE")->level) !=
                  level_hash(&room(headers[j], "@kE")->level));
    CHECK(level_hash(&room("intro: Hello\nneeds: gem\nchapter: One\ngoal: "
                           "exit\ntile: * gem red\n",
                           "@*E")
                          ->level) == level_hash(&room("", "@*E")->level));
}

static void too_many_of_a_thing_is_refused_by_name(void)
{
    CHECK(read_text(text_of("title: x\n@E%s%s", repeated("O", 256),
                            repeated("Z", 32)))
              .ok);
    CHECK_HAS(read_text(text_of("title: x\n@E%s", repeated("O", 300))).messages,
              ":2:259: error: there are 300 crates, and the limit is 256");
    CHECK_HAS(read_text(text_of("title: x\n@E%s", repeated("ZY", 17))).messages,
              "34 hunters and stalkers, and the limit is 32");
    CHECK_HAS(read_text("title: x\n@E1.1.1").messages,
              ":2:7: error: a third portal");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_push_moves_one_crate_one_tile),
        TEST(crates_slide_ride_belts_and_take_portals),
        TEST(a_loop_ends_after_one_round),
        TEST(gravity_drops_every_crate_onto_what_bears_it),
        TEST(pads_set_gravity_and_stepping_back_undoes_nothing),
        TEST(gates_follow_all_the_plates_of_their_circuit),
        TEST(nothing_shuts_on_the_player_or_a_crate),
        TEST(pits_and_cracks),
        TEST(belts_carry_the_player),
        TEST(a_rising_belt_sets_the_player_on_a_blocked_level_one),
        TEST(portals_keep_the_player_moving),
        TEST(lifts_carry_and_stop_short_of_a_ceiling),
        TEST(hunters_wake_on_sight_and_take_the_shortest_way),
        TEST(a_hunter_sees_the_board_change_while_the_player_stays_put),
        TEST(stalkers_move_only_while_the_player_does),
        TEST(goals),
        TEST(signs_flags_and_what_was_used),
        TEST(a_crate_is_drawn_travelling_at_the_levels_speed),
        TEST(each_new_word_changes_the_level_hash_and_no_text_does),
        TEST(too_many_of_a_thing_is_refused_by_name),
    };
    return tap_run(tests, COUNT_OF(tests));
}
