#include "game/script.h"

#include "game/action.h"
#include "game/describe.h"
#include "game/scenery.h"
#include "game/stage.h"
#include "game/turn.h"

#include <string.h>

enum { CHAIN_MAX = 64, KINDS_PER_CELL_MAX = 100 };

/* One rule being run. */
struct run {
    struct game *game;
    struct progress *progress;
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

static bool holds(const struct game *game, const struct story_condition *condition)
{
    if (condition->kind == STORY_IF_HAS)
        return actor_item_of_kind(&game->hero, condition->thing) != NULL;
    if (condition->kind == STORY_IF_ANY)
        return scenery_any(game->stage, condition->thing, condition->marker);
    int value = get_property(game, condition->property);
    return condition->value == STORY_VALUE_SET ? value != STORY_VALUE_CLEAR
                                               : value == condition->value;
}

static bool matches(const struct run *run, const struct story_rule *rule,
                    const struct story_event *event)
{
    if (!story_rule_awaits(rule, event))
        return false;
    for (size_t i = 0; rule->once && i < run->progress->spent_count; i++) {
        if (run->progress->spent[i] == rule->number)
            return false;
    }
    for (int i = 0; i < rule->condition_count; i++) {
        if (holds(run->game, &rule->conditions[i]) == rule->conditions[i].negated)
            return false;
    }
    return true;
}

static void say(const struct run *run, const char *text)
{
    if (strlen(text) < MESSAGE_SIZE)
        messages_add(&run->game->messages, TONE_STORY, text);
    else
        action_tell(run->game, text, NULL, run->cell);
}

static void give(struct game *game, const struct thing *kind)
{
    bool fitted = true;
    for (int copy = 0; copy < kind->item.bundle; copy++)
        fitted &= action_give(game, action_make_item(game, kind)) != '\0';
    if (!fitted)
        action_say(game, TONE_NOTICE, "Your backpack is full: %s lands at your feet.",
                   describe_item(game, &(struct item){.kind = kind}, 1).text);
}

static void spend(struct game *game, const struct thing *kind)
{
    const struct item *item = actor_item_of_kind(&game->hero, kind);
    if (item != NULL)
        actor_remove_item(&game->hero, item);
}

static void replace(const struct run *run, const struct story_action *action)
{
    if (action->marker != NULL)
        scenery_replace_at_marker(run->game, action->thing, action->replacement, action->marker);
    else
        scenery_replace(run->game, run->stage, action->thing, action->replacement, run->cell);
}

static void perform(struct run *run, const struct story_action *action)
{
    struct game *game = run->game;
    enum verdict verdict = VERDICT_RAN;
    switch (action->kind) {
    case STORY_SAY:
        say(run, action->text);
        break;
    case STORY_TELL:
        action_tell(game, action->text, NULL, run->cell);
        break;
    case STORY_ASK:
        action_tell(game, action->text,
                    names_text(&game->world->vocabulary.questions, action->question), run->cell);
        break;
    case STORY_BLOCK:
        verdict = VERDICT_BLOCKED;
        break;
    case STORY_BECOME:
        run->progress->state = action->state;
        break;
    case STORY_SET:
        set_property(game, action->property, action->value);
        break;
    case STORY_CLEAR:
        set_property(game, action->property, STORY_VALUE_CLEAR);
        break;
    case STORY_TOGGLE:
        set_property(game, action->property,
                     get_property(game, action->property) == STORY_VALUE_CLEAR ? STORY_VALUE_SET
                                                                               : STORY_VALUE_CLEAR);
        break;
    case STORY_REMOVE:
    case STORY_REPLACE:
        replace(run, action);
        break;
    case STORY_REPLACE_ALL:
        scenery_replace_all(game, action->thing, action->replacement);
        break;
    case STORY_GIVE:
        give(game, action->thing);
        break;
    case STORY_SPEND:
        spend(game, action->thing);
        break;
    case STORY_SPAWN:
        scenery_spawn(game, action->thing, action->marker);
        break;
    case STORY_TELEPORT:
        verdict = action_teleport(game, action->marker) ? VERDICT_MOVED : VERDICT_BLOCKED;
        break;
    case STORY_GOTO:
        action_goto(game, &game->world->levels[action->level], action->marker, NULL);
        verdict = VERDICT_MOVED;
        break;
    case STORY_WIN:
        action_end(game, OUTCOME_WON, action->text, NULL);
        verdict = VERDICT_MOVED;
        break;
    case STORY_DIE:
        action_end(game, OUTCOME_DIED, action->text, "story");
        verdict = VERDICT_MOVED;
        break;
    }
    run->verdict = verdict > run->verdict ? verdict : run->verdict;
}

static void run_rule(struct run *run, const struct story *story, const struct story_rule *rule)
{
    struct game *game = run->game;
    run->verdict = VERDICT_RAN;
    if (game->story_depth > 0 && ++game->story_chain > CHAIN_MAX) {
        game->runaway = (struct place){.file = story->file, .line = rule->line};
        return;
    }
    if (rule->once)
        *APPEND(run->progress->spent, run->progress->spent_count) = rule->number;
    game->story_ran = true;
    game->story_depth++;
    for (int i = 0; i < rule->action_count && game->outcome == OUTCOME_PLAYING; i++)
        perform(run, &rule->actions[i]);
    game->story_depth--;
}

static bool offer_to_state(struct run *run, const struct story *story,
                           const struct story_state *state, const struct story_event *event)
{
    if ((state->event_kinds & 1U << event->kind) == 0)
        return false;
    for (int i = 0; i < state->rule_count; i++) {
        if (matches(run, &state->rules[i], event)) {
            run_rule(run, story, &state->rules[i]);
            return true;
        }
    }
    return false;
}

static bool offer_to_story(struct run *run, const struct story *story, struct progress *progress,
                           const struct story_event *event)
{
    run->progress = progress;
    return story != NULL && (offer_to_state(run, story, &story->states[progress->state], event) ||
                             offer_to_state(run, story, &story->common, event));
}

static enum verdict offer(struct game *game, const struct story_event *event, struct point cell)
{
    struct stage *stage = game->stage;
    struct run run = {.game = game, .stage = stage, .cell = cell};
    if (game->outcome != OUTCOME_PLAYING)
        return VERDICT_MOVED;
    if (!offer_to_story(&run, stage->plan->story, &stage->progress, event))
        offer_to_story(&run, game->world->story, &game->progress, event);
    return run.verdict;
}

enum verdict script_raise(struct game *game, enum story_event_kind kind, const struct thing *thing,
                          struct point cell)
{
    return offer(game, &(struct story_event){.kind = kind, .thing = thing}, cell);
}

enum verdict script_answer(struct game *game, const struct panel *panel, bool yes)
{
    struct story_event event = {
        .kind = yes ? STORY_ON_YES : STORY_ON_NO,
        .question = names_find(&game->world->vocabulary.questions, panel->question)};
    return offer(game, &event, panel->cell);
}

static enum verdict worse(enum verdict a, enum verdict b)
{
    return a > b ? a : b;
}

static enum verdict raise_for_items(struct game *game, enum story_event_kind kind,
                                    struct point cell)
{
    /* Listed first, because rules may change the stack. */
    const struct thing *kinds[KINDS_PER_CELL_MAX];
    int count = 0;
    const struct floor_item *item;
    for (int i = 0; count < KINDS_PER_CELL_MAX && (item = stage_item_at(game->stage, cell, i));
         i++) {
        int earlier = 0;
        while (earlier < count && kinds[earlier] != item->item.kind)
            earlier++;
        if (earlier == count)
            kinds[count++] = item->item.kind;
    }
    enum verdict verdict = VERDICT_SILENT;
    for (int i = 0; i < count && verdict < VERDICT_BLOCKED; i++) {
        if (scenery_is_at(game->stage, kinds[i], cell))
            verdict = worse(verdict, script_raise(game, kind, kinds[i], cell));
    }
    return verdict;
}

static bool awaits(const struct story *story, const struct progress *progress,
                   enum story_event_kind kind)
{
    return story != NULL &&
           ((story->states[progress->state].event_kinds | story->common.event_kinds) & 1U << kind);
}

enum verdict script_raise_step(struct game *game, enum story_event_kind kind, struct point from,
                               struct point to)
{
    const struct stage *stage = game->stage;
    if (!awaits(stage->plan->story, &stage->progress, kind) &&
        !awaits(game->world->story, &game->progress, kind))
        return VERDICT_SILENT;

