#include "author/trial.h"

#include "game/sight.h"
#include "load/expect.h"
#include "rules/arrival.h"
#include "rules/growth.h"
#include "rules/rules.h"
#include "rules/spawn.h"

void trial_free(struct trial *trial)
{
    free(trial->properties);
    free(trial->items);
}

bool trial_find_property(const struct world *world, const char *name, const char *value,
                         struct trial_property *found, struct file_position place,
                         struct diagnostics *diagnostics)
{
    const struct vocabulary *vocabulary = &world->vocabulary;

    found->property = expect_name(&vocabulary->properties, name, "property", place, diagnostics);
    found->value = STORY_VALUE_SET;
    if (value == NULL || vocabulary_find_value(vocabulary, value, &found->value))
        return found->property >= 0;
    expect_name(&vocabulary->values, value, "value", place, diagnostics);
    return false;
}

void trial_set(struct trial *trial, const char *name, const char *value, struct file_position place,
               struct diagnostics *diagnostics)
{
    struct trial_property found;

    if (trial_find_property(trial->world, name, value, &found, place, diagnostics))
        *APPEND(trial->properties, trial->property_count) = found;
}

void trial_give(struct trial *trial, const char *item, struct file_position place,
                struct diagnostics *diagnostics)
{
    const struct thing *kind =
        expect_thing(&trial->world->catalogue, item, THING_ITEM, place, diagnostics);

    if (kind != NULL)
        *APPEND(trial->items, trial->item_count) = kind;
}

void trial_choose_level(struct trial *trial, const char *id, struct file_position place,
                        struct diagnostics *diagnostics)
{
    int index = expect_name(&trial->world->level_names, id, "level", place, diagnostics);

    if (index >= 0)
        trial->level = &trial->world->levels[index];
}

/* A level that is only entered by `goto ... at` has no start, so the first such marker serves. */
static struct destination entrance(const struct world *world, const struct level_plan *plan)
{
    if (plan->drawn == NULL || level_terrain(plan->drawn, plan->drawn->start)->terrain.walkable)
        return (struct destination){.plan = plan};
    for (int i = 0; i < world->story_count; i++) {
        struct story_cursor cursor = {0};
        for (const struct story_rule *rule;
             (rule = story_next_rule(world->stories[i], &cursor)) != NULL;)
            for (int j = 0; j < rule->action_count; j++)
                if (rule->actions[j].kind == STORY_GOTO && rule->actions[j].level == plan->index)
                    return (struct destination){.plan = plan, .marker = rule->actions[j].marker};
    }
    return (struct destination){.plan = plan};
}

/* Items are given before the hero arrives, for `arrive` to see; what does not fit, after. */
static void begin(const struct trial *trial, struct game *game)
{
    const struct world *world = trial->world;
    struct hero *hero = game->heroes[0];
    size_t given = 0;

    game->trace = trial->trace;
    for (size_t i = 0; i < trial->property_count; i++)
        if (trial->properties[i].property != STORY_PROPERTY_LIGHT)
            game->properties[trial->properties[i].property] = trial->properties[i].value;
    while (given < trial->item_count && actor_letter_for(&hero->actor, trial->items[given]) != '\0')
        spawn_give(hero, spawn_item(game, trial->items[given++]));
    if (trial->level == NULL && world->intro != NULL && world->intro[0] != '\0')
        hero_tell(hero, world->intro, NULL, hero->actor.position);
    rules_begin(
        game, entrance(world, trial->level != NULL ? trial->level : &world->levels[world->start]));
    while (given < trial->item_count)
        spawn_give(hero, spawn_item(game, trial->items[given++]));
    for (size_t i = 0; i < trial->property_count; i++)
        if (trial->properties[i].property == STORY_PROPERTY_LIGHT)
            game->stage->lit = trial->properties[i].value != STORY_VALUE_CLEAR;
    sight_refresh(hero);
}

struct game *trial_start(const struct trial *trial, struct level_cache *cache)
{
    struct game *game = rules_prepare(trial->world, cache, &trial->seed, RULES_VERSION);

    begin(trial, game);
    return game;
}

static bool is_linked(const struct thing_links *links, const struct thing *kind)
{
    for (size_t i = 0; i < links->count; i++)
        if (links->links[i].thing == kind)
            return true;
    return false;
}

