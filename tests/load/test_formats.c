/* What format 2 adds to sections and legends, and that format 1 stays as it is. */
#include "generate/generate.h"
#include "support/test.h"
#include "support/worlds.h"

#include <stdlib.h>

#define WORLD_1 "[world]\nname = W\nstart = a\n"
#define WORLD_2 WORLD_1 "format = 2\n"
#define DRAWN "[level a]\nname = A\nmap = a.map\n"
#define GENERATED                                                                                  \
    "[level a]\nname = A\ngenerate = rooms\nvault = v\n[vault v]\nmap = v.map\n"                   \
    "[item gem]\ntype = plain\n[monster rat]\nglyph = r\n[legend]\n"

static const struct thing *find(const struct world *world, const char *id)
{
    return catalogue_find(&world->catalogue, id);
}

TEST(a_thing_takes_what_it_lacks_from_its_models_in_any_folder_and_order)
{
    static const char ini[] =
        WORLD_2 "include = lib\n" DRAWN "[monster king]\nlike = big\nglyph = K\nflee = 20\n"
                "[monster big]\nlike = rat\nhealth = 9\n"
                "[item mail]\nlike = vest\nabsorbs = 3\n";
    static const char lib[] =
        "[monster rat]\nname = brown rat\nglyph = r\nascii = x\ndamage = 5\nfrequency = 7\n"
        "items = vest\n[item vest]\ntype = armor\nslot = torso\nabsorbs = 1\ndefense = 2\n";
    const struct world *world = WORLD_OF("world.ini", ini, "a.map", "@", "../lib/a.ini", lib);
    const struct thing *king = find(world, "king");

    ck_assert_str_eq(king->name, "king");
    ck_assert_int_eq(king->occurrence.frequency, 0);
    ck_assert_int_eq(king->ascii_glyph, 'K');
    ck_assert_int_eq(king->combat.damage, 5);
    ck_assert_int_eq(king->monster.stats[STAT_HEALTH], 9);
    ck_assert_int_eq(king->monster.weights[BEHAVIOUR_HUNT], 70);
    ck_assert_int_eq(king->monster.weights[BEHAVIOUR_FLEE], 20);
    ck_assert_ptr_eq(king->monster.items.links[0].thing, find(world, "vest"));
    ck_assert_int_eq(find(world, "mail")->item.slot, SLOT_TORSO);
    ck_assert_int_eq(find(world, "mail")->combat.absorbs, 3);
    ck_assert_int_eq(find(world, "mail")->combat.defense, 2);
    world_release(world);
}

static const struct {
    const char *ini, *message;
    int errors;
} wrong_files[] = {
    {WORLD_1 DRAWN "[monster a]\nglyph = a\n[monster b]\nlike = a", ":10: like in [monster] needs",
     1},
    {WORLD_2 "include = old\n" DRAWN, "old/a.ini:4: like in [item] needs 'format = 2'", 1},
    {WORLD_1 "include = later\n" DRAWN, "later/a.ini:2: format 9 needs a later gloamd", 1},
    {WORLD_2 DRAWN "[monster a]\nlike = a", ":9: like goes in a circle: a is like a", 1},
    {WORLD_2 DRAWN "[item a]\nlike = b\n[item b]\nlike = a\n[item c]\nlike = a",
     "a is like b is like a", 2},
    {WORLD_2 DRAWN "[item a]\nlike = gone\n[item b]\nlike = a", ":9: unknown item 'gone'", 1},
    {WORLD_2 DRAWN "[item a]\ntype = key\n[monster b]\nlike = a", ":11: 'a' is no monster", 1},
    {WORLD_2 DRAWN "[item a]\ntype = key\nworth = x\n[item b]\nlike = a", ":10: worth is 'x'", 1},
    {WORLD_1 GENERATED "? = wall | floor", "choosing with | needs 'format = 2'", 1},
    {WORLD_2 GENERATED "? = 0 item gem | floor", "a weight is 0; expected", 1},
    {WORLD_2 GENERATED "? = locked-door gem | floor", "locked-door cannot be chosen", 1},
    {WORLD_2 GENERATED "? = floor |", "nothing is named", 1},
    {WORLD_2 GENERATED "? = floor\n+ = wall | floor", "vault 'v' has no way in", 1},
    {WORLD_2 DRAWN "[legend]\n@ = floor | water", "a.map:1:1: the code of test/world.ini:9 chooses",
     1},
    {WORLD_2 DRAWN "[legend]\n9-2 = wall", ":9: the range 9-2 runs backwards", 1},
    {WORLD_1 DRAWN "[legend]\n# = wall, . = floor", "is a code and starts no comment", 1},
    {WORLD_1 DRAWN "[legend]\n; = the outer walls", "is a code and starts no comment", 1},
};

