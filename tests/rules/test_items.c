#include "game/describe.h"
#include "game/stage.h"
#include "support/play.h"

#define KIT                                                                                        \
    "[item cap]\ntype = armor\nslot = helmet\ndefense = 1\n"                                       \
    "[item helm]\ntype = armor\nslot = helmet\ndefense = 3\nabsorbs = 1\n"                         \
    "[item sword]\ntype = weapon\nattack = 2\ndamage = 4\n"                                        \
    "[item dart]\ntype = missile\nattack = 99\ndamage = 1\nbundle = 3\n"                           \
    "[item key]\ntype = key\n"                                                                     \
    "[monster dummy]\nglyph = d\nhealth = 50\nwander = 0\nsleeps = 100\nsight = 0\n"               \
    "[legend]\nd = monster dummy\ni = item cap sword dart\n"

static const char *carried(const struct hero *hero, char letter)
{
    const struct item *item = actor_item_by_letter(&hero->actor, letter);
    return item != NULL ? item->kind->id : "";
}

TEST(all_of_a_stack_is_taken_and_lettered_in_order)
{
    struct hero *hero = play_map("@i\n", KIT, NULL);
    REQUIRE_REFUSAL(hero, "g", "nothing here");
    ck_assert_int_eq(play(hero, "tl"), COMMAND_TOOK_TURN);
    ck_assert_str_eq(play_said(hero),
                     "You take a cap (a).\nYou take a sword (b).\nYou take 3 darts (c).\n");
    struct inventory_entry entries[BACKPACK_LETTERS];
    ck_assert_int_eq(knowledge_inventory(hero, entries), 3);
    ck_assert_int_eq(entries[2].count, 3);
    REQUIRE_REFUSAL(hero, "tl", "nothing there");
}

TEST(an_item_keeps_its_letter_and_a_dropped_one_is_known_as_such)
{
    struct hero *hero = play_map("@i\n", KIT, NULL);
    play(hero, "lgDa");
    ck_assert_str_eq(carried(hero, 'b'), "sword");
    struct known_item here[2];
    ck_assert_int_eq(knowledge_items_at(hero, hero->actor.position, here, 2), 1);
    ck_assert(here[0].dropped);
    play(hero, "Dc");
    ck_assert_int_eq(play_count_lying(hero, "dart"), 3);
    REQUIRE_REFUSAL(hero, "Dz", "no such item");
}

TEST(a_full_backpack_leaves_things_lying)
{
    struct hero *hero = play_map("@i\n", KIT, "state s\non turn\ngive helm\n");
    play_repeat(hero, ".", BACKPACK_LETTERS + 1);
    REQUIRE_SAID(hero, "lands at your feet");
    REQUIRE_REFUSAL(hero, "tl", "no room for a cap");
    ck_assert_int_eq(play_count_lying(hero, "cap"), 1);
}

TEST(equipping_sends_what_was_in_the_slot_back)
{
    struct hero *hero = play_map("@\n", "[hero]\nitems = cap, helm, sword\n" KIT, NULL);
    play(hero, "UaUcUb");
    ck_assert_str_eq(actor_equipped(&hero->actor, SLOT_HELMET)->kind->id, "helm");
    ck_assert(!actor_item_by_letter(&hero->actor, 'a')->equipped);
    struct combat_stats stats = odds_combat_stats(hero, &hero->actor);
    ck_assert(stats.attack == 2 && stats.damage == 6 && stats.defense == 3 && stats.absorbs == 1);
    play(hero, "Ub");
    ck_assert_ptr_null(actor_equipped(&hero->actor, SLOT_HELMET));
}

TEST(potions_move_a_stat_within_its_bounds)
{
    struct hero *hero =
        play_map("@\n",
                 "[hero]\nitems = sour sweet brawn bane\n"
                 "[item sour]\ntype = potion\nstat = dexterity\neffect = -12\n"
                 "[item sweet]\ntype = potion\nstat = dexterity\neffect = 50\n"
                 "[item brawn]\ntype = potion\nstat = strength\neffect = 2\npermanent = yes\n"
                 "[item bane]\ntype = potion\nstat = health\neffect = -20\n",
                 NULL);
    play(hero, "Ua");
    ck_assert_int_eq(actor_stat(&hero->actor, STAT_DEXTERITY), 0);
    play(hero, "UbUc");
    ck_assert_int_eq(actor_stat(&hero->actor, STAT_DEXTERITY), 10);
    ck_assert_int_eq(hero->actor.stats[STAT_STRENGTH].maximum, 12);
    play(hero, "Ud");
    ck_assert_int_eq(hero->game->outcome, OUTCOME_DIED);
    ck_assert_str_eq(hero->game->ending, "Killed by a bane");
}

