#include "game/offer.h"
#include "rules/rules.h"
#include "support/play.h"

static const char five_lenses[] = "[item one]\ntype = lens\nfrequency = 10\n"
                                  "[item two]\ntype = lens\nfrequency = 10\n"
                                  "[item three]\ntype = lens\nfrequency = 10\n"
                                  "[item often]\ntype = lens\nfrequency = 1000\n"
                                  "[item deep]\ntype = lens\nfrequency = 10\ndepths = 3-9\n"
                                  "[item never]\ntype = lens\n"
                                  "[hero]\noil = 500\nlens_depths = 1 2, 3\n";

static struct hero *start(int seed)
{
    return play_world(worlds_from_map("@.\n", five_lenses, NULL), seed);
}

static enum command_result choose(struct hero *hero, char letter)
{
    return rules_apply(hero, (struct command){.kind = COMMAND_LENS, .letter = letter});
}

TEST(an_offer_stands_until_it_is_answered_and_is_answered_once)
{
    struct hero *hero = start(1);
    const struct thing *second = offer_to(hero).lenses[1];
    ck_assert_int_eq(play(hero, "!l"), COMMAND_TOOK_TURN);
    ck_assert_int_eq(choose(hero, 'd'), COMMAND_REFUSED);
    ck_assert_int_eq(choose(hero, 'b'), COMMAND_INSTANT);
    ck_assert_int_eq(play_count_carried(hero, second->id), 1);
    ck_assert_int_eq(choose(hero, 'a'), COMMAND_REFUSED);
}

TEST(offers_that_were_put_off_come_in_turn_without_what_is_held)
{
    struct hero *hero = start(2);
    hero->game->deepest = 3;
    for (int i = 0; i < 3; i++) {
        struct offer offer = offer_to(hero);
        ck_assert_int_eq(offer.count, OFFER_SIZE);
        for (int j = 0; j < offer.count; j++)
            ck_assert_int_eq(play_count_carried(hero, offer.lenses[j]->id), 0);
        choose(hero, 'a');
    }
    ck_assert_int_eq(offer_to(hero).count, 0);
}

TEST(offers_go_by_seed_frequency_and_depth_and_not_by_play)
{
    int often = 0, ones = 0;
    for (int seed = 0; seed < 20; seed++) {
        struct hero *hero = start(seed);
        struct offer offer = offer_to(hero);
        random_next(&hero->game->random);
        often += strcmp(offer.lenses[0]->id, "often") == 0;
        ones += strcmp(offer.lenses[1]->id, "one") == 0;
        for (int i = 0; i < offer.count; i++) {
            ck_assert_ptr_eq(offer.lenses[i], offer_to(hero).lenses[i]);
            ck_assert_str_ne(offer.lenses[i]->id, "deep");
            ck_assert_str_ne(offer.lenses[i]->id, "never");
        }
    }
    ck_assert_int_gt(often, 16);
    ck_assert(ones > 0 && ones < 20);
}
