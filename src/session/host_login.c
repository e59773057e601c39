/* Who a session is: logging in by key or password, registering, and changing the password. */
#include "session/host.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "limits/ban_list.h"
#include "limits/name_key.h"
#include "live/saver.h"
#include "session/hash_queue.h"
#include "session/pending.h"
#include "session/rejoin/remembering.h"
#include "session/session_close.h"
#include "session/sessions.h"
#include "session/social/host_lanterns.h"
#include "store/account/accounts.h"
#include "ui/account_name.h"

#include <assert.h>
#include <string.h>
#include <time.h>

static_assert((int)ACCOUNT_NAME_MAX < NAME_KEY_SIZE, "bans and failed log-ins go by whole names");

static const char no_passwords[] = "Passwords are not taken over telnet here. Use SSH.";

static void log_in_as(struct session *session, const struct account *account, const char *how,
                      bool key_linked)
{
    session_release_account(session);
    session->account = account->id;
    text_copy(session->name, sizeof session->name, account->name);
    session->shared->metrics->logins++;
    session_log(session, "%s name=%s", how, session->name);
    /* A browser's second tab takes no game over, unless it goes on to play. */
    if (account->login == 0 || session_account_holder(session) == NULL)
        sessions_claim_account(session);
    player_logged_in(&session->player, account->name, account->options, key_linked);
    session->rejoin.login = account->login;
    if (account->login == 0)
        remembering_begin(session);
    host_lanterns_tell(session);
}

/* A banned account is told why, and the session closed. */
static bool turn_away_if_banned(struct session *session, const struct account *account)
{
    struct session_shared *shared = session->shared;
    const char *refusal = ban_list_match_account(shared->bans, account->name, time(NULL));
    if (refusal == NULL)
        return false;
    admission_note_refusal(shared->admission, session_admission_client(session), REFUSAL_BANNED);
    session_close_with_status(session, "banned", refusal, EXIT_FAILURE);
    return true;
}

static void on_key_checked(void *context, enum store_status status, const struct account *account)
{
    struct session *session = context;
    session->identifying = false;
    if (!pending_end(session))
        return;
    if (status == STORE_OK && !turn_away_if_banned(session, account))
        log_in_as(session, account, "login by key", true);
    else if (status != STORE_OK && status != STORE_NOT_FOUND)
        player_notify(&session->player, "Your key could not be looked up, so you are a guest.");
    session->key_is_known = status == STORE_OK;
}

/*
 * Version 1.0.0 linked whole certificates. Such a link counts first, and is then replaced by one to
 * the key, which a renewal does not change. Replacing it may outlast the session.
 */
struct certificate_link {
    struct session *session;
    struct store *store;
    int64_t account;
    char *certificate;
};

static void on_key_relinked(void *context, enum store_status status)
{
    struct certificate_link *link = context;
    if (status == STORE_OK)
        accounts_remove_key(link->store, link->account, link->certificate, NULL, NULL);
    free(link->certificate);
    free(link);
}

static void on_certificate_checked(void *context, enum store_status status,
                                   const struct account *account)
{
    struct certificate_link *link = context;
    struct session *session = link->session;
    if (status == STORE_OK) {
        link->account = account->id;
        accounts_link_key(link->store, account->id, session->fingerprint, on_key_relinked, link);
    } else {
        on_key_relinked(link, status);
    }
    if (status == STORE_NOT_FOUND)
        accounts_log_in_by_key(session->shared->store, session->fingerprint, on_key_checked,
                               session);
    else
        on_key_checked(session, status, account);
}

void host_identify_by_key(struct session *session, const char *certificate)
{
    struct store *store = session->shared->store;
    session->identifying = true;
    pending_begin(session);
    if (certificate == NULL) {
        accounts_log_in_by_key(store, session->fingerprint, on_key_checked, session);
        return;
    }
    struct certificate_link link = {session, store, 0, xstrdup(certificate)};
    accounts_log_in_by_key(store, certificate, on_certificate_checked, xmemdup(&link, sizeof link));
}

