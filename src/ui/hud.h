/* The picture of a game, for its player or a watcher: message rows, map, sidebar and status row. */
#pragma once

#include "ui/player.h"
#include "widget/pen.h"

/* `last_origin` is the map_origin of the frame before, so that the terminal can shift the map. */
void hud_draw(const struct player *player, const struct canvas *canvas, struct point last_origin);

/* Clears the message rows, and gives a pen for a prompt in them. */
struct pen hud_prompt_pen(const struct canvas *canvas);

/* Shows the terminal's cursor after a prompt. */
void hud_end_prompt(struct pen *pen);

/* Writes one message or notice, with {command} expanded and a count such as "(x3)" added. */
void hud_write_line(struct pen *pen, const struct keymap *keymap,
                    const struct message_bar_line *line);
