/* What every generated level promises, checked by a walk that shares no code with the generator. */
#include "generate/generate.h"
#include "support/test.h"
#include "support/worlds.h"

#include <stdio.h>

static const char *const layouts[] = {"rooms", "caves", "beacons", "catacombs"};

static struct seed numbered_seed(long number)
{
    char text[SEED_TEXT_SIZE];
    snprintf(text, sizeof text, "%ld", number);
    return seed_from_text(text);
}

struct walk {
    const struct level *level;
    const struct thing *key; /* the one that is held, or NULL */
    bool *reached;
    struct point *queue;
    int count;
};

static bool *reached(const struct walk *walk, struct point at)
{
    return &walk->reached[at.y * walk->level->size.width + at.x];
}

/* The bars of a puzzle count as open: tests/author/test_depths.c opens them. */
static bool gives_way(const struct terrain *terrain)
{
    const struct thing *after = terrain->ignites.thing;
    return terrain->flammable || (after != NULL && after->terrain.walkable);
}

static bool is_safe_way(const struct level *level, struct point at)
{
    const struct thing *terrain = level_terrain(level, at);
    return thing_is_door(terrain) || gives_way(&terrain->terrain) ||
           (terrain->terrain.walkable && terrain->terrain.like != TERRAIN_TRAP);
}

/* Goes wherever it can from the start, but never over a trap. */
static struct walk walk_level(const struct level *level, const struct thing *key)
{
    size_t cells = (size_t)level->size.width * (size_t)level->size.height;
    struct walk walk = {level, key, xcalloc(cells, sizeof(bool)),
                        xcalloc(cells, sizeof(struct point)), 0};
    walk.queue[walk.count++] = level->start;
    *reached(&walk, level->start) = true;
    for (int head = 0; head < walk.count; head++) {
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct point next = point_step(walk.queue[head], direction);
            REQUIRE(point_inside(next, level->size), "the level leaks at %d,%d", next.x, next.y);
            if (*reached(&walk, next) || !is_safe_way(level, next))
                continue;
            const struct thing *lock = level_first_placed(level, PLACEMENT_LOCK, next);
            if (lock == NULL || lock == key) {
                *reached(&walk, next) = true;
                walk.queue[walk.count++] = next;
            }
        }
    }
    return walk;
}

static void walk_free(struct walk *walk)
{
    free(walk->reached);
    free(walk->queue);
}

static int count_like(const struct level *level, enum terrain_kind like)
{
    int count = 0;
    for (int i = 0; i < level->palette_count; i++)
        count += level->palette[i].thing->terrain.like == like ? level->palette[i].cell_count : 0;
    return count;
}

static int count_placed(const struct level *level, enum placement_kind kind, const char *id)
{
    int count = 0;
    for (int i = 0; i < level->placements[kind].count; i++)
        count += strcmp(level->placements[kind].all[i].thing->id, id) == 0;
    return count;
}

/* The key of the level's locks, which must be found with none held; NULL if it has no lock. */
static const struct thing *find_key(const struct level *level)
{
    if (level->placements[PLACEMENT_LOCK].count == 0)
        return NULL;
    const struct thing *key = level->placements[PLACEMENT_LOCK].all[0].thing;
    const struct placements *items = &level->placements[PLACEMENT_ITEM];
    struct walk walk = walk_level(level, NULL);
    int found = 0;
    for (int i = 0; i < items->count; i++)
        found += items->all[i].thing == key && *reached(&walk, items->all[i].at);
    walk_free(&walk);
    REQUIRE(found == 1, "%d of %s before its lock", found, key->id);
    return key;
}

static void check_connected(const struct level *level, const char *label)
{
    struct walk walk = walk_level(level, find_key(level));
    for (int i = 0; i < level->size.width * level->size.height; i++) {
        struct point at = {i % level->size.width, i / level->size.width};
        REQUIRE(*reached(&walk, at) || !is_safe_way(level, at) ||
                    level_terrain(level, at)->terrain.lingers,
                "%s: %d,%d is cut off", label, at.x, at.y);
    }
    const struct placements *items = &level->placements[PLACEMENT_ITEM];
    for (int i = 0; i < items->count; i++)
        REQUIRE(*reached(&walk, items->all[i].at), "%s: %s is out of reach", label,
                items->all[i].thing->id);
    walk_free(&walk);
}

