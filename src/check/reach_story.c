/* The stories' part in reach: a rule waits for its state, then an event, then each condition. */
#include "check/reach.h"

static const struct story *story_of(const struct reach *reach, const struct task *task)
{
    return task->of_world ? reach->world->story : reach->world->levels[task->level].story;
}

static struct fact state_fact(const struct task *task, const struct story_state *state)
{
    return reach_fact(REACH_STATE, task->of_world ? WORLD_NO_LEVEL : task->level, state);
}

static struct fact property_fact(int property, int value)
{
    return (struct fact){REACH_PROPERTY, WORLD_NO_LEVEL, property, value};
}

static struct fact asked_fact(int question)
{
    return (struct fact){REACH_ASKED, WORLD_NO_LEVEL, question, 0};
}

/* Known to whatever runs in that level, so it stands for what may always be so. */
static struct fact always(int level)
{
    return reach_fact(REACH_LEVEL, level, NULL);
}

static struct fact event_fact(const struct reach *reach, int level, const struct story_event *event)
{
    if (event->kind == STORY_ON_YES || event->kind == STORY_ON_NO)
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
    if (condition->negated || condition->kind == STORY_IF_ANY)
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
static void clear_away(struct reach *reach, const struct task *task)
{
    const struct story_action *action = task->action;
    const struct story_rule *rule = task->rule;

    facts_learn(&reach->facts, reach_fact(REACH_CLEARABLE, task->level, action->thing));
    if (action->marker != NULL || action->kind == STORY_REPLACE_ALL || !is_at_markers(rule))
        reach_open(reach, task->level, action->thing, action->marker);
    else
        for (int i = 0; i < rule->event_count; i++)
            reach_open(reach, task->level, action->thing, rule->events[i].thing);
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

static void replace(struct reach *reach, struct task task)
{
    const struct story_action *action = task.action;
    const struct thing *replacement = action->replacement;
    bool obstructs = replacement != NULL && replacement->kind == THING_TERRAIN &&
                     !reach_is_passable(replacement) && !thing_is_door(replacement);

    if (replacement != NULL)
        introduce(reach, task.level, replacement,
                  action->marker != NULL ? action->marker : action->thing);
    task.run = clear_away;
    facts_await(&reach->facts,
                obstructs ? reach_fact(REACH_CLEARABLE, task.level, replacement)
                          : always(task.level),
                task);
}

/* After a goto, task->level is where the rule's other actions happen; `origin` is not changed. */
static void perform(struct reach *reach, const struct task *origin, struct task *task)
{
    const struct story_action *action = task->action;
    struct facts *facts = &reach->facts;

    switch (action->kind) {
    case STORY_ASK:
        facts_learn(facts, asked_fact(action->question));
        break;
    case STORY_BECOME:
        facts_learn(facts, state_fact(origin, &story_of(reach, origin)->states[action->state]));
        break;
    case STORY_SET:
    case STORY_TOGGLE:
        facts_learn(facts, property_fact(action->property, STORY_VALUE_SET));
        facts_learn(facts, property_fact(action->property, action->value));
        break;
    case STORY_REMOVE:
    case STORY_REPLACE:
    case STORY_REPLACE_ALL:
        replace(reach, *task);
        break;
    case STORY_GIVE:
        reach_meet(reach, task->level, action->thing);
        break;
    case STORY_SPAWN:
        introduce(reach, task->level, action->thing, action->marker);
        break;
    case STORY_TELEPORT:
        reach_land(reach, task->level, action->marker);
        break;
    case STORY_GOTO:
        task->level = action->level;
        reach_arrive(reach, action->level, action->marker);
        break;
    case STORY_WIN:
        facts_learn(facts, reach_fact(REACH_WON, WORLD_NO_LEVEL, NULL));
        break;
    default:
        break;
    }
}

static void advance_rule(struct reach *reach, const struct task *task)
{
    const struct story_rule *rule = task->rule;
    struct task next = *task;

    if (task->conditions < rule->condition_count) {
        next.run = advance_rule;
        next.conditions++;
        facts_await(&reach->facts, condition_fact(task->level, &rule->conditions[task->conditions]),
                    next);
        return;
    }
    for (int i = 0; i < rule->action_count; i++) {
        next.action = &rule->actions[i];
        perform(reach, task, &next);
    }
}

static void trigger_rule(struct reach *reach, const struct task *task)
{
    struct fact triggered = {REACH_TRIGGERED, task->level, (intptr_t)task->rule, task->of_world};

    if (facts_learn(&reach->facts, triggered))
        advance_rule(reach, task);
}

static void start_state(struct reach *reach, const struct task *task)
{
    struct task next = *task;

    next.run = trigger_rule;
    for (int i = 0; i < task->state->rule_count; i++) {
        next.rule = &task->state->rules[i];
        for (int j = 0; j < next.rule->event_count; j++)
            facts_await(&reach->facts, event_fact(reach, task->level, &next.rule->events[j]), next);
    }
}

static void start_story(struct reach *reach, int level, bool of_world)
{
    struct task task = {.run = start_state, .level = level, .of_world = of_world};
    const struct story *story = story_of(reach, &task);

    if (story == NULL)
        return;
    facts_learn(&reach->facts, state_fact(&task, &story->states[0]));
    for (int i = 0; i < story->state_count; i++) {
        task.state = &story->states[i];
        facts_await(&reach->facts, state_fact(&task, task.state), task);
    }
    task.state = &story->common;
    start_state(reach, &task);
}

void reach_start_stories(struct reach *reach, int level)
{
    start_story(reach, level, false);
    start_story(reach, level, true);
}