    enum verdict verdict = VERDICT_SILENT;
    struct placements markers = level_placed(stage->level, PLACEMENT_MARKER, to);
    for (int i = 0; i < markers.count && verdict < VERDICT_BLOCKED; i++) {
        if (!level_has_marker(stage->level, markers.all[i].thing, from))
            verdict = worse(verdict, script_raise(game, kind, markers.all[i].thing, to));
    }
    if (verdict < VERDICT_BLOCKED)
        verdict = worse(verdict, script_raise(game, kind, stage_terrain(stage, to), to));
    if (verdict < VERDICT_BLOCKED)
        verdict = worse(verdict, raise_for_items(game, kind, to));
    return verdict;
}

enum verdict script_raise_open(struct game *game, struct point cell)
{
    const struct point outside_every_marker = {-1, -1};
    const struct actor *monster = stage_monster_at(game->stage, cell);
    enum verdict verdict =
        monster != NULL ? script_raise(game, STORY_ON_OPEN, monster->kind, cell) : VERDICT_SILENT;
    if (verdict >= VERDICT_BLOCKED)
        return verdict;
    return worse(verdict, script_raise_step(game, STORY_ON_OPEN, outside_every_marker, cell));
}

enum command_result script_stopped(struct game *game, enum verdict verdict)
{
    return verdict == VERDICT_MOVED ? turn_pass(game, TURN_TIME) : COMMAND_INSTANT;
}
