/* What each of gloamctl's commands does. control.c has the table of their names. */
#pragma once

#include "daemon/control_call.h"

/* control_server.c */
control_command control_status, control_reload, control_drain, control_undrain, control_backup;

/* control_sessions.c */
control_command control_who, control_kick, control_wall;

/* control_accounts.c */
control_command control_users, control_passwd, control_deluser;

/* control_bans.c */
control_command control_ban, control_unban, control_bans;

/*
 * Closes the sessions that come from a network, or else have a name, and returns how many. `reason`
 * is for the log, and `farewell` for them.
 */
size_t control_close_sessions(struct server *server, const char *target, const char *reason,
                              const char *farewell);

/* As control_store_failed, for a request about the account that the order names. */
bool control_account_failed(struct control_call *call, enum store_status status);
