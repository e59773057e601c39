/* What one move costs, with 20 players in turn and one key in flight. */
#include "bench/load/hall.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

#include <err.h>
#include <sched.h>

enum { MOVES = 1000, MAP_ROWS = SCREEN_HEIGHT - 3 };

static struct gloamd *start_depths(const struct bench *bench)
{
    return gloamd_start(bench,
                        (struct gloamd_options){.world = "depths", .accounts = PLAYERS_IN_TURN});
}

/* Stops the daemon afterwards. */
static struct figures play(struct gloamd *gloamd, enum transport transport, const char *terminal,
                           chooser *choose)
{
    struct crowd *crowd = gloamd_players(gloamd, transport, terminal, PLAYERS_IN_TURN);
    struct figures figures = peers_play_in_turn(crowd, choose, MOVES);

    report_play(transport == OVER_SSH ? "gloamd over SSH" : "gloamd over telnet", &figures);
    crowd_free(crowd);
    gloamd_stop(gloamd);
    return figures;
}

static void compare_moves(const struct bench *bench, const char *where)
{
    report_heading("moves: %d players in turn in depths, one key in flight, %s", PLAYERS_IN_TURN,
                   where);
    struct figures floor = peers_floor_in_turn(bench, MOVES);
    struct figures nethack = peers_nethack(bench).play;
    struct figures telnet = play(start_depths(bench), OVER_TELNET, TERMINAL_256, player_play);
    struct figures echo = peers_ssh_floor_in_turn(bench, MOVES);
    struct figures ssh = play(start_depths(bench), OVER_SSH, TERMINAL_256, player_play);

    report_ratio("CPU a move, telnet", telnet.cpu_per_move, "us", "NetHack's", nethack.cpu_per_move,
                 1.0 / 2);
    report_ratio("CPU a move, telnet", telnet.cpu_per_move, "us", "the floor's", floor.cpu_per_move,
                 1.7);
    report_ratio("CPU a move, SSH", ssh.cpu_per_move, "us", "the libssh echo's", echo.cpu_per_move,
                 1.4);
}

/*
 * With one key in flight, a server on a processor of its own is woken from idle for each, which in
 * a virtual machine costs more than the move. Sharing ours shows the work without that.
 */
void scenario_moves(const struct bench *bench)
{
    cpu_set_t all, one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    if (sched_getaffinity(0, sizeof all, &all) != 0 || sched_setaffinity(0, sizeof one, &one) != 0)
        err(EXIT_FAILURE, "cannot keep to one processor");
    compare_moves(bench, "all on one processor");
    sched_setaffinity(0, sizeof all, &all);
    compare_moves(bench, "on any processor");
}

static double bytes_per_redraw(struct crowd *crowd)
{
    crowd_start_measuring(crowd);
    crowd_take_turns(crowd, player_redraw, 1);
    return (double)crowd->tally.bytes / (double)crowd->count;
}

/* Stops the daemon afterwards. */
static void report_centre_style(const char *what, struct gloamd *gloamd, const char *terminal)
{
    enum { SAMPLES = 10 };
    struct crowd *crowd = gloamd_players(gloamd, OVER_TELNET, terminal, PLAYERS_IN_TURN);
    double step = 0, redraw = 0;

    crowd_grow(crowd, PLAYERS_IN_TURN);
    crowd_take_turns(crowd, player_choose_centre_style, 1);
    /* A redraw grows as the level is explored, so it is sampled all along. */
    for (int i = 0; i < SAMPLES; i++) {
        step += peers_play_in_turn(crowd, player_play, MOVES / SAMPLES).bytes_per_move;
        redraw += bytes_per_redraw(crowd);
    }
    report_ratio(what, step / SAMPLES, "B", "a full redraw", redraw / SAMPLES, 1.0 / 3);
    crowd_free(crowd);
    gloamd_stop(gloamd);
}

void scenario_bytes(const struct bench *bench)
{
    /* Small enough that no step comes within the border style's margin. */
    const struct hall fitting = {SCREEN_WIDTH - 4, MAP_ROWS - 4, true};
    const struct hall scrolling = {200, 200, true};

    report_heading("bytes: steps at 80x24");
    struct figures nethack = peers_nethack(bench).play;
    struct figures lit =
        play(hall_start(bench, fitting, PLAYERS_IN_TURN), OVER_TELNET, TERMINAL_16, player_shuffle);
    report_ratio("Lit level, 16 colours, no scrolling", lit.bytes_per_move, "B", "NetHack's",
                 nethack.bytes_per_move, 1.0 / 2);
    struct figures crawl = peers_crawl(bench);
    struct figures depths = play(start_depths(bench), OVER_TELNET, TERMINAL_256, player_play);
    report_ratio("Depths, 256 colours", depths.bytes_per_move, "B", "Crawl's", crawl.bytes_per_move,
                 1.0 / 5);
    report_centre_style("Centre style, lit level, 16 colours",
                        hall_start(bench, scrolling, PLAYERS_IN_TURN), TERMINAL_16);
    report_centre_style("Centre style, depths, 256 colours", start_depths(bench), TERMINAL_256);
}
