#include "check/check_rules.h"

#include "base/table.h"

#include <limits.h>

/*
 * Rules are compared with one another, so these limits keep the work linear. Past them the check
 * gives the author the benefit of the doubt.
 */
enum { RIVALS_MAX = 16, CONDITIONS_MAX = 16, ASKERS_MAX = 16, STATES_MAX = 64 };

/* The first rules of a state that await one event, and keep it from all later rules. */
struct rivals {
    const struct story_rule *rules[RIVALS_MAX];
    int count;
};

struct asker {
    const struct story_state *state;
    const struct story_rule *rule;
    const struct story_action *action; /* the `ask`, or the `option` */
};

/* The places that ask one question, or offer one option. `count` may pass ASKERS_MAX. */
struct askers {
    struct asker all[ASKERS_MAX];
    int count;
};

struct rule_index {
    const struct world *world;
    struct table rivals; /* by state and event */
    struct table askers; /* by question and option */
    bool *answered;      /* by question */
    struct diagnostics *diagnostics;
};

/* Keys are compared as bytes, so this has no padding. */
struct index_key {
    intptr_t state, kind, thing, question, option, timer;
};

static struct index_key event_key(const struct story_state *state, const struct story_event *event)
{
    return (struct index_key){(intptr_t)state, event->kind,   (intptr_t)event->thing,
                              event->question, event->option, event->timer};
}

static struct index_key question_key(bool is_menu, int question, int option)
{
    return (struct index_key){.kind = is_menu, .question = question, .option = option};
}

static void *find_entry(const struct table *table, struct index_key key)
{
    return table_get(table, &key, sizeof key);
}

static void *make_entry(struct table *table, struct index_key key, size_t size)
{
    void *entry = find_entry(table, key);

    if (entry == NULL)
        table_put(table, &key, sizeof key, entry = xcalloc(1, size));
    return entry;
}

static bool is_reply(const struct story_event *event)
{
    return event->kind == STORY_ON_YES || event->kind == STORY_ON_NO ||
           event->kind == STORY_ON_ANSWER;
}

static void index_rule(struct rule_index *index, const struct story_state *state,
                       const struct story_rule *rule)
{
    bool keeps_event = !rule->once;

    for (int i = 0, menu = 0; i < rule->action_count; i++) {
        const struct story_action *action = &rule->actions[i];
        bool is_option = action->kind == STORY_OPTION;

        keeps_event &= action->kind != STORY_CONTINUE;
        menu = action->kind == STORY_CHOOSE ? action->question : menu;
        if (action->kind != STORY_ASK && !is_option)
            continue;

        struct askers *askers =
            make_entry(&index->askers,
                       question_key(is_option, is_option ? menu : action->question, action->option),
                       sizeof *askers);
        if (askers->count++ < ASKERS_MAX)
            askers->all[askers->count - 1] = (struct asker){state, rule, action};
    }
    for (int i = 0; i < rule->event_count; i++) {
        struct rivals *rivals =
            make_entry(&index->rivals, event_key(state, &rule->events[i]), sizeof *rivals);

        if (keeps_event && rivals->count < RIVALS_MAX)
            rivals->rules[rivals->count++] = rule;
        if (is_reply(&rule->events[i]))
            index->answered[rule->events[i].question] = true;
    }
}

/* Whether `wide` holds whenever `narrow` does. */
static bool implies(const struct story_condition *narrow, const struct story_condition *wide)
{
    if (wide->kind != narrow->kind || wide->kind == STORY_IF_CHANCE ||
        wide->negated != narrow->negated || wide->thing != narrow->thing ||
        wide->marker != narrow->marker || wide->property != narrow->property ||
        wide->comparison != narrow->comparison)
        return false;
    if (wide->kind == STORY_IF_FLAME)
        return wide->value == narrow->value;
    if (wide->kind == STORY_IF_IS)
        return wide->value == narrow->value ||
               (wide->negated ? narrow : wide)->value == STORY_VALUE_SET;

    enum story_comparison comparison =
        wide->kind == STORY_IF_HAS ? STORY_AT_LEAST : wide->comparison;
    bool wants_more = (comparison > STORY_EQUAL) != wide->negated;
    return wide->number == narrow->number ||
           (comparison != STORY_EQUAL && (narrow->number > wide->number) == wants_more);
}

/* Where the alternative that begins at `first` ends. */
static int alternative_end(const struct story_condition *conditions, int count, int first)
{
    int end = min_int(first + 1, count);

    while (end < count && !conditions[end].after_or)
        end++;
    return end;
}

