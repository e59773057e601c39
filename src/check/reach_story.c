/*
 * Each rule is a chain of consequences: it waits for its level, then its state, then any of its
 * events, then each condition of one alternative in turn. Its actions then add facts and open
 * cells. A condition that cannot be judged this way, such as a negated one or a count, is taken to
 * hold.
 */
#include "check/reach_story.h"

static const struct story *story_of(const struct reach *reach,
                                    const struct consequence *consequence)
{
    return consequence->of_world ? reach->world->story
                                 : reach->world->levels[consequence->level].story;
}

static struct fact state_fact(const struct consequence *consequence,
                              const struct story_state *state)
{
    return reach_fact(REACH_STATE, consequence->of_world ? WORLD_NO_LEVEL : consequence->level,
                      state);
}

static struct fact property_fact(int property, int value)
{
    return (struct fact){REACH_PROPERTY, WORLD_NO_LEVEL, property, value};
}

static struct fact asked_fact(int question)
{
    return (struct fact){REACH_ASKED, WORLD_NO_LEVEL, question, 0};
}

/* A fact that is already true whenever a rule of this level runs, so waiting for it is no wait. */
static struct fact always(int level)
{
    return reach_fact(REACH_LEVEL, level, NULL);
}

static struct fact event_fact(const struct reach *reach, int level, const struct story_event *event)
{
    if (event->kind == STORY_ON_YES || event->kind == STORY_ON_NO || event->kind == STORY_ON_ANSWER)
        return asked_fact(event->question);
    if (reach->world->levels[level].drawn == NULL)
        return always(level);
    if (event->kind == STORY_ON_DESCEND)
        return reach_stairs(level, TERRAIN_STAIRS_DOWN);
    if (event->kind == STORY_ON_ASCEND)
        return reach_stairs(level, TERRAIN_STAIRS_UP);
    if (event->thing == NULL || event->kind == STORY_ON_MONSTER_ENTER)
        return always(level);
    return reach_met(level, event->thing);
}

static struct fact condition_fact(int level, const struct story_condition *condition)
{
    if (condition->negated || (condition->kind != STORY_IF_HAS && condition->kind != STORY_IF_IS))
        return always(level);
    if (condition->kind == STORY_IF_HAS)
        return reach_met(level, condition->thing);
    if (condition->property == STORY_PROPERTY_LIGHT)
        return always(level);
    return property_fact(condition->property, condition->value);
}

static bool is_at_markers(const struct story_rule *rule)
{
    for (int i = 0; i < rule->event_count; i++)
        if (rule->events[i].thing == NULL || rule->events[i].thing->kind != THING_MARKER)
            return false;
    return true;
}

/* An action on the event's cell may hit any cell, unless the events are all a marker's. */
static void clear_away(struct reach *reach, const struct consequence *consequence)
{
    const struct story_action *action = consequence->action;
    const struct story_rule *rule = consequence->rule;

    fact_set_add(&reach->facts, reach_fact(REACH_CLEARABLE, consequence->level, action->thing));
    if (action->marker != NULL || action->kind == STORY_REPLACE_ALL || !is_at_markers(rule))
        reach_open(reach, consequence->level, action->thing, action->marker);
    else
        for (int i = 0; i < rule->event_count; i++)
            reach_open(reach, consequence->level, action->thing, rule->events[i].thing);
}

/* A thing that a rule puts in the level is met when what marks its place is; a monster may come. */
static void introduce(struct reach *reach, int level, const struct thing *newcomer,
                      const struct thing *place)
{
    if (newcomer->kind == THING_MONSTER)
        reach_meet(reach, level, newcomer);
    else
        reach_meet_after(reach, level, newcomer, place);
}

static void replace(struct reach *reach, struct consequence consequence)
{
    const struct story_action *action = consequence.action;
    const struct thing *replacement = action->replacement;
    bool obstructs = replacement != NULL && replacement->kind == THING_TERRAIN &&
                     !reach_is_passable(replacement) && !thing_is_door(replacement);

    if (replacement != NULL)
        introduce(reach, consequence.level, replacement,
                  action->marker != NULL ? action->marker : action->thing);
    consequence.run = clear_away;
    fact_set_await(&reach->facts,
                   obstructs ? reach_fact(REACH_CLEARABLE, consequence.level, replacement)
                             : always(consequence.level),
                   consequence);
}

static void meet(struct reach *reach, const struct consequence *consequence)
{
    reach_meet(reach, consequence->level, consequence->thing);
}

/* An ally may follow the hero to any level. */
static void meet_everywhere(struct reach *reach, const struct thing *ally)
{
    if (!fact_set_add(&reach->facts, reach_fact(REACH_MET, WORLD_NO_LEVEL, ally)))
        return;
    for (int level = 0; level < reach->world->level_count; level++)
        fact_set_await(&reach->facts, always(level),
                       (struct consequence){.run = meet, .level = level, .thing = ally});
}

