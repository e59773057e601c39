/* Choosing and using lenses, the key of the flame, and the hazards of living terrain. */
#include "ui/rig.h"

#include "game/foresight.h"
#include "game/offer.h"
#include "rules/rules.h"

static const char things[] =
    "[item ray]\ntype = lens\nfrequency = 1\naim = bolt\ncauses = harm 4\ncost = 15\n"
    "[item beam]\ntype = lens\nfrequency = 1\naim = beam\ncauses = harm 3\ncost = 20\n"
    "[item ring]\ntype = lens\nfrequency = 1\ncauses = fire 3\nradius = 1\ncost = 5\n"
    "[monster rat]\nglyph = r\nhealth = 30\ndamage = 5\nhunt = 90\n"
    "[monster toad]\nglyph = t\nhealth = 9\nguard = 1\n"
    "[terrain gas]\nlike = floor\nfumes = yes\ncatches = 100\nignites = blast\n"
    "[terrain blast]\nlike = fire\nlasts = 2\ncauses = harm 16\n"
    "[terrain deep]\nlike = water\nlingers = yes\ncauses = douse 25\n"
    "[terrain steam]\nlike = floor\nlingers = yes\ncauses = harm 2\n"
    "[terrain dust]\nlike = floor\nlasts = 2\nleaves = rock\n"
    "[terrain rock]\nlike = floor\nlasts = 1\ncauses = harm 22\n"
    "[terrain drop]\nlike = obstacle\nfall = 8\n"
    "[item dart]\ntype = missile\n[item axe]\ntype = weapon\n"
    "[legend]\nr = monster rat\nt = monster toad\ng = gas\nW = deep\ns = steam\nd = dust\n"
    "X = drop\n/ = item dart\n) = item axe\n"
    "[level below]\nname = Below\nmap = test.map\n";

static struct rig *start(const char *map, const char *hero)
{
    char *ini = xasprintf("next = below\n%s[hero]\noil = 1000\nhealth = 40\n%s", things, hero);
    struct rig *rig = rig_in_game(map, ini, NULL);
    free(ini);
    return rig;
}

TEST(an_offer_says_what_lenses_do_and_waits_for_a_letter_and_enter)
{
    struct rig *rig = start("@...\n", "lens_depths = 1\n");
    const struct thing *second = offer_to(rig->hero).lenses[1];
    REQUIRE_SHOWN(rig, "Ray (a power, 15 oil a use)");
    rig_type(rig, "b");
    ck_assert_int_eq(rig->commands, 0);
    rig_press(rig, KEY_ENTER);
    ck_assert_ptr_nonnull(actor_item_of_kind(&rig->hero->actor, second));
    REQUIRE_SHOWN(rig, "Press Z to use it.");
    rig_type(rig, "@");
    REQUIRE_SHOWN(rig, second->name);
    rig_free(rig);
}

TEST_LOOP(an_offer_can_be_put_off_by_esc_or_by_playing_on, 2)
{
    struct rig *rig = start("@...\n", "lens_depths = 1\n");
    rig_press(rig, iteration ? 'l' : KEY_ESCAPE);
    REQUIRE_POINT(rig->hero->actor.position, iteration, 0);
    REQUIRE_HIDDEN(rig, "Choose a lens");
    REQUIRE_TEXT(rig_row(rig, 23), "Z new lens");
    rig_type(rig, "Z");
    REQUIRE_SHOWN(rig, "Choose a lens");
    rig_free(rig);
}

TEST(the_flame_key_never_passes_through_bright_on_the_way_to_another_flame)
{
    static const enum flame order[] = {FLAME_SHUTTERED, FLAME_LOW, FLAME_BRIGHT, FLAME_LOW,
                                       FLAME_SHUTTERED};
    struct rig *rig = start("@...\n", "");
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        rig_type(rig, "F");
        ck_assert_int_eq(rig->hero->lantern.flame, order[i]);
    }
    rig_type(rig, "FlF");
    ck_assert_int_eq(rig->hero->lantern.flame, FLAME_SHUTTERED);
    rig_free(rig);
}

