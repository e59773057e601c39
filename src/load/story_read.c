/*
 * One pass over the lines builds the states and their rules; story_line.c reads what is within a
 * line. `become` may name a later state, so a second pass turns those names into numbers.
 */
#include "load/story_read.h"

#include "base/text.h"
#include "base/textfile.h"
#include "load/expect.h"
#include "load/story_shape.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NARROW_TAB = 4, WIDE_TAB = 8 };

/* How far a line is indented. Editors differ on tabs, so this is measured in both usual ways. */
struct indent {
    int narrow, wide;
};

struct parser {
    struct story *story;
    struct story_line line;
    struct story_state *state;    /* NULL before the first */
    struct story_rule *rule;      /* NULL before the state's first */
    struct story_state discarded; /* takes rules that are in no valid state, to check them too */
    bool too_large;

    /* The rule's last action, while later lines may still add to it; else NULL. */
    struct story_action *open_action;
    struct indent action_indent;
    struct buffer text; /* of that action so far, if the text can continue */
    bool after_blank;   /* a blank line has come since the last piece of that text */
};

static struct story_state *add_state(struct story *story, const char *name, int line)
{
    int number = names_add(&story->state_names, name);
    struct story_state *state = APPEND(story->states, story->state_count);

    state->name = names_text(&story->state_names, number);
    state->line = line;
    return state;
}

static bool has_room(struct parser *parser, int count, int max, const char *plural)
{
    parser->too_large = count == max;
    if (parser->too_large)
        diagnostics_error(parser->line.diagnostics, parser->line.place,
                          "the story has too many %s; expected at most %d", plural, max);
    return !parser->too_large;
}

static void read_state(struct parser *parser)
{
    struct story_line *line = &parser->line;
    struct story *story = parser->story;
    const char *name = story_line_word(line);
    int earlier = names_find(&story->state_names, name);

    parser->state = &parser->discarded;
    parser->rule = NULL;
    if (earlier >= 0)
        diagnostics_error(line->diagnostics, line->place,
                          "state '%s' is given twice, first on line %d; expected a new name", name,
                          story->states[earlier].line);
    else if (expect_valid_name(name, line->place, line->diagnostics) &&
             has_room(parser, story->state_count, STORY_MAX_NAMES, "states"))
        parser->state = add_state(story, name, line->place.line);
    story_line_advance(line);
    story_line_expect_end(line, "one word as the state's name");
}

static void read_common(struct parser *parser)
{
    parser->state = &parser->story->common;
    parser->rule = NULL;
    story_line_expect_end(&parser->line, "common alone on the line");
}

static void read_trigger(struct story_line *line, struct story_rule *rule)
{
    do {
        if (!story_line_read_event(line, APPEND(rule->events, rule->event_count)))
            return;
    } while (story_line_accept(line, "or"));

    if (story_line_accept(line, "if"))
        story_line_read_conditions(line, &rule->conditions, &rule->condition_count);
    else
        story_line_expect_end(line, "'or', 'if' or the end of the line");
}

static void read_rule(struct parser *parser, bool once)
{
    struct story_line *line = &parser->line;

    if (!has_room(parser, parser->story->rule_count, STORY_MAX_RULES, "rules"))
        return;
    if (parser->state == NULL && parser->story->format > 1)
        parser->state = &parser->story->common;
    if (parser->state == NULL) {
        diagnostics_error(line->diagnostics, line->place,
                          "this rule is in no state; expected 'state NAME' or 'common' before it");
        parser->state = &parser->discarded;
    }

    struct story_rule *rule = APPEND(parser->state->rules, parser->state->rule_count);
    rule->number = parser->story->rule_count++;
    rule->line = line->place.line;
    rule->once = once;
    read_trigger(line, rule);
    for (int i = 0; i < rule->event_count; i++)
        parser->state->event_kinds |= 1U << rule->events[i].kind;
    parser->rule = rule;
}

/* The keyword that the line's first word was meant to be, if it looks like a slip for one. */
static const char *mistyped_keyword(const struct story_line *line)
{
    static const char *const keywords[] = {"state", "common", "on", "once"};

    return expect_mistyped(story_line_word(line), keywords, COUNT_OF(keywords));
}

static void report_stray_line(struct parser *parser)
{
    struct story_line *line = &parser->line;
    const char *meant = mistyped_keyword(line);

    if (meant != NULL)
        diagnostics_error(line->diagnostics, line->place,
                          "unknown keyword '%s'; did you mean '%s'?", story_line_word(line), meant);
    else
        diagnostics_error(line->diagnostics, line->place,
                          "'%s' is in no rule; expected state, common, on or once",
                          story_line_word(line));

    /* What follows is checked as if this line had begun a rule. */
    if (parser->state == NULL)
        parser->state = &parser->discarded;
    parser->rule = APPEND(parser->discarded.rules, parser->discarded.rule_count);
}

static void read_action(struct parser *parser, struct indent indent)
{
    struct story_rule *rule = parser->rule;
    struct story_action action = {0};

    if (rule == NULL ||
        (!story_line_at_action(&parser->line) && mistyped_keyword(&parser->line) != NULL)) {
        report_stray_line(parser);
    } else if (story_line_read_action(&parser->line, &action)) {
        parser->open_action = APPEND(rule->actions, rule->action_count);
        *parser->open_action = action;
        parser->action_indent = indent;
        parser->after_blank = false;
        buffer_clear(&parser->text);
        if (story_line_text_can_continue(action.kind))
            buffer_add_text(&parser->text, action.text);
    } else {
        story_action_free(&action);
    }
}

