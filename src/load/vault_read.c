#include "load/vault_read.h"

#include "base/text.h"
#include "load/thing_value.h"
#include "world/world.h"

enum key { KEY_DEPTHS, KEY_FREQUENCY, KEY_COUNT };

const char *const vault_keys[KEY_COUNT + 1] = {
    [KEY_DEPTHS] = "depths",
    [KEY_FREQUENCY] = "frequency",
};

enum { DEFAULT_FREQUENCY = 10, MAX_FREQUENCY = 1000, MAX_WIDTH = 60, MAX_HEIGHT = 40 };

/* The rest of a level's palette is kept for what its recipe names. */
enum { MAX_TERRAINS = 64 };

static bool has_entrance(const struct vault *vault)
{
    struct size size = vault->shape->size;
    for (int i = 0; i < size.width * size.height; i++) {
        struct point at = {i % size.width, i / size.width};
        for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += 2) {
            if (vault_is_passable(vault, at) && vault_is_outside(vault, point_step(at, side)))
                return true;
        }
    }
    return false;
}

static void check_shape(const struct vault *vault, struct file_position place,
                        struct diagnostics *diagnostics)
{
    const struct level *shape = vault->shape;
    if (shape->size.width > MAX_WIDTH || shape->size.height > MAX_HEIGHT)
        diagnostics_error(diagnostics, place, "vault '%s' is %dx%d; expected at most %dx%d",
                          vault->id, shape->size.width, shape->size.height, MAX_WIDTH, MAX_HEIGHT);
    else if (shape->palette_count > MAX_TERRAINS)
        diagnostics_error(diagnostics, place, "vault '%s' has %d terrains; expected at most %d",
                          vault->id, shape->palette_count, MAX_TERRAINS);
    else if (!has_entrance(vault))
        diagnostics_error(diagnostics, place,
                          "vault '%s' has no way in; expected a door or a gap in its outer wall",
                          vault->id);
}

void vault_read(struct vault *vault, const struct ini_section *section,
                struct diagnostics *diagnostics)
{
    vault->occurrence = (struct occurrence){1, WORLD_MAX_LEVELS, DEFAULT_FREQUENCY};
    for (size_t i = 0; i < section->entry_count; i++) {
        const struct ini_entry *entry = &section->entries[i];
        int key = text_find_word(entry->key, vault_keys, KEY_COUNT);
        if (key == KEY_DEPTHS)
            thing_value_depths(&(struct value_source){entry, 1, WORLD_MAX_LEVELS, diagnostics},
                               &vault->occurrence);
        else if (key == KEY_FREQUENCY)
            ini_number(entry, 0, MAX_FREQUENCY, &vault->occurrence.frequency, diagnostics);
    }
    if (vault->shape != NULL)
        check_shape(vault, section->place, diagnostics);
}
