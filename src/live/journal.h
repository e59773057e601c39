/*
 * All that has entered a game since its snapshot, to be replayed after a crash. A journal is a run
 * of records, each with a kind, a length and that many bytes. The commonest commands have a short
 * form of a byte or a few, which was the only form in save format 1.
 */
#pragma once

#include "game/game.h"

struct fallen_death;

/* Record every command that goes to rules_apply, refused ones too: they leave a message. */
void journal_add(struct buffer *journal, const struct hero *hero, struct command command);

/* Record every call of rules_seat. */
void journal_add_seat(struct buffer *journal, const struct hero *hero);

/* Record every call of placing_add_lantern. */
void journal_add_lantern(struct buffer *journal, const struct fallen_death *death);

/* Moves a game that has older rules up to RULES_VERSION, and records that it did. */
void journal_upgrade_rules(struct buffer *journal, struct game *game);

/* Applies the records in order. False if it stopped at bytes that it does not understand. */
bool journal_replay(struct game *game, const void *bytes, size_t length);
