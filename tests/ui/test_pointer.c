/* The mouse, from a terminal's bytes to what it does; and the size of a map of tiles. */
#include "term/keyboard.h"
#include "ui/pointer.h"
#include "ui/rig.h"

#include <stdio.h>

enum { LEFT = 0, RIGHT = 2, HOVER = 35, WHEEL_DOWN = 65, ON_TILES = 256 };

static const char things[] = "lit = yes\nsight = 20\n[hero]\nitems = dart\n"
                             "[item dart]\ntype = missile\ndamage = 7\n"
                             "[legend]\np = monster pig\n"
                             "[monster pig]\nglyph = p\nhealth = 90\nhunt = 0\nwander = 0\n";

static void feed(struct rig *rig, struct keyboard keyboard, const char *bytes)
{
    const uint8_t *next = (const uint8_t *)bytes;
    const uint8_t *end = next + strlen(bytes);
    for (uint32_t key; (key = keyboard_next(&keyboard, &next, end)) != KEY_NONE;) {
        ck_assert(key & KEY_MOUSE);
        rig_press(rig, pointer_use(&rig->player, mouse_from_key(key), &rig->grid));
    }
}

/* A press and its release. */
static void use(struct rig *rig, int button, struct point at)
{
    char bytes[64];
    snprintf(bytes, sizeof bytes, "\033[<%d;%d;%dM\033[<%d;%d;%dm", button, at.x + 1, at.y + 1,
             button, at.x + 1, at.y + 1);
    feed(rig, (struct keyboard){0}, bytes);
}

static struct point right_of_hero(struct rig *rig, int cells)
{
    return point_add(rig_find(rig, "@"), (struct point){cells, 0});
}

TEST(a_click_on_a_row_or_a_choice_presses_its_key)
{
    struct rig *rig = rig_in_lobby();

    use(rig, LEFT, rig_find(rig, "options"));
    use(rig, LEFT, rig_find(rig, "Mute watchers"));
    ck_assert(player_has_option(&rig->player, OPTION_MUTED));
    use(rig, WHEEL_DOWN, (struct point){0, 0});
    rig_press(rig, KEY_ENTER);
    ck_assert(player_has_option(&rig->player, OPTION_UNWATCHED));
    use(rig, LEFT, rig_find(rig, "Esc back"));
    REQUIRE_SHOWN(rig, "Welcome");
    rig_free(rig);
}

TEST(a_click_travels_and_an_old_terminal_s_report_is_not_typed)
{
    struct rig *rig = rig_in_game("@........\n", things, NULL);

    use(rig, LEFT, right_of_hero(rig, 6));
    REQUIRE_POINT(rig->hero->actor.position, 6, 0);
    struct point at = right_of_hero(rig, -4);
    char report[] = {'\033', '[', 'M', ' ', (char)('!' + at.x), (char)('!' + at.y), '\0'};
    feed(rig, (struct keyboard){.mouse_is_on = true}, report);
    REQUIRE_POINT(rig->hero->actor.position, 2, 0);
    rig_free(rig);
}

TEST(with_an_enemy_about_a_click_is_one_step_or_one_blow)
{
    struct rig *rig = rig_in_game("@..p\n", things, NULL);
    struct point pig = right_of_hero(rig, 3);

    use(rig, LEFT, pig);
    REQUIRE_POINT(rig->hero->actor.position, 1, 0);
    use(rig, LEFT, pig);
    use(rig, LEFT, pig);
    REQUIRE_POINT(rig->hero->actor.position, 2, 0);
    REQUIRE_SHOWN(rig, " the pig");
    ck_assert_int_eq(rig->commands, 3);
    rig_free(rig);
}

TEST(looking_and_the_wheel_take_no_turn_and_two_clicks_aim_and_throw)
{
    struct rig *rig = rig_in_game("@..p\n....\n", things, NULL);
    struct point pig = right_of_hero(rig, 3);

    use(rig, HOVER, pig);
    REQUIRE_SHOWN(rig, "Pig: ");
    use(rig, HOVER, right_of_hero(rig, 1));
    REQUIRE_HIDDEN(rig, "Pig: ");
    use(rig, WHEEL_DOWN, pig);
    use(rig, RIGHT, pig);
    REQUIRE_SHOWN(rig, "Esc back");
    use(rig, LEFT, (struct point){0, 3});
    rig_press(rig, KEY_ESCAPE);
    rig_type(rig, "fa");
    pig.y++;
    use(rig, LEFT, pig);
    ck_assert_int_eq(rig->commands, 0);
    use(rig, LEFT, pig);
    ck_assert_int_eq(rig->commands, 1);
    rig_free(rig);
}

TEST(the_option_switches_the_terminal_s_reports_on_and_off)
{
    struct rig *rig = rig_in_lobby();
    struct buffer out = {0};

    rig_screen(rig);
    for (int on = 1; on >= 0; on--) {
        rig->player.options.values[OPTION_MOUSE] = on;
        player_options_changed(&rig->player);
        display_update(&rig->display, &rig->grid, &rig->player.capabilities, &out);
        ck_assert_str_eq(buffer_text(&out),
                         on ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l");
        buffer_free(&out);
    }
    rig_free(rig);
}

TEST_LOOP(every_viewport_style_keeps_the_hero_among_the_tiles, VIEWPORT_STYLE_COUNT)
{
    struct rig *rig = rig_in_game("@...........................................\n", things, NULL);
    struct player *player = &rig->player;

    player->options.values[OPTION_VIEWPORT] = iteration;
    player_set_pixels(player, (struct size){10, 20}, 48);
    player_options_changed(player);
    ck_assert_int_eq(player_map_size(player).width, 16);
    for (int x = 1; x < 40; x++) {
        rig_screen(rig);
        struct point at = point_subtract(rig->hero->actor.position, player->map_origin);
        ck_assert(point_inside(at, player_map_size(player)));
        if (at.x < 15)
            use(rig, LEFT + ON_TILES, (struct point){at.x + 1, at.y});
        else
            rig_press(rig, KEY_RIGHT);
        REQUIRE_POINT(rig->hero->actor.position, x, 0);
    }
    rig_free(rig);
}
