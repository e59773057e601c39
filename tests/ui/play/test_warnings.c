/* A slip never costs a game: questions, Tab, and held keys. */
#include "game/foresight.h"
#include "rules/rules.h"
#include "ui/rig.h"

enum { REPEAT_MICROSECONDS = 30000 };

static const char things[] =
    "sight = 4\n[hero]\nhealth = 26\noil = 1000\nitems = cap flask bane pyre\n"
    "[item cap]\ntype = missile\ncauses = harm 16\nradius = 1\n"
    "[item flask]\ntype = oil\noil = 400\n"
    "[item bane]\ntype = potion\ncauses = poison 9\n"
    "[item pyre]\ntype = scroll\ncauses = fire 5\nradius = 2\n"
    "[legend]\nO = monster ogre\nE = monster eel\nz = monster log\nA = monster archer\n"
    "F = terrain fire\nS = monster stunner\nB = monster puff\n"
    "[monster ogre]\nglyph = O\nhealth = 500\ndamage = 9\nattack = 99\nhunt = 100\n"
    "[monster eel]\nglyph = E\nhealth = 500\ndamage = 7\nattack = 99\nspeed = 130\nhunt = 100\n"
    "[monster archer]\nglyph = A\nhealth = 500\ndamage = 9\nattack = 99\nshoot = 100\nhunt = 50\n"
    "[monster stunner]\nglyph = S\nhealth = 500\ndamage = 4\nattack = 99\ncauses = stun 2\n"
    "[monster puff]\nglyph = B\nhealth = 1\nburst = 100\ncauses = harm 6\nradius = 1\n"
    "[monster log]\nglyph = z\nhealth = 500\nhunt = 0\nwander = 0\n";

static int health(const struct rig *rig)
{
    return actor_stat(&rig->hero->actor, STAT_HEALTH);
}

static void hold(struct rig *rig, uint32_t key)
{
    rig->key_interval = REPEAT_MICROSECONDS;
    for (int i = 0; i < 40 && rig->hero->game->outcome == OUTCOME_PLAYING; i++)
        rig_press(rig, key);
}

TEST_LOOP(tab_refuses_when_the_next_turn_could_kill, 4)
{
    static const char *const maps[] = {"#@O#\n", "#@E#\n", "#@..A#\n", "#@S#\n"};
    struct rig *rig = rig_in_game(maps[iteration], things, NULL);

    for (int i = 0; i < 40; i++)
        rig_press(rig, KEY_TAB);
    ck_assert_int_lt(health(rig), 26);
    ck_assert_int_gt(health(rig), 0);
    REQUIRE(strstr(rig_screen(rig), "could kill you this turn") != NULL ||
                strstr(rig_screen(rig), "too badly hurt") != NULL,
            "no reason in\n%s", rig_screen(rig));
    rig_free(rig);
}

TEST(a_held_key_stops_when_an_enemy_appears_until_it_is_let_go)
{
    struct rig *rig = rig_in_game("#@.........O#\n", things, NULL);

    hold(rig, 'l');
    ck_assert_int_eq(health(rig), 26);
    REQUIRE_SHOWN(rig, "Let go of l");

    int commands = rig->commands;
    rig->key_interval = 249000;
    rig_press(rig, 'l');
    ck_assert_int_eq(rig->commands, commands);
    rig->key_interval = 250000;
    rig_press(rig, 'l');
    ck_assert_int_eq(rig->commands, commands + 1);
    rig_free(rig);
}

TEST_LOOP(a_held_key_does_not_fight_or_wait_to_the_death, 2)
{
    struct rig *rig = rig_in_game("#@O#\n", things, NULL);

    hold(rig, iteration == 0 ? 'l' : '.');
    ck_assert_int_eq(health(rig), iteration == 0 ? 8 : 17);

    int commands = rig->commands;
    rig_press(rig, iteration == 0 ? '.' : 'l');
    ck_assert_int_eq(rig->commands, commands + 1);
    rig_free(rig);
}

static const struct {
    const char *map, *keys, *warning;
} slips[] = {
    {"#@z#\n", "fa\r", "The cap would catch you too, for 16."},
    {"#@z#\n", "fb\r", "The flask would catch you too: fire."},
    {"#@.#\n", "qc", "The bane poisons"},
    {"#@.#\n", "rd", "The pyre sets the ground ablaze."},
    {"#@F#\n", "l", "That is a step into the fire."},
    {"#@B#\n", "l", "The puff would catch you too, for 6."},
};

static void press_keys(struct rig *rig, const char *keys)
{
    for (; *keys != '\0'; keys++)
        rig_press(rig, *keys == '\r' ? KEY_ENTER : (uint32_t)*keys);
}

TEST_LOOP(harm_to_oneself_is_asked_about_first, COUNT_OF(slips))
{
    struct rig *rig = rig_in_game(slips[iteration].map, things, NULL);

    press_keys(rig, slips[iteration].keys);
    REQUIRE_SHOWN(rig, slips[iteration].warning);
    hold(rig, rig->player.typed_key);
    rig_press(rig, 'n');
    ck_assert_int_eq(rig->commands, 0);
    press_keys(rig, slips[iteration].keys);
    rig_press(rig, 'y');
    ck_assert_int_eq(rig->commands, 1);
    rig_free(rig);
}

