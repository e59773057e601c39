/*
 * A story is a level's or a world's script: a state machine, each of whose states has rules of the
 * form "on EVENT if CONDITIONS: ACTIONS". All names in a story are resolved, and it never changes.
 * The game runs it, and holds each player's current state and properties.
 *
 * Saves name states, and all that is in the vocabulary, by their text, and a `once` rule by its
 * `number`, which depends on the story's file alone.
 */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"
#include "world/effect_type.h"
#include "world/names.h"

struct thing;

enum {
    STORY_MAX_RULES = 50000,
    STORY_MAX_NAMES = 10000, /* states of a story; each kind of name in a world's vocabulary */
    STORY_MAX_TEXT = 4000,   /* bytes */
    STORY_MAX_PANELS = 64,   /* that wait to be read; only questions are queued past that */

    /* These are for format 2. */
    STORY_MAX_NUMBER = 1000000, /* either side of 0; also the turns of a timer */
    STORY_MAX_COUNT = 1000,     /* of items in one `has`, `give` or `spend` */
    STORY_MAX_TIMERS = 100,     /* names in a world */
    STORY_MAX_OPTIONS = 26,     /* in one menu */
    STORY_MAX_LABEL = 200,      /* bytes in an option's text or a speaker's name */
    STORY_MAX_PARTS = 200       /* events, conditions or actions of one rule */
};

/* A property is a variable of stories. The first one, `light`, is built in. */
enum { STORY_PROPERTY_LIGHT = 0 };

/*
 * A property's value is a number, of which 0 is also called clear and 1 set; or it is a word, and
 * then STORY_VALUE_WORD plus that word's number among the vocabulary's values.
 */
enum { STORY_VALUE_CLEAR = 0, STORY_VALUE_SET = 1, STORY_VALUE_WORD = STORY_MAX_NUMBER + 1 };

/* In sums and comparisons, a word counts as 0. */
static inline int story_value_number(int value)
{
    return value < STORY_VALUE_WORD ? value : 0;
}

/* The names that need no declaration: using one creates it. All stories of a world share them. */
struct vocabulary {
    struct names properties;
    struct names values;
    struct names questions; /* of `ask` and `choose` alike */
    struct names options;
    struct names timers;
};

/* In the three enums of kinds, a comment names the fields of the struct that the kind uses. */
enum story_event_kind {
    STORY_ON_ARRIVE,
    STORY_ON_TURN,
    STORY_ON_ENTER,         /* thing */
    STORY_ON_MONSTER_ENTER, /* thing */
    STORY_ON_OPEN,          /* thing */
    STORY_ON_TAKE,          /* thing */
    STORY_ON_USE,           /* thing */
    STORY_ON_KILL,          /* thing */
    STORY_ON_DESCEND,
    STORY_ON_ASCEND,
    STORY_ON_YES, /* question */
    STORY_ON_NO,  /* question */
    /* From here on in each of the three enums, a kind needs format 2. */
    STORY_ON_ANSWER, /* question, option */
    STORY_ON_TIMER,  /* timer */
    STORY_ON_HURT,   /* thing: a monster, or NULL for the hero */
    STORY_ON_DROP    /* thing */
};

/* Here and below, a field that the kind does not use is zero. */
struct story_event {
    enum story_event_kind kind;
    int question, option, timer;
    const struct thing *thing;
};

enum story_condition_kind {
    STORY_IF_HAS,    /* thing, number: at least so many */
    STORY_IF_IS,     /* property, value: STORY_VALUE_SET here stands for any value but clear */
    STORY_IF_ANY,    /* thing, marker or NULL */
    STORY_IF_CHANCE, /* number: in a hundred */
    STORY_IF_HEALTH, /* thing: a monster, or NULL for the hero; comparison, number: per cent */
    STORY_IF_AT,     /* thing: a marker, terrain or item where the hero stands */
    STORY_IF_FLAME,  /* value: an enum flame */
    STORY_IF_COMPARE /* property, comparison, number */
};

enum story_comparison { STORY_LESS, STORY_AT_MOST, STORY_EQUAL, STORY_AT_LEAST, STORY_MORE };

/* In a list of conditions, `or` divides the alternatives. All of one alternative must hold. */
struct story_condition {
    enum story_condition_kind kind;
    bool negated;
    bool after_or; /* it begins another alternative */
    enum story_comparison comparison;
    int property, value, number;
    const struct thing *thing, *marker;
};

