/*
 * The way into the rules. A game is a pure function of its world, its seed, the version of the
 * rules and the commands applied: nothing here reads a clock, a global or a terminal.
 *
 * Most rules take the hero whose command is being carried out, and reach the game through that
 * hero. Messages go to the same hero.
 */
#pragma once

#include "game/game.h"

/* A new game with one hero, for game_free. Only a replay of an old game needs an older `version`.
 */
NEVER_NULL struct game *rules_start(const struct world *world, struct level_cache *cache,
                                    const struct seed *seed, int version);

/*
 * rules_start in two halves and without the intro, for an author's trial. Between them the hero is
 * on no level, and the caller may set properties and fill the backpack.
 */
NEVER_NULL struct game *rules_prepare(const struct world *world, struct level_cache *cache,
                                      const struct seed *seed, int version);
void rules_begin(struct game *game, struct destination destination);

/*
 * Makes the game a party's, and names the player of a seat. The seat after the last gets a new
 * hero, who enters the world with COMMAND_RETURN. NULL if there can be no such seat.
 */
struct hero *rules_seat(struct game *game, int seat, const char *name);

/* Any command is safe in any state, whatever its fields hold. */
enum command_result rules_apply(struct hero *hero, struct command command);