/* The log is the target, and the friend is next to it or out of the blast. */
TEST_LOOP(a_blast_that_would_catch_a_friend_is_asked_about_first, 2)
{
    struct rig *rig = rig_in_game("#@..z..#\n", things, NULL);
    rules_seat(rig->hero->game, 0, "Ann");
    struct hero *bob = rules_seat(rig->hero->game, 1, "Bob");
    rules_apply(bob, (struct command){.kind = COMMAND_RETURN});
    bob->actor.position.x = 5 + iteration;

    press_keys(rig, "fa\r");
    if (iteration == 0) {
        REQUIRE_SHOWN(rig, "The cap would catch Bob.");
        ck_assert_int_eq(rig->commands, 0);
        rig_press(rig, 'y');
    }
    ck_assert_int_eq(rig->commands, 1);
    ck_assert_int_eq(actor_stat(&bob->actor, STAT_HEALTH) < 26, iteration == 0);
    rig_free(rig);
}

TEST_LOOP(the_option_turns_questions_off, COUNT_OF(slips))
{
    struct rig *rig = rig_in_game(slips[iteration].map, things, NULL);

    ck_assert(options_set(&rig->player.options, OPTION_WARNINGS, "off"));
    press_keys(rig, slips[iteration].keys);
    ck_assert_int_eq(rig->commands, 1);
    rig_free(rig);
}

TEST_LOOP(the_option_turns_stops_off, 2)
{
    struct rig *rig = rig_in_game("#@O#\n", things, NULL);

    ck_assert(options_set(&rig->player.options, OPTION_WARNINGS, "off"));
    hold(rig, iteration == 0 ? KEY_TAB : 'l');
    ck_assert_int_eq(health(rig), 0);
    rig_free(rig);
}

TEST(the_move_that_is_also_yes_does_not_answer_its_own_question)
{
    struct rig *rig = rig_in_game("F.\n.@\n", things, NULL);

    rig_type(rig, "yyy");
    ck_assert_int_eq(rig->commands, 0);
    rig_press(rig, KEY_ENTER);
    REQUIRE_POINT(rig->hero->actor.position, 0, 0);
    rig_free(rig);
}

TEST(a_confused_step_beside_a_hazard_is_asked_about)
{
    struct rig *rig = rig_in_game("#.@F#\n", things, NULL);

    rig->hero->actor.effects[EFFECT_CONFUSION] = 9;
    rig_type(rig, "h");
    REQUIRE_SHOWN(rig, "may stagger into the fire");
    ck_assert_int_eq(rig->commands, 0);
    rig_free(rig);
}

TEST_LOOP(no_turn_does_more_harm_than_was_foreseen, 4)
{
    static const char *const maps[] = {"O..\n.@.\n..E\n", "@...A\nE....\n", "S@..O\n",
                                       "B@F\n..E\n"};
    struct rig *rig = rig_in_game(maps[iteration], things, NULL);
    struct random random = random_stream(&(struct seed){{0}}, "commands", 0);
    int total = 0;

    for (int i = 0; i < 300; i++) {
        struct command command = {.kind = COMMAND_MOVE,
                                  .direction = random_below(&random, DIRECTION_COUNT)};
        rig->hero->actor.stats[STAT_HEALTH] = (struct stat_value){500, 500};
        rig->hero->actor.effects[EFFECT_SENSE] = 9;
        rig->hero->actor.effects[EFFECT_SLOW] = (uint8_t)(i % 3);
        int foreseen = foresight_of(rig->hero, command).harm;
        rig_host.apply(rig, &command);
        ck_assert_int_le(500 - health(rig), foreseen);
        total += 500 - health(rig);
    }
    ck_assert_int_gt(total, 0);
    rig_free(rig);
}

TEST(the_odds_allow_for_speed)
{
    struct rig *rig = rig_in_game("#@E#\n", things, NULL);

    rig->hero->actor.stats[STAT_HEALTH].current = 14;
    rig_type(rig, ";\t");
    REQUIRE_SHOWN(rig, "it hits 95% for 7 x2 (1 turn to kill)");
    rig_free(rig);
}

TEST(one_key_pours_but_asks_before_it_spills)
{
    struct rig *rig = rig_in_game("#@.#\n", things, NULL);

    rig->hero->lantern.oil = 950;
    rig_type(rig, "P");
    REQUIRE_SHOWN(rig, "would spill");
    rig_type(rig, "n");
    rig->hero->lantern.oil = LANTERN_OIL_LOW + 1;
    rig_type(rig, ".");
    REQUIRE_SHOWN(rig, "press P to pour");
    rig_type(rig, "P");
    ck_assert_int_gt(rig->hero->lantern.oil, 590);
    rig_type(rig, "P");
    REQUIRE_SHOWN(rig, "no oil to pour");
    rig_free(rig);
}

TEST(even_a_key_that_does_nothing_frees_a_stopped_one)
{
    struct rig *rig = rig_in_game("#@.........O#\n", things, NULL);

    hold(rig, 'l');
    int commands = rig->commands;
    rig_press(rig, KEY_ESCAPE);
    rig_press(rig, 'l');
    ck_assert_int_eq(rig->commands, commands + 1);
    rig_free(rig);
}
