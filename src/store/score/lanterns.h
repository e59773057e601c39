/*
 * The lanterns that the dead leave for later games, and word for their owners of those that were
 * relit. Names are looked up as they are shown, so they follow a renaming and a ban. An address is
 * kept only as a keyed hash. store.h says how operations behave.
 */
#pragma once

#include "base/address.h"
#include "store/store.h"

enum {
    LANTERNS_PER_DEPTH = 50, /* in each world; the oldest make way */
    LANTERNS_WORD_MAX = 5,   /* relightings that wait for one owner; likewise */
    LANTERNS_FINDERS_MAX = 4
};

/* Someone who leaves or finds a lantern. */
struct lantern_bearer {
    int64_t account; /* 0 for a guest */
    struct address address;
};

/* An account has at most one lantern at a place, and so have the guests of one address. */
struct lantern_place {
    const char *world;
    int depth;
};

struct lantern_record {
    int64_t id;
    const char *name;   /* "" for a guest, and for a name not to be shown */
    const char *killer; /* a monster's id, or a word such as "poison" */
    const char *cause;  /* "Killed by a cave rat", or "" */
    int oil;
    int line; /* the number of a set phrase */
};

struct relighting {
    int64_t id;
    const char *world; /* its name */
    int depth;
    const char *name; /* of the relighter; "" as in a lantern_record */
};

/* `lantern` is NULL unless the status is STORE_OK. */
typedef void lantern_done(void *context, enum store_status status,
                          const struct lantern_record *lantern);
typedef void relightings_done(void *context, int64_t owner, const struct relighting *all,
                              size_t count);

/* With `named` false, the owner's name is never shown. */
void lanterns_leave(struct store *store, struct lantern_place place, struct lantern_bearer owner,
                    bool named, const struct lantern_record *lantern);
void lanterns_set_line(struct store *store, struct lantern_place place, struct lantern_bearer owner,
                       int line, store_done *done, void *context);

/*
 * Picks one at random that is from none of the finders' accounts or addresses. So that the `wanted`
 * ones of a game are spread over all depths that have any, this often gives STORE_NOT_FOUND.
 */
void lanterns_draw(struct store *store, struct lantern_place place,
                   const struct lantern_bearer finders[LANTERNS_FINDERS_MAX], int wanted,
                   lantern_done *done, void *context);
void lanterns_read(struct store *store, int64_t id, lantern_done *done, void *context);

/*
 * Leaves word for the owner, and then does as lanterns_read_word. `relighter` is an account, or 0
 * to go unnamed.
 */
void lanterns_note_relit(struct store *store, int64_t id, const char *world_name, int64_t relighter,
                         relightings_done *done, void *context);

/* Gives the word that waits for an owner, oldest first; none if the store fails. */
void lanterns_read_word(struct store *store, int64_t owner, relightings_done *done, void *context);

/* Forgets an owner's word up to that id. */
void lanterns_forget_word(struct store *store, int64_t owner, int64_t last);