enum story_action_kind {
    STORY_SAY,         /* text */
    STORY_TELL,        /* text */
    STORY_ASK,         /* question, text */
    STORY_BLOCK,       /* nothing */
    STORY_BECOME,      /* state */
    STORY_SET,         /* property, value */
    STORY_CLEAR,       /* property */
    STORY_TOGGLE,      /* property */
    STORY_REMOVE,      /* thing, marker or NULL */
    STORY_REPLACE,     /* thing, replacement, marker or NULL */
    STORY_REPLACE_ALL, /* thing, replacement or NULL */
    STORY_GIVE,        /* thing, number: 0 for one bundle */
    STORY_SPEND,       /* thing, number */
    STORY_SPAWN,       /* thing, marker */
    STORY_TELEPORT,    /* marker */
    STORY_GOTO,        /* level, marker or NULL */
    STORY_WIN,         /* text */
    STORY_DIE,         /* text */
    STORY_ADD,         /* property, number */
    STORY_START,       /* timer, number: turns */
    STORY_STOP,        /* timer */
    STORY_CONTINUE,    /* nothing */
    STORY_CHOOSE,      /* question, text. Its options, at least one, are the next actions */
    STORY_OPTION,      /* option, text, conditions */
    STORY_SPEAKER,     /* text: who speaks in the rest of the rule; empty for nobody */
    STORY_CAUSE,       /* effect, number: its power; thing: a monster, or NULL for the hero */
    STORY_ALLY,        /* thing */
    STORY_GOAL,        /* text: empty for no goal */
    STORY_CHECKPOINT,  /* nothing */
    STORY_EVERYONE     /* nothing */
};

/* What is removed or replaced, and its replacement, are each a terrain, an item or a monster. */
struct story_action {
    enum story_action_kind kind;
    int line;
    int state; /* index into this story's states */
    int level; /* index into the world's levels */
    int question, option, timer, property, value, number;
    enum effect_kind effect;
    const struct thing *thing, *replacement, *marker;
    char *text;
    struct story_condition *conditions;
    int condition_count;
};

struct story_rule {
    int number; /* from 0, in the order of the file */
    int line;
    bool once; /* runs the first time only */
    struct story_event *events;
    struct story_condition *conditions;
    struct story_action *actions;
    int event_count, condition_count, action_count;
};

struct story_state {
    const char *name;
    int line; /* 0 for a state that the file does not name */
    struct story_rule *rules;
    int rule_count;
    unsigned event_kinds; /* bit (1 << kind) for each kind of event that a rule awaits */
};

struct story {
    char *file;
    int format;                 /* of its folder */
    struct story_state *states; /* the first is the initial one; there is always one */
    int state_count;
    struct story_state common; /* the rules that apply in every state */
    int rule_count;            /* in all states together */
    struct names state_names;  /* numbered as `states` is */
};

void story_free(struct story *story);

/* Frees what an action owns, but not the struct itself. */
void story_action_free(struct story_action *action);

/* Frees the rules of a state, but not the struct itself. */
void story_state_free(struct story_state *state);

/* True if one of the rule's events is this one. Conditions are the game's to test. */
bool story_rule_awaits(const struct story_rule *rule, const struct story_event *event);

/*
 * Finds the next {=name} in a text of format 2, and copies the name. Returns where the opening
 * brace is, or NULL if there is none; *after is then what follows the closing one.
 */
const char *story_find_insert(const char *text, char name[NAME_MAX_LENGTH + 1], const char **after);

/* A position among a story's rules. A zeroed cursor is at the first. */
struct story_cursor {
    int state, rule;
};

/* Steps through every rule of a story; NULL when none is left. */
const struct story_rule *story_next_rule(const struct story *story, struct story_cursor *cursor);

void vocabulary_init(struct vocabulary *vocabulary);
void vocabulary_free(struct vocabulary *vocabulary);

/* Adds a property's value to `out`: its word, or its number in digits. */
void vocabulary_write_value(const struct vocabulary *vocabulary, int value, struct buffer *out);

/* The value that `text` stands for: one of the vocabulary's words, or else a number. */
bool vocabulary_find_value(const struct vocabulary *vocabulary, const char *text, int *value);
