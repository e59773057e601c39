#include "ui/common/screen_help.h"
#include "ui/lobby/screen_live_games.h"
#include "ui/rig.h"

TEST(an_answer_goes_to_the_screen_that_asked_though_another_is_on_top)
{
    struct rig *rig = rig_in_lobby();

    rig->live_game_count = 1;
    player_key(&rig->player, 'w');
    screen_help_open(&rig->player);
    rig_answer(rig);
    REQUIRE_SHOWN(rig, "Moving");
    rig_press(rig, KEY_ESCAPE);
    REQUIRE_SHOWN(rig, "player00");
    rig_free(rig);
}

TEST(a_refusal_closes_the_hidden_screen_that_asked_and_no_other)
{
    struct rig *rig = rig_in_lobby();

    rig->refusal = "Not today.";
    player_key(&rig->player, 'w');
    screen_help_open(&rig->player);
    rig_answer(rig);
    REQUIRE_SHOWN(rig, "Moving");
    REQUIRE_SHOWN(rig, "Not today.");
    rig_press(rig, KEY_ESCAPE);
    ck_assert_ptr_null(rig->player.screens.top->below);
    rig_free(rig);
}

TEST(an_answer_for_a_closed_screen_does_not_reach_the_next_of_its_kind)
{
    struct rig *rig = rig_in_lobby();

    player_key(&rig->player, 'w');
    struct answer late = {.kind = rig->request.kind, .asker = rig->request.asker};
    screen_close(&rig->player.screens);
    rig->request_open = false;
    screen_live_games_open(&rig->player);
    player_answer(&rig->player, &late);
    REQUIRE_HIDDEN(rig, "Live games");
    rig_answer(rig);
    REQUIRE_SHOWN(rig, "Live games");
    rig_free(rig);
}
