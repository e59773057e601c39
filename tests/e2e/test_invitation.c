/* Accounts that the operator makes, looks into, recovers and erases. */
#include "e2e/operator.h"

#include <stdlib.h>
#include <unistd.h>

static const char *public_key(const char *private_path)
{
    char *path = xasprintf("%s.pub", private_path);
    const char *text = test_read_file(path);
    free(path);
    return text;
}

/* The second word of what ssh-keygen prints. The caller frees it. */
static char *fingerprint_of(const char *key)
{
    const char *word = strchr(RUN("ssh-keygen", "-lf", key).output, ' ') + 1;
    return xstrndup(word, strcspn(word, " "));
}

static struct outcome add_user_with_password(const char *name, const char *password)
{
    return RUN("sh", "-c", "echo \"$3\" | \"$0\" -s \"$1\" adduser \"$2\"",
               test_build_path("gloamctl"), test_scratch_path("state/control"), name, password);
}

TEST(the_operator_makes_accounts_while_registration_is_closed)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"), "accounts.registration=no");
    ck_assert_int_eq(add_user_with_password("Ann", PASSWORD).status, 0);
    REQUIRE_TEXT(add_user_with_password("ann", PASSWORD).errors, "already an account");
    REQUIRE_TEXT(add_user_with_password("a b", PASSWORD).errors, "A name is 2 to 16");
    REQUIRE_TEXT(add_user_with_password("Guest", PASSWORD).errors, "kept for guests");
    REQUIRE_TEXT(add_user_with_password("Cid", "").errors, "the password has 0 bytes");
    visit_and_log_in(gloamd, CLIENT_TELNET, "Ann");

    const char *home = client_make_key("home"), *work = client_make_key("work");
    char *keys = xasprintf("\xEF\xBB\xBF# Bob\r\n\r\n%s  command=\"echo ssh-rsa x\",no-pty %s",
                           public_key(home), public_key(work));
    const char *file = test_write_file("authorized_keys", keys);
    free(keys);
    REQUIRE_TEXT(CONTROL(0, "adduser", "Bob", file), "authorized_keys:4: warning: the options");
    await_logged_in(CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = work), "Bob");
    struct client *guesser = visit(gloamd, CLIENT_SOCKET);
    client_type(guesser, "lBob\rx\r");
    client_await(guesser, "Wrong name or password.");
    REQUIRE_TEXT(CONTROL(1, "adduser", "Cid", file), "belongs to another account");
    CONTROL(1, "user", "Cid");
    operator_stop(gloamd);
}

TEST(a_file_that_holds_no_public_keys_is_refused_with_the_cause)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    add_user_with_password("Ann", PASSWORD);
    const char *key = client_make_key("key");
    REQUIRE_TEXT(CONTROL(1, "addkey", "Ann", key), "this is a private key");
    REQUIRE_TEXT(CONTROL(1, "addkey", "Ann", test_write_file("a", "# none\n")), "there are 0 keys");
    REQUIRE_TEXT(CONTROL(1, "addkey", "Ann", test_write_file("b", "\nssh-ed25519 AAAAC3\nNzaC\n")),
                 "b:2: the key is damaged");
    REQUIRE_TEXT(CONTROL(1, "addkey", "Ann", test_scratch_path("none")), "No such file");
    CONTROL(2, "addkey", "Ann");

    const char *putty = test_write_file("putty.pub", RUN("ssh-keygen", "-ef", key).output);
    REQUIRE_TEXT(CONTROL(1, "addkey", "Nobody", putty), "there is no account");
    CONTROL(0, "addkey", "Ann", putty);
    await_logged_in(CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key), "Ann");
    operator_stop(gloamd);
}

