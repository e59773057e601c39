/*
 * What one hero's player knows: the only window on a level for screens and the pilot. Nothing here
 * changes or allocates anything, and pointers are good until the next command.
 */
#pragma once

#include "game/flight.h"
#include "game/game.h"
#include "game/odds.h"
#include "game/sight.h"

struct known_cell {
    const struct thing *terrain; /* as last seen; NULL if it never was */
    const struct thing *item;    /* the top of the stack as last seen, or NULL */
    const struct actor *monster; /* seen or sensed now, or NULL; never the hero */
    int x;
    enum brightness brightness; /* above BRIGHTNESS_REMEMBERED while it is in sight */
};

/* Any point may be asked about, inside the level or not. */
struct known_cell knowledge_cell(const struct hero *hero, struct point point);

/* The terrain alone, which is quicker. */
const struct thing *knowledge_terrain(const struct hero *hero, struct point point);

/*
 * For drawing: of the `width` cells from `start` rightwards, gives only those of which something
 * is known, left to right, and returns how many. `cells` has room for `width`.
 */
int knowledge_row(const struct hero *hero, struct point start, int width, struct known_cell *cells);

/* The same without monsters, for a caller who goes through those by knowledge_shows_monster. */
int knowledge_ground_row(const struct hero *hero, struct point start, int width,
                         struct known_cell *cells);

/* Whether the hero or a friend sees this living monster of the current level. */
bool knowledge_shows_monster(const struct hero *hero, const struct actor *monster);

/*
 * Adds to known cells of row `y` the peaceful monsters that stand there out of sight. They stay
 * put, so a cursor can find them again, although the map does not show them.
 */
void knowledge_add_residents(const struct hero *hero, int y, struct known_cell *cells, int count);

/* The key that a locked door there needs, or NULL. */
const struct thing *knowledge_key(const struct hero *hero, struct point point);

/* Fire, a spotted trap, or other ground that does harm. */
bool knowledge_is_hazard(const struct thing *terrain);

struct known_item {
    struct item item;
    struct point position;
    bool dropped; /* the hero put it down on purpose */
};

/* These fill in at most `most`, and return how many they filled in. */
int knowledge_items_at(const struct hero *hero, struct point point, struct known_item *items,
                       int most); /* top first */
int knowledge_monsters(const struct hero *hero, const struct actor **monsters,
                       int most); /* seen or sensed, nearest first */

/* Walks over the known items of the level: start with *cursor at 0, and go on while true. */
bool knowledge_next_item(const struct hero *hero, size_t *cursor, struct known_item *item);

/* Whether nothing opaque lies between, and it is near enough to matter: on a lit level, few are. */
bool knowledge_in_line_of_sight(const struct hero *hero, struct point point);

struct inventory_entry {
    const struct item *item;
    int count;
};

/* All that the hero has, equipped or not, by letter. Returns how many. */
int knowledge_inventory(const struct hero *hero, struct inventory_entry entries[BACKPACK_LETTERS]);

/* Whether the backpack has a letter for one more of these. */
bool knowledge_has_room(const struct hero *hero, const struct thing *kind);

/* False for a potion or scroll that has not been tried: then nothing but its type may be shown. */
bool knowledge_is_identified(const struct hero *hero, const struct thing *kind);

/* The name, colour and sprite (or NULL) of any thing as the player knows it. */
const char *knowledge_name(const struct hero *hero, const struct thing *kind);
uint32_t knowledge_color(const struct hero *hero, const struct thing *kind);
const struct sprite *knowledge_sprite(const struct hero *hero, const struct thing *kind);

/* Whether wounds close while time passes here: they need light, and no poison or burning. */
bool knowledge_can_mend(const struct hero *hero);

/* Missiles, weapons, potions and oil; and lenses that are aimed as a throw is. */
bool knowledge_can_throw(const struct thing *kind);

/* The cells that a throw at `target` would cross, as far as is known; it lands on the last. */
int knowledge_throw_path(const struct hero *hero, struct point target,
                         struct point path[THROW_RANGE_MAX]);

/* The first flask of oil in the backpack and how many there are of its kind; else zeroed. */
struct inventory_entry knowledge_flasks(const struct hero *hero);
