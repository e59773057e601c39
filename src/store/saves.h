/*
 * Games under way, one for each account and world, as opaque bytes; store.h says how requests
 * behave. A save is a snapshot, the blobs that it needs, and the journal written since. The
 * snapshot before it is kept too, with its own journal, in case the newest is damaged.
 *
 * The caller has one duty: when a snapshot or a journal batch is not answered with STORE_OK, its
 * games need new snapshots. Until then they load as they last were on disk, never with a gap.
 */
#pragma once

#include "base/hash.h"
#include "store/store.h"

/* Bytes that saves share, such as a world or a generated level, kept while any save needs them. */
struct blob {
    struct hash hash; /* hash_bytes of the bytes */
    const void *bytes;
    size_t length;
};

struct snapshot {
    int64_t account;
    const char *world;
    const char *summary; /* a line for the list of saves */
    const void *bytes;
    size_t length;
    const struct blob *blobs;
    size_t blob_count;
};

/*
 * Where a game's next commands go. Only saves_write gives one, so a game that was just begun or
 * loaded needs a snapshot before its first journal bytes.
 */
struct journal_position {
    int64_t snapshot; /* 0 for nowhere */
    size_t length;
};

/* If false, a saves_write in this same pass of the loop needs only the hash of that blob. */
bool saves_need_blob(const struct store *store, const struct hash *hash);

/* STORE_NOT_FOUND if the account is gone. */
struct journal_position saves_write(struct store *store, const struct snapshot *snapshot,
                                    store_done *done, void *context);

/* The new commands of any number of games, to be written as one row. Start with a zeroed struct. */
struct journal_batch {
    struct buffer pieces;
    int64_t oldest_snapshot, newest_snapshot;
};

/* Adds whole commands, and advances `position`. */
void journal_batch_add(struct journal_batch *batch, struct journal_position *position,
                       const void *bytes, size_t length);

/* Takes what the batch holds, and leaves it zeroed. */
void journal_batch_write(struct store *store, struct journal_batch *batch, store_done *done,
                         void *context);

struct save_entry {
    const char *world;
    const char *summary;
};

typedef void saves_listed(void *context, enum store_status status, const struct save_entry *entries,
                          size_t count);

/* By world. */
void saves_list(struct store *store, int64_t account, saves_listed *done, void *context);

struct save {
    int64_t id;
    struct snapshot snapshot; /* blobs in the order written; one that is damaged is left out */
    const void *journal;
    size_t journal_length;
};

typedef void save_loaded(void *context, enum store_status status, const struct save *save);

/* The newest save, or STORE_NOT_FOUND. The caller is the judge of whether it is sound. */
void saves_load(struct store *store, int64_t account, const char *world, save_loaded *done,
                void *context);

/*
 * Marks a loaded save as damaged, which keeps it in the database for good but out of every answer,
 * and loads the one before it: STORE_NOT_FOUND if there is none. Only the id, account and world of
 * `damaged` are read.
 */
void saves_set_aside(struct store *store, const struct save *damaged, save_loaded *done,
                     void *context);