static void on_cookie_checked(void *context, enum store_status status,
                              const struct account *account)
{
    struct session *session = context;
    if (!pending_end(session))
        return;
    if (status == STORE_OK && !turn_away_if_banned(session, account))
        log_in_as(session, account, "login by cookie", false);
    else if (status != STORE_OK && status != STORE_NOT_FOUND)
        player_notify(&session->player, "Your log-in could not be looked up, so you are a guest.");
}

void host_identify_by_cookie(struct session *session, const char *cookie)
{
    pending_begin(session);
    accounts_log_in_by_token(session->shared->store, cookie, on_cookie_checked, session);
}

/* What was typed as an unknown name may well be a password, so it is not logged. */
static void note_failure(struct session *session, enum store_status status, const char *name)
{
    struct session_shared *shared = session->shared;
    shared->metrics->login_failures++;
    admission_log_in_failed(shared->admission, &session->address, name, clock_microseconds());
    char address[ADDRESS_TEXT_SIZE];
    log_always("session %llu %s login failed name=%s", (unsigned long long)session->id,
               address_to_text(&session->address, address), status == STORE_NOT_FOUND ? "?" : name);
}

static void on_password_checked(void *context, enum store_status status,
                                const struct account *account)
{
    struct session *session = context;
    bool wrong = status == STORE_NOT_FOUND || status == STORE_WRONG_PASSWORD;
    if (status == STORE_OK)
        admission_log_in_succeeded(session->shared->admission, &session->address, account->name,
                                   clock_microseconds());
    else if (wrong)
        note_failure(session, status, session->pending.request.credentials.name);
    hash_queue_leave(session); /* only now, so that a failure counts against the next in line */
    if (wrong) {
        pending_refuse(session, "Wrong name or password.");
    } else if (pending_accept(session, status) && !turn_away_if_banned(session, account)) {
        log_in_as(session, account, "login by password", session->key_is_known);
    }
}

static void check_password(struct session *session)
{
    const struct request *request = &session->pending.request;
    accounts_log_in(session->shared->store, request->credentials.name,
                    request->credentials.password, on_password_checked, session);
}

static void join_queue(struct session *session)
{
    hash_queue_join(session, session->pending.in_turn);
}

/* Queues `step` after any delay for earlier wrong passwords, or else refuses the request. */
static void defer_guess(struct session *session, const char *name, pending_step *step)
{
    int64_t delay = 0;
    const char *refusal = no_passwords;
    if (session_passwords_allowed(session))
        refusal = admission_log_in(session->shared->admission, session_admission_client(session),
                                   name, clock_microseconds(), &delay);
    session->pending.in_turn = step;
    if (refusal == NULL)
        pending_defer(session, join_queue, delay);
    else
        pending_refuse(session, "%s", refusal);
}

void host_log_in(struct session *session)
{
    defer_guess(session, session->pending.request.credentials.name, check_password);
}

/* Gives the game of a guest who was registering to the new account, or to none if that is NULL. */
static void hand_over_game(struct live_game *live, const struct account *account)
{
    live->registering = false;
    if (account != NULL)
        saver_begin(live, account->id);
    live_game_free_if_unused(live);
}

static void on_registered(void *context, enum store_status status, const struct account *account)
{
    struct session *session = context;
    hash_queue_leave(session);
    if (session->pending.claimed != NULL)
        hand_over_game(session->pending.claimed, account);
    if (status != STORE_OK)
        admission_undo_register(session->shared->admission, &session->address,
                                clock_microseconds());
    if (status == STORE_TAKEN) {
        session_log_routine(session, "name taken name=%s",
                            session->pending.request.credentials.name);
        pending_refuse(session, "That name is taken.");
        return;
    }
    if (!pending_accept(session, status))
        return;
    session->key_is_known |= account->key_count > 0;
    log_in_as(session, account, "registered", account->key_count > 0);
}

