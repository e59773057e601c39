/* What a player adds to the daemon's memory. */
#include "bench/load/hall.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

enum {
    PLAYERS = 2000,
    KEYS_IN_FLIGHT = 64,
    MOVES = 100,
    FEW_MOVES = 10,
    DESCENT_KEYS = 400,
    DEPTHS_KIB_TARGET = 28,
    LARGEST_KIB_TARGET = 60,
};

static void play_rounds(struct crowd *crowd, chooser *choose, int rounds)
{
    while (rounds-- > 0 && crowd_take_turns(crowd, choose, KEYS_IN_FLIGHT))
        continue;
}

static void descend(struct crowd *crowd)
{
    size_t arrived = 0;

    play_rounds(crowd, player_descend, DESCENT_KEYS);
    for (size_t i = 0; i < crowd->count; i++)
        arrived += player_descend(crowd->clients[i]).keys == NULL;
    report_figure("Players who got to the second level",
                  100 * (double)arrived / (double)crowd->count, "%");
}

/* Against the daemon with nobody on it, so caches and buffers that play fills are counted too. */
static double kib_per_player(const struct bench *bench, const char *world, enum transport transport,
                             bool descending, struct size size)
{
    int players = bench_scaled(bench, PLAYERS);
    struct gloamd *gloamd =
        gloamd_start(bench, (struct gloamd_options){.world = world, .accounts = players});
    struct crowd *crowd = gloamd_players(gloamd, transport, TERMINAL_256, players);
    int64_t empty = server_memory_kib(gloamd->server);

    crowd->role.size = size;
    crowd_grow(crowd, players);
    if (descending)
        descend(crowd);
    play_rounds(crowd, player_play, MOVES);
    int64_t added = server_memory_kib(gloamd->server) - empty;
    double kib = (double)added / (double)(crowd->count - crowd->dropped);
    crowd_free(crowd);
    gloamd_stop(gloamd);
    return kib;
}

void scenario_memory(const struct bench *bench)
{
    const struct size usual = {SCREEN_WIDTH, SCREEN_HEIGHT};
    const struct size largest = {SCREEN_WIDTH_LARGEST, SCREEN_HEIGHT_LARGEST};

    report_heading("memory: %d players", bench_scaled(bench, PLAYERS));
    double nethack = peers_nethack(bench).kib_per_player;

    if (nethack > 0)
        report_figure("NetHack", nethack, "KiB");
    double depths = kib_per_player(bench, "depths", OVER_TELNET, true, usual);
    report_ratio("Telnet, depths, two levels each", depths, "KiB", "NetHack's", nethack, 1.0 / 20);
    report_limit("The same", depths, "KiB", DEPTHS_KIB_TARGET);
    report_limit("The same at 320x100", kib_per_player(bench, "depths", OVER_TELNET, true, largest),
                 "KiB", LARGEST_KIB_TARGET);
    report_ratio("Telnet, daily, two levels each",
                 kib_per_player(bench, "daily", OVER_TELNET, true, usual), "KiB", "NetHack's",
                 nethack, 1.0 / 35);
    report_ratio("Telnet, keep", kib_per_player(bench, "keep", OVER_TELNET, false, usual), "KiB",
                 "NetHack's", nethack, 1.0 / 35);
    report_ratio("SSH, keep", kib_per_player(bench, "keep", OVER_SSH, false, usual), "KiB",
                 "NetHack's, without any sshd", nethack, 1.0 / 16);
}

/* Only the later half is counted: the first fills what loading a huge map left free in the heap. */
static double kib_per_player_in_hall(const struct bench *bench, int side)
{
    int half = PLAYERS / 2;
    struct gloamd *gloamd = hall_start(bench, (struct hall){side, side, false}, 2 * half);
    struct crowd *crowds[2];
    int64_t kib[COUNT_OF(crowds)];

    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        crowds[i] = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, half);
        crowd_grow(crowds[i], half);
        play_rounds(crowds[i], player_play, FEW_MOVES);
        kib[i] = server_memory_kib(gloamd->server);
    }
    for (size_t i = 0; i < COUNT_OF(crowds); i++)
        crowd_free(crowds[i]);
    gloamd_stop(gloamd);
    return (double)(kib[1] - kib[0]) / half;
}

void scenario_map(const struct bench *bench)
{
    report_heading("map: %d players, at any scale, who have made %d moves", PLAYERS, FEW_MOVES);
    double small = kib_per_player_in_hall(bench, 100);
    report_figure("Memory a player, 100x100", small, "KiB");
    report_ratio("Memory a player, 1000x1000", kib_per_player_in_hall(bench, 1000), "KiB",
                 "that on 100x100", small, 1.25);
}
