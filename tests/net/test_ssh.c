#include "base/clock.h"
#include "net/server.h"

#include <sodium.h>

static const char service[] = "ssh-connection";

static struct secure_peer start_at(enum handshake_step step)
{
    server_start(NULL);
    struct secure_peer ssh = server_ssh();
    secure_peer_advance(&ssh, step);
    return ssh;
}

static void finish(struct secure_peer *ssh)
{
    secure_peer_close(ssh);
    server_stop();
}

static void start_after_own_login(struct secure_peer *ssh)
{
    secure_peer_expect(ssh, MESSAGE_AUTH_SUCCESS);
    ssh->step = STEP_LOGIN;
    server_start_shell(ssh);
}

static void send_password(struct secure_peer *ssh)
{
    secure_peer_send(ssh, "bsssbs", MESSAGE_AUTH_REQUEST, "ada", service, "password", false, "any");
}

enum proof { PROOF_NONE, PROOF_FORGED, PROOF_VALID };

static void offer_key(struct secure_peer *ssh, enum proof proof)
{
    static const uint8_t seed[crypto_sign_SEEDBYTES] = {1};
    uint8_t public_key[crypto_sign_PUBLICKEYBYTES];
    uint8_t private_key[crypto_sign_SECRETKEYBYTES];
    uint8_t signature[crypto_sign_BYTES];
    struct buffer key = {0};
    struct buffer signed_part = {0};
    struct buffer proof_field = {0};
    crypto_sign_seed_keypair(public_key, private_key, seed);
    secure_pack(&key, "sd", "ssh-ed25519", public_key, sizeof public_key);
    secure_pack(&signed_part, "dbsssbsd", ssh->session_id, sizeof ssh->session_id,
                MESSAGE_AUTH_REQUEST, proof == PROOF_VALID ? "ada" : "eve", service, "publickey",
                true, "ssh-ed25519", key.data, key.length);
    crypto_sign_detached(signature, NULL, (uint8_t *)signed_part.data, signed_part.length,
                         private_key);
    secure_pack(&proof_field, "sd", "ssh-ed25519", signature, sizeof signature);
    secure_peer_send(ssh, proof == PROOF_NONE ? "bsssbsd" : "bsssbsdd", MESSAGE_AUTH_REQUEST, "ada",
                     service, "publickey", proof != PROOF_NONE, "ssh-ed25519", key.data, key.length,
                     proof_field.data, proof_field.length);
    buffer_free(&key);
    buffer_free(&signed_part);
    buffer_free(&proof_field);
}

TEST(a_proven_key_is_handed_up)
{
    struct secure_peer ssh = start_at(STEP_SERVICE);
    offer_key(&ssh, PROOF_VALID);
    start_after_own_login(&ssh);
    REQUIRE_TEXT(server.request, "pty - ada SHA256:");
    finish(&ssh);
}

TEST(a_key_that_is_offered_or_forged_is_nobody)
{
    struct secure_peer ssh = start_at(STEP_SERVICE);
    offer_key(&ssh, PROOF_NONE);
    secure_peer_expect(&ssh, MESSAGE_AUTH_KEY_OK);
    offer_key(&ssh, PROOF_FORGED);
    secure_peer_expect(&ssh, MESSAGE_AUTH_FAILURE);
    send_password(&ssh);
    start_after_own_login(&ssh);
    ck_assert_str_eq(server.request, "pty - ada -");
    finish(&ssh);
}

TEST(the_third_bad_signature_ends_the_connection)
{
    struct secure_peer ssh = start_at(STEP_SERVICE);
    for (int i = 0; i < 2; i++) {
        offer_key(&ssh, PROOF_FORGED);
        ck_assert_int_eq(secure_peer_receive(&ssh), MESSAGE_AUTH_FAILURE);
    }
    offer_key(&ssh, PROOF_FORGED);
    SERVER_AWAIT(server.closes == 1);
    ck_assert_str_eq(server.close_reason, "bad signatures");
    finish(&ssh);
}

TEST(each_unreadable_key_is_refused_once_and_a_later_one_counts)
{
    struct secure_peer ssh = start_at(STEP_SERVICE);
    for (int i = 0; i < 5; i++) {
        secure_peer_send(&ssh, "bsssbss", MESSAGE_AUTH_REQUEST, "ada", service, "publickey", false,
                         "ssh-ed448", "no key");
        ck_assert_int_eq(secure_peer_receive(&ssh), MESSAGE_AUTH_FAILURE);
    }
    offer_key(&ssh, PROOF_VALID);
    ck_assert_int_eq(secure_peer_receive(&ssh), MESSAGE_AUTH_SUCCESS);
    finish(&ssh);
}

