/* Clients that send too much, or read too little. */
#include "base/clock.h"
#include "e2e/hostile.h"

enum {
    FLOOD_MICROSECONDS = 500 * 1000,
    BATCH_SIZE = 16 * 1024,
    PASTE_SIZE = 1000 * 1000,

    /* The share that the daemon gives one client, after a head start. */
    HEAD_START_MICROSECONDS = 2500 * 1000,
    MICROSECONDS_A_BYTE = 2,
    MICROSECONDS_A_KEY_EXCHANGE = 30 * 1000,
};

#define NAWS(size) "\xff\xfa\x1f" size "\xff\xf0"
#define LEAVE_PROMPT "Leave the game?"

/* A slow machine only widens this bound. */
static void require_within_share(long count, int price, int64_t since)
{
    ck_assert_int_le(count, (clock_microseconds() - since + HEAD_START_MICROSECONDS) / price);
}

static void require_reading_slowed(const struct gloamd *gloamd, int64_t since)
{
    require_within_share(operator_metric(gloamd, "received_bytes_total"), MICROSECONDS_A_BYTE,
                         since);
}

static void add_keys(struct secure_peer *ssh, struct buffer *out)
{
    secure_peer_seal(ssh, out, "bus", MESSAGE_DATA, ssh->channel, "lhlh?\033\014i\177LHx");
}

static void add_size(struct secure_peer *ssh, struct buffer *out, unsigned width, unsigned height)
{
    secure_peer_seal(ssh, out, "busbuuuu", MESSAGE_REQUEST, ssh->channel, "window-change", false,
                     width, height, 0, 0);
}

static void add_resizes(struct secure_peer *ssh, struct buffer *out)
{
    add_size(ssh, out, 300 + ssh->out.sequence % 17, 100);
}

static void add_requests(struct secure_peer *ssh, struct buffer *out)
{
    secure_peer_seal(ssh, out, "bsb", MESSAGE_GLOBAL_REQUEST, "keepalive@openssh.com", true);
    secure_peer_seal(ssh, out, "bsuuu", MESSAGE_OPEN, "session", 1, ssh->window,
                     SECURE_PACKET_SIZE);
}

static void add_padding(struct secure_peer *ssh, struct buffer *out)
{
    secure_peer_seal(ssh, out, "bs", MESSAGE_IGNORE, "");
}

static void send_some(struct peer *peer, struct buffer *unsent)
{
    buffer_consume(unsent, peer_offer(peer, unsent->data, unsent->length));
    REQUIRE(!peer->closed, "the flood was cut off, not slowed");
    hostile_meanwhile();
    deadline_pause(deadline_start());
}

static void flood_telnet(struct peer *peer, const char *bytes, size_t length)
{
    struct buffer unsent = {0};
    for (int64_t end = clock_microseconds() + FLOOD_MICROSECONDS; clock_microseconds() < end;) {
        while (unsent.length < BATCH_SIZE)
            buffer_add(&unsent, bytes, length);
        send_some(peer, &unsent);
    }
    buffer_free(&unsent);
}

static const struct {
    const char *start, *repeated;
    size_t length;
} telnet_floods[] = {
    {"", BYTES("lhlh?\033\014i\177LHx")},
    {"", BYTES(NAWS("\x01\x40\0\x64") NAWS("\x01\x3f\0\x64") NAWS("\x01\x3e\0\x63"))},
    {"", BYTES("\xff\xfd\x01\xff\xfe\x01\xff\xfb\x56\xff\xfd\x2a\xff\xfe\x2a")},
    {"\xff\xfa\x18", BYTES("a subnegotiation that never ends")},
    {"\033[", BYTES("1;2;3")},
    {"\033]", BYTES("a string that never ends")},
    {"\033[200~", BYTES("a paste that never ends")},
};

TEST_LOOP(a_telnet_flood_is_slowed, COUNT_OF(telnet_floods))
{
    struct gloamd *gloamd = hostile_begin(WITH_METRICS);
    int64_t began = clock_microseconds();
    struct peer peer = hostile_player(false).peer;
    peer_send(&peer, telnet_floods[iteration].start, strlen(telnet_floods[iteration].start));
    flood_telnet(&peer, telnet_floods[iteration].repeated, telnet_floods[iteration].length);
    require_reading_slowed(gloamd, began);
    peer_reset(&peer);
    hostile_end();
}

static void (*const ssh_floods[])(struct secure_peer *, struct buffer *) = {
    add_keys, add_resizes, add_requests, add_padding};