TEST(a_beam_is_drawn_past_its_target_and_strikes_all_in_line)
{
    struct rig *rig = start("@.tt..#\n", "items = beam\n");
    rig_type(rig, "Z");
    REQUIRE_SHOWN(rig, "@*tt**");
    REQUIRE_SHOWN(rig, "20 of your 1000 oil");
    rig_type(rig, "\tZ");
    for (size_t i = 0; i < 2; i++)
        ck_assert_int_eq(actor_stat(rig->hero->game->stage->monsters[i], STAT_HEALTH), 6);
    REQUIRE_TEXT(rig_row(rig, 23), "toad 6/9");
    rig_free(rig);
}

static const struct {
    const char *map, *hero, *keys, *question;
} hazards[] = {
    {"@X\n", "", "l", "jump into the drop: 8 harm"},
    {"@.g\n", "", "vbl", "flame would set off the gas"},
    {"@g\n", "", "vb", "flame would set off the gas"},
    {"@gg\n", "", "ll", NULL},
    {"@W\n", "", "l", "the deep, which would put out your flame"},
    {"@WW\n", "", "vsll", NULL},
    {"@ss\n", "", "l", "step into the steam"},
    {"@ss\n", "", "lyl", NULL},
    {"@ss\n", "", "ly.", "standing in the steam"},
    {"@d\n", "", "l", "rock is about to strike"},
    {"@.\n", "items = ring\n", "Z", "ring would catch you too"},
    {"@.\n", "items = ring\nresists = burning\n", "Z", NULL},
    {"..@r\n", "parting_blow = 50\n", "lh", NULL},
};

TEST_LOOP(living_terrain_and_lenses_ask_only_before_real_harm, COUNT_OF(hazards))
{
    struct rig *rig = start(hazards[iteration].map, hazards[iteration].hero);
    rig_type(rig, hazards[iteration].keys);
    if (hazards[iteration].question != NULL)
        REQUIRE_SHOWN(rig, hazards[iteration].question);
    else
        REQUIRE_HIDDEN(rig, "Go on?");
    rig_free(rig);
}

TEST(the_odds_of_a_parting_blow_are_shown_and_asked_about_only_if_it_could_kill)
{
    struct rig *rig = start("..@r\n", "parting_blow = 50\n");
    rig_type(rig, "l");
    REQUIRE_TEXT(rig_row(rig, 23), "parting blow 50%");
    rig_set_terminal(rig, (struct size){120, 24}, COLOR_DEPTH_NONE, false);
    REQUIRE_TEXT(rig_row(rig, 23), "parting blow 50%");
    rig->hero->actor.stats[STAT_HEALTH].current = 5;
    rig_type(rig, "h");
    REQUIRE_SHOWN(rig, "parting blow, 50% of the time");
    rig_free(rig);
}

TEST_LOOP(explore_swims_only_when_shuttered, 2)
{
    struct rig *rig = start("##########\n#@W......#\n##########\n", "");
    rig_type(rig, iteration ? "vsx" : "x");
    ck_assert_int_eq(rig->hero->actor.position.x > 2, iteration);
    rig_free(rig);
}

TEST(explore_stops_for_gear_but_not_for_a_dart)
{
    struct rig *rig = start("############\n#@/.)......#\n############\n", "");
    rig_type(rig, "x");
    REQUIRE_POINT(rig->hero->actor.position, 4, 1);
    ck_assert_int_eq(rig->hero->actor.item_count, 2);
    rig_free(rig);
}

TEST(eyes_in_the_dark_are_drawn_on_ground_that_was_never_seen)
{
    struct rig *rig = start("@......t\n", "dark_sight = 8\n");
    rig_type(rig, "F.");
    REQUIRE_HIDDEN(rig, "  t");
    rig_type(rig, "..");
    int row = rig_find(rig, "@").y;
    REQUIRE_TEXT(rig_row(rig, row), "t");
    rig_free(rig);
}

