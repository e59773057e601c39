/* Real SSH clients with less usual keys and settings. */
#include "e2e/operator.h"
#include "support/client_command.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Writes a certificate beside the key, where ssh finds it. Each differs from the last. */
static void certify(const char *key)
{
    const char *authority = process_scratch_file("authority");
    RUN("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", authority);
    ck_assert_int_eq(RUN("ssh-keygen", "-q", "-s", authority, "-I", "ann", key).status, 0);
}

TEST(a_link_to_a_whole_certificate_works_and_then_survives_renewal)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "Ann"));
    const char *key = client_make_key("id");
    certify(key);
    const char *digest = "cut -d' ' -f2 \"$0-cert.pub\" | base64 -d | sha256sum | cut -c-64 |"
                         "tr a-f A-F | basenc -d --base16 | base64 | tr -d '=\n'";
    state_query("INSERT INTO keys (fingerprint, account, linked) SELECT 'SHA256:%s', id, 0"
                " FROM accounts",
                RUN("sh", "-c", digest, key).output);
    const char *fingerprint =
        RUN("sh", "-c", "ssh-keygen -lf \"$0\" | cut -d' ' -f2 | tr -d '\n'", key).output;
    for (int i = 0; i < 2; i++) {
        struct client *client =
            CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key, .certified = true);
        await_logged_in(client, "Ann");
        state_await("SELECT fingerprint FROM keys", fingerprint);
        client_close(client);
        certify(key);
    }
    operator_stop(gloamd);
}

TEST(a_certificate_has_the_fingerprint_of_its_key)
{
    static const char *const kinds[][2] = {
        {"ed25519", "256"}, {"ecdsa", "256"}, {"ecdsa", "384"}, {"ecdsa", "521"}, {"rsa", "2048"}};
    struct gloamd *gloamd = TRACK_START(NULL);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const char *key = process_scratch_file("id");
        RUN("ssh-keygen", "-q", "-t", kinds[i][0], "-b", kinds[i][1], "-N", "", "-f", key);
        certify(key);
        char fingerprint[80];
        ck_assert_int_eq(sscanf(RUN("ssh-keygen", "-lf", key).output, "%*s %79s", fingerprint), 1);
        struct client *client =
            CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key, .certified = true);
        client_await(client, fingerprint);
        client_close(client);
    }
    operator_stop(gloamd);
}

static struct words command_with(const struct gloamd *gloamd, enum client_kind kind,
                                 const char *const *options)
{
    struct words usual = client_command(&(struct client_options){
        .kind = kind, .host = "127.0.0.1", .user = "ann", .port = gloamd->ssh_port});
    struct words command = {0};
    words_add(&command, WORDS(usual.list[0]));
    words_add(&command, options);
    words_add(&command, usual.list + 1);
    return command;
}

static void require_answer(struct words command)
{
    words_add(&command, WORDS("who", "--json"));
    struct outcome outcome = process_run(command.list);
    REQUIRE(outcome.status == 0, "%s", outcome.errors);
    REQUIRE_TEXT(outcome.output, "{");
}

TEST(plink_gets_in_with_a_key_that_libssh_lacks)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    const char *key = test_scratch_path("id.ppk");
    ck_assert_int_eq(
        RUN("puttygen", "-t", "ed448", "--new-passphrase", "/dev/null", "-o", key).status, 0);
    require_answer(command_with(gloamd, CLIENT_PLINK, WORDS("-i", key)));
    operator_stop(gloamd);
}

TEST(a_client_without_encrypt_then_mac_gets_in)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    require_answer(command_with(gloamd, CLIENT_SSH, WORDS("-caes128-ctr", "-mhmac-sha2-256")));
    require_answer(command_with(gloamd, CLIENT_SSH, WORDS("-caes256-ctr", "-mhmac-sha2-512")));
    operator_stop(gloamd);
}

TEST(a_second_command_through_a_control_master_connects_by_itself)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    const char *path = test_scratch_path("master");
    struct words command = command_with(gloamd, CLIENT_SSH, WORDS("-MNS", path));
    pid_t master = process_start(command.list, &(struct process_options){0});
    for (int64_t deadline = deadline_start(); access(path, F_OK) != 0;)
        REQUIRE(deadline_pause(deadline), "there is no master");
    for (int i = 0; i < 2; i++)
        require_answer(command_with(gloamd, CLIENT_SSH, WORDS("-S", path)));
    kill(master, SIGTERM);
    process_wait(master);
    operator_stop(gloamd);
}
