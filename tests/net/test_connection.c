/* What both transports promise to a connection's owner. */
#include "base/clock.h"
#include "net/server.h"

/* Browsers come in by way of HTTP, and are tested in tests/browser. */
enum { TERMINAL_TRANSPORTS = TRANSPORT_WEB };

enum { FLOOD_SIZE = 600 * 1000, CHUNK_SIZE = 20 * 1000 };

/* A client of either transport; for telnet only its `peer` is used. */
static struct secure_peer start(enum transport transport)
{
    server_start(NULL);
    struct secure_peer client = secure_peer_connect(server_port(transport), server_turn);
    if (transport == TRANSPORT_SSH)
        server_start_shell(&client);
    SERVER_AWAIT(server.started == 1);
    ck_assert_int_eq(connection_transport(server.connection), transport);
    return client;
}

static void finish(struct secure_peer *client)
{
    secure_peer_close(client);
    server_stop();
}

/* Writes until the client's socket and ours are full. */
static size_t back_up(void)
{
    char *chunk = xasprintf("%0*d", CHUNK_SIZE, 0);
    size_t written = 0;
    for (; connection_is_drained(server.connection); written += CHUNK_SIZE)
        server_write(chunk);
    free(chunk);
    return written;
}

TEST_LOOP(a_flood_is_slowed_and_nothing_of_it_is_lost, TERMINAL_TRANSPORTS)
{
    struct secure_peer client = start(iteration);
    struct buffer keys = {0};
    struct buffer unsent = {0};
    for (int i = 0; keys.length < FLOOD_SIZE; i++)
        buffer_printf(&keys, "%09d ", i);
    secure_peer_add_keys(&client, &unsent, keys.data, keys.length);
    server.echoes = true;
    for (int64_t deadline = deadline_start(); server.input.length < FLOOD_SIZE;) {
        buffer_consume(&unsent, peer_offer(&client.peer, unsent.data, unsent.length));
        peer_read(&client.peer);
        server.appetite = 300;
        connection_resume(server.connection);
        server_turn();
        size_t unread = net_counters(server.net)->bytes_in - server.input.length;
        REQUIRE(server.connection && unread < 4 * CHUNK_SIZE, "%zu bytes were read ahead", unread);
        REQUIRE(clock_microseconds() < deadline, "out of time");
    }
    ck_assert_mem_eq(server.input.data, keys.data, FLOOD_SIZE);
    buffer_free(&keys);
    buffer_free(&unsent);
    finish(&client);
}

TEST_LOOP(output_waits_for_a_slow_client_and_then_drains, TERMINAL_TRANSPORTS)
{
    struct secure_peer client = start(iteration);
    ck_assert_uint_lt(back_up(), 1000 * 1000);
    server_write("the end");
    ck_assert_int_eq(server.drains, 0);
    secure_peer_await(&client, "the end");
    SERVER_AWAIT(server.drains == 1);
    ck_assert(connection_is_drained(server.connection));
    finish(&client);
}

TEST_LOOP(last_words_reach_a_slow_client_that_is_still_typing, TERMINAL_TRANSPORTS)
{
    struct secure_peer client = start(iteration);
    back_up();
    server_write("goodbye");
    server_close(0);
    secure_peer_type(&client, "late keys");
    secure_peer_await(&client, "goodbye");
    ck_assert_uint_eq(server.input.length, 0);
    finish(&client);
    ck_assert_int_eq(server.closes + server.drains, 0);
}

TEST_LOOP(a_reset_is_heard_once_and_never_inside_a_write, TERMINAL_TRANSPORTS)
{
    struct secure_peer client = start(iteration);
    secure_peer_reset(&client);
    back_up();
    ck_assert_int_eq(server.closes, 0);
    /* This one may get the descriptor that libssh has already closed. */
    struct peer next = server_telnet();
    SERVER_AWAIT(server.closes == 1 && server.started == 2);
    peer_send(&next, BYTES("k"));
    SERVER_AWAIT(server.input.length == 1);
    peer_close(&next);
    server_stop();
    ck_assert_int_eq(server.closes, 2);
}

TEST_LOOP(a_client_that_leaves_is_noticed_while_its_input_is_held, TERMINAL_TRANSPORTS)
{
    struct secure_peer client = start(iteration);
    server.appetite = 1;
    secure_peer_type(&client, "more than it takes");
    SERVER_AWAIT(server.input.length == 1);
    secure_peer_close(&client);
    SERVER_AWAIT(server.closes == 1);
    server_stop();
}

TEST(a_client_that_never_reads_its_last_words_is_dropped)
{
    struct secure_peer client = start(TRANSPORT_TELNET);
    struct secure_peer ssh = server_ssh();
    back_up();
    server_close(0);
    server_start_shell(&ssh);
    back_up();
    server_close(0);
    server_finish();
    secure_peer_close(&ssh);
    finish(&client);
    ck_assert_int_eq(server.closes, 0);
}

TEST(a_resize_waits_out_a_pause)
{
    struct secure_peer client = start(TRANSPORT_TELNET);
    connection_pause(server.connection);
    peer_send(&client.peer,
              BYTES("\xff\xfa\x1f\0\x28\0\x0c\xff\xf0\xff\xfa\x1f\0\x64\0\x1e\xff\xf0k"));
    server_turn();
    ck_assert_int_eq(server.terminal_changes, 0);
    connection_resume(server.connection);
    SERVER_AWAIT(server.input.length == 1);
    ck_assert_int_eq(server.terminal_changes, 1);
    ck_assert(size_equal(connection_terminal(server.connection)->size, (struct size){100, 30}));
    finish(&client);
}

TEST(telnet_doubles_the_byte_255)
{
    struct secure_peer client = start(TRANSPORT_TELNET);
    server_write("<\xff>");
    peer_await(&client.peer, "<\xff\xff>");
    finish(&client);
}

TEST(a_crowd_of_refused_clients_holds_few_descriptors)
{
    static struct peer peers[2 * NET_SPARE_DESCRIPTORS];
    server_start(NULL);
    server.refusal = "The server is full.";
    int before = server_descriptors();
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        peers[i] = server_telnet();
        peer_await(&peers[i], "The server is full.\r\n");
    }
    ck_assert_int_le(server_descriptors() - before - (int)COUNT_OF(peers), NET_SPARE_DESCRIPTORS);
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        peer_close(&peers[i]);
    server_stop();
}