TEST(the_last_screen_gives_the_best_the_build_the_last_turns_and_the_timeline)
{
    struct rig *rig = start("@...\n", "items = ray dart\n");
    rig_set_terminal(rig, (struct size){80, 40}, COLOR_DEPTH_NONE, false);
    rig_type(rig, "FQ!");
    screen_end_open(&rig->player, &(struct game_ending){.rank = 2, .best_before = 4321});
    static const char *const parts[] = {"Your best     4321", "Lenses        ray",
                                        "You shutter the lantern.", "took the ray", "a dart"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        REQUIRE_SHOWN(rig, parts[i]);
    rig_free(rig);
}

TEST(the_flame_keys_say_what_a_step_up_costs_and_cost_the_same)
{
    struct rig *rig = start("@...\n", "flare = 25\n");
    rig_type(rig, "F");
    REQUIRE_SHOWN(rig, "twice for bright");
    rig_type(rig, "FF");
    REQUIRE_SHOWN(rig, "bright, for 25 oil.");
    ck_assert_int_eq(rig->hero->lantern.oil, 975);
    rig_type(rig, "v");
    REQUIRE_SHOWN(rig, "(25 oil a step up)");
    rig_free(rig);
}

TEST(a_wound_from_an_effect_names_its_cause_and_its_size)
{
    struct rig *rig = start("@s.t\n", "items = ray\n");
    rig_type(rig, "ZZ");
    REQUIRE_SHOWN(rig, "The ray wounds the toad for 4.");
    rig_type(rig, "ly");
    REQUIRE_SHOWN(rig, "The steam wounds you for 2.");
    rig_free(rig);
}

TEST(an_aim_at_bare_ground_says_so)
{
    struct rig *rig = start("@...\n", "items = ray\n");
    rig_type(rig, "Zl");
    REQUIRE_SHOWN(rig, "You aim at the floor.");
    rig_free(rig);
}

TEST(a_burster_threatens_no_blow)
{
    struct rig *rig = start("@.p\n", "parting_blow = 50\n[legend]\np = monster puff\n"
                                     "[monster puff]\nglyph = p\nhunt = 50\nburst = 90\n"
                                     "damage = 0\ncauses = confusion 3\n");
    struct actor *puff = rig->hero->game->stage->monsters[0];
    puff->position.x = 1;
    puff->mind.awareness = AWARENESS_HUNTING;
    rig_type(rig, ";\t\r");
    REQUIRE_SHOWN(rig, "You hit it");
    REQUIRE_HIDDEN(rig, "It hits you");
    REQUIRE_HIDDEN(rig, "parting blow");
    rig_free(rig);
}

TEST(the_dead_risk_no_parting_blow)
{
    struct rig *rig = start("..@r\n", "parting_blow = 50\n");
    rig_type(rig, "l");
    rig->hero->actor.stats[STAT_HEALTH].current = 1;
    for (int i = 0; i < 20 && rig->hero->game->outcome == OUTCOME_PLAYING; i++)
        rules_apply(rig->hero, (struct command){.kind = COMMAND_WAIT});
    ck_assert_int_eq(rig->hero->game->outcome, OUTCOME_DIED);
    REQUIRE_HIDDEN(rig, "parting blow");
    rig_free(rig);
}

TEST(the_fight_key_tells_what_would_get_through_a_shield)
{
    struct rig *rig = start("@k\n", "[legend]\nk = monster king\n"
                                    "[monster king]\nglyph = k\nshield = 99\nweakness = water\n");
    rig_type(rig, "\t");
    REQUIRE_SHOWN(rig, "cannot harm the king, except while it stands in water.");
    rig_free(rig);
}

TEST(a_lens_says_whom_it_protects_and_when_it_burns_oil)
{
    struct rig *rig = start("@.\n", "items = ember\n[item ember]\ntype = lens\naim = blow\n"
                                    "causes = burning 3\ncost = 3\nresists = poison\n");
    rig_set_terminal(rig, (struct size){80, 50}, COLOR_DEPTH_NONE, false);
    rig_type(rig, "@");
    REQUIRE_SHOWN(rig, "Each wound that you deal burns");
    REQUIRE_SHOWN(rig, "makes you");
    rig_free(rig);
}

TEST(the_status_row_drops_an_article_to_fit_a_long_name)
{
    struct rig *rig = start("@w\n", "[legend]\nw = monster warden\n[monster warden]\nglyph = w\n"
                                    "name = the Warden of Night\nhealth = 90\n");
    REQUIRE_TEXT(rig_row(rig, 23), " Warden of Night 90/90");
    rig_free(rig);
}
