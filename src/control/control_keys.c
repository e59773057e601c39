/* The commands about an account's SSH keys. */
#include "control/control_commands.h"

#include "session/session.h"
#include "session/session_close.h"
#include "store/account/accounts.h"

#include <string.h>

static void on_listed(void *context, enum store_status status, const struct account_key *keys,
                      size_t count)
{
    if (control_account_failed(context, status))
        return;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_pack("{ss sI}", "fingerprint", keys[i].fingerprint,
                                              "linked", (json_int_t)keys[i].linked));
    control_client_answer(context, list);
}

static void list_for(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (!control_account_failed(client, status))
        accounts_list_keys(client->shared->store, account->id, on_listed, client);
}

void control_keys(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, list_for, client);
}

static void on_added(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (status == STORE_TAKEN)
        control_client_fail(client,
                            "no key is added: one belongs to another account, or %s would have "
                            "more than %d",
                            client->request.target, ACCOUNT_MAX_KEYS);
    else if (!control_account_failed(client, status))
        control_client_answer_message(client, "Keys linked to %s: %zu.", client->request.target,
                                      client->request.key_count);
}

static void add_for(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (!control_account_failed(client, status))
        accounts_link_keys(client->shared->store, account->id, client->request.keys,
                           client->request.key_count, on_added, client);
}

void control_addkey(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, add_for, client);
}

/* Whoever holds the key must not stay in. */
static size_t close_sessions_with_key(const struct control_client *client)
{
    size_t count = 0;
    for (struct session *session = TAILQ_FIRST(&client->shared->sessions->open), *next;
         session != NULL; session = next) {
        next = TAILQ_NEXT(session, in_open);
        if (session->account == client->account && session->fingerprint != NULL &&
            strcmp(session->fingerprint, client->request.text) == 0) {
            session_close(session, "key removed", "The operator has removed your key.");
            count++;
        }
    }
    return count;
}

static void on_removed(void *context, enum store_status status)
{
    struct control_client *client = context;
    const struct control_request *request = &client->request;
    if (status == STORE_NOT_FOUND)
        control_client_fail(client, "%s has no key \"%s\"; \"keys %s\" lists the fingerprints",
                            request->target, request->text, request->target);
    else if (!control_client_store_failed(client, status))
        control_client_answer_message(client, "The key is removed. Sessions closed: %zu.",
                                      close_sessions_with_key(client));
}

static void remove_for(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    client->account = account->id;
    accounts_remove_key(client->shared->store, account->id, client->request.text, on_removed,
                        client);
}

void control_delkey(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, remove_for, client);
}
