/*
 * All that crosses an upgrade from the old daemon to the new: one JSON object, with a member for
 * each row of `parts` in handover.c. Games cross through the store, and the object says where.
 *
 * To carry something more, add a row to a table of json_map.h, or a part. That needs no new
 * version: a reader skips what it does not know, and takes what is missing as zero. Times of the
 * steady clock mean the same to both daemons.
 */
#pragma once

#include "handover/handover_state.h"

/* Raise it if a member changes its meaning, or a relay's frames change, and still read the old. */
enum { HANDOVER_VERSION = 1 };

void handover_init(struct handover *handover, struct session_shared *sessions);

/* Every session must have been freed. */
void handover_free(struct handover *handover);

/* Adds the parts to `document`. Input must be paused, and handover_games_finish have succeeded. */
void handover_write(struct handover *handover, json_t *document);

/* Makes the sessions anew, on connections of `source`. Their games are opened by and by. */
void handover_read(struct handover *handover, const json_t *document);
