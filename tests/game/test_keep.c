/* The branches of the campaign's plot. The hero is carried from scene to scene; the bot walks. */
#include "game/action.h"
#include "game/play.h"
#include "game/scenery.h"
#include "game/stage.h"

static const struct thing *thing(const struct game *game, const char *id)
{
    const struct thing *found = catalogue_find(&game->world->catalogue, id);
    REQUIRE(found, "the keep has no %s", id);
    return found;
}

static bool any(const struct game *game, const char *id)
{
    return scenery_any(game->stage, thing(game, id), NULL);
}

static void read_panels(struct game *game)
{
    while (game_panel(game) && !game_panel(game)->question && game->outcome == OUTCOME_PLAYING)
        play(game, "!");
}

static void visit(struct game *game, const char *level)
{
    action_goto(game, world_find_level(game->world, level), NULL, NULL);
    read_panels(game);
}

static struct game *start_at(const char *level)
{
    struct game *game = play_world(worlds_shipped("keep"), 1);
    game->hero.stats[STAT_HEALTH] = (struct stat_value){STAT_MAX, STAT_MAX};
    game->hero.stats[STAT_STRENGTH] = (struct stat_value){STAT_MAX, STAT_MAX};
    visit(game, level);
    return game;
}

static bool holds(const struct game *game, const struct thing *sought, struct point at)
{
    return sought->kind == THING_MARKER ? level_has_marker(game->stage->level, sought, at)
                                        : scenery_is_at(game->stage, sought, at);
}

/* Sets the hero down beside the first such thing, and moves towards it. */
static void walk_into(struct game *game, const char *id)
{
    const struct thing *sought = thing(game, id);
    struct size size = game_level_size(game);
    for (int i = 0; i < size.width * size.height; i++) {
        struct point at = {i % size.width, i / size.width};
        for (int way = 0; way < DIRECTION_COUNT && holds(game, sought, at); way++) {
            struct point from = point_subtract(at, point_step((struct point){0, 0}, way));
            if (action_is_free(game, game->stage, from) && !holds(game, sought, from)) {
                action_place_hero(game, from);
                game_apply(game, (struct command){.kind = COMMAND_MOVE, .direction = way});
                read_panels(game);
                return;
            }
        }
    }
    test_fail(__FILE__, __LINE__, "cannot get at %s in %s", id, game_level_name(game));
}

static void slay_all(struct game *game, const char *id)
{
    while (any(game, id))
        walk_into(game, id);
}

static void take(struct game *game, const char *id)
{
    walk_into(game, id);
    play(game, "g");
    read_panels(game);
    ck_assert_int_eq(play_count_carried(game, id), 1);
}

static void drink(struct game *game, const char *id)
{
    char letter = actor_item_of_kind(&game->hero, thing(game, id))->letter;
    game_apply(game, (struct command){.kind = COMMAND_USE, .letter = letter});
}

TEST(the_wards_potions_switch_the_light_and_its_key_opens_every_gate)
{
    struct game *game = start_at("ward");
    ck_assert(any(game, "bug") && any(game, "snake") && any(game, "gate"));
    ck_assert(game_level_size(game).width > 80 && game_level_size(game).height > 24);
    take(game, "potion-of-darkness");
    drink(game, "potion-of-darkness");
    REQUIRE_SAID(game, "dark enough");
    take(game, "potion-of-light");
    drink(game, "potion-of-light");
    ck_assert(game->stage->lit);
    drink(game, "potion-of-darkness");
    ck_assert(!game->stage->lit);
    take(game, "gate-key");
    ck_assert(!any(game, "gate"));
}

TEST(the_boat_holds_one_flask)
{
    struct game *game = start_at("ward");
    walk_into(game, "rowing-boat");
    walk_into(game, "rowing-boat");
    REQUIRE_SAID(game, "Not without the light.");
    ck_assert_int_eq(play_count_carried(game, "oil-flask"), 1);
}

TEST_LOOP(marta_gives_her_key_for_the_tinderbox_asked_or_not, 2)
{
    struct game *game = start_at("hall");
    if (iteration == 0) {
        walk_into(game, "marta");
        walk_into(game, "marta");
        REQUIRE_SAID(game, "iron key first");
    }
    ck_assert_int_eq(play_count_carried(game, "brass-key"), 0);
    slay_all(game, "larder-king");
    slay_all(game, "cave-rat");
    take(game, "tinderbox");
    if (iteration == 1)
        walk_into(game, "kitchen");
    walk_into(game, "marta");
    ck_assert_int_eq(play_count_carried(game, "brass-key"), 1);
    ck_assert(any(game, "lit-hearth") && !any(game, "cold-lamp") && game->stage->lit);
}

