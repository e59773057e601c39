#include "rules/script_action.h"

#include "game/describe.h"
#include "game/plot.h"
#include "rules/arrival.h"
#include "rules/effect.h"
#include "rules/scenery.h"
#include "rules/script.h"
#include "rules/script_text.h"
#include "rules/spawn.h"

#include <string.h>

/* In the units of SCRIPT_WORK_MAX. A `goto` may have to generate its level. */
enum { ACTION_WORK = 100, GOTO_WORK = 25000 };

static void give(struct hero *hero, const struct thing *kind, int count)
{
    bool fitted = true;
    for (int copy = 0; copy < count; copy++)
        fitted &= spawn_give(hero, spawn_item(hero->game, kind)) != '\0';
    if (!fitted)
        hero_say(hero, TONE_NOTICE, "Your backpack is full: %s lands at your feet.",
                 describe_item(hero, &(struct item){.kind = kind}, 1).text);
}

static void spend(struct hero *hero, const struct thing *kind, int count)
{
    const struct item *item;
    while (count-- > 0 && (item = actor_item_of_kind(&hero->actor, kind)) != NULL)
        actor_remove_item(&hero->actor, item);
}

static void replace(const struct rule_run *run, const struct story_action *action)
{
    if (action->marker != NULL)
        scenery_replace_at_marker(run->hero->game, action->thing, action->replacement,
                                  action->marker);
    else
        scenery_replace(run->hero->game, run->stage, action->thing, action->replacement, run->cell);
}

/* Within one level there is nothing to wait for. */
static void go_to(struct hero *hero, const struct story_action *action)
{
    struct destination destination = {.plan = &hero->game->world->levels[action->level],
                                      .marker = action->marker};
    if (destination.plan == hero->game->stage->plan)
        script_arrive(hero, destination);
    else
        hero->game->scratch.departure = destination;
}

static enum verdict cause(struct hero *hero, const struct story_action *action)
{
    const struct thing source = {.id = "story",
                                 .name = "mishap",
                                 .effect = {.kind = action->effect, .power = action->number}};
    const struct stage *stage = hero->game->stage;
    struct point stance = hero->actor.position;
    if (action->thing == NULL)
        effect_release(hero, &source, stance, NULL);
    for (size_t i = 0, count = stage->monster_count; i < count; i++) {
        if (stage->monsters[i]->kind == action->thing && !stage->monsters[i]->dead)
            effect_release(hero, &source, stage->monsters[i]->position, NULL);
    }
    return game_is_interrupted(hero->game) || !point_equal(hero->actor.position, stance)
               ? VERDICT_MOVED
               : VERDICT_RAN;
}

/* The one nearest to the event, so that of several guards it is the one spoken to. */
static void recruit(const struct rule_run *run, const struct thing *kind)
{
    const struct stage *stage = run->hero->game->stage;
    struct point near = stage == run->stage ? run->cell : run->hero->actor.position;
    struct actor *nearest = NULL;
    for (size_t i = 0; i < stage->monster_count; i++) {
        struct actor *monster = stage->monsters[i];
        if (monster->kind == kind && !monster->dead && !monster->mind.ally &&
            (nearest == NULL ||
             point_distance(monster->position, near) < point_distance(nearest->position, near)))
            nearest = monster;
    }
    if (nearest != NULL && stage_allies(stage).count < STAGE_MAX_ALLIES)
        nearest->mind = (struct mind){
            .ally = true, .awareness = AWARENESS_UNAWARE, .conjured = nearest->mind.conjured};
}

static void change_property(struct game *game, const struct story_action *action)
{
    int old = plot_property(game, action->property);
    int value = action->value;
    if (action->kind == STORY_CLEAR)
        value = STORY_VALUE_CLEAR;
    if (action->kind == STORY_TOGGLE)
        value = old == STORY_VALUE_CLEAR ? STORY_VALUE_SET : STORY_VALUE_CLEAR;
    if (action->kind == STORY_ADD)
        value = clamp_int(story_value_number(old) + action->number, -STORY_MAX_NUMBER,
                          STORY_MAX_NUMBER);
    plot_set_property(game, action->property, value);
}

