/*
 * A story's `checkpoint` keeps a snapshot of the game within the game. A death then does not end it
 * at once: a panel offers a retry, and the answer is a command like any other, so that a journal
 * replays it.
 */
#pragma once

#include "game/game.h"

/* Call when a command is over: takes a checkpoint that is due, or holds back a death. */
void checkpoint_settle(struct hero *hero);

/*
 * Answers the offer. A retry replaces all that the game holds, though the game and its heroes keep
 * their addresses; otherwise the death takes its course.
 */
void checkpoint_answer(struct game *game, bool retry);
