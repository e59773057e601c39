#include "game/play.h"
#include "game/stage.h"

#include <stdio.h>

TEST(attack_against_defense_decides_the_hit_and_absorbs_lessen_the_harm)
{
    enum { BLOWS = 1000 };
    struct game *game =
        play_map("@m\n",
                 "[hero]\nattack = 1\ndamage = 5\nhealth = 9000\nabsorbs = 1\n"
                 "[legend]\nm = monster m\n[monster m]\nglyph = m\nhealth = 9000\ndefense = 6\n"
                 "absorbs = 2\ndamage = 1\n",
                 NULL);
    const struct actor *monster = play_monster(game, "m");
    struct odds odds = knowledge_odds(game, &game->hero, monster);
    ck_assert(odds.chance == 50 && odds.harm == 3 && odds.hits_to_kill == 3000);
    ck_assert_int_eq(knowledge_odds(game, monster, &game->hero).hits_to_kill, 0);
    play_repeat(game, "l", BLOWS);
    int harm = 9000 - play_health(monster);
    ck_assert(harm % 3 == 0 && harm / 3 > 450 && harm / 3 < 550);
    ck_assert_int_eq(play_health(&game->hero), 9000);
}

TEST(strength_dexterity_and_light_count_in_a_fight)
{
    struct game *game = play_map("@\n", "[hero]\nstrength = 14\ndexterity = 16\noil = 99\n", NULL);
    struct prowess prowess = knowledge_prowess(game, &game->hero);
    ck_assert(prowess.damage == 4 && prowess.attack == 3 && prowess.defense == 3);
    play(game, "B");
    ck_assert_int_eq(knowledge_prowess(game, &game->hero).attack, 5);
    play(game, "S");
    ck_assert_int_eq(knowledge_prowess(game, &game->hero).attack, 0);
}

TEST(a_monster_can_kill_the_hero)
{
    struct game *game = play_map("@..o\n",
                                 "[legend]\no = monster ogre\n"
                                 "[monster ogre]\nglyph = O\ndamage = 9\n",
                                 NULL);
    play_repeat(game, ".", 30);
    ck_assert_int_eq(game->outcome, OUTCOME_DIED);
    ck_assert_str_eq(game->ending, "Killed by an ogre");
    ck_assert_str_eq(game->killer, "ogre");
}

TEST(a_kill_drops_what_was_carried_and_brings_rank_and_score)
{
    struct game *game =
        play_map("@m\n",
                 "[legend]\nm = monster m\n[item gem]\ntype = plain\nworth = 7\n"
                 "[monster m]\nglyph = m\nhealth = 1\nsleeps = 100\nexperience = 60\nitems = gem\n",
                 NULL);
    play(game, "ltl");
    ck_assert_int_eq(game->rank, 3);
    ck_assert_int_eq(game->hero.stats[STAT_HEALTH].maximum, 28);
    ck_assert_int_eq(knowledge_prowess(game, &game->hero).damage, 3);
    ck_assert_int_eq(game_score(game), 67);
}

/* The hero does 8 damage in that style, among sleepers of 50 health. */
static struct game *wield(const char *map, const char *style)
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

static int harm_at(const struct game *game, int x, int y)
{
    return 50 - play_health(stage_monster_at(game->stage, (struct point){x, y}));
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
        struct game *game = wield("@dd\nd..\n", cases[i].style);
        play(game, "l");
        REQUIRE(harm_at(game, 1, 0) == cases[i].front && harm_at(game, 2, 0) == cases[i].behind &&
                    harm_at(game, 0, 1) == cases[i].beside,
                "%s: %s", cases[i].style, play_said(game));
    }
}

TEST(a_heavy_blow_knocks_its_victim_onto_a_trap)
{
    struct game *game = wield("@d^\n", "heavy");
    play(game, "l");
    ck_assert_int_eq(harm_at(game, 2, 0), 13);
}

TEST(a_lunge_strikes_after_a_step_and_a_leech_heals)
{
    struct game *game = wield("@.d\n", "lunge");
    play(game, "l");
    ck_assert_int_eq(harm_at(game, 2, 0), 8);

    game = wield("@d\n", "leech");
    game->hero.stats[STAT_HEALTH].current = 5;
    play(game, "l");
    ck_assert_int_eq(play_health(&game->hero), 7);
}