/* The actions on the level and those who are in it. */
static enum verdict act_on_level(const struct rule_run *run, const struct story_action *action)
{
    struct hero *hero = run->hero;
    switch (action->kind) {
    case STORY_REMOVE:
    case STORY_REPLACE:
        replace(run, action);
        break;
    case STORY_REPLACE_ALL:
        scenery_replace_all(hero->game, action->thing, action->replacement);
        break;
    case STORY_GIVE:
        give(hero, action->thing, action->number > 0 ? action->number : action->thing->item.bundle);
        break;
    case STORY_SPEND:
        spend(hero, action->thing, action->number);
        break;
    case STORY_SPAWN:
        scenery_spawn(hero->game, action->thing, action->marker);
        break;
    case STORY_ALLY:
        recruit(run, action->thing);
        break;
    case STORY_CAUSE:
        return cause(hero, action);
    case STORY_TELEPORT:
        return arrival_teleport(hero, action->marker) ? VERDICT_MOVED : VERDICT_BLOCKED;
    case STORY_GOTO:
        go_to(hero, action);
        return VERDICT_MOVED;
    default:
        break;
    }
    return VERDICT_RAN;
}

static enum verdict act(struct rule_run *run, const struct story_action *action)
{
    struct game *game = run->hero->game;
    switch (action->kind) {
    case STORY_SAY:
    case STORY_TELL:
    case STORY_ASK:
    case STORY_CHOOSE:
    case STORY_GOAL:
        script_text_show(run, action);
        break;
    case STORY_WIN:
    case STORY_DIE:
        script_text_show(run, action);
        return VERDICT_MOVED;
    case STORY_SPEAKER:
        run->speaker = action->text[0] != '\0' ? action->text : NULL;
        break;
    case STORY_BLOCK:
        return VERDICT_BLOCKED;
    case STORY_CONTINUE:
        run->continues = true;
        break;
    case STORY_EVERYONE:
        run->to_everyone = true;
        break;
    case STORY_BECOME:
        run->progress->state = action->state;
        break;
    case STORY_SET:
    case STORY_CLEAR:
    case STORY_TOGGLE:
    case STORY_ADD:
        change_property(game, action);
        break;
    case STORY_START:
        if (action->number == 0)
            return script_ring(run->hero, action->timer, run->cell);
        game->timers[action->timer] = min_int(game->turns + action->number, COUNTER_MAX);
        game->party.clock = (struct pace){0}; /* every hero has that many turns, and no more */
        break;
    case STORY_STOP:
        game->timers[action->timer] = 0;
        break;
    case STORY_CHECKPOINT:
        game->scratch.checkpoint_due = true;
        break;
    default:
        return act_on_level(run, action);
    }
    return VERDICT_RAN;
}

/* Roughly how many cells, items, monsters or bytes the action has to look at. */
static long long work_of(const struct hero *hero, const struct story_action *action)
{
    const struct stage *stage = hero->game->stage;
    long long monsters = (long long)stage->monster_count;
    if (action->text != NULL)
        return (long long)(strlen(action->text) + hero->panel_count) + hero->actor.item_count;
    switch (action->kind) {
    case STORY_GOTO:
        return GOTO_WORK;
    case STORY_GIVE:
    case STORY_SPEND:
        return (long long)max_int(action->number, 1) * (1 + hero->actor.item_count / 4);
    case STORY_CAUSE:
        return action->thing != NULL ? monsters * monsters : monsters;
    case STORY_REPLACE_ALL:
        return action->thing->kind == THING_TERRAIN
                   ? (long long)stage->level->size.width * stage->level->size.height / 4
                   : scenery_search_size(stage, action->thing, NULL);
    default:
        return action->marker != NULL  ? scenery_search_size(stage, action->thing, action->marker)
               : action->thing != NULL ? monsters
                                       : 0;
    }
}

void script_action_perform(struct rule_run *run)
{
    const struct story_action *action = &run->rule->actions[run->next_action++];
    if (!script_run_afford(run, ACTION_WORK + work_of(run->hero, action)))
        return;
    enum verdict verdict = act(run, action);
    run->verdict = verdict_worse(run->verdict, verdict);
}
