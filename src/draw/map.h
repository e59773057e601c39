/* Draws what the player knows of a level: lit by the lantern, or remembered in the dark. */
#pragma once

#include "game/knowledge.h"
#include "widget/canvas.h"

/* How the map stood when it was last drawn. */
struct map_memory {
    uint32_t sighting_count; /* the stage's */
    unsigned standing;       /* a bit for each hero who shared their sight */
    bool has_lantern;        /* of a fallen stranger, which comes and goes without a sighting */
    struct box actors;       /* around the heroes and the monsters that were shown */
};

/*
 * `origin` is the level position shown at the top left of the area. A partial frame gets a patch
 * for what can have changed since `memory`, which must then be of the same level, area and origin.
 */
void map_draw(const struct hero *hero, const struct canvas *canvas, struct box area,
              struct point origin, struct map_memory *memory);

/* The cell on which to mark a point of the level, over the map; NULL if it is out of view. */
uint32_t *map_cell_to_mark(const struct canvas *canvas, struct point origin, struct point point);

/* The grid cell of a thing in full light, for lists and descriptions. */
uint32_t map_terrain_cell(const struct canvas *canvas, const struct thing *terrain);
uint32_t map_thing_cell(const struct hero *hero, const struct canvas *canvas,
                        const struct thing *thing);

/* Another hero of the party: an @ in the colour of the seat, or without colours the seat's number.
 */
uint32_t map_friend_cell(const struct canvas *canvas, const struct hero *friend);
