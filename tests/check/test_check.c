/* The warnings of `gloamworld check` and `gloamd -t`. */
#include "check/check.h"
#include "support/test.h"
#include "support/worlds.h"

static const char things[] =
    "[item key]\ntype = key\n[item gem]\ntype = plain\n[terrain lever]\nlike = wall\n"
    "[monster rat]\nglyph = r\nitems = key\n[monster guard]\nglyph = g\npeaceful = yes\n"
    "[monster witch]\nglyph = w\nsummon = 50\nsummons = rat\n"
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
    {"@>#>", WIN, ""},
    {"@>#>#Dk", WIN, "test/test.map:1:7: warning: the key 'key' cannot be reached\n"},
    {"k#@>D.", WIN,
     "test/test.map:1:5: warning: this door stays locked: its key 'key' cannot be reached\n"},
    {"@>#c", WIN "on take gem\nwin Rich.\n",
     "test/test.story:5: warning: this ending cannot be reached\n"},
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

TEST(a_level_out_of_reach_is_named_in_a_world_that_can_be_won)
{
    require_warnings(two_levels("@c#>", "@", "state s\non take gem\nwin Done.\n"),
                     "test/a.map:1:4: warning: these stairs down cannot be reached\n"
                     "test/world.ini:9: warning: level b cannot be reached\n");
}

TEST(a_marker_after_a_goto_belongs_to_the_other_level)
{
    static const char story[] = "state s\non enter lever\ngoto b\nspawn rat at far\n";

    require_warnings(two_levels("@L", "@f", story), "");
    require_warnings(two_levels("@Lf", "@.", story),
                     "test/s:4: warning: marker 'far' is not on level b, where the goto leads\n");
}

static const struct {
    const char *keys;
    bool warns;
} recipes[] = {
    {"vault = nook\n[vault nook]\nmap = v.map\nfrequency = 0\n", false},
    {"[vault nook]\nmap = v.map\n", false},
    {"[vault nook]\nmap = v.map\nfrequency = 0\n", true},
    {"vault_chance = 0\n[vault nook]\nmap = v.map\n", true},
    {"", true},
};

TEST_LOOP(a_generated_level_has_only_the_markers_of_its_vaults, COUNT_OF(recipes))
{
    char *ini = xasprintf("[world]\nname = W\nstart = a\n"
                          "[level a]\nname = A\ngenerate = rooms\nstory = s\n%s",
                          recipes[iteration].keys);

    require_warnings(
        WORLD_OF("world.ini", ini, "things.ini", things, "v.map", "#+#\n#f#\n###", "s",
                 "common\non enter far\nsay Here.\n"),
        recipes[iteration].warns
            ? "test/s:2: warning: marker 'far' is on no map that this story applies to\n"
            : "");
    free(ini);
}

