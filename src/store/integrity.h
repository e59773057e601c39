/*
 * Private to store/: reads the whole database once after a start, to find damage before a player
 * does. A large one takes many seconds, so this has a thread and a connection of its own.
 */
#pragma once

struct event_base;
struct integrity_check;
struct store;

/* Damage goes to health_note_damage. NULL, with errno set, if the thread cannot start. */
struct integrity_check *integrity_start(struct store *store, struct event_base *loop);

/* Gives up if the check has not ended, and frees it. Takes NULL. */
void integrity_stop(struct integrity_check *check);
