/* What format 2 adds to stories, at play. */
#include "game/plot.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "support/play.h"

static const char ini[] =
    "[world]\nformat = 2\nname = W\nstart = a\nstory = w.story\n[hero]\nattack = 99\n"
    "[level a]\nname = A\nmap = a.map\nlit = yes\nnext = b\n"
    "[level b]\nname = B\nmap = b.map\nlit = yes\n"
    "[item coin]\ntype = plain\n"
    "[monster rat]\nglyph = r\nhealth = 1\nwander = 0\nsleeps = 100\nsight = 0\n"
    "[monster ogre]\nlike = rat\nhealth = 100\n"
    "[monster wolf]\nglyph = w\nhealth = 1\nhunt = 100\ndamage = 0\n"
    "[monster dog]\nglyph = d\npeaceful = yes\nattack = 99\ndamage = 5\n"
    "[legend]\nr = monster rat\nO = monster ogre\nd = monster dog\nw = marker den\n";

static struct hero *play_story(const char *map, const char *story)
{
    return play_world(WORLD_OF("world.ini", ini, "a.map", map, "b.map", "@..\n", "w.story", story),
                      1);
}

static enum command_result choose(struct hero *hero, char letter)
{
    return rules_apply(hero, (struct command){.kind = COMMAND_CHOOSE, .letter = letter});
}

static struct game *saved_and_loaded(const struct game *game)
{
    struct snapshot_sources sources = {.world = game->world, .cache = play_cache()};
    struct buffer bytes = {0};
    struct game *loaded = NULL;

    snapshot_encode(game, &bytes);
    ck_assert(snapshot_decode(bytes.data, bytes.length, &sources, &loaded) == SNAPSHOT_OK);
    buffer_free(&bytes);
    return loaded;
}

TEST(a_price_of_three_takes_three)
{
    struct hero *hero = play_story("@\n", "common\non turn if has 3 coin\nspend 3 coin\n"
                                          "say Sold; {=coin} left.\non turn\ngive 2 coin\n");
    play(hero, "..");
    ck_assert_int_eq(play_count_carried(hero, "coin"), 4);
    play(hero, ".");
    REQUIRE_SAID(hero, "Sold; 1 left.");
}

static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"is n = 5", true},
    {"is n < 5", false},
    {"is n <= 5", true},
    {"is n >= 6", false},
    {"is n > -1", true},
    {"is unset = 0", true},
    {"chance 100", true},
    {"chance 0", false},
    {"health hero < 100%", false},
    {"health ogre = 100%", true},
    {"health rat > 0%", false},
    {"not has 2 coin", true},
    {"is n = 5 or is n = 1 and is n = 2", true},
    {"is n = 1 and is n = 5 or is n = 2", false},
};

TEST_LOOP(conditions_compare_and_or_binds_least, COUNT_OF(conditions))
{
    char *story = xasprintf("common\non arrive\nadd n 7\nadd n -2\non turn if %s\nsay Yes.\n",
                            conditions[iteration].condition);
    struct hero *hero = play_story("@.O\n", story);

    free(story);
    play(hero, ".");
    ck_assert_str_eq(play_said(hero), conditions[iteration].holds ? "Yes.\n" : "");
}

TEST(sums_stop_at_a_million)
{
    struct hero *hero =
        play_story("@\n", "common\non turn\nadd up 1000000\nadd down -999999\nsay {=up} {=down}\n");

    play_repeat(hero, ".", 3000);
    REQUIRE_SAID(hero, "1000000 -1000000");
}

TEST(continue_lets_later_rules_see_the_event)
{
    struct hero *hero = play_story("r@r\n", "common\non kill rat\nadd rats 1\ncontinue\n"
                                            "on kill rat if is rats >= 2\nwin Both.\n");
    play(hero, "h");
    ck_assert(hero->game->outcome == OUTCOME_PLAYING);
    play(hero, "l");
    ck_assert_str_eq(hero->game->ending, "Both.");
}

