#include "game/stage.h"
#include "support/play.h"

static const char things[] =
    "[item gem]\ntype = plain\n[item coal]\ntype = plain\n[item tonic]\ntype = potion\n"
    "[monster rat]\nglyph = r\nhealth = 1\nwander = 0\nsleeps = 100\nsight = 0\n"
    "[monster dog]\nglyph = d\nhunt = 100\n[monster monk]\nglyph = m\npeaceful = yes\n"
    "[terrain lever]\nlike = wall\n"
    "[legend]\ng = item gem\nr = monster rat\nd = monster dog\nm = monster monk\nl = lever\n"
    "z = marker zone\nZ = marker zone, item gem\nA = water, marker zone, item gem, monster rat\n"
    "M = water, marker zone, item gem, monster monk\nD = closed-door, marker zone\n";

static struct hero *play_story(const char *map, const char *story)
{
    return play_map(map, things, story);
}

TEST(a_step_raises_enter_for_monster_marker_terrain_and_items_in_turn)
{
    struct hero *hero =
        play_story("@Az\n", "state s\non enter gem\nsay 4\non enter water\nsay 3\n"
                            "on enter zone\nsay 2\non enter rat\nsay 1\nremove rat\n");
    play(hero, "l");
    ck_assert_str_eq(play_said(hero), "1\n2\n3\n4\nYou see a gem here.\n");
    play(hero, "l");
    ck_assert_str_eq(play_said(hero), "");
}

static const char *const cell_events[][2] = {{"enter", "l"}, {"open", "ol"}};

TEST_LOOP(a_peaceful_monster_hides_nothing_in_its_cell_unless_a_rule_blocks, COUNT_OF(cell_events))
{
    const char *event = cell_events[iteration][0];
    char *story = xasprintf("state s\non %s gem\nsay 4\non %s water\nsay 3\non %s zone\nsay 2\n"
                            "once %s monk\nsay 1\non %s monk\nblock\n",
                            event, event, event, event, event);
    struct hero *hero = play_story("@M\n", story);
    free(story);
    play(hero, cell_events[iteration][1]);
    ck_assert_str_eq(play_said(hero), "1\n2\n3\n4\n");
    play(hero, cell_events[iteration][1]);
    ck_assert_str_eq(play_said(hero), "");
    REQUIRE_AT(&hero->actor, 0, 0);
}

TEST(a_marker_singles_out_one_door_for_open)
{
    struct hero *hero = play_story("+@D\n", "state s\non open zone\nsay Stuck.\nblock\n");
    play(hero, "hl");
    REQUIRE_SAID(hero, "Stuck.");
    ck_assert_str_eq(play_terrain(hero, 0, 0), "open-door");
    ck_assert_str_eq(play_terrain(hero, 2, 0), "closed-door");
}

TEST(an_attack_is_no_step_onto_what_lies_under_the_monster)
{
    struct hero *hero = play_story("@A\n", "state s\non enter gem or enter zone\nwin No.\n");
    play(hero, "l");
    ck_assert(hero->game->outcome == OUTCOME_PLAYING && hero->kills == 1);
}

TEST(only_the_first_match_runs_from_state_then_common_then_world)
{
    static const char ini[] = "[world]\nname = W\nstart = a\nstory = w.story\n"
                              "[level a]\nname = A\nmap = a.map\nstory = a.story\n";
    static const char of_level[] = "common\nonce turn\nsay common\nstate s\nonce turn\nsay state\n";
    static const char of_world[] = "state s\non turn\nsay world\nbecome t\nstate t\n";
    struct hero *hero = play_world(
        WORLD_OF("world.ini", ini, "a.map", "@\n", "a.story", of_level, "w.story", of_world), 1);
    static const char *const expected[] = {"state\n", "common\n", "world\n", ""};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        play(hero, ".");
        ck_assert_str_eq(play_said(hero), expected[i]);
    }
}

TEST(block_stops_a_step_a_taking_an_opening_and_a_use)
{
    struct hero *hero =
        play_story("+@g\n", "state s\nonce arrive\ngive tonic\n"
                            "on enter gem or take gem or open closed-door or use tonic\nblock\n");
    play(hero, "ltlohUa");
    REQUIRE_AT(&hero->actor, 1, 0);
    ck_assert(play_count_lying(hero, "gem") == 1 && play_count_carried(hero, "tonic") == 1);
    ck_assert_str_eq(play_terrain(hero, 0, 0), "closed-door");
    ck_assert_int_eq(hero->game->turns, 0);
}

TEST(properties_hold_values_and_conditions_combine)
{
    struct hero *hero =
        play_story("@\n", "state s\n"
                          "on turn if is mood glad and not is flag\nsay glad\ntoggle flag\n"
                          "on turn if is mood and is flag\nsay flagged\nclear mood\n"
                          "on turn if not is mood sad and is flag\nsay over\n"
                          "on turn\nset mood glad\n");
    static const char *const expected[] = {"", "glad\n", "flagged\n", "over\n"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        play(hero, ".");
        ck_assert_str_eq(play_said(hero), expected[i]);
    }
}

