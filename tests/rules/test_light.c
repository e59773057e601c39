/* The rules of light that a world switches on by the traits of its [hero]. */
#include "support/play.h"

static const char sleeper[] =
    "[legend]\nr = monster rat\n[monster rat]\nglyph = r\nhealth = 100\nsleeps = 100\n";

static struct hero *play_with(const char *map, const char *things, const char *traits)
{
    char *ini = xasprintf("%s[hero]\noil = 1000\nhealth = 500\n%s", things, traits);
    struct hero *hero = play_map(map, ini, NULL);
    free(ini);
    return hero;
}

TEST(turning_the_flame_up_is_paid_for_and_turning_it_down_is_not)
{
    struct hero *hero = play_with("@.\n", "", "flare = 10\n");
    play(hero, "S");
    ck_assert_int_eq(hero->lantern.oil, 1000);
    play(hero, ".B");
    ck_assert_int_eq(hero->lantern.oil, 980);
    play(hero, "BL");
    ck_assert_int_eq(hero->lantern.oil, 980);
    play(hero, ".");
    hero->lantern.oil = 10;
    REQUIRE_REFUSAL(hero, "B", "takes 10 oil");
    ck_assert_int_eq(hero->lantern.flame, FLAME_LOW);
}

TEST(a_step_down_is_free_to_take_back_until_time_passes)
{
    struct hero *hero = play_with("@.\n", "", "flare = 10\n");
    play(hero, "SL");
    ck_assert_int_eq(hero->lantern.oil, 1000);
    play(hero, "SLBSB");
    ck_assert_int_eq(hero->lantern.oil, 990);
    play(hero, "S.L");
    ck_assert_int_eq(hero->lantern.oil, 980);
}

TEST_LOOP(a_flare_is_noticed_at_once_only_where_the_world_says_so, 2)
{
    struct hero *hero =
        play_with("@......r\n", "[legend]\nr = monster rat\n[monster rat]\nglyph = r\n",
                  iteration ? "flare = 1\n" : "");
    play(hero, "SBS");
    ck_assert_int_eq(play_monster(hero, "rat")->mind.awareness,
                     iteration ? AWARENESS_HUNTING : AWARENESS_UNAWARE);
}

TEST(eyes_are_seen_only_after_a_while_in_the_dark)
{
    struct hero *hero = play_with("@...r\n", sleeper, "dark_sight = 4\n");
    const struct actor *rat = play_monster(hero, "rat");
    play(hero, "S..");
    ck_assert(!sight_shows_monster(hero, rat));
    play(hero, ".");
    ck_assert(sight_shows_monster(hero, rat));
    play(hero, "LS");
    ck_assert(!sight_shows_monster(hero, rat));
}

TEST(a_blow_from_the_dark_does_what_the_odds_promise)
{
    struct hero *hero = play_with("@r\n", sleeper, "dark_sight = 4\nbackstab = 200\nhush = 100\n");
    struct actor *rat = play_monster(hero, "rat");
    ck_assert_int_eq(odds_of_blow(hero, &hero->actor, rat).harm, 2);
    play(hero, "S...");
    ck_assert_int_eq(odds_of_blow(hero, &hero->actor, rat).harm, 6);
    play(hero, "l");
    ck_assert_int_eq(play_health(rat), 94);
    ck_assert_int_eq(odds_of_blow(hero, &hero->actor, rat).harm, 2);
}

TEST(backing_away_risks_a_blow_unless_the_dark_hides_you)
{
    struct hero *hero = play_with("...@r\n", sleeper, "dark_sight = 4\nparting_blow = 100\n");
    play(hero, "lh");
    REQUIRE_SAID(hero, "shows the rat your back");
    play(hero, "S...h");
    ck_assert_ptr_null(strstr(play_said(hero), "your back"));
}

TEST_LOOP(walking_round_a_pillar_mends_nothing, 2)
{
    struct hero *hero = play_with("#####\n#.@.#\n#.#.#\n#.r.#\n#####\n",
                                  "[legend]\nr = monster rat\n[monster rat]\nglyph = r\nhunt = "
                                  "50\ndamage = 0\nhealth = 999\n",
                                  iteration ? "mend_distance = 6\n" : "");
    struct actor *rat = play_monster(hero, "rat");
    hero->actor.stats[STAT_HEALTH].current = 8;
    for (int i = 0; i < 20; i++) {
        rat->mind.awareness = AWARENESS_HUNTING;
        rat->mind.patience = 20;
        play(hero, (const char[]){"nbyu"[i % 4], '\0'});
    }
    ck_assert(iteration ? play_health(&hero->actor) == 8 : play_health(&hero->actor) > 40);
}

static const char lenses[] =
    "[legend]\nr = monster rat\n[monster rat]\nglyph = r\nhealth = 10\nsleeps = 100\n"
    "[item ray]\ntype = lens\naim = bolt\ncauses = harm 4\ngrowth = 2\ncost = 100\n"
    "[item beam]\ntype = lens\naim = beam\ncauses = harm 10\ncost = 100\n"
    "[item tallow]\ntype = lens\nkill_oil = 30\n[item horn]\ntype = lens\noil_shield = 2\n";

TEST(a_bolt_burns_oil_stops_at_the_first_monster_and_grows_with_rank)
{
    struct hero *hero = play_with("@.rr\n", lenses, "items = ray\nhush = 100\n");
    hero->rank = 3;
    play_throw(hero, 'a', 3, 0);
    ck_assert_int_eq(play_health(hero->game->stage->monsters[0]), 2);
    ck_assert_int_eq(play_health(hero->game->stage->monsters[1]), 10);
    ck_assert_int_eq(hero->lantern.oil, 899);
    ck_assert_int_eq(play_count_carried(hero, "ray"), 1);
    hero->lantern.oil = 100;
    ck_assert_int_eq(play_throw(hero, 'a', 3, 0), COMMAND_REFUSED);
    REQUIRE_REFUSAL(hero, "Da", "part of the lantern");
}

TEST(a_beam_passes_through_monsters_and_past_its_target_but_not_walls)
{
    struct hero *hero = play_with("@.rr#r\n", lenses, "items = beam tallow\n");
    hero->lantern.oil = 500;
    play_throw(hero, 'a', 1, 0);
    ck_assert_int_eq(play_count_monsters(hero, "rat"), 1);
    ck_assert_int_eq(hero->lantern.oil, 500 - 100 + 2 * 30 - 1);
    REQUIRE_REFUSAL(hero, "Ub", "works by itself");
}

TEST(an_open_flame_pays_for_half_a_wound)
{
    struct hero *hero =
        play_with("@^^\n", "[legend]\n^ = pit\n[terrain pit]\nlike = trap\ncauses = harm 40\n",
                  "oil_shield = 2\n");
    play(hero, "l");
    ck_assert_int_eq(play_health(&hero->actor), 480);
    ck_assert_int_eq(hero->lantern.oil, 959);
    play(hero, "Sl");
    ck_assert_int_eq(play_health(&hero->actor), 440);
}

TEST(a_shield_holds_except_in_its_weakness)
{
    struct hero *hero = play_with(
        "@r\n",
        "[legend]\nr = monster rat\n[monster rat]\nglyph = r\nshield = 50\nweakness = bright\n",
        "bright_damage = 3\n");
    const struct actor *rat = play_monster(hero, "rat");
    ck_assert_int_eq(odds_of_blow(hero, &hero->actor, rat).harm, 0);
    play(hero, "B");
    ck_assert_int_eq(odds_of_blow(hero, &hero->actor, rat).harm, 5);
}
