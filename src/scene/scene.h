/*
 * What one browser shows, and the bytes that make it show the next frame: to a page what
 * term/display.h is to a terminal. A message is a row of records, each led by a letter:
 *
 *     T    the text, as a plane (plane.h) of the cells of term/cell.h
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

/* What the page can show. */
struct capabilities scene_capabilities(void);

NEVER_NULL struct scene *scene_new(void);

/* Draws the player's frame on `grid`, and adds what has changed: nothing if nothing has. */
void scene_update(struct scene *scene, struct player *player, struct grid *grid,
                  struct buffer *out);

/* Adds a J record, and takes the reference to `members`. */
void scene_add_state(json_t *members, struct buffer *out);

/* Takes NULL. */
void scene_free(struct scene *scene);
