/* Monsters with `stalk`, which follow the hero from level to level. */
#include "support/play.h"

static struct hero *play_levels(const char *first_map)
{
    static const char ini[] =
        "[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = a.map\nnext = b\n"
        "[level b]\nname = B\nmap = b.map\nstart = 0,0\nnext = c\n[level c]\nname = C\nmap = "
        "b.map\nstart = 0,0\n"
        "[hero]\noil = 1000\nhealth = 500\n"
        "[legend]\nG = monster gloam\nS = monster sleeper\n0 = cold\n"
        "[monster gloam]\nglyph = G\nattack = 50\nhunt = 90\nstalk = 80\nsnuff = 100\n"
        "[monster sleeper]\nglyph = S\nstalk = 80\nsleeps = 100\nsight = 0\n"
        "[terrain cold]\nlike = obstacle\ncost = 10\nignites = lit\n"
        "[terrain lit]\nlike = obstacle\nglow = 3\nrefuge = yes\nleaves = cold\n";
    return play_world(WORLD_OF("world.ini", ini, "a.map", first_map, "b.map", "<>.........\n"), 1);
}

static int turns_until_followed(struct hero *hero)
{
    int turns = 0;
    for (; play_monster(hero, "gloam") == NULL && turns < 100; turns++)
        play(hero, ".");
    return turns;
}

TEST(a_stalker_follows_down_and_up_and_a_sleeper_stays)
{
    struct hero *hero = play_levels("G.@>.......S\n");
    play(hero, "l>");
    ck_assert_int_eq(turns_until_followed(hero), 5);
    REQUIRE_SAID(hero, "The gloam has followed you");
    ck_assert_int_eq(play_count_monsters(hero, "sleeper"), 0);
    play(hero, "<");
    ck_assert_int_eq(turns_until_followed(hero), 4);
    ck_assert_int_eq(play_count_monsters(hero, "gloam"), 1);
    ck_assert_int_eq(hero->game->stages[1]->monster_count, 0);
}

TEST(a_stalker_is_not_lost_by_crossing_a_level_before_it_arrives)
{
    struct hero *hero = play_levels("G.@>\n");
    play(hero, "l>l>");
    ck_assert_int_eq(game_depth(hero->game), 3);
    ck_assert_int_eq(turns_until_followed(hero), 15);
}

TEST(each_lit_lamp_holds_a_stalker_up_until_it_is_snuffed)
{
    struct hero *hero = play_levels("...........0..\nG..........@..\n...........0..\n");
    play(hero, "kj");
    for (int turn = 0; turn < 60 && play_health(&hero->actor) == 500; turn++)
        play(hero, ".");
    ck_assert_int_lt(play_health(&hero->actor), 500);
    ck_assert_str_eq(play_terrain(hero, 11, 0), "cold");
    ck_assert_str_eq(play_terrain(hero, 11, 2), "cold");
    ck_assert_int_gt(hero->game->turns, 20);
}

TEST(a_hero_cannot_shield_a_lamp_by_standing_before_it)
{
    struct hero *hero = play_levels(".....\n0@..G\n.....\n");
    play(hero, "h");
    ck_assert_str_eq(play_terrain(hero, 0, 1), "lit");
    play_repeat(hero, ".", 4);
    ck_assert_str_eq(play_terrain(hero, 0, 1), "cold");
}
