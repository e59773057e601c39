#include "rules/script.h"

#include "rules/arrival.h"
#include "rules/scenery.h"
#include "rules/script_action.h"
#include "rules/script_condition.h"

enum { CHAIN_MAX = 64, KINDS_PER_CELL_MAX = 100 };

void script_arrive(struct hero *hero, struct destination destination)
{
    arrival_enter(hero, destination);
    bool was_for_all = hero->game->scratch.for_all;
    hero->game->scratch.for_all = true;
    script_raise(hero, STORY_ON_ARRIVE, NULL, hero->actor.position);
    hero->game->scratch.for_all = was_for_all;
}

/* Performs the rule's remaining actions. After a `goto` it is set aside for script_change_level. */
static void perform_rest(struct rule_run *run)
{
    struct hero *hero = run->hero;
    struct scratch *scratch = &hero->game->scratch;
    scratch->story_depth++;
    while (run->next_action < run->rule->action_count && !game_is_interrupted(hero->game))
        script_action_perform(run);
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
    script_arrive(hero, destination);
    script_change_level(hero);
    for (size_t i = 0; i < count; i++) {
        perform_rest(&runs[i]);
        script_change_level(hero);
    }
    scratch->story_depth -= count > 0;
    free(runs);
}

/*
 * Format 1 limits how many rules are set off by others. Format 2 bounds the work instead, so that
 * one rule may kill a hundred rats and each be counted; it limits only how deep rules nest.
 */
static bool chain_is_too_long(struct scratch *scratch, const struct story *story)
{
    if (story->format > 1)
        return scratch->story_depth > CHAIN_MAX;
    return scratch->story_depth > 0 && ++scratch->story_chain > CHAIN_MAX;
}

static void run_rule(struct rule_run *run, const struct story_event *event)
{
    struct game *game = run->hero->game;
    run->verdict = verdict_worse(run->verdict, VERDICT_RAN);
    run->next_action = 0;
    run->speaker = NULL;
    run->to_everyone = false;
    run->continues = false;
    if (chain_is_too_long(&game->scratch, run->story)) {
        game->scratch.runaway =
            (struct file_position){.file = run->story->file, .line = run->rule->line};
        return;
    }
    if (game->trace.report != NULL)
        game->trace.report(game->trace.context, run->story, run->rule, event);
    if (run->rule->once)
        progress_spend(run->progress, run->story, run->rule->number);
    game->scratch.story_ran = true;
    perform_rest(run);
}

static bool matches(const struct rule_run *run, const struct story_event *event)
{
    const struct story_rule *rule = run->rule;
    return !progress_is_spent(run->progress, rule->number) && story_rule_awaits(rule, event) &&
           script_condition_test(run, rule->conditions, rule->condition_count);
}

/* These two return whether the event has been taken, and so goes no further. */
static bool offer_to_state(struct rule_run *run, const struct story_state *state,
                           const struct story_event *event)
{
    if ((state->event_kinds & 1U << event->kind) == 0)
        return false;
    for (int i = 0; i < state->rule_count; i++) {
        run->rule = &state->rules[i];
        if (!script_run_afford(run, run->rule->event_count))
            return true;
        if (!matches(run, event))
            continue;
        run_rule(run, event);
        if (!run->continues || game_is_interrupted(run->hero->game))
            return true;
    }
    return false;
}

static bool offer_to_story(struct rule_run *run, const struct story *story,
                           struct story_progress *progress, const struct story_event *event)
{
    run->story = story;
    run->progress = progress;
    return story != NULL && (offer_to_state(run, &story->states[progress->state], event) ||
                             offer_to_state(run, &story->common, event));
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

void script_choose(struct hero *hero, const struct panel *menu, const struct panel_option *option)
{
    const struct vocabulary *vocabulary = &hero->game->world->vocabulary;
    struct story_event event = {.kind = STORY_ON_ANSWER,
                                .question = names_find(&vocabulary->questions, menu->question),
                                .option = names_find(&vocabulary->options, option->name)};
    offer(hero, &event, menu->cell);
}

enum verdict script_ring(struct hero *hero, int timer, struct point cell)
{
    hero->game->timers[timer] = 0;
    return offer(hero, &(struct story_event){.kind = STORY_ON_TIMER, .timer = timer}, cell);
}

void script_end_turn(struct hero *hero)
{
    struct game *game = hero->game;
    game->scratch.for_all = true;
    script_raise(hero, STORY_ON_TURN, NULL, hero->actor.position);
    script_change_level(hero);
    for (int timer = 0; timer < game->world->vocabulary.timers.count; timer++) {
        if (game->timers[timer] == 0 || game->timers[timer] > game->turns)
            continue;
        script_ring(hero, timer, hero->actor.position);
        script_change_level(hero);
    }
    game->scratch.for_all = false;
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
            verdict = verdict_worse(verdict, script_raise(hero, kind, kinds[i], cell));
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
            verdict = verdict_worse(verdict, script_raise(hero, kind, markers.all[i].thing, to));
    }
    if (verdict < VERDICT_BLOCKED)
        verdict = verdict_worse(verdict, script_raise(hero, kind, stage_terrain(stage, to), to));
    if (verdict < VERDICT_BLOCKED)
        verdict = verdict_worse(verdict, raise_for_items(hero, kind, to));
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
    return verdict_worse(verdict,
                         script_raise_step(hero, STORY_ON_OPEN, outside_every_marker, cell));
}
