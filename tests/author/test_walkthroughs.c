/* `gloamworld test`, and the walkthroughs of the shipped worlds. */
#include "author/workshop.h"

#include "load/load.h"

#include <glob.h>

static struct outcome walk(const char *steps)
{
    const char *yard = workshop_make();

    test_write_file("yard/a.walk", steps);
    return GLOAMWORLD("test", yard);
}

TEST(every_shipped_world_passes_its_walkthroughs_and_has_no_warning)
{
    struct diagnostics diagnostics = {0};
    struct listing worlds;
    size_t walkthroughs = 0;

    ck_assert(bundle_list_worlds(test_source_path("maps"), &worlds, &diagnostics));
    for (size_t i = 0; i < worlds.count; i++) {
        char *folder = xasprintf("%s/%s", test_source_path("maps"), worlds.names[i]);
        char *pattern = xasprintf("%s/*.walk", folder);
        glob_t found;

        ck_assert_str_eq(GLOAMWORLD("check", folder).errors, "");
        if (glob(pattern, 0, NULL, &found) == 0) {
            struct outcome outcome = GLOAMWORLD("test", folder);
            REQUIRE(outcome.status == 0, "%s%s", outcome.errors, outcome.output);
            walkthroughs += found.gl_pathc;
        }
        globfree(&found);
        free(pattern);
        free(folder);
    }
    ck_assert_uint_ge(walkthroughs, 3);
    listing_free(&worlds);
}

static const char *const passing[] = {
    "expect text is quiet\nexpect not property mood\ngo lever\nexpect text Pull the\nanswer yes\n"
    "expect property mood bold\nexpect not thing gate\ndescend\nexpect level loft\n",
    "go lever\ndismiss\ngo to lever # again\nanswer no\nexpect thing gate\n",
    "take pebble\nexpect item pebble 1\nuse pebble\nexpect text smooth\ndrop pebble\n"
    "expect at pebble\ntake pebble\nthrow pebble at 1,1\nexpect not item pebble\n",
    "open closed-door\nclose open-door\nexpect thing closed-door\ngo pit\nexpect death You fall\n",
    "start loft\nset mood bold\ngive pebble 3\nexpect text You feel bold\nexpect item pebble 3\n",
    "give 3 pebble\nexpect item 3 pebble\nexpect not item 2 pebble\n",
    "start loft\nfight ogre\nexpect death ogre\n",
    "open lever\nexpect text Jam it. (greyed)\nchoose twist\ngo pit\nexpect death You fall\n"
    "answer yes\nexpect not death\nexpect not at pit\n",
    "start loft\ninvincible\nfight ogre\nexpect not thing ogre\ngo window\nexpect win climb\n",
    "start loft\ninvincible\nfight ogre until text You hit\nexpect thing ogre\n",
    "flame bright\nwait until text oil\nmove south\nwait 2\nmove south\nexpect not at pit\n",
    "\xef\xbb\xbfGO Lever\r\nExpect TEXT Pull",
};

TEST_LOOP(steps_do_what_they_say, COUNT_OF(passing))
{
    struct outcome outcome = walk(passing[iteration]);

    REQUIRE(outcome.status == 0, "%s%s", outcome.errors, outcome.output);
    REQUIRE_TEXT(outcome.output, "a.walk: ok");
    ck_assert((strstr(passing[iteration], "invincible") == NULL) ==
              (strstr(outcome.output, "fights are not tested") == NULL));
}

