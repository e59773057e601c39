#include "ui/rig.h"

#define HALL "############\n#@.........#\n#..........#\n############\n"
#define MARKED_HALL "############\n#@m........#\n#.m........#\n############\n"
#define MARKER "lit = yes\n[legend]\nm = marker spot\n"
#define RAT "lit = yes\n[legend]\nr = monster rat\n[monster rat]\nglyph = r\nhealth = 500\n"

TEST(the_rows_are_messages_map_and_status)
{
    struct rig *rig = rig_in_game(HALL, "lit = yes", "state s\nonce arrive\nsay Press {open}.");

    ck_assert_str_eq(rig_row(rig, 0), "Press o.");
    REQUIRE_TEXT(rig_row(rig, 23), "HP 20/20");
    REQUIRE_TEXT(rig_row(rig, 23), game_level_name(rig->hero->game));
    REQUIRE_POINT(rig_find(rig, "@"), 35, 11);
    rig_free(rig);
}

TEST(a_step_on_a_lit_level_costs_few_bytes)
{
    struct rig *rig = rig_in_game(HALL, "lit = yes", NULL);

    rig_type(rig, "l");
    for (const char *key = "ljlhk"; *key; key++) {
        rig_press(rig, (uint32_t)*key);
        ck_assert_int_le(rig->frame_bytes, 17);
    }
    rig_free(rig);
}

TEST(doors_take_a_direction_in_either_case)
{
    struct rig *rig = rig_in_game("#####\n#@+.#\n#####\n", "lit = yes", NULL);

    rig_type(rig, "O");
    REQUIRE_SHOWN(rig, "which direction?");
    rig_type(rig, "D");
    REQUIRE_SHOWN(rig, "#@-.#");
    rig_type(rig, "c\177c!");
    REQUIRE_SHOWN(rig, "not a direction");
    ck_assert_int_eq(rig->commands, 1);
    rig_type(rig, "cl");
    REQUIRE_SHOWN(rig, "#@+.#");
    rig_free(rig);
}

TEST(a_style_is_chosen_from_a_list_and_costs_no_time)
{
    struct rig *rig = rig_in_game(HALL, "lit = yes", NULL);

    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_16, false);
    rig_type(rig, "V");
    for (int style = 0; style < VIEWPORT_STYLE_COUNT; style++)
        REQUIRE_SHOWN(rig, viewport_style_names[style]);
    rig_type(rig, "c");
    REQUIRE_POINT(rig_find(rig, "@"), 20, 6);
    ck_assert_int_eq(rig->commands, 0);
    rig_type(rig, "VsllVljl");
    REQUIRE_POINT(rig_find(rig, "@"), 22, 6);
    REQUIRE_CALLED(rig, "options_changed");
    rig_free(rig);
}

TEST(a_held_key_does_not_dismiss_a_panel)
{
    struct rig *rig =
        rig_in_game(MARKED_HALL, MARKER, "state s\nonce enter spot\ntell Read {look} this.");

    rig_type(rig, "llll .jy");
    REQUIRE_SHOWN(rig, "Read ; this.");
    REQUIRE_POINT(rig->hero->actor.position, 2, 1);
    rig_type(rig, "\r");
    REQUIRE_HIDDEN(rig, "Read ; this.");
    rig_free(rig);
}

#define QUESTION                                                                                   \
    "state s\nonce enter spot\nask q Well?\non yes q\nsay Agreed.\non no q\nsay Declined."

TEST(a_question_takes_y_or_n)
{
    struct rig *rig = rig_in_game(MARKED_HALL, MARKER, QUESTION);

    rig_type(rig, "ll\r");
    REQUIRE_SHOWN(rig, "Well?");
    rig_type(rig, "y");
    REQUIRE_SHOWN(rig, "Agreed.");
    rig_free(rig);
}

TEST(the_move_that_led_to_a_question_does_not_answer_it)
{
    struct rig *rig = rig_in_game(MARKED_HALL, MARKER, QUESTION);

    rig_type(rig, "nnn");
    REQUIRE_SHOWN(rig, "Enter to say no");
    rig_type(rig, "\r");
    REQUIRE_SHOWN(rig, "Declined.");
    rig_free(rig);
}

TEST(enter_pages_through_a_long_panel_before_it_closes_it)
{
    struct buffer story = {0};

    buffer_add_text(&story, "state s\nonce arrive\ntell");
    for (int i = 0; i < 60; i++)
        buffer_printf(&story, " word%02d", i);

    struct rig *rig = rig_in_game(HALL, "", story.data);
    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_16, false);
    REQUIRE_HIDDEN(rig, "word59");
    rig_type(rig, "\r");
    REQUIRE_SHOWN(rig, "word59");
    REQUIRE_SHOWN(rig, "HP 20/20");
    rig_type(rig, "\r");
    ck_assert_ptr_null(hero_panel(rig->hero));
    buffer_free(&story);
    rig_free(rig);
}

