#include "ui/rig.h"

#define CORRIDOR "################\n#@.............#\n################\n"

TEST(walls_are_lines_in_utf8_and_rock_is_not_drawn)
{
    static const char *const rows[] = {" ┌───┬──┐", " │@..│..│", " │.■.+..│", " │...│..│",
                                       " └───┴──┘"};
    struct rig *rig = rig_in_game(
        "#########\n##@..#..#\n##.#.+..#\n##...#..#\n#########\n#########\n", "lit = yes", NULL);
    int top = rig_find(rig, "#########").y;

    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_256, true);
    for (int y = 0; y < (int)COUNT_OF(rows); y++)
        REQUIRE_TEXT(rig_row(rig, top + y), rows[y]);
    ck_assert_str_eq(rig_row(rig, top + (int)COUNT_OF(rows)), "");
    rig_free(rig);
}

TEST_LOOP(what_is_remembered_looks_unlike_what_is_seen, COLOR_DEPTH_256 + 1)
{
    struct rig *rig = rig_in_game(CORRIDOR, "sight = 3", NULL);

    rig_set_terminal(rig, (struct size){80, 24}, iteration, false);
    rig_type(rig, "llllllll");
    REQUIRE_SHOWN(rig, "#........@...\n");

    struct point hero = rig_find(rig, "@");
    struct vt_cell seen = vt_cell(rig->vt, (struct point){hero.x - 1, hero.y});
    struct vt_cell remembered = vt_cell(rig->vt, (struct point){hero.x - 8, hero.y});
    ck_assert(seen.color != remembered.color || seen.bold != remembered.bold);
    ck_assert((remembered.color == VT_DEFAULT_COLOR) == (iteration == COLOR_DEPTH_NONE));
    rig_free(rig);
}

TEST(light_fades_with_distance)
{
    struct rig *rig = rig_in_game(CORRIDOR, "sight = 8", NULL);

    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_256, false);

    struct point hero = rig_find(rig, "@");
    ck_assert_int_ne(vt_cell(rig->vt, (struct point){hero.x + 1, hero.y}).color,
                     vt_cell(rig->vt, (struct point){hero.x + 8, hero.y}).color);
    rig_free(rig);
}

TEST_LOOP(a_teleporter_works_in_every_style, VIEWPORT_STYLE_COUNT)
{
    char *map = xasprintf("@T%0200df\n", 0);
    struct rig *rig =
        rig_in_game(map, "[legend]\nT = teleporter far\nf = marker far\n0 = floor", NULL);

    rig_type(rig, "V");
    rig_press(rig, (uint32_t) "cspbl"[iteration]);
    rig_type(rig, "l");
    REQUIRE_POINT(rig->hero->actor.position, 202, 0);
    REQUIRE_SHOWN(rig, ".@");
    free(map);
    rig_free(rig);
}

TEST(a_step_in_the_centre_style_tells_the_encoder_of_the_shift)
{
    struct rig *rig = rig_in_game(CORRIDOR, "lit = yes", NULL);

    rig_type(rig, "Vcl");
    REQUIRE_POINT(rig->grid.shift.by, -1, 0);
    rig_type(rig, ".");
    REQUIRE_POINT(rig->grid.shift.by, 0, 0);
    rig_free(rig);
}
