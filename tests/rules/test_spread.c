/* Living terrain, with the definitions that the shipped worlds share. */
#include "rules/spread.h"
#include "support/play.h"

static const char things[] =
    "[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = a.map\nnext = b\n[level b]\nname = "
    "B\nmap = b.map\n"
    "[hero]\nhealth = 100\noil = 1000\nequipped = mace\n"
    "[item mace]\ntype = weapon\nstyle = heavy\nattack = 99\n[item gem]\ntype = plain\n"
    "[monster rat]\nglyph = r\nhealth = 60\nhunt = 50\ndamage = 0\n"
    "[monster moth]\nglyph = m\nsnuff = 90\n"
    "[monster giant]\nglyph = G\nhurl = 90\ncauses = spill\nspills = falling-dust\n"
    "[monster shade]\nglyph = S\nstalk = 90\n"
    "[terrain grass]\nlike = floor\nflammable = yes\n"
    "[legend]\ng = marsh-gas\no = spilt-oil\nw = warm-pool\nb = plank-bridge\nW = black-water\nX = "
    "sheer-drop\n"
    "c = cold-brazier\nd = dry-reeds\np = prize-pedestal, item gem\nv = grass\n"
    "r = monster rat\nm = monster moth\nG = monster giant\nS = monster shade\nR = marsh-gas, "
    "monster rat\n";

static struct hero *play_living(const char *map)
{
    const char *living = test_read_file(test_source_path("maps/common/living.ini"));
    const char *sprites = test_read_file(test_source_path("maps/common/sprites-ground.ini"));
    return play_world(WORLD_OF("world.ini", things, "living.ini", living, "sprites.ini", sprites,
                               "a.map", map, "b.map", "@<\n"),
                      1);
}

static int count_cells(const struct hero *hero, const char *id)
{
    struct size size = game_level_size(hero->game);
    int count = 0;
    for (int i = 0; i < size.width * size.height; i++)
        count += strcmp(play_terrain(hero, i % size.width, i / size.width), id) == 0;
    return count;
}

TEST(gas_goes_off_all_at_once_at_a_bright_flame_and_not_at_a_low_one)
{
    struct hero *hero = play_living("@ggggggggggggR\n");
    play(hero, ".");
    ck_assert_int_eq(count_cells(hero, "marsh-gas"), 13);
    play(hero, "B.");
    ck_assert_int_eq(count_cells(hero, "gas-blast"), 13);
    ck_assert_int_eq(play_health(play_monster(hero, "rat")), 44);
    ck_assert_int_eq(play_health(&hero->actor), 100);
    play(hero, "...");
    ck_assert_int_eq(count_cells(hero, "floor"), 14);
}

TEST(smoke_hides_clears_and_leaves_nothing_to_store)
{
    struct hero *hero = play_living("@....\n.....\n");
    spread_spill(hero->game, catalogue_find(&hero->game->world->catalogue, "thick-smoke"),
                 (struct point){2, 0}, 1);
    play(hero, ".");
    ck_assert(!knowledge_in_line_of_sight(hero, (struct point){4, 0}));
    play_repeat(hero, ".", 7);
    ck_assert(knowledge_in_line_of_sight(hero, (struct point){4, 0}));
    ck_assert_int_eq(hero->game->stage->change_count, 0);
}

TEST(fire_raises_steam_from_a_pool_that_stays_and_reeds_leave_smoke)
{
    struct hero *hero = play_living("@.#w#d\n");
    spread_ignite(hero->game, (struct point){3, 0});
    spread_ignite(hero->game, (struct point){5, 0});
    ck_assert_str_eq(play_terrain(hero, 3, 0), "scalding-steam");
    play_repeat(hero, ".", 4);
    ck_assert_str_eq(play_terrain(hero, 3, 0), "warm-pool");
    ck_assert_str_eq(play_terrain(hero, 5, 0), "thick-smoke");
}

