/* Sections, includes, files on disk, and limits. */
#include "load/load.h"
#include "support/world_examples.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define WORLD "[world]\nname = W\nstart = a\n"
#define LEVEL "[level a]\nname = A\nmap = a.map\n"

static const struct {
    const char *ini, *message;
} wrong_files[] = {
    {LEVEL, "test/world.ini:1: there is no [world] section"},
    {"[wrld]\n" LEVEL, "world.ini:1: unknown section 'wrld'; did you mean 'world'?"},
    {"[world]\nstart = a\n" LEVEL, "world.ini:1: this [world] has no name"},
    {"[world]\nname = W\n" LEVEL, "world.ini:1: this [world] has no start"},
    {"[world]\nname =\nstart = a\n" LEVEL, "world.ini:2: name is empty"},
    {"[world]\nname = W\nstart = hall\n" LEVEL, "world.ini:3: unknown level 'hall'"},
    {"[world w]\nname = W\nstart = a\n" LEVEL, ":1: unexpected 'w'; expected [world] alone"},
    {WORLD "format = 3\nnovelty = yes\n[novelty]\n" LEVEL, ":4: format 3 needs a later gloamd"},
    {WORLD "format = two\n" LEVEL, ":4: format is 'two'; expected a whole number from 1 to 2"},
    {WORLD "format = 2\n[folder]\nformat = 1\n" LEVEL, ":6: format is '1', but '2' at"},
    {WORLD "[folder]\nname = F\n" LEVEL, ":5: unknown [folder] key 'name'"},
    {WORLD "# = a note\n" LEVEL,
     ":4: unknown [world] key '#': with = after it, the sign starts no"},
    {WORLD "NAME = X\n" LEVEL, ":4: NAME is given twice, first on line 2"},
    {WORLD "storie = s\n" LEVEL, ":4: unknown [world] key 'storie'; did you mean 'story'?"},
    {WORLD "tries = 3\n" LEVEL, ":1: a contest has no seed"},
    {WORLD "seed = s\ntries = 0\n" LEVEL, ":5: tries is '0'; expected a whole number from 1"},
    {WORLD "seed = s\nopens = 31/1/2027\n" LEVEL, ":5: opens is not a time; expected one in UTC"},
    {WORLD "seed = s\nopens = 2027-01-02\ncloses = 2027-01-01\n" LEVEL,
     ":6: the contest would never be open"},
    {WORLD "seed = s\ndaily = yes\n" LEVEL, ":5: a contest cannot have daily = yes"},
    {WORLD "story =\n" LEVEL, ":4: story is empty"},
    {WORLD "story = s\n" LEVEL, ":4: cannot read test/s: No such file"},
    {WORLD "include = lib\n" LEVEL, ":4: the folder lib has no .ini file"},
    {WORLD "include = ..\n" LEVEL, ":4: '..' leads outside maps_dir"},
    {WORLD "story = ../../s\n" LEVEL, ":4: '../../s' leads outside maps_dir"},
    {WORLD "story = /s\n" LEVEL, ":4: '/s' leads outside maps_dir"},
    {WORLD "story = C:\\s\n" LEVEL, "leads outside maps_dir"},
    {WORLD LEVEL WORLD, ":7: 'world' is defined twice, first at test/world.ini:1"},
    {WORLD LEVEL "[level A]\n", ":7: 'A' is defined twice"},
    {WORLD LEVEL "[level]\n", ":7: the section has no name; expected [level ID]"},
    {WORLD LEVEL "[item iron key]\n", ":7: 'iron key' is not a name"},
    {WORLD LEVEL "[item x]\ntype = key\n[monster x]\n", ":9: 'x' is defined twice"},
    {WORLD LEVEL "[hero]\nitems = sword\n", ":8: unknown name 'sword'; expected an item"},
    {WORLD LEVEL "sight = 0\n", ":7: sight is '0'; expected a whole number from 1 to 100"},
    {WORLD LEVEL "lit = maybe\n", ":7: lit is 'maybe'"},
    {WORLD LEVEL "next = b2\n", ":7: unknown level 'b2'"},
    {WORLD LEVEL "generate = rooms\n", ":6: map does not go with generate"},
    {WORLD LEVEL "depth = 2\n", ":7: depth does not go with map"},
    {WORLD "[level a]\nname = A\n", ":4: this [level] has no map"},
    {WORLD "[level a]\nname = A\nmap = world.ini\n", ":6: map is 'world.ini'; expected a .map"},
};

