#include "game/stage.h"
#include "support/play.h"

#include <stdio.h>

/* m is a monster with those lines, and r a rat that does nothing. The hero is hard to kill. */
static struct hero *meet(const char *map, const char *lines)
{
    char ini[1024];
    snprintf(ini, sizeof ini,
             "sight = 12\n[hero]\nhealth = 500\nattack = 99\noil = 5000\nitems = key "
             "flask\n"
             "[item key]\ntype = key\nfrequency = 1\n[item flask]\ntype = oil\nfrequency = 1\n"
             "[legend]\nm = monster m\nr = monster rat\nk = item key\n"
             "[monster rat]\nglyph = r\nhealth = 30\nwander = 0\nsleeps = 100\nsight = 0\n"
             "[monster m]\nglyph = m\nhealth = 12\nattack = 99\nsight = 30\n%s\n",
             lines);
    struct hero *hero = play_map(map, ini, NULL);
    hero->actor.stats[STAT_STAMINA].current = 0; /* so that no wound mends */
    play(hero, "B");
    return hero;
}

static int distance(const struct hero *hero)
{
    return point_distance(hero->actor.position, play_monster(hero, "m")->position);
}

TEST(speeds_differ_by_energy)
{
    static const struct {
        const char *lines;
        int steps;
    } cases[] = {{"speed = 50", 2}, {"speed = 100", 4}, {"speed = 150", 6}, {"speed = 300", 12}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct hero *hero = meet("@...................m\n", cases[i].lines);
        play(hero, "....");
        ck_assert_int_eq(distance(hero), 20 - cases[i].steps);
    }
}

TEST(haste_gives_the_hero_two_moves_to_one)
{
    struct hero *hero = meet("@.........m\n", "");
    hero->actor.effects[EFFECT_HASTE] = 20;
    play(hero, "......");
    ck_assert_int_eq(distance(hero), 7);
}

TEST(weights_decide_between_wandering_and_hunting)
{
    struct hero *hero = meet("@....\n..k..\n....m\n", "wander = 100\nhunt = 1");
    int moves = 0;
    for (int i = 0; i < 40; i++) {
        struct point before = play_monster(hero, "m")->position;
        play(hero, ".");
        moves += !point_equal(before, play_monster(hero, "m")->position);
    }
    ck_assert_int_gt(moves, 25);
    ck_assert_int_gt(play_health(&hero->actor), 490);
    ck_assert_int_eq(play_count_lying(hero, "key"), 1);
}

TEST(a_hunter_finds_its_way_around_a_gate)
{
    struct hero *hero = meet("@=m\n.=.\n.=.\n...\n", "hunt = 100");
    play_repeat(hero, ".", 5);
    ck_assert_int_eq(distance(hero), 1);
}

TEST(hunters_go_around_each_other)
{
    struct hero *hero = meet("....\n@rm.\n", "hunt = 100");
    play(hero, ".");
    REQUIRE_AT(play_monster(hero, "m"), 1, 0);
}

TEST(a_hunter_goes_where_it_last_saw_the_hero_and_then_gives_up)
{
    struct hero *hero = meet("@.....m\n#######\n.......\n", "hunt = 100");
    play(hero, ".");
    hero->actor.position = (struct point){6, 2};
    play_repeat(hero, ".", 8);
    REQUIRE_AT(play_monster(hero, "m"), 0, 0);
    ck_assert_int_eq(play_monster(hero, "m")->mind.awareness, AWARENESS_UNAWARE);
}

TEST(a_shuttered_lantern_slips_past_a_sleeper_and_a_bright_one_wakes_it)
{
    struct hero *hero = meet("@....m\n", "sleeps = 100");
    play(hero, "S");
    play_repeat(hero, ".", 50);
    ck_assert_int_eq(play_monster(hero, "m")->mind.awareness, AWARENESS_ASLEEP);
    play(hero, "B");
    play_repeat(hero, ".", 20);
    ck_assert_int_eq(distance(hero), 1);
}

TEST(only_some_monsters_open_doors)
{
    for (int opens = 0; opens <= 1; opens++) {
        struct hero *hero = meet("@-....m\n", opens ? "hunt = 80\nopen_doors = 90" : "hunt = 80");
        play(hero, ".cl");
        play_repeat(hero, ".", 8);
        ck_assert_int_eq(distance(hero), opens ? 1 : 2);
    }
}

