/* What each of gloamctl's commands does. control.c has the table of their names. */
#pragma once

#include "control/control_client.h"

/* control_daemon.c */
control_command control_status, control_reload, control_drain, control_undrain, control_stop_in,
    control_unstop, control_backup, control_backed_up;

/* control_sessions.c */
control_command control_who, control_kick, control_wall;

/* control_accounts.c */
control_command control_users, control_passwd, control_deluser;

/* control_saves.c */
control_command control_saves, control_setaside, control_restoresave;

/* control_bans.c */
control_command control_ban, control_unban, control_bans;

/* As control_client_store_failed, when the request's target is an account that may not exist. */
bool control_account_failed(struct control_client *client, enum store_status status);
