/*
 * Bytes that many saves share, such as a world or a generated level. Each is stored once, under its
 * hash, and kept while any snapshot lists that hash. The functions are private to store/.
 *
 * The loop remembers which blobs it has sent to the database worker, and sends only their hashes
 * from then on. Starting a garbage collection clears that memory. As operations run in order, no
 * collection can delete a blob between its sending and a snapshot that relies on it.
 *
 * A collection is many short operations, so that saves get in between them. It first marks the
 * blobs of each stored snapshot, and then deletes the unmarked. Snapshots that are written
 * meanwhile mark their own.
 */
#pragma once

#include "base/hash.h"

struct database;
struct operation;
struct store;

struct blob {
    struct hash hash; /* hash_bytes of the bytes */
    const void *bytes;
    size_t length;
};

/* For the loop's thread. */

/* Once the database worker has stopped. */
void blobs_free_recent(struct store *store);

bool blobs_was_sent(const struct store *store, const struct hash *hash);
void blobs_forget_sent(struct store *store);

/* A copy of the array that the operation owns. Blobs that were sent before get NULL as `bytes`. */
struct blob *blobs_copy_unsent(struct operation *operation, const struct blob *blobs, size_t count);

/* Starts deleting the blobs that no snapshot lists, unless that is under way. */
void blobs_collect_garbage(struct store *store);

/* Starts the next step of that; for the collection's timer. */
void blobs_continue_collection(struct store *store);

/* For the database worker. */

/* Stores a blob. False if it has no bytes, and the database does not have them either. */
bool blobs_write(struct store *store, struct database *database, const struct blob *blob);

/* Fills in the bytes for blob->hash, which the operation owns. False if missing or damaged. */
bool blobs_read(struct operation *operation, struct database *database, struct blob *blob);
