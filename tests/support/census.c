#include "support/census.h"

#include "support/test.h"

static void count_item(struct census *census, const struct item *item)
{
    REQUIRE(item->id <= census->last_id, "item %u was never made", item->id);
    REQUIRE(census->present[item->id]++ == 0, "%s %u is doubled", item->kind->id, item->id);
}

static void count_actor(struct census *census, const struct actor *actor)
{
    unsigned slots = 0;
    for (int i = 0; i < actor->item_count; i++) {
        unsigned slot = (unsigned)actor->items[i].equipped << actor->items[i].kind->item.slot;
        REQUIRE((slots & slot) == 0, "%s has two items in a slot", actor->kind->id);
        slots |= slot;
        count_item(census, &actor->items[i]);
    }
    for (int stat = 0; stat < STAT_COUNT; stat++)
        REQUIRE(actor->stats[stat].current >= 0 &&
                    actor->stats[stat].current <= actor->stats[stat].maximum,
                "a stat is out of bounds");
}

struct census census_take(const struct game *game)
{
    struct census census = {xcalloc(game->last_id + 1, 1), game->last_id};
    for (size_t i = 0; i < game->hero_count; i++)
        count_actor(&census, &game->heroes[i]->actor);
    for (size_t s = 0; s < game->stage_count; s++) {
        const struct stage *stage = game->stages[s];
        for (size_t i = 0; i < stage->item_count; i++) {
            if (!stage->items[i].gone)
                count_item(&census, &stage->items[i].item);
        }
        for (size_t i = 0; i < stage->monster_count; i++)
            count_actor(&census, stage->monsters[i]);
    }
    return census;
}

struct census_change census_compare(struct census *before, const struct game *game)
{
    struct census after = census_take(game);
    struct census_change change = {0};
    for (uint32_t id = 0; id <= after.last_id; id++) {
        bool was_there = id <= before->last_id && before->present[id] > 0;
        change.lost += was_there && after.present[id] == 0;
        change.made += !was_there && after.present[id] > 0;
        change.returned += !was_there && after.present[id] > 0 && id <= before->last_id;
    }
    free(before->present);
    free(after.present);
    return change;
}
