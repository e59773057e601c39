#include "load/story_line.h"

#include "base/geometry.h"
#include "base/text.h"
#include "load/expect.h"
#include "world/flame.h"

#include <ctype.h>
#include <string.h>

enum operand {
    NO_MORE,
    ANY_THING,
    ITEM,
    MONSTER,
    MARKER,
    SOLID_THING, /* one that can be removed: anything but a marker */
    PLACE,       /* one that can be stood on: anything but a monster */
    WITH_THING,
    AT_MARKER,
    OPTIONAL_AT_MARKER,
    PROPERTY,
    OPTIONAL_VALUE,
    QUESTION,
    STATE,
    LEVEL,
    OPTION,
    TIMER,
    VICTIM, /* hero, or a monster */
    OPTIONAL_ON_VICTIM,
    EFFECT,
    FLAME,
    OPTIONAL_POWER,
    OPTIONAL_COUNT,
    AMOUNT,
    TURNS,
    PER_CENT,
    COMPARISON,
    TEXT, /* this and the later ones take the rest of the line */
    OPTIONAL_TEXT,
    LABEL, /* a short text of one line */
    OPTIONAL_LABEL
};

enum { MAX_OPERANDS = 3, MAX_KEYWORDS = 40 };

enum {
    SOLID_KINDS = KIND_BIT(THING_TERRAIN) | KIND_BIT(THING_ITEM) | KIND_BIT(THING_MONSTER),
    ALL_KINDS = SOLID_KINDS | KIND_BIT(THING_MARKER)
};

/* How one event, condition or action is written: a keyword and its operands. */
struct syntax {
    const char *word;
    enum operand operands[MAX_OPERANDS];
};

/* All the events, all the conditions or all the actions. Those of format 1 come first. */
struct grammar {
    const char *noun;
    const struct syntax *syntaxes;
    size_t count, format_1_count;
};

/* What the operands say. Events and conditions borrow an action's fields. */
struct operands {
    struct story_action action;
    enum story_comparison comparison;
    bool value_is_number;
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
    [STORY_ON_ANSWER] = {"answer", {QUESTION, OPTION}},
    [STORY_ON_TIMER] = {"timer", {TIMER}},
    [STORY_ON_HURT] = {"hurt", {VICTIM}},
    [STORY_ON_DROP] = {"drop", {ITEM}},
};

static const struct syntax condition_syntax[] = {
    [STORY_IF_HAS] = {"has", {OPTIONAL_COUNT, ITEM}},
    [STORY_IF_IS] = {"is", {PROPERTY, OPTIONAL_VALUE}},
    [STORY_IF_ANY] = {"any", {ANY_THING, OPTIONAL_AT_MARKER}},
    [STORY_IF_CHANCE] = {"chance", {PER_CENT}},
    [STORY_IF_HEALTH] = {"health", {VICTIM, COMPARISON, PER_CENT}},
    [STORY_IF_AT] = {"at", {PLACE}},
    [STORY_IF_FLAME] = {"flame", {FLAME}},
};

/* STORY_IF_COMPARE shares its keyword with STORY_IF_IS. */
static const struct syntax compare_syntax = {"is", {PROPERTY, COMPARISON, AMOUNT}};

static const char *const comparisons[] = {[STORY_LESS] = "<",
                                          [STORY_AT_MOST] = "<=",
                                          [STORY_EQUAL] = "=",
                                          [STORY_AT_LEAST] = ">=",
                                          [STORY_MORE] = ">"};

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
    [STORY_GIVE] = {"give", {OPTIONAL_COUNT, ITEM}},
    [STORY_SPEND] = {"spend", {OPTIONAL_COUNT, ITEM}},
    [STORY_SPAWN] = {"spawn", {MONSTER, AT_MARKER}},
    [STORY_TELEPORT] = {"teleport", {MARKER}},
    [STORY_GOTO] = {"goto", {LEVEL, OPTIONAL_AT_MARKER}},
    [STORY_WIN] = {"win", {TEXT}},
    [STORY_DIE] = {"die", {TEXT}},
    [STORY_ADD] = {"add", {PROPERTY, AMOUNT}},
    [STORY_START] = {"start", {TIMER, TURNS}},
    [STORY_STOP] = {"stop", {TIMER}},
    [STORY_CONTINUE] = {"continue", {NO_MORE}},
    [STORY_CHOOSE] = {"choose", {QUESTION, TEXT}},
    [STORY_OPTION] = {"option", {OPTION, LABEL}},
    [STORY_SPEAKER] = {"speaker", {OPTIONAL_LABEL}},
    [STORY_CAUSE] = {"cause", {EFFECT, OPTIONAL_POWER, OPTIONAL_ON_VICTIM}},
    [STORY_ALLY] = {"ally", {MONSTER}},
    [STORY_GOAL] = {"goal", {OPTIONAL_TEXT}},
    [STORY_CHECKPOINT] = {"checkpoint", {NO_MORE}},
    [STORY_EVERYONE] = {"everyone", {NO_MORE}},
};

