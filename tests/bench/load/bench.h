/* One run of the load benchmark: its settings, and the scenarios that it can play. */
#pragma once

#include <event2/event.h>

struct bench {
    const char *daemon, *floor, *maps; /* paths */
    const char *released_maps;         /* the worlds of the first release */
    const char *earlier_daemon;        /* to hold the counts against, or NULL */
    double scale;                      /* of the numbers of players in the large scenarios */
    double seconds;                    /* of each measurement on a schedule */
    const char *folder;                /* removed after the run */
    struct event_base *base;
};

static inline int bench_scaled(const struct bench *bench, int players)
{
    return (int)(players * bench->scale + 0.5);
}

void scenario_moves(const struct bench *bench);
void scenario_counts(const struct bench *bench);
void scenario_bytes(const struct bench *bench);
void scenario_memory(const struct bench *bench);
void scenario_map(const struct bench *bench);
void scenario_telnet(const struct bench *bench);
void scenario_ssh(const struct bench *bench);
void scenario_party(const struct bench *bench);
void scenario_web(const struct bench *bench);
void scenario_rush(const struct bench *bench);
void scenario_news(const struct bench *bench);
void scenario_upgrade(const struct bench *bench);
