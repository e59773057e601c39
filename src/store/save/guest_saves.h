/*
 * Games that belong to no account, kept for a while under a secret code; store.h says how
 * operations behave. Such a save is one snapshot, without a journal, and can be loaded once. The
 * database has only the hash of a code, so a backup gives nobody's game away.
 */
#pragma once

#include "store/save/saves.h"

enum { GUEST_CODE_LENGTH = 32 };

struct guest_code {
    char text[GUEST_CODE_LENGTH + 1];
};

/* 128 random bits, in hexadecimal. */
struct guest_code guest_saves_new_code(void);

/* Replaces any save that has this code. The snapshot's account and summary are not kept. */
void guest_saves_write(struct store *store, const char *code, int seconds,
                       const struct snapshot *snapshot, store_done *done, void *context);

/*
 * Counts the save as one from `site`, a network as text. Then deletes the oldest saves that are
 * past the most for one site, or the most in all; 0 is no limit.
 */
void guest_saves_limit(struct store *store, const char *code, const char *site, int most_of_site,
                       int most);

/* Loads the save and deletes it. STORE_NOT_FOUND if no save has the code, or its time is up. */
void guest_saves_take(struct store *store, const char *code, save_loaded *done, void *context);

void guest_saves_delete(struct store *store, const char *code);
