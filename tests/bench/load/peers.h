/* What gloamd is held against, measured in the same run and by the same code. */
#pragma once

#include "bench/load/bench.h"
#include "bench/load/crowd.h"

enum { PLAYERS_IN_TURN = 20 };

/* From 20 players who each make `moves` in turn, with one key in flight. */
struct figures peers_play_in_turn(struct crowd *crowd, chooser *choose, int moves);

/* Clients that press a key a second, measured for the bench's time after a second to settle. */
struct figures peers_play_on_schedule(const struct bench *bench, struct crowd *crowd,
                                      chooser *choose);

struct figures peers_floor_in_turn(const struct bench *bench, int moves);
struct figures peers_ssh_floor_in_turn(const struct bench *bench, int moves);
struct figures peers_floor_on_schedule(const struct bench *bench, int players);

struct nethack_figures {
    struct figures play;
    double kib_per_player;
};

/* All zero, after a note, where NetHack is not installed. */
struct nethack_figures peers_nethack(const struct bench *bench);

/* The same for Crawl. */
struct figures peers_crawl(const struct bench *bench);