TEST_LOOP(a_wrong_section_or_key_gets_one_error, COUNT_OF(wrong_files))
{
    struct diagnostics diagnostics = {0};
    const char *files[] = {"world.ini", wrong_files[iteration].ini, "a.map", "@", NULL};

    ck_assert_ptr_null(worlds_try_files(files, &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), wrong_files[iteration].message);
    REQUIRE(diagnostics.errors == 1, "more errors than one:\n%s", diagnostics.text.data);
    diagnostics_free(&diagnostics);
}

TEST(one_run_reports_the_errors_of_every_file)
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(worlds_try_map("@.\n.?\n", "sight = far\n[item x]\ntype = kye\n",
                                      "state a\non turn\nshout\nbecome c\n", &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "world.ini:8: ");
    REQUIRE_TEXT(diagnostics.text.data, "world.ini:10: ");
    REQUIRE_TEXT(diagnostics.text.data, "test.map:2:2: ");
    REQUIRE_TEXT(diagnostics.text.data, "test.story:3: ");
    REQUIRE_TEXT(diagnostics.text.data, "test.story:4: ");
    ck_assert_int_eq(diagnostics.errors, 5);
    diagnostics_free(&diagnostics);
}

TEST(a_marker_cannot_share_the_name_of_a_thing_beside_it)
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(
        worlds_try_map("@", "[item x]\ntype = key\n[legend]\nm = marker x", NULL, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, ":11: marker 'x' has the name of the item at test/world");
    diagnostics_free(&diagnostics);
}

TEST(a_level_that_is_entered_only_at_a_marker_needs_no_start)
{
    static const char ini[] =
        WORLD LEVEL "story = s\n[level b]\nname = B\nmap = b.map\n[legend]\nm = marker m";
    const struct world *world = WORLD_OF("world.ini", ini, "a.map", "@", "b.map", ".m", "s",
                                         "state s\non turn\ngoto b at m\n");

    ck_assert_int_eq(world->level_count, 2);
    world_release(world);
}

static const char *const include_lists[] = {"old, my lib", "old \"my lib\"", "\"old\", 'my lib'"};

TEST_LOOP(a_nearer_folder_hides_a_further_one, COUNT_OF(include_lists))
{
    static const char library[] =
        "[world]\nname = Other\n" LEVEL "[monster b]\nglyph = b\n[hero]\nhealth = 2\n"
        "[legend]\nx = wall\ny = monster b\n";
    char *ini = xasprintf(WORLD "include = %s\n[item a]\ntype = key\n[legend]\nx = marker gate",
                          include_lists[iteration]);
    const struct world *world = WORLD_OF(
        "world.ini", ini, "more.ini", "[terrain water]\nlike = wall\n", "../old/old.ini",
        "[item a]\nwrong\t= yes\n[item b]\ntype = key\n[hero]\nhealth = 1\n[legend]\ny = wall\n",
        "../my lib/world.ini", library, "../my lib/a.map", "@xy~=");
    const struct level *level = world->levels[0].drawn;

    ck_assert_str_eq(world->name, "W");
    ck_assert_int_eq(world->hero->monster.stats[STAT_HEALTH], 2);
    ck_assert_str_eq(placed_at(level, PLACEMENT_MARKER, 1, 0), "gate");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MONSTER, 2, 0), "b");
    ck_assert_int_eq(level_terrain(level, (struct point){3, 0})->terrain.like, TERRAIN_WALL);
    ck_assert_ptr_eq(level_terrain(level, (struct point){4, 0}), thing_builtin(TERRAIN_GATE));
    world_release(world);
    free(ini);
}

static void write_world(const char *maps_dir)
{
    static const char *const files[][2] = {
        {"my world/world.ini", WORLD "include = lib\n[level a]\nname = A\nmap = .\\sub\\a.map\n"},
        {"my world/sub/a.map", "@k"},
        {"my world/._world.ini", "\x01"},
        {"lib/things.INI", "[item key]\ntype = key\n[legend]\nk = item key\n"},
    };

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *path = xasprintf("%s/%s", maps_dir, files[i][0]);
        test_write_file(path, files[i][1]);
        free(path);
    }
}

static const struct world *read_world(const char *maps_dir)
{
    struct diagnostics diagnostics = {0};
    const struct world *world =
        load_from_folder(test_scratch_path(maps_dir), "my world", &diagnostics);

    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
    return world;
}

TEST(the_version_depends_on_the_files_in_use_and_nothing_else)
{
    write_world("one");
    write_world("two");
    write_world("three");
    test_write_file("two/my world/notes.txt", "Unused.");
    test_write_file("three/my world/sub/a.map", "k@");

    const struct world *worlds[] = {read_world("one"), read_world("two/"), read_world("three")};
    ck_assert(hash_equal(&worlds[0]->version, &worlds[1]->version));
    ck_assert(!hash_equal(&worlds[0]->version, &worlds[2]->version));
    for (size_t i = 0; i < COUNT_OF(worlds); i++)
        world_release(worlds[i]);
}

