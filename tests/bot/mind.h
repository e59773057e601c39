/* What the parts of the bot share. One that acts sets bot->command and returns true, or passes. */
#pragma once

#include "bot/bot.h"
#include "pilot/pilot.h"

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
    int turns_idled;
    int explored_until; /* the command before which no search for the unknown is worth its cost */
    struct errand *errands;
    size_t errand_count;
};

struct bot {
    const struct hero *hero;
    struct bot_style style;
    struct command command;
    struct random random;
    struct pilot pilot;
    struct pathfinder *scratch;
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

enum light_need {
    LIGHT_TO_HIDE, /* idling, or facing what drinks light */
    LIGHT_TO_RETRACE,
    LIGHT_TO_EXPLORE,
    LIGHT_TO_MEND,
    LIGHT_TO_SKIRMISH,
    LIGHT_TO_FIGHT,
    LIGHT_TO_SURVIVE
};

/* Passes if the flame is already what the bot's style wants for that need. */
bool light_suit(struct bot *bot, enum light_need need);
bool light_refill(struct bot *bot);

/* In the lantern and in flasks. */
int light_oil_in_hand(const struct hero *hero);

/* Keeps in mind the peaceful monsters in sight, which the map does not remember. */
void roam_note_characters(struct bot *bot);

static inline bool bot_do(struct bot *bot, struct command command)
{
    bot->command = command;
    return true;
}

static inline bool bot_wait(struct bot *bot)
{
    return bot_do(bot, (struct command){.kind = COMMAND_WAIT});
}

/* Takes the first step of a way to a goal marked since pathfind_begin, over traps if it must. */
bool bot_walk(struct bot *bot, struct pathfind_query query);

int bot_health_percent(const struct bot *bot);
