/*
 * A whole game as bytes: versioned, checksummed and compressed. It names things rather than
 * numbering them, and refers to its world and generated levels by hash; whoever keeps a snapshot
 * keeps those too. Damage of any kind is reported, never trusted.
 */
#pragma once

#include "base/hash.h"
#include "game/game.h"

struct level;

enum snapshot_status {
    SNAPSHOT_OK,
    SNAPSHOT_DAMAGED,
    SNAPSHOT_TOO_NEW,   /* written by a later version */
    SNAPSHOT_INCOMPLETE /* its world or one of its levels was not supplied */
};

/* What a snapshot is loaded against. The game takes references of its own. */
struct snapshot_sources {
    const struct world *world;
    struct level_cache *cache;
    const struct level *const *levels; /* its generated levels, in any order */
    size_t level_count;
};

struct snapshot_header {
    int rules_version; /* by which the journal after it was played */
    struct hash world;
};

void snapshot_encode(const struct game *game, struct buffer *out);

/*
 * The generated levels that a snapshot of this game needs: start with *cursor at 0, and go on
 * until NULL.
 */
const struct level *snapshot_next_level(const struct game *game, size_t *cursor);

enum snapshot_status snapshot_read_header(const void *bytes, size_t length,
                                          struct snapshot_header *header);

/*
 * Sets *game, for the caller to free, only with SNAPSHOT_OK. The game keeps the rules that it was
 * saved with, until a journal record moves them up.
 */
enum snapshot_status snapshot_decode(const void *bytes, size_t length,
                                     const struct snapshot_sources *sources, struct game **game);

/*
 * The two halves of snapshot_decode. The first touches nothing that is shared, so it may run on a
 * worker. Zero the struct before it, and free the body after it, whatever the status.
 */
struct unpacked_snapshot {
    struct snapshot_header header;
    int version;
    void *body;
    size_t length;
};

enum snapshot_status snapshot_unpack(const void *bytes, size_t length,
                                     struct unpacked_snapshot *unpacked);
enum snapshot_status snapshot_read(const struct unpacked_snapshot *unpacked,
                                   const struct snapshot_sources *sources, struct game **game);

/* For the log: "it is damaged". */
const char *snapshot_status_text(enum snapshot_status status);
