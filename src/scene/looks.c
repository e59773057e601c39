#include "scene/looks.h"

#include "game/knowledge.h"
#include "scene/record.h"
#include "world/world.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { LOOKS_MAX = (1 << LOOK_BITS) - 1, THING_STRIDE = 64 };

/* How the page draws a sprite. */
enum role { ROLE_GROUND, ROLE_WALL, ROLE_DOOR, ROLE_WATER, ROLE_FIRE, ROLE_CLOUD, ROLE_FIGURE };

static const char *const role_names[] = {"ground", "wall",  "door",  "water",
                                         "fire",   "cloud", "figure"};

/* It has no padding, and no pointer into a world, which it may outlive. */
struct look {
    uint8_t sprite_hash[crypto_shorthash_BYTES];
    uint32_t color, glyph, role, glow;
};

static bool fills_cell(const struct sprite *sprite)
{
    return sprite != NULL && memchr(sprite->pixels, 0, sizeof sprite->pixels) == NULL;
}

/* A false wall joins the true ones, and is told from them by nothing. */
static enum role role_of(const struct world *world, const struct thing *thing,
                         const struct sprite *sprite)
{
    if (thing->kind != THING_TERRAIN)
        return ROLE_FIGURE;
    const struct terrain *terrain = &thing->terrain;
    if (sprite != NULL && sprite == world->sprites.builtins[TERRAIN_WALL])
        return ROLE_WALL;
    if (terrain->like == TERRAIN_FIRE)
        return ROLE_FIRE;
    if (terrain->fumes || (terrain->lasts > 0 && (terrain->opaque || terrain->spreads > 0)))
        return ROLE_CLOUD;
    if (thing_is_door(thing) && (sprite == NULL || thing->glyph != '#'))
        return ROLE_DOOR;
    if (terrain->opaque && fills_cell(sprite))
        return ROLE_WALL;
    return terrain->like == TERRAIN_WATER ? ROLE_WATER : ROLE_GROUND;
}

static void send_look(const struct look *look, size_t number, const struct sprite *sprite,
                      struct buffer *out)
{
    char pixels[SPRITE_SIZE * SPRITE_SIZE + 1] = "";
    for (int i = 0; sprite != NULL && i < SPRITE_SIZE * SPRITE_SIZE; i++)
        pixels[i] = SPRITE_CODES[sprite->pixels[i / SPRITE_SIZE][i % SPRITE_SIZE]];
    record_add_json(out, 'L',
                    json_pack("{si ss si si ss si}", "number", (int)number, "pixels", pixels,
                              "color", (int)look->color, "glyph", (int)look->glyph, "role",
                              role_names[look->role], "glow", (int)look->glow));
}

static size_t number_of(struct look_finder *finder, const struct thing *thing)
{
    static const uint8_t no_secret[crypto_shorthash_KEYBYTES];
    struct looks *looks = finder->looks;
    const struct sprite *sprite = knowledge_sprite(finder->hero, thing);
    struct look look = {.color = knowledge_color(finder->hero, thing),
                        .glyph = sprite == NULL ? thing->glyph : 0,
                        .role = role_of(finder->hero->game->world, thing, sprite),
                        .glow = thing->kind != THING_ITEM ? (uint32_t)thing->glow : 0};
    if (sprite != NULL)
        crypto_shorthash(look.sprite_hash, &sprite->pixels[0][0], sizeof sprite->pixels, no_secret);
    for (size_t i = 0; i < looks->count; i++)
        if (memcmp(&looks->sent[i], &look, sizeof look) == 0)
            return i + 1;
    if (looks->count == LOOKS_MAX)
        return 0;
    *APPEND(looks->sent, looks->count) = look;
    send_look(&look, looks->count, sprite, finder->out);
    return looks->count;
}

uint32_t looks_find(struct look_finder *finder, const struct thing *thing)
{
    if (thing == NULL || (thing->kind == THING_TERRAIN && thing->terrain.like == TERRAIN_VOID))
        return 0;
    size_t slot = (uintptr_t)thing / THING_STRIDE % LOOKS_CACHED;
    if (finder->things[slot] != thing) {
        finder->things[slot] = thing;
        finder->numbers[slot] = (uint16_t)number_of(finder, thing);
    }
    return finder->numbers[slot];
}

void looks_make_room(struct looks *looks)
{
    if (looks->count > LOOKS_MAX / 2)
        looks_free(looks);
}

void looks_free(struct looks *looks)
{
    free(looks->sent);
    *looks = (struct looks){0};
}
