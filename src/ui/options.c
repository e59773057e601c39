#include "ui/options.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static const char *const color_words[] = {"auto", "none", "16", "256"};
static const char *const charset_words[] = {"auto", "ASCII", "UTF-8", "CJK"};
static const char *const ground_words[] = {"auto", "dark", "light"};
static const char *const switch_words[] = {"off", "on"};

#define WORDS(list) .words = (list), .high = COUNT_OF(list) - 1

const struct option_definition option_definitions[OPTION_COUNT] = {
    [OPTION_VIEWPORT] = {"viewport", "Viewport", "How the view follows you across a large level.",
                         WORDS(viewport_style_names)},
    [OPTION_MARGIN] = {"margin", "Border margin",
                       "Cells kept between you and the edge, in the border style.",
                       .high = VIEWPORT_MARGIN_MAX},
    [OPTION_COLORS] = {"colors", "Colours", "Auto takes your terminal at its word.",
                       WORDS(color_words)},
    [OPTION_CHARSET] = {"charset", "Character set",
                        "UTF-8 draws walls as lines. If it looks garbled, choose CJK or ASCII.",
                        WORDS(charset_words)},
    [OPTION_WIDTH] = {"width", "Screen width",
                      "For clients that do not report their size. Type a number; 0 is auto.",
                      .low = SCREEN_WIDTH_MIN, .high = SCREEN_WIDTH_MAX, .may_be_auto = true},
    [OPTION_HEIGHT] = {"height", "Screen height",
                       "For clients that do not report their size. Type a number; 0 is auto.",
                       .low = SCREEN_HEIGHT_MIN, .high = SCREEN_HEIGHT_MAX, .may_be_auto = true},
    [OPTION_SCREEN_READER] =
        {"screen-reader", "Screen reader",
         "The cursor rests on you, the view is locked, and words replace pictures.",
         WORDS(switch_words)},
    [OPTION_MUTED] = {"muted", "Mute watchers", "Lines that watchers send are not shown to you.",
                      WORDS(switch_words)},
    [OPTION_UNWATCHED] = {"unwatched", "Play unwatched",
                          "Nobody can watch your games, and they stay out of the news.",
                          WORDS(switch_words)},
    [OPTION_WARNINGS] = {"warnings", "Warnings",
                         "Ask before you harm yourself, and stop Tab and held keys in danger.",
                         WORDS(switch_words)},
    [OPTION_NEWS] = {"news", "News in a game",
                     "Other players' wins, deaths and milestones, when there is no message.",
                     WORDS(switch_words)},
    [OPTION_GROUND] = {"background", "Background",
                       "Auto suits dark and light. Say which, for livelier colours.",
                       WORDS(ground_words)},
    [OPTION_COLOR_BLIND] = {"color-blind", "Colour-blind",
                            "Fewer colours, further apart, and marks beside them.",
                            WORDS(switch_words)},
    [OPTION_MOUSE] = {"mouse", "Terminal mouse",
                      "Click to travel, attack or choose; right-click to look.",
                      WORDS(switch_words)},
};

struct options options_default(enum viewport_style style, int margin)
{
    struct options options = {0};

    options.values[OPTION_VIEWPORT] = (int)style;
    options.values[OPTION_MARGIN] = clamp_int(margin, 0, VIEWPORT_MARGIN_MAX);
    options.values[OPTION_WARNINGS] = true;
    return options;
}

void options_step(struct options *options, enum option option, bool forward)
{
    const struct option_definition *definition = &option_definitions[option];
    int first = definition->may_be_auto ? OPTION_AUTO : definition->low;
    int value = options->values[option];

    if (forward)
        value = value == definition->high ? first : max_int(value + 1, definition->low);
    else if (value == first)
        value = definition->high;
    else
        value = value == definition->low ? first : value - 1;
    options->values[option] = value;
}

void options_value_text(const struct options *options, enum option option,
                        char text[OPTION_TEXT_SIZE])
{
    const struct option_definition *definition = &option_definitions[option];
    int value = options->values[option];

    if (definition->words != NULL)
        text_copy(text, OPTION_TEXT_SIZE, definition->words[value]);
    else if (definition->may_be_auto && value == OPTION_AUTO)
        text_copy(text, OPTION_TEXT_SIZE, "auto");
    else
        snprintf(text, OPTION_TEXT_SIZE, "%d", value);
}

bool options_set(struct options *options, enum option option, const char *text)
{
    const struct option_definition *definition = &option_definitions[option];
    long long value = -1;

    if (definition->words != NULL)
        value = text_find_word(text, definition->words, (size_t)definition->high + 1);
    else if (definition->may_be_auto && (text_equal_nocase(text, "auto") || strcmp(text, "0") == 0))
        value = OPTION_AUTO;
    else if (!text_to_number(text, definition->low, definition->high, &value))
        return false;
    if (value < 0)
        return false;
    options->values[option] = (int)value;
    return true;
}

void options_encode(const struct options *options, struct buffer *out)
{
    for (int option = 0; option < OPTION_COUNT; option++) {
        char value[OPTION_TEXT_SIZE];
        options_value_text(options, option, value);
        buffer_printf(out, "%s%s=%s", option > 0 ? " " : "", option_definitions[option].name,
                      value);
    }
}

void options_decode(struct options *options, const char *text)
{
    char *copy = xstrdup(text);
    char *cursor = copy;

    for (char *name = text_next_word(&cursor); name != NULL; name = text_next_word(&cursor)) {
        char *equals = strchr(name, '=');
        if (equals == NULL)
            continue;
        *equals = '\0';
        for (int option = 0; option < OPTION_COUNT; option++)
            if (text_equal_nocase(name, option_definitions[option].name))
                options_set(options, option, equals + 1);
    }
    free(copy);
}

static int screen_length(int chosen, int reported, int usual, int most)
{
    if (chosen != OPTION_AUTO)
        return chosen;
    return reported > 0 ? min_int(reported, most) : usual;
}

struct size options_screen_size(const struct options *options, struct size reported)
{
    return (struct size){screen_length(options->values[OPTION_WIDTH], reported.width,
                                       SCREEN_WIDTH_USUAL, SCREEN_WIDTH_MAX),
                         screen_length(options->values[OPTION_HEIGHT], reported.height,
                                       SCREEN_HEIGHT_USUAL, SCREEN_HEIGHT_MAX)};
}

struct capabilities options_capabilities(const struct options *options,
                                         struct capabilities reported)
{
    if (options->values[OPTION_COLORS] != OPTION_AUTO) {
        reported.colors = options->values[OPTION_COLORS] - 1;
        reported.bright_colors = true;
    }
    if (options->values[OPTION_CHARSET] != OPTION_AUTO) {
        reported.utf8 = options->values[OPTION_CHARSET] != OPTION_CHARSET_ASCII;
        reported.east_asian = options->values[OPTION_CHARSET] == OPTION_CHARSET_CJK;
    }
    if (options->values[OPTION_GROUND] != OPTION_AUTO)
        reported.palette.ground = options->values[OPTION_GROUND];
    reported.palette.color_blind = options->values[OPTION_COLOR_BLIND] != 0;
    if (options->values[OPTION_MOUSE] != 0)
        reported.modes |= MODE_MOUSE;
    return reported;
}
