#include "ui/common/screen_form.h"
#include "ui/rig.h"

static struct rig *over_ssh(void)
{
    return rig_new(worlds_sample("armoury"), (struct visitor){"ada", RIG_KEY, true});
}

TEST(logging_in_leads_back_to_the_lobby_with_the_accounts_options)
{
    struct rig *rig = rig_in_lobby();

    rig->account_options = "viewport=snap width=60";
    rig_type(rig, "lAdé\177a\rwrong\r");
    REQUIRE_SHOWN(rig, "Wrong name or password.");
    rig_type(rig, "\r" RIG_PASSWORD "\r");
    REQUIRE_SHOWN(rig, "Logged in as Ada");
    REQUIRE_HIDDEN(rig, "register");
    ck_assert_int_eq(rig->grid.size.width, 60);
    ck_assert_int_eq(rig->player.options.values[OPTION_VIEWPORT], VIEWPORT_SNAP);
    rig_free(rig);
}

TEST(a_password_sends_no_byte_and_is_wiped_once_handed_on)
{
    static const char zeros[LINE_EDITOR_SIZE];
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "lAda\r");
    for (const char *key = "secret"; *key; key++) {
        rig_press(rig, (uint32_t)*key);
        ck_assert_int_eq(rig->frame_bytes, 0);
    }
    player_key(&rig->player, KEY_ENTER);
    REQUIRE_CALLED(rig, "log_in Ada secret");

    const struct form *form = &((const struct form_screen *)rig->player.screens.top->state)->form;
    ck_assert_mem_eq(form_text(form, 1), zeros, sizeof zeros);
    rig_free(rig);
}

TEST(in_a_field_backspace_only_erases_and_control_c_cancels)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "lab\177\177\177\177");
    REQUIRE_SHOWN(rig, "Name:");
    rig_type(rig, "\003");
    REQUIRE_SHOWN(rig, "Welcome");
    REQUIRE_NOT_CALLED(rig, "quit");
    rig_free(rig);
}

TEST(registering_wants_the_same_password_twice)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "rAda\rone\rtwo\r");
    REQUIRE_SHOWN(rig, "do not match");
    REQUIRE_NOT_CALLED(rig, "create_account");
    rig_type(rig, "three\rthree\r");
    REQUIRE_CALLED(rig, "create_account Ada three");
    rig_free(rig);
}

TEST(a_password_that_is_too_long_is_never_cut)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "lAda\r");
    for (int i = 0; i <= PASSWORD_MAX; i++)
        rig_key(rig, 'x');
    rig_type(rig, "\r");
    REQUIRE_SHOWN(rig, "too long");
    REQUIRE_NOT_CALLED(rig, "log_in");
    rig_free(rig);
}

TEST_LOOP(the_ssh_user_name_is_offered_and_typing_replaces_it, 2)
{
    struct rig *rig = over_ssh();

    rig_type(rig, "r");
    REQUIRE_SHOWN(rig, "ada");
    rig_type(rig, iteration == 0 ? "\rpw\rpw\r" : "Bo\rpw\rpw\r");
    REQUIRE_CALLED(rig, iteration == 0 ? "create_account ada pw" : "create_account Bo pw");
    REQUIRE_HIDDEN(rig, "Link your SSH key");
    rig_free(rig);
}

TEST_LOOP(a_log_in_by_password_offers_to_link_the_key, 2)
{
    struct rig *rig = over_ssh();

    rig_type(rig, "lAda\r" RIG_PASSWORD "\r");
    REQUIRE_SHOWN(rig, "Link your SSH key");
    rig_type(rig, iteration == 0 ? "y" : "ny");
    REQUIRE_HIDDEN(rig, "Link your SSH key");
    ck_assert(rig->has_own_key == (iteration == 0));
    rig_free(rig);
}

TEST(an_account_links_and_removes_keys_and_changes_its_password)
{
    struct rig *rig = over_ssh();

    rig_type(rig, "lAda\r" RIG_PASSWORD "\raL");
    REQUIRE_SHOWN(rig, RIG_KEY " 2021-03-04 (in use)");
    rig_type(rig, "anby");
    REQUIRE_NOT_CALLED(rig, "remove_key SHA256:other");
    REQUIRE_HIDDEN(rig, RIG_KEY);
    REQUIRE_SHOWN(rig, "link this key");
    rig_type(rig, "Pold\rnew\rnew\r");
    REQUIRE_CALLED(rig, "change_password old new");
    REQUIRE_SHOWN(rig, "password is changed");
    rig_free(rig);
}

TEST(no_password_is_asked_for_where_none_may_be_sent)
{
    struct rig *rig = rig_new(worlds_sample("armoury"), (struct visitor){0});

    rig_type(rig, "l");
    REQUIRE_SHOWN(rig, "no passwords");
    rig_type(rig, "r");
    REQUIRE_HIDDEN(rig, "Name:");
    rig_type(rig, "pQ");
    REQUIRE_SHOWN(rig, "will be lost");
    rig_type(rig, "y");
    REQUIRE_CALLED(rig, "leave");
    rig_free(rig);
}

TEST(a_guest_who_registers_on_leaving_does_so_before_the_game_is_let_go)
{
    struct rig *rig = rig_in_lobby();

    rig_type(rig, "pQyy\033");
    REQUIRE_NOT_CALLED(rig, "leave");
    rig_type(rig, "QyyAda\rpw");
    ck_assert(!player_shows_game(&rig->player));
    rig_type(rig, "\rpw\r");
    REQUIRE_CALLED(rig, "create_account Ada pw\nleave\n");
    REQUIRE_SHOWN(rig, "Logged in as Ada");
    rig_type(rig, "p\003y");
    REQUIRE_SHOWN(rig, "Logged in as Ada");
    rig_free(rig);
}
