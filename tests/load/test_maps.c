/* Grids and legends. */
#include "support/world_examples.h"

static const char legend[] = "[item key]\ntype = key\n[legend]\nw = wall\nke = item key\n"
                             "k = item key\n\",\" = water\n\";\" = thicket\n\"\\\" = gate\n";

static const struct world *try_file(const char *name, const char *contents,
                                    struct diagnostics *diagnostics)
{
    char *ini =
        xasprintf("[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = %s\n%s", name, legend);
    const struct world *world = worlds_try_files(
        (const char *const[]){"world.ini", ini, name, contents, NULL}, diagnostics);

    free(ini);
    return world;
}

static const struct {
    const char *name, *contents;
} same_rooms[] = {
    {"a.map", "####\n#@ k\n#~#.\n"},
    {"a.MAP", "\xef\xbb\xbf####\r\n#@ k\r\n#~#.\r\n"},
    {"a.map", "####\n#@\xc2\xa0k\n#~#.\n"},
    {"a.map", "####\r#@ k\r#~#."},
    {"a.map", "\n  \n    ####  \t\n    #@.k\n    #,#.\n\n \n"},
    {"a.csv", "w,w,w,w\nw,@,,ke\nw,~,w\n"},
    {"a.csv", "w,w,w,w\r\nw,@,,ke\r\nw,\",\",w,\r\n\r\n"},
    {"a.csv", "w;w;w;w\nw;@;;ke\nw;,;w;"},
    {"a.csv", "w\tw\tw\tw\nw\t@\t\tke\nw\t,\tw\n"},
    {"a.tsv", "w \t w\tw\tw\nw\t@\t \tke\nw\t~\tw\t\n"},
    {"a.csv", "\"w\",\"w\",\"w\",\"w\"\n\"w\", \"@\" ,\"\",\" ke \"\n\"w\",\"~\",\"w\"\n"},
    {"a.csv", "\tw,\tw,\tw,\tw\t\t\n\tw,\t@,\t,\tke\n\tw,\t~,\tw\n"},
    {"a.csv", "sep=;\n\nw;w;w;w\nw;@;;ke\nw;~;w\n"},
    {"a.csv", "\"sep=|\"\nw|w|w|w\nw|@||ke\nw|~|w\n"},
};

TEST_LOOP(a_room_is_the_same_however_it_was_saved, COUNT_OF(same_rooms))
{
    struct diagnostics diagnostics = {0};
    const struct world *plain = worlds_from_map("####\n#@.k\n#~#.\n", legend, NULL);
    const struct world *world =
        try_file(same_rooms[iteration].name, same_rooms[iteration].contents, &diagnostics);

    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
    ck_assert(hash_equal(&world->levels[0].drawn->hash, &plain->levels[0].drawn->hash));
    world_release(world);
    world_release(plain);
}

static const struct {
    const char *contents, *message;
} wrong_csvs[] = {
    {"w,w\nw,@,zz\n", "test/a.csv:2:3: unknown code 'zz'; expected"},
    {"sep=;\nw;w\nw;@;KE\n", "test/a.csv:3:3: unknown code 'KE'; the legend has it in the other"},
    {"The Hall\nw,w\nw,@\n", "a.csv:1:1: unknown code 'The Hall'; if this row is a title"},
    {"A,B,C\nw,w,w\nw,@,w\n", "a.csv:1:1: unknown code 'A'; if this row is a title"},
    {"w,w\n@,\"w\n", "a.csv:2:2: wrong quotes"},
    {"w,w\n@,\"w\"w\n", "a.csv:2:2: wrong quotes"},
    {"w,w\n@,\"w\"\"\"\n", "a.csv:2:2: unknown code 'w\"'"},
    {"w,w,w\n@,w,w\nw;w\n", "a.csv:3:1: unknown code 'w;w'"},
    {"w,w\r\r\n@,w\r\r\nw,w\r\r\n", "a.csv:2:1: every second line is empty"},
    {"sep=;\n", "the map is empty"},
};

TEST_LOOP(a_wrong_csv_is_refused_by_row_and_cell, COUNT_OF(wrong_csvs))
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(try_file("a.csv", wrong_csvs[iteration].contents, &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), wrong_csvs[iteration].message);
    ck_assert_int_eq(diagnostics.errors, 1);
    diagnostics_free(&diagnostics);
}

