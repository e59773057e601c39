#include "game/knowledge.h"
#include "ui/rig.h"

static struct rig *with_items(void)
{
    struct rig *rig =
        rig_in_game("########\n#@k...r#\n########\n",
                    "lit = yes\n[legend]\nk = item dart\nr = monster rat\n"
                    "[hero]\nitems = stick sword tonic\n"
                    "[item stick]\ntype = weapon\nattack = 3\ndamage = 1\n"
                    "[item sword]\ntype = weapon\nattack = 2\ndamage = 5\ndescription = Sharp.\n"
                    "[item tonic]\ntype = potion\nstat = strength\neffect = -2\n"
                    "[item dart]\ntype = missile\ndamage = 50\nattack = 50\n"
                    "[monster rat]\nglyph = r\nspeed = 1\n",
                    NULL);

    rig_type(rig, "tl");
    return rig;
}

TEST(a_letter_shows_an_item_and_enter_does_the_obvious_thing)
{
    struct rig *rig = with_items();

    rig_type(rig, "ib");
    REQUIRE_SHOWN(rig, "Sharp.");
    REQUIRE_SHOWN(rig, "Enter equip");
    rig_type(rig, "\r");
    REQUIRE_SHOWN(rig, "#@");
    ck_assert_str_eq(actor_equipped(&rig->hero->actor, SLOT_WEAPON)->kind->id, "sword");
    rig_type(rig, "i");
    REQUIRE_SHOWN(rig, "sword (in hand)");
    rig_free(rig);
}

TEST(gear_is_compared_with_what_is_equipped)
{
    struct rig *rig = with_items();

    rig_type(rig, "eaib");
    REQUIRE_SHOWN(rig, "Compared with your stick");
    REQUIRE_SHOWN(rig, "1 worse");
    REQUIRE_SHOWN(rig, "4 better");
    rig_free(rig);
}

TEST(a_command_lists_only_what_suits_it)
{
    struct rig *rig = with_items();

    rig_type(rig, "r");
    REQUIRE_SHOWN(rig, "nothing to read");
    rig_type(rig, "qa");
    REQUIRE_HIDDEN(rig, "stick");
    rig_type(rig, "cy@");
    REQUIRE_SHOWN(rig, "8/10");
    rig_free(rig);
}

TEST(an_item_keeps_its_letter)
{
    struct rig *rig = with_items();

    rig_type(rig, "paibpi");
    REQUIRE_HIDDEN(rig, "sword");
    REQUIRE_SHOWN(rig, "c  ! a tonic");
    rig_free(rig);
}

TEST(a_throw_is_aimed_at_the_nearest_enemy)
{
    struct rig *rig = with_items();

    rig_type(rig, "fd");
    REQUIRE_SHOWN(rig, "#@****r#");
    rig_type(rig, "\r");
    ck_assert_ptr_null(actor_item_by_letter(&rig->hero->actor, 'd'));
    REQUIRE_TEXT(rig_row(rig, 0), "rat");
    rig_free(rig);
}