TEST(a_door_seeker_visits_each_door_in_turn)
{
    struct hero *hero = meet("@#-...m...-\n######.####\n######-####\n", "seek_doors = 100");
    int visits[3] = {0};
    for (int i = 0; i < 60; i++) {
        play(hero, ".");
        struct point at = play_monster(hero, "m")->position;
        visits[0] += at.x == 2;
        visits[1] += at.x == 10;
        visits[2] += at.y == 2;
    }
    ck_assert(visits[0] >= 3 && visits[1] >= 3 && visits[2] >= 3);
}

TEST(a_guard_keeps_to_its_post)
{
    struct hero *hero = meet("@.......m\n", "guard = 90\nhunt = 90");
    play(hero, "..");
    REQUIRE_AT(play_monster(hero, "m"), 8, 0);
    play(hero, "lll.");
    ck_assert_int_lt(play_monster(hero, "m")->position.x, 8);
    play(hero, "hhh...");
    REQUIRE_AT(play_monster(hero, "m"), 8, 0);
}

TEST(a_pack_wakes_together_and_flanks)
{
    struct hero *hero = meet("..m#\n@.m#\n..#.\n###m\n", "hunt = 80\npack = 80");
    int alone = odds_combat_stats(hero, play_monster(hero, "m")).attack;
    play(hero, ".");
    ck_assert_int_eq(hero->game->stage->monsters[2]->mind.awareness, AWARENESS_HUNTING);
    play_repeat(hero, ".", 12);
    ck_assert_int_eq(odds_combat_stats(hero, play_monster(hero, "m")).attack, alone + 4);
}

TEST(an_ambusher_waits_unseen_but_by_a_bright_flame)
{
    struct hero *hero = meet("@...m\n", "ambush = 90\nhunt = 80\nwander = 50");
    const struct actor *seen[1];
    play(hero, ".....");
    ck_assert_int_eq(knowledge_monsters(hero, seen, 1), 1);
    play(hero, "L");
    ck_assert_int_eq(knowledge_monsters(hero, seen, 1), 0);
    REQUIRE_AT(play_monster(hero, "m"), 4, 0);
    play(hero, "Bll");
    ck_assert_int_eq(distance(hero), 1);
}

TEST(a_coward_runs_when_badly_hurt)
{
    struct hero *hero = meet("@m..........\n", "hunt = 70\nflee = 90");
    play_monster(hero, "m")->stats[STAT_HEALTH].current = 4;
    play_repeat(hero, ".", 10);
    ck_assert_int_ge(distance(hero), 4);
}

TEST(an_archer_shoots_from_a_distance_but_not_through_its_friends)
{
    static const char archer[] = "hunt = 60\nshoot = 100\nkeep_distance = 60";
    struct hero *hero = meet("@.m....\n", archer);
    play_repeat(hero, ".", 15);
    ck_assert_int_ge(distance(hero), 2);
    ck_assert_int_le(play_health(&hero->actor), 496);

    hero = meet("@.r.m\n", archer);
    play_repeat(hero, ".", 15);
    ck_assert_int_ge(play_health(&hero->actor), 500);
}

TEST(some_monsters_shun_a_bright_flame)
{
    struct hero *hero = meet("@.....m\n", "hunt = 80\nshun_light = 100");
    play_repeat(hero, ".", 10);
    ck_assert_int_eq(distance(hero), 3);
    play(hero, "L...");
    ck_assert_int_eq(distance(hero), 1);
}

TEST(a_thief_takes_supplies_but_no_key_and_drops_them_when_killed)
{
    struct hero *hero = meet("@m\n", "hunt = 70\nsteal = 100\nflee = 100");
    play(hero, "....");
    ck_assert(play_count_carried(hero, "flask") == 0 && play_count_carried(hero, "key") == 1);
    while (play_monster(hero, "m") != NULL)
        play(hero, "l");
    ck_assert_int_eq(play_count_lying(hero, "flask"), 1);
}

TEST(a_light_drinker_gets_nothing_from_a_shuttered_lantern)
{
    struct hero *hero = meet("@m\n", "drink_light = 100");
    play(hero, "S...");
    ck_assert_int_eq(hero->lantern.oil, 5000);
    play(hero, "L.");
    ck_assert_int_eq(hero->lantern.oil, 4969);
}

TEST(a_splitter_divides_its_health)
{
    struct hero *hero = meet("@m.\n...\n", "split = 100\nsleeps = 100");
    play(hero, "l");
    ck_assert_int_eq(play_count_monsters(hero, "m"), 2);
    ck_assert_int_eq(play_health(hero->game->stage->monsters[1]), 5);
}

