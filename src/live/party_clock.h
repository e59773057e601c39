/*
 * The only clock in a party's game. It runs for each hero who is awaited and for the count at the
 * stairs, and what runs out becomes a command, so that the game stays a function of its journal.
 */
#pragma once

#include "game/game.h"

struct event_base;
struct party_clock;

struct party_clock_handlers {
    void (*expired)(void *context, struct hero *hero, enum command_kind command);
    void (*ticked)(void *context); /* a second of some count has gone */
};

/* Borrows the game and the handlers. */
NEVER_NULL struct party_clock *party_clock_new(struct event_base *loop, const struct game *game,
                                               const struct party_clock_handlers *handlers,
                                               void *context);
void party_clock_free(struct party_clock *clock);

/* Call after each command. `acted`, unless it is NULL, has taken a turn and gets a fresh count. */
void party_clock_update(struct party_clock *clock, const struct hero *acted);

/* Stops every count, for a game that nobody plays. */
void party_clock_stop(struct party_clock *clock);

/* The seconds left to that hero, or with NULL at the stairs; 0 if no such count runs. */
int party_clock_seconds(const struct party_clock *clock, const struct hero *hero);
