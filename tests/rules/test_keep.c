/* The branches of the campaign's plot. The hero is carried from scene to scene; the bot walks. */
#include "game/stage.h"
#include "rules/arrival.h"
#include "rules/rules.h"
#include "rules/scenery.h"
#include "rules/spawn.h"
#include "support/play.h"

static const struct thing *thing(const struct hero *hero, const char *id)
{
    const struct thing *found = catalogue_find(&hero->game->world->catalogue, id);
    REQUIRE(found, "the keep has no %s", id);
    return found;
}

static bool any(const struct hero *hero, const char *id)
{
    return scenery_any(hero->game->stage, thing(hero, id), NULL);
}

static void read_panels(struct hero *hero)
{
    while (hero_panel(hero) && !hero_panel(hero)->question &&
           hero->game->outcome == OUTCOME_PLAYING)
        play(hero, "!");
}

static void visit(struct hero *hero, const char *level)
{
    play_goto(hero, world_find_level(hero->game->world, level));
    read_panels(hero);
}

static struct hero *start_at(const char *level)
{
    struct hero *hero = play_world(worlds_shipped("keep"), 1);
    hero->actor.stats[STAT_HEALTH] = (struct stat_value){STAT_MAX, STAT_MAX};
    hero->actor.stats[STAT_STRENGTH] = (struct stat_value){STAT_MAX, STAT_MAX};
    visit(hero, level);
    return hero;
}

static bool holds(const struct hero *hero, const struct thing *sought, struct point at)
{
    return sought->kind == THING_MARKER ? level_has_marker(hero->game->stage->level, sought, at)
                                        : scenery_is_at(hero->game->stage, sought, at);
}

/* Sets the hero down beside the first such thing, and moves towards it. */
static void walk_into(struct hero *hero, const char *id)
{
    const struct thing *sought = thing(hero, id);
    struct size size = game_level_size(hero->game);
    for (int i = 0; i < size.width * size.height; i++) {
        struct point at = {i % size.width, i / size.width};
        for (int way = 0; way < DIRECTION_COUNT && holds(hero, sought, at); way++) {
            struct point from = point_subtract(at, point_step((struct point){0, 0}, way));
            if (game_is_free(hero->game, hero->game->stage, from) && !holds(hero, sought, from)) {
                arrival_place(hero, from);
                rules_apply(hero, (struct command){.kind = COMMAND_MOVE, .direction = way});
                read_panels(hero);
                return;
            }
        }
    }
    test_fail(__FILE__, __LINE__, "cannot get at %s in %s", id, game_level_name(hero->game));
}

static void slay_all(struct hero *hero, const char *id)
{
    while (any(hero, id))
        walk_into(hero, id);
}

static void take(struct hero *hero, const char *id)
{
    walk_into(hero, id);
    play(hero, "g");
    read_panels(hero);
    ck_assert_int_eq(play_count_carried(hero, id), 1);
}

static void drink(struct hero *hero, const char *id)
{
    char letter = actor_item_of_kind(&hero->actor, thing(hero, id))->letter;
    rules_apply(hero, (struct command){.kind = COMMAND_USE, .letter = letter});
}

TEST(the_wards_potions_switch_the_light_and_its_key_opens_every_gate)
{
    struct hero *hero = start_at("ward");
    ck_assert(any(hero, "bug") && any(hero, "snake") && any(hero, "gate"));
    ck_assert(game_level_size(hero->game).width > 80 && game_level_size(hero->game).height > 24);
    take(hero, "potion-of-darkness");
    drink(hero, "potion-of-darkness");
    REQUIRE_SAID(hero, "dark enough");
    take(hero, "potion-of-light");
    drink(hero, "potion-of-light");
    ck_assert(hero->game->stage->lit);
    drink(hero, "potion-of-darkness");
    ck_assert(!hero->game->stage->lit);
    take(hero, "gate-key");
    ck_assert(!any(hero, "gate"));
}

TEST(the_boat_holds_one_flask)
{
    struct hero *hero = start_at("ward");
    walk_into(hero, "rowing-boat");
    walk_into(hero, "rowing-boat");
    REQUIRE_SAID(hero, "Not without the light.");
    ck_assert_int_eq(play_count_carried(hero, "oil-flask"), 1);
}

