/*
 * What the server tells everybody: who is playing, the latest events of games, and the lobby's
 * talk. Plain data of a fixed size, which session/social/publisher.c writes and the screens read. A
 * zeroed struct is empty.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NEWS_KEPT = 100, NEWS_PLAYERS_NAMED = 8, NEWS_NAME_SIZE = 17 };

enum news_kind { NEWS_TALK, NEWS_MILESTONE, NEWS_WIN, NEWS_DEATH };

struct news_item {
    uint64_t serial; /* from 1; news_add sets it */
    enum news_kind kind;
    int64_t time; /* seconds from 1970 */
    char name[NEWS_NAME_SIZE];
    const char *text; /* what was said; or what follows the name, as "has reached depth 5" */

    /* For the events of games. */
    const char *world;
    int depth;
    int64_t turns;
    uint64_t game; /* the id of the live game, while it can be watched; else 0 */
    int64_t score; /* the id of the finished game; 0 for a milestone */

    bool hidden; /* for now, as while its name is banned */
};

/* The latest items, oldest first. It owns their strings. */
struct news_list {
    struct news_item items[NEWS_KEPT];
    size_t count;
};

struct news {
    struct news_list events, talk; /* apart, so that neither crowds the other out */
    uint64_t last_serial;
    uint64_t headline; /* the serial of an event that is new enough to show in a game, or 0 */
    size_t playing;    /* players who can be watched */
    char players[NEWS_PLAYERS_NAMED][NEWS_NAME_SIZE]; /* accounts in the newest of those */
    size_t player_count;
};

void news_free(struct news *news);

/* Copies the item and its strings. The oldest of a full list makes way. */
void news_add(struct news *news, struct news_item item);

/* Gives a name's items to another name or, if `new_name` is NULL, removes them. */
void news_rename(struct news *news, const char *name, const char *new_name);

/* Removes the win or death that has this score. */
void news_remove_score(struct news *news, int64_t score);
