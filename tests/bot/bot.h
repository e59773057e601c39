/*
 * A player for tuning and testing worlds. It knows what the screens would show (knowledge.h, and of
 * an item only its type until it is identified) and acts only by commands.
 */
#pragma once

#include "game/game.h"

enum bot_items {
    BOT_ALL_ITEMS,
    BOT_GEAR_AND_OIL, /* wears the best it finds and fills its lantern, but no more */
    BOT_NO_ITEMS      /* keeps the gear it starts with, and picks things up, but uses only keys */
};

enum bot_light {
    BOT_JUDGES_LIGHT, /* by the danger, and by the oil that is left */
    BOT_ALWAYS_LOW,
    BOT_ALWAYS_BRIGHT,
    BOT_MOSTLY_SHUTTERED /* low only to mend */
};

/* Zeroed, it is the bot's best play. */
struct bot_style {
    enum bot_items items;
    enum bot_light light;
    int idle_turns; /* wasted on each level */

    /* Optional: is told of each command before it is applied. */
    void (*on_command)(void *context, struct command command);
    void *context;
};

/* How the oil lasted, counting the flasks in the backpack. */
struct bot_report {
    bool ran_short; /* it was down to where the game warns of it */
    bool ran_dry;
};

/* Plays the game to its end. It abandons one in which it has stopped getting anywhere. */
struct bot_report bot_play(struct hero *hero, struct bot_style style);
