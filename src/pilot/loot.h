/* Which items exploring picks up without being asked. */
#pragma once

#include "game/knowledge.h"

/*
 * Supplies, keys, treasure, and gear that is better than what is worn in some way. Not what the
 * hero put down, a unique treasure, or what only a story gives a meaning to: taking that is the
 * player's decision.
 */
bool loot_is_worth_taking(const struct hero *hero, const struct known_item *found);
bool loot_is_worth_taking_at(const struct hero *hero, struct point point);

bool loot_belongs_to_story(const struct hero *hero, const struct thing *kind);

/* Whether more than supplies lies there: gear, a lens, a key or the like. */
bool loot_has_prize_at(const struct hero *hero, struct point point);
