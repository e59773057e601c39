/*
 * The operator's view of saves that are kept out of play, mostly for being damaged; store.h says
 * how operations behave. While an account's saves are changed, none of its games may be in memory.
 */
#pragma once

#include "store/store.h"

struct set_aside_save {
    int64_t id;
    const char *name, *world, *summary;
    int64_t saved; /* seconds from 1970 */
};

typedef void set_aside_listed(void *context, enum store_status status,
                              const struct set_aside_save *saves, size_t count);

/* Lists the next few whose id is above `after`, in order. None means that there are no more. */
void set_aside_list(struct store *store, int64_t after, set_aside_listed *done, void *context);

/* Sets aside the account's game in a world. STORE_NOT_FOUND if it has none. */
void set_aside_game(struct store *store, int64_t account, const char *world, store_done *done,
                    void *context);

/*
 * Makes a save the account's game in its world again, and sets aside the game that was there.
 * STORE_NOT_FOUND unless the account has a save of that id that is set aside.
 */
void set_aside_restore(struct store *store, int64_t account, int64_t id, store_done *done,
                       void *context);