TEST(a_timer_rings_once_at_the_end_of_its_last_turn_unless_it_is_stopped)
{
    struct hero *hero = play_story("@\n", "common\non arrive\nstart bell 3\nstart doom 4\n"
                                          "on timer bell\nsay Ring.\nstop doom\n"
                                          "on timer doom\ndie Doom.\n");
    for (int turn = 1; turn <= 8; turn++) {
        play(hero, ".");
        ck_assert_str_eq(play_said(hero), turn == 3 ? "Ring.\n" : "");
    }
}

TEST(a_timer_of_no_turns_rings_at_once_and_for_the_same_cell)
{
    struct hero *hero = play_story("@=\n", "common\non enter gate\nstart lift 2\nstart lift 0\n"
                                           "say After.\n"
                                           "on timer lift\nremove gate\nsay Up.\nblock\n");
    ck_assert_int_eq(play(hero, "l"), COMMAND_INSTANT);
    ck_assert_str_eq(play_said(hero), "Up.\nAfter.\n");
    ck_assert_str_eq(play_terrain(hero, 1, 0), "floor");
    play(hero, "..");
    ck_assert_str_eq(play_said(hero), "");
}

TEST(a_timer_that_keeps_ringing_itself_is_stopped)
{
    struct hero *hero = play_story("@\n", "common\non turn\nstart echo 0\n"
                                          "on timer echo\nstart echo 0\nstart echo 0\n");
    play(hero, "..");
    ck_assert_int_eq(hero->game->turns, 2);
}

TEST(text_goes_on_over_lines_and_paragraphs)
{
    struct hero *hero = play_story(
        "@\n", "common\n  on turn\n    tell You will surely\n      die here.\n\n      Or not.\n");

    play(hero, ".");
    ck_assert_str_eq(hero_panel(hero)->text, "You will surely die here.\n\nOr not.");
    ck_assert(hero->game->outcome == OUTCOME_PLAYING);
}

TEST(a_menu_takes_only_an_option_that_is_open_and_survives_a_save)
{
    struct hero *hero = play_story("@\n", "common\non turn\nspeaker Meg\nchoose q Well?\n"
                                          "option rich Buy.\n  if has coin\noption poor Beg.\n"
                                          "on answer q rich or answer q poor\ngive coin\n");
    play(hero, ".!.");
    ck_assert_int_eq(choose(hero, 'a'), COMMAND_REFUSED);
    ck_assert_int_eq(choose(hero, 'c'), COMMAND_REFUSED);
    ck_assert_int_eq(play_count_carried(hero, "coin"), 0);

    struct game *loaded = saved_and_loaded(hero->game);
    ck_assert_str_eq(hero_panel(loaded->heroes[0])->speaker, "Meg");
    ck_assert_int_eq(choose(loaded->heroes[0], 'a'), COMMAND_REFUSED);
    choose(loaded->heroes[0], 'b');
    ck_assert_int_eq(play_count_carried(loaded->heroes[0], "coin"), 1);
    game_free(loaded);
}

TEST(a_boss_changes_phase_when_it_is_hurt)
{
    struct hero *hero =
        play_story("@.O\n", "common\non turn\ncause harm 30 on ogre\n"
                            "once hurt ogre if health ogre < 50%\nsay Rage.\ncause harm 3\n"
                            "on hurt hero\nsay Ouch.\n");
    play(hero, ".");
    ck_assert_int_eq(play_health(play_monster(hero, "ogre")), 70);
    ck_assert_int_eq(play_health(&hero->actor), 20);
    play(hero, ".");
    REQUIRE_SAID(hero, "Rage.");
    REQUIRE_SAID(hero, "Ouch.");
    ck_assert_int_eq(play_health(&hero->actor), 17);
}

TEST(a_rule_can_refuse_a_drop)
{
    struct hero *hero = play_story("@\n", "common\non arrive\ngive coin\nonce drop coin\nblock\n");

    play(hero, "Da");
    ck_assert_int_eq(play_count_carried(hero, "coin"), 1);
    play(hero, "Da");
    ck_assert_int_eq(play_count_lying(hero, "coin"), 1);
}

