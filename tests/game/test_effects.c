#include "game/play.h"
#include "game/stage.h"

#include <stdio.h>

static const char room[] = "@..d.....#.\n";

/* The hero has one item, a, of that type and with those lines; d is an idle monster. */
static struct game *play_with(const char *map, const char *type, const char *lines)
{
    char ini[1024];
    snprintf(ini, sizeof ini,
             "[hero]\nitems = it\noil = 900\nsummons = dummy\n[item it]\ntype = %s\n%s\n"
             "[monster dummy]\nglyph = d\nhealth = 50\nwander = 0\n"
             "[terrain grass]\nlike = floor\nflammable = yes\n"
             "[terrain pit]\nlike = trap\ncauses = harm 5\n"
             "[legend]\nd = monster dummy\ng = grass\n^ = pit\n",
             type, lines);
    return play_map(map, ini, NULL);
}

TEST(poison_wounds_each_turn_and_stamina_shortens_it)
{
    for (int stamina = 10; stamina <= 20; stamina += 10) {
        struct game *game = play_with(room, "potion", "causes = poison 6");
        game->hero.stats[STAT_STAMINA] = (struct stat_value){(int16_t)stamina, (int16_t)stamina};
        play(game, "SUa.......");
        ck_assert_int_eq(play_health(&game->hero), 20 - 60 / stamina);
    }
}

TEST(poison_can_kill_and_is_named)
{
    struct game *game = play_with(room, "potion", "causes = poison 30");
    play(game, "Ua");
    play_repeat(game, ".", 30);
    ck_assert_str_eq(game->ending, "Killed by poison");
    ck_assert_str_eq(game->killer, "poison");
}

TEST(gear_can_resist_an_effect)
{
    struct game *game = play_map("@\n",
                                 "[hero]\nitems = venom\nequipped = waders\n"
                                 "[item venom]\ntype = potion\ncauses = poison 5\n"
                                 "[item waders]\ntype = armor\nslot = boots\nresists = poison\n",
                                 NULL);
    play(game, "Ub");
    ck_assert_int_eq(play_count_carried(game, "venom"), 0);
    ck_assert_int_eq(play_health(&game->hero), 20);
}

TEST(confusion_sends_steps_astray)
{
    struct game *game = play_with("@.......................\n", "potion", "causes = confusion 50");
    play(game, "Ua");
    play_repeat(game, "l", 20);
    ck_assert(game->hero.position.x > 3 && game->hero.position.x < 18);
    ck_assert_int_eq(game->turns, 21);
}

TEST(a_snare_holds_and_a_stun_loses_turns)
{
    struct game *game = play_with(room, "potion", "causes = snare 3");
    play(game, "Uall");
    REQUIRE_AT(&game->hero, 0, 0);
    play(game, "l");
    REQUIRE_AT(&game->hero, 1, 0);

    game = play_with(room, "potion", "causes = stun 3");
    play(game, "Ua");
    ck_assert_int_eq(game->turns, 3);
}

TEST(blindness_hides_all_but_neighbours_and_sense_shows_every_monster)
{
    const struct actor *seen[2];
    struct game *game = play_with(room, "potion", "causes = blindness 5");
    ck_assert_int_eq(knowledge_monsters(game, seen, 2), 1);
    play(game, "Ua");
    ck_assert_int_eq(knowledge_monsters(game, seen, 2), 0);

    game = play_with("@#d\n", "scroll", "causes = sense 5");
    play(game, "Ua");
    struct known_cell cell = knowledge_cell(game, (struct point){2, 0});
    ck_assert(cell.monster != NULL && cell.terrain == NULL);
}

TEST(a_scroll_spares_its_reader_and_grows_with_intelligence)
{
    struct game *game = play_with(room, "scroll", "causes = harm 10\nradius = 3");
    actor_change_stat(&game->hero, STAT_INTELLIGENCE, 5, true);
    play(game, "Ua");
    ck_assert_int_eq(play_health(&game->hero), 20);
    ck_assert_int_eq(play_health(play_monster(game, "dummy")), 35);
}

TEST(a_thrown_potion_works_on_the_monster)
{
    struct game *game = play_with(room, "potion", "causes = slow 9");
    play_throw(game, 'a', 3, 0);
    ck_assert_int_eq(actor_speed(play_monster(game, "dummy")), 50);
    ck_assert_int_eq(play_count_lying(game, "it"), 0);
}

TEST(a_potion_that_a_story_explains_does_not_break)
{
    struct game *game = play_with(room, "potion", "");
    play_throw(game, 'a', 3, 0);
    ck_assert_int_eq(play_count_lying(game, "it"), 1);
}

TEST(thrown_oil_burns_monsters_spreads_over_grass_and_dies_down)
{
    struct game *game = play_with("@..dggg~g\n....ggg~g\n", "oil", "");
    play_throw(game, 'a', 3, 0);
    ck_assert_str_eq(play_terrain(game, 2, 0), "fire");
    play_repeat(game, ".", 30);
    ck_assert_int_lt(play_health(play_monster(game, "dummy")), 40);
    ck_assert_str_eq(play_terrain(game, 6, 0), "floor");
    ck_assert_str_eq(play_terrain(game, 8, 0), "grass");
    ck_assert_int_eq(game->stage->fire_count, 0);
}

