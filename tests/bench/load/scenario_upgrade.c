/* An upgrade under a crowd that is spread over all depths, and what a relay costs a key. */
#include "base/local_socket.h"
#include "bench/load/gloamd.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"
#include "bench/load/saved_games.h"

#include <err.h>
#include <jansson.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 5000, LONGEST_WAIT_MS = 2000, MOVES_IN_TURN = 200 };

/* Gives a command, runs the loop until it is answered, and returns a reference to the answer. */
static json_t *control(struct crowd *crowd, const char *command)
{
    char *path = xasprintf("%s/control", crowd->server->folder);
    struct pollfd socket = {.fd = local_socket_connect(path), .events = POLLIN};
    if (socket.fd < 0 || dprintf(socket.fd, "{\"command\": \"%s\"}\n", command) < 0)
        err(EXIT_FAILURE, "cannot reach %s", path);
    while (poll(&socket, 1, 0) == 0)
        crowd_wait(crowd, 0.1);
    FILE *stream = fdopen(socket.fd, "r");
    json_t *answer = json_loadf(stream, JSON_DISABLE_EOF_CHECK, NULL);
    if (json_object_get(answer, "result") == NULL)
        errx(EXIT_FAILURE, "%s failed; see %s", command, crowd->server->folder);
    fclose(stream);
    free(path);
    return answer;
}

static void upgrade_under_a_crowd(const struct bench *bench, int count)
{
    struct gloamd *gloamd = gloamd_start(
        bench,
        (struct gloamd_options){.world = "depths", .accounts = count, .prepare = saved_games_make});
    struct crowd *players = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, count);
    crowd_grow(players, count);
    struct figures calm = peers_play_on_schedule(bench, players, player_play_visibly);

    struct schedule *keys = crowd_schedule(players, player_play_visibly, 1);
    crowd_start_measuring(players);
    json_decref(control(players, "upgrade"));
    crowd_wait(players, bench->seconds);
    schedule_stop(keys);
    struct figures during = crowd_figures(players);

    report_figure("Players", count, "");
    report_limit("Players dropped", during.dropped, "", 0);
    report_limit("Longest wait for an answer", during.longest, "ms", LONGEST_WAIT_MS);
    report_ratio("The same", during.longest, "ms", "that without an upgrade", calm.longest, 0);
    report_figure("99th percentile", during.p99, "ms");
    report_figure("The daemon's CPU for the upgrade, a player",
                  (during.cpu_per_move - calm.cpu_per_move) * during.moves / count, "us");
    crowd_free(players);
    gloamd_stop(gloamd);
}

static double cpu_per_move(struct crowd *crowd)
{
    crowd_grow(crowd, PLAYERS_IN_TURN);
    return peers_play_in_turn(crowd, player_shuffle, MOVES_IN_TURN).cpu_per_move;
}

/* The relay's time is counted with the daemon's. */
static void cost_of_a_key(const struct bench *bench)
{
    struct gloamd *gloamd = gloamd_start(
        bench, (struct gloamd_options){.world = "depths", .accounts = 2 * PLAYERS_IN_TURN});
    struct server *server = gloamd->server;
    struct crowd *early = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, PLAYERS_IN_TURN);
    struct crowd *late = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, PLAYERS_IN_TURN);
    double before = cpu_per_move(early);

    json_decref(control(early, "upgrade"));
    json_t *status = control(early, "status");
    json_unpack(status, "{s{s[{si}]}}", "result", "relays", "pid",
                APPEND(server->processes, server->process_count));
    json_decref(status);
    crowd_wait(early, 1);
    report_ratio("CPU a move, connected since", cpu_per_move(late), "us", "that before any upgrade",
                 before, 1.1);
    report_ratio("CPU a move, through a relay", cpu_per_move(early), "us",
                 "that before any upgrade", before, 0);
    server->process_count--; /* it ends with the daemon, and is no child of ours */
    crowd_free(late);
    crowd_free(early);
    gloamd_stop(gloamd);
}

void scenario_upgrade(const struct bench *bench)
{
    report_heading("upgrade: players at all depths at a key a second, and the cost of a relay");
    upgrade_under_a_crowd(bench, bench_scaled(bench, PLAYERS));
    cost_of_a_key(bench);
}
