/* The commands of "ssh host COMMAND": they need no account, and print text or JSON. */
#pragma once

#include "net/connection_request.h"

struct session;

/* Answers, at once or when the store has, and then closes the session. */
void ssh_command_run(struct session *session, const struct connection_request *request);
