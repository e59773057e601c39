/*
 * A player with a pretend host and a real terminal, for testing screens without a socket or a
 * database. Answers come after the request has returned, as the daemon's do.
 */
#pragma once

#include "game/game.h"
#include "support/test.h"
#include "support/vt.h"
#include "support/worlds.h"
#include "term/display.h"
#include "ui/frame.h"
#include "ui/play/play.h"
#include "ui/play/screen_end.h"
#include "ui/player.h"

#define RIG_PASSWORD "right-one"
#define RIG_KEY "SHA256:own"

enum { RIG_LIVE_GAMES_MAX = 40 };

struct rig {
    struct player player;
    struct ui_shared shared;
    struct keymap keymap;
    struct news news;

    /* What the host has to offer. A test may change these. */
    const struct world *world;
    size_t world_count; /* of "first", "second" (takes a seed) and "third" (daily) */
    size_t live_game_count;
    const char *account_options;
    const char *refusal; /* the next request is refused with this */
    bool has_own_key;

    struct level_cache *cache;
    struct hero *hero;
    struct buffer calls; /* a line for each call but `apply`, with its arguments */
    struct request request;
    bool request_open;
    int commands;
    int64_t now, key_interval; /* in microseconds; keys come a second apart at first */

    struct grid grid;
    struct display display;
    struct frame_memory drawn;
    struct vt *vt;
    size_t frame_bytes; /* of the last frame */
};

/* In the lobby at 80x24, in ASCII and 16 colours. It takes over the reference to the world. */
struct rig *rig_new(const struct world *world, struct visitor visitor);
struct rig *rig_in_lobby(void);

/* In a game of that world, or of worlds_from_map. */
struct rig *rig_in_world(const struct world *world);
struct rig *rig_in_game(const char *map, const char *ini, const char *story);
void rig_free(struct rig *rig);

void rig_set_terminal(struct rig *rig, struct size size, enum color_depth colors, bool utf8);

/* Each key is followed by the host's answers and all steps of a long command; then comes a frame.
 */
void rig_press(struct rig *rig, uint32_t key);
void rig_type(struct rig *rig, const char *keys);

/* A key and its answers, with no step and no frame. */
void rig_key(struct rig *rig, uint32_t key);

/* These draw a frame first. */
const char *rig_screen(struct rig *rig);
const char *rig_row(struct rig *rig, int y);
struct point rig_find(struct rig *rig, const char *text);

extern const struct host rig_host;

/* Answers the open request, and any that the answer leads to. */
void rig_answer(struct rig *rig);

#define REQUIRE_SHOWN(rig, text) REQUIRE_TEXT(rig_screen(rig), (text))
#define REQUIRE_HIDDEN(rig, text)                                                                  \
    REQUIRE(strstr(rig_screen(rig), (text)) == NULL, "\"%s\" is shown in\n%s", (text),             \
            rig_screen(rig))
#define REQUIRE_CALLED(rig, text) REQUIRE_TEXT(buffer_text(&(rig)->calls), (text))
#define REQUIRE_NOT_CALLED(rig, text)                                                              \
    REQUIRE(strstr(buffer_text(&(rig)->calls), (text)) == NULL, "called:\n%s",                     \
            buffer_text(&(rig)->calls))
#define REQUIRE_POINT(actual, expected_x, expected_y)                                              \
    do {                                                                                           \
        struct point found = (actual);                                                             \
        REQUIRE(found.x == (expected_x) && found.y == (expected_y), "%s is %d,%d, not %d,%d",      \
                #actual, found.x, found.y, (expected_x), (expected_y));                            \
    } while (0)
