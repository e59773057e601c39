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

/* True if one of the options would close the cell. */
static bool may_block(const struct vault_choice *choice)
{
    for (int i = 0; i < choice->option_count; i++) {
        const struct thing *terrain = vault_option_terrain(&choice->options[i]);
        if (terrain != NULL && !vault_is_passable(terrain))
            return true;
    }
    return false;
}

/* True if there is an entrance however the choices fall. The vault is within its limits of size. */
static bool has_entrance(const struct vault *vault)
{
    struct size size = vault->shape->size;
    bool unsure[MAX_HEIGHT][MAX_WIDTH] = {0};

    for (int i = 0; i < vault->choice_count; i++) {
        const struct vault_choice *choice = &vault->choices[i];
        for (int j = 0; j < choice->cell_count; j++)
            unsure[choice->cells[j].y][choice->cells[j].x] = may_block(choice);
    }
    for (int i = 0; i < size.width * size.height; i++) {
        struct point at = {i % size.width, i / size.width};
        if (unsure[at.y][at.x] || !vault_is_passable(level_terrain(vault->shape, at)))
            continue;
        for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += 2) {
            if (vault_is_outside(vault, point_step(at, side)))
                return true;
        }
    }
    return false;
}

/* Counts the terrains of the map and of all options. */
static int count_terrains(const struct vault *vault)
{
    struct names ids = {0};

    for (int i = 0; i < vault->shape->palette_count; i++)
        names_add(&ids, vault->shape->palette[i].thing->id);

    int in_shape = ids.count;
    for (int i = 0; i < vault->choice_count; i++) {
        for (int j = 0; j < vault->choices[i].option_count; j++) {
            const struct thing *terrain = vault_option_terrain(&vault->choices[i].options[j]);
            if (terrain != NULL)
                names_add(&ids, terrain->id);
        }
    }

    int count = vault->shape->palette_count + ids.count - in_shape;
    names_free(&ids);
    return count;
}

static void check_shape(const struct vault *vault, struct file_position place,
                        struct diagnostics *diagnostics)
{
    const struct level *shape = vault->shape;
    if (shape->size.width > MAX_WIDTH || shape->size.height > MAX_HEIGHT)
        diagnostics_error(diagnostics, place, "vault '%s' is %dx%d; expected at most %dx%d",
                          vault->id, shape->size.width, shape->size.height, MAX_WIDTH, MAX_HEIGHT);
    else if (count_terrains(vault) > MAX_TERRAINS)
        diagnostics_error(diagnostics, place, "vault '%s' has %d terrains; expected at most %d",
                          vault->id, count_terrains(vault), MAX_TERRAINS);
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
