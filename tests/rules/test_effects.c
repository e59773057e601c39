#include "game/stage.h"
#include "support/play.h"

#include <stdio.h>

static const char room[] = "@..d.....#.\n";

/* The hero has one item, a, of that type and with those lines; d is an idle monster. */
static struct hero *play_with(const char *map, const char *type, const char *lines)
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
        struct hero *hero = play_with(room, "potion", "causes = poison 6");
        hero->actor.stats[STAT_STAMINA] = (struct stat_value){(int16_t)stamina, (int16_t)stamina};
        play(hero, "SUa.......");
        ck_assert_int_eq(play_health(&hero->actor), 20 - 60 / stamina);
    }
}

TEST(poison_can_kill_and_is_named)
{
    struct hero *hero = play_with(room, "potion", "causes = poison 30");
    play(hero, "Ua");
    play_repeat(hero, ".", 30);
    ck_assert_str_eq(hero->game->ending, "Killed by poison");
    ck_assert_str_eq(hero->game->killer, "poison");
}

TEST(gear_can_resist_an_effect)
{
    struct hero *hero = play_map("@\n",
                                 "[hero]\nitems = venom\nequipped = waders\n"
                                 "[item venom]\ntype = potion\ncauses = poison 5\n"
                                 "[item waders]\ntype = armor\nslot = boots\nresists = poison\n",
                                 NULL);
    play(hero, "Ub");
    ck_assert_int_eq(play_count_carried(hero, "venom"), 0);
    ck_assert_int_eq(play_health(&hero->actor), 20);
}

TEST(confusion_sends_steps_astray)
{
    struct hero *hero = play_with("@.......................\n", "potion", "causes = confusion 50");
    play(hero, "Ua");
    play_repeat(hero, "l", 20);
    ck_assert(hero->actor.position.x > 3 && hero->actor.position.x < 18);
    ck_assert_int_eq(hero->game->turns, 21);
}

TEST(a_snare_holds_and_a_stun_loses_turns)
{
    struct hero *hero = play_with(room, "potion", "causes = snare 3");
    play(hero, "Uall");
    REQUIRE_AT(&hero->actor, 0, 0);
    play(hero, "l");
    REQUIRE_AT(&hero->actor, 1, 0);

    hero = play_with(room, "potion", "causes = stun 3");
    play(hero, "Ua");
    ck_assert_int_eq(hero->game->turns, 3);
}

TEST(blindness_hides_all_but_neighbours_and_sense_shows_every_monster)
{
    const struct actor *seen[2];
    struct hero *hero = play_with(room, "potion", "causes = blindness 5");
    ck_assert_int_eq(knowledge_monsters(hero, seen, 2), 1);
    play(hero, "Ua");
    ck_assert_int_eq(knowledge_monsters(hero, seen, 2), 0);

    hero = play_with("@#d\n", "scroll", "causes = sense 5");
    play(hero, "Ua");
    struct known_cell cell = knowledge_cell(hero, (struct point){2, 0});
    ck_assert(cell.monster != NULL && cell.terrain == NULL);
}

TEST(a_scroll_spares_its_reader_and_grows_with_intelligence)
{
    struct hero *hero = play_with(room, "scroll", "causes = harm 10\nradius = 3");
    actor_change_stat(&hero->actor, STAT_INTELLIGENCE, 5, true);
    play(hero, "Ua");
    ck_assert_int_eq(play_health(&hero->actor), 20);
    ck_assert_int_eq(play_health(play_monster(hero, "dummy")), 35);
}

TEST(a_thrown_potion_works_on_the_monster)
{
    struct hero *hero = play_with(room, "potion", "causes = slow 9");
    play_throw(hero, 'a', 3, 0);
    ck_assert_int_eq(actor_speed(play_monster(hero, "dummy")), 50);
    ck_assert_int_eq(play_count_lying(hero, "it"), 0);
}

TEST(a_potion_that_a_story_explains_does_not_break)
{
    struct hero *hero = play_with(room, "potion", "");
    play_throw(hero, 'a', 3, 0);
    ck_assert_int_eq(play_count_lying(hero, "it"), 1);
}

TEST(thrown_oil_burns_monsters_spreads_over_grass_and_dies_down)
{
    struct hero *hero = play_with("@..dggg~g\n....ggg~g\n", "oil", "");
    play_throw(hero, 'a', 3, 0);
    ck_assert_str_eq(play_terrain(hero, 2, 0), "fire");
    play_repeat(hero, ".", 30);
    ck_assert_int_lt(play_health(play_monster(hero, "dummy")), 40);
    ck_assert_str_eq(play_terrain(hero, 6, 0), "floor");
    ck_assert_str_eq(play_terrain(hero, 8, 0), "grass");
    ck_assert_int_eq(hero->game->stage->cover_count, 0);
}

TEST(water_puts_the_hero_out)
{
    struct hero *hero = play_with("@~\n", "potion", "causes = burning 9");
    play(hero, "Ual.");
    ck_assert_int_eq(hero->actor.effects[EFFECT_BURNING], 0);
    ck_assert_int_eq(play_health(&hero->actor), 18);
}

