/* What the parts of the bot share. One that acts sets bot->command and returns true, or passes. */
#pragma once

#include "bot/bot.h"
#include "bot/taste.h"
#include "pilot/pilot.h"

/* A place that may lead on: stairs, a character, a lever, a teleporter, a story's item, a chasm. */
struct errand {
    struct point point;
    int tries;
};

enum { SHUNNED_MAX = 8, WARY_TURNS = 5 };

/* An item worth this much is what the hero came for. */
enum { FABULOUS_WORTH = 1000 };

/* What is remembered of the current level. */
struct level_notes {
    const struct stage *stage;
    struct point entry;
    int commands;
    int flights; /* steps taken in running away */
    struct point shunned[SHUNNED_MAX];
    int shunned_count;
    int turns_idled;
    int explored_until; /* the command before which no search for the unknown is worth its cost */
    int refused_until;  /* the turn before which nothing is taken, since something could not be */
    bool is_held_up;    /* all is explored and the way on was refused: nothing is left alone now */
    bool has_keeper;    /* a boss has been seen, which may be why */
    struct point lair;  /* where that was */
    struct errand *errands;
    size_t errand_count;
};

struct bot {
    const struct hero *hero;
    struct bot_style style;
    struct company *company; /* NULL for a bot that plays alone */
    const struct taste *taste;
    struct command command; /* the last one, until a part sets the next */
    struct random random;

    struct pathfinder *scratch;
    struct pilot_route route; /* of the last bot_walk */
    struct pilot_route way;   /* what is left of one that roaming may follow without a search */
    struct point way_point;   /* where that goes on from */
    bool way_explores;        /* its goal was unseen, and is of no use once it is seen */
    struct level_notes notes;

    struct command held; /* to be given once the flame has been set for it */
    bool is_holding;

    int foe_health;  /* the least that the target has had, to tell when a fight goes nowhere */
    uint32_t foe_id; /* of that target */
    int stalemate;   /* commands since that fell */
    int truce_until; /* the turn until which only an adjacent enemy is fought */
    int last_threat; /* the turn on which an enemy was last fought */
    int health;      /* at the last command */
    int wary_until;  /* the turn until which it expects another blow */
    int dark_until;  /* the turn until which it keeps the shutter closed, to creep up on someone */
    int fleeing_until;
    struct point haven; /* that it flees to */
    int turn;           /* of the last command */
    int last_mended;    /* the turn on which resting began, or last did some good */
    bool resting;
    bool pursued; /* it has what it came for, and must get out */
};

bool combat_consider(struct bot *bot);
bool upkeep_consider(struct bot *bot);
bool company_consider(struct bot *bot);

/* Whether another leads nearby, and so carries the flame. */
bool company_follows(const struct bot *bot);

void roam_choose(struct bot *bot); /* never passes */

/* Keeps in mind the peaceful monsters and bosses in sight, which the map does not remember. */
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

/* The same for one goal. `most_steps` may be 0 for any number. */
bool bot_walk_to(struct bot *bot, struct point goal, int most_steps);

int bot_health_percent(const struct bot *bot);

static inline bool bot_resists(const struct bot *bot, enum effect_kind effect)
{
    return effect_set_has(bot->hero->gear.resists, effect);
}
