/* The rules for several heroes, one case at a time. */
#include "game/party.h"
#include "rules/rules.h"
#include "rules/spawn.h"
#include "support/play.h"

static const char hall[] = "########################################\n"
                           "#@.....................................#\n"
                           "#......................................#\n"
                           "########################################\n";

static const char things[] = "[hero]\nhealth = 30\noil = 1000\nitems = tonic\n"
                             "[item tonic]\nglyph = !\ntype = potion\nstat = health\neffect = 5\n"
                             "[item brass]\nglyph = k\ntype = key\n"
                             "[monster ogre]\nglyph = O\nhealth = 900\nattack = 99\ndamage = 1\n"
                             "hunt = 100\n";

static enum command_result order(struct hero *hero, enum command_kind kind)
{
    return rules_apply(hero, (struct command){.kind = kind});
}

static void put(struct hero *hero, int x, int y)
{
    hero->actor.position = (struct point){x, y};
    party_refresh(hero->game);
}

/* Ann is at 1,1. */
static struct hero *join(struct hero *ann, const char *name, int x, int y)
{
    rules_seat(ann->game, 0, "Ann");
    struct hero *hero = rules_seat(ann->game, (int)ann->game->hero_count, name);
    order(hero, COMMAND_RETURN);
    put(hero, x, y);
    return hero;
}

static const struct thing *thing(const struct hero *hero, const char *id)
{
    return catalogue_find(&hero->game->world->catalogue, id);
}

static struct actor *add_hunter(struct hero *hero, int x, int y)
{
    struct actor *ogre = spawn_conjure(hero, thing(hero, "ogre"), (struct point){x, y}, 0);
    party_refresh(hero->game);
    return ogre;
}

TEST(out_of_a_fight_nobody_waits_and_the_busiest_sets_the_clock)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 30, 1);
    play_repeat(ann, "l", 5);
    play_repeat(bob, "h", 3);
    REQUIRE_AT(&ann->actor, 6, 1);
    REQUIRE_AT(&bob->actor, 27, 1);
    REQUIRE(ann->game->turns == 5, "%d turns", ann->game->turns);
    play_repeat(bob, "h", 4);
    REQUIRE(ann->game->turns == 7, "%d turns", ann->game->turns);
}

TEST(a_fight_goes_in_rounds_and_the_monster_acts_once_in_each)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 1, 2);
    struct hero *cy = join(ann, "Cy", 35, 1);
    add_hunter(ann, 2, 1);
    REQUIRE(play(bob, ".") == COMMAND_TOOK_TURN, "Bob may go first");
    REQUIRE_REFUSAL(bob, ".", "Wait for Ann.");
    REQUIRE(party_wait_for(ann) == PARTY_WAIT_ROUND && play_health(&ann->actor) == 30,
            "nothing happens to Ann while she thinks");
    REQUIRE(play(cy, "hhh") == COMMAND_TOOK_TURN, "Cy is outside the fight");
    REQUIRE(play(ann, ".") == COMMAND_TOOK_TURN && play(ann, ".") == COMMAND_TOOK_TURN,
            "Ann ends one round and begins the next");
    REQUIRE_REFUSAL(ann, ".", "Wait for Bob.");
    REQUIRE(play_health(&ann->actor) >= 28 && play_health(&bob->actor) == 30, "too many blows");
}

TEST(a_hero_who_misses_two_turns_is_no_longer_awaited)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 1, 2);
    add_hunter(bob, 2, 2);
    REQUIRE(order(bob, COMMAND_TIME_OUT) == COMMAND_REFUSED, "if nobody acts, nothing happens");
    for (int i = 0; i < PARTY_MISSES_TO_IDLE; i++) {
        play(ann, ".");
        REQUIRE(order(bob, COMMAND_TIME_OUT) == COMMAND_TOOK_TURN, "Bob was awaited");
    }
    int health = play_health(&bob->actor);
    REQUIRE(play(ann, "......") == COMMAND_TOOK_TURN, "Ann still waits");
    REQUIRE(play_health(&bob->actor) < health, "an idle hero froze the monster");
    play(bob, ".");
    play(ann, "..");
    REQUIRE_REFUSAL(ann, ".", "Wait for Bob.");
}