TEST_LOOP(a_fault_is_reported_once_where_it_is, COUNT_OF(wrong_files))
{
    struct diagnostics diagnostics = {0};
    const char *files[] = {"world.ini",
                           wrong_files[iteration].ini,
                           "a.map",
                           "@",
                           "v.map",
                           "###\n#?+\n###",
                           "../old/a.ini",
                           "[item a]\ntype = key\n[item b]\nlike = a",
                           "../later/a.ini",
                           "[folder]\nformat = 9\n[novelty]",
                           NULL};

    ck_assert_ptr_null(worlds_try_files(files, &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), wrong_files[iteration].message);
    REQUIRE(diagnostics.errors == wrong_files[iteration].errors, "%s", diagnostics.text.data);
    diagnostics_free(&diagnostics);
}

TEST(a_chain_of_like_has_a_limit)
{
    struct diagnostics diagnostics = {0};
    struct buffer ini = {0};

    buffer_add_text(&ini, WORLD_2 DRAWN "[item i0]\ntype = key\n");
    for (int i = 1; i <= 17; i++)
        buffer_printf(&ini, "[item i%d]\nlike = i%d\n", i, i - 1);
    ck_assert_ptr_null(worlds_try_files((const char *[]){"world.ini", ini.data, "a.map", "@", NULL},
                                        &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "expected at most 16 models");
    ck_assert_int_eq(diagnostics.errors, 1);
    diagnostics_free(&diagnostics);
    buffer_free(&ini);
}

TEST(a_world_of_format_1_can_include_a_folder_of_format_2)
{
    const char *ini = WORLD_1 "include = lib\n" DRAWN;
    const struct world *world = WORLD_OF("world.ini", ini, "a.map", "@", "../lib/a.ini",
                                         "[item a]\ntype = key\n[item b]\nlike = a", "../lib/z.ini",
                                         "[folder]\nformat = 2");

    ck_assert_int_eq(find(world, "b")->item.type, ITEM_KEY);
    world_release(world);
}

TEST(a_thing_that_is_like_itself_amends_the_definition_that_it_hides)
{
    const struct world *world = WORLD_OF(
        "world.ini", WORLD_2 "include = far near\n" DRAWN "[item a]\nlike = a\nworth = 3", "a.map",
        "@", "../near/a.ini", "[folder]\nformat = 2\n[item a]\nlike = a\nworth = 2\nfrequency = 7",
        "../far/a.ini", "[item a]\ntype = key\nname = old key\nworth = 1");
    const struct thing *key = find(world, "a");

    ck_assert_int_eq(key->item.type, ITEM_KEY);
    ck_assert_int_eq(key->item.worth, 3);
    ck_assert_int_eq(key->occurrence.frequency, 7);
    ck_assert_str_eq(key->name, "old key");
    world_release(world);
}

TEST(each_cell_of_a_random_code_chooses_by_weight)
{
    const struct world *world = WORLD_OF(
        "world.ini",
        WORLD_2 GENERATED "? = 6 item gem | 3 water, marker pool | monster rat | 2 nothing",
        "v.map", "########\n#??????+\n#??????#\n########");
    int counts[PLACEMENT_KIND_COUNT] = {0};

    for (int i = 0; i < 100; i++) {
        struct level *level =
            generate_level(world, &world->levels[0], &(struct seed){{(uint8_t)i}});
        const struct placements *pools = &level->placements[PLACEMENT_MARKER];

        for (int kind = 0; kind < PLACEMENT_KIND_COUNT; kind++)
            counts[kind] += level->placements[kind].count;
        for (int j = 0; j < pools->count; j++)
            ck_assert_str_eq(level_terrain(level, pools->all[j].at)->id, "water");
        level_release(level);
    }
    ck_assert_int_lt(abs(counts[PLACEMENT_ITEM] - 600), 60);
    ck_assert_int_lt(abs(counts[PLACEMENT_MARKER] - 300), 50);
    ck_assert_int_lt(abs(counts[PLACEMENT_MONSTER] - 100), 35);
    world_release(world);
}

TEST_LOOP(a_range_yields_to_a_narrower_one_and_in_format_1_to_any_code, 2)
{
#define RANGES                                                                                     \
    "[level a]\nname = A\nmap = a.csv\n[legend]\n7 = gate\n"                                       \
    "[legend a]\n0-47 = wall\n2-3 = water\n3 = fire\n"
    const struct world *world = WORLD_OF(
        "world.ini", iteration == 0 ? WORLD_1 RANGES : WORLD_2 RANGES, "a.csv", "0,47,2,3,7,@");
    const char *expected[] = {"wall", "wall", "water", "fire", iteration == 0 ? "gate" : "wall"};

    for (int x = 0; x < (int)COUNT_OF(expected); x++)
        ck_assert_str_eq(level_terrain(world->levels[0].drawn, (struct point){x, 0})->id,
                         expected[x]);
    world_release(world);
}
