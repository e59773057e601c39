/* The rules' own words for things, so that no screen has to know a rule. */
#pragma once

#include "game/game.h"

struct phrase {
    char text[MESSAGE_SIZE];
};

/* "a murky potion", "3 darts", "a short sword +1". */
struct phrase describe_item(const struct game *game, const struct item *item, int count);

/* "the cave rat" and "a cave rat"; a name with a capital stands alone. */
struct phrase describe_the(const char *name);
struct phrase describe_a(const char *name);

/* What COMMAND_USE would do: "equip", "take off", "drink", "read", "pour" or "use". */
const char *describe_use(const struct item *item);

/* A lasting effect on the status line: "Poisoned". */
const char *describe_status(enum effect_kind effect);
bool describe_is_harmful(enum effect_kind effect);

/* "shuttered", "low" or "bright". */
const char *describe_flame(enum flame flame);

/* "asleep", "unaware", "hunting", "fleeing" or "peaceful". */
const char *describe_mood(const struct actor *monster);

/*
 * Adds the description of a terrain, item or monster and all that it does, as far as the player
 * knows, as sentences in one paragraph. Prowess is left to the caller, who may want to compare it.
 */
void describe_thing(const struct game *game, const struct thing *thing, struct buffer *out);

/* Adds the character dump: lines of plain text. It does not give the seed away. */
void describe_game(const struct game *game, const char *player_name, struct buffer *out);
