/*
 * Keeps journals: the bytes that a game has added to its save since its last snapshot. What the
 * bytes mean is up to the caller. store.h says how operations behave.
 */
#pragma once

#include "base/buffer.h"
#include "store/store_status.h"

#include <stdint.h>

struct database;
struct store;

/*
 * The end of one game's journal, where its next bytes go. It comes from saves_write, so a game
 * that was just begun or loaded needs a snapshot first, unless an upgrade has handed it over.
 */
struct store_journal_position {
    int64_t snapshot; /* the id of the snapshot that the journal follows; 0 discards the bytes */
    size_t length;    /* of the journal so far */
};

/* New bytes for the journals of any number of games, to be written as one row. Starts zeroed. */
struct store_journal_batch {
    struct buffer pieces;
    int64_t oldest_snapshot, newest_snapshot; /* the range of ids that the pieces belong to */
};

/* Adds bytes, which are later loaded either all or not at all, and advances `position`. */
void store_journal_add(struct store_journal_batch *batch, struct store_journal_position *position,
                       const void *bytes, size_t length);

/* Takes what the batch holds, and leaves it zeroed. */
void store_journal_write(struct store *store, struct store_journal_batch *batch, store_done *done,
                         void *context);

/* Files the batches by game, which makes the loading of many games quicker. */
void store_journal_sort(struct store *store);

/* Private to store/: sets `journal` to a snapshot's journal, as far as it has no gap. */
void store_journal_read(struct database *database, int64_t snapshot, struct buffer *journal);
