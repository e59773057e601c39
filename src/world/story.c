#include "world/story.h"

#include "base/text.h"
#include "base/textfile.h"
#include "load/clause.h"

#include <stdlib.h>

struct parser {
    struct story *story;
    struct clause clause;
    struct story_state *state; /* NULL before the first */
    struct story_rule *rule;   /* NULL before the state's first */
    struct story_state astray; /* takes the rules that belong nowhere, to check them even so */
    bool too_large;
};

static void free_state(struct story_state *state)
{
    for (int i = 0; i < state->rule_count; i++) {
        struct story_rule *rule = &state->rules[i];

        for (int j = 0; j < rule->action_count; j++)
            free(rule->actions[j].text);
        free(rule->actions);
        free(rule->conditions);
        free(rule->events);
    }
    free(state->rules);
}

static struct story_state *add_state(struct story *story, const char *name, int line)
{
    int number = names_add(&story->state_names, name);
    struct story_state *state = APPEND(story->states, story->state_count);

    state->name = names_text(&story->state_names, number);
    state->line = line;
    return state;
}

static bool has_room(struct parser *parser, int count, int most, const char *plural)
{
    parser->too_large = count == most;
    if (parser->too_large)
        diagnostics_error(parser->clause.diagnostics, parser->clause.place,
                          "the story has too many %s; expected at most %d", plural, most);
    return !parser->too_large;
}

static void read_state(struct parser *parser)
{
    struct clause *clause = &parser->clause;
    struct story *story = parser->story;
    const char *name = clause_word(clause);
    int earlier = names_find(&story->state_names, name);

    parser->state = &parser->astray;
    parser->rule = NULL;
    if (earlier >= 0)
        diagnostics_error(clause->diagnostics, clause->place,
                          "state '%s' is given twice, first on line %d; expected a new name", name,
                          story->states[earlier].line);
    else if (names_check(name, clause->place, clause->diagnostics) &&
             has_room(parser, story->state_count, STORY_MAX_NAMES, "states"))
        parser->state = add_state(story, name, clause->place.line);
    clause_advance(clause);
    clause_expect_end(clause, "one word as the state's name");
}

static void read_common(struct parser *parser)
{
    parser->state = &parser->story->common;
    parser->rule = NULL;
    clause_expect_end(&parser->clause, "common alone on the line");
}

static void read_trigger(struct clause *clause, struct story_rule *rule)
{
    do {
        if (!clause_read_event(clause, APPEND(rule->events, rule->event_count)))
            return;
    } while (clause_accept(clause, "or"));

    if (!clause_accept(clause, "if")) {
        clause_expect_end(clause, "'or', 'if' or the end of the line");
        return;
    }
    do {
        if (!clause_read_condition(clause, APPEND(rule->conditions, rule->condition_count)))
            return;
    } while (clause_accept(clause, "and"));
    clause_expect_end(clause, "'and' or the end of the line");
}

static void read_rule(struct parser *parser, bool once)
{
    struct clause *clause = &parser->clause;

    if (!has_room(parser, parser->story->rule_count, STORY_MAX_RULES, "rules"))
        return;
    if (parser->state == NULL) {
        diagnostics_error(clause->diagnostics, clause->place,
                          "this rule is in no state; expected 'state NAME' or 'common' before it");
        parser->state = &parser->astray;
    }

    struct story_rule *rule = APPEND(parser->state->rules, parser->state->rule_count);
    rule->number = parser->story->rule_count++;
    rule->line = clause->place.line;
    rule->once = once;
    read_trigger(clause, rule);
    for (int i = 0; i < rule->event_count; i++)
        parser->state->event_kinds |= 1U << rule->events[i].kind;
    parser->rule = rule;
}

/* The keyword that the line's first word was meant to be, if it looks like a slip for one. */
static const char *mistyped_keyword(const struct clause *clause)
{
    static const char *const keywords[] = {"state", "common", "on", "once"};
    struct suggestion suggestion = {.word = clause_word(clause)};

    for (size_t i = 0; i < COUNT_OF(keywords) && names_worth_suggesting(clause->diagnostics); i++)
        suggestion_consider(&suggestion, keywords[i]);
    return suggestion.best;
}

