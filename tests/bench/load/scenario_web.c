/* Browsers in depths at a key a second, each with tiles in a window of 1280x720. */
#include "bench/load/gloamd.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"
#include "web/page_files.h"

enum { PLAYERS = 5000, WARMING_MOVES = 30, KEYS_IN_FLIGHT = 64 };

/* All of the page's files, uncompressed. */
static double page_bytes(void)
{
    size_t bytes = 0;
    for (const struct page_file *file = page_files; file->name != NULL; file++)
        bytes += file->length;
    return (double)bytes;
}

void scenario_web(const struct bench *bench)
{
    int players = bench_scaled(bench, PLAYERS);
    report_heading("web: %d browsers in depths at a key a second", players);
    struct figures floor = peers_floor_on_schedule(bench, players);
    struct gloamd *gloamd =
        gloamd_start(bench, (struct gloamd_options){.world = "depths", .accounts = players});
    struct crowd *crowd = gloamd_players(gloamd, OVER_WEB, NULL, players);
    int64_t empty_kib = server_memory_kib(gloamd->server);

    crowd_grow(crowd, players);
    report_limit("The page, and all that it is sent up to the first move",
                 (page_bytes() + (double)crowd->tally.bytes / players) / 1000, "KB", 200);
    for (int i = 0; i < WARMING_MOVES; i++)
        crowd_take_turns(crowd, player_play, KEYS_IN_FLIGHT);
    struct figures figures = peers_play_on_schedule(bench, crowd, player_play);
    report_play("Browsers", &figures);
    report_limit("Bytes a move", figures.bytes_per_move, "", 250);
    report_limit("Memory a player",
                 (double)(server_memory_kib(gloamd->server) - empty_kib) / players, "KiB", 50);
    report_limit("Players dropped", figures.dropped, "", 0);
    report_limit("99th percentile above the floor's", figures.p99 - floor.p99, "ms", 5);
    crowd_free(crowd);
    gloamd_stop(gloamd);
}
