/*
 * Accounts, their passwords and their SSH keys; store.h says how operations behave. Names match
 * whatever their case; which names and passwords are acceptable is up to the caller. An id is
 * positive and never used twice. An operation on an account that is gone gets STORE_NOT_FOUND.
 */
#pragma once

#include "store/store.h"

enum { ACCOUNT_MAX_KEYS = 16 };

/* Times are in seconds from 1970. */
struct account {
    int64_t id;
    const char *name;    /* as it was registered */
    const char *options; /* opaque to the store; "" at first */
    int64_t created;
    int64_t last_login;
    int key_count;
    int save_count;
    int64_t login; /* set by accounts_log_in_by_token: the id of that log-in */
};

struct account_key {
    const char *fingerprint;
    int64_t linked; /* when it was added to the account */
};

typedef void account_done(void *context, enum store_status status, const struct account *account);
typedef void accounts_done(void *context, enum store_status status, const struct account *accounts,
                           size_t count);
typedef void account_keys_done(void *context, enum store_status status,
                               const struct account_key *keys, size_t count);

struct registration {
    const char *name;
    const char *password;
    const char *fingerprint; /* a key to link unless another account has it; may be NULL */
    const char *options;     /* may be NULL */
};

/* Makes an account. STORE_TAKEN if another has that name. */
void accounts_register(struct store *store, const struct registration *registration,
                       account_done *done, void *context);

/* Makes an account with no password. STORE_TAKEN if another has the name or one of the keys. */
void accounts_register_keys(struct store *store, const char *name, const char *const *fingerprints,
                            size_t count, account_done *done, void *context);

/*
 * Fails with STORE_NOT_FOUND or STORE_WRONG_PASSWORD. Logging in works on a full disk too. A hash
 * that was made at an earlier cost is replaced.
 */
void accounts_log_in(struct store *store, const char *name, const char *password,
                     account_done *done, void *context);
void accounts_log_in_by_key(struct store *store, const char *fingerprint, account_done *done,
                            void *context);

/* By the token of a remembered log-in (logins.h). */
void accounts_log_in_by_token(struct store *store, const char *token, account_done *done,
                              void *context);

void accounts_find(struct store *store, const char *name, account_done *done, void *context);

/* Lists the next few accounts by name, starting after "" or a name. None means no more. */
void accounts_list(struct store *store, const char *after, accounts_done *done, void *context);

/* Deletes an account with its keys, saves and scores, and zeroes the space that they had. */
void accounts_delete(struct store *store, const char *name, store_done *done, void *context);

void accounts_set_options(struct store *store, int64_t account, const char *options,
                          store_done *done, void *context);

/* For the account's owner: STORE_WRONG_PASSWORD unless `old_password` is right. */
void accounts_change_password(struct store *store, const char *name, const char *old_password,
                              const char *new_password, store_done *done, void *context);

/* For the operator, who need not know the old password. */
void accounts_set_password(struct store *store, const char *name, const char *password,
                           store_done *done, void *context);

/* STORE_TAKEN if another account has the key, or this one has ACCOUNT_MAX_KEYS others. */
void accounts_link_key(struct store *store, int64_t account, const char *fingerprint,
                       store_done *done, void *context);

/* The same for several keys: all of them are linked, or none. */
void accounts_link_keys(struct store *store, int64_t account, const char *const *fingerprints,
                        size_t count, store_done *done, void *context);
void accounts_remove_key(struct store *store, int64_t account, const char *fingerprint,
                         store_done *done, void *context);

/* Lists an account's SSH keys, oldest first. */
void accounts_list_keys(struct store *store, int64_t account, account_keys_done *done,
                        void *context);

/* Private to store/: for a step that needs its account to be there still. */
struct database;
bool accounts_exists(struct database *database, int64_t account);

/* Likewise private: what accounts_link_keys does, and a copy of its list that an operation owns. */
struct operation;
enum store_status accounts_insert_keys(struct database *database, int64_t account,
                                       const char *const *fingerprints);
const char *const *accounts_copy_keys(struct operation *operation, const char *const *fingerprints,
                                      size_t count);
