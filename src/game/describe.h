/* The rules' own words for things, so that no screen has to know a rule. */
#pragma once

#include "game/game.h"
#include "game/phrase.h"

/* "a murky potion", "3 darts", "a short sword +1". */
struct phrase describe_item(const struct hero *hero, const struct item *item, int count);

/* For messages: "you", "the rat", or "something" if the hero cannot see it. */
struct phrase describe_actor(const struct hero *hero, const struct actor *actor);

/* What COMMAND_USE would do: "equip", "take off", "drink", "read", "pour" or "use". */
const char *describe_use(const struct item *item);

/* A lasting effect on the status line: "Poisoned". */
const char *describe_status(enum effect_kind effect);
bool describe_is_harmful(enum effect_kind effect);

/* "shuttered", "low" or "bright". */
const char *describe_flame(enum flame flame);

/* When a kind of monster loses its shield: ", except while it burns", or "". */
const char *describe_weakness(const struct thing *monster);

/* "asleep", "unaware", "hunting", "fleeing", "peaceful" or "on your side". */
const char *describe_mood(const struct actor *monster);

/*
 * Adds the description of a terrain, item or monster and all that it does, as far as the player
 * knows, as sentences in one paragraph. Combat stats are left to the caller, who may compare them.
 */
void describe_thing(const struct hero *hero, const struct thing *thing, struct buffer *out);