TEST(a_dropped_hero_waits_out_the_fight_and_then_leaves_the_keys)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 1, 2);
    struct actor *ogre = add_hunter(bob, 2, 2);
    spawn_give(bob, spawn_item(bob->game, thing(bob, "brass")));
    order(bob, COMMAND_HANG_UP);
    REQUIRE(play(ann, "......") == COMMAND_TOOK_TURN, "a dropped hero holds up the round");
    REQUIRE(!bob->away && play_health(&bob->actor) < 30, "hanging up escaped the fight");
    ogre->dead = true;
    play(ann, ".");
    REQUIRE(bob->away && play_count_carried(ann, "brass") == 1 &&
                play_count_carried(bob, "tonic") == 1,
            "only the key is passed on");
    play_repeat(ann, "l", 20);
    order(bob, COMMAND_RETURN);
    REQUIRE(!bob->away && point_distance(bob->actor.position, ann->actor.position) == 1,
            "Bob is not beside Ann");
}

TEST(a_seat_keeps_its_hero_so_that_rejoining_makes_no_item)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 2, 1);
    rules_apply(bob, (struct command){COMMAND_GIVE, .letter = 'a', .target = {1, 1}});
    order(bob, COMMAND_ABANDON);
    order(rules_seat(ann->game, 1, "Bob"), COMMAND_RETURN);
    REQUIRE(play_count_carried(ann, "tonic") == 2 && play_count_carried(bob, "tonic") == 0,
            "a tonic was copied");
    order(bob, COMMAND_ABANDON);
    REQUIRE(ann->game->outcome == OUTCOME_PLAYING, "one member ended the game for all");
    order(ann, COMMAND_ABANDON);
    REQUIRE(ann->game->outcome == OUTCOME_ABANDONED, "the last to leave ends it");
}

TEST(friends_swap_places_and_share_light_at_a_price)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 2, 1);
    play(ann, "Sl");
    REQUIRE_AT(&bob->actor, 1, 1);
    REQUIRE(sight_hero_is_lit(ann), "Bob's flame does not fall on Ann");
    play_repeat(ann, ".", 50);
    REQUIRE(bob->lantern.oil <= 950, "an idle friend is a free lamp: %d", bob->lantern.oil);
    put(ann, 8, 1);
    REQUIRE(!sight_hero_is_lit(ann) &&
                sight_brightness(&ann->view, (struct point){3, 1}) >= BRIGHTNESS_SOFT,
            "from the dark, Ann sees what Bob lights");
}

TEST(a_fallen_friend_is_relit_and_the_last_to_fall_ends_the_game)
{
    struct hero *ann = play_map(hall, things, NULL), *bob = join(ann, "Bob", 2, 1);
    struct actor *ogre = add_hunter(bob, 3, 1);
    bob->actor.stats[STAT_HEALTH].current = 1;
    while (!bob->actor.dead && play(bob, ".") == COMMAND_TOOK_TURN && !bob->actor.dead)
        play(ann, ".");
    REQUIRE_REFUSAL(bob, ".", "You have fallen");
    ogre->dead = true;
    int oil = ann->lantern.oil;
    play(ann, "l");
    REQUIRE(party_is_standing(bob) && play_health(&bob->actor) == 10 &&
                ann->lantern.oil <= oil - 200,
            "Bob was not relit for oil");
    party_lose_hero(bob, "Gone", "test");
    party_lose_hero(ann, "Gone too", "test");
    REQUIRE(ann->game->outcome == OUTCOME_DIED, "the game goes on with nobody");
}

static struct hero *on_stairs(void)
{
    return play_world(
        WORLD_OF("world.ini",
                 "[world]\nname = T\nstart = a\n[level a]\nname = L\nmap = a.map\nnext = b\n"
                 "[level b]\nname = L\nmap = a.map\n",
                 "a.map",
                 "####################\n#@>................#\n"
                 "####################\n"),
        1);
}

