/*
 * Instructions and bytes a move, which unlike times do not depend on what else the machine does.
 * Every player has a seed and steps of its own, so that each run plays the same games.
 */
#include "base/clock.h"
#include "bench/load/callgrind.h"
#include "bench/load/gloamd.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOVES = 1000, BYTES_TARGET = 100, PATIENCE = 10 * MICROSECONDS_PER_SECOND };

struct counts {
    double instructions, bytes;
};

/* Leaves the profile in callgrind.NAME.WIDTHxHEIGHT, for callgrind_annotate. */
static struct counts count(const struct bench *bench, const char *name, const char *maps,
                           struct size size)
{
    struct gloamd *gloamd = gloamd_start(
        bench, (struct gloamd_options){
                   .maps = maps, .world = "depths", .accounts = PLAYERS_IN_TURN, .counted = true});
    struct crowd *crowd = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, PLAYERS_IN_TURN);
    char *profile = xasprintf("callgrind.%s.%dx%d", name, size.width, size.height);

    crowd->role.size = size;
    crowd->role.seeded = true;
    crowd->patience = PATIENCE;
    crowd_grow(crowd, PLAYERS_IN_TURN);
    callgrind_start(gloamd->server);
    struct figures figures = peers_play_in_turn(crowd, player_play, bench_scaled(bench, MOVES));
    struct counts counts = {(double)callgrind_finish(gloamd->server, profile) / figures.moves,
                            figures.bytes_per_move};

    printf("  %s at %dx%d: %.0f moves at %.2f keys, %.0f instructions and %.1f bytes each\n", name,
           size.width, size.height, figures.moves, figures.keys_per_move, counts.instructions,
           counts.bytes);
    free(profile);
    crowd_free(crowd);
    gloamd_stop(gloamd);
    return counts;
}

void scenario_counts(const struct bench *bench)
{
    const struct size usual = {SCREEN_WIDTH, SCREEN_HEIGHT};
    const struct size largest = {SCREEN_WIDTH_LARGEST, SCREEN_HEIGHT_LARGEST};
    struct counts earlier = {0};

    report_heading("counts: %d players in turn in depths, under callgrind", PLAYERS_IN_TURN);
    if (!callgrind_is_installed()) {
        puts("  Valgrind is not installed, so nothing is counted.");
        return;
    }
    if (bench->earlier_daemon != NULL) {
        struct bench other = *bench;
        other.daemon = bench->earlier_daemon;
        earlier = count(&other, "earlier", bench->released_maps, usual);
    }
    struct counts small = count(bench, "released-depths", bench->released_maps, usual);
    struct counts large = count(bench, "released-depths", bench->released_maps, largest);
    count(bench, "depths", bench->maps, usual);
    count(bench, "depths", bench->maps, largest);

    report_ratio("Instructions a move, released depths", small.instructions, "",
                 "the earlier daemon's", earlier.instructions, 1.0 / 3);
    report_ratio("The same at 320x100", large.instructions, "", "those at 80x24",
                 small.instructions, 1.3);
    report_limit("Bytes a move, released depths", small.bytes, "B", BYTES_TARGET);
}
