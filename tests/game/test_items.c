#include "game/describe.h"
#include "game/play.h"
#include "game/stage.h"

#define KIT                                                                                        \
    "[item cap]\ntype = armor\nslot = helmet\ndefense = 1\n"                                       \
    "[item helm]\ntype = armor\nslot = helmet\ndefense = 3\nabsorbs = 1\n"                         \
    "[item sword]\ntype = weapon\nattack = 2\ndamage = 4\n"                                        \
    "[item dart]\ntype = missile\nattack = 99\ndamage = 1\nbundle = 3\n"                           \
    "[item key]\ntype = key\n"                                                                     \
    "[monster dummy]\nglyph = d\nhealth = 50\nwander = 0\nsleeps = 100\nsight = 0\n"               \
    "[legend]\nd = monster dummy\ni = item cap sword dart\n"

static const char *carried(const struct game *game, char letter)
{
    const struct item *item = actor_item_by_letter(&game->hero, letter);
    return item != NULL ? item->kind->id : "";
}

TEST(all_of_a_stack_is_taken_and_lettered_in_order)
{
    struct game *game = play_map("@i\n", KIT, NULL);
    REQUIRE_REFUSAL(game, "g", "nothing here");
    ck_assert_int_eq(play(game, "tl"), COMMAND_TOOK_TURN);
    ck_assert_str_eq(play_said(game),
                     "You take a cap (a).\nYou take a sword (b).\nYou take 3 darts (c).\n");
    struct inventory_entry entries[BACKPACK_LETTERS];
    ck_assert_int_eq(knowledge_inventory(game, entries), 3);
    ck_assert_int_eq(entries[2].count, 3);
    REQUIRE_REFUSAL(game, "tl", "nothing there");
}

TEST(an_item_keeps_its_letter_and_a_dropped_one_is_known_as_such)
{
    struct game *game = play_map("@i\n", KIT, NULL);
    play(game, "lgDa");
    ck_assert_str_eq(carried(game, 'b'), "sword");
    struct known_item here[2];
    ck_assert_int_eq(knowledge_items_at(game, game->hero.position, here, 2), 1);
    ck_assert(here[0].dropped);
    play(game, "Dc");
    ck_assert_int_eq(play_count_lying(game, "dart"), 3);
    REQUIRE_REFUSAL(game, "Dz", "no such item");
}

TEST(a_full_backpack_leaves_things_lying)
{
    struct game *game = play_map("@i\n", KIT, "state s\non turn\ngive helm\n");
    play_repeat(game, ".", BACKPACK_LETTERS + 1);
    REQUIRE_SAID(game, "lands at your feet");
    REQUIRE_REFUSAL(game, "tl", "no room for a cap");
    ck_assert_int_eq(play_count_lying(game, "cap"), 1);
}

TEST(equipping_sends_what_was_in_the_slot_back)
{
    struct game *game = play_map("@\n", "[hero]\nitems = cap, helm, sword\n" KIT, NULL);
    play(game, "UaUcUb");
    ck_assert_str_eq(actor_equipped(&game->hero, SLOT_HELMET)->kind->id, "helm");
    ck_assert(!actor_item_by_letter(&game->hero, 'a')->equipped);
    struct prowess prowess = knowledge_prowess(game, &game->hero);
    ck_assert(prowess.attack == 2 && prowess.damage == 6 && prowess.defense == 3 &&
              prowess.absorbs == 1);
    play(game, "Ub");
    ck_assert_ptr_null(actor_equipped(&game->hero, SLOT_HELMET));
}

TEST(potions_move_a_stat_within_its_bounds)
{
    struct game *game =
        play_map("@\n",
                 "[hero]\nitems = sour sweet brawn bane\n"
                 "[item sour]\ntype = potion\nstat = dexterity\neffect = -12\n"
                 "[item sweet]\ntype = potion\nstat = dexterity\neffect = 50\n"
                 "[item brawn]\ntype = potion\nstat = strength\neffect = 2\npermanent = yes\n"
                 "[item bane]\ntype = potion\nstat = health\neffect = -20\n",
                 NULL);
    play(game, "Ua");
    ck_assert_int_eq(actor_stat(&game->hero, STAT_DEXTERITY), 0);
    play(game, "UbUc");
    ck_assert_int_eq(actor_stat(&game->hero, STAT_DEXTERITY), 10);
    ck_assert_int_eq(game->hero.stats[STAT_STRENGTH].maximum, 12);
    play(game, "Ud");
    ck_assert_int_eq(game->outcome, OUTCOME_DIED);
    ck_assert_str_eq(game->ending, "Killed by a bane");
}

