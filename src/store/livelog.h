/*
 * The file `livelog` in the state folder, which announcers follow: a line of `key=value` fields for
 * each event of a game. A thread of its own writes it. News is of no use late, so lines that cannot
 * be written are dropped, and that is logged.
 */
#pragma once

#include <stdint.h>

struct event_base;
struct livelog;

struct livelog_entry {
    const char *name, *world;
    const char *message; /* follows the name: "has reached depth 5" */
    int depth;
    int64_t turns;
    int64_t started, time; /* of the game and the event, in seconds from 1970 */
};

/* NULL, with errno set, if the thread cannot be made. */
struct livelog *livelog_start(struct event_base *loop, const char *folder);

/* Writes the lines that wait, and frees it. Takes NULL. */
void livelog_stop(struct livelog *livelog);

void livelog_add(struct livelog *livelog, const struct livelog_entry *entry);
