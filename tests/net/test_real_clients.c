#include "net/server.h"
#include "support/client.h"
#include "support/client_command.h"

static const struct {
    enum client_kind kind;
    enum transport transport;
    const char *type, *charset;
    bool resizes;
} clients[] = {
    {CLIENT_TELNET, TRANSPORT_TELNET, "TMUX-256COLOR", "", true},
    {CLIENT_BUSYBOX, TRANSPORT_TELNET, "tmux-256color", "", false},
    {CLIENT_PLINK_TELNET, TRANSPORT_TELNET, "XTERM", "", true},
    {CLIENT_SSH, TRANSPORT_SSH, "tmux-256color", "UTF-8", true},
    {CLIENT_DBCLIENT, TRANSPORT_SSH, "tmux-256color", "", true},
};

static bool has_size(struct size size)
{
    return size_equal(connection_terminal(server.connection)->size, size);
}

static int await_exit(struct client *client)
{
    SERVER_AWAIT(client->closed);
    return client_await_exit(client);
}

TEST_LOOP(a_client_reports_its_terminal_types_and_leaves, COUNT_OF(clients))
{
    server_start(NULL);
    enum transport transport = clients[iteration].transport;
    struct size size = {255, 50};
    struct client *client = CLIENT_OPEN(NULL, .kind = clients[iteration].kind, .size = size,
                                        .terminal = "tmux-256color", .language = "C.UTF-8",
                                        .port = server_port(transport));
    SERVER_AWAIT(server.started && has_size(size) &&
                 connection_terminal(server.connection)->type[0]);
    ck_assert_str_eq(connection_terminal(server.connection)->type, clients[iteration].type);
    ck_assert_str_eq(connection_terminal(server.connection)->charset, clients[iteration].charset);

    server_write("灯 ready");
    SERVER_AWAIT(client_shows(client, "灯 ready"));
    client_type(client, "ké");
    SERVER_AWAIT(strcmp(buffer_text(&server.input), "ké") == 0);
    ck_assert(!client_shows(client, "ké"));
    if (clients[iteration].resizes) {
        client_resize(client, (struct size){80, 255});
        SERVER_AWAIT(has_size((struct size){80, 255}));
    }

    server_write("\r\ngoodbye\r\n");
    server_close(7);
    int status = await_exit(client);
    ck_assert(transport == TRANSPORT_TELNET || status == 7);
    ck_assert(client_shows(client, "goodbye"));
    client_close(client);
    server_stop();
}

TEST_LOOP(a_refused_client_shows_why, COUNT_OF(clients))
{
    server_start(NULL);
    server.refusal = "Too many of you.";
    struct client *client = CLIENT_OPEN(NULL, .kind = clients[iteration].kind, .size = {200, 24},
                                        .port = server_port(clients[iteration].transport));
    await_exit(client);
    /* dbclient keeps the reason of any disconnect to itself. */
    REQUIRE_TEXT(vt_screen(client->vt),
                 clients[iteration].kind == CLIENT_DBCLIENT ? "Disconnect" : server.refusal);
    client_close(client);
    server_stop();
}

TEST(a_command_comes_with_the_fingerprint_that_ssh_keygen_shows)
{
    server_start(NULL);
    const char *key = client_make_key("id");
    struct words command =
        client_command(&(struct client_options){.kind = CLIENT_SSH,
                                                .host = "127.0.0.1",
                                                .user = "ada",
                                                .key = key,
                                                .port = server_port(TRANSPORT_SSH)});
    words_add(&command, WORDS("who"));
    const char *output = test_scratch_path("output");
    pid_t ssh = process_start(command.list, &(struct process_options){.output = output});
    SERVER_AWAIT(server.started);
    REQUIRE_TEXT(server.request, "no-pty who ada SHA256:");
    REQUIRE_TEXT(RUN("ssh-keygen", "-l", "-f", key).output, strstr(server.request, "SHA256:"));

    char *answer = xasprintf("%03000000d", 0); /* more than the client's window */
    server_write(answer);
    SERVER_AWAIT(connection_is_drained(server.connection));
    server_close(0);
    server_stop();
    ck_assert_int_eq(process_wait(ssh), 0);
    ck_assert_uint_eq(strlen(test_read_file(output)), strlen(answer));
    free(answer);
}
