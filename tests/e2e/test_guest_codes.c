/* A dropped guest's game is kept under a code, alone or in a party. */
#include "e2e/operator.h"

#include <ctype.h>
#include <stdlib.h>

#define COUNT_KEPT "SELECT count(*) FROM guest_saves"

struct code {
    char text[sizeof "ABCD-EFGH-JKLM"];
};

static struct code read_code(struct client *client)
{
    struct code code = {""};
    client_type(client, "Qc");
    client_await(client, "type the code.");
    ck_assert_int_eq(sscanf(strstr(vt_screen(client->vt), "Your code is "),
                            "Your code is %14[A-Z0-9-]", code.text),
                     1);
    client_type(client, "q");
    client_await_gone(client, "Your code is");
    return code;
}

/* A guest walks that far, notes the code, and hangs up. */
static struct code drop_at(struct gloamd *gloamd, int position)
{
    int closed = gloamd_count_log(gloamd, "closed: ");
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    track_walk_to(client, position);
    struct code code = read_code(client);
    client_close(client);
    gloamd_await_log_count(gloamd, "closed: ", closed + 1);
    return code;
}

static struct client *visit_with(struct gloamd *gloamd, const char *code)
{
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    client_type(client, "J");
    client_await(client, "Code:");
    type_format(client, "%s\r", code);
    return client;
}

static void require_refusal(struct gloamd *gloamd, const char *code)
{
    struct client *client = visit_with(gloamd, code);
    client_await(client, "No game is kept under that code.");
    client_close(client);
}

TEST(a_code_resumes_a_game_after_a_drop_a_take_over_and_a_restart)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct code code = drop_at(gloamd, 3);
    struct client *first = visit_with(gloamd, code.text);
    track_await_position(first, 3);
    track_walk_to(first, 5);

    struct code sloppy = code;
    for (char *next = sloppy.text; *next != '\0'; next++)
        *next = (char)(*next == '-' ? ' ' : tolower(*next));
    struct client *second = visit_with(gloamd, sloppy.text);
    track_await_position(second, 5);
    client_await(first, "resumed from elsewhere");
    track_walk_to(second, 6);
    gloamd_stop(gloamd);
    client_await(second, code.text);
    client_close(first);
    client_close(second);

    gloamd = TRACK_START(NULL);
    struct client *third = visit_with(gloamd, code.text);
    track_await_position(third, 6);
    track_walk_to(third, TRACK_LENGTH - 1);
    client_type(third, "l");
    client_await(third, "Victory");
    client_close(third);
    require_refusal(gloamd, code.text);
    gloamd_stop(gloamd);
}

TEST(a_game_is_kept_for_an_hour_and_not_after_leaving_it)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct code code = drop_at(gloamd, 1);
    state_await("SELECT expires - strftime('%s') BETWEEN 3500 AND 3600 FROM guest_saves", "1");
    state_query("UPDATE guest_saves SET expires = expires - 3600");
    require_refusal(gloamd, code.text);

    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    code = read_code(client);
    client_type(client, "Qy");
    client_await(client, "lose the game");
    client_type(client, "n");
    client_await(client, LOBBY_OF_GUEST);
    play(client);
    ck_assert_str_ne(read_code(client).text, code.text);
    client_close(client);
    require_refusal(gloamd, code.text);
    gloamd_stop(gloamd);
}

TEST(the_oldest_game_gives_way_at_either_bound)
{
    static const char *const bounds[] = {"limits.guest_games=2",
                                         "limits.guest_games_per_address=2"};
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        struct gloamd *gloamd = TRACK_START(bounds[i]);
        struct code oldest = drop_at(gloamd, 1);
        struct code next = drop_at(gloamd, 2);
        drop_at(gloamd, 3);
        require_refusal(gloamd, oldest.text);
        ck_assert_str_eq(state_query(COUNT_KEPT), "2");
        struct client *client = visit_with(gloamd, next.text);
        track_await_position(client, 2);
        client_close(client);
        gloamd_stop(gloamd);
    }
}

TEST(wrong_codes_count_as_wrong_passwords_do)
{
    enum { GUESSES = 20 };
    struct gloamd *gloamd = TRACK_START(NULL);
    struct code code = drop_at(gloamd, 1);
    struct client *guessers[GUESSES];
    for (int i = 0; i < GUESSES; i++)
        guessers[i] = visit_with(gloamd, "AAAA-AAAA-AAAA");
    for (int i = 0; i < GUESSES; i++) {
        client_await(guessers[i], "No game is kept");
        client_close(guessers[i]);
    }
    struct client *client = visit_with(gloamd, code.text);
    client_await(client, "Too many failed attempts");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(neither_a_watcher_nor_a_recording_nor_the_log_has_the_code)
{
    struct gloamd *gloamd = TRACK_START("recording.enabled=yes");
    struct client *player = visit(gloamd, CLIENT_SOCKET);
    play(player);
    struct client *watcher = visit(gloamd, CLIENT_SOCKET);
    client_type(watcher, "w");
    client_await(watcher, "guest ");
    client_type(watcher, "a");
    client_await(watcher, "Watching");
    struct code code = read_code(player);
    track_walk_to(player, 2);
    track_await_position(watcher, 2);
    ck_assert(!was_sent(watcher, code.text));
    ck_assert_ptr_null(strstr(gloamd_log(gloamd), code.text));
    gloamd_stop(gloamd);
    struct outcome recorded =
        process_run(WORDS("sh", "-c", "gzip -dc \"$0\"/*/*.gz | tr -d '\\000'",
                          test_scratch_path("state/recordings")));
    REQUIRE_TEXT(recorded.output, "Corridor");
    ck_assert_ptr_null(strstr(recorded.output, code.text));
    client_close(player);
    client_close(watcher);
}
