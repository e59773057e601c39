/*
 * The changes that stories and the built-in rules both make to a game. Some raise story events, so
 * after any of them the hero may be elsewhere, or the game over.
 */
#pragma once

#include "game/game.h"

struct level_plan;

/* How far from a crowded cell it is worth looking for room. */
enum { ROOM_RADIUS = 8 };

/* Adds a message, and capitalises it. */
void action_say(struct game *game, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says why a command cannot be done, and gives the result for it. */
enum command_result action_refuse(struct game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* Queues a panel; `question` may be NULL. */
void action_tell(struct game *game, const char *text, const char *question, struct point cell);

/* Whether someone could be put there: walkable, and empty. */
bool action_is_free(const struct game *game, const struct stage *stage, struct point point);

/* Moves *point to the nearest free cell at most `radius` steps away; false if there is none. */
bool action_find_room(const struct game *game, const struct stage *stage, struct point *point,
                      int radius);

/* Makes a door of the current level open or closed. */
void action_swing_door(struct game *game, struct point door, enum terrain_kind to);

struct item action_make_item(struct game *game, const struct thing *kind);

/* Into the hero's backpack, and returns its letter; or, if that is full, underfoot, and NUL. */
char action_give(struct game *game, struct item item);

/* Gives a new actor the items of its kind. */
void action_outfit(struct game *game, struct actor *actor);

/* Puts a new monster, awake and empty-handed, on a free cell. NULL if the level can hold no more.
 */
struct actor *action_spawn(struct game *game, struct stage *stage, const struct thing *kind,
                           struct point point);

/* Puts the hero there, or as near as there is room. */
void action_place_hero(struct game *game, struct point point);

/* Moves the hero to a marker of this level. False, with nothing done, if it has none such. */
bool action_teleport(struct game *game, const struct thing *marker);

/* Takes the hero to a level: to `point` if not NULL, else to `marker` if it has it, else the start.
 */
void action_goto(struct game *game, const struct level_plan *plan, const struct thing *marker,
                 const struct point *point);

/* Only the first ending counts. `killer` is NULL but for a death. */
void action_end(struct game *game, enum outcome outcome, const char *ending, const char *killer);
