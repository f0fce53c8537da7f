/* Visitors seeing one another: seats, ghosts, watching and races. */
#include "config.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "support/visitor.h"

#define LONG_LEVEL "title: Long\nspeed: 6\n@..................E\n"

/* Another process's visit, which obeys one byte at a time. */
struct peer {
    pid_t pid;
    int orders;
    int replies;
};

static struct visit visit;
static const char *folder;
static const struct level_source *source;

static void obey(char order)
{
    if (order == 'e')
        visit_set_level(&visit, source);
    else if (order == 'l')
        visit_set_level(&visit, NULL);
    else if (order == 'r')
        visit_join_race(&visit);
    else if (order == 'q')
        visit_stop_racing(&visit);
    else if (order == 's')
        visit.presence.race.start -= RACE_COUNTDOWN;
    else if (order == 'w')
        visit_won(&visit, run_of("R200"), false, false);
    else
        visit_share(&visit, run_of(text_of("R%c0", order)));
    seats_set_presence(&visit.seats, &visit.presence);
}

static void tell(const struct peer *peer, const char *orders)
{
    for (char reply = 0; *orders; orders++)
        CHECK(write(peer->orders, orders, 1) == 1 &&
              read(peer->replies, &reply, 1) == 1);
}

/* Peers are guests, so that none of this needs SQLite. */
static struct peer start_peer(const char *first_orders)
{
    int orders[2] = {-1, -1};
    int replies[2] = {-1, -1};
    CHECK(pipe(orders) == 0 && pipe(replies) == 0);
    const struct peer peer = {fork(), orders[1], replies[0]};
    if (!peer.pid) {
        close(orders[1]);
        arrive(&visit, folder, NULL);
        for (char order = 0; read(orders[0], &order, 1) == 1;) {
            obey(order);
            if (write(replies[1], "", 1) != 1)
                break;
        }
        _exit(0);
    }
    close(orders[0]);
    close(replies[1]);
    tell(&peer, first_orders);
    return peer;
}

static void kill_peer(const struct peer *peer)
{
    kill(peer->pid, SIGKILL);
    waitpid(peer->pid, NULL, 0);
    close(peer->orders);
    close(peer->replies);
}

static void use_folder(const char *name)
{
    folder = host_folder(name);
    source = source_of(LONG_LEVEL);
}

static bool step(void)
{
    struct buffer notice = {0};
    visit.last_look = 0;
    const bool changed = visit_step(&visit, clock_now(), &notice);
    buffer_free(&notice);
    return changed;
}

static void a_follower_matches_a_replay_however_its_run_changes(void)
{
    const struct stage *stage =
        stage_of("gravity: on\n#.........#\n#.@..O.*..#\n"
                 "###########\n#E#########\n");
    struct random random = {17};
    struct run run = {0};
    struct follower follower;
    follower_init(&follower, stage);
    for (int i = 0; i < 400; i++) {
        if (random_percent(&random, 15))
            run_cut(&run, (uint32_t)random_below(&random, (int)run.ticks + 1));
        run_add(&run, (unsigned)random_below(&random, 3),
                (uint32_t)random_below(&random, 9));
        follower_take(&follower, &run);
        follower_advance(&follower, i % 3 ? 2 : UINT32_MAX);
        if (i % 3)
            continue;
        struct world replay;
        world_init(&replay, stage);
        run_play(&run, &replay);
        CHECK(world_hash(0, &replay) == world_hash(0, &follower.world));
        world_free(&replay);
    }
    follower_free(&follower);
    run_free(&run);
}

static void a_seat_is_freed_however_its_visitor_ends(void)
{
    use_folder("cap");
    const struct peer first = start_peer("e");
    const struct peer second = start_peer("e");
    CHECK(!visit_open(&visit, folder, NULL, 2, 9));
    kill_peer(&first);
    if (CHECK(visit_open(&visit, folder, NULL, 2, 9))) {
        struct other other = {0};
        CHECK(visit_find_other(&visit, &other));
        CHECK_SAME(other.presence.name, "guest 2");
        CHECK_SAME(other.presence.title, "Long");
        CHECK_SAME(other.presence.origin, "");
        visit_close(&visit);
    }
    kill_peer(&second);
}

