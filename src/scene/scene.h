/*
 * What one browser shows, and the bytes that make it show the next frame: to a page what
 * term/display.h is to a terminal. A message is a row of records, each led by a letter:
 *
 *     T    the text, as a plane (plane.h) of the cells of term/cell.h
 *     M    the map, as a plane of tiles (tiles.h); of size 0 while no tiles show
 *     V    signed numbers that place the map: see View in page/decode.js
 *     L    a length, and that much JSON: one look (looks.h; Look in page/decode.js)
 *     J    a length, and that much JSON: an object, whose members replace those of the same name
 *          in the page's state (State in page/decode.js)
 */
#pragma once

#include "base/buffer.h"
#include "ui/player.h"

#include <jansson.h>

/* Goes up, here and in page/connection.js, when an open page could no longer follow. It reloads. */
enum { SCENE_PROTOCOL = 1 };

struct scene;

/* Where frames are drawn, for all scenes. Starts zeroed; its holder calls scene_scratch_free. */
struct scene_scratch {
    struct grid text, marks, tiles;
};

void scene_scratch_free(struct scene_scratch *scratch);

/* What the page can show. */
struct capabilities scene_capabilities(void);

NEVER_NULL struct scene *scene_new(void);

/* Draws the player's frame, and adds what has changed: nothing if nothing has. */
void scene_update(struct scene *scene, struct player *player, struct scene_scratch *scratch,
                  struct buffer *out);

/* Adds a J record, and takes the reference to `members`. */
void scene_add_state(json_t *members, struct buffer *out);

/* Takes NULL. */
void scene_free(struct scene *scene);
