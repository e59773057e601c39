/*
 * A player's options, and the text in which an account stores them. A struct options is plain
 * data. Every option is a number in a range, so one table drives the text and the options screen.
 */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "draw/layout.h"
#include "draw/viewport.h"
#include "term/capabilities.h"

enum option {
    OPTION_VIEWPORT, /* enum viewport_style */
    OPTION_MARGIN,   /* of the border style, in cells */
    OPTION_COLORS,   /* OPTION_AUTO, or one more than an enum color_depth */
    OPTION_CHARSET,  /* enum option_charset */
    OPTION_WIDTH,    /* OPTION_AUTO, or columns */
    OPTION_HEIGHT,   /* OPTION_AUTO, or rows */
    OPTION_SCREEN_READER,
    OPTION_MUTED,     /* watchers cannot send lines */
    OPTION_UNWATCHED, /* nobody may watch */
    OPTION_GROUND,    /* enum ground, whose unknown is OPTION_AUTO */
    OPTION_COLOR_BLIND,
    OPTION_WARNINGS, /* foreseen harm gets a stop or a question */
    OPTION_NEWS,     /* shown in a game too */
    OPTION_MOUSE,    /* the terminal is asked to report it */
    OPTION_COUNT
};

enum { OPTION_AUTO = 0, OPTION_TEXT_SIZE = 12 };
enum option_charset {
    OPTION_CHARSET_ASCII = OPTION_AUTO + 1,
    OPTION_CHARSET_UTF8,
    OPTION_CHARSET_CJK
};

struct options {
    int values[OPTION_COUNT];
};

struct option_definition {
    const char *name; /* in the account's text */
    const char *label;
    const char *explanation;
    const char *const *words; /* for the values from 0; NULL for a number */
    int low, high;
    bool may_be_auto; /* a number that may also be OPTION_AUTO */
};

extern const struct option_definition option_definitions[OPTION_COUNT];

struct options options_default(enum viewport_style style, int margin);

/* Changes an option to its next or previous value, wrapping round at the ends. */
void options_step(struct options *options, enum option option, bool forward);

void options_value_text(const struct options *options, enum option option,
                        char text[OPTION_TEXT_SIZE]);

/* False, and nothing changes, if the text is no value of that option. */
bool options_set(struct options *options, enum option option, const char *text);

/* Words of the form NAME=VALUE. Decoding skips names and values that it does not know. */
void options_encode(const struct options *options, struct buffer *out);
void options_decode(struct options *options, const char *text);

/* Applies the options and the upper limits to what the client reports. A size may be too small. */
struct size options_screen_size(const struct options *options, struct size reported);
struct capabilities options_capabilities(const struct options *options,
                                         struct capabilities reported);
