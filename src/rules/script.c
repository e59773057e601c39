#include "rules/script.h"

#include "game/describe.h"
#include "rules/arrival.h"
#include "rules/scenery.h"
#include "rules/spawn.h"

#include <string.h>

enum { CHAIN_MAX = 64, KINDS_PER_CELL_MAX = 100 };

/* One rule being run. */
struct rule_run {
    struct hero *hero;
    const struct story_rule *rule;
    int next_action;
    struct story_progress *progress;
    struct stage *stage; /* with `cell`, where the event happened */
    struct point cell;
    enum verdict verdict;
};

static int get_property(const struct game *game, int property)
{
    if (property == STORY_PROPERTY_LIGHT)
        return game->stage->lit ? STORY_VALUE_SET : STORY_VALUE_CLEAR;
    return game->properties[property];
}

static void set_property(struct game *game, int property, int value)
{
    if (property == STORY_PROPERTY_LIGHT)
        game->stage->lit = value != STORY_VALUE_CLEAR;
    else
        game->properties[property] = value;
}

static bool holds(const struct hero *hero, const struct story_condition *condition)
{
    if (condition->kind == STORY_IF_HAS)
        return actor_item_of_kind(&hero->actor, condition->thing) != NULL;
    if (condition->kind == STORY_IF_ANY)
        return scenery_any(hero->game->stage, condition->thing, condition->marker);
    int value = get_property(hero->game, condition->property);
    return condition->value == STORY_VALUE_SET ? value != STORY_VALUE_CLEAR
                                               : value == condition->value;
}

static bool matches(const struct rule_run *run, const struct story_rule *rule,
                    const struct story_event *event)
{
    if (!story_rule_awaits(rule, event))
        return false;
    for (size_t i = 0; rule->once && i < run->progress->spent_count; i++) {
        if (run->progress->spent[i] == rule->number)
            return false;
    }
    for (int i = 0; i < rule->condition_count; i++) {
        if (holds(run->hero, &rule->conditions[i]) == rule->conditions[i].negated)
            return false;
    }
    return true;
}

static void say(const struct rule_run *run, const char *text)
{
    if (strlen(text) < MESSAGE_SIZE)
        messages_add(&run->hero->messages, TONE_STORY, text);
    else
        hero_tell(run->hero, text, NULL, run->cell);
}

static void give(struct hero *hero, const struct thing *kind)
{
    bool fitted = true;
    for (int copy = 0; copy < kind->item.bundle; copy++)
        fitted &= spawn_give(hero, spawn_item(hero->game, kind)) != '\0';
    if (!fitted)
        hero_say(hero, TONE_NOTICE, "Your backpack is full: %s lands at your feet.",
                 describe_item(hero, &(struct item){.kind = kind}, 1).text);
}

