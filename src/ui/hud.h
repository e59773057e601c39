/* The game screen that player and watcher share: messages, map, side panel and status. */
#pragma once

#include "ui/pen.h"
#include "ui/player.h"

/* `origin` is the level position of the map area's top-left cell. Notes what has been drawn. */
void hud_draw(struct player *player, const struct canvas *canvas, struct point origin);

/* Clears the message rows, and gives a pen for a prompt in them. */
struct pen hud_prompt_pen(const struct canvas *canvas);

/* Shows the terminal's cursor after a prompt. */
void hud_end_prompt(struct pen *pen);

/* One message or notice, with its keys named and its repeats counted. */
void hud_write_line(struct pen *pen, const struct keymap *keymap, const struct feed_line *line);