static void a_ghost_follows_its_visitor_forward_back_and_away(void)
{
    struct live_ghost ghosts[VISIT_MAX_GHOSTS];
    use_folder("ghost");
    const struct peer peer = start_peer("e3");
    arrive(&visit, folder, NULL);
    visit_set_level(&visit, source);
    CHECK(step() && !step());
    if (CHECK(visit_ghosts(&visit, ghosts) == 1)) {
        CHECK_SAME(ghosts->name, "guest 1");
        CHECK_NEAR(ghosts->world->body.x, 3.5, 0.01);
        tell(&peer, "51");
        CHECK(step());
        CHECK_NEAR(ghosts->world->body.x, 1.5, 0.01);
    }
    CHECK(!visit_toggle_ghosts(&visit) && !step() &&
          !visit_ghosts(&visit, ghosts));
    CHECK(visit_toggle_ghosts(&visit));
    kill(peer.pid, SIGSTOP);
    CHECK(step() && visit_ghosts(&visit, ghosts) == 1);
    kill_peer(&peer);
    CHECK(step() && !visit_ghosts(&visit, ghosts));
    visit_close(&visit);
}

static void at_most_eight_are_ghosts_and_only_from_this_level(void)
{
    struct live_ghost ghosts[VISIT_MAX_GHOSTS];
    struct peer peers[VISIT_MAX_GHOSTS + 1];
    use_folder("crowd");
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        peers[i] = start_peer("e1");
    arrive(&visit, folder, NULL);
    visit_set_level(&visit, source);
    CHECK(step() && visit_ghosts(&visit, ghosts) == VISIT_MAX_GHOSTS);
    tell(&peers[0], "l");
    tell(&peers[1], "l");
    CHECK(step() && visit_ghosts(&visit, ghosts) == VISIT_MAX_GHOSTS - 1);
    visit_set_level(&visit, NULL);
    visit_set_level(&visit, source_of(HALL_LEVEL));
    CHECK(!step() && !visit_ghosts(&visit, ghosts));
    visit_close(&visit);
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        kill_peer(&peers[i]);
}

static void a_watcher_gets_the_run_until_its_visitor_leaves_the_level(void)
{
    struct other other = {0};
    use_folder("watch");
    const struct peer peer = start_peer("e2");
    arrive(&visit, folder, NULL);
    CHECK(visit_find_other(&visit, &other));
    visit_watch(&visit, &other);
    CHECK(visit_watched_run(&visit)->ticks == 20);
    tell(&peer, "4");
    CHECK(step() && visit_watched_run(&visit)->ticks == 40);
    tell(&peer, "l");
    CHECK(step() && !visit_watched_run(&visit));
    visit_close(&visit);
    kill_peer(&peer);
}

static void a_race_has_one_start_and_one_order_whoever_drops_out(void)
{
    use_folder("race");
    const struct peer winner = start_peer("r");
    const struct peer dropped = start_peer("r");
    const struct peer early_leaver = start_peer("r");
    arrive(&visit, folder, NULL);
    const struct race_entry open = race_find_open(&visit.seats, clock_now());
    visit_join_race(&visit);
    CHECK(visit.presence.race.start == open.start &&
          visit.presence.race.seed == open.seed && visit.race.count == 4);
    tell(&early_leaver, "q");
    step();
    CHECK(visit.race.count == 3);

    /* All move the start back, rather than wait for it. */
    tell(&winner, "se");
    tell(&dropped, "se");
    obey('s');
    obey('e');
    step();
    CHECK(!race_find_open(&visit.seats, clock_now()).start);
    tell(&winner, "w");
    kill_peer(&winner);
    kill_peer(&dropped);
    obey('w');
    step();
    CHECK_SAME(visit_result(&visit), "Place 2 of 3");
    if (CHECK(visit.race.count == 3)) {
        CHECK_SAME(visit.race.racers[0].name, "guest 1");
        CHECK(visit.race.racers[2].race.has_left &&
              !visit.race.racers[2].race.time);
    }
    visit_close(&visit);
    kill_peer(&early_leaver);
}

static void two_who_start_a_countdown_at_once_end_in_one_race(void)
{
    use_folder("tie");
    const struct peer peer = start_peer("r");
    arrive(&visit, folder, NULL);
    const struct race_entry open = race_find_open(&visit.seats, clock_now());
    visit_join_race(&visit);
    visit.presence.race =
        (struct race_entry){.start = open.start + 1, .seed = 5};
    step();
    CHECK(visit.presence.race.seed == open.seed && visit.race.count == 2);
    visit_close(&visit);
    kill_peer(&peer);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_follower_matches_a_replay_however_its_run_changes),
        TEST(a_seat_is_freed_however_its_visitor_ends),
        TEST(a_ghost_follows_its_visitor_forward_back_and_away),
        TEST(at_most_eight_are_ghosts_and_only_from_this_level),
        TEST(a_watcher_gets_the_run_until_its_visitor_leaves_the_level),
        TEST(a_race_has_one_start_and_one_order_whoever_drops_out),
        TEST(two_who_start_a_countdown_at_once_end_in_one_race),
    };
    return tap_run(tests, COUNT_OF(tests));
}
