/*
 * How a blow or a throw would go. Attack against defense decides whether it lands; its harm is the
 * damage less what the defender absorbs. The rules roll against the numbers that screens show.
 *
 * `hero` is the hero in the fight, whose light and position count for both sides.
 */
#pragma once

#include "game/hero.h"

struct odds {
    int chance;       /* in a hundred, that it lands */
    int harm;         /* if it does */
    int hits_to_kill; /* 0: never */
};

/* The numbers that an actor fights with now: its own, its gear's, its stats' and its effects'. */
struct combat_stats odds_combat_stats(const struct hero *hero, const struct actor *actor);

/* Whether a blow would be a stab at someone unaware, which does more harm. */
bool odds_is_stab(const struct hero *hero, const struct actor *attacker,
                  const struct actor *defender);

struct odds odds_of_blow(const struct hero *hero, const struct actor *attacker,
                         const struct actor *defender);
struct odds odds_of_throw(const struct hero *hero, const struct item *item,
                          const struct actor *defender);
