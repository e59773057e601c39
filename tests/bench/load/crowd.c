#include "bench/load/crowd.h"

#include "base/clock.h"
#include "base/memory.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum {
    JOINING_AT_ONCE = 16,
    JOIN_PATIENCE = 90 * MICROSECONDS_PER_SECOND,
    ANSWER_PATIENCE = MICROSECONDS_PER_SECOND / 10,
    READ_SIZE = 16384
};

struct crowd *crowd_new(struct event_base *base, struct server *server, struct role role,
                        int first_number)
{
    struct crowd crowd = {.base = base,
                          .server = server,
                          .role = role,
                          .next_number = first_number,
                          .patience = ANSWER_PATIENCE};
    crowd.role.size = (struct size){SCREEN_WIDTH, SCREEN_HEIGHT};
    return xmemdup(&crowd, sizeof crowd);
}

static void stop_waiting(struct client *client)
{
    client->crowd->waiting -= client->waiting_since != 0;
    client->waiting_since = 0;
}

static void hang_up(struct client *client)
{
    if (client->state == CLIENT_GONE)
        return;
    client->state = CLIENT_GONE;
    stop_waiting(client);
    event_free(client->readable);
    client->link->close(client->link);
}

static void drop(struct client *client)
{
    client->crowd->dropped++;
    hang_up(client);
}

void crowd_free(struct crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++) {
        hang_up(crowd->clients[i]);
        screen_free(crowd->clients[i]->screen);
        free(crowd->clients[i]);
    }
    free(crowd->clients);
    free(crowd->latencies);
    free(crowd);
}

static void note_latency(struct client *client)
{
    struct crowd *crowd = client->crowd;
    *APPEND(crowd->latencies, crowd->latency_count) = clock_microseconds() - client->waiting_since;
}

static void take_output(struct client *client, const char *bytes, size_t length)
{
    struct crowd *crowd = client->crowd;

    if (client->waiting_since != 0 && client->waiting_for_move) {
        note_latency(client);
        crowd->tally.answered_moves++;
    }
    stop_waiting(client);
    crowd->tally.bytes += (int64_t)length;
    if (client->link->show)
        client->link->show(client->link, client->screen);
    else
        screen_feed(client->screen, bytes, length);

    if (client->state == CLIENT_JOINING && crowd->role.join(client) &&
        client->state != CLIENT_GONE) {
        client->state = CLIENT_PLAYING;
        crowd->joined++;
        if (crowd->role.leaves_once_joined)
            hang_up(client);
    }
}

static void on_readable(evutil_socket_t descriptor, short what, void *data)
{
    struct client *client = data;
    char bytes[READ_SIZE];
    (void)descriptor, (void)what;

    ssize_t length = client->link->read(client->link, bytes, sizeof bytes);
    if (length == LINK_CLOSED)
        drop(client);
    else if (length > 0)
        take_output(client, bytes, (size_t)length);
}

void client_type(struct client *client, const char *keys)
{
    if (client->state != CLIENT_GONE && !client->link->write(client->link, keys, strlen(keys)))
        drop(client);
}

void crowd_add(struct crowd *crowd)
{
    struct client *client = xcalloc(1, sizeof *client);

    client->crowd = crowd;
    client->number = crowd->next_number++;
    client->screen = screen_new(crowd->role.size);
    client->random = random_stream(&(struct seed){{0}}, "client", (uint64_t)client->number);
    client->link = crowd->role.connect(client);
    client->readable =
        event_new(crowd->base, client->link->descriptor, EV_READ | EV_PERSIST, on_readable, client);
    event_add(client->readable, NULL);
    crowd->clients = xgrow(crowd->clients, crowd->count, sizeof(struct client *));
    crowd->clients[crowd->count++] = client;
}

static void ignore_event(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what, (void)data;
}

/* Runs the loop until the count reaches the target, and says whether it did in time. */
static bool run_until(struct crowd *crowd, const size_t *count, size_t target, int64_t patience)
{
    struct event *alarm = evtimer_new(crowd->base, ignore_event, NULL);
    struct timeval interval = clock_timeval(patience);

    evtimer_add(alarm, &interval);
    while (*count != target && evtimer_pending(alarm, NULL))
        event_base_loop(crowd->base, EVLOOP_ONCE);
    event_free(alarm);
    return *count == target;
}

static void fail_to_join(const struct crowd *crowd)
{
    size_t stuck = crowd->count - 1;
    while (stuck > 0 && crowd->clients[stuck]->state == CLIENT_PLAYING)
        stuck--;
    screen_dump(crowd->clients[stuck]->screen);
    errx(EXIT_FAILURE, "client %zu did not get into a game; see %s", stuck, crowd->server->folder);
}

