/* The commands of "ssh host COMMAND": they need no account, and print text or JSON. */
#pragma once

#include <stdbool.h>

struct session;

/* Answers, at once or when the store has, and then closes the session. */
void ssh_command_run(struct session *session, const char *command_line, bool has_terminal);
