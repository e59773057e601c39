#include "author/workshop.h"

#include <stdlib.h>

static const char story[] = "state shut\n"
                            "    once arrive\n"
                            "        say The yard is quiet.\n"
                            "    on enter lever\n"
                            "        ask pull Pull the lever?\n"
                            "    on yes pull\n"
                            "        replace all gate with floor\n"
                            "        set mood bold\n"
                            "    on enter pit\n"
                            "        die You fall.\n"
                            "    on use pebble\n"
                            "        tell It is smooth.\n"
                            "    on open lever\n"
                            "        choose knob Which way?\n"
                            "        option twist Twist it.\n"
                            "        option jam Jam it.\n"
                            "            if has pebble\n"
                            "    on answer knob twist\n"
                            "        checkpoint\n";

const char *workshop_make(void)
{
    test_write_file(
        "yard/world.ini",
        "[world]\nformat = 2\nname = Yard\nstart = yard\ninclude = common\n"
        "[hero]\noil = 500\n"
        "[level yard]\nname = The Yard\nmap = yard.map\nstory = yard.story\nnext = loft\n"
        "[level loft]\nname = The Loft\nmap = loft.map\nstory = loft.story\n"
        "[legend]\nL = lever\np = item pebble\nx = marker pit\nw = marker window\n"
        "O = monster ogre\n"
        "[terrain lever]\nlike = wall\nglyph = /\n"
        "[item pebble]\ntype = missile\n"
        "[monster ogre]\nglyph = O\nhealth = 90\ndamage = 50\nabsorbs = 20\nsight = 1\n"
        "hunt = 100\n");
    test_write_file("yard/yard.map", "####L########\n"
                                     "#@.....p.=.>#\n"
                                     "#+###########\n"
                                     "#x#\n"
                                     "###\n");
    test_write_file("yard/yard.story", story);
    test_write_file("yard/loft.map", "#########\n#@...O.w#\n#########\n");
    test_write_file("yard/loft.story", "common\non arrive if is mood bold and has pebble\n"
                                       "    say You feel bold.\n"
                                       "on enter window\n"
                                       "    win You climb out.\n");
    return test_scratch_path("yard");
}

const char *workshop_program(void)
{
    setenv("GLOAMD_MAPS_DIR", test_source_path("maps"), 1);
    return test_build_path("gloamworld");
}
