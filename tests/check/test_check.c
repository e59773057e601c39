/* The warnings of `gloamd -t`. */
#include "check/check.h"
#include "support/test.h"
#include "support/worlds.h"

static const char things[] =
    "[item key]\ntype = key\n[item gem]\ntype = plain\n[terrain lever]\nlike = wall\n"
    "[monster rat]\nglyph = r\nitems = key\n[monster guard]\nglyph = g\npeaceful = yes\n"
    "[monster witch]\nglyph = w\nsummons = rat\n"
    "[legend]\nk = item key\nD = locked-door key\nL = lever\nr = monster rat\ng = monster guard\n"
    "w = monster witch\nT = teleporter far\nf = marker far\nm = wall, marker weak\n"
    "c = item gem\nG = locked-door gem\n";

/* For the caller to free. */
static char *warnings_of(const struct world *world)
{
    struct diagnostics diagnostics = {0};

    check_world(world, &diagnostics);
    ck_assert_int_eq(diagnostics.errors, 0);
    world_release(world);
    return buffer_take(&diagnostics.text);
}

static void require_warnings(const struct world *world, const char *expected)
{
    char *warnings = warnings_of(world);

    ck_assert_str_eq(warnings, expected);
    free(warnings);
}

#define WIN "common\non descend\nwin Done.\n"

/* Each can be won, and cannot once the first character of its map is a wall. */
static const struct {
    const char *map, *story;
} puzzles[] = {
    {"k.@+D>", WIN},
    {"r.@D>", WIN},
    {"w.@D>", WIN},
    {"c.@Gk.D>", WIN},
    {"T.@#f>", WIN},
    {"L.@=>", WIN "on enter lever\nreplace all gate with open-door\n"},
    {"L.@m>", WIN "on enter lever\nremove wall at weak\n"},
    {"k.@m>", WIN "on enter weak if has key\nremove wall\n"},
    {"L.@m>", WIN "on arrive\nreplace wall with gate at weak\non enter lever\nremove gate\n"},
    {"k.@g>", WIN "on enter guard if has key\nremove guard\n"},
    {"L.@#f>", WIN "on open lever\nteleport far\n"},
    {"L.@D>", WIN "on enter lever\ngive key\n"},
    {"L.@fD>", WIN "on enter lever\nspawn rat at far\n"},
    {"L.@D>", WIN "on enter lever\nreplace lever with key\n"},
    {"L.@f", WIN "on enter lever\nreplace floor with stairs-down at far\n"},
    {"g.@=>", WIN "on enter guard\nask toll Pay?\non yes toll\nreplace all gate with floor\n"},
    {"L.@=>", WIN "on enter lever\nset way open\non enter gate if is way open\nremove gate\n"},
    {"L.@=>", WIN "state a\non enter lever\nbecome b\nstate b\non enter gate\nremove gate\n"},
    {"r=@=>", WIN "on kill rat\nreplace all gate with floor\n"},
    {"<.@=>", WIN "on ascend\nreplace all gate with floor\n"},
};

TEST_LOOP(a_world_gets_warnings_just_when_it_cannot_be_won, COUNT_OF(puzzles))
{
    char *map = xstrdup(puzzles[iteration].map);

    require_warnings(worlds_from_map(map, things, puzzles[iteration].story), "");
    map[0] = '#';

    char *warnings = warnings_of(worlds_from_map(map, things, puzzles[iteration].story));
    REQUIRE_TEXT(warnings, "test/test.story:3: warning: this ending cannot be reached");
    free(warnings);
    free(map);
}

static const struct {
    const char *map, *story, *warnings;
} slips[] = {
    {"@..", NULL, ""},
    {"@#\n#>", NULL, ""},
    {"@>#>#Dk", WIN, ""},
    {"@#>", NULL, "test/test.map:1:3: warning: these stairs down cannot be reached\n"},
    {"f@T.>", NULL, "test/test.map:1:5: warning: these stairs down cannot be reached\n"},
    {"@m.#.>", "common\non enter weak\nremove wall\n",
     "test/test.map:1:6: warning: these stairs down cannot be reached\n"},
    {"@D.k", NULL,
     "test/test.map:1:2: warning: the key 'key' lies behind its own door, which is this one\n"},
    {"@D.#k", NULL,
     "test/test.map:1:2: warning: this door stays locked: its key 'key' cannot be reached\n"},
    {"@", "state a\nstate b\non turn\nbecome c\nstate c\n",
     "test/test.story:2: warning: nothing leads to state 'b'\n"
     "test/test.story:5: warning: nothing leads to state 'c'\n"},
    {"@", "state a\non turn if not is rich and is light\nclear rich\n",
     "test/test.story:2: warning: property 'rich' is tested but never set\n"},
    {"@", "state a\non turn if is mood sad\nset mood glad\n",
     "test/test.story:2: warning: property 'mood' is tested for 'sad' but never set to that\n"},
    {"@", "\n", "test/test.story:1: warning: the story is empty\n"},
    {"@", "state a\non no toll\n",
     "test/test.story:2: warning: question 'toll' is answered but never asked\n"},
    {"@", "state a\non turn\nteleport far\n",
     "test/test.story:3: warning: marker 'far' is on no map that this story applies to\n"},
};

TEST_LOOP(a_slip_is_named_with_its_place, COUNT_OF(slips))
{
    require_warnings(worlds_from_map(slips[iteration].map, things, slips[iteration].story),
                     slips[iteration].warnings);
}

static const struct world *two_levels(const char *upper, const char *lower, const char *story)
{
    static const char ini[] =
        "[world]\nname = W\nstart = a\nstory = s\n"
        "[level a]\nname = A\nmap = a.map\nnext = b\n[level b]\nname = B\nmap = b.map\n";

    return WORLD_OF("world.ini", ini, "things.ini", things, "a.map", upper, "b.map", lower, "s",
                    story);
}

TEST(a_key_from_below_opens_a_door_above)
{
    require_warnings(two_levels(">@Dc", "<@k", "state s\non take gem\nwin Done.\n"), "");
}

TEST(a_goto_leads_to_its_marker_and_not_to_the_start)
{
    static const char story[] = "state s\non enter lever\ngoto b at far\non take gem\nwin Done.\n";

    require_warnings(two_levels("@L", "@#fc", story), "");
    require_warnings(two_levels("@L", "c@#f", story),
                     "test/s:5: warning: this ending cannot be reached\n");
}

TEST(a_next_level_needs_stairs)
{
    require_warnings(
        two_levels("@.", "@", "state s"),
        "test/world.ini:5: warning: level a has a next, but no stairs down to reach it by\n"
        "test/world.ini:9: warning: level b cannot be reached\n");
}

static const char *const shipped[] = {"keep", "depths", "daily"};

TEST_LOOP(the_shipped_worlds_get_no_warning, COUNT_OF(shipped))
{
    require_warnings(worlds_shipped(shipped[iteration]), "");
}

TEST(the_samples_get_no_warning)
{
    require_warnings(worlds_sample("gate"), "");
    require_warnings(worlds_sample("armoury"), "");
}
