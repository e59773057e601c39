/* Private to store/: the store's state, and what its files ask of each other. */
#pragma once

#include "store/request.h"
#include "store/saves.h"
#include "store/scores.h"

enum { DAILY_SECRET_SIZE = 32 };

struct store {
    /* These never change once the store is open. */
    char *folder;
    char *database_path;
    int folder_lock;
    uint8_t daily_secret[DAILY_SECRET_SIZE];
    struct worker *database_worker, *password_worker, *backup_worker;
    void (*health_changed)(void *context, bool failing);
    void *context;

    /* The loop's. */
    struct store_health health;
    char last_fault[DATABASE_ERROR_SIZE];
    struct job *refused;
    struct event *refusal_timer, *probe_timer, *collection_timer;
    int64_t newest_snapshot;
    struct table sent_blobs; /* hashes that will be in the database when the queue has run */

    /* The database worker's. */
    struct database database;
    enum { TRANSACTION_NONE, TRANSACTION_OPEN, TRANSACTION_LOST } transaction;
    bool xlogfile_up_to_date, xlogfile_failing;
};

/* transaction.c: the requests that wait together share one commit. */
void transaction_run_step(struct request *request);
void transaction_end(void *context, struct job *first);

/* health.c */
void health_note_answer(struct store *store, const struct request *request);
void health_probe(struct store *store);

/* blobs.c */
struct blob *blobs_copy_unsent(struct request *request, const struct blob *blobs, size_t count);
void blobs_forget_sent(struct store *store);
bool blobs_write(struct database *database, const struct blob *blob);
bool blobs_read(struct request *request, struct database *database, struct blob *blob);
void blobs_collect(struct store *store);

/* journal.c */
void journal_gather(struct database *database, int64_t snapshot, struct buffer *journal);

/* accounts.c */
bool accounts_exists(struct database *database, int64_t account);

/* xlogfile.c: the first is for within a transaction, and the second for after its commit. */
void xlogfile_add(struct store *store, const struct finished_game *game);
void xlogfile_flush(struct store *store);
