/* Everything that changes a game is a command: plain data that a journal can hold. */
#pragma once

#include "base/geometry.h"
#include "world/flame.h"

/* Journals store these numbers, so add new kinds at the end. */
enum command_kind {
    COMMAND_MOVE, /* direction: step, attack, or open a door */
    COMMAND_WAIT,
    COMMAND_OPEN,  /* direction */
    COMMAND_CLOSE, /* direction */
    COMMAND_TAKE,  /* direction */
    COMMAND_TAKE_HERE,
    COMMAND_USE,   /* letter: equip, take off, drink, read or pour, as suits the item */
    COMMAND_DROP,  /* letter */
    COMMAND_THROW, /* letter, target */
    COMMAND_DESCEND,
    COMMAND_ASCEND,
    COMMAND_LANTERN, /* flame; takes no time */
    COMMAND_DISMISS, /* the pending panel; for a question, the same as no */
    COMMAND_YES,
    COMMAND_NO,
    COMMAND_ABANDON,
    COMMAND_CHOOSE, /* letter: an option of the pending menu */
    COMMAND_LENS,   /* letter: one of the lenses on offer; takes no time */
    COMMAND_GIVE,   /* letter, target: to the friend there */
    COMMAND_STAY,   /* stops the count at the stairs */

    /* These come from the host of a party, and not from a key. */
    COMMAND_HANG_UP,  /* the hero's player has gone, and may come back */
    COMMAND_RETURN,   /* the hero has a player */
    COMMAND_TIME_OUT, /* the hero has been awaited for too long */
    COMMAND_CLIMB,    /* the count that the hero began at the stairs is over */
    COMMAND_KIND_COUNT
};

struct command {
    enum command_kind kind;
    enum direction direction;
    char letter;
    struct point target;
    enum flame flame;
};

enum command_result {
    COMMAND_REFUSED, /* nothing changed but for a message that says why */
    COMMAND_INSTANT, /* done, and no time passed */
    COMMAND_TOOK_TURN
};

static inline bool command_is_valid(struct command command)
{
    return (unsigned)command.kind < COMMAND_KIND_COUNT &&
           (unsigned)command.direction < DIRECTION_COUNT && (unsigned)command.flame < FLAME_COUNT;
}
