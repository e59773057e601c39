#include "net/proxy.h"
#include "net/server.h"

#define V2 "\r\n\r\n\0\r\nQUIT\n"
#define V2_HOSTS "\xc0\x00\x02\x07\xc0\x00\x02\x01\x30\x39\x00\x17"
#define V2_IPV4 V2 "\x21\x11\x00\x0c" V2_HOSTS
#define V2_HOST6 "\x20\x01\x0d\xb8\0\0\0\0\0\0\0\0\0\0\0\x07"
#define V1_IPV4 "PROXY TCP4 192.0.2.7 192.0.2.1 12345 23\r\n"

static const char proxy_itself[] = "127.0.0.1:1";

static const struct {
    const char *header;
    size_t length;
    const char *client; /* NULL if the header is invalid */
} cases[] = {
    {BYTES(V1_IPV4), "192.0.2.7:12345"},
    {BYTES("PROXY TCP6 2001:db8::7 2001:db8::1 0 65535\r\n"), "[2001:db8::7]:0"},
    {BYTES("PROXY TCP6 ::ffff:192.0.2.7 ::1 9 23\r\n"), "192.0.2.7:9"},
    {BYTES("PROXY UNKNOWN\r\n"), proxy_itself},
    {BYTES("PROXY UNKNOWN whatever it likes, 1 2 3 4\r\n"), proxy_itself},
    {BYTES("PROXY UNKNOWN \0 \n \r \xff\r\n"), proxy_itself},
    {BYTES(V2_IPV4), "192.0.2.7:12345"},
    {BYTES(V2 "\x21\x11\x00\x10" V2_HOSTS "\x04\x00\x01x"), "192.0.2.7:12345"},
    {BYTES(V2 "\x21\x21\x00\x24" V2_HOST6 V2_HOST6 "\x00\x09\x00\x17"), "[2001:db8::7]:9"},
    {BYTES(V2 "\x20\x11\x00\x0c" V2_HOSTS), proxy_itself},
    {BYTES(V2 "\x21\x00\x00\x00"), proxy_itself},
    {BYTES("SSH-2.0"), NULL},
    {BYTES("PROXY \r\n"), NULL},
    {BYTES("PROXY \n"), NULL},
    {BYTES("PROXY UNKNOWN\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 12345 23\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 12345\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 12345 23 \r\n"), NULL},
    {BYTES("PROXY TCP4  192.0.2.7 192.0.2.1 12345 23\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.07 192.0.2.1 12345 23\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 012 23\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 65536 23\r\n"), NULL},
    {BYTES("PROXY TCP4 2001:db8::7 192.0.2.1 1 23\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 1 23\0x\r\n"), NULL},
    {BYTES("PROXY UDP4 192.0.2.7 192.0.2.1 1 23\r\n"), NULL},
    {BYTES(V2 "\x11\x11\x00\x0c" V2_HOSTS), NULL},
    {BYTES(V2 "\x22\x11\x00\x0c" V2_HOSTS), NULL},
    {BYTES(V2 "\x21\x41\x00\x0c" V2_HOSTS), NULL},
    {BYTES(V2 "\x21\x21\x00\x0c" V2_HOSTS), NULL},
    {BYTES(V2 "\x21\x11\xff\xff" V2_HOSTS), NULL},
};

TEST(headers_are_read_as_the_specification_says)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const uint8_t *bytes = (const uint8_t *)cases[i].header;
        struct address client;
        ck_assert(address_parse(proxy_itself, &client));
        size_t length = 0;
        for (size_t part = 0; cases[i].client != NULL && part < cases[i].length; part++)
            REQUIRE(proxy_parse(bytes, part, &length, &client) == PROXY_INCOMPLETE, "case %zu", i);
        /* With the NUL after it, which must be left alone. */
        enum proxy_status status = proxy_parse(bytes, cases[i].length + 1, &length, &client);
        REQUIRE(status == (cases[i].client ? PROXY_COMPLETE : PROXY_INVALID), "case %zu", i);
        REQUIRE(!cases[i].client || length == cases[i].length, "case %zu: length", i);
        char text[ADDRESS_TEXT_SIZE];
        ck_assert_str_eq(address_to_text(&client, text),
                         cases[i].client ? cases[i].client : proxy_itself);
    }
}

TEST(a_header_may_come_in_pieces_with_keys_behind_it)
{
    server_start("127.0.0.0/8");
    struct peer peer = server_telnet();
    static const char input[] = V2_IPV4 "keys";
    size_t sent = 0;
    for (; sent < sizeof V2_IPV4 - 2; sent++) {
        peer_send(&peer, input + sent, 1);
        server_turn();
    }
    ck_assert_int_eq(server.admitted, 0);
    peer_send(&peer, input + sent, sizeof input - 1 - sent);
    SERVER_AWAIT(server.input.length == strlen("keys"));
    ck_assert_str_eq(server.input.data, "keys");
    ck_assert_str_eq(server.address, "192.0.2.7:12345");
    peer_close(&peer);
    server_stop();
}

TEST(ssh_follows_a_header)
{
    server_start("127.0.0.1");
    struct secure_peer ssh = server_ssh();
    peer_send(&ssh.peer, BYTES(V1_IPV4));
    server_start_shell(&ssh);
    ck_assert_str_eq(server.address, "192.0.2.7:12345");
    secure_peer_close(&ssh);
    server_stop();
}

TEST(a_header_from_anyone_else_is_only_keys)
{
    server_start("192.0.2.0/24");
    struct peer peer = server_telnet();
    peer_send(&peer, BYTES(V1_IPV4));
    SERVER_AWAIT(server.input.length == strlen(V1_IPV4));
    REQUIRE_TEXT(server.address, "127.0.0.1:");
    peer_close(&peer);
    server_stop();
}

TEST(a_proxy_without_a_header_is_never_admitted)
{
    server_start("127.0.0.1");
    struct peer silent = server_telnet();
    struct peer peer = server_telnet();
    peer_send(&peer, BYTES("hello"));
    peer_await_close(&peer);
    ck_assert(peer_has(&peer, "PROXY header was expected"));
    ck_assert_uint_eq(net_counters(server.net)->bad_proxy_headers, 1);
    ck_assert_int_eq(server.admitted, 0);
    peer_close(&silent);
    peer_close(&peer);
    server_stop();
}
