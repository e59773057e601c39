/*
 * What a player is told, from three sources: the game's messages, notices from the operator and
 * from watchers, and a hint about the last key. The feed knows which of them are still news.
 * Zeroed, it is empty; its holder calls feed_free.
 */
#pragma once

#include "base/memory.h"
#include "game/messages.h"
#include "ui/canvas.h"

enum { FEED_HINT_SIZE = 160, FEED_NOTICES_KEPT = 16, FEED_LINES_MAX = 12 };

struct notice {
    char *text;
    uint32_t after; /* how many messages the game had said by then */
};

struct feed {
    char hint[FEED_HINT_SIZE]; /* gone with the next key, and kept in no history */

    struct notice *notices; /* oldest first */
    int notice_count;
    int current_notices; /* how many of the newest are still shown */
    int notice_keys;     /* keys until they are not */

    /* Serial numbers of messages. */
    uint32_t drawn;        /* the newest that has been in a frame */
    uint32_t fresh_after;  /* those above it are news */
    uint32_t linger_after; /* story above it stays up for `linger_keys` more keys */
    int linger_keys;
    int drawn_turn;
};

/* From the first to be left out when room is short. */
enum urgency { URGENCY_OLD, URGENCY_ROUTINE, URGENCY_NEWS, URGENCY_STORY, URGENCY_PERSONAL };

struct feed_line {
    const char *text;
    enum ink ink;
    int repeats;
    enum urgency urgency;
    bool names_keys; /* it may hold {command} */
};

void feed_free(struct feed *feed);

void feed_hint(struct feed *feed, const char *format, ...) PRINTF_LIKE(2, 3);

/* `messages` is NULL outside a game, here and below. */
void feed_add_notice(struct feed *feed, const struct messages *messages, const char *text);

/* The newest notice, if it is still shown; else NULL. */
const char *feed_current_notice(const struct feed *feed);

/* Turns to another game, whose messages above `fresh_after` are news. */
void feed_begin_game(struct feed *feed, uint32_t fresh_after);

/* A key was pressed: the hint goes, and notices age. */
void feed_note_key(struct feed *feed);

/* The game moves on: messages that have been in a frame are no longer news. */
void feed_retire(struct feed *feed, const struct messages *messages);

/* A long command took a step, which ages old story lines as a key does. */
void feed_note_step(struct feed *feed);

/* Old story lines go at once, as when the hero has left the level that they speak of. */
void feed_end_lingering(struct feed *feed);

struct feed_line feed_message_line(struct message message);

/* What the message rows should show now, in order. Returns how many. */
int feed_current_lines(const struct feed *feed, const struct messages *messages,
                       struct feed_line lines[FEED_LINES_MAX]);
