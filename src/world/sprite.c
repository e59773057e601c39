#include "world/sprite.h"

#include <stdlib.h>

const uint32_t sprite_fixed_colors[SPRITE_CODE_COUNT - SPRITE_FIRST_FIXED] = {
    0x120f18, 0x4a4856, 0x9496a4, 0xf4f2ec, 0x6b4428, 0xb07c48,
    0xd03838, 0xff8c28, 0xffe070, 0xf0c098, 0x4f9848, 0x4878d0};

const struct sprite *sprite_find(const struct sprites *sprites, const char *id)
{
    int number = names_find(&sprites->names, id);

    return number >= 0 ? &sprites->all[number] : NULL;
}

const struct sprite *sprite_of(const struct sprites *sprites, const struct thing *thing)
{
    if (thing->kind == THING_TERRAIN && thing == thing_builtin(thing->terrain.like))
        return sprites->builtins[thing->terrain.like];
    return thing->sprite.sprite;
}

void sprites_free(struct sprites *sprites)
{
    free(sprites->all);
    names_free(&sprites->names);
}
