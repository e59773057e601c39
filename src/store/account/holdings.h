/* All that the store holds on one person: counting it, and erasing it. See store.h. */
#pragma once

#include "store/account/accounts.h"

/* What struct account leaves out. */
struct holdings {
    bool has_password;
    int64_t finished_games;
    int64_t set_aside_saves;
};

typedef void holdings_counted(void *context, enum store_status status,
                              const struct holdings *holdings);

void holdings_count(struct store *store, int64_t account, holdings_counted *done, void *context);

/* `left` has a line for each file that may still have the name, and why. */
typedef void holdings_erased(void *context, enum store_status status, const char *left);

/*
 * After accounts_delete: clears the database's write-ahead log of the deleted rows, and overwrites
 * the name with question marks in xlogfile, livelog and their rotated copies. No line moves, so a
 * program that follows one of them keeps its place.
 */
void holdings_erase_traces(struct store *store, int64_t account, const char *name,
                           holdings_erased *done, void *context);
