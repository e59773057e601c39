#include "load/sprite_read.h"

#include "base/text.h"
#include "load/expect.h"

#include <ctype.h>
#include <string.h>

static void read_row(struct sprite *sprite, bool seen[SPRITE_SIZE], const struct ini_entry *entry,
                     struct diagnostics *diagnostics)
{
    long long row = 0;

    if (!text_to_number(entry->key, 1, SPRITE_SIZE, &row)) {
        diagnostics_error(diagnostics, entry->place,
                          "unknown [sprite] key '%s'; expected a row's number, from 1 to %d",
                          entry->key, SPRITE_SIZE);
        return;
    }

    if (seen[row - 1])
        diagnostics_error(diagnostics, entry->place, "row %lld is given twice; expected it once",
                          row);
    seen[row - 1] = true;

    const char *rest = entry->value;
    int width = 0;
    for (uint32_t code; (code = text_next(&rest)) != 0; width++) {
        const char *known = code <= '~' ? strchr(SPRITE_CODES, tolower((int)code)) : NULL;
        if (known == NULL) {
            diagnostics_error(diagnostics, entry->place,
                              "pixel %d of row %lld is unknown; expected one of %s", width + 1, row,
                              SPRITE_CODES);
            return;
        }
        if (width < SPRITE_SIZE)
            sprite->pixels[row - 1][width] = (uint8_t)(known - SPRITE_CODES);
    }
    if (width != SPRITE_SIZE)
        diagnostics_error(diagnostics, entry->place, "row %lld has %d pixels; expected %d", row,
                          width, SPRITE_SIZE);
}

static void read_sprites(struct loader *loader)
{
    struct sprites *sprites = &loader->world->sprites;
    size_t count = 0;

    for (size_t i = 0; i < loader->definitions.count; i++) {
        const struct ini_section *section = loader->definitions.all[i].section;
        if (loader->definitions.all[i].kind != SECTION_SPRITE)
            continue;
        if (count == SPRITES_MAX) {
            diagnostics_error(loader->diagnostics, section->place,
                              "the world has too many sprites; expected at most %d", SPRITES_MAX);
            return;
        }

        bool seen[SPRITE_SIZE] = {false};
        struct sprite *sprite = APPEND(sprites->all, count);
        *sprite = (struct sprite){.number = names_add(&sprites->names, section->argument)};
        for (size_t j = 0; j < section->entry_count; j++)
            read_row(sprite, seen, &section->entries[j], loader->diagnostics);
    }
}

/* The id of the sprite for all things of this one's sort; NULL if that might not be true of it. */
static const char *sort_of(const struct thing *thing)
{
    if (thing->kind == THING_ITEM)
        return thing->item.type == ITEM_ARMOR ? thing_slot_words[thing->item.slot]
                                              : thing_item_type_words[thing->item.type];
    if (thing->kind != THING_TERRAIN)
        return NULL;

    const struct thing *model = thing_builtin(thing->terrain.like);
    return thing->glyph == (unsigned char)model->ascii_glyph ? model->id : NULL;
}

static void dress(struct thing *thing, const struct sprites *sprites,
                  struct diagnostics *diagnostics)
{
    struct sprite_link *link = &thing->sprite;

    if (link->id != NULL) {
        int number = expect_name(&sprites->names, link->id, "sprite", link->place, diagnostics);
        link->sprite = number >= 0 ? &sprites->all[number] : NULL;
        return;
    }
    link->sprite = sprite_find(sprites, thing->id);
    if (link->sprite == NULL && sort_of(thing) != NULL)
        link->sprite = sprite_find(sprites, sort_of(thing));
}

void sprite_read_all(struct loader *loader)
{
    struct world *world = loader->world;

    read_sprites(loader);
    for (enum terrain_kind kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
        world->sprites.builtins[kind] = sprite_find(&world->sprites, thing_builtin(kind)->id);
    for (int i = 0; i < world->catalogue.count; i++) {
        const struct thing *thing = world->catalogue.things[i];
        if (thing != thing_find_builtin(thing->id))
            dress((struct thing *)thing, &world->sprites, loader->diagnostics);
    }
    dress((struct thing *)world->hero, &world->sprites, loader->diagnostics);
}
