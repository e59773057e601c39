/*
 * Who sits where in a party's live game: gathering, joining by code, leaving and being removed.
 *
 * An account keeps its seat until it gives it up. A guest's seat is open to whoever has the code,
 * so that a guest can come back after a dropped connection.
 */
#pragma once

#include "live/live_game.h"

enum { SEATING_NONE = -1 };

/* Writes random characters for a code that people type. It adds no NUL. */
void seating_draw_characters(char *characters, int count);

/* Makes a new game a party's, with a fresh code and that account, or guest, in the first seat. */
void seating_gather(struct live_game *live, int64_t account);

/* Makes a loaded game the party's that it was. */
void seating_restore(struct live_game *live, struct roster roster);

/* The party under way with this code, as a person may type it; or NULL. */
struct live_game *seating_find_code(const struct live_shared *shared, const char *typed);

/* The seat that the account has, or SEATING_NONE. */
int seating_of(const struct live_game *live, int64_t account);

/* Whether a guest has left that seat, and may come back to it. */
bool seating_awaits_guest(const struct live_game *live, int seat);

/* The seat for someone who has the code; or SEATING_NONE, and a sentence in *refusal. */
int seating_offer(const struct live_game *live, int64_t account, const char **refusal);

/* The member plays that seat, which must have no player. `account` is 0 for a guest. */
void seating_sit(struct member *member, struct live_game *live, int seat, int64_t account);

/*
 * Hangs up for the heroes whom a loaded game takes to be there, but nobody plays. seating_sit does
 * so too, unless the party `expects_more`. `member`, which may be NULL, is not told of the change.
 */
void seating_note_absences(struct live_game *live, const struct member *member);

/* The member goes, and keeps the seat. This may free the game. */
void seating_leave(struct member *member, struct live_game *live);

/* The seat is given up for good, and its player dismissed with that sentence, unless the game ends.
 */
void seating_vacate(struct live_game *live, int seat, const char *reason);

/* The same at the leader's word. The code changes, so that it lets nobody back in. */
void seating_remove(struct live_game *live, int seat);
void seating_set_closed(struct live_game *live, bool closed);

/* Renames the seats of that name in all parties. With "" they go by their numbers. */
void seating_rename(struct live_shared *shared, const char *name, const char *new_name);

/* An account has been deleted: gives up its seats in the parties that are being played. */
void seating_forget(struct live_shared *shared, int64_t account);
