/*
 * Keeps the news (news/news.h) and the livelog, and has the screens that show news redrawn. A
 * change only starts a timer; one round then serves all changes since the last, within a budget of
 * frames, so that news costs little however many sessions there are.
 */
#pragma once

#include "session/session.h"

void publisher_init(struct session_shared *shared);
void publisher_free(struct publisher *publisher);

/* Call after each frame of a session, and when it closes. */
void publisher_note_frame(struct session *session);
void publisher_drop_reader(struct session *session);

/* Call after a change to who plays, or to a name or a score in the news. */
void publisher_note_change(struct session_shared *shared);

/* The game can no longer be watched. */
void publisher_note_departure(struct session_shared *shared, const struct live_game *live);

/*
 * Hides the items of banned names, shows those whose ban is over, and retires an old headline.
 * Call about once a second, and after a ban or an unban.
 */
void publisher_review(struct session_shared *shared);

/* The line must have passed talk_admit. */
void publisher_add_talk(const struct session *speaker, const char *text);

/* These do nothing for a game that is not public. `score` is the stored game's id, or 0. */
void publisher_add_milestone(const struct session *player, const struct live_game *live,
                             const struct milestone *milestone);
void publisher_add_ending(const struct session *player, const struct live_game *live,
                          int64_t score);
