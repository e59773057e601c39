/* Brings new items and monsters into a game. Nothing here raises a story event. */
#pragma once

#include "game/game.h"

/* A new item, which is nowhere yet. */
struct item spawn_item(struct game *game, const struct thing *kind);

/* Puts an item in the backpack and returns its letter; if that is full, on the floor, and NUL. */
char spawn_give(struct hero *hero, struct item item);

/* These give a new actor the items that its kind starts with. */
void spawn_outfit_monster(struct game *game, struct actor *monster);
void spawn_outfit_hero(struct hero *hero);

/* Puts a monster, awake and empty-handed, on a free cell. NULL if the level can hold no more. */
struct actor *spawn_monster(struct game *game, struct stage *stage, const struct thing *kind,
                            struct point point);

/*
 * Calls up a monster that hunts the hero and is worth no experience, up to `distance` steps from
 * `centre`. NULL if there is no room.
 */
struct actor *spawn_conjure(struct hero *hero, const struct thing *kind, struct point centre,
                            int distance);
