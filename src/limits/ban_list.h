/*
 * The bans in memory, for checking each connection and log-in without the store. A match gives a
 * sentence for the client, valid until the list changes; NULL is no ban. `now` is Unix time.
 */
#pragma once

#include "base/address.h"
#include "store/bans.h"

struct ban_list;

NEVER_NULL struct ban_list *ban_list_new(void);

/* Adds the bans that the store has; this blocks. False, and logged, if they cannot be read. */
bool ban_list_load(struct ban_list *list, struct store *store);

/* Takes NULL. */
void ban_list_free(struct ban_list *list);

/* Replaces any ban of the same target, and returns the sentence. */
const char *ban_list_add(struct ban_list *list, const struct ban *ban);

/* False if there was none. */
bool ban_list_remove(struct ban_list *list, enum ban_kind kind, const char *target);

const char *ban_list_match_address(const struct ban_list *list, const struct address *address,
                                   int64_t now);
const char *ban_list_match_account(const struct ban_list *list, const char *name, int64_t now);