TEST_LOOP(an_ssh_flood_is_slowed, COUNT_OF(ssh_floods))
{
    struct gloamd *gloamd = hostile_begin(WITH_METRICS);
    int64_t began = clock_microseconds();
    struct secure_peer ssh = hostile_player(true);
    struct buffer unsent = {0};
    for (int64_t end = clock_microseconds() + FLOOD_MICROSECONDS; clock_microseconds() < end;) {
        while (unsent.length < BATCH_SIZE)
            ssh_floods[iteration](&ssh, &unsent);
        send_some(&ssh.peer, &unsent);
    }
    require_reading_slowed(gloamd, began);
    buffer_free(&unsent);
    secure_peer_reset(&ssh);
    hostile_end();
}

TEST(a_flood_of_key_exchanges_is_slowed)
{
    hostile_begin(NULL);
    struct secure_peer ssh = hostile_player(true);
    int64_t began = clock_microseconds();
    long exchanges = 0;
    for (; clock_microseconds() < began + FLOOD_MICROSECONDS; exchanges++)
        secure_peer_rekey(&ssh);
    require_within_share(exchanges, MICROSECONDS_A_KEY_EXCHANGE, began);
    secure_peer_type(&ssh, "Q");
    hostile_await(&ssh, LEAVE_PROMPT);
    secure_peer_close(&ssh);
    hostile_end();
}

TEST(a_client_that_does_not_read_skips_frames_and_then_catches_up)
{
    enum { REDRAWS = 500 * 1000, BYTES_ALLOWED = 400 * 1000 };
    hostile_begin("limits.keys_per_second=0");
    struct secure_peer client = hostile_player(false);
    struct buffer keys = {0};
    buffer_add_text(&keys, "?");
    while (keys.length < REDRAWS)
        buffer_add_text(&keys, "\014");
    buffer_add_text(&keys, "\177Qyn");
    secure_peer_type(&client, keys.data);
    for (int64_t deadline = deadline_start(); !strstr(CONTROL(0, "who"), "lobby");) {
        hostile_meanwhile();
        REQUIRE(deadline_pause(deadline), "its keys were not acted on");
    }
    hostile_await(&client, HOSTILE_LOBBY);
    ck_assert_uint_lt(client.peer.received.length, BYTES_ALLOWED);
    buffer_free(&keys);
    secure_peer_close(&client);
    hostile_end();
}

TEST(a_window_of_zero_holds_one_frame)
{
    struct gloamd *gloamd = hostile_begin(NULL);
    struct secure_peer ssh = hostile_ssh();
    ssh.window = 0;
    secure_peer_advance(&ssh, STEP_SHELL);
    for (int i = 0; i < 200; i++) {
        secure_peer_type(&ssh, "\014");
        hostile_meanwhile();
    }
    secure_peer_type(&ssh, "p");
    gloamd_await_log_count(gloamd, "world=track", 2);
    secure_peer_send(&ssh, "buu", MESSAGE_WINDOW_ADJUST, ssh.channel, INT32_MAX);
    hostile_await(&ssh, HOSTILE_LEVEL);
    ck_assert_ptr_null(strstr(strstr(ssh.data.data, "Welcome") + 1, "Welcome"));
    secure_peer_close(&ssh);
    hostile_end();
}

TEST_LOOP(a_huge_paste_is_not_played, 2)
{
    hostile_begin(NULL);
    struct secure_peer client = hostile_player(iteration == 1);
    struct buffer paste = {0};
    buffer_add_text(&paste, "\033[200~");
    while (paste.length < PASTE_SIZE)
        buffer_add_text(&paste, "Q!y\rQyn\rq");
    buffer_add_text(&paste, "\033[201~Q");
    secure_peer_type(&client, paste.data);
    hostile_await(&client, LEAVE_PROMPT);
    ck_assert_ptr_null(strstr(CONTROL(0, "who"), "lobby"));
    buffer_free(&paste);
    secure_peer_close(&client);
    hostile_end();
}

TEST(every_screen_survives_the_oddest_sizes)
{
    static const unsigned sides[] = {0, 1, 2, 65535, UINT32_MAX};
    static const char *const screens[] = {
        "", "?", "\177i", "\177=", "\177m", "\177;", "\177Q", "yn"};
    hostile_begin("limits.keys_per_second=0");
    struct secure_peer ssh = hostile_player(true);
    for (size_t screen = 0; screen < COUNT_OF(screens); screen++) {
        secure_peer_type(&ssh, screens[screen]);
        for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
            struct buffer packet = {0};
            add_size(&ssh, &packet, sides[i / COUNT_OF(sides)], sides[i % COUNT_OF(sides)]);
            peer_send(&ssh.peer, packet.data, packet.length);
            buffer_free(&packet);
            hostile_meanwhile();
            deadline_pause(deadline_start());
        }
    }
    secure_peer_type(&ssh, "q");
    secure_peer_expect(&ssh, MESSAGE_CLOSE);
    secure_peer_close(&ssh);
    hostile_end();
}