/* STORY_REPLACE_ALL without a replacement. */
static const struct syntax remove_all_syntax = {"remove all", {SOLID_THING}};

static const struct grammar event_grammar = {"event", event_syntax, COUNT_OF(event_syntax),
                                             STORY_ON_ANSWER};
static const struct grammar condition_grammar = {"condition", condition_syntax,
                                                 COUNT_OF(condition_syntax), STORY_IF_CHANCE};
static const struct grammar action_grammar = {"action", action_syntax, COUNT_OF(action_syntax),
                                              STORY_ADD};

_Static_assert(COUNT_OF(action_syntax) <= MAX_KEYWORDS && COUNT_OF(event_syntax) <= MAX_KEYWORDS,
               "read_keyword has room for every keyword");

/* How an operand is written, and the keyword that brings it in. */
static const struct {
    const char *usage;
    const char *keyword;
} operand_syntax[] = {
    [ANY_THING] = {"THING", NULL},
    [ITEM] = {"ITEM", NULL},
    [MONSTER] = {"MONSTER", NULL},
    [MARKER] = {"MARKER", NULL},
    [SOLID_THING] = {"THING", NULL},
    [PLACE] = {"THING", NULL},
    [FLAME] = {"shuttered|low|bright", NULL},
    [WITH_THING] = {"with THING", "with"},
    [AT_MARKER] = {"at MARKER", "at"},
    [OPTIONAL_AT_MARKER] = {"[at MARKER]", "at"},
    [PROPERTY] = {"PROPERTY", NULL},
    [OPTIONAL_VALUE] = {"[VALUE]", NULL},
    [QUESTION] = {"QUESTION", NULL},
    [STATE] = {"STATE", NULL},
    [LEVEL] = {"LEVEL", NULL},
    [TEXT] = {"TEXT", NULL},
    [OPTION] = {"OPTION", NULL},
    [TIMER] = {"TIMER", NULL},
    [VICTIM] = {"hero|MONSTER", NULL},
    [OPTIONAL_ON_VICTIM] = {"[on MONSTER]", "on"},
    [EFFECT] = {"EFFECT", NULL},
    [OPTIONAL_POWER] = {"[NUMBER]", NULL},
    [OPTIONAL_COUNT] = {"[NUMBER]", NULL},
    [AMOUNT] = {"NUMBER", NULL},
    [TURNS] = {"TURNS", NULL},
    [PER_CENT] = {"NUMBER%", NULL},
    [COMPARISON] = {"<|<=|=|>=|>", NULL},
    [OPTIONAL_TEXT] = {"[TEXT]", NULL},
    [LABEL] = {"TEXT", NULL},
    [OPTIONAL_LABEL] = {"[NAME]", NULL},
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
    line->errors_before = line->diagnostics->errors;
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

static bool is_format_1(const struct story_line *line)
{
    return line->scope->format == 1;
}

static size_t keyword_count(const struct story_line *line, const struct grammar *grammar)
{
    return is_format_1(line) ? grammar->format_1_count : grammar->count;
}

bool story_line_at_action(const struct story_line *line)
{
    for (size_t i = 0; i < keyword_count(line, &action_grammar); i++)
        if (at_keyword(line, action_syntax[i].word))
            return true;
    return false;
}

static bool has_failed(const struct story_line *line)
{
    return line->diagnostics->errors > line->errors_before;
}

bool story_line_expect_end(struct story_line *line, const char *expected)
{
    if (!at_end(line) && !has_failed(line))
        diagnostics_error(line->diagnostics, line->place, "unexpected '%s'; expected %s",
                          story_line_word(line), expected);
    return at_end(line);
}

static void report_usage(struct story_line *line, const struct syntax *syntax)
{
    struct buffer usage = {0};

    buffer_add_text(&usage, syntax->word);
    for (int i = 0; i < MAX_OPERANDS && syntax->operands[i] != NO_MORE; i++)
        if (syntax->operands[i] != OPTIONAL_COUNT || !is_format_1(line))
            buffer_printf(&usage, " %s", operand_syntax[syntax->operands[i]].usage);
    if (story_line_expect_end(line, buffer_text(&usage)) && !has_failed(line))
        diagnostics_error(line->diagnostics, line->place, "the line ends too soon; expected %s",
                          buffer_text(&usage));
    buffer_free(&usage);
}

static const struct thing *read_thing(struct story_line *line, unsigned kinds)
{
    return expect_thing_among(line->scope->catalogue, story_line_word(line), kinds, line->place,
                              line->diagnostics);
}

/* Adds a name if it is new, and returns its number; -1, with an error, if it is unfit. */
static int add_name(struct story_line *line, const char *word, struct names *names, int most,
                    const char *plural)
{
    const char *sign = strpbrk(word, is_format_1(line) ? "=" : "<=>");

    if (!expect_valid_name(word, line->place, line->diagnostics))
        return -1;
    if (sign != NULL && is_format_1(line))
        diagnostics_error(line->diagnostics, line->place,
                          "unexpected '='; expected names with only blanks between them");
    else if (sign != NULL)
        diagnostics_error(line->diagnostics, line->place,
                          "unexpected '%s'; expected a name, or after 'is PROPERTY' one of "
                          "< <= = >= > between blanks",
                          word);
    else if (names->count >= most && names_find(names, word) < 0)
        diagnostics_error(line->diagnostics, line->place,
                          "the world has too many %s; expected at most %d", plural, most);
    else
        return names_add(names, word);
    return -1;
}

static int read_name(struct story_line *line, struct names *names, const char *plural)
{
    return add_name(line, story_line_word(line), names, STORY_MAX_NAMES, plural);
}

static bool is_item(const struct story_line *line, const char *id)
{
    const struct thing *thing = catalogue_find(line->scope->catalogue, id);

    return thing != NULL && thing->kind == THING_ITEM;
}

static int read_property(struct story_line *line)
{
    const char *word = story_line_word(line);
    int property = read_name(line, &line->scope->vocabulary->properties, "properties");

    if (!is_format_1(line) && property != STORY_PROPERTY_LIGHT && is_item(line, word))
        diagnostics_error(line->diagnostics, line->place,
                          "'%s' is an item, for has, give and spend; expected a property with "
                          "a name of its own",
                          word);
    return property;
}

/* Whether the next word is meant as a number, though it may be a wrong one. */
static bool at_number(const struct story_line *line)
{
    const char *word = story_line_word(line);

    word += *word == '-' || *word == '+';
    return !is_format_1(line) && *word != '\0' && word[strspn(word, "0123456789.,")] == '\0';
}

static int read_number(struct story_line *line, int least, int most)
{
    long long number = least;

    if (!text_to_number(story_line_word(line), least, most, &number))
        diagnostics_error(line->diagnostics, line->place,
                          "unexpected '%s'; expected a whole number from %d to %d",
                          story_line_word(line), least, most);
    return (int)number;
}

static int read_per_cent(struct story_line *line)
{
    struct buffer *word = &line->word;

    if (word->length > 1 && word->data[word->length - 1] == '%')
        word->data[--word->length] = '\0';
    return read_number(line, 0, 100);
}

static void refuse_value_of_light(struct story_line *line, int property)
{
    if (property == STORY_PROPERTY_LIGHT)
        diagnostics_error(line->diagnostics, line->place,
                          "light takes no value, being only set or clear; expected no '%s'",
                          story_line_word(line));
}

static int read_value(struct story_line *line)
{
    if (at_number(line))
        return read_number(line, -STORY_MAX_NUMBER, STORY_MAX_NUMBER);
    return STORY_VALUE_WORD + read_name(line, &line->scope->vocabulary->values, "values");
}

static enum effect_kind read_effect(struct story_line *line)
{
    const char *words[EFFECT_COUNT];

    for (int kind = 0; kind < EFFECT_COUNT; kind++)
        words[kind] = effect_types[kind].word;

    int kind = expect_word(story_line_word(line), words, EFFECT_COUNT, "effect", line->place,
                           line->diagnostics);
    return kind >= 0 ? (enum effect_kind)kind : EFFECT_HARM;
}

static enum story_comparison read_comparison(struct story_line *line)
{
    int index = text_find_word(story_line_word(line), comparisons, COUNT_OF(comparisons));

    if (index < 0)
        diagnostics_error(line->diagnostics, line->place,
                          "unknown comparison '%s'; expected one of < <= = >= > between blanks",
                          story_line_word(line));
    return (enum story_comparison)max_int(index, 0);
}

/* Stores the next word as an operand that is a number, or goes with one. False for any other. */
static bool read_quantity(struct story_line *line, enum operand operand, struct operands *found)
{
    struct story_action *into = &found->action;

    switch (operand) {
    case OPTIONAL_VALUE:
        refuse_value_of_light(line, into->property);
        found->value_is_number = at_number(line);
        into->value = read_value(line);
        return true;
    case AMOUNT:
        refuse_value_of_light(line, into->property);
        into->number = read_number(line, -STORY_MAX_NUMBER, STORY_MAX_NUMBER);
        return true;
    case OPTIONAL_COUNT:
        into->number = read_number(line, 1, STORY_MAX_COUNT);
        return true;
    case OPTIONAL_POWER:
        into->number = read_number(
            line, 1, into->effect < LASTING_EFFECT_COUNT ? LASTING_POWER_MAX : STAT_MAX);
        return true;
    case TURNS:
        into->number = read_number(line, 0, STORY_MAX_NUMBER);
        return true;
    case PER_CENT:
        into->number = read_per_cent(line);
        return true;
    case COMPARISON:
        found->comparison = read_comparison(line);
        return true;
    default:
        return false;
    }
}

/* Stores the next word as an operand that names something. */
static void read_word(struct story_line *line, enum operand operand, struct story_action *into)
{
    struct vocabulary *vocabulary = line->scope->vocabulary;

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
    case VICTIM:
    case OPTIONAL_ON_VICTIM:
        into->thing = at_keyword(line, "hero") ? NULL : read_thing(line, KIND_BIT(THING_MONSTER));
        break;
    case SOLID_THING:
        into->thing = read_thing(line, SOLID_KINDS);
        break;
    case PLACE:
        into->thing = read_thing(line, ALL_KINDS & ~KIND_BIT(THING_MONSTER));
        break;
    case FLAME:
        into->value = expect_word(story_line_word(line), flame_words, FLAME_COUNT, "flame",
                                  line->place, line->diagnostics);
        break;
    case WITH_THING:
        into->replacement = read_thing(line, SOLID_KINDS);
        break;
    case PROPERTY:
        into->property = read_property(line);
        break;
    case QUESTION:
        into->question = read_name(line, &vocabulary->questions, "questions");
        break;
    case OPTION:
        into->option = read_name(line, &vocabulary->options, "options");
        break;
    case TIMER:
        into->timer =
            add_name(line, story_line_word(line), &vocabulary->timers, STORY_MAX_TIMERS, "timers");
        break;
    case EFFECT:
        into->effect = read_effect(line);
        into->number = 1;
        break;
    case STATE:
        into->text = xstrdup(story_line_word(line));
        break;
    case LEVEL:
        into->level = expect_name(line->scope->levels, story_line_word(line), "level", line->place,
                                  line->diagnostics);
        break;
    default:
        into->marker = read_thing(line, KIND_BIT(THING_MARKER));
        break;
    }
}

