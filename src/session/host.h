/*
 * The daemon's side of ui/host.h. Each `context` is the session. host.c has the table, and each
 * group of requests has a file.
 */
#pragma once

#include "ui/host.h"

struct session;

extern const struct host session_host;

/* host_login.c */
void host_identify_by_key(struct session *session);
void host_log_in(void *context, const char *name, const char *password);
void host_create_account(void *context, const char *name, const char *password);
void host_change_password(void *context, const char *old_password, const char *new_password);

/* host_account.c */
void host_link_key(void *context);
void host_remove_key(void *context, const char *fingerprint);
void host_list_keys(void *context);
void host_options_changed(void *context);

/* host_play.c */
void host_list_worlds(void *context);
void host_play(void *context, const char *world, const char *seed);

/* host_scores.c */
void host_list_scores(void *context, const char *world, int days_ago);
void host_read_dump(void *context, int64_t score);

/* host_watch.c */
void host_list_live_games(void *context, size_t first, size_t count);
void host_watch(void *context, uint64_t live_game);
void host_send_line(void *context, const char *line);
