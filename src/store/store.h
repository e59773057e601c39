/*
 * The state folder: a SQLite database and the files beside it. The work is done on other threads,
 * but every function is to be called from the loop's thread.
 *
 * A function that takes a callback (here and in accounts.h, saves.h, store_journal.h, scores.h and
 * bans.h) starts an operation: it copies its arguments and returns at once. The callback is called
 * exactly once, on a later pass of the loop, whatever goes wrong. The results passed to it are
 * valid only during that call, and are NULL or empty unless the status is STORE_OK. A `store_done`
 * callback may be NULL.
 *
 * Operations run in the order they were started, with one exception: those of several steps, which
 * hash a password or both write and load, may be overtaken between steps.
 *
 * STORE_OK from a write means that all of it is on disk; any other status, that none of it is.
 */
#pragma once

#include "base/buffer.h"
#include "base/random.h"
#include "store/store_status.h"

#include <stdbool.h>
#include <stdint.h>

struct event_base;
struct store;

struct store_options {
    const char *folder; /* must exist */

    /*
     * Optional. Called when writes begin to fail, before the callback of the first that failed,
     * when writing works once more, and when the database is found damaged. The store logs each,
     * but repeats no failed write.
     */
    void (*health_changed)(void *context, struct store_health health);
    void *context;
};

/*
 * Locks the folder and opens `gloamd.db`, making or migrating it; this blocks. It gives NULL and a
 * sentence in `error` if another process holds the folder, or if the database is unreadable or of
 * a later version, which is left untouched. The process must ignore SIGXFSZ.
 */
struct store *store_open(struct event_base *loop, const struct store_options *options,
                         struct buffer *error);

/*
 * Blocks until every operation is answered, including those that the callbacks start. Must not be
 * called from a callback.
 */
void store_wait(struct store *store);

/* Calls store_wait, then frees the store. Takes NULL. */
void store_close(struct store *store);

struct store_health store_health(const struct store *store);

/*
 * The seed of a world's daily game; `day` counts UTC days from 1970. It derives from a secret in
 * the database, so players cannot work out tomorrow's. The secret is in memory: this never blocks.
 */
struct seed store_daily_seed(const struct store *store, const char *world, int day);

/*
 * The number, above 0, of the board for a fixed seed or a contest. It derives from the same secret,
 * so it is no help in guessing the seed.
 */
int store_seed_edition(const struct store *store, const struct seed *seed);

/*
 * Copies the database once all earlier operations are on disk, without holding up later ones. The
 * copy is an unlinked file, positioned at its start; the callback takes over
 * `descriptor`, which is -1 on failure. A second backup while one is being made gets STORE_BUSY.
 */
typedef void store_backup_done(void *context, enum store_status status, int descriptor,
                               int64_t size);
void store_backup(struct store *store, store_backup_done *done, void *context);

/* Reads on in such a copy, off the loop. `length` is 0 at its end. */
typedef void store_backup_piece(void *context, enum store_status status, const void *bytes,
                                size_t length);
void store_backup_read(struct store *store, int descriptor, store_backup_piece *done,
                       void *context);

/* Closes such a copy off the loop, since freeing a large file's blocks takes seconds. */
void store_backup_close(struct store *store, int descriptor);