static void report_stray_line(struct parser *parser)
{
    struct clause *clause = &parser->clause;
    const char *meant = mistyped_keyword(clause);

    if (meant != NULL)
        diagnostics_error(clause->diagnostics, clause->place,
                          "unknown keyword '%s'; did you mean '%s'?", clause_word(clause), meant);
    else
        diagnostics_error(clause->diagnostics, clause->place,
                          "'%s' is in no rule; expected state, common, on or once",
                          clause_word(clause));

    /* What follows is checked as if this line had begun a rule. */
    if (parser->state == NULL)
        parser->state = &parser->astray;
    parser->rule = APPEND(parser->astray.rules, parser->astray.rule_count);
}

static void read_action(struct parser *parser)
{
    struct story_rule *rule = parser->rule;
    struct story_action action = {0};

    if (rule == NULL || (!clause_at_action(&parser->clause) && mistyped_keyword(&parser->clause)))
        report_stray_line(parser);
    else if (clause_read_action(&parser->clause, &action))
        *APPEND(rule->actions, rule->action_count) = action;
    else
        free(action.text);
}

static void read_line(struct parser *parser, char *line)
{
    struct clause *clause = &parser->clause;

    clause->place.line++;
    clause_start(clause, text_trim(line));
    if (clause_accept(clause, "state"))
        read_state(parser);
    else if (clause_accept(clause, "common"))
        read_common(parser);
    else if (clause_accept(clause, "on"))
        read_rule(parser, false);
    else if (clause_accept(clause, "once"))
        read_rule(parser, true);
    else if (*clause_word(clause) != '\0')
        read_action(parser);
}

static void resolve_states(const struct story *story, struct story_state *state,
                           struct diagnostics *diagnostics)
{
    for (int i = 0; i < state->rule_count; i++) {
        for (int j = 0; j < state->rules[i].action_count; j++) {
            struct story_action *action = &state->rules[i].actions[j];
            if (action->kind != STORY_BECOME)
                continue;

            struct place place = {.file = story->file, .line = action->line};
            action->state =
                names_expect(&story->state_names, action->text, "state", place, diagnostics);
            free(action->text);
            action->text = NULL;
        }
    }
}

struct story *story_parse(const char *file, const void *bytes, size_t length,
                          const struct story_scope *scope, struct diagnostics *diagnostics)
{
    struct story *story = xcalloc(1, sizeof *story);
    char *text = textfile_decode(file, bytes, length, diagnostics);
    struct parser parser = {
        .story = story,
        .clause = {.scope = scope, .place.file = file, .diagnostics = diagnostics},
    };

    story->file = xstrdup(file);
    story->common.name = "common";
    for (char *cursor = text; cursor != NULL && *cursor != '\0' && !parser.too_large;)
        read_line(&parser, textfile_next_line(&cursor));
    if (story->state_count == 0)
        add_state(story, "start", 0);
    for (int i = 0; i < story->state_count; i++)
        resolve_states(story, &story->states[i], diagnostics);
    resolve_states(story, &story->common, diagnostics);

    free_state(&parser.astray);
    clause_free(&parser.clause);
    free(text);
    return story;
}

void story_free(struct story *story)
{
    for (int i = 0; i < story->state_count; i++)
        free_state(&story->states[i]);
    free_state(&story->common);
    names_free(&story->state_names);
    free(story->states);
    free(story->file);
    free(story);
}

bool story_rule_awaits(const struct story_rule *rule, const struct story_event *event)
{
    for (int i = 0; i < rule->event_count; i++) {
        const struct story_event *awaited = &rule->events[i];

        if (awaited->kind == event->kind && awaited->thing == event->thing &&
            awaited->question == event->question)
            return true;
    }
    return false;
}

const struct story_rule *story_next_rule(const struct story *story, struct story_cursor *cursor)
{
    for (; cursor->state <= story->state_count; cursor->state++, cursor->rule = 0) {
        const struct story_state *state =
            cursor->state < story->state_count ? &story->states[cursor->state] : &story->common;

        if (cursor->rule < state->rule_count)
            return &state->rules[cursor->rule++];
    }
    return NULL;
}

/* The values' names have a blank in them, so that no story can use them for its own. */
void vocabulary_init(struct vocabulary *vocabulary)
{
    *vocabulary = (struct vocabulary){0};
    names_add(&vocabulary->properties, "light");
    names_add(&vocabulary->values, "is clear");
    names_add(&vocabulary->values, "is set");
}

void vocabulary_free(struct vocabulary *vocabulary)
{
    names_free(&vocabulary->properties);
    names_free(&vocabulary->values);
    names_free(&vocabulary->questions);
}
