/*
 * Keeps bans and mutes over restarts; the caller does the matching. store.h says how operations
 * behave.
 */
#pragma once

#include "store/store.h"

/* These numbers are stored in the database, so never change them. */
enum ban_kind { BAN_ACCOUNT, BAN_NETWORK, BAN_MUTE /* bars an account only from talking */ };

/*
 * SQL that is true unless the name in `column` is banned now, for whatever shows names to the
 * public. Give the column with its table. A deleted name needs no test: its rows go with it.
 */
#define BANS_NAME_SHOWN(column)                                                                    \
    " NOT EXISTS (SELECT 1 FROM bans WHERE bans.kind = 0 AND bans.target = " column                \
    " AND" BANS_IN_FORCE ") "
#define BANS_IN_FORCE " (bans.until = 0 OR bans.until > CAST(strftime('%s') AS INTEGER))"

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

/* Lists the bans in force, oldest first. */
void bans_list(struct store *store, bans_done *done, void *context);