TEST(a_throw_crosses_gates_stops_at_a_monster_and_can_be_picked_up)
{
    struct hero *hero = play_map("#@=.d..\n", "[hero]\nitems = dart key\n" KIT, NULL);
    struct point path[THROW_RANGE_MAX];
    ck_assert_int_eq(knowledge_throw_path(hero, (struct point){6, 0}, path), 3);
    play_throw(hero, 'a', 5, 0);
    ck_assert_int_eq(play_health(play_monster(hero, "dummy")), 47);
    ck_assert_ptr_nonnull(stage_item_at(hero->game->stage, (struct point){4, 0}, 0));
    ck_assert_int_eq(play_throw(hero, 'a', -1, 0), COMMAND_REFUSED);
    ck_assert_int_eq(play_throw(hero, 'a', 0, 0), COMMAND_REFUSED);
    ck_assert_int_eq(play_throw(hero, 'b', 5, 0), COMMAND_REFUSED);
    ck_assert_int_eq(play_count_carried(hero, "dart"), 2);
}

TEST(strength_lengthens_a_throw)
{
    struct point path[THROW_RANGE_MAX];
    struct hero *hero = play_map("@..............\n", "lit = yes\n", NULL);
    ck_assert_int_eq(knowledge_throw_path(hero, (struct point){14, 0}, path), 7);
    actor_change_stat(&hero->actor, STAT_STRENGTH, 6, true);
    ck_assert_int_eq(knowledge_throw_path(hero, (struct point){14, 0}, path), 9);
}

TEST(potions_are_unknown_until_tried_and_guises_differ_by_seed)
{
    struct hero *hero = play_world(worlds_shipped("depths"), 1);
    const struct thing *kind = catalogue_find(&hero->game->world->catalogue, "potion-of-haste");
    bool differs = false;
    for (int seed = 2; seed < 6; seed++) {
        const struct hero *other = play_world(world_retain(hero->game->world), seed);
        differs |= strcmp(knowledge_name(hero, kind), knowledge_name(other, kind)) != 0;
    }
    ck_assert(differs);
    struct buffer text = {0};
    describe_thing(hero, kind, &text);
    REQUIRE_TEXT(text.data, "until you try it");
    buffer_free(&text);

    actor_add_item(&hero->actor, (struct item){.kind = kind, .letter = 'z'});
    play(hero, "!!!Uz");
    REQUIRE_SAID(hero, "potion is a potion of haste");
    ck_assert_str_eq(knowledge_name(hero, kind), "potion of haste");
}

TEST(names_take_articles_and_plurals)
{
    struct hero *hero = play_map("@\n", NULL, NULL);
    static const struct {
        const char *name;
        int count;
        const char *expected;
    } cases[] = {{"iron key", 1, "an iron key"}, {"boots", 1, "boots"},
                 {"cuirass", 1, "a cuirass"},    {"Marta's ring", 1, "Marta's ring"},
                 {"torch", 2, "2 torches"},      {"potion of light", 3, "3 potions of light"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct thing kind = {.kind = THING_ITEM, .name = cases[i].name};
        struct phrase phrase = describe_item(hero, &(struct item){.kind = &kind}, cases[i].count);
        ck_assert_str_eq(phrase.text, cases[i].expected);
    }
}

TEST(a_scroll_of_naming_names_what_is_carried_and_nothing_else)
{
    struct hero *hero = play_world(worlds_shipped("depths"), 1);
    const struct catalogue *catalogue = &hero->game->world->catalogue;
    const struct thing *venom = catalogue_find(catalogue, "potion-of-venom");
    actor_add_item(&hero->actor, (struct item){.kind = venom, .letter = 'y'});
    actor_add_item(
        &hero->actor,
        (struct item){.kind = catalogue_find(catalogue, "scroll-of-naming"), .letter = 'z'});
    ck_assert(!knowledge_is_identified(hero, venom));
    play(hero, "!!!Uz");
    ck_assert(knowledge_is_identified(hero, venom));
    ck_assert(!knowledge_is_identified(hero, catalogue_find(catalogue, "potion-of-haste")));
}

TEST(health_does_not_mend_on_the_turn_that_a_potion_changes_it)
{
    struct hero *hero = play_map("@\n",
                                 "[hero]\nhealth = 320\nitems = bane\n"
                                 "[item bane]\ntype = potion\nstat = health\neffect = -20\n",
                                 NULL);
    play(hero, "Ua");
    ck_assert_int_eq(play_health(&hero->actor), 300);
    play(hero, ".");
    ck_assert_int_eq(play_health(&hero->actor), 302);
}

TEST(a_step_onto_a_stack_names_two_kinds_in_it)
{
    struct hero *hero = play_map("@12\n",
                                 "[item gem]\ntype = plain\n[item egg]\ntype = plain\n"
                                 "[legend]\n1 = item gem gem egg\n2 = item egg gem egg\n",
                                 NULL);
    play(hero, "l");
    REQUIRE_SAID(hero, "You see 2 gems and an egg here.");
    play(hero, "l");
    REQUIRE_SAID(hero, "You see an egg and a gem here, and more.");
}
