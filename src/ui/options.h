/*
 * What a player has chosen, and the text in which an account keeps it. A struct options is plain
 * data. Every option is a number in a range, so one table drives the text and the options screen.
 */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "term/capabilities.h"
#include "ui/viewport.h"

enum {
    SCREEN_WIDTH_MIN = 40,
    SCREEN_HEIGHT_MIN = 12,
    SCREEN_WIDTH_MAX = 320,
    SCREEN_HEIGHT_MAX = 100,
    SCREEN_WIDTH_USUAL = 80,
    SCREEN_HEIGHT_USUAL = 24
};

enum option {
    OPTION_VIEWPORT, /* enum viewport_style */
    OPTION_MARGIN,
    OPTION_COLORS,  /* OPTION_AUTO, or one more than an enum color_depth */
    OPTION_CHARSET, /* enum option_charset */
    OPTION_WIDTH,   /* OPTION_AUTO, or columns */
    OPTION_HEIGHT,  /* OPTION_AUTO, or rows */
    OPTION_SCREEN_READER,
    OPTION_MUTED,
    OPTION_UNWATCHED,
    OPTION_COUNT
};

enum { OPTION_AUTO = 0, OPTION_TEXT_SIZE = 12 };
enum option_charset { OPTION_CHARSET_ASCII = OPTION_AUTO + 1, OPTION_CHARSET_UTF8 };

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

/* The next or the previous value, going round at the ends. */
void options_step(struct options *options, enum option option, bool forward);

void options_value_text(const struct options *options, enum option option,
                        char text[OPTION_TEXT_SIZE]);

/* False, and nothing changes, if the text is no value of that option. */
bool options_set(struct options *options, enum option option, const char *text);

/* Words of the form NAME=VALUE. Decoding passes over what it does not understand. */
void options_encode(const struct options *options, struct buffer *out);
void options_decode(struct options *options, const char *text);

/* What the client reports, as the options and the limits change it. It may be too small to play. */
struct size options_screen_size(const struct options *options, struct size reported);
struct capabilities options_capabilities(const struct options *options,
                                         struct capabilities reported);
