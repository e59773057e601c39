/* The commands about the daemon as a whole. */
#include "daemon/control_commands.h"

#include "daemon/reload.h"
#include "daemon/saver.h"
#include "daemon/server.h"
#include "net/net.h"
#include "world/world.h"

#include <time.h>
#include <unistd.h>

static json_t *list_listeners(const struct server *server)
{
    json_t *list = json_array();
    char text[ADDRESS_TEXT_SIZE];
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        const struct address *address;
        for (size_t i = 0; (address = net_listener(server->net, transport, i)); i++)
            json_array_append_new(list, json_sprintf("%s %s", transport_name(transport),
                                                     address_to_text(address, text)));
    }
    return list;
}

static json_t *list_worlds(const struct setup *setup)
{
    json_t *list = json_array();
    for (size_t i = 0; i < setup->world_count; i++)
        json_array_append_new(list, json_string(setup->worlds[i]->id));
    return list;
}

void control_status(struct control_call *call)
{
    struct metrics_gauges gauges = server_gather(call->server);
    const struct {
        const char *name;
        uint64_t value;
    } numbers[] = {
        {"pid", (uint64_t)getpid()},
        {"uptime_seconds", (uint64_t)(time(NULL) - gauges.start_time)},
        {"sessions", gauges.sessions[TRANSPORT_TELNET] + gauges.sessions[TRANSPORT_SSH]},
        {"telnet_sessions", gauges.sessions[TRANSPORT_TELNET]},
        {"ssh_sessions", gauges.sessions[TRANSPORT_SSH]},
        {"session_limit", gauges.session_limit},
        {"games", gauges.games},
        {"watchers", gauges.watchers},
        {"save_queue", gauges.save_queue},
    };
    json_t *status =
        json_pack("{ss so so sb sb}", "version", PACKAGE_VERSION, "listening",
                  list_listeners(call->server), "worlds", list_worlds(&call->server->setup),
                  "draining", gauges.draining, "store_healthy", gauges.store_healthy);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_object_set_new(status, numbers[i].name, json_integer((json_int_t)numbers[i].value));
    control_answer(call, status);
}

static void on_reloaded(void *context, bool succeeded, const char *report)
{
    if (succeeded)
        control_answer(context,
                       json_pack("{ss ss}", "message", "Reloaded.", "diagnostics", report));
    else
        control_fail_with_report(context, "the reload failed, and nothing has changed", report);
}

void control_reload(struct control_call *call)
{
    reload_request(call->server, on_reloaded, call);
}

void control_drain(struct control_call *call)
{
    call->server->draining = true;
    control_answer_message(call, "No new game may start. Games under way: %ju.",
                           (uintmax_t)server_gather(call->server).games);
}

void control_undrain(struct control_call *call)
{
    call->server->draining = false;
    control_answer_message(call, "New games may start.");
}

static void on_copied(void *context, enum store_status status, int descriptor, int64_t size)
{
    if (!control_store_failed(context, status))
        control_answer_file(context, descriptor, size);
}

void control_backup(struct control_call *call)
{
    saver_write_journals(call->server->saver);
    store_backup(call->server->store, on_copied, call);
}