static const char *find_password_fault(const char *password)
{
    enum { PASSWORD_MIN = 6 };
    int length = 0; /* an accent does not count apart from its letter */
    while (*password != '\0')
        length += text_character_width(text_next(&password)) > 0;
    return length < PASSWORD_MIN ? "A password needs at least 6 characters." : NULL;
}

/* Names that would pass for the operator's. Accounts that have one still log in. */
static bool is_reserved_name(const char *name)
{
    static const char *const reserved[] = {"admin",     "administrator", "gloamd",
                                           "moderator", "operator",      "root",
                                           "server",    "sysop",         "system"};
    return text_find_word(name, reserved, COUNT_OF(reserved)) >= 0;
}

static const char *find_registration_fault(const struct session *session, const char *name,
                                           const char *password)
{
    const struct session_shared *shared = session->shared;
    if (!shared->config->accounts.registration)
        return "Registration is closed.";
    if (!session_passwords_allowed(session))
        return no_passwords;
    if (!account_name_is_valid(name))
        return ACCOUNT_NAME_RULE;
    if (text_equal_nocase(name, session_guest_name) || is_reserved_name(name) ||
        config_denies_name(shared->config, name) ||
        ban_list_match_account(shared->bans, name, time(NULL)) != NULL)
        return "That name is not allowed.";
    return find_password_fault(password);
}

static void register_in_turn(struct session *session)
{
    const char *name = session->pending.request.credentials.name;
    const char *password = session->pending.request.credentials.password;
    struct session_shared *shared = session->shared;
    const char *fault = admission_register(shared->admission, session_admission_client(session),
                                           clock_microseconds());
    if (fault != NULL) {
        hash_queue_leave(session);
        pending_refuse(session, "%s", fault);
        return;
    }
    struct buffer options = {0};
    player_encode_options(&session->player, &options);
    struct registration registration = {name, password, session->fingerprint,
                                        buffer_text(&options)};

    struct live_game *live = session->playing;
    if (live != NULL && live->account == 0 && live->party == NULL &&
        live->game->outcome == OUTCOME_PLAYING) {
        live->registering = true;
        session->pending.claimed = live;
    }
    accounts_register(shared->store, &registration, on_registered, session);
    buffer_free(&options);
}

void host_register(struct session *session)
{
    const struct request *request = &session->pending.request;
    const char *fault =
        find_registration_fault(session, request->credentials.name, request->credentials.password);
    if (fault != NULL)
        pending_refuse(session, "%s", fault);
    else
        hash_queue_join(session, register_in_turn);
}

/* Whoever learnt the old password may be logged in with it. */
static void close_other_sessions(const struct session *kept)
{
    for (struct session *other = TAILQ_FIRST(&kept->shared->open), *next; other != NULL;
         other = next) {
        next = TAILQ_NEXT(other, in_open);
        if (other != kept && other->account == kept->account)
            session_close(other, "password changed", "Your password has been changed.");
    }
}

static void on_password_changed(void *context, enum store_status status)
{
    struct session *session = context;
    if (status == STORE_OK)
        close_other_sessions(session);
    else if (status == STORE_WRONG_PASSWORD)
        note_failure(session, status, session->name);
    hash_queue_leave(session);
    if (status == STORE_WRONG_PASSWORD) {
        pending_refuse(session, "That is not your present password.");
    } else if (pending_accept(session, status)) {
        session_log_routine(session, "changed password name=%s", session->name);
        remembering_begin(session);
    }
}

static void change_password(struct session *session)
{
    const struct request *request = &session->pending.request;
    accounts_change_password(session->shared->store, session->name,
                             request->change_password.old_password,
                             request->change_password.new_password, on_password_changed, session);
}

void host_change_password(struct session *session)
{
    const char *fault = find_password_fault(session->pending.request.change_password.new_password);
    if (fault != NULL)
        pending_refuse(session, "%s", fault);
    else
        defer_guess(session, session->name, change_password);
}
