/* Reads the words of one line of a story: its events, conditions and actions. */
#pragma once

#include "world/story.h"

/* Start with scope, place and diagnostics set and the rest zeroed; end with clause_free. */
struct clause {
    const struct story_scope *scope;
    struct place place;
    struct diagnostics *diagnostics;
    struct buffer word; /* the next one, without quotes; empty at the end or at a comment */
    const char *rest;   /* the line from that word on */
    const char *after;  /* and after it */
};

/* Borrows the line. */
void clause_start(struct clause *clause, const char *line);
void clause_free(struct clause *clause);

static inline const char *clause_word(const struct clause *clause)
{
    return buffer_text(&clause->word);
}

void clause_advance(struct clause *clause);

/* Moves past the next word if it is this keyword. */
bool clause_accept(struct clause *clause, const char *keyword);

/* True if the next word begins an action. */
bool clause_at_action(const struct clause *clause);

/* Reports any word that is left, with what was `expected` instead. */
bool clause_expect_end(struct clause *clause, const char *expected);

/*
 * These report what is wrong, and give false if they cannot tell where the next part begins. The
 * result is zeroed beforehand. STORY_BECOME leaves its state's name in `text`, to be looked up when
 * all states are known.
 */
bool clause_read_event(struct clause *clause, struct story_event *event);
bool clause_read_condition(struct clause *clause, struct story_condition *condition);
bool clause_read_action(struct clause *clause, struct story_action *action);
