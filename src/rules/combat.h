/* Blows, wounds and deaths, by the odds of game/odds.h. Wounds and deaths raise story events. */
#pragma once

#include "game/game.h"

/* What a wound is put down to, should it kill the hero. */
struct cause {
    const char *id, *name;
    bool countable; /* "a rat", but "poison" */
};

struct cause combat_cause_of(const struct thing *thing);

/* The hero's attack on a neighbour, in the style of the weapon. Returns the time it takes. */
int combat_hero_attack(struct hero *hero, struct actor *monster);

/* The sure blow that ends a lunge. */
void combat_hero_lunge(struct hero *hero, struct actor *monster);

/* Whether the thrown item hit. */
bool combat_hero_throw(struct hero *hero, const struct item *item, struct actor *monster);

/* A blow, or from afar a shot. */
void combat_monster_attack(struct hero *hero, struct actor *monster);

/* An ally's blow at an enemy, or an enemy's at an ally. */
void combat_between_monsters(struct hero *hero, struct actor *attacker, struct actor *defender);

/* Takes health away, and kills at 0. */
void combat_wound(struct hero *hero, struct actor *actor, int harm, struct cause cause);

/* Throws an actor up to `distance` steps away from `from`, and over the edge of any chasm. */
void combat_knock(struct hero *hero, struct actor *actor, struct point from, int distance);

/* A monster that falls dies. The hero is hurt, and lands on the next level. */
void combat_fall(struct hero *hero, struct actor *actor, const struct thing *chasm);

/* A turn of the trait `scorch`. */
void combat_scorch(struct hero *hero);
