/* What a pilot is asked to do, and what it remembers between steps. */
#pragma once

#include "game/command.h"
#include "pilot/bloom.h"
#include "pilot/pathfind.h"

enum pilot_task {
    PILOT_IDLE,
    PILOT_RUN,
    PILOT_EXPLORE,
    PILOT_TRAVEL,
    PILOT_STAIRS_DOWN, /* walks to the nearest known stairs, and does not take them */
    PILOT_STAIRS_UP,
    PILOT_FIGHT, /* one blow at the nearest enemy, or one step towards it */
    PILOT_REST,
    PILOT_FOLLOW /* keeps near a friend, and rests on while that friend stands still */
};

struct pilot_order {
    enum pilot_task task;
    enum direction direction; /* PILOT_RUN */
    struct point goal;        /* PILOT_TRAVEL */
    int seat;                 /* PILOT_FOLLOW */
    bool reckless;            /* goes on whatever harm is foreseen */
};

enum { PILOT_REASON_SIZE = 160 };

/* Why a task ended: a sentence for the message rows, or "" when it is plain to see. */
struct pilot_reason {
    char text[PILOT_REASON_SIZE];
};

enum { PILOT_SETBACKS = 4 };

/* Only pilot/ looks inside. */
struct pilot {
    struct pilot_order order;
    int steps;
    struct pilot_route route;

    /* How things stood when the last command was picked, and what it was meant to do. */
    struct command command;
    struct point position, expected;
    int health, turns;
    uint32_t notable_messages;
    bool took_prize;      /* the last thing that explore took is worth a stop */
    struct bloom noticed; /* the monsters, items and landmarks around, which are no news */

    /* These outlast a task. */
    const struct stage *stage; /* that `gates_seen` and `setbacks` are about */
    struct bloom kinds_met;    /* of lever, spring or peaceful creature: each is worth one stop */
    struct bloom gates_seen;   /* since a story last spoke, which may have told of one opening */
    uint32_t messages_heard;   /* the total, when the pilot last looked for a story's words */
    struct point setbacks[PILOT_SETBACKS]; /* cells where a story refused a command, newest first */
    int setback_count;
};
