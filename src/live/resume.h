/*
 * Brings a saved game back, in the version of the world that it began in.
 *
 * The save is loaded from the store; its world is taken from the cache, or else read on a worker
 * from the files stored with the save; the worker unpacks the snapshot and its levels; then the
 * game is read from those, and the journal replayed. A save that turns out damaged is set aside,
 * and all this is repeated with the one before. Only a failed checksum or hash counts as damage: a
 * sound save that this program cannot read is kept.
 */
#pragma once

#include "live/live_game.h"

struct resume_result {
    struct live_game *live;   /* has no player yet; NULL if no game was resumed */
    enum store_status status; /* STORE_NOT_FOUND if there is no save, or only damaged ones */
    bool too_new;             /* a later version of gloamd wrote the save, which is left alone */
    bool unreadable;          /* the save is sound but cannot be read, and is left alone too */
    bool set_aside;           /* a damaged save was set aside on the way */
    bool lost_moves;          /* the end of the journal could not be replayed */
    struct store_journal_position end; /* of the journal that was read */
};

struct resume_handlers {
    /* Asked after each wait. True gives up, and then `done` is not called. */
    bool (*abandoned)(void *context);
    void (*done)(void *context, const struct resume_result *result);
};

/* `name` is the account's, for the log. Both strings are borrowed until the resume ends. */
void resume_game(struct live_shared *shared, int64_t account, const char *name, const char *world,
                 const struct resume_handlers *handlers, void *context);

/*
 * The same for a game from saver_keep_guest_game; `code` is copied, and may be any text. A code
 * works once, so the game is lost if `abandoned` says true. To prevent that, let `done` keep it
 * anew.
 */
void resume_guest_game(struct live_shared *shared, const char *code,
                       const struct resume_handlers *handlers, void *context);
