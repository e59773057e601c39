/*
 * Golden games: recorded by a release, and replayed by every later version. A file holds one game,
 * as lines that are carried out in order:
 *
 *     world ID                  loads a world from the folder maps/ beside the file
 *     level BASE64              a generated level that the next snapshot needs
 *     snapshot BASE64           opens a saved game
 *     seed RULES TEXT           starts the same game afresh, by that version of the rules
 *     play COMMANDS STATE SAID  applies commands, which must reach these two digests
 *     journal BASE64 STATE      replays a journal, which must reach this digest
 *     end TEXT                  how the game has ended
 *
 * STATE digests all that the player can see, and SAID every message of the line's commands. Every
 * game begins with a snapshot, which names the rules that it must be played by.
 */
#pragma once

#include "game/game.h"
#include "golden/digest.h"

struct digest golden_state(const struct hero *hero);

/* Applies a command, and adds its result and its messages to `said`. */
void golden_apply(struct hero *hero, struct command command, struct buffer *said);

/* Commands as text without blanks, which owes nothing to the format of journals. */
void golden_write_command(struct buffer *out, struct command command);
struct command golden_read_command(const char **cursor);
