#include "net/server.h"

#include "base/clock.h"
#include "base/log.h"
#include "support/client.h"

#include <event2/event.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>

enum { DESCRIPTORS_CHECKED = 2048 };

struct server server;
static int descriptors_at_start;

static void *on_admit(void *context, struct connection *connection, const char **refusal)
{
    address_to_text(connection_address(connection), server.address);
    *refusal = server.refusal;
    if (server.refusal != NULL)
        return NULL;
    server.admitted++;
    server.connection = connection;
    return context;
}

static const char *or_dash(const char *text)
{
    return text != NULL ? text : "-";
}

static void on_started(void *owner, const struct connection_request *request)
{
    (void)owner;
    server.started++;
    snprintf(server.request, sizeof server.request, "%s %s %s %s",
             request->has_terminal ? "pty" : "no-pty", or_dash(request->command),
             or_dash(request->user), or_dash(request->fingerprint));
}

static size_t on_input(void *owner, const uint8_t *bytes, size_t length)
{
    (void)owner;
    size_t taken = length < server.appetite ? length : server.appetite;
    server.appetite -= taken;
    buffer_add(&server.input, bytes, taken);
    if (server.echoes)
        connection_write(server.connection, bytes, taken);
    return taken;
}

static void on_terminal_changed(void *owner)
{
    (void)owner;
    server.terminal_changes++;
}

static void on_drained(void *owner)
{
    (void)owner;
    server.drains++;
}

static void on_closed(void *owner, const char *reason)
{
    (void)owner;
    server.closes++;
    server.close_reason = reason;
    server.connection = NULL;
}

static void on_finished(void *context)
{
    (void)context;
    server.finished = true;
}

int server_descriptors(void)
{
    int count = 0;
    for (int descriptor = 0; descriptor < DESCRIPTORS_CHECKED; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

struct listener_wanted server_wanted(enum transport transport, struct address address)
{
    return (struct listener_wanted){.service = net_service(server.net, transport),
                                    .address = address};
}

void server_start(const char *proxies)
{
    static const struct connection_handlers handlers = {
        on_admit, on_started, on_input, on_terminal_changed, on_drained, on_closed};
    signal(SIGPIPE, SIG_IGN);
    log_set_level(LOG_LEVEL_ERROR);
    descriptors_at_start = server_descriptors();
    server = (struct server){.loop = event_base_new(), .appetite = SIZE_MAX};
    server.net = net_new(server.loop, &handlers, &server);
    struct address loopback;
    struct network trusted;
    ck_assert(address_parse("127.0.0.1:0", &loopback));
    ck_assert(proxies == NULL || network_parse(proxies, &trusted));
    struct listener_wanted wanted[TRANSPORT_COUNT];
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        wanted[transport] = server_wanted(transport, loopback);
        net_set_proxies(server.net, transport, &trusted, proxies != NULL);
    }
    struct diagnostics diagnostics = {0};
    REQUIRE(
        listener_set_update(net_listener_set(server.net), wanted, TRANSPORT_COUNT, &diagnostics) &&
            net_load_host_key(server.net, test_scratch_path("host_key"), true, &diagnostics),
        "%s", buffer_text(&diagnostics.text));
}

void server_finish(void)
{
    net_finish(server.net, on_finished);
    SERVER_AWAIT(server.finished);
}

void server_stop(void)
{
    server_finish();
    net_free(server.net);
    event_base_free(server.loop);
    buffer_free(&server.input);
    ck_assert_int_eq(server_descriptors(), descriptors_at_start);
}

int server_port(enum transport transport)
{
    return net_listener(server.net, transport, 0)->port;
}

void server_turn(void)
{
    event_base_loop(server.loop, EVLOOP_ONCE | EVLOOP_NONBLOCK);
}

void server_wait(int64_t deadline, const char *awaited)
{
    REQUIRE(clock_microseconds() < deadline, "out of time while waiting for: %s", awaited);
    client_read_all(1);
    server_turn();
}

struct peer server_telnet(void)
{
    return peer_connect(server_port(TRANSPORT_TELNET), server_turn);
}

struct secure_peer server_ssh(void)
{
    return secure_peer_connect(server_port(TRANSPORT_SSH), server_turn);
}

void server_start_shell(struct secure_peer *ssh)
{
    int started = server.started;
    secure_peer_advance(ssh, STEP_SHELL);
    SERVER_AWAIT(server.started > started);
}

void server_write(const char *text)
{
    connection_write(server.connection, text, strlen(text));
}

void server_close(int exit_status)
{
    connection_close(server.connection, exit_status);
    server.connection = NULL;
}
