/*
 * Decides what the message rows at the top of the game screen show. There are three sources: the
 * game's messages, notices from the operator and from watchers, and a hint about the last key.
 * A message is unread until it has been drawn and the player has acted since; story lines and
 * notices then linger for some more keys. A zeroed struct is empty; free it with message_bar_free.
 */
#pragma once

#include "base/memory.h"
#include "game/messages.h"
#include "widget/canvas.h"

enum { MESSAGE_BAR_HINT_SIZE = 160, MESSAGE_BAR_NOTICES_KEPT = 16, MESSAGE_BAR_LINES_MAX = 12 };

struct notice {
    char *text;
    uint32_t after; /* the serial number of the game message before it, to order the history */
    bool is_talk;   /* a watcher wrote it, so it must not look like the operator's */
};

struct message_bar {
    char hint[MESSAGE_BAR_HINT_SIZE]; /* cleared by the next key, and not kept in the history */

    struct notice *notices; /* oldest first */
    int notice_count;
    int current_notices; /* how many of the newest notices are still shown */
    int notice_keys;     /* how many more keys they are shown for */

    /* These three are serial numbers of game messages. */
    uint32_t drawn;        /* the newest message that has been in a frame */
    uint32_t unread_after; /* later messages are unread */
    uint32_t linger_after; /* later story lines stay up for `linger_keys` more keys */
    int linger_keys;
    int drawn_turn; /* the game's turn in the last frame */
};

/* When the lines do not all fit, the least urgent are left out first. */
enum urgency { URGENCY_OLD, URGENCY_ROUTINE, URGENCY_NEWS, URGENCY_STORY, URGENCY_PERSONAL };

struct message_bar_line {
    const char *text;
    enum ink ink;
    int repeats;
    enum urgency urgency;
    bool starts_row;
    bool expands_keys; /* {command} in the text stands for that command's key */
};

void message_bar_free(struct message_bar *bar);

/* Copies the text. `messages` is NULL outside a game. */
void message_bar_add_notice(struct message_bar *bar, const struct messages *messages,
                            const char *text, bool is_talk);

static inline enum ink message_bar_notice_ink(const struct notice *notice)
{
    return notice->is_talk ? INK_PLAIN : INK_NOTICE;
}

/* The newest notice, if it is still shown; else NULL. */
const char *message_bar_current_notice(const struct message_bar *bar);

/* Starts on another game, whose messages with serial numbers above `unread_after` are unread. */
void message_bar_begin_game(struct message_bar *bar, uint32_t unread_after);

/* Call for each key: clears the hint, and counts down the time of the notices. */
void message_bar_note_key(struct message_bar *bar);

/* Call for each step of a long command: counts down the time of lingering story lines. */
void message_bar_note_step(struct message_bar *bar);

/* Call when the player acts: the messages that have been in a frame count as read. */
void message_bar_mark_read(struct message_bar *bar, const struct messages *messages);

/* Drops lingering story lines at once, as when the hero has left the level that they describe. */
void message_bar_end_lingering(struct message_bar *bar);

struct message_bar_line message_bar_line_of(struct message message);

/* Fills `lines` with what the message rows should show, in order. Returns how many. */
int message_bar_current_lines(const struct message_bar *bar, const struct messages *messages,
                              struct message_bar_line lines[MESSAGE_BAR_LINES_MAX]);
