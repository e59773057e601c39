/* The set pieces of the depths can be won as their comments say. */
#include "author/workshop.h"

#include "base/memory.h"
#include "base/textfile.h"
#include "support/worlds.h"

#include <stdlib.h>

#define LIGHT_MATCH "go slow-match\nwait 25\n"
#define GO_BRIGHT "flame bright\nwait 3\n"

/* Plays a vault's map as a level of its own, from the cell `start`. */
static struct outcome walk_vault(const char *id, const char *start, const char *steps)
{
    struct buffer map = {0};
    struct diagnostics diagnostics = {0};
    char *path = xasprintf("maps/depths/vaults/%s.map", id);
    char *ini = xasprintf("[world]\nformat = 2\nname = Yard\nstart = %s\ninclude = common depths\n"
                          "[level %s]\nname = Vault\nmap = vault.map\nstart = %s\n",
                          id, id, start);

    ck_assert(textfile_read(test_source_path(path), (struct file_position){0}, &map, &diagnostics));
    test_write_file("vault/vault.map", buffer_text(&map));
    test_write_file("vault/world.ini", ini);
    test_write_file("vault/a.walk", steps);
    buffer_free(&map);
    free(path);
    free(ini);
    return GLOAMWORLD("test", test_scratch_path("vault"));
}

static const struct {
    const char *vault, *start;
    bool barred; /* at first, no treasure can be walked to */
    const char *steps;
} puzzles[] = {
    {"fuse-room", "9,2", true, LIGHT_MATCH},
    {"cooperage", "8,2", true, "take oil-flask\nthrow oil-flask at 3,2\nwait 12\n"},
    {"ice-house", "11,2", true, LIGHT_MATCH},
    {"powder-room", "11,2", true, "go 10,2\n" GO_BRIGHT},
    {"wax-gate", "9,2", false, LIGHT_MATCH "expect not thing wax-sentry\n"},
    {"two-matches", "13,3", true, "go 12,1\nmove west\nwait 25\nexpect thing plank-bridge\n"},
    {"hayloft", "11,2", false, LIGHT_MATCH "expect not thing sleeping-watchman\n"},
    {"last-crossing", "12,3", false,
     "go 1,1\ngo 11,3\n" LIGHT_MATCH "expect not thing plank-bridge\ngo 8,1\n"},
    {"firebreak", "11,2", true, "go water\n" LIGHT_MATCH},
    {"sump", "9,2", false, "flame shuttered\n"},
    {"thaw", "13,2", true, "invincible\nflame shuttered\nfight pale-eel\ngo 5,2\n" GO_BRIGHT},
    {"salt-gate", "9,2", false,
     "invincible\ngo salt-sentry\nexpect text no effect\ngo 8,2\nwait 10\ngo salt-sentry\n"
     "expect not text no effect\n"},
    {"steam-bath", "11,2", false, LIGHT_MATCH "expect not thing sleeping-watchman\n"},
    {"sun-door", "8,2", true,
     "go 5,2\n" GO_BRIGHT "expect text The sun seal answers your flame.\n"},
    {"ghost-bridge", "12,2", true,
     "flame bright\ngo 11,2\ngo 10,2\ngo 9,1\ngo 8,1\ngo 7,1\ngo 6,2\ngo 5,2\ngo 4,2\n"},
    {"shadow-bridge", "12,2", false, ""},
    {"dormitory", "12,3", false, "flame shuttered\nwait 3\n"},
    {"vigil", "9,2", false,
     "invincible\ngo cold-brazier\nfight shade-sentry\nexpect not text no effect\n"},
    {"bad-air", "12,2", true, "go 11,2\n" GO_BRIGHT "go 4,2\n"},
    {"noon-and-midnight", "15,2", true,
     "flame bright\ngo 14,2\ngo 13,2\ngo 12,2\ngo 11,2\ngo 10,2\nflame low\n"},
};

TEST_LOOP(a_puzzle_can_be_solved, COUNT_OF(puzzles))
{
    const char *id = puzzles[iteration].vault, *start = puzzles[iteration].start;
    char *steps = xasprintf("%sgo treasure\nexpect at treasure\n", puzzles[iteration].steps);
    struct outcome outcome = walk_vault(id, start, steps);

    REQUIRE(outcome.status == 0, "%s: %s%s", id, outcome.errors, outcome.output);
    if (puzzles[iteration].barred)
        REQUIRE_TEXT(walk_vault(id, start, "go treasure\nexpect at treasure\n").output, "no way");
    free(steps);
}

TEST(the_gloam_follows_one_who_leaves_before_it_has_risen)
{
    struct buffer story = {0};
    struct diagnostics diagnostics = {0};

    ck_assert(textfile_read(test_source_path("maps/depths/bottom.story"), (struct file_position){0},
                            &story, &diagnostics));
    test_write_file("well/bottom.story", buffer_text(&story));
    test_write_file("well/top.story", "state top\n    once arrive\n        add climb-levels 2\n");
    test_write_file("well/top.map", "@>..\n");
    test_write_file("well/bottom.map", "<D.d\n");
    test_write_file("well/world.ini",
                    "[world]\nformat = 2\nname = Well\nstart = top\ninclude = common depths\n"
                    "[level top]\nname = Top\nmap = top.map\nnext = bottom\nstory = top.story\n"
                    "[level bottom]\nname = Bottom\nmap = bottom.map\nstart = 0,0\n"
                    "story = bottom.story\n"
                    "[legend bottom]\nD = item dawnstone, marker gloam-rise\n"
                    "d = marker shrine-door\n");
    test_write_file("well/a.walk", "invincible\ndescend\ntake dawnstone\n"
                                   "expect not thing rising-gloam\nascend\nexpect level top\n"
                                   "wait 20\nexpect thing rising-gloam\n");
    struct outcome outcome = GLOAMWORLD("test", test_scratch_path("well"));
    REQUIRE(outcome.status == 0, "%s%s", outcome.errors, outcome.output);
    buffer_free(&story);
}

/* Its story says where it stands, and shuts the way on while it lives. */
TEST_LOOP(a_boss_keeps_to_its_post, 3)
{
    static const char *const bosses[] = {"chandler", "salt-king", "night-warden"};
    const struct world *world = worlds_shipped("depths");
    const struct thing *boss = catalogue_find(&world->catalogue, bosses[iteration]);

    ck_assert_int_gt(boss->monster.weights[BEHAVIOUR_GUARD], 0);
    world_release(world);
}

TEST(one_fire_wounds_the_chandler_but_leaves_a_fight)
{
    struct outcome outcome = walk_vault("chandlery", "4,3",
                                        "invincible\ngive fire-pot\nthrow fire-pot at chandler\n"
                                        "expect text burning tallow wounds\nwait 15\n"
                                        "expect thing chandler\n");

    REQUIRE(outcome.status == 0, "%s%s", outcome.errors, outcome.output);
}
