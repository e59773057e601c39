/*
 * Long commands: run, explore, travel, walk to the stairs, fight the nearest and rest.
 *
 * The pilot only picks commands, one at a time and from what the player knows; it never changes a
 * game. Its caller starts a task, then alternates pilot_next with applying the command it gives,
 * for as many steps as it likes in one go, until pilot_next says that the task is over. A task that
 * would be reckless is refused by the first pilot_next, so there is one place to show the reason.
 *
 * A struct pilot is plain data and owns nothing; zeroed, it is idle. Cancel it before applying any
 * command that it did not pick, and before freeing the game it was started on.
 */
#pragma once

#include "game/command.h"
#include "pilot/set.h"

#include <stdbool.h>
#include <stdint.h>

struct game;
struct stage;

/* Working memory for finding paths. It keeps nothing between calls: one serves a whole thread. */
struct pilot_scratch;

enum pilot_task {
    PILOT_IDLE,
    PILOT_RUN,
    PILOT_EXPLORE,
    PILOT_TRAVEL,
    PILOT_STAIRS_DOWN, /* walks to the nearest known stairs, and does not take them */
    PILOT_STAIRS_UP,
    PILOT_FIGHT, /* one blow at the nearest enemy, or one step towards it */
    PILOT_REST
};

struct pilot_order {
    enum pilot_task task;
    enum direction direction; /* PILOT_RUN */
    struct point goal;        /* PILOT_TRAVEL */
};

enum { PILOT_REASON_SIZE = 120 };

/* Why a task ended: a sentence for the message rows, or "" when it is plain to see. */
struct pilot_reason {
    char text[PILOT_REASON_SIZE];
};

enum { PILOT_ROUTE_STEPS = 48, PILOT_SETBACKS = 4 };

/* The first steps of a way. A longer way is planned again when they run out. */
struct pilot_route {
    struct point goal;
    uint8_t directions[PILOT_ROUTE_STEPS];
    uint8_t length, taken;
};

/* All of it is the pilot's own business. */
struct pilot {
    struct pilot_order order;
    int steps;
    struct pilot_route route;

    /* How things stood when the last command was picked, and what it was meant to do. */
    struct command command;
    struct point position, expected;
    int health;
    uint32_t notable_messages;
    struct set sights;

    /* These outlast a task. */
    const struct stage *stage;
    struct set fixtures_met;
    struct set gates_seen; /* since the last news, which may have been of one opening */
    struct point setbacks[PILOT_SETBACKS]; /* where a story refused, newest first */
    int setback_count;
};

struct pilot_scratch *pilot_scratch_new(void);
void pilot_scratch_free(struct pilot_scratch *scratch);

void pilot_start(struct pilot *pilot, struct pilot_order order);
void pilot_cancel(struct pilot *pilot);
bool pilot_is_active(const struct pilot *pilot);

/*
 * Gives the next command and returns true, or gives the reason, goes idle and returns false.
 * The work of one call is bounded whatever the size of the level, and allocates nothing.
 */
bool pilot_next(struct pilot *pilot, const struct game *game, struct pilot_scratch *scratch,
                struct command *command, struct pilot_reason *reason);
