#include "e2e/operator.h"

#include "net/socket.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PEERS = 256 };

static struct peer peers[MOST_PEERS];
static size_t peer_count;

struct peer *operator_keep(struct peer peer)
{
    ck_assert_uint_lt(peer_count, MOST_PEERS);
    peers[peer_count] = peer;
    return &peers[peer_count++];
}

void operator_stop(struct gloamd *gloamd)
{
    kill(gloamd->process, SIGTERM);
    for (size_t i = 0; i < peer_count; i++)
        shutdown(peers[i].descriptor, SHUT_WR);
    for (int64_t deadline = deadline_start();
         gloamd_count_log(gloamd, "stopped\n") == 0 && deadline_pause(deadline);)
        client_read_all(0);
    gloamd_await_exit(gloamd);
}

struct peer *operator_connect(const char *from, int port)
{
    return operator_keep(peer_connect_from(from, port));
}

const char *operator_last_words(struct peer *peer)
{
    peer_await_close(peer);
    for (size_t i = 0; i < peer->received.length; i++)
        if (peer->received.data[i] == '\0')
            peer->received.data[i] = ' ';
    shutdown(peer->descriptor, SHUT_WR);
    return buffer_text(&peer->received);
}

int operator_listen(int *port)
{
    struct address address;
    address_parse("127.0.0.1:0", &address);
    int listener = socket_listen(&address);
    ck_assert_int_ge(listener, 0);
    *port = socket_address(listener).port;
    return listener;
}

const char *operator_fetch(const struct gloamd *gloamd, const char *path)
{
    static struct buffer answer;
    buffer_free(&answer);
    struct peer peer = peer_connect(gloamd->metrics_port, NULL);
    ck_assert_int_gt(dprintf(peer.descriptor, "GET %s HTTP/1.0\r\n\r\n", path), 0);
    buffer_add_text(&answer, operator_last_words(&peer));
    peer_close(&peer);
    return buffer_text(&answer);
}

long operator_metric(const struct gloamd *gloamd, const char *name)
{
    char *start = xasprintf("\ngloamd_%s ", name);
    const char *line = strstr(operator_fetch(gloamd, "/metrics"), start);
    REQUIRE(line, "there is no metric %s", name);
    long value = strtol(line + strlen(start), NULL, 10);
    free(start);
    return value;
}

const char *operator_control(int status, const char *const *arguments)
{
    static struct buffer both;
    struct outcome outcome = gloamd_control(arguments);
    buffer_clear(&both);
    buffer_printf(&both, "%s%s", outcome.output, outcome.errors);
    REQUIRE(outcome.status == status, "gloamctl ended with %d, not %d:\n%s", outcome.status, status,
            buffer_text(&both));
    return buffer_text(&both);
}

json_t *operator_json(const char *command)
{
    static json_t *last;
    json_decref(last);
    const char *text = CONTROL(0, "--json", command);
    last = json_loads(text, 0, NULL);
    REQUIRE(last, "this is not JSON: %s", text);
    return last;
}

const char *operator_write_world(const char *level_name)
{
    track_write(level_name);
    return gloamd_maps_setting(test_scratch_path("maps"));
}

void operator_play(struct client *client, const char *level_name)
{
    play(client);
    client_await(client, level_name);
}

void operator_step(struct client *client)
{
    CLIENT_AWAIT_THAT(client, track_position(client) >= 0);
    track_walk_to(client, track_position(client) + 1);
}
