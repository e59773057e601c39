/*
 * A walkthrough is a file of steps that play a world and say what to expect; gloamworld(1)
 * describes it. Once read, all its names are resolved, so it points into one world.
 */
#pragma once

#include "author/trial.h"
#include "load/bundle.h"

enum { WALKTHROUGH_MAX_STEPS = 10000, WALKTHROUGH_MAX_FILES = 100, WALKTHROUGH_MAX_COUNT = 10000 };

/* In both enums, a comment names the fields that the kind uses. */
enum expectation_kind {
    EXPECT_TEXT,     /* text */
    EXPECT_ITEM,     /* thing, count or -1 for any but none */
    EXPECT_PROPERTY, /* property, count: 1 if a value was given */
    EXPECT_LEVEL,    /* level */
    EXPECT_THING,    /* thing: it is somewhere in the level */
    EXPECT_AT,       /* thing: the hero stands on it */
    EXPECT_ALLY,     /* thing: one of that kind is on the hero's side */
    EXPECT_WIN,      /* text: part of the ending, or "" */
    EXPECT_DEATH,    /* text: likewise */
    EXPECT_NOTHING
};

struct expectation {
    enum expectation_kind kind;
    bool negated;
    const char *text;
    const struct thing *thing;
    int count, level;
    struct trial_property property;
};

/* Where a step leads: the nearest cell with the thing, or with NULL that cell. */
struct step_target {
    const struct thing *thing;
    struct point cell;
};

enum step_kind {
    STEP_GO,      /* target */
    STEP_OPEN,    /* target */
    STEP_CLOSE,   /* target */
    STEP_TAKE,    /* target */
    STEP_USE,     /* item */
    STEP_DROP,    /* item */
    STEP_THROW,   /* item, target */
    STEP_FIGHT,   /* target, expectation: what ends the step early */
    STEP_WAIT,    /* number, expectation: likewise */
    STEP_MOVE,    /* number: a direction */
    STEP_DESCEND, /* nothing */
    STEP_ASCEND,  /* nothing */
    STEP_FLAME,   /* number: a flame */
    STEP_ANSWER,  /* number: 1 for yes */
    STEP_CHOOSE,  /* number: an option */
    STEP_DISMISS, /* nothing */
    STEP_EXPECT,  /* expectation */
    STEP_KIND_COUNT
};

struct step {
    enum step_kind kind;
    struct file_position place;
    const char *line; /* as written */
    struct step_target target;
    const struct thing *item;
    int number;
    struct expectation expectation;
};

struct walkthrough {
    const char *path;
    struct trial trial;
    bool invincible, wary;
    struct step *steps;
    size_t step_count;
    struct listing texts; /* owns the strings that steps point to */
    int file_count;
};

/* False, after reporting every error in the file. Call walkthrough_free either way. */
bool walkthrough_read(struct walkthrough *walkthrough, const struct world *world, const char *path,
                      struct diagnostics *diagnostics);
void walkthrough_free(struct walkthrough *walkthrough);
