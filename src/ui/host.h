/*
 * The host is the program around the screens: a session of the daemon, or a test. Nothing under ui/
 * knows of sockets, clocks or the database; it calls these functions instead.
 *
 * The host in turn calls player_key, play_step and frame_draw, and reports events at any time:
 *
 *     player_logged_in, player_notify, player_hear_watcher, player_lose_game    ui/player.h
 *     screen_game_open, screen_watch_open, screen_end_open                      ui/play/
 *
 * It draws a frame after every answer and event.
 */
#pragma once

#include "ui/request.h"

struct buffer;
struct command;

/* Each function takes the `context` that was given to player_init. */
struct host {
    /*
     * Starts on a request, which the host must copy to keep. It calls player_answer exactly once,
     * after this has returned. Until then it holds back keys and steps, so at most one request is
     * open and what is typed ahead is kept.
     */
    void (*request)(void *context, const struct request *request);

    /*
     * The only way to change the game; done when it returns. If the game is then over, the host
     * holds back keys and frames until that is stored, and calls screen_end_open.
     */
    void (*apply)(void *context, const struct command *command);

    /* Lets go of the game that is played or watched. An account's is saved; a guest's is lost. */
    void (*leave)(void *context);

    /* Called after each change, for a guest too: the host stores them and obeys "unwatched". */
    void (*options_changed)(void *context);

    /* Adds a line for each contest that the lobby should announce. May be NULL. */
    void (*announce_contests)(void *context, struct buffer *out);

    /* Makes the next frame repaint the whole terminal. */
    void (*redraw)(void *context);

    /* Microseconds on a steady clock, by which a held key is told from a pressed one. */
    int64_t (*now)(void *context);

    /* Ends the connection. The player stays valid until the call that led here has returned. */
    void (*quit)(void *context);
};
