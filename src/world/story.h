/*
 * A story is a level's or a world's script: a state machine, each of whose states has rules of the
 * form "on EVENT if CONDITIONS: ACTIONS". All names in a story are resolved, and it never changes.
 * The game runs it, and holds each player's current state and properties.
 *
 * Saves name states, properties, values and questions by their text, and a `once` rule by its
 * `number`, which depends on the story's file alone.
 */
#pragma once

#include "base/memory.h"
#include "world/names.h"

struct thing;

enum {
    STORY_MAX_RULES = 50000,
    STORY_MAX_NAMES = 10000, /* states of a story; properties, values or questions of a world */
    STORY_MAX_TEXT = 4000    /* bytes */
};

/* A property is a variable of stories. The first one, `light`, is built in. */
enum { STORY_PROPERTY_LIGHT = 0 };

/* A property's value is one of these, or a later number among the vocabulary's values. */
enum { STORY_VALUE_CLEAR = 0, STORY_VALUE_SET = 1 };

/* The names that need no declaration: using one creates it. All stories of a world share them. */
struct vocabulary {
    struct names properties;
    struct names values;
    struct names questions;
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
    STORY_ON_NO   /* question */
};

/* Here and below, a field that the kind does not use is zero. */
struct story_event {
    enum story_event_kind kind;
    int question;
    const struct thing *thing;
};

enum story_condition_kind {
    STORY_IF_HAS, /* thing */
    STORY_IF_IS,  /* property, value: STORY_VALUE_SET here stands for any value but clear */
    STORY_IF_ANY  /* thing, marker or NULL */
};

struct story_condition {
    enum story_condition_kind kind;
    bool negated;
    int property, value;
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
    STORY_REPLACE_ALL, /* thing, replacement */
    STORY_GIVE,        /* thing */
    STORY_SPEND,       /* thing */
    STORY_SPAWN,       /* thing, marker */
    STORY_TELEPORT,    /* marker */
    STORY_GOTO,        /* level, marker or NULL */
    STORY_WIN,         /* text */
    STORY_DIE          /* text */
};

/* What is removed or replaced, and its replacement, are each a terrain, an item or a monster. */
struct story_action {
    enum story_action_kind kind;
    int line;
    int state; /* index into this story's states */
    int level; /* index into the world's levels */
    int question, property, value;
    const struct thing *thing, *replacement, *marker;
    char *text;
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
    struct story_state *states; /* the first is the initial one; there is always one */
    int state_count;
    struct story_state common; /* the rules that apply in every state */
    int rule_count;            /* in all states together */
    struct names state_names;  /* numbered as `states` is */
};

void story_free(struct story *story);

/* Frees the rules of a state, but not the struct itself. */
void story_state_free(struct story_state *state);

/* True if one of the rule's events is this one. Conditions are the game's to test. */
bool story_rule_awaits(const struct story_rule *rule, const struct story_event *event);

/* A position among a story's rules. A zeroed cursor is at the first. */
struct story_cursor {
    int state, rule;
};

/* Steps through every rule of a story; NULL when none is left. */
const struct story_rule *story_next_rule(const struct story *story, struct story_cursor *cursor);

void vocabulary_init(struct vocabulary *vocabulary);
void vocabulary_free(struct vocabulary *vocabulary);
