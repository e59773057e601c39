/*
 * The state folder: a SQLite database and the files beside it, worked on away from the loop.
 *
 * Every function is for the loop's thread. A request (here and in accounts.h, saves.h, scores.h
 * and bans.h) copies its arguments and returns at once. Its callback is called exactly once, on a
 * later pass of the loop, whatever goes wrong; what the callback is shown is valid only during the
 * call, and is NULL or empty unless the status is STORE_OK. A `store_done` callback may be NULL.
 *
 * Requests run in the order made, though later ones may pass one that takes a password or that
 * both writes and loads.
 * STORE_OK from a write means that it is on disk; any other status, that none of it is.
 */
#pragma once

#include "base/buffer.h"
#include "base/random.h"

#include <stdbool.h>
#include <stdint.h>

struct event_base;
struct store;

enum store_status {
    STORE_OK,
    STORE_NOT_FOUND,
    STORE_TAKEN,
    STORE_WRONG_PASSWORD,
    STORE_BUSY,  /* a queue is full */
    STORE_FAILED /* the disk or the database; the log says how */
};

typedef void store_done(void *context, enum store_status status);

/* A few words for a message, such as "the server is busy". */
const char *store_status_text(enum store_status status);

struct store_options {
    const char *folder; /* must exist */

    /*
     * Optional. Called when writes begin to fail, before their callbacks, and when the store has
     * found that they work again. The store logs both. It does not repeat failed writes.
     */
    void (*health_changed)(void *context, bool failing);
    void *context;
};

/*
 * Locks the folder and opens `gloamd.db`, making or migrating it; this blocks. It gives NULL and a
 * sentence in `error` if another process holds the folder, or if the database is unreadable or of
 * a later version, which is left untouched. The process must ignore SIGXFSZ.
 */
struct store *store_open(struct event_base *loop, const struct store_options *options,
                         struct buffer *error);

/* Blocks until every request, and any that a callback makes, is answered. Not for callbacks. */
void store_wait(struct store *store);

/* Waits, then frees the store. Takes NULL. */
void store_close(struct store *store);

struct store_health {
    bool failing;
    size_t queued; /* requests not yet answered */
};

struct store_health store_health(const struct store *store);

/*
 * The seed of a world on a UTC day, counted from 1970, derived from a secret that the database
 * keeps for good. It needs no disk.
 */
struct seed store_daily_seed(const struct store *store, const char *world, int day);

/*
 * Copies the database as it is once the earlier requests are on disk, while later ones go on. The
 * copy is a file without a name, positioned at its start; the callback must close `descriptor`,
 * which is -1 on failure. A second backup while one is being made gets STORE_BUSY.
 */
typedef void store_backup_done(void *context, enum store_status status, int descriptor,
                               int64_t size);
void store_backup(struct store *store, store_backup_done *done, void *context);
