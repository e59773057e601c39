#include "rules/rules.h"
#include "ui/rig.h"

static struct rig *watching(const char *story)
{
    struct rig *rig = rig_new(worlds_from_map("######\n#@...#\n######\n", "lit = yes", story),
                              (struct visitor){0});

    rig->live_game_count = 2;
    rig_type(rig, "wb");
    REQUIRE_CALLED(rig, "watch 1");
    return rig;
}

static void move_on(struct rig *rig)
{
    rules_apply(rig->hero, (struct command){.kind = COMMAND_MOVE, .direction = DIRECTION_EAST});
}

TEST(live_games_are_listed_a_page_at_a_time)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "w");
    REQUIRE_SHOWN(rig, "Nobody is playing");
    rig->live_game_count = 20;
    rig_type(rig, " ");
    REQUIRE_SHOWN(rig, "1 to 17 of 20");
    REQUIRE_SHOWN(rig, "q  player16");
    rig_type(rig, " ");
    REQUIRE_SHOWN(rig, "a  player17");
    REQUIRE_SHOWN(rig, "idle 28m");
    rig_type(rig, "<");
    rig->live_game_count = 3;
    rig_type(rig, ">");
    REQUIRE_SHOWN(rig, "a  player00");
    rig_free(rig);
}

TEST(a_watcher_follows_the_game_and_cannot_touch_it)
{
    struct rig *rig = watching(NULL);

    move_on(rig);
    REQUIRE_SHOWN(rig, "q to stop");
    rig_type(rig, "lLx.g>iVc");
    ck_assert_int_eq(rig->commands, 0);
    ck_assert(!player_shows_game(&rig->player));
    move_on(rig);
    REQUIRE_SHOWN(rig, "#..@.#");
    REQUIRE_POINT(rig_find(rig, "@"), 40, 12);
    REQUIRE_SHOWN(rig, "Watching Ada");
    rig_type(rig, "q");
    REQUIRE_CALLED(rig, "leave");
    rig_free(rig);
}

TEST(a_watcher_sees_panels_and_the_end)
{
    struct rig *rig = watching("state s\nonce turn\ntell Hark.\non turn\nwin Done.");

    move_on(rig);
    REQUIRE_SHOWN(rig, "Hark.");
    rules_apply(rig->hero, (struct command){.kind = COMMAND_DISMISS});
    move_on(rig);
    REQUIRE_SHOWN(rig, "Victory");
    rig_free(rig);
}

TEST(a_watcher_sees_an_offer_of_lenses_until_the_player_moves_on)
{
    struct rig *rig = rig_new(worlds_from_map("@...\n",
                                              "[hero]\noil = 100\nlens_depths = 1\n"
                                              "[item ray]\ntype = lens\nfrequency = 1\nreach = 1\n",
                                              NULL),
                              (struct visitor){0});

    rig->live_game_count = 2;
    rig_type(rig, "wb");
    REQUIRE_SHOWN(rig, "Ray (works by itself)");
    move_on(rig);
    REQUIRE_HIDDEN(rig, "lenses on offer");
    rig_type(rig, "Z");
    REQUIRE_SHOWN(rig, "lenses on offer");
    rules_apply(rig->hero, (struct command){.kind = COMMAND_LENS, .letter = 'a'});
    REQUIRE_HIDDEN(rig, "lenses on offer");
    rig_free(rig);
}

TEST(a_watcher_sends_a_line_and_may_lose_the_game_meanwhile)
{
    struct rig *rig = watching(NULL);

    rig_type(rig, "tgo on\r");
    REQUIRE_CALLED(rig, "send_line go on");
    rig_type(rig, "tlook ou");
    player_lose_game(&rig->player, "Ada has left.");
    REQUIRE_SHOWN(rig, "Ada has left.");
    REQUIRE_SHOWN(rig, "Welcome");
    REQUIRE_NOT_CALLED(rig, "leave");
    rig_free(rig);
}

TEST(a_player_sees_how_many_watch_and_can_mute_them)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "p");
    player_set_watcher_count(&rig->player, 2);
    player_hear_watcher(&rig->player, "Bo", "try {open}");
    REQUIRE_TEXT(rig_row(rig, 23), "2 watching");
    ck_assert_str_eq(rig_row(rig, 0), "Bo (watching): try {open}");
    rig_type(rig, "i");
    REQUIRE(!strstr(strstr(rig_screen(rig), "try {open}") + 1, "try {open}"), "it is shown twice");
    rig_type(rig, "\033=h\033");
    player_hear_watcher(&rig->player, "Bo", "again");
    REQUIRE_HIDDEN(rig, "again");
    rig_free(rig);
}
