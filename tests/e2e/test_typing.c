/* Text that was meant for one place, and must not act as commands in another. */
#include "e2e/steps.h"

#define IGNORED "looked like pasted text"

static const char *const pastes[] = {"Quick!", "FFQ!", "FQ!", "Q! and more",
                                     "hello, jolly Q!\rQ!\r"};

TEST_LOOP(a_paste_without_brackets_costs_no_game, COUNT_OF(pastes))
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play(client);
    track_walk_to(client, 3);
    client_type(client, pastes[iteration]);
    client_await(client, IGNORED);
    track_await_position(client, 3);
    track_walk_to(client, 5);
    client_close(client);
    gloamd_stop(gloamd);
}

/* Each word would end a guest's game if it were all taken as keys. */
static const struct {
    const char *map, *word;
} fatal_words[] = {
    {"O@\n", "shadowlash"},
    {"@F\n", "lyre"},
    {"@?\n", "lynx"},
};

TEST_LOOP(a_pasted_word_stops_where_the_game_is_at_stake, COUNT_OF(fatal_words))
{
    test_write_file(
        "maps/den/world.ini",
        "[world]\nname = Den\nstart = den\n"
        "[level den]\nname = Den\nmap = den.map\nstory = den.story\nlit = yes\n"
        "[monster ogre]\nglyph = O\nhealth = 999\nhunt = 100\nattack = 99\ndamage = 999\n"
        "[terrain lava]\nlike = floor\nglyph = F\ncauses = harm 999\n"
        "[legend]\nO = monster ogre\nF = lava\n? = marker edge\n");
    test_write_file("maps/den/den.story", "common\non enter edge\nask jump Jump?\n"
                                          "on yes jump\ndie You jumped.\n");
    test_write_file("maps/den/den.map", fatal_words[iteration].map);
    struct gloamd *gloamd = GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")));
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    client_type(client, fatal_words[iteration].word);
    client_await(client, IGNORED);
    abandon(client);
    gloamd_stop(gloamd);
}

TEST(the_keys_of_syncterm_move_diagonally)
{
    test_write_file("maps/yard/world.ini", "[world]\nname = Yard\nstart = yard\n[level yard]\n"
                                           "name = Yard\nmap = yard.map\nstory = yard.story\n"
                                           "[legend]\n? = marker goal\n");
    test_write_file("maps/yard/yard.story", "common\non enter goal\nwin Through.\n");
    test_write_file("maps/yard/yard.map", "#.#\n@#.\n#?#\n");
    struct gloamd *gloamd = GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")));
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    client_type(client, "\033[V\033[U\033[K");
    client_await(client, "Through.");
    gloamd_stop(gloamd);
}

TEST(a_stray_key_closes_a_question_and_alt_swallows_nothing)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    client_type(client, "Q");
    client_await(client, "Leave the game?");
    client_type(client, "u");
    client_await_gone(client, "Leave the game?");
    client_type(client, "!\033]\033l");
    track_await_position(client, 1);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(lines_pasted_past_the_end_of_a_form_are_dropped)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "Alder"));
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    client_type(client, "lAlder \r" PASSWORD "\rquiet\r");
    client_await(client, IGNORED);
    await_logged_in(client, "Alder");
    play(client);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(the_log_in_form_offers_the_ssh_user)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "visitor"));
    struct client *client = visit(gloamd, CLIENT_SSH);
    client_type(client, "l\r" PASSWORD "\r");
    await_logged_in(client, "visitor");
    client_close(client);
    gloamd_stop(gloamd);
}

static struct client *watch_the_only_game(struct gloamd *gloamd)
{
    struct client *watcher = visit(gloamd, CLIENT_SOCKET);
    client_type(watcher, "w");
    client_await(watcher, "idle");
    client_type(watcher, "a");
    client_await(watcher, "Watching alice");
    return watcher;
}

TEST(the_rest_of_a_line_is_dropped_when_the_watched_game_goes)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *player = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play(player);
    struct client *watcher = watch_the_only_game(gloamd);
    client_type(watcher, "tgo");
    client_await(watcher, "Say: go");
    client_close(player);
    client_await(watcher, LOBBY_OF_GUEST);
    client_type(watcher, "q");
    client_await(watcher, "The form closed while you typed");
    client_type(watcher, "\rl");
    client_await(watcher, "Name:");
    client_close(watcher);
    gloamd_stop(gloamd);
}

TEST(a_watcher_cannot_pass_for_the_operator)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *player = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play(player);
    struct client *watcher = watch_the_only_game(gloamd);
    ck_assert_int_eq(GLOAMCTL("wall", "Noon").status, 0);
    client_type(watcher, "tOperator: Quit\r");
    client_await(player, "(watching): Operator: Quit");
    struct point real;
    struct point false_one;
    ck_assert(vt_find(player->vt, "Operator: Noon", 0, &real));
    ck_assert(vt_find(player->vt, "Operator: Quit", 0, &false_one));
    ck_assert_int_ne(real.y, false_one.y);
    ck_assert_int_ne(vt_cell(player->vt, real).color, vt_cell(player->vt, false_one).color);
    client_close(player);
    client_close(watcher);
    gloamd_stop(gloamd);
}

static const struct {
    const char *keys, *refusal;
} registrations[] = {
    {"rAdmin\r" PASSWORD "\r" PASSWORD "\r", "That name is not allowed."},
    {"rroot\r" PASSWORD "\r" PASSWORD "\r", "That name is not allowed."},
    {"roperator \r" PASSWORD "\r" PASSWORD "\r", "That name is not allowed."},
    {"rann\ra\ra\r", "at least 6 characters"},
    {"rann\rimmergr\xfcn\r", "A letter was not UTF-8"},
};

TEST_LOOP(a_registration_is_refused_with_its_cause, COUNT_OF(registrations))
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    client_type(client, registrations[iteration].keys);
    client_await(client, registrations[iteration].refusal);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(the_lobby_asks_for_a_seed_of_the_depths)
{
    struct gloamd *gloamd = SHIPPED_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    client_type(client, "S");
    client_await(client, "A seed for");
    ck_assert(!client_shows(client, "Daily"));
    client_close(client);
    gloamd_stop(gloamd);
}
