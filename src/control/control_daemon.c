/* The commands about the daemon as a whole. */
#include "control/control_commands.h"

#include "handover/handover_relays.h"
#include "live/saver.h"
#include "net/net.h"
#include "session/planned_stop.h"
#include "session/session_shared.h"
#include "store/figures.h"
#include "world/world.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static json_t *list_listeners(const struct net *net)
{
    json_t *list = json_array();
    char text[ADDRESS_TEXT_SIZE];
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        const struct address *address;
        for (size_t i = 0; (address = net_listener(net, transport, i)) != NULL; i++)
            json_array_append_new(list, json_sprintf("%s %s", transport_name(transport),
                                                     address_to_text(address, text)));
    }
    return list;
}

static json_t *list_worlds(const struct world_list *worlds)
{
    json_t *list = json_array();
    for (size_t i = 0; i < worlds->count; i++)
        json_array_append_new(list, json_string(worlds->items[i]->id));
    return list;
}

static void set_number(json_t *object, const char *name, uint64_t value)
{
    json_object_set_new(object, name, json_integer((json_int_t)value));
}

void control_status(struct control_client *client)
{
    struct metrics_gauges gauges = client->shared->read_gauges(client->shared->daemon);
    json_t *status = json_pack("{ss so so sb sb}", "version", PACKAGE_VERSION, "listening",
                               list_listeners(client->shared->net), "worlds",
                               list_worlds(client->shared->sessions->worlds), "draining",
                               gauges.draining, "store_healthy", gauges.store_healthy);
    uint64_t sessions = 0;
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++)
        sessions += gauges.sessions[transport];
    set_number(status, "pid", (uint64_t)getpid());
    set_number(status, "uptime_seconds", (uint64_t)(time(NULL) - gauges.start_time));
    set_number(status, "sessions", sessions);
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        char *name = xasprintf("%s_sessions", transport_name(transport));
        set_number(status, name, gauges.sessions[transport]);
        free(name);
    }
    set_number(status, "session_limit", gauges.session_limit);
    set_number(status, "games", gauges.games);
    set_number(status, "watchers", gauges.watchers);
    set_number(status, "save_queue", gauges.save_queue);
    json_object_set_new(status, "relays", handover_relays_describe(client->shared->handover));
    set_number(status, "accounts", gauges.accounts);
    if (gauges.last_backup != 0)
        set_number(status, "last_backup", gauges.last_backup);
    const struct countdown *stop = &client->shared->sessions->stop;
    if (stop->due != 0)
        set_number(status, "stop_seconds", (uint64_t)countdown_left(stop));
    control_client_answer(client, status);
}

static void on_reloaded(void *context, const char *failure, const char *report)
{
    if (failure == NULL) {
        control_client_answer(context,
                              json_pack("{ss ss}", "message", "Reloaded.", "diagnostics", report));
        return;
    }

    char *error = xasprintf("the reload failed, and %s", failure);
    control_client_fail_with_report(context, error, report);
    free(error);
}

void control_reload(struct control_client *client)
{
    client->shared->reload(client->shared->daemon, on_reloaded, client);
}

void control_upgrade(struct control_client *client)
{
    client->shared->upgrade(client->shared->daemon, client);
}

void control_drain(struct control_client *client)
{
    client->shared->sessions->draining = true;
    control_client_answer_message(
        client, "No new game may start. Games under way: %ju.",
        (uintmax_t)client->shared->read_gauges(client->shared->daemon).games);
}

void control_undrain(struct control_client *client)
{
    client->shared->sessions->draining = false;
    control_client_answer_message(client, "New games may start.");
}

void control_stop_in(struct control_client *client)
{
    struct session_shared *sessions = client->shared->sessions;
    planned_stop_set(sessions, client->request.seconds, client->request.text);
    char *left = countdown_describe(&sessions->stop);
    control_client_answer_message(client, "The daemon stops in %s.", left);
    free(left);
}

void control_unstop(struct control_client *client)
{
    if (planned_stop_cancel(client->shared->sessions))
        control_client_answer_message(client, "The stop is called off.");
    else
        control_client_fail(client, "no stop is planned");
}

static void on_copied(void *context, enum store_status status, int descriptor, int64_t size)
{
    if (!control_client_store_failed(context, status))
        control_client_answer_backup(context, descriptor, size);
}

void control_backup(struct control_client *client)
{
    saver_write_journals(client->shared->saver);
    store_backup(client->shared->store, on_copied, client);
}

static void on_backup_noted(void *context, enum store_status status)
{
    if (!control_client_store_failed(context, status))
        control_client_answer(context, json_object());
}

/* gloamctl sends this once the copy is on disk, which the daemon cannot see for itself. */
void control_backed_up(struct control_client *client)
{
    figures_note_backup(client->shared->store, on_backup_noted, client);
}
