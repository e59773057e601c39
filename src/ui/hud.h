/* The picture of a game, for its player or a watcher: message rows, map, sidebar and status row. */
#pragma once

#include "draw/map.h"
#include "ui/player.h"
#include "ui/sidebar.h"
#include "widget/pen.h"

/* What the frame before showed of the game. */
struct hud_memory {
    struct map_memory map;
    struct sidebar_memory sidebar;
    uint64_t status;
};

/*
 * `last_origin` is the map_origin of the frame before, so that the terminal can shift the map. A
 * partial frame gets a patch for each part that may differ from `memory`, which is then updated.
 */
void hud_draw(const struct player *player, const struct canvas *canvas, struct point last_origin,
              struct hud_memory *memory);

/* Clears the message rows, and gives a pen for a prompt in them. */
struct pen hud_prompt_pen(const struct canvas *canvas);

/* Shows the terminal's cursor after a prompt. */
void hud_end_prompt(struct pen *pen);

/* Writes one message or notice, with {command} expanded and a count such as "(x3)" added. */
void hud_write_line(struct pen *pen, const struct keymap *keymap,
                    const struct message_bar_line *line);