/* The one warning that each story brings, if any, from its line number on. */
static const struct {
    const char *story, *warning;
} rule_slips[] = {
    {"on turn\nsay A.\non turn if has gem\nsay B.\n",
     "4: warning: this rule never runs: the one on line 2 takes its event first"},
    {"on turn if has gem\non turn if has key and has gem\n", "3: warning: this rule never runs"},
    {"on turn if has gem\non turn if has 3 gem\n", "3: warning: this rule never runs"},
    {"on turn if has key or has gem\non turn if has gem\n", "3: warning: this rule never runs"},
    {"on turn if health hero < 50%\non turn if health hero < 25%\n", "3: warning: this rule never"},
    {"on turn\nstate only\non turn\n", "2: warning: this rule never runs: the one on line 4"},
    {"on turn if has 3 gem\non turn if has gem\non turn if not has gem\n", NULL},
    {"on turn if not has gem\non turn if not has 3 gem\n", NULL},
    {"on turn if has gem\non turn if has gem or has key\n", NULL},
    {"on turn if health hero < 25%\non turn if health hero < 50%\n", NULL},
    {"on turn if chance 50\non turn if chance 50\n", NULL},
    {"once turn\non turn\ncontinue\non turn\non turn or arrive\n", NULL},

    {"on take gem\nwin Rich.\ngive key\nsay So.\n",
     "4: warning: this action never runs: the game has ended on line 3"},
    {"on turn\nask toll Pay?\n", "3: warning: no rule takes an answer to 'toll'"},
    {"on turn\nchoose wares Well?\noption a A.\n",
     "3: warning: no rule takes an answer to 'wares'"},
    {"on turn\nchoose wares Well?\noption a A.\noption b B.\non answer wares a\n", NULL},

    {"on turn\nspend gem\n", "3: warning: nothing makes sure that the hero has a 'gem' to spend"},
    {"on turn if has gem\nspend gem\nspend gem\n",
     "4: warning: nothing makes sure that the hero has 2"},
    {"on turn if has 2 gem\nspend 3 gem\n", "3: warning: nothing makes sure that the hero has 3"},
    {"on turn if has gem or has key\nspend gem\n", "3: warning: nothing makes sure"},
    {"on turn\nask toll Pay?\non yes toll\nspend gem\n", "5: warning: nothing makes sure"},
    {"on turn if has 3 gem\nspend 3 gem\non use gem\nspend gem\n", NULL},
    {"on turn\ngive gem\nspend gem\n", NULL},
    {"on turn if not has 2 gem\non turn\nspend 2 gem\n", NULL},
    {"on turn if has gem\nask toll Pay?\non yes toll\nspend gem\n", NULL},
    {"on turn\nchoose m Well?\noption a A.\n  if has 2 gem\non answer m a\nspend 2 gem\n", NULL},
};

TEST_LOOP(a_rule_that_cannot_do_what_it_says_is_named, COUNT_OF(rule_slips))
{
    static const char ini[] = "[world]\nformat = 2\nname = W\nstart = a\n"
                              "[level a]\nname = A\nmap = a.map\nstory = s\n";
    const char *expected = rule_slips[iteration].warning;
    char *story = xasprintf("common\n%s", rule_slips[iteration].story);
    char *warnings =
        warnings_of(WORLD_OF("world.ini", ini, "things.ini", things, "a.map", "@ck", "s", story));

    if (expected == NULL) {
        ck_assert_str_eq(warnings, "");
    } else {
        REQUIRE_TEXT(warnings, expected);
        ck_assert_str_eq(strchr(warnings, '\n'), "\n");
    }
    free(warnings);
    free(story);
}

static const struct {
    const char *section, *key;
} idle_keys[] = {
    {"[item a]\ntype = weapon\nchance = 50\n", "'chance' has no effect on a"},
    {"[item a]\ntype = potion\nradius = 2\n", "'radius'"},
    {"[item a]\ntype = potion\npermanent = yes\n", "'permanent'"},
    {"[terrain a]\nlike = wall\ncauses = harm 3\n", "'causes'"},
    {"[terrain a]\nlike = floor\nfrequency = 3\n", "'frequency'"},
    {"[monster a]\nglyph = a\nsummons = a\n", "'summons'"},
    {"[monster a]\nglyph = a\npeaceful = yes\nfrequency = 3\n", "'frequency'"},
};

TEST_LOOP(a_key_without_effect_is_named, COUNT_OF(idle_keys))
{
    char *warnings = warnings_of(worlds_from_map("@", idle_keys[iteration].section, NULL));

    REQUIRE_TEXT(warnings, "test/world.ini:8: warning: ");
    REQUIRE_TEXT(warnings, idle_keys[iteration].key);
    free(warnings);
}

static const char *const shipped[] = {"keep", "depths", "daily", "lodger"};

TEST_LOOP(the_shipped_worlds_get_no_warning, COUNT_OF(shipped))
{
    require_warnings(worlds_shipped(shipped[iteration]), "");
}

TEST(the_samples_get_no_warning)
{
    require_warnings(worlds_sample("gate"), "");
    require_warnings(worlds_sample("armoury"), "");
}
