/* A copy of the bans in memory, so that each connection and log-in is checked without the store. */
#pragma once

#include "base/address.h"
#include "store/account/bans.h"

struct ban_list;

NEVER_NULL struct ban_list *ban_list_new(void);

/* Adds the bans that the store has; this blocks. False, and logged, if they cannot be read. */
bool ban_list_load(struct ban_list *list, struct store *store);

/* Takes NULL. */
void ban_list_free(struct ban_list *list);

/* Replaces any ban of the same target. Returns the sentence that a match will give. */
const char *ban_list_add(struct ban_list *list, const struct ban *ban);

/* False if there was no ban of exactly that target. */
bool ban_list_remove(struct ban_list *list, enum ban_kind kind, const char *target);

/* Moves any ban and mute of an account to its new name. */
void ban_list_rename(struct ban_list *list, const char *name, const char *new_name);

/*
 * These give NULL if no ban is in force at `now`, a Unix time. Otherwise they give a sentence for
 * the client, valid until the list changes. Of several banned networks, the narrowest decides.
 */
const char *ban_list_match_address(const struct ban_list *list, const struct address *address,
                                   int64_t now);
const char *ban_list_match_account(const struct ban_list *list, const char *name, int64_t now);
const char *ban_list_match_mute(const struct ban_list *list, const char *name, int64_t now);
