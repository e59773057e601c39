/* A crowd that joins, plays, watches and leaves at random, through reloads. `make soak` runs it
 * long. */
#include "base/clock.h"
#include "base/random.h"
#include "e2e/hostile.h"

#include <stdio.h>

enum { CROWD = 24, KEYS_AT_ONCE = 12, TICKS_A_VISIT = 15, TICKS_A_RELOAD = 400, PERIODS = 10 };

/* Caches take this long to fill, so a shorter run does not judge whether memory is flat. */
enum { WARM_UP = SECONDS_PER_MINUTE * MICROSECONDS_PER_SECOND };

static const char *const accounts[] = {"ada", "bob", "cyd"};

/*
 * Mostly moves, with enough Enter and Backspace to get out of whatever the others open. Without l
 * and r, which in the lobby would lead to failed log-ins that slow the real ones.
 */
static const char keys[] =
    "hjk6yubnhjk6yubnHJKxxxxx\t\t\t>>>gg\r\r\r\177\177\177<zv.ieqfpm;_tVac=?Q!";

struct crowd {
    struct secure_peer visitors[CROWD];
    struct random random;
    long ticks, visits;
};

static struct secure_peer join(struct crowd *crowd)
{
    struct random *random = &crowd->random;
    struct secure_peer visitor = hostile_visitor(random_chance(random, 30));
    struct buffer opening = {0};
    if (random_chance(random, 15))
        buffer_printf(&opening, "l%s\r%s\r", accounts[random_below(random, COUNT_OF(accounts))],
                      PASSWORD);
    buffer_add_byte(&opening, random_chance(random, 25) ? 'w' : 'p');
    buffer_add_byte(&opening, (unsigned char)('a' + random_below(random, 4)));
    secure_peer_type(&visitor, opening.data);
    buffer_free(&opening);
    crowd->visits++;
    return visitor;
}

static void act(struct crowd *crowd, struct secure_peer *visitor)
{
    struct random *random = &crowd->random;
    peer_read(&visitor->peer);
    buffer_clear(&visitor->peer.received);
    if (visitor->peer.closed || random_below(random, TICKS_A_VISIT) == 0) {
        (random_chance(random, 50) ? secure_peer_reset : secure_peer_close)(visitor);
        *visitor = join(crowd);
        return;
    }
    char typed[KEYS_AT_ONCE + 1] = "";
    for (int i = 0; i < KEYS_AT_ONCE; i++)
        typed[i] = keys[random_below(random, sizeof keys - 1)];
    secure_peer_type(visitor, typed);
}

/* Each time with a new version of one world, so that old versions have to be let go. */
static void reload(long version)
{
    char *name = xasprintf("Hall %ld", version);
    operator_write_world(name);
    free(name);
    CONTROL(0, "reload");
}

/* Returns the least memory of the period, which leaves out passing needs such as a hash's. */
static long run_period(struct crowd *crowd, int64_t microseconds)
{
    long least = hostile_memory();
    for (int64_t end = clock_microseconds() + microseconds; clock_microseconds() < end;) {
        act(crowd, &crowd->visitors[random_below(&crowd->random, CROWD)]);
        if (++crowd->ticks % TICKS_A_RELOAD == 0)
            reload(crowd->ticks);
        hostile_meanwhile();
        client_read_all(1);
        long memory = hostile_memory();
        least = memory < least ? memory : least;
    }
    return least;
}

TEST(a_changing_crowd_leaves_memory_flat)
{
    int64_t period = test_setting("GLOAMD_SOAK_SECONDS", 2) * MICROSECONDS_PER_SECOND / PERIODS;
    hostile_begin("recording.enabled=yes");
    for (size_t i = 0; i < COUNT_OF(accounts); i++)
        hostile_register(accounts[i]);
    RUN("cp", "-R", "--no-preserve=mode", test_source_path("maps/."), test_scratch_path("maps"));
    reload(0);
    struct seed seed = seed_from_text("soak");
    struct crowd crowd = {.random = random_stream(&seed, "crowd", 0)};
    for (int i = 0; i < CROWD; i++)
        crowd.visitors[i] = join(&crowd);
    for (int i = 1; i <= PERIODS; i++) {
        long memory = run_period(&crowd, period);
        printf("%ld visits, %ld reloads: %ld KiB\n", crowd.visits, crowd.ticks / TICKS_A_RELOAD,
               memory);
        fflush(stdout);
        if (i <= PERIODS / 2 || i * period < WARM_UP)
            hostile_take_baseline();
    }
    for (int i = 0; i < CROWD; i++)
        secure_peer_close(&crowd.visitors[i]);
    hostile_end();
}
