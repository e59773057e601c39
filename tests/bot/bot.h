/*
 * A player for tuning and testing worlds. It knows what the screens would show (knowledge.h, and of
 * an item only its type until it is identified) and acts only by commands.
 */
#pragma once

#include "game/game.h"

enum bot_style {
    BOT_THOROUGH,
    BOT_WITH_GEAR_ONLY, /* wears the best it finds and fills its lantern, but no more */
    BOT_WITHOUT_ITEMS   /* keeps the gear it starts with, and picks things up, but uses only keys */
};

struct bot *bot_new(const struct game *game, enum bot_style style);
void bot_free(struct bot *bot);

/* The command to apply next. It abandons a game in which it has stopped getting anywhere. */
struct command bot_choose(struct bot *bot);

/* Plays the game to its end. */
void bot_play(struct game *game, enum bot_style style);