static void check_monsters(const struct level *level, const char *label)
{
    const struct placements *monsters = &level->placements[PLACEMENT_MONSTER];
    for (int i = 0; i < monsters->count; i++) {
        const struct placement *monster = &monsters->all[i];
        const struct terrain *ground = &level_terrain(level, monster->at)->terrain;
        REQUIRE(level_placed(level, PLACEMENT_MONSTER, monster->at).count == 1 &&
                    !point_equal(monster->at, level->start),
                "%s: %s shares its cell", label, monster->thing->id);
        REQUIRE(monster->thing->monster.aquatic ? ground->like == TERRAIN_WATER : ground->walkable,
                "%s: %s cannot live where it is", label, monster->thing->id);
    }
}

static void check_level(const struct world *world, const struct level_plan *plan, long number)
{
    struct seed seed = numbered_seed(number);
    struct level *level = generate_level(world, plan, &seed);
    char *label = xasprintf("%s, seed %ld", plan->id, number);
    check_connected(level, label);
    check_monsters(level, label);
    REQUIRE(count_like(level, TERRAIN_STAIRS_DOWN) == (plan->next != WORLD_NO_LEVEL),
            "%s: wrong stairs down", label);
    REQUIRE((level_terrain(level, level->start)->terrain.like == TERRAIN_STAIRS_UP) ==
                (plan->index != world->start),
            "%s: wrong stairs up", label);
    free(label);
    level_release(level);
}

/* Two levels, of which the first has these keys. Their vault has a lock, and two ways in. */
static const struct world *try_recipe(const char *keys, struct diagnostics *diagnostics)
{
    char *ini = xasprintf("[world]\nname = Test\nstart = top\n"
                          "[level top]\nname = Top\nnext = bottom\n%s\n"
                          "[level bottom]\nname = Bottom\ngenerate = rooms\n"
                          "[vault cell]\nmap = cell.map\n"
                          "[legend cell]\nL = locked-door key\n$ = marker treasure\n"
                          "[item key]\ntype = key\n"
                          "[item coin]\ntype = plain\nfrequency = 1\n"
                          "[monster rat]\nglyph = r\nfrequency = 5\ngroup = 3\ndepths = 1-2\n"
                          "[monster eel]\nglyph = e\nfrequency = 5\naquatic = yes\n"
                          "[monster ogre]\nglyph = O\nfrequency = 5\ndepths = 3-9\n"
                          "[terrain pit]\nlike = trap\nfrequency = 1\n"
                          "[terrain gulf]\nlike = obstacle\n",
                          keys);
    const struct world *world =
        worlds_try_files((const char *const[]){"world.ini", ini, "cell.map",
                                               "  #####\n###.$.#\nL.....#\n###L###\n", NULL},
                         diagnostics);
    free(ini);
    return world;
}

static const struct world *world_with(const char *layout, const char *keys)
{
    struct diagnostics diagnostics = {0};
    char *all = xasprintf("generate = %s\n%s", layout, keys);
    const struct world *world = try_recipe(all, &diagnostics);
    REQUIRE(world, "%s", buffer_text(&diagnostics.text));
    diagnostics_free(&diagnostics);
    free(all);
    return world;
}

static struct level *first_level(const struct world *world, long number)
{
    struct seed seed = numbered_seed(number);
    return generate_level(world, &world->levels[world->start], &seed);
}

static void check_seeds(const char *layout, const char *keys, long seeds)
{
    const struct world *world = world_with(layout, keys);
    for (long number = 0; number < seeds; number++)
        check_level(world, &world->levels[world->start], number);
    world_release(world);
}

TEST_LOOP(a_thousand_seeds_of_each_layout_can_be_finished, COUNT_OF(layouts))
{
    check_seeds(layouts[iteration],
                "vault = cell\ngulf = gulf\nlamp = gulf\ntraps = 6\n"
                "patches = water water gulf\nfixtures = gulf gulf",
                1000);
}

