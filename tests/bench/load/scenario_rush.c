/* What a bystander feels when hundreds of others ask for something costly at the same moment. */
#include "bench/load/gloamd.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

#include <arpa/telnet.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>

enum {
    RUSHERS = 500,
    BYSTANDERS = 100,
    BYSTANDER_KEYS_PER_SECOND = 10,
    ROUNDS = 5,
    SETTLING_KEYS = 3,
    MARGIN_MS = 20,
};

/* A stall is so large a part of so short a time that the 99th percentile cannot miss it. */
static const double window_seconds = 1;

static void start_game(struct client *client)
{
    client_type(client, "\r");
}

static void explore(struct client *client)
{
    client_type(client, "x");
}

static void resize(struct client *client)
{
    static const unsigned char size[] = {IAC, SB, TELOPT_NAWS, 0, 200, 0, 50, IAC, SE};
    client->link->write(client->link, (const char *)size, sizeof size);
}

/* In the order in which one crowd makes them. */
static const struct rush {
    const char *name;
    void (*act)(struct client *client);
} rushes[] = {{"start games", start_game}, {"explore", explore}, {"resize to 200x50", resize}};

/* Sums over the rounds, but for the worst. */
struct outcome {
    double p99, worst_p99, cpu_percent;
    int served;
};

static bool has_output(const struct client *client)
{
    int bytes = 0;
    return ioctl(client->link->descriptor, FIONREAD, &bytes) == 0 && bytes > 0;
}

/* The crowd's output is read only afterwards, or the bystanders would wait for our own loop. */
static void measure(const struct rush *rush, struct crowd *crowd, struct crowd *bystanders,
                    struct outcome *outcome)
{
    if (crowd->dropped > 0)
        errx(EXIT_FAILURE, "%zu of the crowd were dropped", crowd->dropped);
    for (size_t i = 0; i < crowd->count; i++)
        event_del(crowd->clients[i]->readable);
    crowd_start_measuring(bystanders);
    struct schedule *keys = crowd_schedule(bystanders, player_play, BYSTANDER_KEYS_PER_SECOND);
    for (size_t i = 0; i < crowd->count; i++)
        rush->act(crowd->clients[i]);
    crowd_wait(bystanders, window_seconds);
    schedule_stop(keys);

    struct figures figures = crowd_figures(bystanders);
    outcome->p99 += figures.p99;
    outcome->worst_p99 = figures.p99 > outcome->worst_p99 ? figures.p99 : outcome->worst_p99;
    outcome->cpu_percent += figures.cpu_percent;
    for (size_t i = 0; i < crowd->count; i++) {
        outcome->served += has_output(crowd->clients[i]);
        event_add(crowd->clients[i]->readable, NULL);
    }
    crowd_wait(crowd, window_seconds / 2);
}

static struct press list_worlds(struct client *client)
{
    (void)client;
    return (struct press){"p", false};
}

static void play_round(struct gloamd *gloamd, int count, struct crowd *bystanders,
                       struct outcome *outcomes)
{
    struct crowd *crowd = gloamd_lobby_sitters(gloamd, count);
    crowd_grow(crowd, count);
    crowd_take_turns(crowd, list_worlds, 1);
    crowd_wait(crowd, window_seconds / 2);
    for (size_t i = 0; i < COUNT_OF(rushes); i++) {
        measure(&rushes[i], crowd, bystanders, &outcomes[i]);
        /* This leaves each of them on the map, with no prompt open. */
        for (int key = 0; key < SETTLING_KEYS && i + 1 < COUNT_OF(rushes); key++)
            crowd_take_turns(crowd, player_play, crowd->count);
    }
    crowd_free(crowd);
}

void scenario_rush(const struct bench *bench)
{
    int count = bench_scaled(bench, RUSHERS);
    struct outcome outcomes[COUNT_OF(rushes)] = {0};

    report_heading("rush: %d bystanders in depths, while %d others do one thing at once",
                   BYSTANDERS, count);
    struct figures floor = peers_floor_on_schedule(bench, BYSTANDERS * BYSTANDER_KEYS_PER_SECOND);
    struct gloamd *gloamd = gloamd_start(
        bench, (struct gloamd_options){.world = "depths", .accounts = BYSTANDERS + ROUNDS * count});
    struct crowd *bystanders = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, BYSTANDERS);
    crowd_grow(bystanders, BYSTANDERS);
    for (int round = 0; round < ROUNDS; round++)
        play_round(gloamd, count, bystanders, outcomes);

    for (size_t i = 0; i < COUNT_OF(rushes); i++) {
        const struct outcome *outcome = &outcomes[i];
        printf("  They %s: %.0f%% of a core in that second, and %.0f%% of them were answered\n",
               rushes[i].name, outcome->cpu_percent / ROUNDS,
               100.0 * outcome->served / (ROUNDS * count));
        report_limit("99th percentile above the floor's, mean", outcome->p99 / ROUNDS - floor.p99,
                     "ms", MARGIN_MS);
        report_figure("The same in the worst round", outcome->worst_p99 - floor.p99, "ms");
    }
    report_limit("Bystanders dropped", (double)bystanders->dropped, "", 0);
    crowd_free(bystanders);
    gloamd_stop(gloamd);
}