/* Whether `rival` matches whenever the conditions of `rule` from `first` to `end` hold. */
static bool matches_too(const struct story_rule *rival, const struct story_rule *rule, int first,
                        int end)
{
    bool holds = true;

    for (int i = 0; i < rival->condition_count; i++) {
        bool implied = false;

        if (rival->conditions[i].after_or && holds)
            return true;
        for (int j = first; j < end; j++)
            implied |= implies(&rule->conditions[j], &rival->conditions[i]);
        holds = implied && (holds || rival->conditions[i].after_or);
    }
    return holds;
}

static bool covers(const struct story_rule *rival, const struct story_rule *rule)
{
    if (rival->condition_count > CONDITIONS_MAX || rule->condition_count > CONDITIONS_MAX)
        return rival->condition_count == 0;

    int first = 0;
    do {
        int end = alternative_end(rule->conditions, rule->condition_count, first);
        if (!matches_too(rival, rule, first, end))
            return false;
        first = end;
    } while (first < rule->condition_count);
    return true;
}

/* A rule of `state`, numbered below `before`, that takes the event whenever `rule` would. */
static const struct story_rule *find_hider(const struct rule_index *index,
                                           const struct story_state *state, int before,
                                           const struct story_rule *rule,
                                           const struct story_event *event)
{
    const struct rivals *rivals = find_entry(&index->rivals, event_key(state, event));

    for (int i = 0; rivals != NULL && i < rivals->count; i++)
        if (rivals->rules[i]->number < before && covers(rivals->rules[i], rule))
            return rivals->rules[i];
    return NULL;
}

/* A common rule is also hidden if every state has a rule that takes its event. */
static const struct story_rule *find_hider_in_states(const struct rule_index *index,
                                                     const struct story *story,
                                                     const struct story_rule *rule,
                                                     const struct story_event *event)
{
    const struct story_rule *hider = NULL;

    for (int i = story->state_count - 1; i >= 0 && story->state_count <= STATES_MAX; i--)
        if ((hider = find_hider(index, &story->states[i], INT_MAX, rule, event)) == NULL)
            break;
    return hider;
}

static void check_hidden(const struct rule_index *index, const struct story *story,
                         const struct story_state *state, const struct story_rule *rule)
{
    const struct story_rule *hider = NULL;

    for (int i = 0; i < rule->event_count; i++) {
        hider = find_hider(index, state, rule->number, rule, &rule->events[i]);
        if (hider == NULL && state == &story->common)
            hider = find_hider_in_states(index, story, rule, &rule->events[i]);
        if (hider == NULL)
            return;
    }
    if (hider != NULL)
        diagnostics_warning(index->diagnostics, (struct file_position){story->file, rule->line, 0},
                            "this rule never runs: the one on line %d takes its event first",
                            hider->line);
}

/* How many of the item the hero is sure to have when these conditions hold. */
static int assured_by_conditions(const struct story_condition *conditions, int count,
                                 const struct thing *item)
{
    int least = count > 0 ? INT_MAX : 0;

    for (int first = 0, end; first < count; first = end) {
        int most = 0;

        end = alternative_end(conditions, count, first);
        for (int i = first; i < end; i++)
            if (conditions[i].kind == STORY_IF_HAS && !conditions[i].negated &&
                conditions[i].thing == item)
                most = max_int(most, conditions[i].number);
        least = min_int(least, most);
    }
    return least;
}

/* Likewise when the event gets as far as `rule`, past earlier ones such as "if not has coin". */
static int assured_by_rivals(const struct rule_index *index, const struct story_state *state,
                             const struct story_rule *rule, const struct story_event *event,
                             const struct thing *item)
{
    const struct rivals *rivals = find_entry(&index->rivals, event_key(state, event));
    int most = 0;

    for (int i = 0; i < rivals->count && rivals->rules[i]->number < rule->number; i++) {
        const struct story_rule *rival = rivals->rules[i];

        for (int j = 0; j < min_int(rival->condition_count, CONDITIONS_MAX); j++) {
            const struct story_condition *lack = &rival->conditions[j];
            bool stands_alone =
                (j == 0 || lack->after_or) && (j + 1 == rival->condition_count || lack[1].after_or);

            if (stands_alone && lack->kind == STORY_IF_HAS && lack->negated && lack->thing == item)
                most = max_int(most, lack->number);
        }
    }
    return most;
}

static int assured_by_rule(const struct rule_index *index, const struct story_state *state,
                           const struct story_rule *rule, const struct thing *item,
                           bool ask_askers);

