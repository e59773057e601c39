/* Numbers about the store as a whole, for the operator's metrics. */
#pragma once

#include "store/store.h"

struct store_figures {
    uint64_t accounts;
    uint64_t last_backup;    /* Unix time; 0 if there has been none */
    uint64_t database_bytes; /* with its write-ahead log */
    uint64_t free_bytes;     /* on the state folder's disk */
};

/* Does not wait for the database: the first two are as of its last commit. */
struct store_figures figures_get(const struct store *store);

/* Records that a backup has just been put in a safe place. */
void figures_note_backup(struct store *store, store_done *done, void *context);
