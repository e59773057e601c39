/* How an operation of the store ended, and how the store as a whole is doing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum store_status {
    STORE_OK,
    STORE_NOT_FOUND,
    STORE_TAKEN, /* the name or key belongs to another account */
    STORE_WRONG_PASSWORD,
    STORE_BUSY,  /* a queue is full, or memory is short; trying again later may work */
    STORE_FAILED /* the disk or the database failed; the log says how */
};

/* The callback of an operation that has no result but its status. */
typedef void store_done(void *context, enum store_status status);

struct store_health {
    bool failing;  /* a write has failed, and writing has not been seen to work since */
    bool damaged;  /* the database is corrupt, so any operation may fail; lasts until a restart */
    size_t queued; /* operations not yet answered */
};

/* A few words for a message, such as "the server is busy". */
const char *store_status_text(enum store_status status);

static inline enum store_status store_status_found(bool found)
{
    return found ? STORE_OK : STORE_NOT_FOUND;
}
