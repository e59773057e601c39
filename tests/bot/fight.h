/*
 * Sizing up the enemies in sight, by the odds that the look command shows. Every choice in a fight
 * is weighed in one coin: points of the hero's health.
 */
#pragma once

#include "bot/mind.h"
#include "pilot/scan.h"

struct foe {
    const struct actor *actor;
    int distance;
    double rate;   /* its harm a turn, at close quarters */
    double turns;  /* to kill it by blows, once it is aware */
    double burden; /* the health that being rid of it would save */
};

struct fight {
    struct foe foes[SCAN_MONSTERS]; /* nearest first */
    int count;
    const struct foe *target; /* NULL if all are best left alone */
    int hunters;
    int worst_turn; /* the harm of all who could strike next, should all hit */
    double turns;   /* to kill the target and the hunters, one after another */
    double loss;    /* expected meanwhile */
    double urgency; /* what a point of health is worth: 1, and more as death comes nearer */
};

/* `hero` is the bot's, or a copy of it that differs in something, to see what that would change. */
void fight_size_up(const struct bot *bot, const struct hero *hero, struct fight *fight);

/* The health saved by wounding a foe that much. */
double fight_worth_of_harm(const struct foe *foe, double harm);

static inline bool foe_hunts(const struct foe *foe)
{
    return foe->actor->mind.awareness == AWARENESS_HUNTING;
}

static inline bool foe_does(const struct foe *foe, enum behaviour behaviour)
{
    return foe->actor->kind->monster.weights[behaviour] > 0;
}

static inline bool foe_shoots(const struct foe *foe)
{
    return foe_does(foe, BEHAVIOUR_SHOOT) || foe_does(foe, BEHAVIOUR_HURL);
}

static inline bool foe_resists(const struct foe *foe, enum effect_kind effect)
{
    return effect_set_has(foe->actor->kind->resists, effect);
}

/* One that was put there on purpose, and is no chance meeting. */
static inline bool monster_is_boss(const struct actor *monster)
{
    return monster->kind->unique && monster->kind->occurrence.frequency == 0;
}

static inline bool foe_is_boss(const struct foe *foe)
{
    return monster_is_boss(foe->actor);
}

/* WEAKNESS_NONE unless it has a shield that something takes away. */
static inline enum weakness foe_weakness(const struct foe *foe)
{
    const struct monster_traits *traits = &foe->actor->kind->monster;
    return traits->shield > 0 ? traits->weakness : WEAKNESS_NONE;
}
