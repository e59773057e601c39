/* The commands about bans. A ban holds from the moment it is given, even if it cannot be stored. */
#include "daemon/control_commands.h"

#include "config/quantity.h"
#include "daemon/ban_list.h"
#include "daemon/server.h"
#include "store/accounts.h"

#include <string.h>
#include <time.h>

/* A network has many spellings, so its target is the one that is written to `text`. */
static struct ban ban_of(const struct control_order *order, char text[ADDRESS_TEXT_SIZE])
{
    struct network network;
    bool is_network = network_parse(order->target, &network);
    int64_t now = time(NULL);
    return (struct ban){.kind = is_network ? BAN_NETWORK : BAN_ACCOUNT,
                        .target = is_network ? network_to_text(&network, text) : order->target,
                        .reason = order->text,
                        .created = now,
                        .until = order->seconds > 0 ? now + order->seconds : 0};
}

static void on_stored(void *context, enum store_status status)
{
    struct control_call *call = context;
    if (status != STORE_OK) {
        control_fail(call, "the ban holds only until a restart: %s", store_status_text(status));
        return;
    }
    char text[ADDRESS_TEXT_SIZE];
    struct buffer period = {0};
    duration_print(call->order.seconds, &period);
    control_answer_message(call, "Banned %s for %s.", ban_of(&call->order, text).target,
                           call->order.seconds > 0 ? buffer_text(&period) : "good");
    buffer_free(&period);
}

static void impose(struct control_call *call, const struct ban *ban)
{
    const char *sentence = ban_list_add(call->server->bans, ban);
    control_close_sessions(call->server, ban->target, "banned", sentence);
    bans_add(call->server->store, ban, on_stored, call);
}

static void on_found(void *context, enum store_status status, const struct account *account)
{
    struct control_call *call = context;
    if (control_account_failed(call, status))
        return;
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&call->order, text);
    ban.target = account->name;
    impose(call, &ban);
}

void control_ban(struct control_call *call)
{
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&call->order, text);
    if (ban.kind == BAN_NETWORK)
        impose(call, &ban);
    else if (strpbrk(ban.target, ".:/"))
        control_fail(call, "cannot read \"%s\"; expected a name, or a network such as 192.0.2.0/24",
                     ban.target);
    else
        accounts_find(call->server->store, ban.target, on_found, call);
}

static void on_removed(void *context, enum store_status status)
{
    struct control_call *call = context;
    if (status != STORE_NOT_FOUND && control_store_failed(call, status))
        return;
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&call->order, text);
    if (ban_list_remove(call->server->bans, ban.kind, ban.target) || status == STORE_OK)
        control_answer_message(call, "Lifted the ban of %s.", ban.target);
    else
        control_fail(call, "there is no ban of exactly \"%s\"", ban.target);
}

void control_unban(struct control_call *call)
{
    char text[ADDRESS_TEXT_SIZE];
    struct ban ban = ban_of(&call->order, text);
    bans_remove(call->server->store, ban.kind, ban.target, on_removed, call);
}

static json_t *ban_to_json(const struct ban *ban)
{
    return json_pack("{ss ss sI so? ss}", "target", ban->target, "kind",
                     ban->kind == BAN_ACCOUNT ? "account" : "network", "since",
                     (json_int_t)ban->created, "until",
                     ban->until != 0 ? json_integer(ban->until) : NULL, "reason", ban->reason);
}

static void on_listed(void *context, enum store_status status, const struct ban *bans, size_t count)
{
    if (control_store_failed(context, status))
        return;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, ban_to_json(&bans[i]));
    control_answer(context, list);
}

void control_bans(struct control_call *call)
{
    bans_list(call->server->store, on_listed, call);
}
