/* [sprite] sections, and which sprite a thing wears. */
#include "load/load.h"
#include "support/test.h"
#include "support/worlds.h"

#define ROW "1 = xxxxxxxxxxxxxxxx\n"

static const struct sprite *worn_by(const struct world *world, const char *id)
{
    return sprite_of(&world->sprites, catalogue_find(&world->catalogue, id));
}

TEST(a_thing_wears_the_sprite_that_it_names_or_that_of_its_id_or_sort)
{
    static const char ini[] =
        "[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = a.map\n"
        "[sprite rat]\n02 = .-X+k..........u\n[sprite boots]\n" ROW "[sprite wall]\n" ROW
        "[monster rat]\nglyph = r\n[monster vole]\nglyph = v\nsprite = rat\n"
        "[monster owl]\nglyph = o\n[item clogs]\ntype = armor\nslot = boots\n"
        "[terrain brick]\nlike = wall\n[terrain oak]\nlike = wall\nglyph = T\n";
    const struct world *world = WORLD_OF("world.ini", ini, "a.map", "@");
    const struct sprite *rat = sprite_find(&world->sprites, "rat");
    static const uint8_t row[SPRITE_SIZE] = {0, 1, 2, 3, 4, [15] = 15};

    ck_assert_mem_eq(rat->pixels[1], row, sizeof row);
    ck_assert_int_eq(rat->pixels[0][2], 0);
    ck_assert_ptr_eq(worn_by(world, "rat"), rat);
    ck_assert_ptr_eq(worn_by(world, "vole"), rat);
    ck_assert_int_eq(worn_by(world, "clogs")->number, 1);
    ck_assert_int_eq(worn_by(world, "wall")->number, 2);
    ck_assert_int_eq(worn_by(world, "brick")->number, 2);
    ck_assert_ptr_null(worn_by(world, "oak"));
    ck_assert_ptr_null(worn_by(world, "owl"));
    world_release(world);
}

TEST(a_wrong_sprite_is_reported_with_its_cause)
{
    static const char *const cases[][2] = {
        {"[sprite a]\n1 = xx\n", "row 1 has 2 pixels; expected 16"},
        {"[sprite a]\n1 = xxxxxxxxxxxxxxxxx\n", "row 1 has 17 pixels"},
        {"[sprite a]\n3 = xx…xxxxxxxxxxx\n", "pixel 3 of row 3 is unknown"},
        {"[sprite a]\n17 = xxxxxxxxxxxxxxxx\n", "expected a row's number, from 1 to 16"},
        {"[sprite a]\n" ROW "01 = xxxxxxxxxxxxxxxx\n", "row 1 is given twice"},
        {"[sprite rat]\n" ROW "[monster a]\nglyph = a\nsprite = rta\n", "unknown sprite 'rta'"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct diagnostics diagnostics = {0};
        ck_assert_ptr_null(worlds_try_map("@", cases[i][0], NULL, &diagnostics));
        REQUIRE_TEXT(diagnostics.text.data, cases[i][1]);
        diagnostics_free(&diagnostics);
    }
}

TEST(everything_in_the_shipped_worlds_has_a_sprite)
{
    static const char *const ids[] = {"depths", "keep", "lodger"};

    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        struct diagnostics diagnostics = {0};
        const struct world *world =
            load_from_folder(test_source_path("maps"), ids[i], &diagnostics);

        ck_assert_ptr_nonnull(sprite_of(&world->sprites, world->hero));
        for (int j = 0; j < world->catalogue.count; j++) {
            const struct thing *thing = world->catalogue.things[j];
            REQUIRE(thing->kind == THING_MARKER || thing == thing_builtin(TERRAIN_VOID) ||
                        sprite_of(&world->sprites, thing) != NULL,
                    "%s in %s has no sprite", thing->id, ids[i]);
        }
        world_release(world);
        diagnostics_free(&diagnostics);
    }
}
