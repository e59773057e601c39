/* Levels as the model holds them, and as bytes. */
#include "support/world_examples.h"

#include <string.h>

/* A decoded level takes its hash from the bytes, so only this shows what was really read. */
static bool encode_alike(const struct level *a, const struct level *b)
{
    struct buffer first = {0}, second = {0};

    level_encode(a, &first);
    level_encode(b, &second);
    bool alike =
        first.length == second.length && memcmp(first.data, second.data, first.length) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

TEST(a_markers_cells_come_in_reading_order)
{
    const struct world *world =
        worlds_from_map("@ba\nab.\n", "[legend]\na = marker a\nb = marker b", NULL);
    const struct level *level = world->levels[0].drawn;
    const struct thing *marker = catalogue_find(&world->catalogue, "a");
    const struct placement *first = level_next_marker(level, marker, NULL);
    const struct placement *second = level_next_marker(level, marker, first);

    ck_assert(point_equal(first->at, (struct point){2, 0}));
    ck_assert(point_equal(second->at, (struct point){0, 1}));
    ck_assert_ptr_null(level_next_marker(level, marker, second));
    world_release(world);
}

TEST(a_level_comes_back_from_its_encoding_and_damage_is_refused)
{
    const struct world *world =
        worlds_from_map("=@gDT\nf  #\n",
                        "[item gate]\ntype = key\n[legend]\ng = item gate\nD = locked-door gate\n"
                        "T = teleporter far\nf = marker far",
                        NULL);
    const struct level *level = world->levels[0].drawn;
    struct buffer bytes = {0};

    level_encode(level, &bytes);

    struct level *copy = level_decode(bytes.data, bytes.length, &world->catalogue);
    ck_assert(encode_alike(copy, level));
    ck_assert(hash_equal(&copy->hash, &level->hash));
    ck_assert_ptr_eq(level_terrain(copy, (struct point){0, 0}), thing_builtin(TERRAIN_GATE));
    ck_assert_str_eq(placed_at(copy, PLACEMENT_LOCK, 3, 0), "gate");
    level_release(copy);

    for (size_t i = 0; i < bytes.length; i++) {
        REQUIRE(level_decode(bytes.data, i, &world->catalogue) == NULL, "cut at %zu", i);
        bytes.data[i] ^= 0x41;
        copy = level_decode(bytes.data, bytes.length, &world->catalogue);
        REQUIRE(copy == NULL ||
                    (!hash_equal(&copy->hash, &level->hash) && !encode_alike(copy, level)),
                "changed at %zu", i);
        level_release(copy);
        bytes.data[i] ^= 0x41;
    }
    buffer_free(&bytes);
    world_release(world);
}