/* In format 2 a text may begin on the next line, so story_line_finish_text asks for one. */
static bool read_text(struct story_line *line, struct story_action *into)
{
    into->text = xstrdup(line->rest);
    story_line_start(line, "");
    return into->text[0] != '\0' || !is_format_1(line);
}

/* Whether the next word shows that operands are missing or out of order. */
static bool is_misplaced(const struct story_line *line, enum operand operand)
{
    const char *word = story_line_word(line);

    if (operand == AMOUNT || operand == TURNS || operand == PER_CENT)
        return isalpha((unsigned char)word[0]);
    if (operand == VICTIM)
        return strchr("<=>", word[0]) != NULL &&
               catalogue_find(line->scope->catalogue, word) == NULL;
    /* Else "is not lit" would test whether a property "not" has the value "lit". */
    return operand == PROPERTY && at_keyword(line, "not");
}

static bool read_operand(struct story_line *line, enum operand operand, struct operands *found)
{
    const char *keyword = operand_syntax[operand].keyword;

    if (operand >= TEXT)
        return read_text(line, &found->action);
    if (operand == OPTIONAL_VALUE &&
        (at_end(line) || at_keyword(line, "and") || at_keyword(line, "or"))) {
        found->action.value = STORY_VALUE_SET;
        return true;
    }
    if ((operand == OPTIONAL_COUNT || operand == OPTIONAL_POWER) &&
        (!at_number(line) || (operand == OPTIONAL_COUNT && is_item(line, story_line_word(line)))))
        return true;
    if (keyword != NULL && !story_line_accept(line, keyword))
        return operand == OPTIONAL_AT_MARKER || operand == OPTIONAL_ON_VICTIM;
    if (at_end(line) || is_misplaced(line, operand))
        return false;
    if (!read_quantity(line, operand, found))
        read_word(line, operand, &found->action);
    story_line_advance(line);
    return true;
}