/* The hero's starting items are left out, since every new game hands them out. */
static void carry_names(struct trial *trial, const struct game *old)
{
    const struct vocabulary *vocabulary = &old->world->vocabulary;
    const struct monster_traits *kit = &old->world->hero->monster;
    const struct actor *actor = &old->heroes[0]->actor;
    struct diagnostics ignored = {0};
    struct file_position nowhere = {0};

    for (int i = 0; i < vocabulary->properties.count; i++) {
        struct buffer value = {0};
        vocabulary_write_value(vocabulary, old->properties[i], &value);
        if (old->properties[i] != STORY_VALUE_CLEAR)
            trial_set(trial, names_text(&vocabulary->properties, i), value.data, nowhere, &ignored);
        buffer_free(&value);
    }
    for (int i = 0; i < actor->item_count; i++) {
        const struct thing *kind = actor->items[i].kind;
        if (!is_linked(&kit->items, kind) && !is_linked(&kit->equipped, kind))
            trial_give(trial, kind->id, nowhere, &ignored);
    }
    diagnostics_free(&ignored);
}

static void carry_hero(struct hero *hero, const struct hero *old)
{
    struct game *game = hero->game;
    struct point cell = old->actor.position;

    for (int i = 0; i < old->actor.item_count; i++) {
        const struct item *worn = &old->actor.items[i];
        const struct item *item = actor_item_of_kind(
            &hero->actor, catalogue_find(&game->world->catalogue, worn->kind->id));
        if (worn->equipped && item != NULL && !item->equipped && thing_is_gear(item->kind))
            actor_equip(&hero->actor, item);
    }
    growth_earn(hero, old->experience);
    if (point_equal(cell, hero->actor.position))
        return;
    /* The door that the hero stood in is shut again. */
    if (stage_terrain(game->stage, cell)->terrain.like == TERRAIN_CLOSED_DOOR)
        game_swing_door(game, cell, TERRAIN_OPEN_DOOR);
    if (game_find_room(game, game->stage, &cell, ROOM_RADIUS))
        arrival_place(hero, cell);
}

/* Where the level has a monster of an ally's kind, that one becomes the ally again. */
static void carry_ally(struct hero *hero, const struct actor *old)
{
    struct game *game = hero->game;
    const struct thing *kind = catalogue_find(&game->world->catalogue, old->kind->id);
    struct point cell = hero->actor.position;
    struct actor *ally = NULL;

    if (kind == NULL || kind->kind != THING_MONSTER ||
        !game_find_room(game, game->stage, &cell, ROOM_RADIUS))
        return;
    for (size_t i = 0; i < game->stage->monster_count && ally == NULL; i++)
        if (game->stage->monsters[i]->kind == kind && !game->stage->monsters[i]->mind.ally)
            ally = game->stage->monsters[i];
    if (ally == NULL)
        ally = spawn_monster(game, game->stage, kind, cell);
    if (ally != NULL) {
        ally->position = cell;
        ally->mind = old->mind;
        ally->mind.route_length = 0;
    }
}

/* Timers go on from where they were, since the new game counts its turns from 0. */
static void carry_plot(struct game *game, const struct game *old)
{
    const struct story *story = game->world->story;
    const struct names *timers = &old->world->vocabulary.timers;

    if (story != NULL && old->world->story != NULL) {
        const char *state = old->world->story->states[old->progress.state].name;
        game->progress.state =
            state != NULL ? max_int(names_find(&story->state_names, state), 0) : 0;
    }
    for (int i = 0; i < timers->count; i++) {
        int timer = names_find(&game->world->vocabulary.timers, names_text(timers, i));
        if (timer >= 0 && old->timers[i] > 0)
            game->timers[timer] = max_int(old->timers[i] - old->turns, 1);
    }
    if (old->goal != NULL)
        game->goal = xstrdup(old->goal);
}

struct game *trial_carry_over(const struct world *world, const struct game *old)
{
    struct trial trial = {.world = world,
                          .level = world_find_level(world, old->stage->plan->id),
                          .trace = old->trace};
    if (trial.level == NULL)
        return NULL;

    struct game *game = rules_prepare(world, old->cache, &old->seed, RULES_VERSION);
    carry_plot(game, old);
    carry_names(&trial, old);
    begin(&trial, game);
    if (game->stage->plan == trial.level)
        carry_hero(game->heroes[0], old->heroes[0]);
    for (size_t i = 0; i < old->stage->monster_count; i++)
        if (old->stage->monsters[i]->mind.ally)
            carry_ally(game->heroes[0], old->stage->monsters[i]);
    sight_refresh(game->heroes[0]);
    trial_free(&trial);
    return game;
}