TEST(an_empty_line_inside_a_csv_is_floor_and_gets_a_warning)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = try_file("a.csv", "w,@\n\nw,w\n", &diagnostics);

    ck_assert_str_eq(terrain_at(world->levels[0].drawn, 0, 1), "floor");
    REQUIRE_TEXT(buffer_text(&diagnostics.text), "a.csv:2:1: warning: this empty line is a row");
    diagnostics_free(&diagnostics);
    world_release(world);
}

#define KEY "[item key]\ntype = key\n"
#define RAT "[monster rat]\nglyph = r\n"

static const struct example wrong_maps[] = {
    {"###\n#@\t#\n", NULL, NULL, "test/test.map:2:3: a tab has no fixed width"},
    {"\n  ###\n  #@?\n", NULL, NULL, "test.map:3:5: unknown code '?'"},
    {"###\n#@\xe2\x80\x93#\n", NULL, NULL, "test.map:2:3: unknown code '\xe2\x80\x93' (U+2013)"},
    {"###\n#@\xe9#\n", NULL, NULL, "test.map:2: byte 0xE9 is not UTF-8"},
    {"My level\n###\n#@#\n", NULL, NULL, "test.map:1:1: unknown code 'M'; if this row is a title"},
    {" \n", NULL, NULL, "test.map:1:1: the map is empty"},
    {"@.\n.@\n", NULL, NULL, "test.map:2:2: two starts: the first @ is on line 1, column 1"},
    {"@.", "start = 1,0", NULL, "world.ini:8: two starts: this key and the @ at test/test.map:1:1"},
    {"..", NULL, NULL, "world.ini:4: level test has no start"},
    {"..", "start = 2,0", NULL, "world.ini:8: start is '2,0'; expected X,Y from 0,0 to 1,0"},
    {"..", "start = 1", NULL, "expected X,Y"},
    {".#", "start = 1,0", NULL, "the start is taken by wall"},
    {"@", RAT "[legend]\n@ = monster rat", NULL, "test.map:1:1: the start is taken by rat"},
    {"@T", "[legend]\nT = teleporter far\nf = marker far", NULL,
     "test.map:1:2: this teleporter leads to 'far'; expected that marker on this map"},
    {"@", "[legend]\nw = wal", NULL, "world.ini:9: unknown name 'wal'; did you mean 'wall'?"},
    {"@", "[legend]\nw = wall\n[legend]\nw = gate", NULL, ":11: code 'w' is given twice"},
    {"@", "[legend]\nw = wall, water", NULL, "two terrains, wall and water"},
    {"@", "[legend]\nw = wall,", NULL, "nothing is named"},
    {"@", "[legend]\nk = item", NULL, "a name is missing; expected item ID..."},
    {"@", "[legend]\nD = locked-door", NULL, "a name is missing; expected locked-door KEY-ITEM"},
    {"@", "[legend]\nm = marker a b", NULL, "more than one name"},
    {"@", KEY "[legend]\nk = key", NULL, "'key' is no terrain; did you mean 'item key'?"},
    {"@", KEY "[legend]\nk = itme key", NULL, "unknown legend word 'itme'; did you mean 'item'?"},
    {"@", KEY "[legend]\nk = monster key", NULL, "'key' is an item; expected a monster"},
    {"@", KEY "[legend]\nD = water, locked-door key", NULL, "water cannot be a locked-door"},
    {"@", RAT "[legend]\nr = monster rat, monster rat", NULL, "a second monster"},
    {"@", "[legend tset]\nw = wall", NULL, "unknown level 'tset'; did you mean 'test'?"},
};

TEST_LOOP(a_wrong_map_or_legend_gets_one_error, COUNT_OF(wrong_maps))
{
    require_one_error(&wrong_maps[iteration]);
}

TEST(a_code_that_is_wrong_all_over_is_counted_rather_than_listed)
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(worlds_try_map("xxxxxx\nx@..?x\nxxxxxx\n", NULL, NULL, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "test.map:1:1: unknown code 'x', in 14 cells; expected");
    REQUIRE_TEXT(diagnostics.text.data, "test.map:2:5: unknown code '?'");
    ck_assert_int_eq(diagnostics.errors, 2);
    diagnostics_free(&diagnostics);
}