TEST(stairs_start_a_count_that_each_member_can_stop_once)
{
    struct hero *ann = on_stairs(), *bob = join(ann, "Bob", 15, 1);
    struct game *game = ann->game;
    REQUIRE(play(ann, "l>") == COMMAND_INSTANT && party_climber(game) == ann, "no count began");
    order(bob, COMMAND_STAY);
    REQUIRE(order(ann, COMMAND_CLIMB) == COMMAND_REFUSED && game_depth(game) == 1, "it went on");
    play(ann, ">");
    REQUIRE(order(bob, COMMAND_STAY) == COMMAND_REFUSED, "Bob stopped it twice");
    order(ann, COMMAND_CLIMB);
    REQUIRE(game_depth(game) == 2 && point_distance(ann->actor.position, bob->actor.position) == 1,
            "they did not go together");
}

TEST(the_count_ends_when_all_are_near)
{
    struct hero *ann = on_stairs(), *bob = join(ann, "Bob", 8, 1);
    play(ann, "l>");
    play(bob, "h");
    REQUIRE(game_depth(ann->game) == 2, "the party still waits");
}

static const char tale[] = "common\n"
                           "    on use tonic\n"
                           "        checkpoint\n"
                           "        start flood 3\n"
                           "        tell A rumble.\n"
                           "    on timer flood\n"
                           "        die The water finds you.\n";

TEST(a_panel_stops_only_its_reader_and_a_retry_takes_in_latecomers)
{
    char *ini = xasprintf("[world]\nname = T\nformat = 2\nstart = a\nstory = a.story\n"
                          "[level a]\nname = L\nmap = a.map\n%s",
                          things);
    struct hero *ann = play_world(WORLD_OF("world.ini", ini, "a.map", hall, "a.story", tale), 1);
    free(ini);
    struct hero *bob = join(ann, "Bob", 20, 1);
    play(ann, "Ua");
    struct hero *cy = join(ann, "Cy", 30, 1);
    REQUIRE(play(ann, ".") == COMMAND_REFUSED && play(bob, "..") == COMMAND_TOOK_TURN, "panel");
    play(bob, "..");
    REQUIRE(game_awaits_retry(ann->game), "the timer did not follow Bob");
    play(cy, "Y");
    REQUIRE(!game_awaits_retry(ann->game) && party_is_standing(cy) &&
                play_count_carried(cy, "tonic") == 1 && strcmp(cy->seat.name, "Cy") == 0,
            "Cy is not in the retry");
}

TEST(a_level_grows_once_for_each_hero)
{
    struct hero *ann = play_world(worlds_shipped("depths"), 3);
    const struct stage *stage = ann->game->stage;
    size_t monsters = stage->monster_count, items = stage->item_count;
    struct point start = ann->actor.position;
    struct hero *last = NULL;
    for (int i = 1; i < PARTY_MAX; i++)
        last = join(ann, "Bob", start.x, start.y);
    REQUIRE(stage->monster_count > monsters && stage->item_count > items, "nothing was added");
    items = stage->item_count;
    order(last, COMMAND_HANG_UP);
    order(last, COMMAND_RETURN);
    REQUIRE(stage->item_count == items, "coming back made supplies");
}

TEST(a_hero_who_keeps_out_of_the_fights_brings_no_supplies)
{
    size_t items[2];
    for (int earns = 0; earns < 2; earns++) {
        struct hero *ann = play_world(worlds_shipped("depths"), 3);
        struct point start = ann->actor.position;
        struct hero *bob = join(ann, "Bob", start.x, start.y);
        ann->experience = 100;
        bob->experience = earns ? 50 : 49;
        play_goto(ann, &ann->game->world->levels[ann->game->stage->plan->next]);
        order(bob, COMMAND_STAY);
        items[earns] = ann->game->stage->item_count;
    }
    REQUIRE(items[1] > items[0], "%zu items with an earner, and %zu without", items[1], items[0]);
}