TEST(only_guest_gets_in_with_no_method)
{
    struct secure_peer ssh = start_at(STEP_SERVICE);
    secure_peer_send(&ssh, "bsss", MESSAGE_AUTH_REQUEST, "ada", service, "none");
    secure_peer_expect(&ssh, MESSAGE_AUTH_FAILURE);
    server_start_shell(&ssh);
    ck_assert_str_eq(server.request, "pty - guest -");
    finish(&ssh);
}

TEST(an_answer_to_no_question_lets_nobody_in)
{
    struct secure_peer ssh = start_at(STEP_SERVICE);
    secure_peer_send(&ssh, "bus", MESSAGE_AUTH_RESPONSE, 1, "yes");
    ck_assert_int_ne(secure_peer_receive(&ssh), MESSAGE_AUTH_SUCCESS);
    finish(&ssh);
}

TEST(the_strongest_locale_variable_names_the_character_set)
{
    static const char *const variables[][2] = {{"LC_ALL", ""},
                                               {"LC_CTYPE", "sr_RS.UTF-8@latin"},
                                               {"LANG", "de_DE.ISO-8859-1"},
                                               {"X", "y.z"}};
    struct secure_peer ssh = start_at(STEP_TERMINAL);
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        secure_peer_send(&ssh, "busbss", MESSAGE_REQUEST, ssh.channel, "env", false,
                         variables[i][0], variables[i][1]);
    server_start_shell(&ssh);
    ck_assert_str_eq(connection_terminal(server.connection)->charset, "UTF-8");
    finish(&ssh);
}

TEST(a_huge_size_is_bounded)
{
    struct secure_peer ssh = start_at(STEP_SHELL);
    secure_peer_send(&ssh, "busbuuuu", MESSAGE_REQUEST, ssh.channel, "window-change", false,
                     UINT32_MAX, 70000, 0, 0);
    SERVER_AWAIT(server.started && connection_terminal(server.connection)->size.width != 80);
    ck_assert(
        size_equal(connection_terminal(server.connection)->size, (struct size){65535, 65535}));
    finish(&ssh);
}

TEST(all_but_one_session_is_refused)
{
    struct secure_peer ssh = start_at(STEP_CHANNEL);
    secure_peer_send(&ssh, "busbs", MESSAGE_REQUEST, ssh.channel, "subsystem", true, "sftp");
    secure_peer_expect(&ssh, MESSAGE_REQUEST_FAILURE);
    server_start_shell(&ssh);
    secure_peer_send(&ssh, "busbs", MESSAGE_REQUEST, ssh.channel, "exec", true, "who");
    secure_peer_expect(&ssh, MESSAGE_REQUEST_FAILURE);
    secure_peer_send(&ssh, "busbsuuuus", MESSAGE_REQUEST, ssh.channel, "pty-req", true, "vt100", 80,
                     24, 0, 0, "");
    secure_peer_expect(&ssh, MESSAGE_REQUEST_FAILURE);
    secure_peer_send(&ssh, "busbss", MESSAGE_REQUEST, ssh.channel, "env", true, "LANG", "C");
    secure_peer_expect(&ssh, MESSAGE_REQUEST_FAILURE);
    secure_peer_send(&ssh, "bsuuu", MESSAGE_OPEN, "session", 1, ssh.window, SECURE_PACKET_SIZE);
    secure_peer_expect(&ssh, MESSAGE_OPEN_FAILURE);
    secure_peer_send(&ssh, "bsuuususu", MESSAGE_OPEN, "direct-tcpip", 2, ssh.window,
                     SECURE_PACKET_SIZE, "127.0.0.1", server_port(TRANSPORT_TELNET), "127.0.0.1",
                     1);
    secure_peer_expect(&ssh, MESSAGE_OPEN_FAILURE);
    secure_peer_send(&ssh, "bsbsu", MESSAGE_GLOBAL_REQUEST, "tcpip-forward", true, "127.0.0.1", 0);
    secure_peer_expect(&ssh, MESSAGE_GLOBAL_FAILURE);
    secure_peer_type(&ssh, "k");
    SERVER_AWAIT(server.input.length == 1);
    ck_assert_int_eq(server.admitted, 1);
    finish(&ssh);
}