TEST(spaces_are_void_only_if_they_connect_to_the_edge_by_a_side)
{
    const struct world *world = worlds_from_map(" ### #\n#@  ##\n ### \n", NULL, NULL);
    const struct level *level = world->levels[0].drawn;

    ck_assert_str_eq(terrain_at(level, 0, 0), "void");
    ck_assert_str_eq(terrain_at(level, 4, 0), "void");
    ck_assert_str_eq(terrain_at(level, 3, 1), "floor");
    ck_assert_str_eq(terrain_at(level, 5, 2), "void");
    world_release(world);
}

TEST(the_start_key_counts_from_the_corner_of_the_file)
{
    const struct world *world = worlds_from_map("\n  ###\n  #~#\n", "start = 3, 2", NULL);
    const struct level *level = world->levels[0].drawn;

    ck_assert_str_eq(level_terrain(level, level->start)->id, "water");
    world_release(world);
}

TEST(a_code_may_put_many_things_in_a_cell_and_be_any_character)
{
    const struct world *world = worlds_from_map(
        "@\xe5\xa2\x99kK#=",
        KEY RAT "[legend]\n\xe5\xa2\x99 = Wall\nk = gate\nK = gate\n# = water ; comment\n"
                "\"=\" = fire\n@ = stairs-up, marker home\n"
                "[legend TEST]\nk = WATER, Item key \"Key\", monster rat, marker a, marker b\n",
        NULL);
    const struct level *level = world->levels[0].drawn;
    struct point heap = {2, 0};

    ck_assert_str_eq(level_terrain(level, level->start)->id, "stairs-up");
    ck_assert_str_eq(terrain_at(level, 1, 0), "wall");
    ck_assert_str_eq(terrain_at(level, 2, 0), "water");
    ck_assert_str_eq(terrain_at(level, 3, 0), "gate");
    ck_assert_str_eq(terrain_at(level, 4, 0), "water");
    ck_assert_str_eq(terrain_at(level, 5, 0), "fire");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MONSTER, 2, 0), "rat");
    ck_assert_int_eq(level_placed(level, PLACEMENT_ITEM, heap).count, 2);
    ck_assert(level_has_marker(level, catalogue_find(&world->catalogue, "b"), heap));
    ck_assert(!level_has_marker(level, catalogue_find(&world->catalogue, "home"), heap));
    world_release(world);
}

static const struct {
    const char *csv;
    int width_in_1, width_in_2;
} row_ends[] = {
    {"#,#,\n#,@,\n", 3, 2},     {"#,#,\r\n#,@\r\n", 3, 2}, {"#;#; \n#;@;\t\n", 3, 2},
    {"#\t#\t\n#\t@\t\n", 3, 2}, {"#,#,\n#,@,#\n", 3, 3},   {"#,#,#\n#,@,\n", 3, 3},
};

TEST_LOOP(a_separator_at_the_end_of_each_row_is_a_column_only_in_format_1, COUNT_OF(row_ends))
{
    for (int format = 1; format <= 2; format++) {
        struct diagnostics diagnostics = {0};
        char *ini = xasprintf(
            "[world]\nname = W\nstart = a\nformat = %d\n[level a]\nname = A\nmap = a.csv\n",
            format);
        const struct world *world = worlds_try_files(
            (const char *[]){"world.ini", ini, "a.csv", row_ends[iteration].csv, NULL},
            &diagnostics);
        int width = world->levels[0].drawn->size.width;

        ck_assert_int_eq(width, format == 1 ? row_ends[iteration].width_in_1
                                            : row_ends[iteration].width_in_2);
        ck_assert_int_eq(diagnostics.warnings, width != row_ends[iteration].width_in_2);
        world_release(world);
        diagnostics_free(&diagnostics);
        free(ini);
    }
}

TEST(a_row_of_separators_alone_draws_a_warning)
{
    struct diagnostics diagnostics = {0};
    const char *files[] = {"world.ini",
                           "[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = a.csv\n",
                           "a.csv", "#,@,#\n,,\n,,\n", NULL};

    world_release(worlds_try_files(files, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "a.csv:2:1: warning: this row of empty cells is floor");
    ck_assert_int_eq(diagnostics.warnings, 1);
    diagnostics_free(&diagnostics);
}
