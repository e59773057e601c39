#include "check/check_stories.h"

#include "check/fact_set.h"

/* What the world's files provide, whether or not a hero can get to it. */
enum provision {
    PROVIDES_PROPERTY, /* property, value */
    PROVIDES_QUESTION, /* question */
    PROVIDES_OPTION,   /* question, option */
    PROVIDES_TIMER,    /* timer */
};

struct checker {
    const struct world *world;
    struct fact_set provided;
    struct diagnostics *diagnostics;
};

static void provide(struct checker *checker, enum provision kind, intptr_t subject, intptr_t detail)
{
    fact_set_add(&checker->provided, (struct fact){kind, 0, subject, detail});
}

static bool is_provided(const struct checker *checker, enum provision kind, intptr_t subject,
                        intptr_t detail)
{
    return fact_set_has(&checker->provided, (struct fact){kind, 0, subject, detail});
}

static void collect_actions(struct checker *checker, const struct story *story)
{
    struct story_cursor cursor = {0};

    for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;) {
        int menu = 0;

        for (int i = 0; i < rule->action_count; i++) {
            const struct story_action *action = &rule->actions[i];

            if (action->kind == STORY_CHOOSE)
                menu = action->question;
            if (action->kind == STORY_OPTION)
                provide(checker, PROVIDES_OPTION, menu, action->option);
            if (action->kind == STORY_START)
                provide(checker, PROVIDES_TIMER, action->timer, 0);
            if (action->kind == STORY_ASK)
                provide(checker, PROVIDES_QUESTION, action->question, 0);
            if (action->kind == STORY_SET)
                provide(checker, PROVIDES_PROPERTY, action->property, action->value);
            if (action->kind == STORY_SET || action->kind == STORY_TOGGLE ||
                action->kind == STORY_ADD)
                provide(checker, PROVIDES_PROPERTY, action->property, STORY_VALUE_SET);
        }
    }
}

static void check_property(const struct checker *checker, const struct story_condition *condition,
                           struct file_position place)
{
    const struct vocabulary *vocabulary = &checker->world->vocabulary;
    const char *property = names_text(&vocabulary->properties, condition->property);

    if (!is_provided(checker, PROVIDES_PROPERTY, condition->property, STORY_VALUE_SET))
        diagnostics_warning(checker->diagnostics, place, "property '%s' is tested but never set",
                            property);
    else if (condition->kind == STORY_IF_IS &&
             !is_provided(checker, PROVIDES_PROPERTY, condition->property, condition->value))
        diagnostics_warning(checker->diagnostics, place,
                            "property '%s' is tested for '%s' but never set to that", property,
                            names_text(&vocabulary->values, condition->value - STORY_VALUE_WORD));
}

static void check_event(const struct checker *checker, const struct story_event *event,
                        struct file_position place)
{
    const struct vocabulary *vocabulary = &checker->world->vocabulary;

    if ((event->kind == STORY_ON_YES || event->kind == STORY_ON_NO) &&
        !is_provided(checker, PROVIDES_QUESTION, event->question, 0))
        diagnostics_warning(checker->diagnostics, place,
                            "question '%s' is answered but never asked",
                            names_text(&vocabulary->questions, event->question));
    if (event->kind == STORY_ON_ANSWER &&
        !is_provided(checker, PROVIDES_OPTION, event->question, event->option))
        diagnostics_warning(checker->diagnostics, place, "no menu '%s' has an option '%s'",
                            names_text(&vocabulary->questions, event->question),
                            names_text(&vocabulary->options, event->option));
    if (event->kind == STORY_ON_TIMER && !is_provided(checker, PROVIDES_TIMER, event->timer, 0))
        diagnostics_warning(checker->diagnostics, place, "timer '%s' is awaited but never started",
                            names_text(&vocabulary->timers, event->timer));
}

static void check_conditions(const struct checker *checker,
                             const struct story_condition *conditions, int count,
                             struct file_position place)
{
    for (int i = 0; i < count; i++) {
        if (conditions[i].kind == STORY_IF_IS || conditions[i].kind == STORY_IF_COMPARE)
            check_property(checker, &conditions[i], place);
    }
}

static void check_inserts(const struct checker *checker, const char *text,
                          struct file_position place)
{
    char name[NAME_MAX_LENGTH + 1];

    while (story_find_insert(text, name, &text) != NULL) {
        const struct thing *thing = catalogue_find(&checker->world->catalogue, name);
        int property = names_find(&checker->world->vocabulary.properties, name);
        int timer = names_find(&checker->world->vocabulary.timers, name);

        if ((thing == NULL || thing->kind != THING_ITEM) &&
            !is_provided(checker, PROVIDES_TIMER, timer, 0) &&
            !is_provided(checker, PROVIDES_PROPERTY, property, STORY_VALUE_SET))
            diagnostics_warning(checker->diagnostics, place,
                                "{=%s} is no item or timer, nor a property that is ever set", name);
    }
}

static void check_rule(const struct checker *checker, const struct story *story,
                       const struct story_rule *rule)
{
    struct file_position place = {.file = story->file, .line = rule->line};

    for (int i = 0; i < rule->event_count; i++)
        check_event(checker, &rule->events[i], place);
    check_conditions(checker, rule->conditions, rule->condition_count, place);
    for (int i = 0; i < rule->action_count; i++) {
        const struct story_action *action = &rule->actions[i];

        place.line = action->line;
        check_conditions(checker, action->conditions, action->condition_count, place);
        if (story->format > 1 && action->text != NULL)
            check_inserts(checker, action->text, place);
    }
}

struct state_search {
    bool *found;
    int *pending;
    int pending_count;
};

static void find_state(struct state_search *search, int state)
{
    if (!search->found[state])
        search->pending[search->pending_count++] = state;
    search->found[state] = true;
}

static void follow_state(struct state_search *search, const struct story_state *state)
{
    for (int i = 0; i < state->rule_count; i++)
        for (int j = 0; j < state->rules[i].action_count; j++)
            if (state->rules[i].actions[j].kind == STORY_BECOME)
                find_state(search, state->rules[i].actions[j].state);
}

static void check_states(const struct story *story, struct diagnostics *diagnostics)
{
    size_t count = (size_t)story->state_count;
    struct state_search search = {xcalloc(count, sizeof(bool)), xcalloc(count, sizeof(int)), 0};

    find_state(&search, 0);
    follow_state(&search, &story->common);
    while (search.pending_count > 0)
        follow_state(&search, &story->states[search.pending[--search.pending_count]]);
    for (size_t i = 0; i < count; i++)
        if (!search.found[i])
            diagnostics_warning(diagnostics,
                                (struct file_position){story->file, story->states[i].line, 0},
                                "nothing leads to state '%s'", story->states[i].name);
    free(search.found);
    free(search.pending);
}

void check_stories(const struct world *world, struct diagnostics *diagnostics)
{
    struct checker checker = {.world = world, .diagnostics = diagnostics};

    provide(&checker, PROVIDES_PROPERTY, STORY_PROPERTY_LIGHT, STORY_VALUE_SET);
    for (int i = 0; i < world->story_count; i++)
        collect_actions(&checker, world->stories[i]);
    for (int i = 0; i < world->story_count; i++) {
        const struct story *story = world->stories[i];
        struct story_cursor cursor = {0};

        if (story->rule_count == 0 && story->states[0].line == 0)
            diagnostics_warning(diagnostics, (struct file_position){story->file, 1, 0},
                                "the story is empty");
        check_states(story, diagnostics);
        for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;)
            check_rule(&checker, story, rule);
    }
    fact_set_free(&checker.provided);
}
