#include "load/clause.h"

#include "base/text.h"
#include "world/catalogue.h"

#include <string.h>

enum operand {
    NO_MORE,
    ANY_THING,
    ITEM,
    MONSTER,
    MARKER,
    SOLID_THING, /* one that can be removed: anything but a marker */
    WITH_THING,
    AT_MARKER,
    OPTIONAL_AT_MARKER,
    PROPERTY,
    OPTIONAL_VALUE,
    QUESTION,
    STATE,
    LEVEL,
    TEXT
};

enum { MOST_OPERANDS = 3, MOST_FORMS = 32 };

enum {
    SOLID_KINDS = KIND_BIT(THING_TERRAIN) | KIND_BIT(THING_ITEM) | KIND_BIT(THING_MONSTER),
    ALL_KINDS = SOLID_KINDS | KIND_BIT(THING_MARKER)
};

struct form {
    const char *word;
    enum operand operands[MOST_OPERANDS];
};

static const struct form event_forms[] = {
    [STORY_ON_ARRIVE] = {"arrive", {NO_MORE}},
    [STORY_ON_TURN] = {"turn", {NO_MORE}},
    [STORY_ON_ENTER] = {"enter", {ANY_THING}},
    [STORY_ON_MONSTER_ENTER] = {"monster-enter", {ANY_THING}},
    [STORY_ON_OPEN] = {"open", {ANY_THING}},
    [STORY_ON_TAKE] = {"take", {ITEM}},
    [STORY_ON_USE] = {"use", {ITEM}},
    [STORY_ON_KILL] = {"kill", {MONSTER}},
    [STORY_ON_DESCEND] = {"descend", {NO_MORE}},
    [STORY_ON_ASCEND] = {"ascend", {NO_MORE}},
    [STORY_ON_YES] = {"yes", {QUESTION}},
    [STORY_ON_NO] = {"no", {QUESTION}},
};

static const struct form condition_forms[] = {
    [STORY_IF_HAS] = {"has", {ITEM}},
    [STORY_IF_IS] = {"is", {PROPERTY, OPTIONAL_VALUE}},
    [STORY_IF_ANY] = {"any", {ANY_THING, OPTIONAL_AT_MARKER}},
};

static const struct form action_forms[] = {
    [STORY_SAY] = {"say", {TEXT}},
    [STORY_TELL] = {"tell", {TEXT}},
    [STORY_ASK] = {"ask", {QUESTION, TEXT}},
    [STORY_BLOCK] = {"block", {NO_MORE}},
    [STORY_BECOME] = {"become", {STATE}},
    [STORY_SET] = {"set", {PROPERTY, OPTIONAL_VALUE}},
    [STORY_CLEAR] = {"clear", {PROPERTY}},
    [STORY_TOGGLE] = {"toggle", {PROPERTY}},
    [STORY_REMOVE] = {"remove", {SOLID_THING, OPTIONAL_AT_MARKER}},
    [STORY_REPLACE] = {"replace", {SOLID_THING, WITH_THING, OPTIONAL_AT_MARKER}},
    [STORY_REPLACE_ALL] = {"replace all", {SOLID_THING, WITH_THING}},
    [STORY_GIVE] = {"give", {ITEM}},
    [STORY_SPEND] = {"spend", {ITEM}},
    [STORY_SPAWN] = {"spawn", {MONSTER, AT_MARKER}},
    [STORY_TELEPORT] = {"teleport", {MARKER}},
    [STORY_GOTO] = {"goto", {LEVEL, OPTIONAL_AT_MARKER}},
    [STORY_WIN] = {"win", {TEXT}},
    [STORY_DIE] = {"die", {TEXT}},
};

_Static_assert(COUNT_OF(action_forms) <= MOST_FORMS && COUNT_OF(event_forms) <= MOST_FORMS,
               "read_keyword has room for every form");

/* How an operand is written, and the keyword that brings it in. */
static const struct {
    const char *usage;
    const char *keyword;
} operand_syntax[] = {
    [ANY_THING] = {"THING", NULL},     [ITEM] = {"ITEM", NULL},
    [MONSTER] = {"MONSTER", NULL},     [MARKER] = {"MARKER", NULL},
    [SOLID_THING] = {"THING", NULL},   [WITH_THING] = {"with THING", "with"},
    [AT_MARKER] = {"at MARKER", "at"}, [OPTIONAL_AT_MARKER] = {"[at MARKER]", "at"},
    [PROPERTY] = {"PROPERTY", NULL},   [OPTIONAL_VALUE] = {"[VALUE]", NULL},
    [QUESTION] = {"QUESTION", NULL},   [STATE] = {"STATE", NULL},
    [LEVEL] = {"LEVEL", NULL},         [TEXT] = {"TEXT", NULL},
};