TEST(routine_messages_go_with_the_next_key_and_story_lingers)
{
    struct rig *rig =
        rig_in_game(MARKED_HALL, MARKER, "state s\nonce enter spot\nsay A bell tolls.");

    rig_type(rig, "ojoj");
    REQUIRE_SHOWN(rig, "(x2)");
    rig_type(rig, "lll");
    ck_assert_str_eq(rig_row(rig, 0), "A bell tolls.");
    rig_type(rig, "....................");
    ck_assert_str_eq(rig_row(rig, 0), "");
    rig_press(rig, KEY_CONTROL('P'));
    REQUIRE_SHOWN(rig, "(x2)");
    REQUIRE_SHOWN(rig, "A bell tolls.");
    rig_free(rig);
}

static struct rig *rig_in_long_hall(const char *story)
{
    static const char ini[] = "[world]\nname = W\nstart = a\n[legend]\n0 = floor\n1 = marker end\n"
                              "[level a]\nname = A\nmap = a.map\nstory = a.story\n";
    char *map = xasprintf("@~%0200d\n", 1);
    struct rig *rig =
        rig_new(WORLD_OF("world.ini", ini, "a.map", map, "a.story", story), (struct visitor){0});

    free(map);
    rig_type(rig, "p");
    return rig;
}

TEST(a_goto_within_the_level_centres_the_hero_and_ends_old_story_lines)
{
    struct rig *rig = rig_in_long_hall("state s\nonce arrive\nsay Welcome.\n"
                                       "on enter water\ngoto a at end\n");

    REQUIRE_SHOWN(rig, "Welcome.");
    rig_type(rig, "l");
    REQUIRE_POINT(rig_find(rig, "@"), 40, 12);
    REQUIRE_HIDDEN(rig, "Welcome.");
    rig_free(rig);
}

TEST(a_long_run_outlasts_an_old_story_line)
{
    struct rig *rig = rig_in_long_hall("state s\nonce arrive\nsay Welcome.\n");

    rig_type(rig, "ll");
    REQUIRE_SHOWN(rig, "Welcome.");
    rig_type(rig, "L");
    REQUIRE_HIDDEN(rig, "Welcome.");
    rig_free(rig);
}

TEST(the_cursor_finds_a_peaceful_monster_out_of_sight_and_notable_ground)
{
    struct rig *rig = rig_in_game("ma@......m\n",
                                  "sight = 2\n[legend]\nm = monster monk\na = altar\n"
                                  "[monster monk]\nglyph = M\npeaceful = yes\n"
                                  "[terrain altar]\nlike = floor\nnotable = yes\n",
                                  NULL);

    rig_type(rig, "lll");
    REQUIRE_HIDDEN(rig, "M");
    rig_type(rig, "_\t");
    REQUIRE_TEXT(rig_row(rig, 0), "Monk");
    rig_type(rig, "\t");
    REQUIRE_TEXT(rig_row(rig, 0), "ltar");
    rig_type(rig, "\t");
    REQUIRE_TEXT(rig_row(rig, 0), "Monk");
    rig_free(rig);
}

TEST(choosing_the_lock_again_takes_the_cell_where_the_hero_now_stands)
{
    struct rig *rig = rig_in_long_hall("state s\n");

    rig_type(rig, "llVl");
    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_256, false);
    rig_type(rig, "Vl");
    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_256, false);
    REQUIRE_POINT(rig_find(rig, "@"), 39, 10);
    rig_free(rig);
}

TEST(a_message_that_no_frame_has_shown_outlasts_further_keys)
{
    struct rig *rig = rig_in_game(HALL, "lit = yes", NULL);

    for (const char *key = "ojll"; *key; key++)
        rig_key(rig, (uint32_t)*key);
    REQUIRE_TEXT(rig_row(rig, 0), "door");
    rig_free(rig);
}

TEST(what_does_not_fit_is_in_the_history)
{
    struct rig *rig = rig_in_game(HALL, "",
                                  "state s\non turn\nsay The first of three long sentences.\n"
                                  "say The second of three long sentences.\nsay The last one.");

    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_16, false);
    rig_type(rig, ".");
    REQUIRE_HIDDEN(rig, "first");
    REQUIRE_SHOWN(rig, "The last one.");
    REQUIRE_SHOWN(rig, "m: more");
    rig_type(rig, "m");
    REQUIRE_SHOWN(rig, "first");
    rig_free(rig);
}

TEST(wide_characters_take_two_cells_or_get_a_stand_in)
{
    struct rig *rig = rig_in_game(HALL, "", "state s\nonce arrive\nsay Straße 灯火 end");

    REQUIRE_SHOWN(rig, "Strasse");
    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_256, true);
    ck_assert_str_eq(rig_row(rig, 0), "Straße 灯火 end");
    ck_assert_int_eq(vt_cell(rig->vt, (struct point){12, 0}).character, 'e');
    rig_free(rig);
}

