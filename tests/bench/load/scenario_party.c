/* Parties of four, against as many players who each have a game of their own. */
#include "bench/load/gloamd.h"
#include "bench/load/player.h"
#include "bench/load/report.h"

enum { PARTIES = 1000, PARTY_SIZE = 4, KEYS_IN_FLIGHT = 64, MOVES = 100, CODE_LENGTH = 6 };

/* After those of player.c. */
enum { STAGE_ASKED = 100 };

/* Without colours friends are digits, so a client can find its own hero. */
static const char plain_terminal[] = "vt100";

static const char code_label[] = "Party code ";

static bool is_in_game(const struct client *client)
{
    return screen_find(client->screen, SCREEN_HEIGHT - 1, "HP ", NULL);
}

/* The first crowd gathers. A client of any other joins the party of its place in the first. */
static void ask_for_seat(struct client *client)
{
    const struct crowd *leaders = client->crowd->role.data;
    char keys[] = "J......\r";
    struct point at = {0};

    if (leaders == NULL) {
        client_type(client, "g");
        return;
    }
    const struct screen *screen = leaders->clients[(size_t)client->number % leaders->count]->screen;
    screen_find(screen, 0, code_label, &at);
    for (int i = 0; i < CODE_LENGTH; i++)
        keys[1 + i] =
            screen_at(screen, (struct point){at.x + (int)sizeof code_label - 1 + i, at.y});
    client_type(client, keys);
}

static bool take_seat(struct client *client)
{
    if (client->stage != STAGE_ASKED && player_log_in(client)) {
        client->stage = STAGE_ASKED;
        ask_for_seat(client);
    } else if (client->stage == STAGE_ASKED && screen_shows(client->screen, "Choose a world")) {
        client_type(client, "\r");
    }
    return is_in_game(client);
}

static double kib_per_player(const struct bench *bench, bool in_parties)
{
    int parties = max_int(bench_scaled(bench, PARTIES), 1);
    struct gloamd *gloamd = gloamd_start(
        bench, (struct gloamd_options){.world = "depths", .accounts = PARTY_SIZE * parties});
    int64_t empty = server_memory_kib(gloamd->server);
    struct crowd *seats[PARTY_SIZE];
    size_t players = 0;

    for (int seat = 0; seat < PARTY_SIZE; seat++) {
        seats[seat] = gloamd_players(gloamd, OVER_TELNET, plain_terminal, parties);
        if (in_parties) {
            seats[seat]->role.join = take_seat;
            seats[seat]->role.data = seat > 0 ? seats[0] : NULL;
        }
        crowd_grow(seats[seat], parties);
    }
    for (int turn = 0; turn < MOVES * PARTY_SIZE; turn++)
        crowd_take_turns(seats[turn % PARTY_SIZE], player_play, KEYS_IN_FLIGHT);
    int64_t added = server_memory_kib(gloamd->server) - empty;
    report_figure(in_parties ? "Turns taken in parties" : "Turns taken alone",
                  (double)server_metric(gloamd->server, "gloamd_turns_total"), "");
    for (int seat = 0; seat < PARTY_SIZE; seat++) {
        players += seats[seat]->count - seats[seat]->dropped;
        crowd_free(seats[seat]);
    }
    gloamd_stop(gloamd);
    return (double)added / (double)players;
}

void scenario_party(const struct bench *bench)
{
    report_heading("party: %d parties of four in the depths", bench_scaled(bench, PARTIES));
    double alone = kib_per_player(bench, false);
    report_figure("Memory a player, alone", alone, "KiB");
    report_ratio("Memory a player, in a party", kib_per_player(bench, true), "KiB", "that alone",
                 alone, 1);
}