TEST(an_ally_follows_fights_and_takes_the_stairs)
{
    struct hero *hero = play_story(
        "d@....>.w\n.........\n",
        "common\non enter dog\nally dog\nblock\non enter stairs-down\nspawn wolf at den\n");

    play(hero, "hlllll");
    ck_assert_int_le(point_distance(play_monster(hero, "dog")->position, hero->actor.position), 2);
    play_repeat(hero, ".", 20);
    ck_assert_int_eq(play_count_monsters(hero, "wolf"), 0);

    struct game *loaded = saved_and_loaded(hero->game);
    play(loaded->heroes[0], ">");
    ck_assert_str_eq(loaded->stage->plan->id, "b");
    ck_assert(play_monster(loaded->heroes[0], "dog")->mind.ally);
    game_free(loaded);
}

TEST(a_retry_goes_back_to_the_checkpoint_and_is_counted)
{
    struct hero *hero = play_story("@..\n", "common\nonce arrive\ngoal Live.\nstart doom 2\n"
                                            "checkpoint\non turn\ngive coin\n"
                                            "on timer doom\ngoal\ndie Doom.\n");
    play(hero, "ll");
    ck_assert(game_awaits_retry(hero->game));

    struct game *loaded = saved_and_loaded(hero->game);
    hero = loaded->heroes[0];
    play(hero, "Y");
    REQUIRE_AT(&hero->actor, 0, 0);
    ck_assert_int_eq(play_count_carried(hero, "coin"), 0);
    ck_assert_str_eq(loaded->goal, "Live.");
    ck_assert_int_eq(loaded->checkpoint.retries, 1);
    play(hero, "llN");
    ck_assert(loaded->outcome == OUTCOME_DIED);
    ck_assert_str_eq(loaded->ending, "Doom.");
    game_free(loaded);
}

TEST(rules_that_would_double_for_ever_are_stopped_and_reported)
{
    struct hero *hero = play_story("@.O\n", "common\non turn or hurt ogre\ncause heal 9 on ogre\n"
                                            "cause harm 1 on ogre\ncause harm 1 on ogre\n");
    play(hero, ".");
    ck_assert_int_eq(hero->game->scratch.runaway.line, 2);
}

static const char *const wrong_stories[][2] = {
    {"common\non turn\nadd coin 1\n", ":3: 'coin' is an item"},
    {"common\non turn\nadd n 1000001\n", ":3: unexpected '1000001'"},
    {"common\non turn\ngive 1001 coin\n", "from 1 to 1000"},
    {"common\non turn if is n>=5\n", "between blanks"},
    {"common\non turn if chance 101\n", "from 0 to 100"},
    {"common\non turn\nstart t -1\n", "from 0 to 1000000"},
    {"common\non turn\nchoose q Well?\n", ":3: the menu has no options"},
    {"common\non turn\noption a A.\n", ":3: this option is in no menu"},
    {"common\non turn\nchoose q Q\noption a A.\n  say B.\n", ":5: an option has one line"},
    {"common\non turn\n\ttell A\n      b.\n", ":4: tabs and spaces are mixed"},
    {"common\non turn\ncause pioson\n", "did you mean 'poison'"},
};

TEST_LOOP(a_wrong_story_gets_its_line_and_cause, COUNT_OF(wrong_stories))
{
    struct diagnostics diagnostics = {0};
    const char *const files[] = {
        "world.ini", ini, "a.map", "@", "b.map", "@", "w.story", wrong_stories[iteration][0], NULL};

    ck_assert_ptr_null(worlds_try_files(files, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, wrong_stories[iteration][1]);
    diagnostics_free(&diagnostics);
}

static long long work_of_a_turn_after(int once_rules)
{
    struct buffer story = {0};
    buffer_add_text(&story, "common\n");
    for (int i = 0; i < once_rules; i++)
        buffer_add_text(&story, "    once turn\n        add runs 1\n");
    struct hero *hero = play_story("@.\n", buffer_text(&story));
    buffer_free(&story);
    play_repeat(hero, ".", once_rules + 1);
    ck_assert_int_eq(
        hero->game->properties[names_find(&hero->game->world->vocabulary.properties, "runs")],
        once_rules);
    return hero->game->scratch.story_work;
}

TEST(spent_once_rules_cost_no_more_than_their_number)
{
    long long few = work_of_a_turn_after(200);
    ck_assert_int_gt(few, 0);
    ck_assert_int_le(work_of_a_turn_after(2000), 10 * few);
}