TEST(water_puts_the_hero_out)
{
    struct game *game = play_with("@~\n", "potion", "causes = burning 9");
    play(game, "Ual.");
    ck_assert_int_eq(game->hero.effects[EFFECT_BURNING], 0);
    ck_assert_int_eq(play_health(&game->hero), 18);
}

TEST(a_trap_looks_like_floor_until_spotted_and_goes_off_once)
{
    struct point pit = {3, 0};
    struct game *game = play_with("@..^\n", "plain", "");
    ck_assert_str_eq(knowledge_terrain(game, pit)->id, "floor");
    play(game, "ll");
    play_repeat(game, ".", 20);
    ck_assert(knowledge_is_hazard(knowledge_terrain(game, pit)));
    play(game, "lhl");
    ck_assert_int_eq(play_health(&game->hero), 15);
}

TEST(a_teleport_stays_within_walking_reach)
{
    struct game *game = play_with("@........#....\n", "scroll", "causes = teleport");
    play(game, "Ua");
    ck_assert(game->hero.position.x >= 6 && game->hero.position.x <= 8);
}

TEST(scrolls_map_light_summon_and_lull)
{
    struct game *game = play_with(room, "scroll", "causes = map");
    play(game, "Ua");
    ck_assert_ptr_nonnull(knowledge_terrain(game, (struct point){10, 0}));

    game = play_with(room, "scroll", "causes = daylight");
    play(game, "Ua");
    ck_assert(game->stage->lit);

    game = play_with("@..\n...\n...\n", "scroll", "causes = summon 2");
    play(game, "Ua");
    ck_assert_int_eq(play_count_monsters(game, "dummy"), 2);

    game = play_with(room, "scroll", "causes = sleep\nradius = 4");
    play(game, "Ua");
    ck_assert_int_eq(play_monster(game, "dummy")->mind.awareness, AWARENESS_ASLEEP);
}

TEST(honing_and_tempering_improve_what_is_equipped)
{
    struct game *game =
        play_map("@\n",
                 "[hero]\nequipped = sword cap\nitems = hone temper\n"
                 "[item sword]\ntype = weapon\n[item cap]\ntype = armor\nslot = helmet\n"
                 "[item hone]\ntype = scroll\ncauses = hone 1\n"
                 "[item temper]\ntype = scroll\ncauses = temper 2\n",
                 NULL);
    play(game, "UcUd");
    struct prowess prowess = knowledge_prowess(game, &game->hero);
    ck_assert(prowess.attack == 1 && prowess.damage == 3 && prowess.defense == 2 &&
              prowess.absorbs == 1);
}

TEST(a_cure_restores_drained_strength_and_ends_ills_alone)
{
    struct game *game = play_with(room, "potion", "causes = cure");
    actor_change_stat(&game->hero, STAT_STRENGTH, -4, false);
    game->hero.effects[EFFECT_SLOW] = game->hero.effects[EFFECT_WARD] = 9;
    play(game, "Ua");
    ck_assert_int_eq(actor_stat(&game->hero, STAT_STRENGTH), 10);
    ck_assert(game->hero.effects[EFFECT_SLOW] == 0 && game->hero.effects[EFFECT_WARD] == 8);
}

TEST(oil_can_be_drained_and_refilled_but_not_past_the_brim)
{
    struct game *game = play_with(room, "potion", "causes = snuff 100");
    play(game, "Ua");
    ck_assert_int_eq(game->lantern.oil, 799);

    game = play_with(room, "potion", "causes = refuel 100");
    play(game, ".....Ua");
    ck_assert_int_eq(game->lantern.oil, 899);
}

TEST(radiance_shines_with_the_lantern_shuttered)
{
    struct game *game = play_with(room, "potion", "causes = radiance 9");
    play(game, "SUa");
    ck_assert_int_gt(knowledge_cell(game, (struct point){7, 0}).brightness, BRIGHTNESS_REMEMBERED);
    ck_assert(game_can_mend(game));
}

TEST(might_and_ward_add_to_prowess_while_they_last)
{
    struct game *game = play_with(room, "potion", "causes = might 2");
    game->hero.effects[EFFECT_WARD] = 2;
    play(game, "Ua");
    struct prowess prowess = knowledge_prowess(game, &game->hero);
    ck_assert(prowess.damage == 6 && prowess.absorbs == 3);
    play(game, ".");
    REQUIRE_SAID(game, "strength ebbs");
    ck_assert_int_eq(knowledge_prowess(game, &game->hero).damage, 2);
}

TEST(a_frightened_monster_runs_onto_a_trap)
{
    struct game *game = play_with("@d^..\n", "scroll", "causes = fear 9\nradius = 3");
    play(game, "Ua..");
    REQUIRE_AT(play_monster(game, "dummy"), 4, 0);
    ck_assert_int_eq(play_health(play_monster(game, "dummy")), 45);
}

TEST(a_missile_with_an_effect_is_spent_on_a_hit_and_kept_on_a_miss)
{
    static const char venom_darts[] = "bundle = 2\ncauses = poison 5";
    struct game *game = play_with(room, "missile", venom_darts);
    play_monster(game, "dummy")->effects[EFFECT_STUN] = 9;
    play_throw(game, 'a', 3, 0);
    ck_assert_int_eq(play_monster(game, "dummy")->effects[EFFECT_POISON], 4);
    ck_assert_int_eq(play_count_lying(game, "it"), 0);
    play_throw(game, 'a', 2, 0);
    ck_assert_int_eq(play_count_lying(game, "it"), 1);
}