TEST_LOOP(the_wheel_that_is_turned_decides_the_foundry, 2)
{
    bool floods = iteration == 1;
    struct game *game = start_at("cistern");
    walk_into(game, floods ? "sea-wheel" : "foundry-wheel");
    play(game, "N");
    ck_assert(any(game, "flooded-shaft"));
    walk_into(game, floods ? "foundry-wheel" : "sea-wheel");
    play(game, "Y");
    ck_assert(!any(game, "flooded-shaft") && !any(game, "sea-wheel"));

    visit(game, "foundry");
    ck_assert(any(game, "furnace") != floods && any(game, "slag-hound") != floods);
    ck_assert(any(game, "oil-flask") != floods && any(game, "drowned-founder") == floods);
    walk_into(game, "anvil");
    walk_into(game, "anvil");
    ck_assert_int_eq(play_count_carried(game, floods ? "mace" : "sunsteel-blade"), 1);
}

TEST(the_black_mirror_works_only_in_the_dark)
{
    struct game *game = start_at("gallery");
    const struct level *level = game->stage->level;
    walk_into(game, "black-mirror");
    REQUIRE_SAID(game, "ONLY WORKS IN THE DARK");
    take(game, "potion-of-darkness");
    drink(game, "potion-of-darkness");
    walk_into(game, "black-mirror");
    ck_assert(level_has_marker(level, thing(game, "den"), game->hero.position));
}

static void follow_wren(struct game *game)
{
    static const char *const meetings[] = {"first-meeting", "second-meeting", "third-meeting"};
    visit(game, "crypt");
    for (size_t i = 0; i < COUNT_OF(meetings); i++) {
        walk_into(game, meetings[i]);
        ck_assert_int_eq(play_count_monsters(game, "wren"), 1);
    }
    ck_assert(scenery_any(game->stage, thing(game, "wren"), thing(game, "last-stand")));
}

static void raise_the_gloam(struct game *game)
{
    visit(game, "well");
    while (any(game, "cold-lamp")) {
        ck_assert(!any(game, "false-wren"));
        walk_into(game, "cold-lamp");
    }
    slay_all(game, "false-wren");
    ck_assert(any(game, "gloam") && any(game, "gate"));
}

TEST(the_gloam_puts_out_the_lamps_and_one_lit_again_shrinks_it)
{
    struct game *game = start_at("crypt");
    raise_the_gloam(game);
    ck_assert(!game->stage->lit && !any(game, "lit-lamp"));
    walk_into(game, "cold-lamp");
    ck_assert(game->stage->lit && !any(game, "cold-lamp") && !any(game, "gloam"));
    ck_assert_int_eq(play_count_monsters(game, "shrunken-gloam"), 1);
    slay_all(game, "shrunken-gloam");
    ck_assert_int_eq(play_count_carried(game, "beacon-flame"), 1);
}

static void win_the_flame(struct game *game)
{
    raise_the_gloam(game);
    slay_all(game, "gloam");
    ck_assert(!any(game, "gate") && !any(game, "tendril"));
    walk_into(game, "hoist");
    play(game, ">");
}

enum whistle { WHISTLE_NEVER, WHISTLE_AT_ONCE, WHISTLE_FETCHED_LATER, WHISTLE_COUNT };

TEST_LOOP(the_whistle_decides_the_ending, WHISTLE_COUNT)
{
    struct game *game = start_at("gallery");
    if (iteration == WHISTLE_AT_ONCE)
        take(game, "tin-whistle");
    follow_wren(game);
    walk_into(game, "hale");
    ck_assert(!any(game, "gate"));
    if (iteration == WHISTLE_FETCHED_LATER) {
        visit(game, "gallery");
        take(game, "tin-whistle");
        visit(game, "crypt");
        walk_into(game, "hale");
    }
    ck_assert_int_eq(play_count_carried(game, "keepers-coat"), iteration != WHISTLE_NEVER);

    win_the_flame(game);
    walk_into(game, "beacon");
    ck_assert_int_eq(game->outcome, OUTCOME_WON);
    REQUIRE_TEXT(game->ending, iteration == WHISTLE_NEVER ? "became its keeper" : "keeper home");
}
