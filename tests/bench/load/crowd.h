/*
 * Clients that all play one role against one server, and the figures of their play. A crowd that
 * cannot join ends the benchmark with the screen of a client that is stuck.
 */
#pragma once

#include "base/random.h"
#include "bench/load/link.h"
#include "bench/load/schedule.h"
#include "bench/load/screen.h"
#include "bench/load/server.h"

enum client_state { CLIENT_JOINING, CLIENT_PLAYING, CLIENT_GONE };

struct client {
    struct crowd *crowd;
    int number; /* picks its account */
    enum client_state state;
    struct link *link;
    struct event *readable;
    struct screen *screen;
    int64_t waiting_since; /* when its oldest unanswered key was due, or 0 */
    bool waiting_for_move;

    /* For the role. */
    int stage;
    int games;
    bool has_key;
    enum direction heading;
    struct random random;
};

struct press {
    const char *keys; /* NULL when there is nothing to press */
    bool is_move;     /* a step or a blow, as opposed to the answer to a prompt */
};

typedef struct press chooser(struct client *client);

struct role {
    struct link *(*connect)(struct client *client);

    /* Called on each output until it returns true. */
    bool (*join)(struct client *client);

    bool leaves_once_joined;
    bool seeded; /* its games have seeds that follow from its number */
    const char *terminal;
    struct size size; /* over telnet; crowd_new makes it 80x24 */
    const void *data;
};

struct tally {
    int64_t keys, answered_moves, turns, bytes, cpu_nanoseconds, time;
};

struct crowd {
    struct event_base *base;
    struct server *server;
    struct role role;
    int next_number;
    struct client **clients;
    size_t count;
    size_t joined, dropped, waiting;
    int64_t patience; /* microseconds, after which a key is taken to have no answer */
    chooser *choose;
    struct tally tally;
    int64_t *latencies;
    size_t latency_count;
};

struct figures {
    double moves; /* turns by the server's count where it has one, else answered moves */
    double
        keys_per_move;   /* CPU and bytes of keys that took no turn are charged to those that did */
    double cpu_per_move; /* microseconds */
    double bytes_per_move;
    double cpu_percent; /* of one core */
    double median, p99; /* milliseconds from when a move was due to the first byte of its answer */
    double longest;     /* likewise */
    double dropped;
};

struct crowd *crowd_new(struct event_base *base, struct server *server, struct role role,
                        int first_number);
void crowd_free(struct crowd *crowd);

/* Connects one more client, which joins while the loop runs. */
void crowd_add(struct crowd *crowd);

/* Adds clients until there are `count`, and waits for all of them to join. */
void crowd_grow(struct crowd *crowd, int count);

/* Each client presses once, `at_once` of them at a time. False if none had anything to press. */
bool crowd_take_turns(struct crowd *crowd, chooser *choose, size_t at_once);

/* Each client presses at this rate while the loop runs, evenly spaced, until schedule_stop. */
struct schedule *crowd_schedule(struct crowd *crowd, chooser *choose, double keys_per_second);

/* Runs the loop. */
void crowd_wait(struct crowd *crowd, double seconds);

void crowd_stop_reading(struct crowd *crowd);

void crowd_start_measuring(struct crowd *crowd);
struct figures crowd_figures(struct crowd *crowd);

void client_type(struct client *client, const char *keys);