TEST_LOOP(marta_gives_her_key_for_the_tinderbox_asked_or_not, 2)
{
    struct hero *hero = start_at("hall");
    if (iteration == 0) {
        walk_into(hero, "marta");
        walk_into(hero, "marta");
        REQUIRE_SAID(hero, "iron key first");
    }
    ck_assert_int_eq(play_count_carried(hero, "brass-key"), 0);
    slay_all(hero, "larder-king");
    slay_all(hero, "cave-rat");
    take(hero, "tinderbox");
    if (iteration == 1)
        walk_into(hero, "kitchen");
    walk_into(hero, "marta");
    ck_assert_int_eq(play_count_carried(hero, "brass-key"), 1);
    ck_assert(any(hero, "lit-hearth") && !any(hero, "cold-lamp") && hero->game->stage->lit);
}

TEST_LOOP(the_wheel_that_is_turned_decides_the_foundry, 2)
{
    bool floods = iteration == 1;
    struct hero *hero = start_at("cistern");
    walk_into(hero, floods ? "sea-wheel" : "foundry-wheel");
    play(hero, "N");
    ck_assert(any(hero, "flooded-shaft"));
    walk_into(hero, floods ? "foundry-wheel" : "sea-wheel");
    play(hero, "Y");
    ck_assert(!any(hero, "flooded-shaft") && !any(hero, "sea-wheel"));

    visit(hero, "foundry");
    ck_assert(any(hero, "furnace") != floods && any(hero, "slag-hound") != floods);
    ck_assert(any(hero, "oil-flask") != floods && any(hero, "drowned-founder") == floods);
    walk_into(hero, "anvil");
    walk_into(hero, "anvil");
    ck_assert_int_eq(play_count_carried(hero, floods ? "mace" : "sunsteel-blade"), 1);
}

TEST(the_moths_stop_an_open_flame_until_they_have_shown_how)
{
    struct hero *hero = start_at("cellar");
    for (int attempt = 0; attempt < 3; attempt++) {
        walk_into(hero, "moth-drift");
        REQUIRE_SAID(hero, "drive you back");
    }
    walk_into(hero, "moth-drift");
    ck_assert(holds(hero, thing(hero, "moth-drift"), hero->actor.position));
    ck_assert_int_eq(hero->lantern.flame, FLAME_SHUTTERED);
}

static const char *const swivels[] = {"west",       "north-west", "north-east", "east",
                                      "south-west", "far",        "south"};

/* The beam may go round either way, and then the south swivel is not on its path. */
TEST(four_of_the_128_settings_of_the_swivels_melt_the_wax)
{
    int solutions = 0;
    for (unsigned turned = 0; turned < 1U << COUNT_OF(swivels); turned++) {
        struct hero *hero = start_at("gallery");
        const struct thing *rising = thing(hero, "rising-swivel");
        const struct thing *falling = thing(hero, "falling-swivel");
        for (size_t i = 0; i < COUNT_OF(swivels); i++) {
            bool rises = turned >> i & 1;
            scenery_replace_at_marker(hero->game, rises ? falling : rising,
                                      rises ? rising : falling, thing(hero, swivels[i]));
        }
        walk_into(hero, "south");
        solutions += !any(hero, "wax-seal");
    }
    ck_assert_int_eq(solutions, 4);
}

TEST(wren_solves_the_gallery_for_whoever_has_tried_long_enough)
{
    struct hero *hero = start_at("gallery");
    for (int turnings = 0; turnings < 30; turnings++) {
        ck_assert_ptr_null(hero_panel(hero));
        walk_into(hero, "south");
    }
    play(hero, "Y");
    ck_assert(!any(hero, "wax-seal") && !any(hero, "lens"));
    ck_assert_int_eq(play_count_carried(hero, "fire-opal"), 0);
}

TEST(each_stair_down_leads_to_a_checkpoint_and_a_new_goal)
{
    struct hero *hero = start_at("ward");
    struct game *game = hero->game;
    while (!any(hero, "hoist")) {
        const struct level_plan *above = game->stage->plan;
        walk_into(hero, "stairs-down");
        buffer_free(&game->checkpoint.snapshot);
        free(game->goal);
        game->goal = NULL;
        /* The gallery first reminds the hero of the whistle. */
        for (int tries = 0; tries < 2 && game->stage->plan == above; tries++)
            play(hero, ">");
        read_panels(hero);
        REQUIRE(game->checkpoint.snapshot.length > 0 && game->goal != NULL, "below %s", above->id);
    }
}

TEST(the_black_mirror_works_only_in_the_dark)
{
    struct hero *hero = start_at("gallery");
    const struct level *level = hero->game->stage->level;
    walk_into(hero, "black-mirror");
    REQUIRE_SAID(hero, "ONLY WORKS IN THE DARK");
    take(hero, "potion-of-darkness");
    drink(hero, "potion-of-darkness");
    walk_into(hero, "black-mirror");
    ck_assert(level_has_marker(level, thing(hero, "den"), hero->actor.position));
}

