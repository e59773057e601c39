/* What people do at the screens, and what tests look up in the state folder. Each step waits. */
#pragma once

#include "support/client.h"
#include "support/test.h"

#define PASSWORD "correct horse"
#define CANCEL "\177"
#define LOBBY_OF_GUEST "Welcome, guest"

/*
 * Starts the daemon on one world, a lit corridor without monsters, so `p` plays at once. From the
 * start, a step south is death, a step north opens a panel, and TRACK_LENGTH steps east win.
 */
#define TRACK_START(...) track_start(WORDS(__VA_ARGS__))
enum { TRACK_LENGTH = 70 };
struct gloamd *track_start(const char *const *settings);

/* Writes that world, under the given name for its level, to the scratch folder "maps". */
void track_write(const char *level_name);

/* Steps east of the start, or -1 if the screen does not show it. It needs ASCII and 80 columns. */
int track_position(struct client *client);
void track_await_position(struct client *client, int position);
void track_walk_to(struct client *client, int position);

/* Starts the daemon on the shipped worlds. */
#define SHIPPED_START(...) shipped_start(WORDS(__VA_ARGS__))
struct gloamd *shipped_start(const char *const *settings);

/* These give a client in the lobby. The password is PASSWORD. */
struct client *visit(struct gloamd *gloamd, enum client_kind kind);
struct client *visit_and_register(struct gloamd *gloamd, enum client_kind kind, const char *name);
struct client *visit_and_log_in(struct gloamd *gloamd, enum client_kind kind, const char *name);

void type_format(struct client *client, const char *format, ...) PRINTF_LIKE(2, 3);
void register_as(struct client *client, const char *name);
void log_in_as(struct client *client, const char *name, const char *password);
void await_logged_in(struct client *client, const char *name);

/* From the lobby: the only world, or the one whose entry in the list shows `entry`. */
void play(struct client *client);
void play_world(struct client *client, const char *entry);

/* In a game: closes what is open, and waits until all that was typed has been dealt with. */
void settle(struct client *client);

/* In a game: gives up, and stays on the end screen. */
void abandon(struct client *client);

/* Where on the screen the hero is, or {-1, -1}. */
struct point hero_cell(struct client *client);

/* The rows between the messages and the status, to be freed. */
char *map_area(struct client *client);

/* Whether the terminal ever got this, wherever on the screen. */
bool was_sent(const struct client *client, const char *text);

/* Runs SQL on the daemon's database. Gives the first column of its rows, a line each. */
const char *state_query(const char *format, ...) PRINTF_LIKE(1, 2);
void state_await(const char *sql, const char *answer);

const char *xlogfile(void);
