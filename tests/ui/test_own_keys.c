#include "base/text.h"
#include "ui/keymap_own.h"
#include "ui/rig.h"

static struct rig *in_corridor(void)
{
    return rig_in_game("#########\n#@......#\n#########\n", "lit = yes", NULL);
}

/* Opens the list of keys, types `keys` on the action's row, and closes the list. */
static void edit(struct rig *rig, enum key_action action, const char *keys)
{
    rig_type(rig, "=\t");
    for (int row = KEYMAP_MOVE; row < (int)action; row++)
        rig_key(rig, KEY_DOWN);
    rig_type(rig, keys);
    rig_type(rig, "\033\033");
}

static enum key_action action_of(const struct rig *rig, uint32_t key)
{
    return keymap_lookup(player_keymap(&rig->player), key);
}

TEST(a_key_is_added_replaced_unbound_and_reset)
{
    const enum key_action east = KEYMAP_MOVE + DIRECTION_EAST;
    struct rig *rig = in_corridor();

    ck_assert_ptr_null(rig->player.own_keymap);
    edit(rig, east, "\rö");
    REQUIRE_CALLED(rig, "options_changed");
    rig_type(rig, "öl");
    ck_assert_int_eq(rig->hero->actor.position.x, 3);
    edit(rig, east, " x");
    rig_type(rig, "xlö");
    ck_assert_int_eq(rig->hero->actor.position.x, 4);
    edit(rig, east, "u");
    ck_assert_int_eq(action_of(rig, KEY_RIGHT), KEYMAP_UNBOUND);
    ck_assert_int_eq(action_of(rig, 'x'), KEYMAP_EXPLORE);
    edit(rig, east, "r");
    ck_assert_ptr_null(rig->player.own_keymap);
    edit(rig, east, " xRn");
    ck_assert_int_eq(action_of(rig, 'x'), east);
    edit(rig, east, "Ry");
    ck_assert_ptr_null(rig->player.own_keymap);
    rig_free(rig);
}

TEST(help_hints_and_stories_show_the_players_keys)
{
    struct rig *rig = in_corridor();
    char text[32];

    edit(rig, KEYMAP_HELP, "\r%");
    edit(rig, KEYMAP_OPEN, " x");
    rig_type(rig, "$");
    REQUIRE_SHOWN(rig, "Press % for help");
    rig_type(rig, "%");
    REQUIRE_SHOWN(rig, "x          open or unlock");
    keymap_expand(player_keymap(&rig->player), "{open} {explore}", text, sizeof text);
    ck_assert_str_eq(text, "x (no key)");
    rig_free(rig);
}

TEST(nobody_is_locked_out)
{
    struct rig *rig = in_corridor();
    struct diagnostics diagnostics = {0};

    edit(rig, KEYMAP_QUIT, "u");
    edit(rig, KEYMAP_WAIT, "\r=\r\r\r~");
    ck_assert_ptr_null(rig->player.own_keymap);

    /* Menus keep their arrows, whatever those do in a game. */
    edit(rig, KEYMAP_WAIT, "\r%");
    keymap_own_bind(&rig->player.own_keymap, &rig->keymap, KEYMAP_REDRAW, KEY_DOWN, true);
    rig_type(rig, "=");
    rig_press(rig, KEY_DOWN);
    REQUIRE_SHOWN(rig, "> b");

    /* A reload moves the options to the player's key for waiting. */
    ck_assert(keymap_build(&rig->keymap,
                           &(struct keymap_binding){.command = "options", .keys = "%"}, 1,
                           &diagnostics));
    ck_assert_int_eq(action_of(rig, '%'), KEYMAP_OPTIONS);
    rig_free(rig);
}

TEST(own_keys_come_with_the_account_and_go_before_the_operators)
{
    struct rig *rig = rig_in_lobby();
    struct diagnostics diagnostics = {0};
    struct buffer text = {0};

    player_logged_in(&rig->player, "alder",
                     "keys.open=ж,Comma,=,Space,Esc,+,F5,F6 keys.close= keys.rest+=F9 keys.new=a "
                     "keys. keys.look",
                     false);
    player_encode_options(&rig->player, &text);
    ck_assert_str_eq(strstr(buffer_text(&text), "keys."),
                     "keys.open=ж,Comma,=,Space,+,F5 keys.close= keys.rest+=F9");
    ck_assert(keymap_build(&rig->keymap,
                           &(struct keymap_binding){.command = "rest", .keys = "F5 F7"}, 1,
                           &diagnostics));
    ck_assert_int_eq(action_of(rig, KEY_F1 + 4), KEYMAP_OPEN);
    ck_assert_int_eq(action_of(rig, KEY_F1 + 6), KEYMAP_REST);
    ck_assert_int_eq(action_of(rig, 'c'), KEYMAP_UNBOUND);
    buffer_free(&text);
    rig_free(rig);
}

TEST(a_key_that_the_first_release_left_free_stays_free_for_the_operator)
{
    for (const char *name = "EFGIMPRXZ0!#$%&'()*+-/:[\\]^`{|}"; *name; name++) {
        const struct keymap_binding binding = {.command = "quit", .keys = (char[]){*name, '\0'}};
        struct diagnostics diagnostics = {0};
        struct keymap keymap;

        REQUIRE(keymap_build(&keymap, &binding, 1, &diagnostics), "%c", *name);
        ck_assert_int_eq(keymap_lookup(&keymap, (uint32_t)*name), KEYMAP_QUIT);
    }
}

TEST(other_alphabets_act_by_their_place_on_the_keyboard)
{
    struct rig *rig = in_corridor();

    rig_type(rig, "дλ\u05da");
    ck_assert_int_eq(rig->hero->actor.position.x, 4);
    rig_type(rig, "ก");
    REQUIRE_SHOWN(rig, "layout");
    edit(rig, KEYMAP_MOVE + DIRECTION_WEST, "\rд");
    rig_type(rig, "д");
    ck_assert_int_eq(rig->hero->actor.position.x, 3);
    player_leave_game(&rig->player);
    rig_set_terminal(rig, (struct size){80, 24}, COLOR_DEPTH_16, true);
    rig_type(rig, "д");
    REQUIRE_SHOWN(rig, "Name:");
    rig_free(rig);
}
