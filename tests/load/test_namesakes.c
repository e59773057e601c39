/* A world of format 1 may have used any id that the shipped folders have gained since. */
#include "load/load.h"
#include "support/play.h"

static const char *const own_definitions[] = {
    [THING_TERRAIN] = "[terrain %s]\nlike = floor\n[legend]\nz = %s\n",
    [THING_ITEM] = "[item %s]\ntype = plain\n[legend]\nz = item %s\n",
    [THING_MONSTER] = "[monster %s]\nglyph = z\n[legend]\nz = monster %s\n",
    [THING_MARKER] = "; %s\n[legend]\nz = marker %s\n",
};

static const struct world *load_old_world(const char *include, const char *id, enum thing_kind kind,
                                          struct diagnostics *diagnostics)
{
    static const char map[] = "@.z\n";
    struct buffer ini = {0};
    struct bundle bundle;

    buffer_printf(&ini,
                  "[world]\nname = Old\nstart = own\ninclude = %s\n"
                  "[level own]\nname = Own\nmap = own.map\n",
                  include);
    for (const char *c = own_definitions[kind]; *c != '\0'; c++) {
        if (*c == '%')
            buffer_add_text(&ini, (c++, id));
        else
            buffer_add(&ini, c, 1);
    }
    test_write_file("old/world.ini", buffer_text(&ini));
    test_write_file("old/own.map", map);
    bundle_open(&bundle, test_scratch_path("."), "old");
    bundle.fallback_dir = test_source_path("maps");
    const struct world *world = load_from_bundle(&bundle, diagnostics);
    bundle_free(&bundle);
    buffer_free(&ini);
    return world;
}

static void require_own(const char *include, const char *id, enum thing_kind kind)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = load_old_world(include, id, kind, &diagnostics);

    REQUIRE(world != NULL, "with its own %s %s:\n%.800s", thing_kind_words[kind], id,
            buffer_text(&diagnostics.text));
    const struct thing *own = catalogue_find(&world->catalogue, id);
    REQUIRE(own->kind == kind && strstr(own->place.file, "old/") != NULL, "%s is not its own", id);
    world_release(world);
    diagnostics_free(&diagnostics);
}

TEST_LOOP(an_old_world_keeps_every_id_that_is_new_to_the_shipped_folders, 2 * (THING_MARKER + 1))
{
    struct diagnostics diagnostics = {0};
    const struct world *released =
        load_from_folder(test_source_path("tests/golden/1/maps"), "depths", &diagnostics);
    const struct world *today = worlds_shipped("depths");
    int tried = 0;

    for (int i = 0; i < today->catalogue.count; i++) {
        const char *id = today->catalogue.things[i]->id;
        if (catalogue_find(&released->catalogue, id) != NULL)
            continue;
        require_own(iteration % 2 ? "common, depths" : "common", id,
                    (enum thing_kind)(iteration / 2));
        tried++;
    }
    ck_assert_int_gt(tried, 30);
    world_release(released);
    world_release(today);
    diagnostics_free(&diagnostics);
}

TEST(a_folder_s_link_still_leads_to_its_own_terrain_past_a_namesake)
{
    struct hero *hero = play_world(
        WORLD_OF("world.ini",
                 "[world]\nname = Old\nstart = a\ninclude = lib\n[level a]\nname = A\nmap = a.map\n"
                 "[hero]\noil = 100\n[item lit]\ntype = plain\n[legend]\nc = cold\nz = item lit\n",
                 "a.map", "z@c\n", "../lib/lamps.ini",
                 "[folder]\nformat = 2\n[terrain cold]\nlike = obstacle\ncost = 1\nignites = lit\n"
                 "[terrain lit]\nlike = obstacle\nglow = 2\n"),
        1);
    play(hero, "lhg");
    ck_assert_str_eq(knowledge_terrain(hero, (struct point){2, 0})->name, "lit");
    ck_assert_int_eq(play_count_carried(hero, "lit"), 1);
}
