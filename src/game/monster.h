/* A monster's senses and legs. What it chooses to do with them is in behaviour.h. */
#pragma once

#include "game/game.h"

/* One action: it looks about, then does what has the most utility. */
void monster_act(struct game *game, struct actor *monster);

/* Whether it would willingly stand on that terrain. */
static inline bool monster_can_stand(const struct actor *monster, const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    if (monster->kind->monster.aquatic)
        return like == TERRAIN_WATER;
    return terrain->terrain.walkable &&
           (like != TERRAIN_FIRE || (monster->kind->resists >> EFFECT_BURNING & 1) != 0);
}

/* It knows where the hero is now, and hunts. */
void monster_alert(const struct game *game, struct actor *monster);

/* Draws to `centre` the monsters within `radius` steps of it: those of one kind, or with NULL all.
 */
void monster_rouse(struct game *game, struct point centre, int radius, const struct thing *kind);

/* A hunting monster, worth no experience, up to `distance` steps away. NULL if there is no room. */
struct actor *monster_conjure(struct game *game, const struct thing *kind, struct point centre,
                              int distance);

/* Each of these returns false, having done nothing, if the monster cannot move so. */
bool monster_step(struct game *game, struct actor *monster, enum direction direction);
bool monster_approach(struct game *game, struct actor *monster, struct point goal);
bool monster_retreat(struct game *game, struct actor *monster);
