/*
 * Small pictures of things, for players in a browser. A sprite is drawn in shades of the colour of
 * the thing that wears it, so one shape serves many things. Whoever shows a sprite lays it over the
 * floor, gives items and monsters a dark outline, and joins walls up.
 */
#pragma once

#include "world/names.h"
#include "world/thing.h"

enum { SPRITE_SIZE = 16, SPRITES_MAX = 2000 };

/*
 * The character for each kind of pixel: clear; a dark shade of the thing's colour, that colour, and
 * a light shade; and then the colours of sprite_fixed_colors.
 */
#define SPRITE_CODES ".-x+kdgwbnrfysvu"

enum { SPRITE_FIRST_FIXED = 4, SPRITE_CODE_COUNT = sizeof SPRITE_CODES - 1 };

/* 0xRRGGBB: black, dark grey, grey, white, brown, tan, red, flame, yellow, skin, green, blue. */
extern const uint32_t sprite_fixed_colors[SPRITE_CODE_COUNT - SPRITE_FIRST_FIXED];

struct sprite {
    int number;                               /* in its world's sprites */
    uint8_t pixels[SPRITE_SIZE][SPRITE_SIZE]; /* by row; each is an index in SPRITE_CODES */
};

/* All the sprites of one world. */
struct sprites {
    struct sprite *all;
    struct names names;                                /* the ids, numbered as `all` is */
    const struct sprite *builtins[TERRAIN_KIND_COUNT]; /* of the built-in terrains, or NULL */
};

/* NULL if there is no such sprite. */
const struct sprite *sprite_find(const struct sprites *sprites, const char *id);

/* NULL for a thing that is shown by its glyph. In a game, ask knowledge_sprite instead. */
const struct sprite *sprite_of(const struct sprites *sprites, const struct thing *thing);

void sprites_free(struct sprites *sprites);
