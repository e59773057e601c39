/*
 * The log-ins that browsers remember; store.h says how operations behave. Each has a random token,
 * of which the database holds only the hash. The schema's triggers end an account's log-ins when
 * its password changes, and when it is banned or deleted. accounts_log_in_by_token uses one.
 */
#pragma once

#include "store/store.h"

enum { LOGINS_PER_ACCOUNT = 16, LOGIN_DAYS = 90, LOGIN_TOKEN_LENGTH = 32 };

/* `login` is its id, and `secret` a ticket or a token. They are 0 and NULL on failure. */
typedef void login_done(void *context, enum store_status status, int64_t login, const char *secret);

/*
 * Gives a ticket, which logs nobody in, but can be exchanged for the token once. So a script never
 * sees the token. The account's oldest log-in may end, to make room.
 */
void logins_add(struct store *store, int64_t account, login_done *done, void *context);

/* Gives the token for a ticket, or STORE_NOT_FOUND. */
void logins_redeem(struct store *store, const char *ticket, login_done *done, void *context);

void logins_remove(struct store *store, int64_t login, store_done *done, void *context);
