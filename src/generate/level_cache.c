#include "generate/level_cache.h"

#include "base/table.h"
#include "generate/generate.h"

/* Both keys are compared as bytes, and have no padding. A plan belongs to one world. */
struct origin_key {
    const struct level_plan *plan; /* NULL while the level is known only from saves */
    struct seed seed;
};

/* A level points to the things of its world, so equal levels of two worlds stay apart. */
struct content_key {
    const struct world *world;
    struct hash hash;
};

struct entry {
    struct level_cache *cache;
    const struct level *level;
    struct origin_key origin;
    struct content_key content;
};

struct level_cache {
    struct table by_origin;
    struct table by_content;
};

struct level_cache *level_cache_new(void)
{
    return xcalloc(1, sizeof(struct level_cache));
}

void level_cache_free(struct level_cache *cache)
{
    if (cache == NULL)
        return;
    table_free(&cache->by_origin, NULL);
    table_free(&cache->by_content, NULL);
    free(cache);
}

static void forget(struct level *level, void *context)
{
    struct entry *entry = context;
    (void)level;
    table_remove(&entry->cache->by_origin, &entry->origin, sizeof entry->origin);
    table_remove(&entry->cache->by_content, &entry->content, sizeof entry->content);
    free(entry);
}

/* Enters a new level, or frees it if an equal one is cached. The caller's reference moves along. */
static struct entry *adopt(struct level_cache *cache, const struct world *world,
                           struct level *level)
{
    struct content_key content = {world, level->hash};
    struct entry *entry = table_get(&cache->by_content, &content, sizeof content);
    if (entry != NULL) {
        level_release(level);
        level_retain(entry->level);
        return entry;
    }
    entry = xmalloc(sizeof *entry);
    *entry = (struct entry){.cache = cache, .level = level, .content = content};
    level->on_free = forget;
    level->on_free_context = entry;
    table_put(&cache->by_content, &content, sizeof content, entry);
    return entry;
}

const struct level *level_cache_get(struct level_cache *cache, const struct world *world,
                                    const struct level_plan *plan, const struct seed *seed)
{
    if (plan->drawn != NULL)
        return level_retain(plan->drawn);

    struct origin_key origin = {plan, *seed};
    struct entry *entry = table_get(&cache->by_origin, &origin, sizeof origin);
    if (entry != NULL)
        return level_retain(entry->level);

    entry = adopt(cache, world, generate_level(world, plan, seed));
    if (entry->origin.plan == NULL) {
        entry->origin = origin;
        table_put(&cache->by_origin, &origin, sizeof origin, entry);
    }
    return entry->level;
}

const struct level *level_cache_adopt(struct level_cache *cache, const struct world *world,
                                      struct level *level)
{
    return adopt(cache, world, level)->level;
}

size_t level_cache_count(const struct level_cache *cache)
{
    return cache->by_content.count;
}