TEST(any_key_interrupts_a_long_command)
{
    struct rig *rig = rig_in_game(HALL, "lit = yes", NULL);

    rig_key(rig, 'L');
    ck_assert(player_is_busy(&rig->player));
    rig_press(rig, KEY_ESCAPE);
    REQUIRE_POINT(rig->hero->actor.position, 2, 1);
    rig_type(rig, "L");
    REQUIRE_POINT(rig->hero->actor.position, 10, 1);
    rig_free(rig);
}

TEST(the_stairs_key_walks_there_and_travel_goes_to_the_cursor)
{
    struct rig *rig = rig_in_game("##########\n#@......>#\n##########\n", "lit = yes",
                                  "state s\non descend\nwin Out at last.");

    rig_type(rig, "_Ll\r");
    REQUIRE_POINT(rig->hero->actor.position, 7, 1);
    rig_type(rig, ">");
    REQUIRE_POINT(rig->hero->actor.position, 8, 1);
    rig_type(rig, ">");
    REQUIRE_SHOWN(rig, "Victory");
    rig_free(rig);
}

TEST(look_gives_the_odds_each_way_and_takes_no_time)
{
    struct rig *rig = rig_in_game("########\n#@...r>#\n########\n", RAT, NULL);

    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_NONE, false);
    rig_type(rig, ";\t");
    REQUIRE_TEXT(rig_row(rig, 0), "Rat");
    REQUIRE_TEXT(rig_row(rig, 1), "You hit");
    REQUIRE_TEXT(rig_row(rig, 1), "it hits");
    ck_assert(vt_cell(rig->vt, rig_find(rig, "r>")).reverse);
    rig_type(rig, "\r");
    REQUIRE_SHOWN(rig, "4 east");
    rig_type(rig, "\033\t");
    REQUIRE_SHOWN(rig, "staircase down");
    rig_type(rig, "\t");
    REQUIRE_TEXT(rig_row(rig, 0), "Rat");
    ck_assert_int_eq(rig->commands, 0);
    rig_free(rig);
}

TEST(an_enemy_in_sight_but_off_the_screen_is_named)
{
    struct rig *rig = rig_in_game("@\n.\n.\n.\n.\n.\nr\n", RAT, NULL);

    REQUIRE_HIDDEN(rig, "Off screen");
    rig_set_terminal(rig, (struct size){40, 12}, COLOR_DEPTH_16, false);
    ck_assert_str_eq(rig_row(rig, 1), "Off screen, south: rat");
    rig_free(rig);
}

TEST(from_100_columns_a_side_panel_lists_the_monsters)
{
    struct rig *rig = rig_in_game("########\n#@...r.#\n########\n", RAT, NULL);

    rig_set_terminal(rig, (struct size){99, 24}, COLOR_DEPTH_16, false);
    REQUIRE_HIDDEN(rig, "In sight");
    rig_set_terminal(rig, (struct size){100, 24}, COLOR_DEPTH_16, false);
    ck_assert_int_gt(rig_find(rig, "r rat").x, 70);
    rig_free(rig);
}

TEST(low_health_is_told_in_words_and_death_has_a_screen)
{
    struct rig *rig = rig_in_game("####\n#@r#\n####\n", RAT "hunt = 100\ndamage = 2\n", NULL);

    while (strstr(rig_row(rig, 23), "LOW") == NULL)
        rig_type(rig, ".");
    REQUIRE_SHOWN(rig, "Your health is low!");
    while (rig->hero->game->outcome == OUTCOME_PLAYING)
        rig_type(rig, "l");
    rig_type(rig, "llny .");
    for (const char *const *word =
             (const char *const[]){"You died", "a rat", "Depth", "Turns", "Score", "Gear",
                                   "0123456789abcdef0123456789abcdef", "number 3", "A note.", NULL};
         *word != NULL; word++)
        REQUIRE_SHOWN(rig, *word);
    rig_type(rig, "\r");
    REQUIRE_CALLED(rig, "leave");
    REQUIRE_SHOWN(rig, "Welcome");
    rig_free(rig);
}

TEST(quitting_asks_first)
{
    struct rig *rig = rig_in_game(HALL, "", NULL);

    rig_type(rig, "QnQ\033Qy\177\014");
    ck_assert_str_eq(buffer_text(&rig->calls), "list_worlds\nplay first -\nredraw\n");
    rig_type(rig, "Q!");
    REQUIRE_SHOWN(rig, "Game abandoned");
    rig_free(rig);
}

TEST(the_lantern_is_set_from_a_prompt_and_shown_in_the_status)
{
    struct rig *rig = rig_in_game(HALL, "[hero]\noil = 500", NULL);

    rig_type(rig, "vb");
    REQUIRE_TEXT(rig_row(rig, 23), "Oil ====== bright");
    rig_type(rig, "@");
    REQUIRE_SHOWN(rig, "500/500");
    rig_free(rig);
}