TEST_LOOP(a_small_level_choked_with_obstacles_can_be_finished, COUNT_OF(layouts))
{
    check_seeds(layouts[iteration],
                "size = 40x15\nvault = cell\ntraps = 50\nmonsters = 50\nloot = 50\n"
                "patches = gulf gulf gulf gulf gulf gulf gulf gulf gulf gulf gulf gulf water",
                100);
}

TEST_LOOP(the_largest_level_can_be_finished, COUNT_OF(layouts))
{
    check_seeds(layouts[iteration], "size = 120x50", 5);
}

TEST(every_level_of_the_depths_can_be_finished)
{
    const struct world *world = worlds_shipped("depths");
    ck_assert_int_eq(world->level_count, 15);
    for (int i = 0; i < world->level_count; i++) {
        for (long number = 0; number < test_setting("GLOAMD_SEEDS", 40); number++)
            check_level(world, &world->levels[i], number);
    }
    world_release(world);
}

TEST(the_daily_dungeon_is_that_of_the_depths)
{
    const struct world *depths = worlds_shipped("depths"), *daily = worlds_shipped("daily");
    struct seed seed = numbered_seed(1);
    ck_assert(daily->daily && !depths->daily);
    for (int i = 0; i < depths->level_count; i++) {
        const struct level_plan *plan = &depths->levels[i];
        struct level *one = generate_level(depths, plan, &seed);
        struct level *other = generate_level(daily, world_find_level(daily, plan->id), &seed);
        ck_assert(hash_equal(&one->hash, &other->hash));
        if (plan->next == WORLD_NO_LEVEL)
            ck_assert_int_eq(count_placed(one, PLACEMENT_ITEM, "dawnstone"), 1);
        level_release(one);
        level_release(other);
    }
    world_release(depths);
    world_release(daily);
}

TEST_LOOP(a_level_depends_on_its_seed_and_not_on_what_was_made_before, COUNT_OF(layouts))
{
    const struct world *world = world_with(layouts[iteration], "");
    struct level *levels[] = {first_level(world, 1), first_level(world, 2), first_level(world, 1)};
    ck_assert(!hash_equal(&levels[0]->hash, &levels[1]->hash));
    ck_assert(hash_equal(&levels[0]->hash, &levels[2]->hash));
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        level_release(levels[i]);
    world_release(world);
}

TEST(a_level_holds_what_its_recipe_and_depth_ask_for)
{
    const struct world *world =
        world_with("rooms", "depth = 3\nmonsters = 7\nloot = 4\ntraps = 3\nvault = cell\n"
                            "supplies = coin, coin");
    struct level *level = first_level(world, 1);
    ck_assert_int_eq(count_placed(level, PLACEMENT_MONSTER, "ogre"), 7);
    ck_assert_int_eq(level->placements[PLACEMENT_MONSTER].count, 7);
    ck_assert_int_eq(count_placed(level, PLACEMENT_ITEM, "coin"), 4 + 2 + 1);
    ck_assert_int_eq(level->placements[PLACEMENT_LOCK].count, 2);
    ck_assert_int_eq(level->placements[PLACEMENT_MARKER].count, 0);
    ck_assert_int_eq(count_like(level, TERRAIN_TRAP), 3);
    ck_assert_int_gt(count_like(level, TERRAIN_CLOSED_DOOR), 0);
    level_release(level);
    world_release(world);
}

TEST_LOOP(a_key_that_stays_in_its_lock_is_laid_once_for_each, 2)
{
    char *ini = xasprintf("[world]\nname = Test\nstart = top\n"
                          "[level top]\nname = Top\ngenerate = rooms\nvault = cell\n"
                          "[vault cell]\nmap = cell.map\n[legend cell]\nL = locked-door key\n"
                          "[item key]\ntype = key\nsingle_use = %d\n",
                          iteration);
    const struct world *world = WORLD_OF("world.ini", ini, "cell.map", "#####\nL.L.#\n#####\n");
    struct level *level = first_level(world, 1);
    ck_assert_int_eq(count_placed(level, PLACEMENT_ITEM, "key"), 1 + iteration);
    level_release(level);
    world_release(world);
    free(ini);
}

