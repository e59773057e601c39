/*
 * How a blow or a throw would go. Attack against defense decides whether it lands; its harm is the
 * damage less what the defender absorbs. The rules roll against the numbers that screens show.
 *
 * `hero` is the hero in the fight, whose light and position count for both sides.
 */
#pragma once

#include "game/hero.h"

enum {
    POISON_HARM = 1, /* a turn */
    BURNING_HARM = 2,
    SHOOT_RANGE = 6,
    SHOOT_COOLDOWN = 3, /* a monster shoots once in this many actions */
    NAP_TURNS = 3,      /* for which sleep stuns */
    LOST_TURNS_MAX = 5  /* that a stunned hero loses at a stretch */
};

struct odds {
    int chance;       /* in a hundred, that it lands */
    int harm;         /* if it does */
    int hits_to_kill; /* 0: never */
};

/* The numbers that an actor fights with now: its own, its gear's, its stats' and its effects'. */
struct combat_stats odds_combat_stats(const struct hero *hero, const struct actor *actor);

/* Whether a monster has a shield that its weakness has not taken away. */
bool odds_is_shielded(const struct hero *hero, const struct actor *monster);

/* The chance in a hundred that the monster strikes for free if the hero steps to `to`. */
int odds_of_parting_blow(const struct hero *hero, const struct actor *monster, struct point to);

/* Whether the monster hunts near enough to keep the hero's wounds from mending. */
bool odds_stops_mending(const struct hero *hero, const struct actor *monster);

/* Whether a blow would be a stab at someone unaware, which does more harm. */
bool odds_is_stab(const struct hero *hero, const struct actor *attacker,
                  const struct actor *defender);

struct odds odds_of_blow(const struct hero *hero, const struct actor *attacker,
                         const struct actor *defender);
struct odds odds_of_throw(const struct hero *hero, const struct item *item,
                          const struct actor *defender);

/* How many blows one attack deals its target, and how long the attack takes. */
int odds_blows_per_attack(const struct actor *hero);
int odds_attack_time(const struct actor *hero);

/* The energy that a monster gains while the hero does something that takes `time`. */
int odds_energy(const struct actor *monster, int hero_speed, int time);

/* The most actions that this can give the monster, whatever energy it has left over. */
int odds_most_actions(const struct actor *monster, int hero_speed, int time);

/* A fight at close quarters, in turns: a turn is one attack by the hero, and the answer to it. */
struct exchange {
    struct odds blow;
    int blows;         /* the most in a turn */
    int turns_to_kill; /* the fewest; 0: never */
};

struct exchange odds_of_attack(const struct hero *hero, const struct actor *monster);
struct exchange odds_of_answer(const struct hero *hero, const struct actor *monster);

/* The turns for which a lasting effect of that power holds the actor. */
int odds_duration(const struct actor *actor, enum effect_kind kind, int power);

/* The power of a scroll's effect, for that reader. */
int odds_scroll_power(const struct actor *reader, struct effect effect);

/* The effect of a lens, as strong as the hero's rank makes it. */
struct effect odds_lens_effect(const struct hero *hero, const struct thing *lens);

/* To show: odds_of_parting_blow for any step out of reach, but 0 if the blow would do no harm. */
int odds_of_parting(const struct hero *hero, const struct actor *monster);