static void close_action(struct parser *parser)
{
    struct story_action *action = parser->open_action;

    if (action == NULL)
        return;
    if (story_line_text_can_continue(action->kind)) {
        free(action->text);
        action->text = xstrdup(buffer_text(&parser->text));
    }
    story_line_finish_text(&parser->line, action);
    parser->open_action = NULL;
}

static struct indent measure_indent(const char *text)
{
    struct indent indent = {0};

    for (; *text == ' ' || *text == '\t'; text++) {
        indent.narrow += *text == ' ' ? 1 : NARROW_TAB - indent.narrow % NARROW_TAB;
        indent.wide += *text == ' ' ? 1 : WIDE_TAB - indent.wide % WIDE_TAB;
    }
    return indent;
}

/* A sentence begins with a capital, so a keyword in small letters after one is hardly more text. */
static void warn_of_swallowed_action(const struct parser *parser)
{
    const struct story_line *line = &parser->line;
    const struct buffer *text = &parser->text;

    if (text->length > 0 && strchr(".!?\"", text->data[text->length - 1]) != NULL &&
        islower((unsigned char)line->rest[0]) && story_line_at_action(line))
        diagnostics_warning(line->diagnostics, line->place,
                            "this line is read as more of the text of line %d; if it is an action, "
                            "indent it no further than that line",
                            parser->open_action->line);
}

/* Takes the line as more of the open action's text, if it is that. */
static bool continue_text(struct parser *parser, struct indent indent)
{
    struct story_line *line = &parser->line;
    bool further = indent.narrow > parser->action_indent.narrow;
    bool unclear = further != (indent.wide > parser->action_indent.wide);

    if (parser->story->format == 1) {
        if (further && !unclear)
            diagnostics_warning(line->diagnostics, line->place,
                                "this line is indented as if the text above went on, but is read "
                                "by itself; text goes on only with format = 2");
        return false;
    }
    if (unclear)
        diagnostics_error(line->diagnostics, line->place,
                          "tabs and spaces are mixed, so it is unclear whether the text of line %d "
                          "goes on here; expected both lines to be indented with the same",
                          parser->open_action->line);
    if (!further && !unclear)
        return false;
    warn_of_swallowed_action(parser);
    if (parser->text.length > 0)
        buffer_add_text(&parser->text, parser->after_blank ? "\n\n" : " ");
    buffer_add_text(&parser->text, line->rest);
    parser->after_blank = false;
    return true;
}

/* Takes the line as the open option's condition, or as a slip for one, if it is either. */
static bool continue_option(struct parser *parser, struct indent indent)
{
    struct story_line *line = &parser->line;
    struct story_action *option = parser->open_action;

    if (option->condition_count == 0 && story_line_accept(line, "if"))
        story_line_read_conditions(line, &option->conditions, &option->condition_count);
    else if (indent.narrow > parser->action_indent.narrow &&
             indent.wide > parser->action_indent.wide)
        diagnostics_error(line->diagnostics, line->place,
                          "an option has one line of text, and one 'if' under it at most; "
                          "expected its actions in a rule 'on answer QUESTION OPTION'");
    else
        return false;
    return true;
}

static bool continue_action(struct parser *parser, struct indent indent)
{
    if (parser->open_action == NULL)
        return false;
    if (parser->open_action->kind == STORY_OPTION)
        return continue_option(parser, indent);
    return story_line_text_can_continue(parser->open_action->kind) && continue_text(parser, indent);
}

static void read_line(struct parser *parser, char *text)
{
    struct story_line *line = &parser->line;
    struct indent indent = measure_indent(text);

    line->place.line++;
    story_line_start(line, text_trim(text));
    parser->after_blank |= *line->rest == '\0';
    if (*story_line_word(line) == '\0' || continue_action(parser, indent))
        return;
    close_action(parser);
    if (story_line_accept(line, "state"))
        read_state(parser);
    else if (story_line_accept(line, "common"))
        read_common(parser);
    else if (story_line_accept(line, "on"))
        read_rule(parser, false);
    else if (story_line_accept(line, "once"))
        read_rule(parser, true);
    else
        read_action(parser, indent);
}

static void resolve_states(const struct story *story, struct story_state *state,
                           struct diagnostics *diagnostics)
{
    for (int i = 0; i < state->rule_count; i++) {
        for (int j = 0; j < state->rules[i].action_count; j++) {
            struct story_action *action = &state->rules[i].actions[j];
            if (action->kind != STORY_BECOME)
                continue;

            struct file_position place = {.file = story->file, .line = action->line};
            action->state =
                expect_name(&story->state_names, action->text, "state", place, diagnostics);
            free(action->text);
            action->text = NULL;
        }
    }
}

struct story *story_read(const char *file, const void *bytes, size_t length,
                         const struct story_scope *scope, struct diagnostics *diagnostics)
{
    struct story *story = xcalloc(1, sizeof *story);
    char *text = textfile_decode(file, bytes, length, diagnostics);
    struct parser parser = {
        .story = story,
        .line = {.scope = scope, .place.file = file, .diagnostics = diagnostics},
    };

    story->file = xstrdup(file);
    story->format = scope->format;
    story->common.name = "common";
    for (char *cursor = text; cursor != NULL && *cursor != '\0' && !parser.too_large;)
        read_line(&parser, textfile_next_line(&cursor));
    close_action(&parser);
    if (story->state_count == 0)
        add_state(story, "start", 0);
    for (int i = 0; i < story->state_count; i++)
        resolve_states(story, &story->states[i], diagnostics);
    resolve_states(story, &story->common, diagnostics);
    story_shape_check(story, diagnostics);

    story_state_free(&parser.discarded);
    story_line_free(&parser.line);
    buffer_free(&parser.text);
    free(text);
    return story;
}
