/*
 * The socket "control" in the state folder, through which gloamctl gives commands. Whoever can open
 * it is an operator: its owner and its group.
 *
 * A connection carries one request, a line of JSON (control_request.h), and one answer, a line with
 * {"result": ...} or {"error": "..."}. After the answer to "backup" come the bytes of the copy.
 */
#pragma once

#include "control/control_shared.h"

struct control;

/*
 * Call only once the state folder is locked, since this replaces any socket that is there. Borrows
 * `shared`. `inherited` is the socket from before an upgrade, or -1. NULL on failure, which is
 * logged.
 */
struct control *control_start(const struct control_shared *shared, const char *state_dir,
                              int inherited);

/* The listening socket, and how many clients are connected to it. */
int control_socket(const struct control *control);
int control_client_count(const struct control *control);

/* Call after the store, the recorder and any reload have given their last answers. Takes NULL. */
void control_stop(struct control *control);
