/*
 * The daemon's side of ui/host.h, whose `context` is the session. host.c has a table of one handler
 * for each kind of request. A handler finds the request in session->pending.request, and must see
 * that it is answered or refused through pending.h.
 */
#pragma once

#include "ui/host.h"

struct session;
struct world;

extern const struct host session_host;

/* host_login.c */
void host_identify_by_key(struct session *session, const char *certificate);
void host_identify_by_cookie(struct session *session, const char *cookie);
void host_log_in(struct session *session);
void host_register(struct session *session);
void host_change_password(struct session *session);

/* host_account.c */
void host_link_key(struct session *session);
void host_remove_key(struct session *session);
void host_list_keys(struct session *session);
void host_options_changed(void *context);

/* host_play.c */
void host_list_worlds(struct session *session);
void host_play(struct session *session);

/* host_party.c. host_gather answers a REQUEST_PLAY for a party that does not exist yet. */
void host_gather(struct session *session, const struct world *world);
void host_join(struct session *session);
void host_lead(struct session *session);
void host_say(struct session *session);

/* host_scores.c */
void host_list_scores(struct session *session);
void host_read_record(struct session *session);
void host_read_dump(struct session *session);

/* host_watch.c */
void host_list_live_games(struct session *session);
void host_watch(struct session *session);
void host_send_line(struct session *session);

/* social/host_talk.c */
void host_talk(struct session *session);
