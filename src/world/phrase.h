/* Reads the words of one line of a story: its events, conditions and actions. */
#pragma once

#include "world/story.h"

/* Start with scope, place and diagnostics set and the rest zeroed; end with phrase_free. */
struct phrase {
    const struct story_scope *scope;
    struct place place;
    struct diagnostics *diagnostics;
    struct buffer word; /* the next one, without quotes; empty at the end or at a comment */
    const char *rest;   /* the line from that word on */
    const char *after;  /* and after it */
};

/* Borrows the line. */
void phrase_start(struct phrase *phrase, const char *line);
void phrase_free(struct phrase *phrase);

static inline const char *phrase_word(const struct phrase *phrase)
{
    return buffer_text(&phrase->word);
}

void phrase_advance(struct phrase *phrase);

/* Moves past the next word if it is this keyword. */
bool phrase_accept(struct phrase *phrase, const char *keyword);

/* True if the next word begins an action. */
bool phrase_at_action(const struct phrase *phrase);

/* Reports any word that is left, with what was `expected` instead. */
bool phrase_expect_end(struct phrase *phrase, const char *expected);

/*
 * These report what is wrong, and give false if they cannot tell where the next part begins. The
 * result is zeroed beforehand. STORY_BECOME leaves its state's name in `text`, to be looked up when
 * all states are known.
 */
bool phrase_read_event(struct phrase *phrase, struct story_event *event);
bool phrase_read_condition(struct phrase *phrase, struct story_condition *condition);
bool phrase_read_action(struct phrase *phrase, struct story_action *action);