static const char blanks[] = " \t";

void clause_advance(struct clause *clause)
{
    const char *word = clause->after + strspn(clause->after, blanks);
    size_t length = *word == '#' || *word == ';' ? 0 : strcspn(word, blanks);
    bool quoted = length > 2 && (*word == '"' || *word == '\'') && word[length - 1] == *word;

    clause->rest = word;
    clause->after = word + length;
    buffer_clear(&clause->word);
    buffer_add(&clause->word, quoted ? word + 1 : word, quoted ? length - 2 : length);
}

void clause_start(struct clause *clause, const char *line)
{
    clause->after = line;
    clause_advance(clause);
}

void clause_free(struct clause *clause)
{
    buffer_free(&clause->word);
}

static bool at_end(const struct clause *clause)
{
    return clause->word.length == 0;
}

static bool at_keyword(const struct clause *clause, const char *keyword)
{
    return text_same_word(clause_word(clause), keyword);
}

bool clause_accept(struct clause *clause, const char *keyword)
{
    if (!at_keyword(clause, keyword))
        return false;
    clause_advance(clause);
    return true;
}

bool clause_at_action(const struct clause *clause)
{
    for (size_t i = 0; i < COUNT_OF(action_forms); i++)
        if (at_keyword(clause, action_forms[i].word))
            return true;
    return false;
}

bool clause_expect_end(struct clause *clause, const char *expected)
{
    if (!at_end(clause))
        diagnostics_error(clause->diagnostics, clause->place, "unexpected '%s'; expected %s",
                          clause_word(clause), expected);
    return at_end(clause);
}

static void report_form(struct clause *clause, const struct form *form)
{
    struct buffer usage = {0};

    buffer_add_text(&usage, form->word);
    for (int i = 0; i < MOST_OPERANDS && form->operands[i] != NO_MORE; i++)
        buffer_printf(&usage, " %s", operand_syntax[form->operands[i]].usage);
    if (clause_expect_end(clause, buffer_text(&usage)))
        diagnostics_error(clause->diagnostics, clause->place, "the line ends too soon; expected %s",
                          buffer_text(&usage));
    buffer_free(&usage);
}

static const struct thing *read_thing(struct clause *clause, unsigned kinds)
{
    return catalogue_expect_any(clause->scope->catalogue, clause_word(clause), kinds, clause->place,
                                clause->diagnostics);
}

/* A name that exists by being used. A wrong one is reported, and gives -1. */
static int read_coined_name(struct clause *clause, struct names *names, const char *plural)
{
    const char *word = clause_word(clause);

    if (!names_check(word, clause->place, clause->diagnostics))
        return -1;
    if (strchr(word, '=') != NULL) {
        diagnostics_error(clause->diagnostics, clause->place,
                          "unexpected '='; expected names with only blanks between them");
        return -1;
    }
    if (names->count >= STORY_MAX_NAMES && names_find(names, word) < 0) {
        diagnostics_error(clause->diagnostics, clause->place,
                          "the world has too many %s; expected at most %d", plural,
                          STORY_MAX_NAMES);
        return -1;
    }
    return names_add(names, word);
}

static int read_value(struct clause *clause, int property)
{
    if (property == STORY_PROPERTY_LIGHT)
        diagnostics_error(clause->diagnostics, clause->place,
                          "light takes no value, being only set or clear; expected no '%s'",
                          clause_word(clause));
    return read_coined_name(clause, &clause->scope->vocabulary->values, "values");
}

