#include "e2e/upgrader.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PLAYERS_MAX = 8, KEY_MILLISECONDS = 5, KEYS_AFTERWARDS = 10 };

void upgrader_install(const char *program)
{
    unlink(test_scratch_path("gloamd"));
    if (program != NULL)
        ck_assert_int_eq(symlink(program, test_scratch_path("gloamd")), 0);
}

void upgrader_install_script(const char *script)
{
    char *text = xasprintf("#!/bin/sh\ngloamd='%s'\n%s\n", test_build_path("gloamd"), script);
    upgrader_install(NULL);
    ck_assert_int_eq(chmod(test_write_file("gloamd", text), S_IRWXU), 0);
    free(text);
}

struct gloamd *upgrader_start(const char *const *settings)
{
    struct words all = {0};
    words_add(&all, WORDS(operator_write_world("Hall"), WITH_METRICS, "limits.keys_per_second=0"));
    words_add(&all, settings);
    struct words command = gloamd_command(all.list);
    upgrader_install(command.list[0]);
    command.list[0] = test_scratch_path("gloamd");
    return gloamd_start_command(command.list, NULL);
}

struct client *upgrader_play(struct gloamd *gloamd, enum client_kind kind, const char *name)
{
    struct client *client =
        name != NULL ? visit_and_register(gloamd, kind, name) : visit(gloamd, kind);
    operator_play(client, "Hall");
    operator_step(client);
    return client;
}

/* Reads it from the character sheet, once all that was typed has been dealt with. */
static long turn_of(struct client *client)
{
    client_type(client, "@");
    client_await(client, ", score ");
    long turn = strtol(strstr(vt_screen(client->vt), "turn ") + strlen("turn "), NULL, 10);
    client_type(client, CANCEL);
    client_await_gone(client, ", score ");
    CLIENT_AWAIT_THAT(client, track_position(client) >= 0);
    return turn;
}

const char *upgrader_run(struct gloamd *gloamd, int status, struct client *const *players)
{
    long turns[PLAYERS_MAX];
    int positions[PLAYERS_MAX];
    size_t count = 0;
    for (; players != NULL && players[count] != NULL; count++) {
        turns[count] = turn_of(players[count]);
        positions[count] = track_position(players[count]);
    }
    const char *output = process_scratch_file("output"), *errors = process_scratch_file("errors");
    pid_t command = process_start(
        WORDS(test_build_path("gloamctl"), "-s", test_scratch_path("state/control"), "upgrade"),
        &(struct process_options){.output = output, .errors = errors});

    /* Arrows are several bytes long, so an upgrade can fall in the middle of one. */
    int keys = 0, ended = -1;
    int64_t deadline = deadline_start();
    for (int left = KEYS_AFTERWARDS; left > 0 || keys % 2 == 0; keys++) {
        for (size_t i = 0; i < count; i++)
            client_type(players[i], keys % 2 == 0 ? "\033[C" : "h");
        client_read_all(KEY_MILLISECONDS);
        REQUIRE(deadline_pause(deadline), "the upgrade does not end:\n%s", gloamd_log(gloamd));
        left -= ended >= 0 || process_has_ended(command, &ended);
    }
    static struct buffer both;
    buffer_clear(&both);
    buffer_printf(&both, "%s%s", test_read_file(output), test_read_file(errors));
    REQUIRE(ended == status, "gloamctl ended with %d:\n%s%s", ended, both.data, gloamd_log(gloamd));
    for (size_t i = 0; i < count; i++) {
        ck_assert_int_eq(turn_of(players[i]), turns[i] + keys);
        track_await_position(players[i], positions[i] + 1);
    }
    return buffer_text(&both);
}

size_t upgrader_relay_count(void)
{
    return json_array_size(json_object_get(operator_json("status"), "relays"));
}

pid_t upgrader_relay(size_t index)
{
    const json_t *relay = json_array_get(json_object_get(operator_json("status"), "relays"), index);
    pid_t process = (pid_t)json_integer_value(json_object_get(relay, "pid"));
    ck_assert_int_gt(process, 1);
    return process;
}
