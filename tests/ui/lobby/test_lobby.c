#include "ui/rig.h"

TEST(the_lobby_fits_the_smallest_screen)
{
    static const char *const words[] = {"Test server", "play",    "log in", "register", "watch",
                                        "scores",      "options", "help",   "quit",     "Be kind."};
    struct rig *rig = rig_in_lobby();

    rig->shared.motd = "Be kind.\n";
    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_NONE, false);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        REQUIRE_SHOWN(rig, words[i]);
    rig_type(rig, "q");
    REQUIRE_CALLED(rig, "quit");
    rig_free(rig);
}

TEST(one_world_starts_at_once)
{
    struct rig *rig = rig_in_lobby();

    ck_assert(!player_shows_game(&rig->player));
    rig_type(rig, "\r");
    REQUIRE_CALLED(rig, "play first -");
    REQUIRE_SHOWN(rig, "HP 20/20");
    ck_assert(player_shows_game(&rig->player));
    rig_free(rig);
}

TEST(several_worlds_are_listed)
{
    struct rig *rig = rig_in_lobby();

    rig->world_count = 3;
    rig_type(rig, "p");
    REQUIRE_SHOWN(rig, "a  The First");
    REQUIRE_SHOWN(rig, "Saved: Hall, turn 9");
    REQUIRE_SHOWN(rig, "Yesterday's seed: 00ff00ff");
    rig->refusal = "No new games just now.";
    rig_type(rig, "b");
    REQUIRE_SHOWN(rig, "No new games just now.");
    rig_press(rig, KEY_DOWN);
    rig_type(rig, "\r");
    REQUIRE_CALLED(rig, "play third -");
    rig_free(rig);
}

TEST(a_seed_can_be_typed_or_pasted)
{
    struct rig *rig = rig_in_lobby();

    rig->world_count = 3;
    rig_press(rig, KEY_PASTED | 'p');
    REQUIRE_NOT_CALLED(rig, "list_worlds");
    rig_type(rig, "pSab");
    REQUIRE_SHOWN(rig, "The Second");
    rig_press(rig, KEY_PASTED | 'c');
    rig_type(rig, "\r");
    REQUIRE_CALLED(rig, "play second abc");
    REQUIRE_SHOWN(rig, "HP 20/20");
    rig_free(rig);
}

TEST(a_refusal_or_an_empty_list_leads_back_to_the_lobby)
{
    struct rig *rig = rig_in_lobby();

    for (const char *key = "psw"; *key; key++) {
        rig->refusal = "Not now.";
        rig_press(rig, (uint32_t)*key);
        REQUIRE_SHOWN(rig, "Not now.");
        REQUIRE_SHOWN(rig, "Welcome");
    }
    rig->world_count = 0;
    rig_type(rig, "p");
    REQUIRE_SHOWN(rig, "no world");
    rig_type(rig, "sq");
    REQUIRE_CALLED(rig, "quit");
    rig_free(rig);
}

TEST(scores_lead_to_dumps_other_worlds_and_other_days)
{
    struct rig *rig = rig_in_lobby();

    rig->world_count = 3;
    rig_type(rig, "s");
    REQUIRE_SHOWN(rig, "9000");
    REQUIRE_SHOWN(rig, "Killed by a rat");
    rig_type(rig, "b");
    REQUIRE_CALLED(rig, "read_dump 71");
    REQUIRE_SHOWN(rig, "  Weapon   a stick");
    rig_type(rig, "\177\t");
    REQUIRE_SHOWN(rig, "No game has been finished");
    rig_type(rig, "<\t<<>");
    REQUIRE_CALLED(rig, "second 0\nlist_scores third 0\nlist_scores third 1\n"
                        "list_scores third 2\nlist_scores third 1\n");
    rig_free(rig);
}

TEST(help_is_made_from_the_live_keymap)
{
    struct rig *rig = rig_in_lobby();
    struct diagnostics diagnostics = {0};

    rig_set_terminal(rig, (struct size){80, 100}, COLOR_DEPTH_16, false);
    keymap_build(&rig->keymap, &(struct keymap_binding){.command = "lantern", .keys = "F7"}, 1,
                 &diagnostics);
    rig_type(rig, "?");
    REQUIRE_SHOWN(rig, "F7 sets it");
    for (int action = KEYMAP_WAIT; action < KEYMAP_ACTION_COUNT; action++)
        REQUIRE_SHOWN(rig, keymap_summary(action));
    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_16, false);
    REQUIRE_SHOWN(rig, "more");
    REQUIRE_HIDDEN(rig, "unwatched");
    rig_press(rig, KEY_END);
    REQUIRE_SHOWN(rig, "unwatched");
    rig_free(rig);
}

TEST(a_small_window_gets_a_notice_and_takes_no_keys)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "p");
    rig_set_terminal(rig, (struct size){39, 12}, COLOR_DEPTH_16, false);
    rig_type(rig, "l\003");
    REQUIRE_SHOWN(rig, "too small");
    ck_assert_int_eq(rig->commands, 0);
    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_16, false);
    REQUIRE_SHOWN(rig, "#@..");
    rig_free(rig);
}

TEST(a_notice_shows_on_any_screen_and_stays_text)
{
    struct rig *rig = rig_in_lobby();

    player_notify(&rig->player, "Back \033[2Jsoon");
    REQUIRE_SHOWN(rig, "[2Jsoon");
    REQUIRE_SHOWN(rig, "Welcome");
    rig_type(rig, "p");
    REQUIRE_SHOWN(rig, "[2Jsoon");
    rig_type(rig, "....................");
    REQUIRE_HIDDEN(rig, "soon");
    rig_type(rig, "m");
    REQUIRE_SHOWN(rig, "[2Jsoon");
    rig_free(rig);
}