TEST(a_burnt_bridge_drops_whoever_is_on_it)
{
    struct hero *hero = play_living(">.@b\n");
    play(hero, "l");
    spread_ignite(hero->game, hero->actor.position);
    play_repeat(hero, ".", 4);
    ck_assert_str_eq(game_level_name(hero->game), "B");
    ck_assert_int_eq(hero->game->timeline.milestones[0].depth, 2);
    play(hero, "l<");
    REQUIRE_AT(&hero->actor, 0, 0);
}

TEST(a_chasm_takes_a_monster_that_is_knocked_in_and_a_hero_who_jumps)
{
    struct hero *hero = play_living("@rX\n");
    for (int i = 0; i < 9 && play_monster(hero, "rat") != NULL; i++)
        play(hero, "l");
    REQUIRE_SAID(hero, "The rat falls into the sheer drop!");
    play(hero, "ll");
    ck_assert_str_eq(game_level_name(hero->game), "B");
    ck_assert_int_eq(play_health(&hero->actor), 92);
}

TEST(deep_water_drowns_only_an_open_flame)
{
    struct hero *hero = play_living("@WW\n");
    play(hero, "l");
    ck_assert_int_eq(hero->lantern.flame, FLAME_SHUTTERED);
    ck_assert_int_eq(hero->lantern.oil, 975);
    play(hero, "l");
    ck_assert_int_eq(hero->lantern.oil, 975);
    ck_assert_str_eq(play_terrain(hero, 1, 0), "black-water");
}

TEST(a_lit_brazier_is_a_refuge_until_it_is_snuffed)
{
    struct hero *hero = play_living("@c#m\n");
    play(hero, "l");
    ck_assert(hero->view.refuge);
    play_repeat(hero, ".", 20);
    ck_assert_int_eq(hero->lantern.oil, 975);
    stage_set_terrain(hero->game->stage, (struct point){2, 0}, hero->game->stage->floor);
    play(hero, "..");
    ck_assert_str_eq(play_terrain(hero, 1, 0), "cold-brazier");
    ck_assert(!hero->view.refuge);
}

TEST_LOOP(what_is_hurled_can_be_sidestepped, 2)
{
    struct hero *hero = play_living("@..G\n....\n");
    for (int i = 0; i < 20 && count_cells(hero, "falling-dust") == 0; i++)
        play(hero, ".");
    ck_assert(knowledge_is_hazard(knowledge_terrain(hero, hero->actor.position)));
    play(hero, iteration ? "j" : ".");
    ck_assert_int_eq(play_health(&hero->actor), iteration ? 100 : 78);
}

TEST(a_stalker_is_not_held_by_a_wall)
{
    struct hero *hero = play_living("@...#...S\n");
    play_repeat(hero, ".", 15);
    ck_assert_int_eq(point_distance(play_monster(hero, "shade")->position, hero->actor.position),
                     1);
}

TEST(one_prize_of_three_can_be_taken)
{
    struct hero *hero = play_living("@ppp\n");
    play(hero, "lg");
    ck_assert_int_eq(play_count_carried(hero, "gem"), 1);
    ck_assert_int_eq(play_count_lying(hero, "gem"), 0);
}

TEST(a_wide_fire_spreads_as_fast_south_as_north)
{
    enum { SIDE = 161 };
    struct buffer map = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        buffer_printf(&map, "%c%s", i == 0 ? '@' : 'v', i % SIDE == SIDE - 1 ? "\n" : "");
    struct hero *hero = play_living(buffer_text(&map));
    buffer_free(&map);
    spread_fire(hero->game, (struct point){SIDE / 2, SIDE / 2}, 1, 4);
    play_repeat(hero, ".", 60);
    int burnt[2] = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        burnt[i / SIDE > SIDE / 2] += strcmp(play_terrain(hero, i % SIDE, i / SIDE), "grass") != 0;
    ck_assert_int_gt(burnt[1], 4000);
    ck_assert_int_lt(abs(burnt[0] - burnt[1]), burnt[0] / 10);
}