/* Likewise when a question is answered: nothing can be dropped while it is open. */
static int assured_by_askers(const struct rule_index *index, const struct story_event *event,
                             const struct thing *item)
{
    const struct askers *askers =
        find_entry(&index->askers,
                   question_key(event->kind == STORY_ON_ANSWER, event->question, event->option));
    int least = INT_MAX;

    for (int i = 0; askers != NULL && askers->count <= ASKERS_MAX && i < askers->count; i++) {
        const struct asker *asker = &askers->all[i];

        least =
            min_int(least, max_int(assured_by_rule(index, asker->state, asker->rule, item, false),
                                   assured_by_conditions(asker->action->conditions,
                                                         asker->action->condition_count, item)));
    }
    return least;
}

/* Likewise when a rule begins to run. A chain of questions is followed back by one step only. */
static int assured_by_rule(const struct rule_index *index, const struct story_state *state,
                           const struct story_rule *rule, const struct thing *item, bool ask_askers)
{
    int least = INT_MAX;

    if (rule->event_count > CONDITIONS_MAX || rule->condition_count > CONDITIONS_MAX)
        return least;
    for (int i = 0; i < rule->event_count; i++) {
        const struct story_event *event = &rule->events[i];
        int most = max_int(assured_by_rivals(index, state, rule, event, item),
                           event->kind == STORY_ON_USE && event->thing == item);

        if (ask_askers && is_reply(event))
            most = max_int(most, assured_by_askers(index, event, item));
        least = min_int(least, most);
    }
    return max_int(least, assured_by_conditions(rule->conditions, rule->condition_count, item));
}

static void check_spend(const struct rule_index *index, const struct story_state *state,
                        const struct story_rule *rule, const struct story_action *spend,
                        struct file_position place)
{
    int needed = spend->number;

    if (spend - rule->actions > STORY_MAX_PARTS)
        return;
    for (const struct story_action *action = rule->actions; action < spend; action++)
        if (action->thing == spend->thing && action->kind == STORY_SPEND)
            needed += action->number;
        else if (action->thing == spend->thing && action->kind == STORY_GIVE)
            needed -= action->number > 0 ? action->number : action->thing->item.bundle;
    if (needed <= assured_by_rule(index, state, rule, spend->thing, true))
        return;
    if (needed == 1)
        diagnostics_warning(index->diagnostics, place,
                            "nothing makes sure that the hero has a '%s' to spend",
                            spend->thing->id);
    else
        diagnostics_warning(index->diagnostics, place,
                            "nothing makes sure that the hero has %d of '%s' to spend", needed,
                            spend->thing->id);
}

static void check_actions(const struct rule_index *index, const struct story *story,
                          const struct story_state *state, const struct story_rule *rule)
{
    for (int i = 0; i < rule->action_count; i++) {
        const struct story_action *action = &rule->actions[i];
        struct file_position place = {story->file, action->line, 0};

        if (i > 0 && (action[-1].kind == STORY_WIN || action[-1].kind == STORY_DIE)) {
            diagnostics_warning(index->diagnostics, place,
                                "this action never runs: the game has ended on line %d",
                                action[-1].line);
            return;
        }
        if ((action->kind == STORY_ASK || action->kind == STORY_CHOOSE) &&
            !index->answered[action->question])
            diagnostics_warning(index->diagnostics, place, "no rule takes an answer to '%s'",
                                names_text(&index->world->vocabulary.questions, action->question));
        if (action->kind == STORY_SPEND)
            check_spend(index, state, rule, action, place);
    }
}

/* The common rules count as one more state, after the others. */
static const struct story_state *state_at(const struct story *story, int number)
{
    return number < story->state_count ? &story->states[number] : &story->common;
}

static void index_story(struct rule_index *index, const struct story *story)
{
    for (int i = 0; i <= story->state_count; i++)
        for (int j = 0; j < state_at(story, i)->rule_count; j++)
            index_rule(index, state_at(story, i), &state_at(story, i)->rules[j]);
}

static void check_story(const struct rule_index *index, const struct story *story)
{
    for (int i = 0; i <= story->state_count; i++) {
        const struct story_state *state = state_at(story, i);

        for (int j = 0; j < state->rule_count; j++) {
            check_hidden(index, story, state, &state->rules[j]);
            check_actions(index, story, state, &state->rules[j]);
        }
    }
}

void check_rules(const struct world *world, struct diagnostics *diagnostics)
{
    struct rule_index index = {.world = world,
                               .answered =
                                   xcalloc((size_t)world->vocabulary.questions.count, sizeof(bool)),
                               .diagnostics = diagnostics};

    for (int i = 0; i < world->story_count; i++)
        index_story(&index, world->stories[i]);
    for (int i = 0; i < world->story_count; i++)
        check_story(&index, world->stories[i]);
    table_free(&index.rivals, free);
    table_free(&index.askers, free);
    free(index.answered);
}