TEST(a_stolen_account_is_seen_whole_and_recovered)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"));
    const char *key = client_make_key("thief");
    char *fingerprint = fingerprint_of(key);
    add_user_with_password("Ann", PASSWORD);
    CONTROL(0, "addkey", "ann", test_write_file("key.pub", public_key(key)));
    struct client *thief = CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key);
    await_logged_in(thief, "Ann");
    operator_play(thief, "Hall");
    state_await("SELECT count(*) FROM snapshots", "1");

    const char *whole = CONTROL(0, "user", "ann");
    REQUIRE_TEXT(whole, fingerprint);
    REQUIRE_TEXT(whole, "track (Hall, turn 0)");
    REQUIRE_TEXT(whole, "(ssh from 127.0.0.1)");
    REQUIRE_TEXT(CONTROL(0, "keys", "Ann"), fingerprint);
    REQUIRE_TEXT(CONTROL(1, "delkey", "Ann", "SHA256:other"), "has no key");
    REQUIRE_TEXT(CONTROL(0, "delkey", "Ann", fingerprint), "Sessions closed: 1.");
    client_await(thief, "The operator has removed your key.");
    client_await(CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key), LOBBY_OF_GUEST);
    free(fingerprint);
    operator_stop(gloamd);
}

static struct client *die_once(struct gloamd *gloamd, const char *name)
{
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, name);
    operator_play(client, "Hall");
    client_type(client, "j");
    return client;
}

TEST(deluser_leaves_the_name_in_no_file_and_says_what_it_could_not_erase)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"), "recording.enabled=yes");
    die_once(gloamd, "Perpetua");
    die_once(gloamd, "Perpetua2");
    state_await("SELECT count(*) FROM scores", "2");
    CONTROL(0, "rename", "perpetua2", "Bob");
    struct client *cid = die_once(gloamd, "Cid");
    state_await("SELECT count(*) FROM scores", "3");
    client_close(cid);
    size_t length = strlen(xlogfile());
    test_write_file("state/xlogfile.1", xlogfile());
    test_write_file("state/xlogfile.2.gz", "");

    const char *answer = CONTROL(0, "deluser", "perpetua");
    REQUIRE_TEXT(answer, "Recordings deleted: 1.");
    REQUIRE_TEXT(answer, "xlogfile.2.gz, which is compressed");
    ck_assert_int_eq(strlen(xlogfile()), length);
    REQUIRE_TEXT(xlogfile(), "\tname=????????\t");
    REQUIRE_TEXT(xlogfile(), "\tname=Perpetua2\t");
    REQUIRE_TEXT(xlogfile(), "\tname=Cid\t");
    ck_assert_int_ne(access(test_scratch_path("state/recordings/Perpetua"), F_OK), 0);

    REQUIRE_TEXT(CONTROL(0, "deluser", "Bob"), "earlier name");
    ck_assert_str_eq(RUN("ls", test_scratch_path("state/recordings")).output, "Cid\n");
    ck_assert_ptr_null(strstr(xlogfile(), "Perpetua"));
    struct outcome search =
        RUN("grep", "-rli", "--exclude=livelog", "perpetua", test_scratch_path("state"));
    ck_assert_str_eq(search.output, "");
    ck_assert_ptr_null(strstr(test_read_file(test_scratch_path("state/livelog")), "=Perpetua\t"));
    REQUIRE_TEXT(RUN("grep", "-rl", "Cid", test_scratch_path("state")).output, "gloamd.db");
    operator_stop(gloamd);
}

TEST(a_server_by_invitation_shows_strangers_nothing)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"), "accounts.strangers=no");
    const char *key = client_make_key("ann");
    CONTROL(0, "adduser", "Ann", test_write_file("ann.keys", public_key(key)));
    add_user_with_password("Bob", PASSWORD);
    struct client *ann = CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key);
    await_logged_in(ann, "Ann");
    client_type(ann, "tA secret\r");
    client_await(ann, "<Ann> A secret");

    struct client *stranger = CLIENT_OPEN(gloamd, .kind = CLIENT_SOCKET);
    for (const char *letter = "pwtsrS\r"; *letter != '\0'; letter++) {
        type_format(stranger, "%c", *letter);
        client_await(stranger, "This server is by invitation.");
        client_type(stranger, CANCEL);
        client_await_gone(stranger, "This server is by invitation.");
    }
    ck_assert(!was_sent(stranger, "Ann"));
    log_in_as(stranger, "Bob", PASSWORD);
    client_await(stranger, "<Ann> A secret");

    REQUIRE_TEXT(client_run_ssh(gloamd, NULL, WORDS("worlds")).output, "by invitation");
    ck_assert_int_eq(client_run_ssh(gloamd, client_make_key("other"), WORDS("who")).status, 1);
    REQUIRE_TEXT(client_run_ssh(gloamd, key, WORDS("worlds")).output, "track");
    operator_stop(gloamd);
}
