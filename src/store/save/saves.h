/*
 * Games under way, one for each account and world, as opaque bytes; store.h says how operations
 * behave. A save is a snapshot, the blobs that it needs, and the journal written since. The
 * snapshot before it is kept too, with its own journal, in case the newest is damaged.
 *
 * The caller has one duty: when a snapshot or a journal batch is not answered with STORE_OK, its
 * games need new snapshots. Until then they load as they last were on disk, never with a gap.
 */
#pragma once

#include "store/blobs.h"
#include "store/save/rosters.h"
#include "store/store.h"
#include "store/store_journal.h"

/* The whole state of a game at one moment, with the blobs that it refers to. */
struct snapshot {
    int64_t account;
    const char *world;
    const char *summary; /* a line for the list of saves */
    const void *bytes;
    size_t length;
    const struct blob *blobs;
    size_t blob_count;
    struct roster roster; /* of a party, whose `world` is not that of its members' own games */
};

/*
 * Whether saves_write needs the bytes of this blob. If not, its hash is enough, which spares the
 * caller from encoding it. The answer holds until the end of this pass of the loop.
 */
bool saves_need_blob(const struct store *store, const struct hash *hash);

/* The id that the next snapshot will get. Ids only rise. */
int64_t saves_next_id(const struct store *store);

/* Returns the start of the new journal. STORE_NOT_FOUND if the account is gone. */
struct store_journal_position saves_write(struct store *store, const struct snapshot *snapshot,
                                          store_done *done, void *context);

struct save_entry {
    const char *world;
    const char *summary;
};

typedef void saves_listed(void *context, enum store_status status, const struct save_entry *entries,
                          size_t count);

/* Lists an account's own saves and then those of its parties, each sorted by world. */
void saves_list(struct store *store, int64_t account, saves_listed *done, void *context);

/* A save as it is loaded: a snapshot, and the journal to replay on top of it. */
struct save {
    int64_t id;               /* of the snapshot */
    struct snapshot snapshot; /* blobs in the order written; one that is damaged is left out */
    const void *journal;
    size_t journal_length;
};

typedef void save_loaded(void *context, enum store_status status, const struct save *save);

/* The newest save, or STORE_NOT_FOUND. The store cannot tell whether its bytes are valid. */
void saves_load(struct store *store, int64_t account, const char *world, save_loaded *done,
                void *context);

/*
 * Marks a loaded save as damaged, which keeps it for the operator (set_aside.h) but out of play,
 * and loads the one before it: STORE_NOT_FOUND if there is none. Only the id, account and world of
 * `damaged` are read.
 */
void saves_set_aside(struct store *store, const struct save *damaged, save_loaded *done,
                     void *context);

/* The rest is private to store/save/: the steps that guest_saves.c shares. */
struct database;
struct operation;
struct sqlite3_stmt;

/* A copy that is freed with the operation. */
struct snapshot saves_copy_snapshot(struct operation *operation, const struct snapshot *snapshot);

/* Returns the blobs' hashes, or NULL if one of them is missing. */
const struct hash *saves_write_blobs(struct operation *operation, struct database *database,
                                     const struct snapshot *snapshot);
void saves_answer_write(struct operation *operation);

/* Fills in the bytes and the blobs, from a row whose first columns are `bytes` and `blobs`. */
void saves_read_snapshot(struct operation *operation, struct database *database,
                         struct sqlite3_stmt *row, struct snapshot *snapshot);
