/* Clients that stall, vanish, or ask for what is not served. */
#include "e2e/hostile.h"
#include "support/client_command.h"

#define PASSWORD_LINE PASSWORD "\r"

TEST(a_handshake_that_stalls_at_any_step_is_ended)
{
    struct gloamd *gloamd = hostile_begin("limits.login_timeout=1s");
    struct peer telnet = hostile_telnet().peer;
    struct secure_peer stalled[STEP_SHELL + 1];
    peer_send(&telnet, BYTES("\xff\xfa\x18"));
    for (enum handshake_step step = 0; step <= STEP_SHELL; step++) {
        stalled[step] = hostile_ssh();
        secure_peer_advance(&stalled[step], step);
        peer_send(&stalled[step].peer, BYTES("\0\0")); /* the start of a packet, or of a banner */
    }
    peer_await_close(&telnet);
    ck_assert(peer_has(&telnet, "No key was pressed in time."));
    peer_close(&telnet);
    secure_peer_await(&stalled[STEP_SHELL], "No key was pressed in time.");
    for (enum handshake_step step = 0; step <= STEP_SHELL; step++) {
        if (step < STEP_SHELL)
            peer_await_close(&stalled[step].peer);
        secure_peer_close(&stalled[step]);
    }
    gloamd_await_log_count(gloamd, "closed: login timeout", STEP_SHELL);
    hostile_end();
}

TEST(a_handshake_can_be_cut_at_any_step)
{
    struct gloamd *gloamd = hostile_begin(NULL);
    for (int i = 0; i < 2 * (STEP_SHELL + 1); i++) {
        struct secure_peer ssh = hostile_ssh();
        secure_peer_advance(&ssh, i / 2);
        (i % 2 ? secure_peer_reset : secure_peer_close)(&ssh);
    }
    gloamd_await_log_count(gloamd, "closed: ", 2 * (STEP_SHELL + 1));
    hostile_end();
}

/* Without words to wait for, the cut comes while the daemon is still working on the keys. */
static const struct {
    const char *keys, *words;
} screens[] = {
    {"", HOSTILE_LOBBY},
    {"?", "Help"},
    {"=", "Options"},
    {"s", ""},
    {"s", "Scores"},
    {"w", "Live games"},
    {"wa", "Watching"},
    {"wathello", "hello"},
    {"lad", "Name:"},
    {"lada\rfirst", "Password:"},
    {"lada\rwrong\r", ""},
    {"lada\r" PASSWORD_LINE, ""},
    {"lada\r" PASSWORD_LINE "a", "key"},
    {"lada\r" PASSWORD_LINE "p", ""},
    {"lada\r" PASSWORD_LINE "p", HOSTILE_LEVEL},
    {"rbob\r" PASSWORD_LINE, "again"},
    {"rbob\r" PASSWORD_LINE PASSWORD_LINE, ""},
    {"p", HOSTILE_LEVEL},
    {"pLHLHx", ""},
    {"pi", "nventory"},
    {"pm", "essages"},
    {"p;", "Look"},
    {"pV", "centre"},
    {"p\033", HOSTILE_LEVEL},
    {"pQ", "Leave the game?"},
    {"pQy", "Register"},
    {"pQ!", ""},
    {"pQ!y", "abandoned"},
};

TEST_LOOP(a_connection_can_be_cut_on_any_screen, 4)
{
    struct gloamd *gloamd = hostile_begin(NULL);
    hostile_register("ada");
    hostile_take_baseline();
    for (size_t screen = 0; screen < COUNT_OF(screens); screen++) {
        struct secure_peer client = hostile_visitor(iteration / 2);
        secure_peer_type(&client, screens[screen].keys);
        hostile_await(&client, screens[screen].words);
        (iteration % 2 ? secure_peer_reset : secure_peer_close)(&client);
        gloamd_await_log_count(gloamd, "closed: ", (int)screen + 2);
    }
    hostile_end();
}

TEST_LOOP(a_tiny_packet_size_stops_nobody_else, 2)
{
    hostile_begin(NULL);
    struct secure_peer ssh = hostile_ssh();
    secure_peer_advance(&ssh, STEP_LOGIN);
    /* The server hangs up, or with a mended libssh sends the lobby in crumbs. */
    if (secure_peer_try_shell(&ssh, iteration == 0 ? 0 : 10))
        secure_peer_receive(&ssh);
    secure_peer_close(&ssh);
    hostile_end();
}

TEST(sftp_and_forwarding_are_refused_to_a_real_client)
{
    struct gloamd *gloamd = hostile_begin(NULL);
    char *own_port = xasprintf("127.0.0.1:%d", gloamd->telnet_port);
    char *back_to_it = xasprintf("0:%s", own_port);
    const struct {
        const char *const *words;
        const char *complaint;
    } requests[] = {
        {WORDS("-s", "sftp"), "subsystem request failed"},
        {WORDS("-W", own_port), "stdio forwarding failed"},
        {WORDS("-N", "-oExitOnForwardFailure=yes", "-R", back_to_it), "forwarding failed"},
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        struct words command = client_command(&(struct client_options){
            .kind = CLIENT_SSH, .host = "127.0.0.1", .user = "guest", .port = gloamd->ssh_port});
        words_add(&command, requests[i].words);
        struct outcome outcome = process_run(command.list);
        ck_assert_int_ne(outcome.status, 0);
        REQUIRE_TEXT(outcome.errors, requests[i].complaint);
    }
    ck_assert_int_eq(gloamd_count_log(gloamd, "connected telnet"), 1);
    free(own_port);
    free(back_to_it);
    hostile_end();
}

static void come_and_go(int count)
{
    enum { AT_ONCE = 50 };
    struct secure_peer clients[AT_ONCE];
    for (int done = 0; done < count; done += AT_ONCE) {
        for (int i = 0; i < AT_ONCE; i++)
            clients[i] = i % 10 ? hostile_telnet() : hostile_ssh();
        for (int i = 0; i < AT_ONCE; i++) {
            if (i % 10 == 0)
                secure_peer_advance(&clients[i], (done / AT_ONCE + i) % (STEP_SHELL + 1));
            else if (i % 3 == 0)
                peer_send(&clients[i].peer, BYTES("pl"));
            (i % 4 ? secure_peer_reset : secure_peer_close)(&clients[i]);
        }
    }
}

TEST(thousands_come_and_go_and_leave_nothing_behind)
{
    enum { WARM_UP = 500 };
    int count = (int)test_setting("GLOAMD_ROUNDS", 3000);
    struct gloamd *gloamd = hostile_begin(NULL);
    come_and_go(WARM_UP);
    hostile_take_baseline();
    come_and_go(count);
    gloamd_await_log_count(gloamd, "closed: ", WARM_UP + count);
    hostile_end();
}