TEST(an_unknown_request_is_refused_only_if_it_wants_an_answer)
{
    struct secure_peer ssh = start_at(STEP_SHELL);
    for (int wants_answer = 0; wants_answer <= 1; wants_answer++) {
        secure_peer_send(&ssh, "busb", MESSAGE_REQUEST, ssh.channel, "x@example.org", wants_answer);
        secure_peer_send(&ssh, "bsb", MESSAGE_GLOBAL_REQUEST, "x@example.org", wants_answer);
    }
    ck_assert_int_eq(secure_peer_receive(&ssh), MESSAGE_REQUEST_FAILURE);
    ck_assert_int_eq(secure_peer_receive(&ssh), MESSAGE_GLOBAL_FAILURE);
    server_write("next");
    ck_assert_int_eq(secure_peer_receive(&ssh), MESSAGE_DATA);
    finish(&ssh);
}

TEST(the_largest_window_is_usable)
{
    struct secure_peer ssh = start_at(STEP_LOGIN);
    ssh.window = UINT32_MAX;
    server_start_shell(&ssh);
    server_write("room enough");
    secure_peer_await(&ssh, "room enough");
    ck_assert(connection_is_drained(server.connection));
    finish(&ssh);
}

TEST_LOOP(a_tiny_packet_size_cannot_stop_the_loop, 2)
{
    struct secure_peer ssh = start_at(STEP_LOGIN);
    if (secure_peer_try_shell(&ssh, iteration == 0 ? 0 : 10))
        SERVER_AWAIT(server.started || server.closes);
    if (server.started)
        server_write("a line that takes several packets");
    finish(&ssh);
    ck_assert_int_eq(server.closes, 1);
}

TEST(output_waits_for_the_window)
{
    struct secure_peer ssh = start_at(STEP_LOGIN);
    ssh.window = 0;
    server_start_shell(&ssh);
    server_write("held back");
    ck_assert(!connection_is_drained(server.connection));
    secure_peer_send(&ssh, "buu", MESSAGE_WINDOW_ADJUST, ssh.channel, 4);
    secure_peer_await(&ssh, "held");
    ck_assert_str_eq(ssh.data.data, "held");
    secure_peer_send(&ssh, "buu", MESSAGE_WINDOW_ADJUST, ssh.channel, 100);
    secure_peer_await(&ssh, "held back");
    ck_assert_int_eq(server.drains, 1);
    finish(&ssh);
}

TEST(output_survives_a_new_key_exchange)
{
    struct secure_peer ssh = start_at(STEP_LOGIN);
    server_start_shell(&ssh);
    ssh.step = STEP_BANNER;
    secure_peer_advance(&ssh, STEP_ALGORITHMS);
    server_write("in between");
    secure_peer_advance(&ssh, STEP_KEYS);
    secure_peer_await(&ssh, "in between");
    ck_assert_str_eq(ssh.data.data, "in between");
    finish(&ssh);
}

TEST(a_flood_of_key_exchanges_is_slowed)
{
    struct secure_peer ssh = start_at(STEP_SHELL);
    int64_t start = clock_microseconds();
    for (int i = 0; i < 25; i++)
        secure_peer_rekey(&ssh);
    ck_assert_int_gt(clock_microseconds() - start, 200 * 1000);
    finish(&ssh);
}

TEST(an_endless_handshake_is_cut_off)
{
    struct secure_peer ssh = start_at(STEP_KEYS);
    static const char padding[8000];
    for (int i = 0; i < 10; i++)
        secure_peer_send(&ssh, "bd", MESSAGE_IGNORE, padding, sizeof padding);
    SERVER_AWAIT(server.closes == 1);
    ck_assert_str_eq(server.close_reason, "handshake too long");
    finish(&ssh);
}

TEST(the_end_of_input_is_not_a_close_but_a_closed_channel_is)
{
    struct secure_peer ssh = start_at(STEP_LOGIN);
    server_start_shell(&ssh);
    secure_peer_send(&ssh, "bu", MESSAGE_EOF, ssh.channel);
    server_turn();
    server_write("still here");
    secure_peer_await(&ssh, "still here");
    secure_peer_send(&ssh, "bu", MESSAGE_CLOSE, ssh.channel);
    secure_peer_expect(&ssh, MESSAGE_CLOSE);
    SERVER_AWAIT(server.closes == 1);
    finish(&ssh);
}

TEST_LOOP(either_side_can_leave_at_any_step, 2 * STEP_SHELL)
{
    struct secure_peer ssh = start_at(iteration / 2);
    SERVER_AWAIT(server.admitted == 1);
    bool server_leaves = iteration % 2;
    if (server_leaves) {
        server_close(0);
        peer_await_close(&ssh.peer);
    }
    finish(&ssh);
    ck_assert_int_eq(server.closes, !server_leaves);
    ck_assert_int_eq(server.started, 0);
}
