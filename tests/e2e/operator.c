#include "e2e/operator.h"

#include "net/socket.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAP_TOP = 2, MOST_PEERS = 256 };

struct peer *operator_keep(struct peer peer)
{
    static struct peer peers[MOST_PEERS];
    static size_t count;
    ck_assert_uint_lt(count, MOST_PEERS);
    peers[count] = peer;
    return &peers[count++];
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
    char *definition = xasprintf("[world]\nname = Room\nstart = corridor\n"
                                 "[level corridor]\nname = %s\nmap = corridor.map\nlit = yes\n"
                                 "[terrain post]\nlike = floor\nglyph = &\n"
                                 "[legend]\n& = post\n",
                                 level_name);
    test_write_file("maps/room/world.ini", definition);
    free(definition);
    test_write_file("maps/room/corridor.map", "########################################\n"
                                              "#&@....................................#\n"
                                              "########################################\n");
    return gloamd_maps_setting(test_scratch_path("maps"));
}

struct client *operator_guest(const struct gloamd *gloamd, struct client_options options)
{
    struct client *client = client_open(gloamd, &options);
    client_await(client, "Welcome");
    return client;
}

static void type_line(struct client *client, const char *text)
{
    client_type(client, text);
    client_type(client, "\r");
}

struct client *operator_player(struct gloamd *gloamd, const char *name)
{
    int before = gloamd_count_log(gloamd, " registered name=");
    struct client *client = operator_guest(gloamd, (struct client_options){.kind = CLIENT_SOCKET});
    client_type(client, "r");
    type_line(client, name);
    type_line(client, OPERATOR_PASSWORD);
    type_line(client, OPERATOR_PASSWORD);
    gloamd_await_log_count(gloamd, " registered name=", before + 1);
    return client;
}

struct client *operator_log_in(const struct gloamd *gloamd, const char *name, const char *password)
{
    struct client *client = operator_guest(gloamd, (struct client_options){.kind = CLIENT_SOCKET});
    client_type(client, "l");
    type_line(client, name);
    type_line(client, password);
    return client;
}

void operator_play(struct client *client, const char *level_name)
{
    client_type(client, "p");
    client_await(client, "HP ");
    client_await(client, level_name);
}

int operator_steps_taken(const struct client *client)
{
    struct point post;
    struct point hero;
    if (!vt_find(client->vt, "&", MAP_TOP, &post) || !vt_find(client->vt, "@", MAP_TOP, &hero))
        return -1;
    return hero.x - post.x - 1;
}

void operator_step(struct client *client)
{
    CLIENT_AWAIT_THAT(client, operator_steps_taken(client) >= 0);
    int before = operator_steps_taken(client);
    client_type(client, "l");
    CLIENT_AWAIT_THAT(client, operator_steps_taken(client) == before + 1);
}
