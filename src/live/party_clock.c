#include "live/party_clock.h"

#include "base/clock.h"
#include "game/party.h"

#include <event2/event.h>

/* One count for each seat, and this one. */
enum { STAIRS = PARTY_MAX, COUNT_COUNT };

/* A player who fights alone may think for longer, since that stops nobody from moving. */
enum { ROUND_SECONDS = 10, STALL_SECONDS = 60, STAIRS_SECONDS = 10 };

struct party_clock {
    const struct game *game;
    const struct party_clock_handlers *handlers;
    void *context;
    struct event *timer;
    int64_t due[COUNT_COUNT]; /* by clock_microseconds; 0 for a count that does not run */
};

/* 0 if the count should not run. */
static int seconds_allowed(const struct game *game, size_t count)
{
    if (game->outcome != OUTCOME_PLAYING || game_awaits_retry(game))
        return 0;
    if (count == STAIRS)
        return party_climber(game) != NULL ? STAIRS_SECONDS : 0;
    if (count >= game->hero_count)
        return 0;
    const struct hero *hero = game->heroes[count];
    enum party_wait wait = party_wait_for(hero);
    if (wait == PARTY_WAIT_NONE)
        return 0;
    return wait == PARTY_WAIT_STALL && party_is_attentive(hero) ? STALL_SECONDS : ROUND_SECONDS;
}

void party_clock_update(struct party_clock *clock, const struct hero *acted)
{
    int64_t now = clock_microseconds();
    int64_t soonest = INT64_MAX;
    if (acted != NULL)
        clock->due[acted->seat.number] = 0;
    for (size_t i = 0; i < COUNT_COUNT; i++) {
        int seconds = seconds_allowed(clock->game, i);
        int64_t latest = now + (int64_t)seconds * MICROSECONDS_PER_SECOND;
        if (seconds == 0 || clock->due[i] == 0 || clock->due[i] > latest)
            clock->due[i] = seconds > 0 ? latest : 0;
        if (seconds == 0)
            continue;
        int64_t tick =
            clock->due[i] > now ? (clock->due[i] - now - 1) % MICROSECONDS_PER_SECOND + 1 : 0;
        soonest = tick < soonest ? tick : soonest;
    }
    struct timeval delay = clock_timeval(soonest != INT64_MAX ? soonest : 0);
    if (soonest != INT64_MAX)
        evtimer_add(clock->timer, &delay);
    else
        evtimer_del(clock->timer);
}

static void on_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct party_clock *clock = context;
    int64_t now = clock_microseconds();
    for (size_t i = 0; i < COUNT_COUNT; i++) {
        if (clock->due[i] == 0 || clock->due[i] > now)
            continue;
        clock->due[i] = 0;
        if (i == STAIRS)
            clock->handlers->expired(clock->context, party_climber(clock->game), COMMAND_CLIMB);
        else
            clock->handlers->expired(clock->context, clock->game->heroes[i], COMMAND_TIME_OUT);
    }
    party_clock_update(clock, NULL);
    clock->handlers->ticked(clock->context);
}

struct party_clock *party_clock_new(struct event_base *loop, const struct game *game,
                                    const struct party_clock_handlers *handlers, void *context)
{
    struct party_clock *clock = xmalloc(sizeof *clock);
    *clock =
        (struct party_clock){game, handlers, context, .timer = evtimer_new(loop, on_timer, clock)};
    return clock;
}

void party_clock_free(struct party_clock *clock)
{
    event_free(clock->timer);
    free(clock);
}

void party_clock_stop(struct party_clock *clock)
{
    for (size_t i = 0; i < COUNT_COUNT; i++)
        clock->due[i] = 0;
    evtimer_del(clock->timer);
}

int party_clock_seconds(const struct party_clock *clock, const struct hero *hero)
{
    int64_t due = clock->due[hero != NULL ? hero->seat.number : STAIRS];
    int64_t left = due - clock_microseconds();
    return due == 0 ? 0 : left <= 0 ? 1 : (int)((left - 1) / MICROSECONDS_PER_SECOND + 1);
}