static bool read_operands(struct story_line *line, const struct syntax *syntax,
                          struct operands *found)
{
    for (int i = 0; i < MAX_OPERANDS && syntax->operands[i] != NO_MORE; i++) {
        if (!read_operand(line, syntax->operands[i], found)) {
            report_usage(line, syntax);
            return false;
        }
    }
    return true;
}

/* The index of the syntax that the next word begins, or -1. */
static int read_keyword(struct story_line *line, const struct grammar *grammar)
{
    const char *words[MAX_KEYWORDS];
    const char *word = story_line_word(line);
    size_t count = keyword_count(line, grammar);
    int kind = -1;

    for (size_t i = 0; i < grammar->count; i++)
        words[i] = grammar->syntaxes[i].word;
    if (at_end(line))
        diagnostics_error(line->diagnostics, line->place, "the line ends too soon; expected the %s",
                          grammar->noun);
    else if (text_find_word(word, words, grammar->count) >= (int)count)
        diagnostics_error(line->diagnostics, line->place,
                          "the %s '%s' is not in format 1; expected format = 2 in [world]",
                          grammar->noun, word);
    else
        kind = expect_word(word, words, count, grammar->noun, line->place, line->diagnostics);
    story_line_advance(line);
    return kind;
}

bool story_line_read_event(struct story_line *line, struct story_event *event)
{
    int kind = read_keyword(line, &event_grammar);
    struct operands found = {0};

    if (kind < 0 || !read_operands(line, &event_syntax[kind], &found))
        return false;
    *event = (struct story_event){.kind = (enum story_event_kind)kind,
                                  .question = found.action.question,
                                  .option = found.action.option,
                                  .timer = found.action.timer,
                                  .thing = found.action.thing};
    return true;
}