TEST(a_throw_crosses_gates_stops_at_a_monster_and_can_be_picked_up)
{
    struct game *game = play_map("#@=.d..\n", "[hero]\nitems = dart key\n" KIT, NULL);
    struct point path[THROW_RANGE_MAX];
    ck_assert_int_eq(knowledge_throw_path(game, (struct point){6, 0}, path), 3);
    play_throw(game, 'a', 5, 0);
    ck_assert_int_eq(play_health(play_monster(game, "dummy")), 47);
    ck_assert_ptr_nonnull(stage_item_at(game->stage, (struct point){4, 0}, 0));
    ck_assert_int_eq(play_throw(game, 'a', -1, 0), COMMAND_REFUSED);
    ck_assert_int_eq(play_throw(game, 'a', 0, 0), COMMAND_REFUSED);
    ck_assert_int_eq(play_throw(game, 'b', 5, 0), COMMAND_REFUSED);
    ck_assert_int_eq(play_count_carried(game, "dart"), 2);
}

TEST(strength_lengthens_a_throw)
{
    struct point path[THROW_RANGE_MAX];
    struct game *game = play_map("@..............\n", "lit = yes\n", NULL);
    ck_assert_int_eq(knowledge_throw_path(game, (struct point){14, 0}, path), 7);
    actor_change_stat(&game->hero, STAT_STRENGTH, 6, true);
    ck_assert_int_eq(knowledge_throw_path(game, (struct point){14, 0}, path), 9);
}

TEST(potions_are_unknown_until_tried_and_guises_differ_by_seed)
{
    struct game *game = play_world(worlds_shipped("depths"), 1);
    const struct thing *kind = catalogue_find(&game->world->catalogue, "potion-of-haste");
    bool differs = false;
    for (int seed = 2; seed < 6; seed++) {
        const struct game *other = play_world(world_retain(game->world), seed);
        differs |= strcmp(knowledge_name(game, kind), knowledge_name(other, kind)) != 0;
    }
    ck_assert(differs);
    struct buffer text = {0};
    describe_thing(game, kind, &text);
    REQUIRE_TEXT(text.data, "until you try it");
    buffer_free(&text);

    actor_add_item(&game->hero, (struct item){.kind = kind, .letter = 'z'});
    play(game, "!!!Uz");
    REQUIRE_SAID(game, "potion is a potion of haste");
    ck_assert_str_eq(knowledge_name(game, kind), "potion of haste");
}

TEST(names_take_articles_and_plurals)
{
    struct game *game = play_map("@\n", NULL, NULL);
    static const struct {
        const char *name;
        int count;
        const char *expected;
    } cases[] = {{"iron key", 1, "an iron key"}, {"boots", 1, "boots"},
                 {"cuirass", 1, "a cuirass"},    {"Marta's ring", 1, "Marta's ring"},
                 {"torch", 2, "2 torches"},      {"potion of light", 3, "3 potions of light"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct thing kind = {.kind = THING_ITEM, .name = cases[i].name};
        struct phrase phrase = describe_item(game, &(struct item){.kind = &kind}, cases[i].count);
        ck_assert_str_eq(phrase.text, cases[i].expected);
    }
}

TEST(a_scroll_of_naming_names_what_is_carried_and_nothing_else)
{
    struct game *game = play_world(worlds_shipped("depths"), 1);
    const struct catalogue *catalogue = &game->world->catalogue;
    const struct thing *venom = catalogue_find(catalogue, "potion-of-venom");
    actor_add_item(&game->hero, (struct item){.kind = venom, .letter = 'y'});
    actor_add_item(&game->hero, (struct item){.kind = catalogue_find(catalogue, "scroll-of-naming"),
                                              .letter = 'z'});
    ck_assert(!knowledge_is_identified(game, venom));
    play(game, "!!!Uz");
    ck_assert(knowledge_is_identified(game, venom));
    ck_assert(!knowledge_is_identified(game, catalogue_find(catalogue, "potion-of-haste")));
}

TEST(health_does_not_mend_on_the_turn_that_a_potion_changes_it)
{
    struct game *game = play_map("@\n",
                                 "[hero]\nhealth = 320\nitems = bane\n"
                                 "[item bane]\ntype = potion\nstat = health\neffect = -20\n",
                                 NULL);
    play(game, "Ua");
    ck_assert_int_eq(play_health(&game->hero), 300);
    play(game, ".");
    ck_assert_int_eq(play_health(&game->hero), 302);
}

TEST(a_step_onto_a_stack_names_two_kinds_in_it)
{
    struct game *game = play_map("@12\n",
                                 "[item gem]\ntype = plain\n[item egg]\ntype = plain\n"
                                 "[legend]\n1 = item gem gem egg\n2 = item egg gem egg\n",
                                 NULL);
    play(game, "l");
    REQUIRE_SAID(game, "You see 2 gems and an egg here.");
    play(game, "l");
    REQUIRE_SAID(game, "You see an egg and a gem here, and more.");
}
