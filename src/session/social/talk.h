/*
 * The rules for every line that one person says to others: who may talk, how often, and the log.
 * The length is bounded by the request that carries the line.
 */
#pragma once

#include "session/session.h"

enum talk_place {
    TALK_LOBBY,    /* chat.talk says who may */
    TALK_WATCHING, /* from a watcher of session->watching; chat.watchers says who may */
    TALK_PLAYING   /* from a player of session->playing; allowed unless both settings are nobody */
};

/*
 * Call before passing a line on. Returns a constant sentence that refuses it; or NULL, and then the
 * line has been logged and counted against the limits. Each listener's ignore_has applies as well.
 */
const char *talk_admit(struct session *speaker, enum talk_place place, const char *text);
