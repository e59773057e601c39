/* The two sample worlds, read closely. */
#include "check/check.h"
#include "support/world_examples.h"

TEST(the_armoury_has_its_doors_and_items)
{
    const struct world *world = worlds_sample("armoury");
    const struct level *level = world->levels[0].drawn;
    struct placements stack = level_placed(level, PLACEMENT_ITEM, (struct point){17, 1});

    ck_assert_str_eq(world->name, "The Armoury");
    ck_assert(world->levels[0].lit && world->levels[0].sight == 8 && !world->generated);
    ck_assert(size_equal(level->size, (struct size){21, 5}));
    ck_assert(point_equal(level->start, (struct point){2, 2}));
    ck_assert_str_eq(terrain_at(level, 10, 0), "void");
    ck_assert_str_eq(terrain_at(level, -1, 2), "void");
    ck_assert_str_eq(terrain_at(level, 8, 2), "closed-door");
    ck_assert_str_eq(terrain_at(level, 14, 2), "locked-door");
    ck_assert_str_eq(placed_at(level, PLACEMENT_LOCK, 14, 2), "iron-key");
    ck_assert_str_eq(placed_at(level, PLACEMENT_LOCK, 15, 2), "nothing");
    ck_assert_int_eq(stack.count, 2);
    ck_assert_str_eq(stack.all[0].thing->id, "leather-cap");
    ck_assert_str_eq(stack.all[1].thing->id, "short-sword");
    ck_assert_int_eq(level_count_terrain(level, thing_builtin(TERRAIN_WATER)), 2);
    world_release(world);
}

TEST(the_gate_has_a_legend_for_each_level)
{
    const struct world *world = worlds_sample("gate");
    const struct level_plan *hall = world_find_level(world, "hall");
    const struct level *cellar = world->levels[hall->next].drawn;
    const struct thing *far_side = catalogue_find(&world->catalogue, "far-side");

    ck_assert_int_eq(world->start, hall->index);
    ck_assert_str_eq(terrain_at(hall->drawn, 7, 1), "open-door");
    ck_assert_str_eq(terrain_at(hall->drawn, 2, 3), "gate");
    ck_assert_str_eq(terrain_at(hall->drawn, 11, 5), "floor");
    ck_assert_str_eq(placed_at(hall->drawn, PLACEMENT_MONSTER, 9, 2), "bug");
    ck_assert_str_eq(terrain_at(cellar, 3, 1), "floor");
    ck_assert_str_eq(terrain_at(cellar, 50, 1), "void");
    ck_assert_str_eq(placed_at(cellar, PLACEMENT_TELEPORTER, 3, 2), "far-side");
    ck_assert(point_equal(level_next_marker(cellar, far_side, NULL)->at, (struct point){94, 1}));
    world_release(world);
}

TEST(the_summary_tells_of_each_level)
{
    const struct world *world = worlds_sample("gate");
    struct buffer out = {0};

    check_summarise(world, &out);
    ck_assert_str_eq(
        buffer_text(&out),
        "world gate (The Gate): 2 levels, starts in hall\n"
        "  defines 0 terrains, 3 items, 1 monster, 1 marker\n"
        "  level hall (Hall): 12x6, 3 items, 1 monster, a story of 2 states and 5 rules; next "
        "cellar\n"
        "  level cellar (Cellar): 99x4, 0 items, 0 monsters, a story of 1 state and 2 rules\n");
    buffer_free(&out);
    world_release(world);
}
