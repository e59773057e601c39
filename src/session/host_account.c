/* An account's SSH keys and options. */
#include "session/host.h"

#include "base/clock.h"
#include "live/member.h"
#include "session/pending.h"
#include "session/schedule.h"
#include "session/social/publisher.h"
#include "store/account/accounts.h"

#include <stdlib.h>
#include <string.h>

static void on_key_linked(void *context, enum store_status status)
{
    struct session *session = context;
    if (status == STORE_TAKEN) {
        pending_refuse(session, "That key belongs to another account, or you have %d already.",
                       ACCOUNT_MAX_KEYS);
    } else if (pending_accept(session, status)) {
        session->key_is_known = true;
        session_log_routine(session, "linked key name=%s key=%s", session->name,
                            session->fingerprint);
    }
}

void host_link_key(struct session *session)
{
    if (session->fingerprint == NULL) {
        pending_refuse(session, "This connection has no SSH key.");
        return;
    }
    accounts_link_key(session->shared->store, session->account, session->fingerprint, on_key_linked,
                      session);
}

static void on_key_removed(void *context, enum store_status status)
{
    struct session *session = context;
    if (status == STORE_OK && session->fingerprint != NULL &&
        strcmp(session->fingerprint, session->pending.request.remove_key.fingerprint) == 0)
        session->key_is_known = false;
    pending_accept(session, status);
}

void host_remove_key(struct session *session)
{
    const char *fingerprint = session->pending.request.remove_key.fingerprint;
    accounts_remove_key(session->shared->store, session->account, fingerprint, on_key_removed,
                        session);
}

static void on_keys_listed(void *context, enum store_status status, const struct account_key *keys,
                           size_t count)
{
    struct session *session = context;
    struct key_entry entries[ACCOUNT_MAX_KEYS];
    struct time_text dates[ACCOUNT_MAX_KEYS];
    size_t shown = 0;
    for (; shown < count && shown < ACCOUNT_MAX_KEYS; shown++) {
        dates[shown] = clock_date(keys[shown].linked);
        entries[shown] = (struct key_entry){keys[shown].fingerprint, dates[shown].text};
    }
    pending_answer(session, status, (struct answer){.keys = {entries, shown}});
}

void host_list_keys(struct session *session)
{
    accounts_list_keys(session->shared->store, session->account, on_keys_listed, session);
}

/* The session may have been freed by the time of the answer, so it is found again by account. */
struct options_write {
    struct session_shared *shared;
    int64_t account;
};

static void on_options_written(void *context, enum store_status status)
{
    struct options_write *write = context;
    struct session *session =
        table_get(&write->shared->players, &write->account, sizeof write->account);
    free(write);
    if (status == STORE_OK || session == NULL)
        return;
    player_notify(&session->player, "Your options could not be saved, and last only this visit.");
    schedule_frame(session);
}

void host_options_changed(void *context)
{
    struct session *session = context;
    if (session->playing != NULL && player_has_option(&session->player, OPTION_UNWATCHED)) {
        member_dismiss_watchers(session->playing, "The player would rather not be watched.");
        publisher_note_departure(session->shared, session->playing);
    } else if (session->playing != NULL) {
        publisher_note_change(session->shared);
    }
    if (session->account == 0)
        return;
    struct buffer text = {0};
    player_encode_options(&session->player, &text);
    session_charge_keys(session, REQUEST_COST);
    struct options_write *write = xmalloc(sizeof *write);
    *write = (struct options_write){session->shared, session->account};
    accounts_set_options(session->shared->store, session->account, buffer_text(&text),
                         on_options_written, write);
    buffer_free(&text);
}
