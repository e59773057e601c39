/* Private to store/: the fields of struct store, grouped by the thread that may touch them. */
#pragma once

#include "base/hash.h"
#include "base/worker.h"
#include "store/database.h"
#include "store/store_status.h"

enum { DAILY_SECRET_SIZE = 32 };

/* How far a garbage collection of blobs has come. */
struct collection_cursor {
    int64_t snapshot, guest_save; /* the last of each that was marked */
    struct hash blob;             /* the last that was kept or deleted */
    bool sweeping;
};

struct store {
    /* For any thread: these never change once the store is open. */
    char *folder;
    char *database_path;
    int folder_lock; /* a descriptor of the folder, which holds the flock */
    uint8_t daily_secret[DAILY_SECRET_SIZE];
    struct worker *database_worker, *password_worker, *backup_worker;
    void (*health_changed)(void *context, struct store_health health);
    void *context;
    struct integrity_check *integrity_check;

    /* The database worker writes these, and any thread may read them. */
    _Atomic uint64_t account_count, last_backup;

    /* For the loop's thread only. */
    struct store_health health;
    char last_fault[DATABASE_ERROR_SIZE]; /* the last one logged, so that repeats are not */
    struct job *refused;                  /* operations that found their queue full, newest first */
    struct event *refused_timer;          /* answers those on the next pass of the loop */
    struct event *probe_timer;            /* while writes fail: time for the next trial write */
    struct event *garbage_timer;          /* time to delete the blobs that no save needs */
    int64_t newest_snapshot;              /* the highest id given to a snapshot so far */
    struct table sent_blobs; /* hashes that will be in the database when the queue has run */
    bool collecting;         /* a garbage collection is under way */
    struct collection_cursor collection; /* where its next step begins */
    struct event *collection_timer;      /* time for that step */
    bool backing_up;                     /* a copy of the database is being made */

    /* For the database worker only. */
    struct database database;
    enum {
        TRANSACTION_NONE,
        TRANSACTION_OPEN,
        TRANSACTION_LOST /* a fault has undone it, so the rest of the batch is skipped */
    } transaction;
    struct blob_marks *needed_blobs; /* during a garbage collection; else NULL */
    struct blob *recent_blobs;       /* large ones that were read lately */
    bool checkpoint_wanted;          /* the write-ahead log holds what must be erased */
    bool xlogfile_up_to_date;        /* no line waits in the database to be appended to the file */
    bool xlogfile_failing;           /* the last append failed, and that has been logged */
};
