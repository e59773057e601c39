#include "game/describe.h"
#include "game/dump.h"
#include "game/offer.h"
#include "game/phrase.h"
#include "rules/rules.h"
#include "support/play.h"

#include <stdio.h>

TEST(a_count_puts_the_noun_in_the_plural)
{
    static const char *const names[][2] = {
        {"loaf", "2 loaves"},  {"knife", "2 knives"},
        {"staff", "2 staffs"}, {"ruby", "2 rubies"},
        {"key", "2 keys"},     {"torch", "2 torches"},
        {"boots", "2 boots"},  {"leaf of gold", "2 leaves of gold"},
        {"x", "2 xes"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct phrase phrase = phrase_counted(names[i][0], 2);
        ck_assert_str_eq(phrase.text, names[i][1]);
    }
}

TEST(repeats_are_folded_and_the_oldest_messages_make_room)
{
    struct messages messages = {0};
    char text[MESSAGE_SIZE];
    for (int i = 0; i < 100; i++) {
        snprintf(text, sizeof text, "%0*d", 2 * i + 1, i);
        messages_add(&messages, TONE_BAD, text);
    }
    messages_add(&messages, TONE_PLAIN, "Again.");
    messages_add(&messages, TONE_PLAIN, "Again.");
    ck_assert(messages_get(&messages, 0).repeats == 2 && messages_get(&messages, 0).serial == 102);
    ck_assert_str_eq(messages_get(&messages, 1).text, text);
    ck_assert(messages_get(&messages, 1).serial == 100 && messages.notable == 100);
    ck_assert_int_lt(messages.count, 10);
}

static void require_description(const struct hero *hero, const char *id, const char *expected)
{
    struct buffer text = {0};
    describe_thing(hero, catalogue_find(&hero->game->world->catalogue, id), &text);
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(a_description_tells_all_that_a_thing_does)
{
    struct hero *hero =
        play_map("@\n",
                 "[monster imp]\nglyph = i\ndescription = Small.\nspeed = 150\nshoot = 50\n"
                 "causes = slow 3\nchance = 40\nresists = burning, poison\n"
                 "[item cloak]\ntype = armor\nslot = torso\nstealth = 2\n",
                 NULL);
    require_description(
        hero, "imp",
        "Small. It is fast (speed 150%). It attacks from up to six steps away. Its attack slows "
        "to half speed (3 turns), 40% of the time. It is proof against poison, burning.");
    require_description(hero, "cloak", "Monsters notice you 2 steps later.");
}

TEST(the_shipped_catalogue_is_large_and_uses_every_behaviour_and_style)
{
    const struct world *world = worlds_shipped("depths");
    int counts[THING_MARKER + 1] = {0};
    unsigned behaviours = 0;
    unsigned styles = 0;
    for (int i = 0; i < world->catalogue.count; i++) {
        const struct thing *thing = world->catalogue.things[i];
        if (thing->occurrence.frequency == 0 && !thing->unique)
            continue;
        REQUIRE(thing->description[0] != '\0', "%s has no description", thing->id);
        counts[thing->kind]++;
        for (int b = 0; thing->kind == THING_MONSTER && b < BEHAVIOUR_COUNT; b++)
            behaviours |= (unsigned)(thing->monster.weights[b] > 0) << b;
        if (thing->kind == THING_ITEM)
            styles |= 1U << thing->item.style;
    }
    ck_assert(counts[THING_MONSTER] >= 30 && counts[THING_ITEM] >= 60);
    ck_assert(behaviours == (1U << BEHAVIOUR_COUNT) - 1 && styles == (1U << STYLE_COUNT) - 1);
    world_release(world);
}

TEST(the_dump_tells_the_end_the_gear_and_the_place)
{
    struct hero *hero = play_map("#@~#\n", "[hero]\nequipped = axe\n[item axe]\ntype = weapon\n",
                                 "state s\non enter water\nsay Cold!\ndie Drowned.\n");
    play(hero, "l");
    struct buffer text = {0};
    dump_write(hero, "Ada", &text);
    static const char *const parts[] = {
        "Ada in ", "\nDrowned.\n", "turns 1,", "health        20/20", "a  an axe (weapon)",
        " #@~#\n", "  Cold!\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        REQUIRE_TEXT(text.data, parts[i]);
    buffer_free(&text);
}

TEST(the_dump_gives_the_build_and_the_timeline_and_only_its_appendix_identifies)
{
    struct hero *hero = play_world(worlds_shipped("depths"), 1);
    const struct disguise *untried = &hero->game->disguises[0];
    const struct thing *lens = offer_to(hero).lenses[0];
    struct buffer text = {0};
    play(hero, "!");
    rules_apply(hero, (struct command){.kind = COMMAND_LENS, .letter = 'a'});
    dump_write(hero, "Ada", &text);
    REQUIRE_TEXT(strstr(text.data, "lenses: "), lens->name);
    REQUIRE_TEXT(text.data, "Timeline\n  turn 0      took the");
    ck_assert_ptr_null(strstr(text.data, untried->kind->name));
    dump_write_guises(hero->game, &text);
    REQUIRE_TEXT(strstr(text.data, untried->looks_like->item.guise), untried->kind->name);
    buffer_free(&text);
}