static void spend(struct hero *hero, const struct thing *kind)
{
    const struct item *item = actor_item_of_kind(&hero->actor, kind);
    if (item != NULL)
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

static void arrive(struct hero *hero, struct destination destination)
{
    arrival_enter(hero, destination);
    script_raise(hero, STORY_ON_ARRIVE, NULL, hero->actor.position);
}

/* Within one level there is nothing to wait for. */
static void go_to(struct hero *hero, struct destination destination)
{
    if (destination.plan == hero->game->stage->plan)
        arrive(hero, destination);
    else
        hero->game->scratch.departure = destination;
}

static void perform(struct rule_run *run, const struct story_action *action)
{
    struct hero *hero = run->hero;
    enum verdict verdict = VERDICT_RAN;
    switch (action->kind) {
    case STORY_SAY:
        say(run, action->text);
        break;
    case STORY_TELL:
        hero_tell(hero, action->text, NULL, run->cell);
        break;
    case STORY_ASK:
        hero_tell(hero, action->text,
                  names_text(&hero->game->world->vocabulary.questions, action->question),
                  run->cell);
        break;
    case STORY_BLOCK:
        verdict = VERDICT_BLOCKED;
        break;
    case STORY_BECOME:
        run->progress->state = action->state;
        break;
    case STORY_SET:
        set_property(hero->game, action->property, action->value);
        break;
    case STORY_CLEAR:
        set_property(hero->game, action->property, STORY_VALUE_CLEAR);
        break;
    case STORY_TOGGLE:
        set_property(hero->game, action->property,
                     get_property(hero->game, action->property) == STORY_VALUE_CLEAR
                         ? STORY_VALUE_SET
                         : STORY_VALUE_CLEAR);
        break;
    case STORY_REMOVE:
    case STORY_REPLACE:
        replace(run, action);
        break;
    case STORY_REPLACE_ALL:
        scenery_replace_all(hero->game, action->thing, action->replacement);
        break;
    case STORY_GIVE:
        give(hero, action->thing);
        break;
    case STORY_SPEND:
        spend(hero, action->thing);
        break;
    case STORY_SPAWN:
        scenery_spawn(hero->game, action->thing, action->marker);
        break;
    case STORY_TELEPORT:
        verdict = arrival_teleport(hero, action->marker) ? VERDICT_MOVED : VERDICT_BLOCKED;
        break;
    case STORY_GOTO:
        go_to(hero, (struct destination){&hero->game->world->levels[action->level], action->marker,
                                         NULL});
        verdict = VERDICT_MOVED;
        break;
    case STORY_WIN:
        game_end(hero->game, OUTCOME_WON, action->text, NULL);
        verdict = VERDICT_MOVED;
        break;
    case STORY_DIE:
        game_end(hero->game, OUTCOME_DIED, action->text, "story");
        verdict = VERDICT_MOVED;
        break;
    default:
        break;
    }
    run->verdict = verdict > run->verdict ? verdict : run->verdict;
}

/* Performs the rule's remaining actions. After a `goto` it is set aside for script_change_level. */
static void perform_rest(struct rule_run *run)
{
    struct hero *hero = run->hero;
    struct scratch *scratch = &hero->game->scratch;
    scratch->story_depth++;
    while (run->next_action < run->rule->action_count && !game_is_interrupted(hero->game))
        perform(run, &run->rule->actions[run->next_action++]);
    scratch->story_depth--;
    if (scratch->departure.plan != NULL)
        *APPEND(scratch->suspended, scratch->suspended_count) = *run;
}

void script_change_level(struct hero *hero)
{
    struct scratch *scratch = &hero->game->scratch;
    struct destination destination = scratch->departure;
    if (destination.plan == NULL)
        return;
    struct rule_run *runs = scratch->suspended;
    size_t count = scratch->suspended_count;
    scratch->departure = (struct destination){0};
    scratch->suspended = NULL;
    scratch->suspended_count = 0;

    /* An `arrive` that a rule has set off counts towards the limit on chains. */
    scratch->story_depth += count > 0;
    arrive(hero, destination);
    script_change_level(hero);
    for (size_t i = 0; i < count; i++) {
        perform_rest(&runs[i]);
        script_change_level(hero);
    }
    scratch->story_depth -= count > 0;
    free(runs);
}

static void run_rule(struct rule_run *run, const struct story *story, const struct story_rule *rule)
{
    struct hero *hero = run->hero;
    run->verdict = VERDICT_RAN;
    if (hero->game->scratch.story_depth > 0 && ++hero->game->scratch.story_chain > CHAIN_MAX) {
        hero->game->scratch.runaway =
            (struct file_position){.file = story->file, .line = rule->line};
        return;
    }
    if (rule->once)
        *APPEND(run->progress->spent, run->progress->spent_count) = rule->number;
    hero->game->scratch.story_ran = true;
    run->rule = rule;
    perform_rest(run);
}

static bool offer_to_state(struct rule_run *run, const struct story *story,
                           const struct story_state *state, const struct story_event *event)
{
    if ((state->event_kinds & 1U << event->kind) == 0)
        return false;
    for (int i = 0; i < state->rule_count; i++) {
        if (matches(run, &state->rules[i], event)) {
            const struct story_trace *trace = &run->hero->game->trace;
            if (trace->report != NULL)
                trace->report(trace->context, story, &state->rules[i], event);
            run_rule(run, story, &state->rules[i]);
            return true;
        }
    }
    return false;
}

static bool offer_to_story(struct rule_run *run, const struct story *story,
                           struct story_progress *progress, const struct story_event *event)
{
    run->progress = progress;
    return story != NULL && (offer_to_state(run, story, &story->states[progress->state], event) ||
                             offer_to_state(run, story, &story->common, event));
}

static enum verdict offer(struct hero *hero, const struct story_event *event, struct point cell)
{
    struct stage *stage = hero->game->stage;
    struct rule_run run = {.hero = hero, .stage = stage, .cell = cell};
    if (game_is_interrupted(hero->game))
        return VERDICT_MOVED;
    if (!offer_to_story(&run, stage->plan->story, &stage->progress, event))
        offer_to_story(&run, hero->game->world->story, &hero->game->progress, event);
    return run.verdict;
}

enum verdict script_raise(struct hero *hero, enum story_event_kind kind, const struct thing *thing,
                          struct point cell)
{
    return offer(hero, &(struct story_event){.kind = kind, .thing = thing}, cell);
}

enum verdict script_answer(struct hero *hero, const struct panel *panel, bool yes)
{
    struct story_event event = {
        .kind = yes ? STORY_ON_YES : STORY_ON_NO,
        .question = names_find(&hero->game->world->vocabulary.questions, panel->question)};
    return offer(hero, &event, panel->cell);
}

static enum verdict worse(enum verdict a, enum verdict b)
{
    return a > b ? a : b;
}

static enum verdict raise_for_items(struct hero *hero, enum story_event_kind kind,
                                    struct point cell)
{
    /* Listed first, because rules may change the stack. */
    const struct thing *kinds[KINDS_PER_CELL_MAX];
    int count = 0;
    const struct floor_item *item;
    for (int i = 0;
         count < KINDS_PER_CELL_MAX && (item = stage_item_at(hero->game->stage, cell, i)) != NULL;
         i++) {
        int earlier = 0;
        while (earlier < count && kinds[earlier] != item->item.kind)
            earlier++;
        if (earlier == count)
            kinds[count++] = item->item.kind;
    }
    enum verdict verdict = VERDICT_SILENT;
    for (int i = 0; i < count && verdict < VERDICT_BLOCKED; i++) {
        if (scenery_is_at(hero->game->stage, kinds[i], cell))
            verdict = worse(verdict, script_raise(hero, kind, kinds[i], cell));
    }
    return verdict;
}

static bool awaits(const struct story *story, const struct story_progress *progress,
                   enum story_event_kind kind)
{
    return story != NULL &&
           ((story->states[progress->state].event_kinds | story->common.event_kinds) & 1U << kind);
}

enum verdict script_raise_step(struct hero *hero, enum story_event_kind kind, struct point from,
                               struct point to)
{
    const struct stage *stage = hero->game->stage;
    if (!awaits(stage->plan->story, &stage->progress, kind) &&
        !awaits(hero->game->world->story, &hero->game->progress, kind))
        return VERDICT_SILENT;

    enum verdict verdict = VERDICT_SILENT;
    struct placements markers = level_placed(stage->level, PLACEMENT_MARKER, to);
    for (int i = 0; i < markers.count && verdict < VERDICT_BLOCKED; i++) {
        if (!level_has_marker(stage->level, markers.all[i].thing, from))
            verdict = worse(verdict, script_raise(hero, kind, markers.all[i].thing, to));
    }
    if (verdict < VERDICT_BLOCKED)
        verdict = worse(verdict, script_raise(hero, kind, stage_terrain(stage, to), to));
    if (verdict < VERDICT_BLOCKED)
        verdict = worse(verdict, raise_for_items(hero, kind, to));
    return verdict;
}

enum verdict script_raise_open(struct hero *hero, struct point cell)
{
    const struct point outside_every_marker = {-1, -1};
    const struct actor *monster = stage_monster_at(hero->game->stage, cell);
    enum verdict verdict =
        monster != NULL ? script_raise(hero, STORY_ON_OPEN, monster->kind, cell) : VERDICT_SILENT;
    if (verdict >= VERDICT_BLOCKED)
        return verdict;
    return worse(verdict, script_raise_step(hero, STORY_ON_OPEN, outside_every_marker, cell));
}