void crowd_grow(struct crowd *crowd, int count)
{
    while ((int)crowd->count < count) {
        for (int batch = min_int(JOINING_AT_ONCE, count - (int)crowd->count); batch > 0; batch--)
            crowd_add(crowd);
        if (!run_until(crowd, &crowd->joined, crowd->count, JOIN_PATIENCE))
            fail_to_join(crowd);
    }
}

static bool press(struct client *client, int64_t due)
{
    struct crowd *crowd = client->crowd;
    if (client->state != CLIENT_PLAYING)
        return false;

    struct press chosen = crowd->choose(client);
    if (!chosen.keys)
        return false;
    if (client->waiting_since == 0) {
        client->waiting_since = due;
        client->waiting_for_move = chosen.is_move;
        crowd->waiting++;
    }
    crowd->tally.keys++;
    client_type(client, chosen.keys);
    return true;
}

bool crowd_take_turns(struct crowd *crowd, chooser *choose, size_t at_once)
{
    bool pressed = false;

    crowd->choose = choose;
    for (size_t next = 0; next < crowd->count;) {
        size_t first = next;
        do
            pressed |= press(crowd->clients[next++], clock_microseconds());
        while (next < crowd->count && crowd->waiting < at_once);
        if (!run_until(crowd, &crowd->waiting, 0, crowd->patience))
            for (size_t i = first; i < next; i++)
                stop_waiting(crowd->clients[i]);
    }
    return pressed;
}

static void press_when_due(void *data, int64_t index, int64_t due)
{
    struct crowd *crowd = data;
    press(crowd->clients[(size_t)index % crowd->count], due);
}

struct schedule *crowd_schedule(struct crowd *crowd, chooser *choose, double keys_per_second)
{
    crowd->choose = choose;
    return schedule_start(crowd->base, keys_per_second * (double)crowd->count, press_when_due,
                          crowd);
}

void crowd_wait(struct crowd *crowd, double seconds)
{
    struct timeval interval = clock_timeval((int64_t)(seconds * MICROSECONDS_PER_SECOND));
    event_base_loopexit(crowd->base, &interval);
    event_base_dispatch(crowd->base);
}

void crowd_stop_reading(struct crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++) {
        /* The kernel would otherwise soak up megabytes before the server noticed. */
        setsockopt(crowd->clients[i]->link->descriptor, SOL_SOCKET, SO_RCVBUF, &(int){1},
                   sizeof(int));
        event_del(crowd->clients[i]->readable);
    }
}

static int64_t turns_so_far(const struct crowd *crowd)
{
    if (crowd->server->metrics_port == 0)
        return crowd->tally.answered_moves;
    return server_metric(crowd->server, "gloamd_turns_total");
}

void crowd_start_measuring(struct crowd *crowd)
{
    free(crowd->latencies);
    crowd->latencies = NULL;
    crowd->latency_count = 0;
    crowd->tally = (struct tally){0};
    crowd->tally.turns = turns_so_far(crowd);
    crowd->tally.cpu_nanoseconds = server_cpu_nanoseconds(crowd->server);
    crowd->tally.time = clock_microseconds();
}

/* A move that is still unanswered counts with the time it has waited. */
static void settle(struct crowd *crowd)
{
    run_until(crowd, &crowd->waiting, 0, crowd->patience);
    for (size_t i = 0; i < crowd->count; i++) {
        if (crowd->clients[i]->waiting_since != 0 && crowd->clients[i]->waiting_for_move)
            note_latency(crowd->clients[i]);
        stop_waiting(crowd->clients[i]);
    }
}

static int compare_latencies(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static double percentile(struct crowd *crowd, size_t percent)
{
    if (crowd->latency_count == 0)
        return 0;
    qsort(crowd->latencies, crowd->latency_count, sizeof *crowd->latencies, compare_latencies);
    size_t rank = crowd->latency_count * percent / 100;
    return (double)crowd->latencies[rank - (rank == crowd->latency_count)] / 1000;
}

struct figures crowd_figures(struct crowd *crowd)
{
    const struct tally *tally = &crowd->tally;

    settle(crowd);
    double cpu = (double)(server_cpu_nanoseconds(crowd->server) - tally->cpu_nanoseconds) / 1000;
    double time = (double)(clock_microseconds() - tally->time);
    double moves = (double)(turns_so_far(crowd) - tally->turns);
    return (struct figures){.moves = moves,
                            .keys_per_move = (double)tally->keys / moves,
                            .cpu_per_move = cpu / moves,
                            .bytes_per_move = (double)tally->bytes / moves,
                            .cpu_percent = 100 * cpu / time,
                            .median = percentile(crowd, 50),
                            .p99 = percentile(crowd, 99),
                            .longest = percentile(crowd, 100),
                            .dropped = (double)crowd->dropped};
}