static const struct {
    const char *steps, *message;
} failing[] =
    {
        {"wait\nexpect text is quiet\n", ":2: expect text is quiet: that was not said"},
        {"expect not text quiet\n", "| The yard is quiet.\n"},
        {"descend\nexpect win\n", ":1: descend: there is no way to 11,1"},
        {"go window\nexpect win\n", ":1: go window: there is no window in level yard"},
        {"go lever\nwait\nexpect win\n", ":2: wait: the question 'pull' waits for an answer"},
        {"answer yes\nexpect win\n", ":1: answer yes: nothing is being asked"},
        {"open lever\nchoose jam\nexpect win\n", ":2: choose jam: that is not on offer"},
        {"open lever\nanswer yes\nexpect win\n", ":2: answer yes: a menu is open"},
        {"choose twist\nexpect win\n", ":1: choose twist: no menu is open"},
        {"open lever\nchoose twist\ngo pit\nexpect at pit\n",
         ":3: go pit: the game ends: You fall."},
        {"use pebble\nexpect win\n", ":1: use pebble: the hero has no pebble"},
        {"go pit\nwait\nexpect death\n", ":1: go pit: the game ends: You fall."},
        {"invincible\ngo pit\nexpect win\n", ":3: expect win: the game is lost: You fall."},
        {"go pit\nexpect death drown\n", ":2: expect death drown: the game is lost"},
        {"expect item pebble\n", ":1: expect item pebble: the hero has 0"},
        {"expect property mood bold\n", ": its value is 0"},
        {"start loft\nexpect ally ogre\n", ": the hero has no such ally"},
        {"expect level loft\n", ": the level is yard"},
        {"fight ogre\nexpect win\n", ":1: fight ogre: level yard has no ogre to fight"},
        {"invincible\nwait until level loft\n", ":2: wait until level loft: the level is yard"},
},
  misspelt[] = {
      {"og lever\n", "a.walk:1: unknown step 'og'"},
      {"\n# a note\ngo levr\n", "a.walk:3: unknown"},
      {"go\n", "a.walk:1: the line ends early"},
      {"go 1,x\n", "'1,x' is no cell"},
      {"wait -1\n", "'-1' is no count"},
      {"descend now\n", "unexpected 'now'"},
      {"wait\nseed 2\n", "a.walk:2: 'seed' says how the game begins"},
      {"expect property mood timid\n", "unknown value 'timid'"},
      {"wait\n", "nothing is tested"},
      {"include lost.steps\n", "a.walk:1: cannot read"},
      {"include a.walk\ninclude a.walk\n", "does one include itself?"},
};

TEST_LOOP(a_step_that_fails_is_named, COUNT_OF(failing))
{
    struct outcome outcome = walk(failing[iteration].steps);

    ck_assert_int_eq(outcome.status, 1);
    REQUIRE_TEXT(outcome.output, failing[iteration].message);
}

TEST_LOOP(a_slip_in_a_walkthrough_is_an_error, COUNT_OF(misspelt))
{
    struct outcome outcome = walk(misspelt[iteration].steps);

    ck_assert_int_eq(outcome.status, 1);
    REQUIRE_TEXT(outcome.errors, misspelt[iteration].message);
}

TEST(a_trace_names_the_rule_under_each_step)
{
    const char *yard = workshop_make();
    const char *file = test_write_file("elsewhere.txt", "go lever\nanswer yes\nexpect not win\n");
    struct outcome outcome = GLOAMWORLD("test", yard, file, "--trace");

    REQUIRE_TEXT(outcome.output, ":1: go lever\n    yard.story:4: enter lever\n");
    REQUIRE_TEXT(outcome.output, ":2: answer yes\n    yard.story:6: yes pull\n");
    ck_assert_int_eq(GLOAMWORLD("test", yard).status, 1);
}

TEST(a_walkthrough_may_be_named_without_its_folder)
{
    const char *yard = workshop_make();

    test_write_file("yard/short.walk", "expect level yard\n");
    REQUIRE_TEXT(GLOAMWORLD("test", yard, "short.walk").output, "yard/short.walk: ok");
}

static struct hash version_of_cell(void)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = load_from_folder(test_scratch_path(""), "cell", &diagnostics);

    REQUIRE(world != NULL, "%s", buffer_text(&diagnostics.text));
    struct hash version = world->version;
    world_release(world);
    return version;
}

TEST(a_walkthrough_is_no_part_of_the_version)
{
    test_write_file("cell/world.ini",
                    "[world]\nname = A\nstart = a\n[level a]\nname = A\nmap = a.map");
    test_write_file("cell/a.map", "@");
    struct hash before = version_of_cell();
    test_write_file("cell/a.walk", "expect level a\n");
    struct hash after = version_of_cell();
    ck_assert(hash_equal(&before, &after));
}
