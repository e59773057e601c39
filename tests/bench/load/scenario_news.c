/* Ten thousand sessions, half of them in the lobby, while its talk runs at the limit. */
#include "base/clock.h"
#include "bench/load/gloamd.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

enum {
    SESSIONS = 10000,
    TALKERS = 24,
    SECONDS_PER_LINE = 4, /* of each talker, so that together they offer more than is let through */
    SECONDS_TO_IDLE = 62, /* after which the daemon counts a reader as idle */
    MARGIN_MS = 5,
    PATIENCE_MS = 10000,
};

/* A refused line stays in its form, and is offered again. */
static struct press talk(struct client *client)
{
    bool is_refused = screen_shows(client->screen, "Enter send");
    return (struct press){is_refused ? "\r" : "thas anyone found oil below the third level?\r",
                          false};
}

static double percent_who_see(const struct crowd *readers, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < readers->count; i++)
        count += screen_shows(readers->clients[i]->screen, text);
    return 100 * (double)count / (double)readers->count;
}

/* A newcomer says a line, after a pause in the talk that lets it through. */
static double milliseconds_to_reach(struct gloamd *gloamd, struct crowd *listeners)
{
    struct crowd *speaker = gloamd_lobby_sitters(gloamd, 1);
    crowd_grow(speaker, 1);
    crowd_wait(speaker, 1);

    int64_t start = clock_microseconds();
    double waited = 0;
    client_type(speaker->clients[0], "tgood evening\r");
    while (percent_who_see(listeners, "good evening") < 100 && waited < PATIENCE_MS) {
        crowd_wait(listeners, 0.001);
        waited = (double)(clock_microseconds() - start) / 1000;
    }
    crowd_free(speaker);
    return waited;
}

static double cpu_percent(const struct bench *bench, struct crowd *crowd)
{
    crowd_start_measuring(crowd);
    crowd_wait(crowd, bench->seconds);
    return crowd_figures(crowd).cpu_percent;
}

void scenario_news(const struct bench *bench)
{
    int half = bench_scaled(bench, SESSIONS / 2);
    report_heading("news: players in depths and as many in the lobby, with talk at its limit");
    struct figures floor = peers_floor_on_schedule(bench, half);
    struct gloamd *gloamd = gloamd_start(
        bench, (struct gloamd_options){.world = "depths", .accounts = 2 * half + TALKERS + 1});
    struct crowd *players = gloamd_players(gloamd, OVER_TELNET, TERMINAL_256, half);
    struct crowd *readers = gloamd_lobby_sitters(gloamd, half);
    struct crowd *talkers = gloamd_lobby_sitters(gloamd, TALKERS);
    crowd_grow(players, half);
    crowd_grow(readers, half);
    crowd_grow(talkers, TALKERS);

    struct schedule *talking = crowd_schedule(talkers, talk, 1.0 / SECONDS_PER_LINE);
    struct figures figures = peers_play_on_schedule(bench, players, player_play);
    report_play("the players", &figures);
    report_limit("Players dropped", figures.dropped, "", 0);
    report_limit("99th percentile above the floor's", figures.p99 - floor.p99, "ms", MARGIN_MS);
    report_figure("Lobbies that show the talk", percent_who_see(readers, "found oil"), "%");

    crowd_wait(players, SECONDS_TO_IDLE);
    report_limit("Share of a core while only talk goes on", cpu_percent(bench, players), "%", 1);
    schedule_stop(talking);
    report_figure("Until a line has reached all who talk", milliseconds_to_reach(gloamd, talkers),
                  "ms");

    crowd_free(talkers);
    crowd_free(readers);
    crowd_free(players);
    gloamd_stop(gloamd);
}