TEST(any_looks_at_the_level_or_at_a_marker)
{
    struct hero *hero =
        play_story("@gZ=\n", "state s\n"
                             "once turn if any gem and not any gem at zone\nsay elsewhere\n"
                             "once turn if not any gem and any gate\nreplace all gate with floor\n"
                             "once turn if not any gate\nsay open\n");
    play(hero, "l");
    ck_assert_str_eq(play_said(hero), "You see a gem here.\n");
    play(hero, "tl");
    REQUIRE_SAID(hero, "elsewhere");
    play(hero, "g.");
    REQUIRE_SAID(hero, "open");
}

TEST(remove_and_replace_act_on_the_cell_the_marker_or_everything)
{
    struct hero *hero = play_story(
        "l@gZZgr\n", "state s\n"
                     "on enter gem\nremove gem\nremove coal\n"
                     "on open lever\nreplace gem with coal at zone\nreplace lever with monk\n"
                     "replace all rat with water\n");
    play(hero, "lhoh");
    ck_assert(play_count_lying(hero, "gem") == 1 && play_count_lying(hero, "coal") == 2);
    REQUIRE_AT(play_monster(hero, "monk"), 0, 0);
    ck_assert_str_eq(play_terrain(hero, 6, 0), "water");
    ck_assert_ptr_null(play_monster(hero, "rat"));
}

TEST(a_lake_turned_to_monsters_fills_the_level_and_leaves_floor)
{
    enum { SIDE = 200 };
    struct buffer map = {0};
    buffer_add_text(&map, "@\n");
    for (int i = 1; i <= SIDE * SIDE; i++)
        buffer_add_text(&map, i % SIDE == 0 ? "~\n" : "~");
    struct hero *hero =
        play_story(buffer_text(&map), "state s\non arrive\nreplace all water with monk\n");
    buffer_free(&map);
    ck_assert_int_eq(play_count_monsters(hero, "monk"), STAGE_MAX_MONSTERS);
    ck_assert_int_le(hero->game->stage->change_count, STAGE_MAX_ITEMS);
    ck_assert_str_eq(play_terrain(hero, SIDE - 1, SIDE), "floor");
}

TEST(a_rule_that_opens_the_way_lets_the_step_through)
{
    struct hero *hero = play_story("@=\n", "state s\non enter gate\nreplace gate with floor\n");
    play(hero, "l");
    REQUIRE_AT(&hero->actor, 1, 0);
}

TEST(a_rule_that_puts_back_what_is_taken_does_not_loop)
{
    struct hero *hero = play_story("@g\n", "state s\non take gem\nreplace gem with gem\n");
    play(hero, "tl");
    ck_assert_int_eq(play_count_lying(hero, "gem"), 1);
}

TEST(give_spend_has_and_use)
{
    struct hero *hero = play_story(
        "@\n", "state s\nonce arrive\ngive gem\ngive tonic\n"
               "on use gem if has tonic\nspend gem\ngive coal\non use tonic\nsay Glug.\n");
    ck_assert_int_eq(play(hero, "Ua"), COMMAND_TOOK_TURN);
    ck_assert(play_count_carried(hero, "gem") == 0 && play_count_carried(hero, "coal") == 1);
    play(hero, "Ub");
    REQUIRE_SAID(hero, "Glug.");
    ck_assert_int_eq(play_count_carried(hero, "tonic"), 0);
    REQUIRE_REFUSAL(hero, "Ua", "no use for it");
}

TEST(a_question_waits_for_its_answer_and_keeps_its_cell)
{
    struct hero *hero =
        play_story("@m\n", "state s\non enter monk\ntell Hello.\nask go Shall I go?\n"
                           "on yes go\nremove monk\non no go\nsay Then I stay.\n");
    play(hero, "l");
    ck_assert(hero_panel(hero)->question == NULL && play(hero, ".") == COMMAND_REFUSED);
    play(hero, "!");
    ck_assert_str_eq(hero_panel(hero)->text, "Shall I go?");
    play(hero, "!");
    REQUIRE_SAID(hero, "Then I stay.");
    play(hero, "l!Y");
    ck_assert(hero_panel(hero) == NULL && play_monster(hero, "monk") == NULL);
}

TEST(a_message_too_long_for_the_history_opens_a_panel)
{
    char *story = xasprintf("state s\non arrive\nsay %0300d\n", 7);
    ck_assert_int_eq(strlen(hero_panel(play_story("@\n", story))->text), 300);
    free(story);
}

TEST(kill_is_raised_after_the_death_and_spawn_finds_room)
{
    struct hero *hero = play_story("@r.z.\n", "state s\non kill rat if not any rat\n"
                                              "spawn monk at zone\nspawn monk at zone\n");
    play(hero, "l");
    ck_assert_int_eq(play_count_monsters(hero, "monk"), 2);
    REQUIRE_AT(play_monster(hero, "monk"), 3, 0);
}

