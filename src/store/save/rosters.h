/*
 * Who belongs to a saved party. Its snapshots (saves.h) carry the party's id, and are filed under
 * any one member's account; they pass to another if that member leaves or is deleted. They hold no
 * names, so a deleted account leaves nothing in them.
 */
#pragma once

#include "store/store.h"

struct database;

enum { ROSTER_SEATS = 4, ROSTER_CODE_LENGTH = 6, ROSTER_NAME_SIZE = 17 };

struct roster {
    int64_t party; /* its id; 0 for a game that is played alone */
    char code[ROSTER_CODE_LENGTH + 1];
    bool closed;                    /* to newcomers */
    int leader;                     /* the seat that may remove members and close the party */
    int64_t accounts[ROSTER_SEATS]; /* by seat; 0 for a guest or nobody */
    char names[ROSTER_SEATS][ROSTER_NAME_SIZE]; /* as of loading; "" for a guest, or if banned */
};

/* If no account is left in the party, its save is deleted. */
void rosters_write(struct store *store, const struct roster *roster, const char *world);

/* Finds an account in the saved party that has this code, and the world of its save. */
typedef void keeper_found(void *context, enum store_status status, int64_t account,
                          const char *world);
void rosters_find_keeper(struct store *store, const char *code, keeper_found *done, void *context);

/* Private to store/. The first returns the account under which the save is filed, or 0. */
int64_t rosters_update(struct database *database, const struct roster *roster, const char *world);
struct roster rosters_read(struct database *database, int64_t account, const char *world);