/* Whether the word after the next one is a comparison. */
static bool comparison_follows(const struct story_line *line)
{
    const char *word = line->after + strspn(line->after, blanks);

    return !is_format_1(line) && (strspn(word, "<=>") > 0 || strncmp(word, "!=", 2) == 0);
}

static bool read_condition(struct story_line *line, struct story_condition *condition)
{
    condition->negated = story_line_accept(line, "not");

    int kind = read_keyword(line, &condition_grammar);
    bool compares = kind == STORY_IF_IS && comparison_follows(line);
    struct operands found = {.comparison = STORY_EQUAL};

    if (kind < 0 ||
        !read_operands(line, compares ? &compare_syntax : &condition_syntax[kind], &found))
        return false;
    condition->kind = compares ? STORY_IF_COMPARE : (enum story_condition_kind)kind;
    condition->comparison = found.comparison;
    condition->property = found.action.property;
    condition->value = found.action.value;
    condition->number =
        kind == STORY_IF_HAS ? max_int(found.action.number, 1) : found.action.number;
    condition->thing = found.action.thing;
    condition->marker = found.action.marker;
    /* `is x 1` is short for `is x = 1`, and not the same as `is x`. */
    if (found.value_is_number) {
        condition->kind = STORY_IF_COMPARE;
        condition->number = condition->value;
        condition->value = 0;
    }
    return true;
}

