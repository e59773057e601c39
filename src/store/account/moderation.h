/* The operator's corrections to what the public sees. store.h says how operations behave. */
#pragma once

#include "store/store.h"

/*
 * Renames an account, and with it its scores, their dumps, and any ban or mute. STORE_TAKEN if
 * another account has the new name, which the caller must have found valid.
 */
void moderation_rename(struct store *store, const char *name, const char *new_name,
                       store_done *done, void *context);

/* Deletes a finished game, with its dump. */
void moderation_delete_score(struct store *store, int64_t score, store_done *done, void *context);