TEST(monsters_raise_events_and_can_be_blocked)
{
    struct hero *hero =
        play_story("@.z~d\n", "state s\non monster-enter water\nsay Splash.\n"
                              "on monster-enter zone\nblock\non enter water\ndie No.\n");
    play(hero, ".");
    REQUIRE_SAID(hero, "Splash.");
    play(hero, "...");
    REQUIRE_AT(play_monster(hero, "dog"), 3, 0);
}

TEST(teleport_raises_no_enter_and_die_ends_the_game)
{
    struct hero *hero = play_story("@~#z=\n", "state s\non enter water\nteleport zone\n"
                                              "on enter zone\nwin No.\non enter gate\ndie Zap.\n");
    play(hero, "l");
    REQUIRE_AT(&hero->actor, 3, 0);
    play(hero, "l");
    ck_assert_int_eq(hero->game->outcome, OUTCOME_DIED);
    ck_assert_str_eq(hero->game->ending, "Zap.");
}

static struct hero *play_two_levels(const char *first_story, const char *second_story)
{
    static const char ini[] =
        "[world]\nname = W\nstart = a\n[legend]\nz = marker zone\n"
        "[level a]\nname = The Attic\nmap = a.map\nstory = a.story\nnext = b\n"
        "[level b]\nname = B\nmap = b.map\nstory = b.story\n";
    return play_world(WORLD_OF("world.ini", ini, "a.map", "@>~\n", "b.map", "@<z\n", "a.story",
                               first_story, "b.story", second_story),
                      1);
}

TEST(properties_cross_levels_but_light_and_state_do_not)
{
    struct hero *hero = play_two_levels(
        "state s\non descend\nset light\nset came\ngoto b at zone\nbecome t\n"
        "state t\non arrive\nsay Back.\n",
        "state s\non arrive if is came and not is light\nsay Dark.\non ascend\nsay Up.\n");
    play(hero, "l>");
    REQUIRE_SAID(hero, "Dark.");
    REQUIRE_AT(&hero->actor, 2, 0);
    play(hero, "h<");
    ck_assert_str_eq(play_said(hero), "Up.\nYou climb up to the Attic.\nBack.\n");
    ck_assert(hero->game->stage->lit);
    REQUIRE_AT(&hero->actor, 1, 0);
}

TEST(the_actions_after_a_goto_follow_the_arrival_innermost_first)
{
    struct hero *hero =
        play_two_levels("state s\non turn if not is gone\nset gone\nsay One.\ngoto a\nsay Five.\n"
                        "on arrive if is gone\ngoto b\nsay Four.\n",
                        "state s\non arrive\nsay Two.\nsay Three.\n");
    play(hero, ".");
    ck_assert_str_eq(play_said(hero), "One.\nTwo.\nThree.\nFour.\nFive.\n");
    ck_assert_str_eq(game_level_name(hero->game), "B");
}

TEST(stories_that_set_each_other_off_are_stopped_and_reported)
{
    struct hero *hero = play_two_levels("state s\non arrive\ngoto b\ngoto b\n",
                                        "state s\non arrive\ngoto a\ngoto a\n");
    REQUIRE_TEXT(hero->game->scratch.runaway.file, ".story");
    ck_assert_int_eq(hero->game->scratch.runaway.line, 2);
    ck_assert_int_eq(play(hero, "."), COMMAND_TOOK_TURN);
    ck_assert_ptr_null(hero->game->scratch.runaway.file);
}

TEST(in_format_1_a_line_that_looks_like_more_text_gets_a_warning)
{
    struct diagnostics diagnostics = {0};

    world_release(worlds_try_map(
        "@\n", NULL, "common\n  on turn\n    tell You will surely\n      die in the dark.\n",
        &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 0);
    REQUIRE_TEXT(diagnostics.text.data, ":4: warning: this line is indented as if the text");
    diagnostics_free(&diagnostics);
}

TEST(too_many_panels_get_a_warning_and_the_question_after_them_is_still_asked)
{
    struct diagnostics diagnostics = {0};
    struct buffer story = {0};

    buffer_add_text(&story, "common\non yes q\nwin Asked.\non turn\n");
    for (int i = 0; i < 70; i++)
        buffer_add_text(&story, "tell More.\n");
    buffer_add_text(&story, "ask q Well?\n");

    struct hero *hero = play_world(worlds_try_map("@\n", NULL, story.data, &diagnostics), 1);
    REQUIRE_TEXT(diagnostics.text.data, ":69: warning: this text would never be shown");
    play(hero, ".");
    play_repeat(hero, "!", STORY_MAX_PANELS);
    play(hero, "Y");
    ck_assert_str_eq(hero->game->ending, "Asked.");
    buffer_free(&story);
    diagnostics_free(&diagnostics);
}
