#include "load/thing_read.h"
#include "support/test.h"

#include <stdlib.h>

static struct thing *read_thing(enum thing_kind kind, const char *lines, struct diagnostics *found)
{
    struct ini ini;
    char *text = xasprintf("[%s x]\n%s\n", thing_kind_words[kind], lines);
    ini_parse(&ini, "a.ini", text, strlen(text), found);
    struct thing *thing = thing_read(kind, &ini.sections[0], NULL, found);
    ini_free(&ini);
    free(text);
    return thing;
}

static const struct {
    enum thing_kind kind;
    const char *lines, *error;
} faults[] = {
    {THING_TERRAIN, "", "a.ini:1: [terrain x] has no like"},
    {THING_TERRAIN, "like = lava", "a.ini:2: like is 'lava'; expected one of void, wall"},
    {THING_ITEM, "damage = 3", "has no type"},
    {THING_ITEM, "type = sword\ndamage = 3", "type is 'sword'"},
    {THING_ITEM, "type = armor", "has no slot"},
    {THING_ITEM, "type = armor\nslot = weapon", "expected one of helmet"},
    {THING_ITEM, "type = key\nabsorbs = 1",
     "a.ini:3: unknown [item] key (for type = key) 'absorbs'"},
    {THING_ITEM, "type = potion\nstat = health", "has no effect"},
    {THING_ITEM, "type = potion\neffect = 2", "has no stat"},
    {THING_ITEM, "type = potion\ncauses = poison 999", "a number from 1 to 250"},
    {THING_ITEM, "type = key\nname =", "name has 0 bytes"},
    {THING_ITEM, "type = key\ndepths = 7-3", "rising range"},
    {THING_ITEM, "type = key\ncolor = #12345", "expected one of black"},
    {THING_MONSTER, "health = 3", "has no glyph"},
    {THING_MONSTER, "glyph = ab", "one character"},
    {THING_MONSTER, "glyph = @", "the hero's @"},
    {THING_MONSTER, "glyph = m\nhelth = 3", "did you mean 'health'"},
    {THING_MONSTER, "glyph = m\nhunt = 101", "0 to 100"},
    {THING_MONSTER, "glyph = m\nsummon = 5", "has no summons"},
};

TEST_LOOP(one_fault_in_a_definition_makes_one_error, COUNT_OF(faults))
{
    struct diagnostics found = {0};
    thing_free(read_thing(faults[iteration].kind, faults[iteration].lines, &found));
    REQUIRE_TEXT(buffer_text(&found.text), faults[iteration].error);
    ck_assert_int_eq(found.errors, 1);
    diagnostics_free(&found);
}

TEST(definitions_are_read_as_people_write_them)
{
    struct diagnostics found = {0};
    struct thing *thing =
        read_thing(THING_ITEM,
                   "SLOT = Boots ; feet\nType = armour\nColour = #A0b0C0 ; grey\nglyph = #\n"
                   "name = bottes n° 1; usées\ndepths = 2 - 5",
                   &found);
    ck_assert_str_eq(buffer_text(&found.text), "");
    ck_assert(thing->item.slot == SLOT_BOOTS && thing->color == 0xa0b0c0 && thing->glyph == '#');
    ck_assert(thing->occurrence.min_depth == 2 && thing->occurrence.max_depth == 5);
    ck_assert_str_eq(thing->name, "bottes n° 1; usées");
    thing_free(thing);

    thing = read_thing(THING_TERRAIN, "glyph = ≈\nlike = water", &found);
    ck_assert(thing->ascii_glyph == '~' && thing->terrain.walkable && found.errors == 0);
    thing_free(thing);

    thing = read_thing(THING_MONSTER, "glyph = é", &found);
    ck_assert_int_eq(thing->ascii_glyph, 'e');
    thing_free(thing);
}
