#include "rules/script_condition.h"

#include "game/plot.h"
#include "rules/scenery.h"

static bool compare(int left, enum story_comparison comparison, int right)
{
    if (left < right)
        return comparison == STORY_LESS || comparison == STORY_AT_MOST;
    if (left > right)
        return comparison == STORY_MORE || comparison == STORY_AT_LEAST;
    return comparison != STORY_LESS && comparison != STORY_MORE;
}

static bool has_health(const struct actor *actor, const struct story_condition *condition)
{
    struct stat_value health = actor->stats[STAT_HEALTH];
    return compare(100 * health.current, condition->comparison, condition->number * health.maximum);
}

static bool anyone_has_health(const struct hero *hero, const struct story_condition *condition)
{
    const struct stage *stage = hero->game->stage;
    if (condition->thing == NULL)
        return has_health(&hero->actor, condition);
    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        if (monster->kind == condition->thing && !monster->dead && has_health(monster, condition))
            return true;
    }
    return false;
}

static bool holds(const struct hero *hero, const struct story_condition *condition)
{
    int value = plot_property(hero->game, condition->property);
    switch (condition->kind) {
    case STORY_IF_HAS:
        return plot_count_items(hero, condition->thing) >= condition->number;
    case STORY_IF_IS:
        return condition->value == STORY_VALUE_SET ? value != STORY_VALUE_CLEAR
                                                   : value == condition->value;
    case STORY_IF_ANY:
        return scenery_any(hero->game->stage, condition->thing, condition->marker);
    case STORY_IF_CHANCE:
        return random_chance(&hero->game->random, condition->number);
    case STORY_IF_HEALTH:
        return anyone_has_health(hero, condition);
    case STORY_IF_AT:
        return scenery_is_at(hero->game->stage, condition->thing, hero->actor.position);
    case STORY_IF_FLAME:
        return (int)hero->lantern.flame == condition->value;
    case STORY_IF_COMPARE:
        return compare(story_value_number(value), condition->comparison, condition->number);
    }
    return false;
}

static long long work_of(const struct hero *hero, const struct story_condition *condition)
{
    if (condition->kind == STORY_IF_HAS)
        return 1 + hero->actor.item_count;
    if (condition->thing == NULL || condition->kind == STORY_IF_AT)
        return 1;
    return scenery_search_size(hero->game->stage, condition->thing, condition->marker);
}

bool script_condition_test(const struct rule_run *run, const struct story_condition *conditions,
                           int count)
{
    bool all_hold = true;
    for (const struct story_condition *next = conditions; count-- > 0; next++) {
        if (next->after_or && all_hold)
            return true;
        if (!all_hold && !next->after_or)
            continue;
        if (!script_run_afford(run, work_of(run->hero, next)))
            return false;
        all_hold = holds(run->hero, next) != next->negated;
    }
    return all_hold;
}