/* Takes the next word's meaning. An action has a field for every operand, so it holds them all. */
static void read_word(struct clause *clause, enum operand operand, struct story_action *into)
{
    const struct story_scope *scope = clause->scope;

    switch (operand) {
    case ANY_THING:
        into->thing = read_thing(clause, ALL_KINDS);
        break;
    case ITEM:
        into->thing = read_thing(clause, KIND_BIT(THING_ITEM));
        break;
    case MONSTER:
        into->thing = read_thing(clause, KIND_BIT(THING_MONSTER));
        break;
    case SOLID_THING:
        into->thing = read_thing(clause, SOLID_KINDS);
        break;
    case WITH_THING:
        into->replacement = read_thing(clause, SOLID_KINDS);
        break;
    case PROPERTY:
        into->property = read_coined_name(clause, &scope->vocabulary->properties, "properties");
        break;
    case OPTIONAL_VALUE:
        into->value = read_value(clause, into->property);
        break;
    case QUESTION:
        into->question = read_coined_name(clause, &scope->vocabulary->questions, "questions");
        break;
    case STATE:
        into->text = xstrdup(clause_word(clause));
        break;
    case LEVEL:
        into->level = names_expect(scope->levels, clause_word(clause), "level", clause->place,
                                   clause->diagnostics);
        break;
    default:
        into->marker = read_thing(clause, KIND_BIT(THING_MARKER));
        break;
    }
}

static bool read_text(struct clause *clause, struct story_action *into)
{
    size_t length = strlen(clause->rest);

    if (length > STORY_MAX_TEXT)
        diagnostics_error(clause->diagnostics, clause->place,
                          "the text has %zu bytes; expected at most %d", length, STORY_MAX_TEXT);
    into->text = xstrdup(clause->rest);
    clause_start(clause, "");
    return length > 0;
}

static bool read_operand(struct clause *clause, enum operand operand, struct story_action *into)
{
    const char *keyword = operand_syntax[operand].keyword;

    if (operand == TEXT)
        return read_text(clause, into);
    if (operand == OPTIONAL_VALUE &&
        (at_end(clause) || at_keyword(clause, "and") || at_keyword(clause, "or"))) {
        into->value = STORY_VALUE_SET;
        return true;
    }
    if (keyword != NULL && !clause_accept(clause, keyword))
        return operand == OPTIONAL_AT_MARKER;
    /* Else "is not lit" would test whether a property "not" has the value "lit". */
    if (at_end(clause) || (operand == PROPERTY && at_keyword(clause, "not")))
        return false;
    read_word(clause, operand, into);
    clause_advance(clause);
    return true;
}

static bool read_operands(struct clause *clause, const struct form *form, struct story_action *into)
{
    for (int i = 0; i < MOST_OPERANDS && form->operands[i] != NO_MORE; i++) {
        if (!read_operand(clause, form->operands[i], into)) {
            report_form(clause, form);
            return false;
        }
    }
    return true;
}

/* The index of the form that the next word begins, or -1. */
static int read_keyword(struct clause *clause, const struct form *forms, size_t count,
                        const char *noun)
{
    const char *words[MOST_FORMS];

    if (at_end(clause)) {
        diagnostics_error(clause->diagnostics, clause->place,
                          "the line ends too soon; expected the %s", noun);
        return -1;
    }
    for (size_t i = 0; i < count; i++)
        words[i] = forms[i].word;

    int kind = names_expect_word(clause_word(clause), words, count, noun, clause->place,
                                 clause->diagnostics);
    clause_advance(clause);
    return kind;
}

bool clause_read_event(struct clause *clause, struct story_event *event)
{
    int kind = read_keyword(clause, event_forms, COUNT_OF(event_forms), "event");
    struct story_action found = {0};

    if (kind < 0 || !read_operands(clause, &event_forms[kind], &found))
        return false;
    *event = (struct story_event){(enum story_event_kind)kind, found.question, found.thing};
    return true;
}

bool clause_read_condition(struct clause *clause, struct story_condition *condition)
{
    bool negated = clause_accept(clause, "not");
    int kind = read_keyword(clause, condition_forms, COUNT_OF(condition_forms), "condition");
    struct story_action found = {0};

    if (kind < 0 || !read_operands(clause, &condition_forms[kind], &found))
        return false;
    *condition = (struct story_condition){.kind = (enum story_condition_kind)kind,
                                          .negated = negated,
                                          .property = found.property,
                                          .value = found.value,
                                          .thing = found.thing,
                                          .marker = found.marker};
    return true;
}

bool clause_read_action(struct clause *clause, struct story_action *action)
{
    int kind = read_keyword(clause, action_forms, COUNT_OF(action_forms), "action");

    if (kind < 0)
        return false;
    if (kind == STORY_REPLACE && clause_accept(clause, "all"))
        kind = STORY_REPLACE_ALL;
    action->kind = (enum story_action_kind)kind;
    action->line = clause->place.line;
    if (!read_operands(clause, &action_forms[kind], action))
        return false;
    if (!at_end(clause))
        report_form(clause, &action_forms[kind]);
    return at_end(clause);
}
