/*
 * Reads one line of a story, word by word, and knows the syntax of events, conditions and actions.
 */
#pragma once

#include "base/diagnostics.h"
#include "world/catalogue.h"
#include "world/story.h"

/* Where the names in a story are looked up. New properties and the like go into `vocabulary`. */
struct story_scope {
    const struct catalogue *catalogue;
    const struct names *levels;
    struct vocabulary *vocabulary;
    int format; /* of the story's file */
};

/* Set scope, place and diagnostics, and zero the rest. End with story_line_free. */
struct story_line {
    const struct story_scope *scope;
    struct file_position place;
    struct diagnostics *diagnostics;
    struct buffer word; /* the next word, without quotes; empty at the end or at a comment */
    const char *rest;   /* the line from that word on */
    const char *after;  /* the line after that word */
    int errors_before;  /* how many had been reported when this line began */
};

/* Moves to the first word of `text`, which is borrowed. */
void story_line_start(struct story_line *line, const char *text);
void story_line_free(struct story_line *line);

/* The next word, or "" if none is left. */
static inline const char *story_line_word(const struct story_line *line)
{
    return buffer_text(&line->word);
}

/* Moves past the next word. */
void story_line_advance(struct story_line *line);

/* If the next word is this keyword, moves past it and returns true. */
bool story_line_accept(struct story_line *line, const char *keyword);

/* True if the next word begins an action. */
bool story_line_at_action(const struct story_line *line);

/*
 * True if no word is left. Otherwise reports the word, and what was `expected` instead, unless the
 * line has had an error, which is then the likely cause.
 */
bool story_line_expect_end(struct story_line *line, const char *expected);

/* Whether lines that are indented further go on with the text of such an action, in format 2. */
bool story_line_text_can_continue(enum story_action_kind kind);

/* Checks an action's text once it is whole, and adds the properties that it shows. */
void story_line_finish_text(struct story_line *line, const struct story_action *action);

/* Reads conditions to the end of the line, and adds them to an array that APPEND keeps. */
void story_line_read_conditions(struct story_line *line, struct story_condition **conditions,
                                int *count);

/*
 * Each fills in a struct that the caller has zeroed, and reports what is wrong. False means that
 * the rest of the line cannot be read. STORY_BECOME leaves the state's name in `text`, for the
 * caller to look up when all states are known.
 */
bool story_line_read_event(struct story_line *line, struct story_event *event);
bool story_line_read_action(struct story_line *line, struct story_action *action);

/* The keyword of an event, such as "enter". */
const char *story_line_event_word(enum story_event_kind kind);
