/*
 * Blows, wounds and deaths. Attack against defense decides whether a blow lands; its harm is the
 * damage less what the defender absorbs. A death raises a story event.
 */
#pragma once

#include "game/describe.h"
#include "game/knowledge.h"

/* What a wound is put down to, should it kill the hero. */
struct cause {
    const char *id, *name;
    bool countable; /* "a rat", but "poison" */
};

struct cause combat_cause_of(const struct thing *thing);

struct prowess combat_prowess(const struct game *game, const struct actor *actor);
struct odds combat_odds(const struct game *game, const struct actor *attacker,
                        const struct actor *defender);

/* The hero's attack on a neighbour, in the style of the weapon. Returns the time it takes. */
int combat_hero_attack(struct game *game, struct actor *monster);

/* The sure blow that ends a lunge. */
void combat_hero_lunge(struct game *game, struct actor *monster);

/* Whether the thrown item hit. */
bool combat_hero_throw(struct game *game, const struct item *item, struct actor *monster);

/* A blow, or from afar a shot. */
void combat_monster_attack(struct game *game, struct actor *monster);

/* Takes health away, and kills at 0. */
void combat_wound(struct game *game, struct actor *actor, int harm, struct cause cause);

/* For messages: "you", "the rat", or "something" if the player cannot see it. */
struct phrase combat_name(const struct game *game, const struct actor *actor);
