/* The commands about accounts. */
#include "control/control_commands.h"

#include "base/text.h"
#include "limits/ban_list.h"
#include "session/sessions.h"
#include "store/account/accounts.h"
#include "ui/account_name.h"

#include <string.h>
#include <time.h>

bool control_account_failed(struct control_client *client, enum store_status status)
{
    if (status != STORE_NOT_FOUND)
        return control_client_store_failed(client, status);
    control_client_fail(client, "there is no account \"%s\"", client->request.target);
    return true;
}

static json_t *account_to_json(const void *row)
{
    const struct account *account = row;
    return json_pack("{ss sI sI si si}", "name", account->name, "registered",
                     (json_int_t)account->created, "last_login", (json_int_t)account->last_login,
                     "keys", account->key_count, "saves", account->save_count);
}

static void on_listed(void *context, enum store_status status, const struct account *accounts,
                      size_t count)
{
    struct control_client *client = context;
    if (control_client_store_failed(client, status))
        return;
    for (size_t i = 0; i < count; i++) {
        struct account *row = long_list_add(&client->rows, sizeof *row);
        *row = accounts[i];
        row->name = long_list_copy_text(&client->rows, row->name);
        row->options = NULL;
    }
    if (count > 0)
        accounts_list(client->shared->store, accounts[count - 1].name, on_listed, client);
    else
        control_client_answer_rows(client, account_to_json);
}

void control_users(struct control_client *client)
{
    accounts_list(client->shared->store, "", on_listed, client);
}

/* Whoever knew the old password must not stay in. */
static void on_password_set(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    size_t closed =
        sessions_close_matching(client->shared->sessions, client->request.target, "password reset",
                                "The operator has changed your password.");
    control_client_answer_message(client, "The password of %s is changed. Sessions closed: %zu.",
                                  client->request.target, closed);
}

/* Answers with an error if the request's password will not do. */
static bool has_password(struct control_client *client)
{
    size_t length = strlen(client->request.password);
    if (length > 0 && length <= PASSWORD_MAX)
        return true;
    control_client_fail(client, "the password has %zu bytes; expected 1 to %d", length,
                        PASSWORD_MAX);
    return false;
}

void control_passwd(struct control_client *client)
{
    if (has_password(client))
        accounts_set_password(client->shared->store, client->request.target,
                              client->request.password, on_password_set, client);
}

static void on_added(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (status == STORE_TAKEN)
        control_client_fail(client, "one of those keys belongs to another account");
    else if (!control_client_store_failed(client, status))
        control_client_answer_message(client, "The account %s is made. Keys linked: %d.",
                                      account->name, account->key_count);
}

static void add_unless_found(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    const struct control_request *request = &client->request;
    if (status == STORE_OK)
        control_client_fail(client, "there is already an account \"%s\"", account->name);
    else if (status != STORE_NOT_FOUND)
        control_client_store_failed(client, status);
    else if (request->key_count > 0)
        accounts_register_keys(client->shared->store, request->target, request->keys,
                               request->key_count, on_added, client);
    else
        accounts_register(
            client->shared->store,
            &(struct registration){.name = request->target, .password = request->password},
            on_added, client);
}

/* The operator may use the names that visitors may not, such as "admin". */
void control_adduser(struct control_client *client)
{
    const char *name = client->request.target;
    if (!account_name_is_valid(name))
        control_client_fail(client, "the name cannot be \"%s\". %s", name, ACCOUNT_NAME_RULE);
    else if (text_equal_nocase(name, session_guest_name))
        control_client_fail(client, "the name \"%s\" is kept for guests", name);
    else if (ban_list_match_account(client->shared->bans, name, time(NULL)) != NULL)
        control_client_fail(client, "the name \"%s\" is banned", name);
    else if (client->request.key_count > 0 || has_password(client))
        accounts_find(client->shared->store, name, add_unless_found, client);
}