TEST(a_trap_looks_like_floor_until_spotted_and_goes_off_once)
{
    struct point pit = {3, 0};
    struct hero *hero = play_with("@..^\n", "plain", "");
    ck_assert_str_eq(knowledge_terrain(hero, pit)->id, "floor");
    play(hero, "ll");
    play_repeat(hero, ".", 20);
    ck_assert(knowledge_is_hazard(knowledge_terrain(hero, pit)));
    play(hero, "lhl");
    ck_assert_int_eq(play_health(&hero->actor), 15);
}

TEST(a_teleport_stays_within_walking_reach)
{
    struct hero *hero = play_with("@........#....\n", "scroll", "causes = teleport");
    play(hero, "Ua");
    ck_assert(hero->actor.position.x >= 6 && hero->actor.position.x <= 8);
}

TEST(scrolls_map_light_summon_and_lull)
{
    struct hero *hero = play_with(room, "scroll", "causes = map");
    play(hero, "Ua");
    ck_assert_ptr_nonnull(knowledge_terrain(hero, (struct point){10, 0}));

    hero = play_with(room, "scroll", "causes = daylight");
    play(hero, "Ua");
    ck_assert(hero->game->stage->lit);

    hero = play_with("@..\n...\n...\n", "scroll", "causes = summon 2");
    play(hero, "Ua");
    ck_assert_int_eq(play_count_monsters(hero, "dummy"), 2);

    hero = play_with(room, "scroll", "causes = sleep\nradius = 4");
    play(hero, "Ua");
    ck_assert_int_eq(play_monster(hero, "dummy")->mind.awareness, AWARENESS_ASLEEP);
}

TEST(honing_and_tempering_improve_what_is_equipped)
{
    struct hero *hero =
        play_map("@\n",
                 "[hero]\nequipped = sword cap\nitems = hone temper\n"
                 "[item sword]\ntype = weapon\n[item cap]\ntype = armor\nslot = helmet\n"
                 "[item hone]\ntype = scroll\ncauses = hone 1\n"
                 "[item temper]\ntype = scroll\ncauses = temper 2\n",
                 NULL);
    play(hero, "UcUd");
    struct combat_stats stats = odds_combat_stats(hero, &hero->actor);
    ck_assert(stats.attack == 1 && stats.damage == 3 && stats.defense == 2 && stats.absorbs == 1);
}

TEST(a_cure_restores_drained_strength_and_ends_ills_alone)
{
    struct hero *hero = play_with(room, "potion", "causes = cure");
    actor_change_stat(&hero->actor, STAT_STRENGTH, -4, false);
    hero->actor.effects[EFFECT_SLOW] = hero->actor.effects[EFFECT_WARD] = 9;
    play(hero, "Ua");
    ck_assert_int_eq(actor_stat(&hero->actor, STAT_STRENGTH), 10);
    ck_assert(hero->actor.effects[EFFECT_SLOW] == 0 && hero->actor.effects[EFFECT_WARD] == 8);
}

TEST(oil_can_be_drained_and_refilled_but_not_past_the_brim)
{
    struct hero *hero = play_with(room, "potion", "causes = snuff 100");
    play(hero, "Ua");
    ck_assert_int_eq(hero->lantern.oil, 799);

    hero = play_with(room, "potion", "causes = refuel 100");
    play(hero, ".....Ua");
    ck_assert_int_eq(hero->lantern.oil, 899);
}

TEST(radiance_shines_with_the_lantern_shuttered)
{
    struct hero *hero = play_with(room, "potion", "causes = radiance 9");
    play(hero, "SUa");
    ck_assert_int_gt(knowledge_cell(hero, (struct point){7, 0}).brightness, BRIGHTNESS_REMEMBERED);
    ck_assert(knowledge_can_mend(hero));
}

TEST(might_and_ward_add_to_prowess_while_they_last)
{
    struct hero *hero = play_with(room, "potion", "causes = might 2");
    hero->actor.effects[EFFECT_WARD] = 2;
    play(hero, "Ua");
    struct combat_stats stats = odds_combat_stats(hero, &hero->actor);
    ck_assert(stats.damage == 6 && stats.absorbs == 3);
    play(hero, ".");
    REQUIRE_SAID(hero, "strength ebbs");
    ck_assert_int_eq(odds_combat_stats(hero, &hero->actor).damage, 2);
}

TEST(a_frightened_monster_runs_onto_a_trap)
{
    struct hero *hero = play_with("@d^..\n", "scroll", "causes = fear 9\nradius = 3");
    play(hero, "Ua..");
    REQUIRE_AT(play_monster(hero, "dummy"), 4, 0);
    ck_assert_int_eq(play_health(play_monster(hero, "dummy")), 45);
}

TEST(a_missile_with_an_effect_is_spent_on_a_hit_and_kept_on_a_miss)
{
    static const char venom_darts[] = "bundle = 2\ncauses = poison 5";
    struct hero *hero = play_with(room, "missile", venom_darts);
    play_monster(hero, "dummy")->effects[EFFECT_STUN] = 9;
    play_throw(hero, 'a', 3, 0);
    ck_assert_int_eq(play_monster(hero, "dummy")->effects[EFFECT_POISON], 4);
    ck_assert_int_eq(play_count_lying(hero, "it"), 0);
    play_throw(hero, 'a', 2, 0);
    ck_assert_int_eq(play_count_lying(hero, "it"), 1);
}