TEST(a_world_comes_back_from_its_bundle_without_the_disk)
{
    struct diagnostics diagnostics = {0};

    write_world("maps");

    const struct world *world = read_world("maps");
    ck_assert_int_eq(rename(test_scratch_path("maps"), test_scratch_path("gone")), 0);

    const struct world *copy =
        load_from_bytes(world->bundle.data, world->bundle.length, &diagnostics);
    ck_assert_str_eq(copy->id, "my world");
    ck_assert(hash_equal(&copy->version, &world->version));
    ck_assert_str_eq(placed_at(copy->levels[0].drawn, PLACEMENT_ITEM, 1, 0), "key");
    for (size_t length = 0; length < world->bundle.length; length++)
        REQUIRE(load_from_bytes(world->bundle.data, length, &diagnostics) == NULL, "%zu", length);
    diagnostics_free(&diagnostics);
    world_release(copy);
    world_release(world);
}

TEST(only_folders_with_a_world_ini_are_worlds)
{
    struct diagnostics diagnostics = {0};
    struct listing listing;

    write_world("maps");
    test_write_file("maps/a/world.ini", "");
    test_write_file("maps/.hidden/world.ini", "");
    test_write_file("maps/README", "");
    ck_assert(bundle_list_worlds(test_scratch_path("maps"), &listing, &diagnostics));
    ck_assert_uint_eq(listing.count, 2);
    ck_assert_str_eq(listing.names[0], "a");
    ck_assert_str_eq(listing.names[1], "my world");
    listing_free(&listing);

    ck_assert(!bundle_list_worlds(test_scratch_path("none"), &listing, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "none: cannot read the folder of worlds");
    diagnostics_free(&diagnostics);
}

static void require_refusal(const char *message)
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(load_from_folder(test_scratch_path("maps"), "my world", &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, message);
    diagnostics_free(&diagnostics);
}

/* Moves a file or folder, and leaves a symbolic link in its place. */
static void link_away(const char *from, const char *to)
{
    ck_assert_int_eq(rename(test_scratch_path(from), test_scratch_path(to)), 0);
    ck_assert_int_eq(symlink(test_scratch_path(to), test_scratch_path(from)), 0);
}

static const char *const linkable[] = {"maps/my world/sub/a.map", "maps/my world/sub", "maps/lib",
                                       "maps/lib/things.INI", "maps/my world"};

TEST_LOOP(a_symbolic_link_may_not_leave_the_maps_folder, COUNT_OF(linkable))
{
    write_world("maps");
    link_away(linkable[iteration], "maps/inside");
    world_release(read_world("maps"));
    link_away("maps/inside", "maps-beside");
    require_refusal("leads outside maps_dir");
}

TEST(the_maps_folder_may_itself_be_a_link)
{
    write_world("maps");
    link_away("maps", "elsewhere");
    world_release(read_world("maps"));
}

TEST(a_missing_file_is_told_from_a_misspelt_or_a_special_one)
{
    const char *map = test_scratch_path("maps/my world/sub/a.map");

    write_world("maps");
    ck_assert_int_eq(rename(map, test_scratch_path("maps/my world/sub/A.map")), 0);
    require_refusal("sub/a.map: No such file or directory; did you mean 'A.map'?");
    ck_assert_int_eq(mkfifo(map, S_IRUSR), 0);
    require_refusal("sub/a.map: it is not a regular file");
}

TEST(a_folder_whose_name_could_drive_a_terminal_is_refused)
{
    struct diagnostics diagnostics = {0};

    test_write_file("a\x1b[2J/world.ini", WORLD LEVEL);
    ck_assert_ptr_null(load_from_folder(test_scratch_path(""), "a\x1b[2J", &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "the folder's name is unfit");
    diagnostics_free(&diagnostics);
}

enum file { MAP, INI, STORY };

#define TEN(text) text text text text text text text text text text

/* `part` may be repeated `most` times after `first`, and no more. */
static const struct {
    enum file file;
    int most;
    const char *first, *part;
    const char *message;
} limits[] = {
    {MAP, 999, "@", ".", "test.map:1:1001: the map is too wide; expected at most 1000"},
    {MAP, 999, "@\n", ".\n", "test.map:1001:1: the map is too tall"},
    {MAP, 100, "@\n", TEN("r") "\n", "test.map:102:1: the map has too many monsters"},
    {MAP, 100, "@\n", TEN(TEN("k")) "\n", "the map has too many items"},
    {INI, 100, "[legend]\nx = item", " key", "too many items; expected at most 100 in a cell"},
    {INI, 19998, "", "[terrain t$]\nlike = wall\n", "too many things"},
    {INI, 999, "", "[level l$]\nname = L\nmap = test.map\n", "too many levels"},
    {INI, 64, "[legend]\nx = marker ", "m", "this name has 65 bytes"},
    {STORY, 10000, "", "state s$\n", ":10001: the story has too many states"},
    {STORY, 50000, "state s\n", "on turn\n", ":50002: the story has too many rules"},
    {STORY, 9999, "state s\non turn\n", "set p$\n", "too many properties"},
    {STORY, 4000, "state s\non turn\nsay ", "x", "the text has 4001 bytes"},
};

static const struct world *try_limit(int index, int times, struct diagnostics *diagnostics)
{
    char *parts = repeated(limits[index].part, times);
    const char *rests[STORY + 1] = {[MAP] = "@", [INI] = "", [STORY] = ""};
    char *text = xasprintf("%s%s", limits[index].first, parts);

    rests[limits[index].file] = text;

    char *ini = xasprintf("[item key]\ntype = key\n[monster rat]\nglyph = r\n"
                          "[legend]\nr = monster rat\nk = item key\n%s",
                          rests[INI]);
    const struct world *world = worlds_try_map(rests[MAP], ini, rests[STORY], diagnostics);
    free(ini);
    free(text);
    free(parts);
    return world;
}

TEST_LOOP(a_limit_may_be_reached_but_not_passed, COUNT_OF(limits))
{
    struct diagnostics diagnostics = {0};

    world_release(try_limit(iteration, limits[iteration].most, &diagnostics));
    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
    ck_assert_ptr_null(try_limit(iteration, limits[iteration].most + 1, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, limits[iteration].message);
    diagnostics_free(&diagnostics);
}

static const struct {
    const char *path, *contents;
    int warnings;
} litter[] = {
    {"maps/my world/desktop.ini", "[.ShellClassInfo]\r\nInfoTip=caf\xe9\r\n", 0},
    {"maps/lib/Desktop.ini", "[ViewState]\nMode=\n", 0},
    {"maps/my world/~$world.ini", "\x05\x01", 0},
    {"maps/my world/world - Copy.ini", WORLD LEVEL, 1},
    {"maps/my world/world (2).ini", WORLD, 1},
    {"maps/my world/Kopie von world.ini", WORLD, 1},
    {"maps/my world/world.sync-conflict-20270101.ini", WORLD "half a line", 1},
    {"maps/lib/things.old.ini", "[legend]\nk = wall\n", 1},
};

TEST_LOOP(litter_is_skipped_and_is_no_part_of_the_version, COUNT_OF(litter))
{
    struct diagnostics diagnostics = {0};

    write_world("maps");

    const struct world *clean = read_world("maps");
    test_write_file(litter[iteration].path, litter[iteration].contents);

    const struct world *world =
        load_from_folder(test_scratch_path("maps"), "my world", &diagnostics);
    REQUIRE(world != NULL, "%s", diagnostics.text.data);
    ck_assert(hash_equal(&world->version, &clean->version));
    ck_assert_int_eq(diagnostics.warnings, litter[iteration].warnings);
    diagnostics_free(&diagnostics);
    world_release(world);
    world_release(clean);
}

TEST(a_file_that_only_has_the_name_of_litter_is_read)
{
    write_world("maps");
    test_write_file("maps/lib/things (2).ini",
                    "[item gem]\ntype = plain\n[legend]\ng = item gem\n");
    test_write_file("maps/lib/desktop.ini", "[item desk]\ntype = plain\n");

    const struct world *world = read_world("maps");
    ck_assert_ptr_nonnull(catalogue_find(&world->catalogue, "gem"));
    ck_assert_ptr_nonnull(catalogue_find(&world->catalogue, "desk"));
    world_release(world);
}

TEST(a_comment_in_free_text_stays_there_with_a_warning)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = worlds_try_map(
        "@",
        "[monster m]\nglyph = # ; a sign\nname = mole  # checked\nverb = digs ;new\n"
        "description = The #1 digger.\n[item i]\ntype = plain\nname = \"a # b\" # quoted\n",
        NULL, &diagnostics);

    ck_assert_str_eq(catalogue_find(&world->catalogue, "m")->name, "mole  # checked");
    REQUIRE_TEXT(diagnostics.text.data, ":10: warning: \"# checked\" is taken as part of name");
    REQUIRE_TEXT(diagnostics.text.data, ":11: warning: \";new\" is taken as part of verb");
    ck_assert_int_eq(diagnostics.warnings, 2);
    diagnostics_free(&diagnostics);
    world_release(world);
}
