/*
 * The socket "control" in the state folder, through which gloamctl gives commands. Whoever can open
 * it is an operator: its owner and its group.
 *
 * A connection carries one order, a line of JSON (control_order.h), and one answer, a line with
 * {"result": ...} or {"error": "..."}. After the answer to "backup" come the bytes of the copy.
 */
#pragma once

struct control;
struct server;

/*
 * Call once the state folder is locked, since a socket left there is replaced. NULL on failure,
 * which is logged.
 */
struct control *control_start(struct server *server);

/* Call after the store and any reload have given their last answers. Takes NULL. */
void control_stop(struct control *control);
