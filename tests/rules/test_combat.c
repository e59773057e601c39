#include "game/stage.h"
#include "support/play.h"

#include <stdio.h>

TEST(attack_against_defense_decides_the_hit_and_absorbs_lessen_the_harm)
{
    enum { BLOWS = 1000 };
    struct hero *hero =
        play_map("@m\n",
                 "[hero]\nattack = 1\ndamage = 5\nhealth = 9000\nabsorbs = 1\n"
                 "[legend]\nm = monster m\n[monster m]\nglyph = m\nhealth = 9000\ndefense = 6\n"
                 "absorbs = 2\ndamage = 1\n",
                 NULL);
    const struct actor *monster = play_monster(hero, "m");
    struct odds odds = odds_of_blow(hero, &hero->actor, monster);
    ck_assert(odds.chance == 50 && odds.harm == 3 && odds.hits_to_kill == 3000);
    ck_assert_int_eq(odds_of_blow(hero, monster, &hero->actor).hits_to_kill, 0);
    play_repeat(hero, "l", BLOWS);
    int harm = 9000 - play_health(monster);
    ck_assert(harm % 3 == 0 && harm / 3 > 450 && harm / 3 < 550);
    ck_assert_int_eq(play_health(&hero->actor), 9000);
}

TEST(strength_dexterity_and_light_count_in_a_fight)
{
    struct hero *hero = play_map("@\n", "[hero]\nstrength = 14\ndexterity = 16\noil = 99\n", NULL);
    struct combat_stats stats = odds_combat_stats(hero, &hero->actor);
    ck_assert(stats.damage == 4 && stats.attack == 3 && stats.defense == 3);
    play(hero, "B");
    ck_assert_int_eq(odds_combat_stats(hero, &hero->actor).attack, 5);
    play(hero, "S");
    ck_assert_int_eq(odds_combat_stats(hero, &hero->actor).attack, 0);
}

TEST(a_monster_can_kill_the_hero)
{
    struct hero *hero = play_map("@..o\n",
                                 "[legend]\no = monster ogre\n"
                                 "[monster ogre]\nglyph = O\ndamage = 9\n",
                                 NULL);
    play_repeat(hero, ".", 30);
    ck_assert_int_eq(hero->game->outcome, OUTCOME_DIED);
    ck_assert_str_eq(hero->game->ending, "Killed by an ogre");
    ck_assert_str_eq(hero->game->killer, "ogre");
}

TEST(a_death_by_a_passing_cloud_takes_no_article)
{
    struct hero *hero = play_map(
        "@s\n", "[legend]\ns = steam\n[terrain steam]\nlike = floor\nlasts = 9\ncauses = harm 99\n",
        NULL);
    play(hero, "l");
    ck_assert_str_eq(hero->game->ending, "Killed by steam");
}

TEST(a_world_can_word_a_death)
{
    struct hero *hero =
        play_map("@m\n",
                 "[legend]\nm = monster mask\n[monster mask]\nglyph = m\nhealth = 1\n"
                 "sleeps = 100\ndies = falls apart\n",
                 NULL);
    play(hero, "l");
    REQUIRE_SAID(hero, "The mask falls apart.");
}

TEST(a_kill_drops_what_was_carried_and_brings_rank_and_score)
{
    struct hero *hero =
        play_map("@m\n",
                 "[legend]\nm = monster m\n[item gem]\ntype = plain\nworth = 7\n"
                 "[monster m]\nglyph = m\nhealth = 1\nsleeps = 100\nexperience = 60\nitems = gem\n",
                 NULL);
    play(hero, "ltl");
    ck_assert_int_eq(hero->rank, 3);
    ck_assert_int_eq(hero->actor.stats[STAT_HEALTH].maximum, 28);
    ck_assert_int_eq(odds_combat_stats(hero, &hero->actor).damage, 3);
    ck_assert_int_eq(game_score(hero->game), 67);
}

/* The hero does 8 damage in that style, among sleepers of 50 health. */
static struct hero *wield(const char *map, const char *style)
{
    char ini[512];
    snprintf(
        ini, sizeof ini,
        "[hero]\nequipped = arm\n[item arm]\ntype = weapon\nattack = 99\ndamage = 6\nstyle = %s\n"
        "[monster d]\nglyph = d\nhealth = 50\nwander = 0\nsleeps = 100\n"
        "[terrain pit]\nlike = trap\ncauses = harm 5\n[legend]\nd = monster d\n^ = pit\n",
        style);
    return play_map(map, ini, NULL);
}

static int harm_at(const struct hero *hero, int x, int y)
{
    return 50 - play_health(stage_monster_at(hero->game->stage, (struct point){x, y}));
}

TEST(weapons_differ_in_whom_they_strike)
{
    static const struct {
        const char *style;
        int front, behind, beside;
    } cases[] = {{"plain", 8, 0, 0},
                 {"stab", 24, 0, 0},
                 {"pierce", 8, 8, 0},
                 {"sweep", 8, 0, 8},
                 {"quick", 16, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct hero *hero = wield("@dd\nd..\n", cases[i].style);
        play(hero, "l");
        REQUIRE(harm_at(hero, 1, 0) == cases[i].front && harm_at(hero, 2, 0) == cases[i].behind &&
                    harm_at(hero, 0, 1) == cases[i].beside,
                "%s: %s", cases[i].style, play_said(hero));
    }
}

TEST(a_heavy_blow_knocks_its_victim_onto_a_trap)
{
    struct hero *hero = wield("@d^\n", "heavy");
    play(hero, "l");
    ck_assert_int_eq(harm_at(hero, 2, 0), 13);
}

TEST(a_lunge_strikes_after_a_step_and_a_leech_heals)
{
    struct hero *hero = wield("@.d\n", "lunge");
    play(hero, "l");
    ck_assert_int_eq(harm_at(hero, 2, 0), 8);

    hero = wield("@d\n", "leech");
    hero->actor.stats[STAT_HEALTH].current = 5;
    play(hero, "l");
    ck_assert_int_eq(play_health(&hero->actor), 7);
}