/* A goto changes consequence->level for the rule's later actions; `origin` keeps the old level. */
static void perform(struct reach *reach, const struct consequence *origin,
                    struct consequence *consequence)
{
    const struct story_action *action = consequence->action;
    struct fact_set *facts = &reach->facts;

    switch (action->kind) {
    case STORY_ASK:
    case STORY_CHOOSE:
        fact_set_add(facts, asked_fact(action->question));
        break;
    case STORY_BECOME:
        fact_set_add(facts, state_fact(origin, &story_of(reach, origin)->states[action->state]));
        break;
    case STORY_SET:
    case STORY_TOGGLE:
    case STORY_ADD:
        fact_set_add(facts, property_fact(action->property, STORY_VALUE_SET));
        fact_set_add(facts, property_fact(action->property, action->value));
        break;
    case STORY_REMOVE:
    case STORY_REPLACE:
    case STORY_REPLACE_ALL:
        replace(reach, *consequence);
        break;
    case STORY_GIVE:
        reach_meet(reach, consequence->level, action->thing);
        break;
    case STORY_SPAWN:
        introduce(reach, consequence->level, action->thing, action->marker);
        break;
    case STORY_CAUSE: /* it may kill a monster that the hero cannot get to */
        if (action->thing != NULL)
            reach_meet(reach, consequence->level, action->thing);
        break;
    case STORY_ALLY:
        meet_everywhere(reach, action->thing);
        break;
    case STORY_TELEPORT:
        reach_land(reach, consequence->level, action->marker);
        break;
    case STORY_GOTO:
        consequence->level = action->level;
        reach_arrive(reach, action->level, action->marker);
        break;
    case STORY_WIN:
        fact_set_add(facts, reach_fact(REACH_WON, WORLD_NO_LEVEL, NULL));
        fact_set_add(facts, reach_fact(REACH_WON, WORLD_NO_LEVEL, action));
        break;
    default:
        break;
    }
}

static void advance_rule(struct reach *reach, const struct consequence *consequence)
{
    const struct story_rule *rule = consequence->rule;
    struct consequence next = *consequence;

    if (consequence->conditions < rule->condition_count) {
        next.run = advance_rule;
        next.conditions++;
        if (next.conditions < rule->condition_count && rule->conditions[next.conditions].after_or)
            next.conditions = rule->condition_count;
        fact_set_await(
            &reach->facts,
            condition_fact(consequence->level, &rule->conditions[consequence->conditions]), next);
        return;
    }
    for (int i = 0; i < rule->action_count; i++) {
        next.action = &rule->actions[i];
        perform(reach, consequence, &next);
    }
}

static void trigger_rule(struct reach *reach, const struct consequence *consequence)
{
    struct fact triggered = {REACH_TRIGGERED, consequence->level, (intptr_t)consequence->rule,
                             consequence->of_world};
    struct consequence alternative = *consequence;

    if (!fact_set_add(&reach->facts, triggered))
        return;
    advance_rule(reach, consequence);
    while (++alternative.conditions < consequence->rule->condition_count)
        if (consequence->rule->conditions[alternative.conditions].after_or)
            advance_rule(reach, &alternative);
}

static void start_state(struct reach *reach, const struct consequence *consequence)
{
    struct consequence next = *consequence;

    next.run = trigger_rule;
    for (int i = 0; i < consequence->state->rule_count; i++) {
        next.rule = &consequence->state->rules[i];
        for (int j = 0; j < next.rule->event_count; j++)
            fact_set_await(&reach->facts,
                           event_fact(reach, consequence->level, &next.rule->events[j]), next);
    }
}

static void start_story(struct reach *reach, int level, bool of_world)
{
    struct consequence consequence = {.run = start_state, .level = level, .of_world = of_world};
    const struct story *story = story_of(reach, &consequence);

    if (story == NULL)
        return;
    fact_set_add(&reach->facts, state_fact(&consequence, &story->states[0]));
    for (int i = 0; i < story->state_count; i++) {
        consequence.state = &story->states[i];
        fact_set_await(&reach->facts, state_fact(&consequence, consequence.state), consequence);
    }
    consequence.state = &story->common;
    start_state(reach, &consequence);
}

static void start_stories(struct reach *reach, const struct consequence *consequence)
{
    start_story(reach, consequence->level, false);
    start_story(reach, consequence->level, true);
}

void reach_story_start(struct reach *reach)
{
    for (int level = 0; level < reach->world->level_count; level++)
        fact_set_await(&reach->facts, reach_fact(REACH_LEVEL, level, NULL),
                       (struct consequence){.run = start_stories, .level = level});
}
