/* What the parts of the bot share. Each `consider` sets bot->command and returns true, or passes.
 */
#pragma once

#include "bot/bot.h"
#include "pilot/way.h"

/* A place that may lead on: stairs, a character, a lever, a teleporter, a story's item. */
struct errand {
    struct point point;
    int tries;
    bool is_way_down;
};

/* What is remembered of the current level. */
struct level_notes {
    const struct stage *stage;
    int commands;
    int explored_until; /* the command before which no search for the unknown is worth its cost */
    struct errand *errands;
    size_t errand_count;
};

struct bot {
    const struct game *game;
    enum bot_style style;
    struct command command;
    struct random random;
    struct pilot pilot;
    struct pilot_scratch *scratch;
    struct pilot_route route;
    struct level_notes notes;

    int health_in_sight; /* the hero's and the enemies', to tell when a fight goes nowhere */
    int stalemate;       /* commands since that changed */
    int truce_until;     /* the turn until which only an adjacent enemy is fought */
    int last_threat;     /* the turn on which an enemy was last awake and in sight */
    int health;          /* at the last command */
    int wary_until;      /* the turn until which it expects another blow */
    bool resting;
};

bool combat_consider(struct bot *bot);
bool upkeep_consider(struct bot *bot);
bool roam_consider(struct bot *bot);

/* Keeps in mind the peaceful monsters in sight, which the map does not remember. */
void roam_note_characters(struct bot *bot);

static inline bool bot_do(struct bot *bot, struct command command)
{
    bot->command = command;
    return true;
}

/* Takes the first step of a way to a goal marked since way_begin, over traps if it must. */
bool bot_walk(struct bot *bot, struct way_query query);
bool bot_walk_to(struct bot *bot, struct point goal);

bool bot_set_flame(struct bot *bot, enum flame flame);
int bot_health_percent(const struct bot *bot);