/* A loop goes round something: a wall that is not joined to the rock outside the level. */
static int count_enclosed_rock(const struct level *level)
{
    int width = level->size.width, cells = width * level->size.height;
    struct walk walk = {level, NULL, xcalloc((size_t)cells, sizeof(bool)),
                        xcalloc((size_t)cells, sizeof(struct point)), 1};
    int enclosed = 0;
    walk.reached[0] = true;
    for (int head = 0; head < walk.count; head++) {
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct point next = point_step(walk.queue[head], direction);
            if (point_inside(next, level->size) && !*reached(&walk, next) &&
                !is_safe_way(level, next)) {
                *reached(&walk, next) = true;
                walk.queue[walk.count++] = next;
            }
        }
    }
    for (int i = 0; i < cells; i++)
        enclosed += !walk.reached[i] && !is_safe_way(level, (struct point){i % width, i / width});
    walk_free(&walk);
    return enclosed;
}

TEST_LOOP(nearly_every_level_has_a_loop, COUNT_OF(layouts))
{
    enum { SEEDS = 50, MORE_THAN_PILLARS = 25 };
    const struct world *world = world_with(layouts[iteration], "vault_chance = 0\ntraps = 0");
    int looped = 0;
    for (long number = 0; number < SEEDS; number++) {
        struct level *level = first_level(world, number);
        looped += count_enclosed_rock(level) > MORE_THAN_PILLARS;
        level_release(level);
    }
    ck_assert_int_ge(looped, SEEDS * 9 / 10);
    world_release(world);
}

static const struct {
    const char *keys, *error;
} wrong_recipes[] = {
    {"generate = cave", "world.ini:7: generate is 'cave'; expected one of rooms, caves"},
    {"generate = rooms\nsize = 80", "world.ini:8: size is '80'; expected WIDTHxHEIGHT from 40x15"},
    {"generate = rooms\nsize = 1000x20", "to 120x50"},
    {"generate = rooms\nmonsters = 51", "monsters is '51'; expected a whole number from 0 to 50"},
    {"generate = rooms\nvault = cel", "unknown vault 'cel'; did you mean 'cell'?"},
    {"generate = rooms\nvault = treasury", "expected the name of a [vault] section"},
    {"generate = rooms\nfloor = pit", "floor is 'pit'; expected a terrain that is safe to walk on"},
    {"generate = rooms\nwall = water", "expected a terrain that cannot be walked on"},
    {"generate = rooms\nwall = closed-door", "expected a terrain that cannot be walked on"},
    {"generate = rooms\nsupplies = coin rat", "world.ini:8: "},
    {"generate = rooms\npatches = watr", "'water'"},
};

TEST_LOOP(a_wrong_recipe_is_reported_by_line, COUNT_OF(wrong_recipes))
{
    struct diagnostics diagnostics = {0};
    ck_assert_ptr_null(try_recipe(wrong_recipes[iteration].keys, &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), wrong_recipes[iteration].error);
    ck_assert_int_eq(diagnostics.errors, 1);
    diagnostics_free(&diagnostics);
}

static const struct {
    const char *map, *error;
} wrong_vaults[] = {
    {"###\n#.#\n###\n", "world.ini:9: vault 'cell' has no way in"},
    {"#####################\n+...................#\n#####################\n",
     "world.ini:4: vault 'cell' is too large for this level"},
};

TEST_LOOP(a_wrong_vault_is_reported_by_line, COUNT_OF(wrong_vaults))
{
    static const char ini[] = "[world]\nname = Test\nstart = top\n"
                              "[level top]\nname = Top\ngenerate = rooms\nsize = 40x15\n"
                              "vault = cell\n[vault cell]\nmap = cell.map\n";
    const char *const files[] = {"world.ini", ini, "cell.map", wrong_vaults[iteration].map, NULL};
    struct diagnostics diagnostics = {0};
    ck_assert_ptr_null(worlds_try_files(files, &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), wrong_vaults[iteration].error);
    diagnostics_free(&diagnostics);
}
