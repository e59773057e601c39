/*
 * A player for tuning and testing worlds. It knows what the screens would show (knowledge.h, and of
 * an item only its type until it is identified) and acts only by commands. It knows no ids: what a
 * lens, a terrain or a monster is good for, it reads from their data, as a player does by looking.
 */
#pragma once

#include "game/game.h"

/* Builds share every tactic, and differ only in the preferences that taste.c lists. */
enum bot_build { BOT_MELEE, BOT_SNEAK, BOT_FIRE, BOT_RANGED, BOT_BUILD_COUNT };

enum bot_items {
    BOT_ALL_ITEMS,
    BOT_GEAR_AND_OIL, /* wears the best it finds and fills its lantern, but no more */
    BOT_NO_ITEMS      /* keeps the gear it starts with, and picks things up, but uses only keys */
};

enum bot_light {
    BOT_JUDGES_LIGHT, /* by the danger, and by the oil that is left */
    BOT_ALWAYS_LOW,
    BOT_ALWAYS_BRIGHT,
    BOT_MOSTLY_SHUTTERED, /* low only to mend */
    BOT_FLICKS_STEPS,     /* opens the shutter to look, and closes it again for each step */
    BOT_FLICKS_FIGHTS,    /* bright for each fight, and shuttered between them */
    BOT_LIGHT_COUNT
};

/* Zeroed, it is the best play of the melee build. Each other member takes one thing away. */
struct bot_style {
    enum bot_build build;
    enum bot_items items;
    enum bot_light light;
    bool ignores_terrain; /* keeps out of harm, but makes no use of the ground except on a boss */
    bool only_tabs;       /* explores, fights the nearest, rests, wears the best and heals */
    int idle_turns;       /* wasted on each level */

    /* Optional: it is told of each command before that is applied. */
    void (*on_command)(void *context, const struct hero *hero, struct command command);
    void *context;
};

/* How the oil lasted, counting the flasks in the backpack. */
struct bot_report {
    bool ran_dry;
    int oil_used;
};

/* Plays the game to its end. It abandons one in which it has stopped getting anywhere. */
struct bot_report bot_play(struct hero *hero, struct bot_style style);

/* For a caller that applies the commands itself, each before it asks for the next. */
struct bot;
NEVER_NULL struct bot *bot_new(const struct hero *hero, struct bot_style style);
struct command bot_choose(struct bot *bot);
void bot_apply(const struct bot *bot, struct command command);
void bot_free(struct bot *bot);