static void follow_wren(struct hero *hero)
{
    static const char *const meetings[] = {"first-meeting", "second-meeting", "third-meeting"};
    visit(hero, "crypt");
    for (size_t i = 0; i < COUNT_OF(meetings); i++) {
        walk_into(hero, meetings[i]);
        ck_assert_int_eq(play_count_monsters(hero, "wren"), 1);
    }
    ck_assert(scenery_any(hero->game->stage, thing(hero, "wren"), thing(hero, "last-stand")));
}

static void raise_the_gloam(struct hero *hero)
{
    visit(hero, "well");
    while (any(hero, "cold-lamp")) {
        ck_assert(!any(hero, "false-wren"));
        walk_into(hero, "cold-lamp");
    }
    slay_all(hero, "tendril");
    slay_all(hero, "false-wren");
    ck_assert(any(hero, "gloam") && any(hero, "gate") && !any(hero, "burning-well-lamp"));
}

/* Lights a lamp, and deals one blow from beside it. */
static void strike_by_lamplight(struct hero *hero, const char *id)
{
    if (!hero->view.refuge)
        walk_into(hero, "well-lamp");
    for (int turns = 0; turns < 100; turns++) {
        struct point foe = play_monster(hero, id)->position;
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            if (point_equal(point_step(hero->actor.position, way), foe)) {
                rules_apply(hero, (struct command){.kind = COMMAND_MOVE, .direction = way});
                read_panels(hero);
                return;
            }
        }
        play(hero, ".");
    }
    test_fail(__FILE__, __LINE__, "%s does not come", id);
}

TEST(the_gloam_is_hurt_only_by_lamplight_and_swallows_the_lamp)
{
    struct hero *hero = start_at("crypt");
    raise_the_gloam(hero);
    actor_change_stat(&hero->actor, STAT_STRENGTH, 30 - STAT_MAX, true);
    struct actor *gloam = play_monster(hero, "gloam");
    for (int blow = 0; blow < 10; blow++)
        walk_into(hero, "gloam");
    ck_assert_int_eq(play_health(gloam), gloam->stats[STAT_HEALTH].maximum);

    while (!any(hero, "lamp-stump"))
        strike_by_lamplight(hero, "gloam");
    int health = play_health(gloam);
    for (int blow = 0; blow < 10; blow++)
        walk_into(hero, "gloam");
    ck_assert_int_eq(play_health(gloam), health);
    ck_assert_int_lt(health, gloam->stats[STAT_HEALTH].maximum);
}

TEST(whoever_dies_to_the_gloam_may_face_it_again_unhurt)
{
    struct hero *hero = start_at("crypt");
    raise_the_gloam(hero);
    while (!game_awaits_retry(hero->game))
        play(hero, ".");
    play(hero, "Y");
    ck_assert(any(hero, "gloam") && !any(hero, "false-wren"));
    ck_assert_int_eq(play_health(&hero->actor), STAT_MAX);
    REQUIRE_TEXT(hero->game->goal, "Light a lamp");
}

static void win_the_flame(struct hero *hero)
{
    raise_the_gloam(hero);
    while (any(hero, "gloam"))
        strike_by_lamplight(hero, "gloam");
    while (any(hero, "shrunken-gloam"))
        strike_by_lamplight(hero, "shrunken-gloam");
    ck_assert(!any(hero, "gate") && !any(hero, "tendril"));
    walk_into(hero, "hoist");
    play(hero, ">");
}

enum whistle { WHISTLE_NEVER, WHISTLE_AT_ONCE, WHISTLE_FETCHED_LATER, WHISTLE_COUNT };

TEST_LOOP(the_whistle_decides_the_ending, WHISTLE_COUNT)
{
    struct hero *hero = start_at("gallery");
    if (iteration == WHISTLE_AT_ONCE)
        take(hero, "tin-whistle");
    follow_wren(hero);
    walk_into(hero, "hale");
    ck_assert(!any(hero, "gate"));
    if (iteration == WHISTLE_FETCHED_LATER) {
        visit(hero, "gallery");
        take(hero, "tin-whistle");
        visit(hero, "crypt");
        walk_into(hero, "hale");
    }
    ck_assert_int_eq(play_count_carried(hero, "keepers-coat"), iteration != WHISTLE_NEVER);

    win_the_flame(hero);
    walk_into(hero, "beacon");
    ck_assert_int_eq(hero->game->outcome, OUTCOME_WON);
    REQUIRE_TEXT(hero->game->ending,
                 iteration == WHISTLE_NEVER ? "became its keeper" : "keeper home");
}
