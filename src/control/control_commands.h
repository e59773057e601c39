/* What each of gloamctl's commands does. control.c has the table of their names. */
#pragma once

#include "control/control_client.h"

/* control_daemon.c */
control_command control_status, control_reload, control_upgrade, control_drain, control_undrain,
    control_stop_in, control_unstop, control_backup, control_backed_up;

/* control_sessions.c */
control_command control_who, control_kick, control_wall;

/* control_accounts.c */
control_command control_users, control_adduser, control_passwd;

/* control_person.c */
control_command control_user, control_deluser;

/* control_keys.c */
control_command control_keys, control_addkey, control_delkey;

/* control_saves.c */
control_command control_saves, control_setaside, control_restoresave;

/* control_bans.c */
control_command control_ban, control_unban, control_bans;

/* As control_client_store_failed, when the request's target is an account that may not exist. */
bool control_account_failed(struct control_client *client, enum store_status status);

/* control_order.c */
control_command control_mute, control_unmute, control_rename, control_delscore;

/* What a target of the form SESSION|NAME stands for. */
struct control_target {
    struct session *session; /* NULL unless the target is the number of one */
    const char *name;        /* of that session; or else the target, without any "name:" */
};

/* If the target could mean either, answers with an error and returns false. */
bool control_find_target(struct control_client *client, struct control_target *target);
