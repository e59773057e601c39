/* The commands about bans. A ban holds from the moment it is given, even if it cannot be stored. */
#include "control/control_commands.h"

#include "base/text.h"
#include "config/quantity.h"
#include "limits/ban_list.h"
#include "live/seating.h"
#include "session/sessions.h"
#include "session/social/publisher.h"
#include "store/account/accounts.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The ban that a request names. A network has many spellings, so its usual one is put in `text`. */
static struct ban ban_of(const struct control_request *request, char text[ADDRESS_TEXT_SIZE])
{
    struct network network;
    bool is_network = network_parse(request->target, &network);
    int64_t now = time(NULL);
    return (struct ban){.kind = is_network ? BAN_NETWORK : BAN_ACCOUNT,
                        .target = is_network ? network_to_text(&network, text) : request->target,
                        .reason = request->text,
                        .created = now,
                        .until = request->seconds > 0 ? now + request->seconds : 0};
}

/* Points out a ban that is likely narrower or longer than was meant. */
static void add_advice(const struct control_request *request, struct buffer *out)
{
    enum { HOUSEHOLD_PREFIX = 64 };
    struct network network;
    if (network_parse(request->target, &network) && network.base.family == AF_INET6 &&
        network.prefix > HOUSEHOLD_PREFIX) {
        char text[ADDRESS_TEXT_SIZE];
        network = network_around(&network.base, HOUSEHOLD_PREFIX);
        buffer_printf(out, " Its neighbours still get in; one visitor usually has all of %s.",
                      network_to_text(&network, text));
    }

    char *reason = xstrdup(request->text);
    char *rest = reason;
    const char *word = text_next_word(&rest);
    if (word != NULL && text_equal_nocase(word, "for"))
        word = text_next_word(&rest);
    int seconds = 0;
    if (request->seconds == 0 && word != NULL && duration_parse(word, &seconds) && seconds > 0)
        buffer_printf(out, " \"%s\" was taken as part of the reason; did you mean ban --for %s %s?",
                      word, word, request->target);
    free(reason);
}

static void on_stored(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (status != STORE_OK) {
        control_client_fail(client, "the ban holds only until a restart: %s",
                            store_status_text(status));
        return;
    }
    char text[ADDRESS_TEXT_SIZE];
    struct buffer period = {0};
    duration_print(client->request.seconds, &period);
    struct buffer advice = {0};
    add_advice(&client->request, &advice);
    control_client_answer_message(
        client, "Banned %s for %s.%s", ban_of(&client->request, text).target,
        client->request.seconds > 0 ? buffer_text(&period) : "good", buffer_text(&advice));
    buffer_free(&advice);
    buffer_free(&period);
}

static void apply_ban(struct control_client *client, const struct ban *ban)
{
    const char *sentence = ban_list_add(client->shared->bans, ban);
    sessions_close_matching(client->shared->sessions, ban->target, "banned", sentence);
    seating_rename(client->shared->sessions->live, ban->target, "");
    publisher_review(client->shared->sessions);
    bans_add(client->shared->store, ban, on_stored, client);
}

static void on_found(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&client->request, text);
    ban.target = account->name;
    apply_ban(client, &ban);
}

void control_ban(struct control_client *client)
{
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&client->request, text);
    if (ban.kind == BAN_NETWORK)
        apply_ban(client, &ban);
    else if (strpbrk(ban.target, ".:/") != NULL)
        control_client_fail(
            client, "cannot read \"%s\"; expected a name, or a network such as 192.0.2.0/24",
            ban.target);
    else
        accounts_find(client->shared->store, ban.target, on_found, client);
}

static void on_removed(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (status != STORE_NOT_FOUND && control_client_store_failed(client, status))
        return;
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&client->request, text);
    bool lifted = ban_list_remove(client->shared->bans, ban.kind, ban.target) || status == STORE_OK;
    publisher_review(client->shared->sessions);
    if (lifted)
        control_client_answer_message(client, "Lifted the ban of %s.", ban.target);
    else
        control_client_fail(client, "there is no ban of exactly \"%s\"", ban.target);
}

void control_unban(struct control_client *client)
{
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&client->request, text);
    bans_remove(client->shared->store, ban.kind, ban.target, on_removed, client);
}

static json_t *ban_to_json(const void *row)
{
    static const char *const kinds[] = {
        [BAN_ACCOUNT] = "account", [BAN_NETWORK] = "network", [BAN_MUTE] = "mute"};
    const struct ban *ban = row;
    return json_pack("{ss ss sI so? ss}", "target", ban->target, "kind", kinds[ban->kind], "since",
                     (json_int_t)ban->created, "until",
                     ban->until != 0 ? json_integer(ban->until) : NULL, "reason", ban->reason);
}

static void on_listed(void *context, enum store_status status, const struct ban *bans, size_t count)
{
    struct control_client *client = context;
    if (control_client_store_failed(client, status))
        return;
    for (size_t i = 0; i < count; i++) {
        struct ban *row = long_list_add(&client->rows, sizeof *row);
        *row = bans[i];
        row->target = long_list_copy_text(&client->rows, row->target);
        row->reason = long_list_copy_text(&client->rows, row->reason);
    }
    control_client_answer_rows(client, ban_to_json);
}

void control_bans(struct control_client *client)
{
    bans_list(client->shared->store, on_listed, client);
}