void story_line_read_conditions(struct story_line *line, struct story_condition **conditions,
                                int *count)
{
    bool after_or = false;

    do {
        struct story_condition *condition = APPEND(*conditions, *count);

        condition->after_or = after_or;
        if (!read_condition(line, condition))
            return;
        after_or = !is_format_1(line) && story_line_accept(line, "or");
    } while (after_or || story_line_accept(line, "and"));
    story_line_expect_end(line, is_format_1(line) ? "'and' or the end of the line"
                                                  : "'and', 'or' or the end of the line");
}

/* The second word of `remove all`, which yields to a thing of that name. */
static bool accept_all(struct story_line *line)
{
    return !is_format_1(line) && catalogue_find(line->scope->catalogue, "all") == NULL &&
           story_line_accept(line, "all");
}

bool story_line_read_action(struct story_line *line, struct story_action *action)
{
    int kind = read_keyword(line, &action_grammar);

    if (kind < 0)
        return false;
    if (kind == STORY_REPLACE && story_line_accept(line, "all"))
        kind = STORY_REPLACE_ALL;

    const struct syntax *syntax = &action_syntax[kind];
    if (kind == STORY_REMOVE && accept_all(line)) {
        kind = STORY_REPLACE_ALL;
        syntax = &remove_all_syntax;
    }

    struct operands found = {
        .action = {.kind = (enum story_action_kind)kind, .line = line->place.line}};
    bool whole = read_operands(line, syntax, &found);

    *action = found.action;
    if (kind == STORY_SPEND)
        action->number = max_int(action->number, 1);
    if (kind == STORY_CAUSE && action->thing != NULL &&
        effect_types[action->effect].target == EFFECT_ON_HERO)
        diagnostics_error(line->diagnostics, line->place,
                          "%s works on the hero only; expected no 'on %s'",
                          effect_types[action->effect].word, action->thing->id);
    if (whole && !at_end(line))
        report_usage(line, syntax);
    return whole && at_end(line);
}

/* The kind of text that ends an action, or NO_MORE. */
static enum operand text_operand(enum story_action_kind kind)
{
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (action_syntax[kind].operands[i] >= TEXT)
            return action_syntax[kind].operands[i];
    return NO_MORE;
}

bool story_line_text_can_continue(enum story_action_kind kind)
{
    return text_operand(kind) == TEXT || text_operand(kind) == OPTIONAL_TEXT;
}

void story_line_finish_text(struct story_line *line, const struct story_action *action)
{
    enum operand operand = text_operand(action->kind);
    if (operand == NO_MORE)
        return;

    struct story_line own = {.scope = line->scope,
                             .place = line->place,
                             .diagnostics = line->diagnostics,
                             .errors_before = line->diagnostics->errors};
    size_t length = strlen(action->text);
    size_t most = operand >= LABEL ? STORY_MAX_LABEL : STORY_MAX_TEXT;
    char name[NAME_MAX_LENGTH + 1];

    own.place.line = action->line;
    if (length > most)
        diagnostics_error(own.diagnostics, own.place,
                          "the text has %zu bytes; expected at most %zu", length, most);
    if (length == 0 && (operand == TEXT || operand == LABEL))
        report_usage(&own, &action_syntax[action->kind]);
    for (const char *rest = action->text;
         !is_format_1(line) && story_find_insert(rest, name, &rest) != NULL;)
        if (!is_item(line, name))
            add_name(&own, name, &line->scope->vocabulary->properties, STORY_MAX_NAMES,
                     "properties");
}

const char *story_line_event_word(enum story_event_kind kind)
{
    return event_syntax[kind].word;
}
