#include "load/story_line.h"

#include "base/text.h"
#include "load/expect.h"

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

enum { MAX_OPERANDS = 3, MAX_KEYWORDS = 32 };

enum {
    SOLID_KINDS = KIND_BIT(THING_TERRAIN) | KIND_BIT(THING_ITEM) | KIND_BIT(THING_MONSTER),
    ALL_KINDS = SOLID_KINDS | KIND_BIT(THING_MARKER)
};

/* How one event, condition or action is written: a keyword and its operands. */
struct syntax {
    const char *word;
    enum operand operands[MAX_OPERANDS];
};

static const struct syntax event_syntax[] = {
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

static const struct syntax condition_syntax[] = {
    [STORY_IF_HAS] = {"has", {ITEM}},
    [STORY_IF_IS] = {"is", {PROPERTY, OPTIONAL_VALUE}},
    [STORY_IF_ANY] = {"any", {ANY_THING, OPTIONAL_AT_MARKER}},
};

static const struct syntax action_syntax[] = {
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

_Static_assert(COUNT_OF(action_syntax) <= MAX_KEYWORDS && COUNT_OF(event_syntax) <= MAX_KEYWORDS,
               "read_keyword has room for every keyword");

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

void story_line_advance(struct story_line *line)
{
    const char *word = line->after + strspn(line->after, blanks);
    size_t length = *word == '#' || *word == ';' ? 0 : strcspn(word, blanks);
    bool quoted = length > 2 && (*word == '"' || *word == '\'') && word[length - 1] == *word;

    line->rest = word;
    line->after = word + length;
    buffer_clear(&line->word);
    buffer_add(&line->word, quoted ? word + 1 : word, quoted ? length - 2 : length);
}

void story_line_start(struct story_line *line, const char *text)
{
    line->after = text;
    story_line_advance(line);
}

void story_line_free(struct story_line *line)
{
    buffer_free(&line->word);
}

static bool at_end(const struct story_line *line)
{
    return line->word.length == 0;
}

static bool at_keyword(const struct story_line *line, const char *keyword)
{
    return text_equal_nocase(story_line_word(line), keyword);
}

bool story_line_accept(struct story_line *line, const char *keyword)
{
    if (!at_keyword(line, keyword))
        return false;
    story_line_advance(line);
    return true;
}

bool story_line_at_action(const struct story_line *line)
{
    for (size_t i = 0; i < COUNT_OF(action_syntax); i++)
        if (at_keyword(line, action_syntax[i].word))
            return true;
    return false;
}

bool story_line_expect_end(struct story_line *line, const char *expected)
{
    if (!at_end(line))
        diagnostics_error(line->diagnostics, line->place, "unexpected '%s'; expected %s",
                          story_line_word(line), expected);
    return at_end(line);
}

static void report_usage(struct story_line *line, const struct syntax *syntax)
{
    struct buffer usage = {0};

    buffer_add_text(&usage, syntax->word);
    for (int i = 0; i < MAX_OPERANDS && syntax->operands[i] != NO_MORE; i++)
        buffer_printf(&usage, " %s", operand_syntax[syntax->operands[i]].usage);
    if (story_line_expect_end(line, buffer_text(&usage)))
        diagnostics_error(line->diagnostics, line->place, "the line ends too soon; expected %s",
                          buffer_text(&usage));
    buffer_free(&usage);
}

static const struct thing *read_thing(struct story_line *line, unsigned kinds)
{
    return expect_thing_among(line->scope->catalogue, story_line_word(line), kinds, line->place,
                              line->diagnostics);
}

/*
 * Adds the word to `names` if it is new, and returns its number; -1, with an error, if it is unfit.
 */
static int read_new_or_known_name(struct story_line *line, struct names *names, const char *plural)
{
    const char *word = story_line_word(line);

    if (!expect_valid_name(word, line->place, line->diagnostics))
        return -1;
    if (strchr(word, '=') != NULL) {
        diagnostics_error(line->diagnostics, line->place,
                          "unexpected '='; expected names with only blanks between them");
        return -1;
    }
    if (names->count >= STORY_MAX_NAMES && names_find(names, word) < 0) {
        diagnostics_error(line->diagnostics, line->place,
                          "the world has too many %s; expected at most %d", plural,
                          STORY_MAX_NAMES);
        return -1;
    }
    return names_add(names, word);
}

static int read_value(struct story_line *line, int property)
{
    if (property == STORY_PROPERTY_LIGHT)
        diagnostics_error(line->diagnostics, line->place,
                          "light takes no value, being only set or clear; expected no '%s'",
                          story_line_word(line));
    return STORY_VALUE_WORD +
           read_new_or_known_name(line, &line->scope->vocabulary->values, "values");
}

/* Stores the next word as an operand. Events and conditions borrow an action's fields for this. */
static void read_word(struct story_line *line, enum operand operand, struct story_action *into)
{
    const struct story_scope *scope = line->scope;

    switch (operand) {
    case ANY_THING:
        into->thing = read_thing(line, ALL_KINDS);
        break;
    case ITEM:
        into->thing = read_thing(line, KIND_BIT(THING_ITEM));
        break;
    case MONSTER:
        into->thing = read_thing(line, KIND_BIT(THING_MONSTER));
        break;
    case SOLID_THING:
        into->thing = read_thing(line, SOLID_KINDS);
        break;
    case WITH_THING:
        into->replacement = read_thing(line, SOLID_KINDS);
        break;
    case PROPERTY:
        into->property = read_new_or_known_name(line, &scope->vocabulary->properties, "properties");
        break;
    case OPTIONAL_VALUE:
        into->value = read_value(line, into->property);
        break;
    case QUESTION:
        into->question = read_new_or_known_name(line, &scope->vocabulary->questions, "questions");
        break;
    case STATE:
        into->text = xstrdup(story_line_word(line));
        break;
    case LEVEL:
        into->level = expect_name(scope->levels, story_line_word(line), "level", line->place,
                                  line->diagnostics);
        break;
    default:
        into->marker = read_thing(line, KIND_BIT(THING_MARKER));
        break;
    }
}

static bool read_text(struct story_line *line, struct story_action *into)
{
    size_t length = strlen(line->rest);

    if (length > STORY_MAX_TEXT)
        diagnostics_error(line->diagnostics, line->place,
                          "the text has %zu bytes; expected at most %d", length, STORY_MAX_TEXT);
    into->text = xstrdup(line->rest);
    story_line_start(line, "");
    return length > 0;
}

static bool read_operand(struct story_line *line, enum operand operand, struct story_action *into)
{
    const char *keyword = operand_syntax[operand].keyword;

    if (operand == TEXT)
        return read_text(line, into);
    if (operand == OPTIONAL_VALUE &&
        (at_end(line) || at_keyword(line, "and") || at_keyword(line, "or"))) {
        into->value = STORY_VALUE_SET;
        return true;
    }
    if (keyword != NULL && !story_line_accept(line, keyword))
        return operand == OPTIONAL_AT_MARKER;
    /* Else "is not lit" would test whether a property "not" has the value "lit". */
    if (at_end(line) || (operand == PROPERTY && at_keyword(line, "not")))
        return false;
    read_word(line, operand, into);
    story_line_advance(line);
    return true;
}

static bool read_operands(struct story_line *line, const struct syntax *syntax,
                          struct story_action *into)
{
    for (int i = 0; i < MAX_OPERANDS && syntax->operands[i] != NO_MORE; i++) {
        if (!read_operand(line, syntax->operands[i], into)) {
            report_usage(line, syntax);
            return false;
        }
    }
    return true;
}

/* The index of the syntax that the next word begins, or -1. */
static int read_keyword(struct story_line *line, const struct syntax *syntaxes, size_t count,
                        const char *noun)
{
    const char *words[MAX_KEYWORDS];

    if (at_end(line)) {
        diagnostics_error(line->diagnostics, line->place, "the line ends too soon; expected the %s",
                          noun);
        return -1;
    }
    for (size_t i = 0; i < count; i++)
        words[i] = syntaxes[i].word;

    int kind =
        expect_word(story_line_word(line), words, count, noun, line->place, line->diagnostics);
    story_line_advance(line);
    return kind;
}

bool story_line_read_event(struct story_line *line, struct story_event *event)
{
    int kind = read_keyword(line, event_syntax, COUNT_OF(event_syntax), "event");
    struct story_action found = {0};

    if (kind < 0 || !read_operands(line, &event_syntax[kind], &found))
        return false;
    *event = (struct story_event){
        .kind = (enum story_event_kind)kind, .question = found.question, .thing = found.thing};
    return true;
}

bool story_line_read_condition(struct story_line *line, struct story_condition *condition)
{
    bool negated = story_line_accept(line, "not");
    int kind = read_keyword(line, condition_syntax, COUNT_OF(condition_syntax), "condition");
    struct story_action found = {0};

    if (kind < 0 || !read_operands(line, &condition_syntax[kind], &found))
        return false;
    *condition = (struct story_condition){.kind = (enum story_condition_kind)kind,
                                          .negated = negated,
                                          .property = found.property,
                                          .value = found.value,
                                          .thing = found.thing,
                                          .marker = found.marker};
    return true;
}

bool story_line_read_action(struct story_line *line, struct story_action *action)
{
    int kind = read_keyword(line, action_syntax, COUNT_OF(action_syntax), "action");

    if (kind < 0)
        return false;
    if (kind == STORY_REPLACE && story_line_accept(line, "all"))
        kind = STORY_REPLACE_ALL;
    action->kind = (enum story_action_kind)kind;
    action->line = line->place.line;
    if (!read_operands(line, &action_syntax[kind], action))
        return false;
    if (!at_end(line))
        report_usage(line, &action_syntax[kind]);
    return at_end(line);
}
