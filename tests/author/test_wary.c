/* The wary hero of a walkthrough. Each test first shows that any other dies. */
#include "author/workshop.h"

static void require_passes(const char *story, const char *heedless, const char *wary)
{
    test_write_file(
        "cell/world.ini",
        "[world]\nformat = 2\nname = Cell\nstart = a\ninclude = common\n"
        "[hero]\nhealth = 20\nattack = 99\n"
        "[level a]\nname = A\nmap = a.map\nstart = 1,0\nstory = a.story\nlit = yes\n"
        "[monster wolf]\nglyph = w\nhealth = 2\nattack = 99\ndamage = 4\nspeed = 200\nhunt = 100\n"
        "[monster post]\nglyph = p\nhealth = 12\n"
        "speed = 1\nguard = 100\n"
        "[terrain lava]\nlike = floor\nlingers = yes\ncauses = harm 8\n"
        "[legend]\nd = marker den\ns = marker spot\n");
    test_write_file("cell/a.map", "ds...............................>\n...\n");
    test_write_file("cell/a.story", story);
    test_write_file("cell/a.walk", heedless);
    test_write_file("cell/b.walk", wary);

    struct outcome outcome = GLOAMWORLD("test", test_scratch_path("cell"));
    REQUIRE(outcome.status == 0, "%s%s", outcome.errors, outcome.output);
}

TEST(a_wary_hero_turns_on_what_bites_at_its_heels)
{
    require_passes("common\non arrive\nspawn wolf at den\n", "go stairs-down\nexpect death wolf\n",
                   "wary\ngo stairs-down\nexpect not thing wolf\n");
}

TEST(a_wary_hero_steps_out_of_danger_in_a_fight)
{
    require_passes("common\non arrive\nspawn post at den\n"
                   "once hurt post\nreplace floor with lava at spot\n",
                   "fight post\nexpect death\n", "wary\nfight post\nexpect not at spot\n");
}
