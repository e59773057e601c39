/*
 * A player's own keys: a keymap that lies over the operator's and holds only what differs. `*own`
 * is NULL while nothing does. These functions allocate it, and free it again; so must its holder.
 */
#pragma once

#include "ui/keymap.h"

/*
 * Makes `key` the action's first key, and takes it from any other action. With `alone` the action
 * loses its other keys, and KEY_NONE then leaves it with none. Returns NULL, or why nothing
 * changed.
 */
const char *keymap_own_bind(struct keymap **own, const struct keymap *base, enum key_action action,
                            uint32_t key, bool alone);

/* Gives the action the operator's keys again, also those that the player gave to other actions. */
void keymap_own_reset(struct keymap **own, enum key_action action);

/*
 * Words for an account's options: " keys.open=F2,o" replaces the operator's keys, and
 * " keys.open+=F2" adds to them. Decoding skips all other words, and keys that it cannot bind.
 */
void keymap_own_encode(const struct keymap *own, struct buffer *out);
void keymap_own_decode(struct keymap **own, const struct keymap *base, const char *text);
