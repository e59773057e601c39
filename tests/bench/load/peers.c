#include "bench/load/peers.h"

#include "bench/load/crawl.h"
#include "bench/load/nethack.h"
#include "bench/load/report.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

enum { NETHACK_MOVES = 400, CRAWL_PLAYERS = 6, CRAWL_MOVES = 400 };

struct figures peers_play_in_turn(struct crowd *crowd, chooser *choose, int moves)
{
    crowd_grow(crowd, PLAYERS_IN_TURN);
    crowd_start_measuring(crowd);
    for (int i = 0; i < moves; i++)
        crowd_take_turns(crowd, choose, 1);
    return crowd_figures(crowd);
}

struct figures peers_play_on_schedule(const struct bench *bench, struct crowd *crowd,
                                      chooser *choose)
{
    struct schedule *keys = crowd_schedule(crowd, choose, 1);
    crowd_wait(crowd, 1);
    schedule_stop(keys);

    /* Reading the server's counters holds up the loop, so no key may be due meanwhile. */
    crowd_start_measuring(crowd);
    keys = crowd_schedule(crowd, choose, 1);
    crowd_wait(crowd, bench->seconds);
    schedule_stop(keys);
    return crowd_figures(crowd);
}

static struct link *connect_to_floor(struct client *client)
{
    return link_plain(link_connect(client->crowd->server->telnet_port));
}

static struct link *connect_to_ssh_floor(struct client *client)
{
    const struct crowd *crowd = client->crowd;
    return link_ssh(link_connect(crowd->server->ssh_port), "xterm",
                    *(const ssh_key *)crowd->role.data);
}

static bool is_greeted(struct client *client)
{
    (void)client;
    return true;
}

static struct press press_any_key(struct client *client)
{
    (void)client;
    return (struct press){"h", true};
}

static struct crowd *start_floor(const struct bench *bench)
{
    struct server *server = server_new(bench->folder);
    server_launch(server, (const char *[]){bench->floor, NULL});
    return crowd_new(bench->base, server,
                     (struct role){.connect = connect_to_floor, .join = is_greeted}, 0);
}

static void stop_peer(struct crowd *crowd)
{
    server_free(crowd->server);
    crowd_free(crowd);
}

struct figures peers_floor_in_turn(const struct bench *bench, int moves)
{
    struct crowd *crowd = start_floor(bench);
    struct figures figures = peers_play_in_turn(crowd, press_any_key, moves);
    report_play("floor", &figures);
    stop_peer(crowd);
    return figures;
}

struct figures peers_ssh_floor_in_turn(const struct bench *bench, int moves)
{
    struct crowd *crowd = start_floor(bench);
    ssh_key key;

    if (libssh_generate_ed25519(&key) != SSH_OK)
        errx(EXIT_FAILURE, "cannot make an SSH key");
    crowd->role.connect = connect_to_ssh_floor;
    crowd->role.data = &key;
    struct figures figures = peers_play_in_turn(crowd, press_any_key, moves);
    report_play("libssh echo", &figures);
    stop_peer(crowd);
    ssh_key_free(key);
    return figures;
}

struct figures peers_floor_on_schedule(const struct bench *bench, int players)
{
    struct crowd *crowd = start_floor(bench);
    crowd_grow(crowd, players);
    struct figures figures = peers_play_on_schedule(bench, crowd, press_any_key);
    report_play("floor", &figures);
    stop_peer(crowd);
    return figures;
}

struct nethack_figures peers_nethack(const struct bench *bench)
{
    struct nethack_figures figures = {0};

    if (!nethack_is_installed()) {
        puts("  NetHack is not installed (nethack-console), so there are no ratios to it.");
        return figures;
    }
    struct crowd *crowd = crowd_new(bench->base, nethack_server(bench->folder), nethack_role, 0);
    figures.play = peers_play_in_turn(crowd, nethack_play, NETHACK_MOVES);
    figures.kib_per_player = (double)server_memory_kib(crowd->server) / PLAYERS_IN_TURN;
    report_play("NetHack", &figures.play);
    stop_peer(crowd);
    return figures;
}

struct figures peers_crawl(const struct bench *bench)
{
    static const double drawing_seconds = 0.01; /* it draws a move in several writes */

    if (!crawl_is_installed()) {
        puts("  Crawl is not installed (crawl), so there is no ratio to it.");
        return (struct figures){0};
    }
    struct crowd *crowd = crowd_new(bench->base, server_new(bench->folder), crawl_role, 0);
    for (int count = 1; count <= CRAWL_PLAYERS; count++)
        crowd_grow(crowd, count);
    crowd_wait(crowd, 1);
    crowd_start_measuring(crowd);
    for (int i = 0; i < CRAWL_MOVES; i++) {
        crowd_take_turns(crowd, crawl_play, 1);
        crowd_wait(crowd, drawing_seconds);
    }
    struct figures figures = crowd_figures(crowd);
    report_play("Crawl", &figures);
    stop_peer(crowd);
    return figures;
}
