/* Thousands of players in depths at a key a second: in peace, in a storm, and idle. */
#include "bench/load/gloamd.h"
#include "bench/load/peers.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

#include <signal.h>

enum {
    TELNET_PLAYERS = 10000,
    SSH_PLAYERS = 5000,
    GROWTH = 10,
    KEY_LOGINS_PER_SECOND = 50,
    PASSWORD_LOGINS_PER_SECOND = 5,
    DEAF_CLIENTS = 100,
    DEAF_REDRAWS_PER_SECOND = 5,
    SECONDS_PER_RELOAD = 4,
    SETTLING_SECONDS = 3, /* for the last moves to be saved */
    CALM_MARGIN_MS = 5,
    STORM_MARGIN_MS = 20
};

struct trial {
    const struct bench *bench;
    enum transport transport;
    struct gloamd *gloamd;
    struct crowd *players;
    int64_t empty_kib;
    struct figures floor;
};

static int storm_logins(const struct bench *bench, int per_second)
{
    return per_second * ((int)bench->seconds + SETTLING_SECONDS);
}

static struct trial trial_start(const struct bench *bench, enum transport transport, int players)
{
    struct trial trial = {.bench = bench, .transport = transport};
    struct gloamd_options options = {
        .world = "depths",
        .accounts = players + DEAF_CLIENTS + storm_logins(bench, KEY_LOGINS_PER_SECOND),
        .costly_accounts = storm_logins(bench, PASSWORD_LOGINS_PER_SECOND)};

    trial.floor = peers_floor_on_schedule(bench, players);
    trial.gloamd = gloamd_start(bench, options);
    trial.players = gloamd_players(trial.gloamd, transport, TERMINAL_256, players);
    trial.empty_kib = server_memory_kib(trial.gloamd->server);
    return trial;
}

static void trial_stop(struct trial *trial)
{
    crowd_free(trial->players);
    gloamd_stop(trial->gloamd);
}

static double kib_per_player(const struct trial *trial)
{
    return (double)(server_memory_kib(trial->gloamd->server) - trial->empty_kib) /
           (double)trial->players->count;
}

static struct figures play(struct trial *trial, const char *weather)
{
    struct figures figures = peers_play_on_schedule(trial->bench, trial->players, player_play);
    char *who = xasprintf("%zu players%s", trial->players->count, weather);
    report_play(who, &figures);
    free(who);
    return figures;
}

static void report_latency(const struct trial *trial, const struct figures *figures, int margin)
{
    report_limit("Players dropped", figures->dropped, "", 0);
    report_limit("99th percentile above the floor's", figures->p99 - trial->floor.p99, "ms",
                 margin);
}

static void arrive(void *crowd, int64_t index, int64_t due)
{
    (void)index, (void)due;
    crowd_add(crowd);
}

static void reload(void *data, int64_t index, int64_t due)
{
    const struct server *server = data;
    (void)index, (void)due;
    kill(server->processes[0], SIGHUP);
}

static void report_logins(const char *what, const struct crowd *visitors)
{
    report_figure(what, 100 * (double)visitors->joined / (double)visitors->count, "%");
}

static void storm(struct trial *trial)
{
    const struct bench *bench = trial->bench;
    struct crowd *deaf =
        gloamd_players(trial->gloamd, trial->transport, TERMINAL_256, DEAF_CLIENTS);
    struct crowd *by_key =
        gloamd_key_visitors(trial->gloamd, storm_logins(bench, KEY_LOGINS_PER_SECOND));
    struct crowd *by_password = gloamd_password_visitors(trial->gloamd);

    crowd_grow(deaf, DEAF_CLIENTS);
    crowd_stop_reading(deaf);
    struct schedule *troubles[] = {
        crowd_schedule(deaf, player_redraw, DEAF_REDRAWS_PER_SECOND),
        schedule_start(bench->base, KEY_LOGINS_PER_SECOND, arrive, by_key),
        schedule_start(bench->base, PASSWORD_LOGINS_PER_SECOND, arrive, by_password),
        schedule_start(bench->base, 1.0 / SECONDS_PER_RELOAD, reload, trial->gloamd->server)};
    struct figures figures = play(trial, " in a storm");
    for (size_t i = 0; i < COUNT_OF(troubles); i++)
        schedule_stop(troubles[i]);
    crowd_wait(trial->players, 1);

    report_latency(trial, &figures, STORM_MARGIN_MS);
    report_logins("Log-ins by key that got through", by_key);
    report_logins("Log-ins by password that got through", by_password);
    crowd_free(by_password);
    crowd_free(by_key);
    crowd_free(deaf);
}

static void idle(struct trial *trial)
{
    crowd_wait(trial->players, SETTLING_SECONDS);
    crowd_start_measuring(trial->players);
    crowd_wait(trial->players, trial->bench->seconds);
    report_limit("Share of a core while all are idle", crowd_figures(trial->players).cpu_percent,
                 "%", 0.5);
}

static void run_trial(const struct bench *bench, enum transport transport, int players)
{
    struct trial trial = trial_start(bench, transport, players);

    crowd_grow(trial.players, max_int(1, players / GROWTH));
    struct figures few = play(&trial, "");
    double few_kib = kib_per_player(&trial);

    crowd_grow(trial.players, players);
    struct figures many = play(&trial, "");
    report_latency(&trial, &many, CALM_MARGIN_MS);
    report_ratio("Memory a player", kib_per_player(&trial), "KiB", "that with a tenth as many",
                 few_kib, 1.5);
    report_ratio("CPU a move", many.cpu_per_move, "us", "that with a tenth as many",
                 few.cpu_per_move, 1.5);
    storm(&trial);
    idle(&trial);
    trial_stop(&trial);
}

void scenario_telnet(const struct bench *bench)
{
    report_heading("telnet: players in depths at a key a second");
    run_trial(bench, OVER_TELNET, bench_scaled(bench, TELNET_PLAYERS));
}

void scenario_ssh(const struct bench *bench)
{
    report_heading("ssh: players in depths at a key a second");
    run_trial(bench, OVER_SSH, bench_scaled(bench, SSH_PLAYERS));
}
