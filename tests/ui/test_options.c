#include "ui/rig.h"

TEST(options_survive_their_text)
{
    struct options options = options_default(VIEWPORT_SNAP, 5);
    struct options again = options_default(VIEWPORT_CENTRE, 0);
    struct buffer text = {0};

    for (int option = OPTION_COLORS; option < OPTION_COUNT; option++)
        options_step(&options, option, false);
    options_encode(&options, &text);
    options_decode(&again, buffer_text(&text));
    ck_assert_mem_eq(&again, &options, sizeof options);
    buffer_free(&text);
}

TEST(what_is_not_understood_is_passed_over)
{
    struct options options = options_default(VIEWPORT_SNAP, 5);
    struct options expected = options;

    options_decode(&options, "later=1 junk = viewport=sideways width=7 margin=-1 muted=on");
    expected.values[OPTION_MUTED] = 1;
    ck_assert_mem_eq(&options, &expected, sizeof options);
}

TEST_LOOP(stepping_goes_round_and_back, OPTION_COUNT)
{
    struct options options = options_default(VIEWPORT_CENTRE, 0);
    int steps = 0;

    do {
        struct options before = options;
        options_step(&options, iteration, true);

        struct options back = options;
        options_step(&back, iteration, false);
        ck_assert_int_eq(back.values[iteration], before.values[iteration]);
    } while (options.values[iteration] != 0 && ++steps < 1000);
    ck_assert_int_eq(options.values[iteration], 0);
}

TEST(reported_sizes_are_brought_within_limits)
{
    struct options options = options_default(VIEWPORT_CENTRE, 0);

    ck_assert(
        size_equal(options_screen_size(&options, (struct size){0, 0}), (struct size){80, 24}));
    ck_assert(size_equal(options_screen_size(&options, (struct size){65535, 65535}),
                         (struct size){320, 100}));
    ck_assert(size_equal(options_screen_size(&options, (struct size){1, 1}), (struct size){1, 1}));
}

TEST(the_screen_overrides_what_the_client_reports)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "=cdde100\r");
    REQUIRE_CALLED(rig, "options_changed");
    REQUIRE_SHOWN(rig, "┌");
    ck_assert_int_eq(rig->player.capabilities.colors, COLOR_DEPTH_NONE);
    ck_assert_int_eq(rig->grid.size.width, 100);
    rig_type(rig, "7\r");
    REQUIRE_SHOWN(rig, "from 40 to 320");
    rig_type(rig, "0\r");
    ck_assert_int_eq(rig->grid.size.width, 80);
    rig_free(rig);
}

TEST(every_option_is_explained_on_the_smallest_screen)
{
    struct rig *rig = rig_in_lobby();

    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_NONE, false);
    rig_type(rig, "=");
    for (int option = 0; option < OPTION_COUNT; option++) {
        REQUIRE_SHOWN(rig, option_definitions[option].label);
        REQUIRE_SHOWN(rig, strrchr(option_definitions[option].explanation, ' ') + 1);
        rig_press(rig, KEY_DOWN);
    }
    rig_free(rig);
}

TEST(a_screen_reader_gets_the_cursor_a_locked_view_and_words)
{
    struct rig *rig = rig_in_game("#########\n#@.....r#\n#########\n",
                                  "lit = yes\n[legend]\nr = monster rat\n"
                                  "[monster rat]\nglyph = r\npeaceful = yes\n",
                                  NULL);

    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_256, true);
    rig_type(rig, "=g\033");

    struct point hero = rig_find(rig, "@");
    rig_type(rig, "Vcll");
    REQUIRE_POINT(rig_find(rig, "@"), hero.x, hero.y);
    REQUIRE_POINT(vt_cursor(rig->vt), hero.x, hero.y);
    ck_assert(vt_modes(rig->vt).cursor_visible);
    REQUIRE_SHOWN(rig, "rat, 4 east");
    REQUIRE_SHOWN(rig, "#########");
    rig_free(rig);
}

TEST(an_east_asian_terminal_gets_only_characters_of_sure_width)
{
    struct rig *rig = rig_in_game("#####\n#@+.#\n#####\n", "lit = yes", NULL);
    struct capabilities capabilities = capabilities_detect("screen", "UTF-8", 0);

    capabilities.east_asian = true;
    player_set_terminal(&rig->player, (struct size){80, 24}, capabilities);
    player_notify(&rig->player, "灯 café — “ж” ｶ");
    REQUIRE_SHOWN(rig, "灯 cafe -- \"zh\" ｶ");
    REQUIRE_SHOWN(rig, "#####");
    rig_type(rig, "=");
    REQUIRE_SHOWN(rig, "+- Options -");
    rig_free(rig);
}

TEST(for_the_colour_blind_a_lock_and_sleep_are_marked)
{
    struct rig *rig =
        rig_in_game("#########\n#@L....r#\n#########\n",
                    "lit = yes\n[legend]\nr = monster rat\nL = locked-door key\n"
                    "[item key]\ntype = key\n[monster rat]\nglyph = R\nsleeps = 100\n",
                    NULL);

    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_256, false);
    for (int marked = 0; marked <= 1; marked++) {
        rig->player.options.values[OPTION_COLOR_BLIND] = marked;
        player_options_changed(&rig->player);
        ck_assert(vt_cell(rig->vt, rig_find(rig, "+.")).reverse == marked);
        ck_assert(vt_cell(rig->vt, rig_find(rig, "R#")).bold != marked);
    }
    rig_free(rig);
}
