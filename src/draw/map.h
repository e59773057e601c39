/* Draws what the player knows of a level: lit by the lantern, or remembered in the dark. */
#pragma once

#include "game/knowledge.h"
#include "widget/canvas.h"

/* The area must be blank and within the grid. `origin` is the level position shown top-left. */
void map_draw(const struct hero *hero, const struct canvas *canvas, struct box area,
              struct point origin);

/* The cell on which to mark a point of the level, over the map; NULL if it is out of view. */
uint32_t *map_cell_to_mark(const struct canvas *canvas, struct point origin, struct point point);

/* The grid cell of a thing in full light, for lists and descriptions. */
uint32_t map_terrain_cell(const struct canvas *canvas, const struct thing *terrain);
uint32_t map_thing_cell(const struct hero *hero, const struct canvas *canvas,
                        const struct thing *thing);

/* Another hero of the party: an @ in the colour of the seat, or without colours the seat's number.
 */
uint32_t map_friend_cell(const struct canvas *canvas, const struct hero *friend);
