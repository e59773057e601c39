#include "generate/level_cache.h"
#include "support/test.h"
#include "support/worlds.h"

struct scene {
    const struct world *world;
    struct level_cache *cache;
};

static const struct world *two_levels(void)
{
    return WORLD_OF("world.ini", "[world]\nname = Test\nstart = top\n"
                                 "[level top]\nname = Top\ngenerate = rooms\nnext = bottom\n"
                                 "[level bottom]\nname = Bottom\ngenerate = rooms\n");
}

static struct scene scene_open(const struct world *world)
{
    return (struct scene){world, level_cache_new()};
}

static void scene_close(struct scene *scene)
{
    ck_assert_uint_eq(level_cache_count(scene->cache), 0);
    level_cache_free(scene->cache);
    world_release(scene->world);
}

static const struct level *get(const struct scene *scene, int index, const char *seed_text)
{
    struct seed seed = seed_from_text(seed_text);
    return level_cache_get(scene->cache, scene->world, &scene->world->levels[index], &seed);
}

TEST(a_level_is_held_once_until_its_last_player_leaves)
{
    struct scene scene = scene_open(two_levels());
    const struct level *first = get(&scene, 0, "monday"), *second = get(&scene, 0, "monday");
    ck_assert_ptr_eq(first, second);
    level_release(first);
    ck_assert_uint_eq(level_cache_count(scene.cache), 1);
    level_release(second);
    ck_assert_uint_eq(level_cache_count(scene.cache), 0);

    level_release(get(&scene, 0, "monday"));
    scene_close(&scene);
}

TEST(other_seeds_depths_and_worlds_have_levels_of_their_own)
{
    struct scene scene = scene_open(two_levels());
    struct scene reloaded = {two_levels(), scene.cache};
    const struct level *levels[] = {get(&scene, 0, "monday"), get(&scene, 0, "tuesday"),
                                    get(&scene, 1, "monday"), get(&reloaded, 0, "monday")};
    ck_assert_uint_eq(level_cache_count(scene.cache), COUNT_OF(levels));
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        level_release(levels[i]);
    world_release(reloaded.world);
    scene_close(&scene);
}

TEST(a_level_from_a_save_is_shared_with_saves_and_new_games)
{
    struct scene scene = scene_open(two_levels());
    struct buffer bytes = {0};
    const struct level *original = get(&scene, 0, "monday");
    level_encode(original, &bytes);
    level_release(original);

    const struct level *levels[] = {
        level_cache_adopt(scene.cache, scene.world,
                          level_decode(bytes.data, bytes.length, &scene.world->catalogue)),
        NULL, NULL};
    levels[1] = get(&scene, 0, "monday");
    levels[2] = level_cache_adopt(scene.cache, scene.world,
                                  level_decode(bytes.data, bytes.length, &scene.world->catalogue));
    ck_assert(levels[0] && levels[1] == levels[0] && levels[2] == levels[0]);
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        level_release(levels[i]);
    buffer_free(&bytes);
    scene_close(&scene);
}

TEST(a_drawn_level_is_the_worlds_own)
{
    struct scene scene = scene_open(worlds_sample("armoury"));
    const struct level *level = get(&scene, 0, "monday");
    ck_assert_ptr_eq(level, scene.world->levels[0].drawn);
    ck_assert_uint_eq(level_cache_count(scene.cache), 0);
    level_release(level);
    scene_close(&scene);
}
