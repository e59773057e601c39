/* Keeps bans over restarts; matching them is up to the caller. store.h says how requests behave. */
#pragma once

#include "store/store.h"

/* The database holds these numbers. */
enum ban_kind { BAN_ACCOUNT, BAN_NETWORK };

struct ban {
    enum ban_kind kind;
    const char *target; /* a name or a network; letter case does not matter */
    const char *reason;
    int64_t created; /* seconds from 1970 */
    int64_t until;   /* likewise; 0 for no end */
};

typedef void bans_done(void *context, enum store_status status, const struct ban *bans,
                       size_t count);

/* Replaces any ban of the same target. */
void bans_add(struct store *store, const struct ban *ban, store_done *done, void *context);

/* STORE_NOT_FOUND if no such ban is in force. */
void bans_remove(struct store *store, enum ban_kind kind, const char *target, store_done *done,
                 void *context);

/* Those in force, oldest first. */
void bans_list(struct store *store, bans_done *done, void *context);