TEST(a_summoner_calls_a_few_that_are_worth_nothing)
{
    struct hero *hero = meet("@....\n...m.\n.....\n", "summon = 100\nsummons = rat");
    play_repeat(hero, ".", 100);
    ck_assert_int_eq(play_count_monsters(hero, "rat"), 4);
    ck_assert(play_monster(hero, "rat")->mind.conjured);
}

TEST(a_healer_mends_its_allies_and_a_howler_wakes_them)
{
    struct hero *hero = meet("@.m#r\n", "heal = 100");
    play_monster(hero, "rat")->stats[STAT_HEALTH].current = 5;
    play(hero, ".");
    ck_assert_int_eq(play_health(play_monster(hero, "rat")), 15);

    hero = meet("@.m#r\n", "howl = 100");
    play(hero, ".");
    ck_assert_int_eq(play_monster(hero, "rat")->mind.awareness, AWARENESS_HUNTING);
}

TEST(bursting_sets_off_its_neighbours)
{
    struct hero *hero = meet("@mmr\n", "burst = 100\ncauses = harm 12\nradius = 1");
    play(hero, ".");
    ck_assert_int_eq(play_count_monsters(hero, "m"), 0);
    ck_assert_int_eq(play_health(&hero->actor), 488);
    ck_assert_int_eq(play_health(play_monster(hero, "rat")), 18);
}

TEST(a_swimmer_stays_in_the_water)
{
    struct hero *hero = meet("@..~~w\n", "aquatic = yes\n[legend test]\nw = water, monster m");
    play_repeat(hero, ".", 10);
    REQUIRE_AT(play_monster(hero, "m"), 3, 0);
}

TEST(a_shroud_hides_the_hero_and_stealth_delays_notice)
{
    struct hero *hero = meet("@...m\n", "hunt = 100");
    hero->actor.effects[EFFECT_SHROUD] = 9;
    play(hero, ".....");
    ck_assert_int_eq(distance(hero), 4);

    hero = play_map("@......m\n",
                    "[hero]\nequipped = felt\n[legend]\nm = monster m\n"
                    "[item felt]\ntype = armor\nslot = boots\nstealth = 2\n"
                    "[monster m]\nglyph = m\nhunt = 100\n",
                    NULL);
    play(hero, ".....");
    ck_assert_int_eq(distance(hero), 7);
    play(hero, "l");
    ck_assert_int_eq(distance(hero), 5);
}

TEST(a_bite_that_wounds_carries_its_venom)
{
    struct hero *hero = meet("@m\n", "causes = weaken 2");
    while (play_health(&hero->actor) == 500)
        play(hero, ".");
    ck_assert_int_eq(actor_stat(&hero->actor, STAT_STRENGTH), 8);
}

TEST(a_crowd_that_finds_no_way_does_not_keep_another_from_searching)
{
    struct hero *hero = play_map("rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\n"
                                 "========================================\n"
                                 "....................@=d\n"
                                 ".......................\n",
                                 "[monster rat]\nglyph = r\nhunt = 100\nsight = 99\n"
                                 "[monster dog]\nglyph = d\nhunt = 100\n"
                                 "[legend]\nr = monster rat\nd = monster dog\n",
                                 NULL);
    play_repeat(hero, ".", 40);
    ck_assert_int_eq(point_distance(play_monster(hero, "dog")->position, hero->actor.position), 1);
}

TEST_LOOP(a_howl_holds_up_a_shot_only_under_the_first_rules, 2)
{
    struct hero *hero =
        meet("@....m\n", "howl = 100\nshoot = 50\nhunt = 0\nwander = 0\ndamage = 1");
    hero->game->rules_version = 1 + iteration;
    play(hero, ".");
    REQUIRE_SAID(hero, "raises the alarm");
    play(hero, "......");
    ck_assert_int_eq(play_health(&hero->actor) < 500, hero->game->rules_version >= 2);
}

TEST_LOOP(the_warning_of_low_oil_names_the_flasks_and_the_key, 2)
{
    struct hero *hero = meet("@.\n", "");
    hero->lantern.oil = iteration == 0 ? LANTERN_OIL_LOW + 1 : 1;
    play(hero, ".");
    REQUIRE_SAID(hero, "You have a flask: press {pour} to pour.");
}
