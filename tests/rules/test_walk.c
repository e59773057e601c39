#include "game/stage.h"
#include "rules/rules.h"
#include "support/play.h"

TEST(the_hero_steps_in_eight_directions_and_waits)
{
    struct hero *hero = play_map("...\n.@.\n...\n", NULL, NULL);
    static const char *const there[] = {"k", "u", "l", "n", "j", "b", "h", "y"};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct point expected = point_step((struct point){1, 1}, (enum direction)way);
        ck_assert_int_eq(play(hero, there[way]), COMMAND_TOOK_TURN);
        REQUIRE_AT(&hero->actor, expected.x, expected.y);
        play(hero, there[(way + DIRECTION_COUNT / 2) % DIRECTION_COUNT]);
    }
    play(hero, ".");
    REQUIRE_AT(&hero->actor, 1, 1);
    ck_assert_int_eq(hero->game->turns, 17);
}

TEST(walls_void_gates_and_the_peaceful_block_at_no_cost)
{
    struct hero *hero = play_map("#@=\n~m.\n",
                                 "[legend]\nm = monster monk\n"
                                 "[monster monk]\nglyph = m\npeaceful = yes\n",
                                 NULL);
    REQUIRE_REFUSAL(hero, "h", "The wall is in the way");
    REQUIRE_REFUSAL(hero, "k", "cannot go that way");
    REQUIRE_REFUSAL(hero, "l", "The gate is in the way");
    REQUIRE_REFUSAL(hero, "j", "The monk is in the way");
    play(hero, "b");
    REQUIRE_AT(&hero->actor, 0, 1);
}

TEST(a_diagonal_step_needs_only_its_target_free)
{
    struct hero *hero = play_map("@#\n#.\n", NULL, NULL);
    play(hero, "n");
    REQUIRE_AT(&hero->actor, 1, 1);
}

TEST(walking_into_a_closed_door_opens_it_and_takes_the_turn)
{
    struct hero *hero = play_map("@+.\n", NULL, NULL);
    ck_assert_int_eq(play(hero, "l"), COMMAND_TOOK_TURN);
    REQUIRE_AT(&hero->actor, 0, 0);
    ck_assert_str_eq(play_terrain(hero, 1, 0), "open-door");
    play(hero, "cl");
    ck_assert_str_eq(play_terrain(hero, 1, 0), "closed-door");
    play(hero, "oll");
    REQUIRE_AT(&hero->actor, 1, 0);
}

TEST(each_refusal_at_a_door_says_why)
{
    struct hero *hero =
        play_map("+-i\n=@m\n...\n",
                 "[legend]\ni = open-door, item pebble\nm = open-door, monster monk\n"
                 "[item pebble]\ntype = plain\n"
                 "[monster monk]\nglyph = m\npeaceful = yes\n",
                 NULL);
    REQUIRE_REFUSAL(hero, "oj", "no door there");
    REQUIRE_REFUSAL(hero, "cj", "no door there");
    REQUIRE_REFUSAL(hero, "ok", "already open");
    REQUIRE_REFUSAL(hero, "cy", "already closed");
    REQUIRE_REFUSAL(hero, "oh", "cannot open the gate");
    REQUIRE_REFUSAL(hero, "cu", "in the doorway: a pebble");
    REQUIRE_REFUSAL(hero, "cl", "in the doorway: a monk");
}

static const char locks[] = "[legend]\n1 = locked-door iron\n2 = locked-door tin\n"
                            "i = item iron\nt = item tin\n"
                            "[item iron]\ntype = key\nname = iron key\n"
                            "[item tin]\ntype = key\nsingle_use = yes\n";

TEST(a_lock_needs_the_key_of_its_name)
{
    struct hero *hero = play_map("i@1\n.t.\n", locks, NULL);
    play(hero, "tj");
    REQUIRE_REFUSAL(hero, "l", "You need the iron key");
    play(hero, "thol");
    ck_assert_str_eq(play_terrain(hero, 2, 0), "open-door");
    ck_assert_int_eq(play_count_carried(hero, "iron"), 1);
}

TEST(a_single_use_key_stays_in_the_lock)
{
    struct hero *hero = play_map("2@2\n.t.\n", locks, NULL);
    play(hero, "tjl");
    ck_assert_str_eq(play_terrain(hero, 2, 0), "open-door");
    REQUIRE_REFUSAL(hero, "h", "You need the tin");
}

TEST(a_door_of_the_worlds_own_is_itself_again_when_closed)
{
    struct hero *hero =
        play_map("@H\n", "[legend]\nH = hatch\n[terrain hatch]\nlike = closed-door\n", NULL);
    play(hero, "olcl");
    ck_assert_str_eq(play_terrain(hero, 1, 0), "hatch");
}

TEST(a_teleporter_lands_beside_whoever_holds_its_marker)
{
    struct hero *hero = play_map("@T#..m\n",
                                 "[legend]\nT = teleporter far\n"
                                 "m = marker far, monster monk\n"
                                 "[monster monk]\nglyph = m\npeaceful = yes\n",
                                 NULL);
    play(hero, "l");
    REQUIRE_AT(&hero->actor, 4, 0);
}

TEST(stairs_lead_on_and_back_to_a_level_as_it_was_left)
{
    static const char ini[] =
        "[world]\nname = W\nstart = a\n[level a]\nname = Top\nmap = a.map\nnext = b\n"
        "[level b]\nname = Bottom\nmap = b.map\n";
    struct hero *hero =
        play_world(WORLD_OF("world.ini", ini, "a.map", "<@+>\n", "b.map", "@<>\n"), 1);
    REQUIRE_REFUSAL(hero, ">", "no stairs down");
    play(hero, "h");
    REQUIRE_REFUSAL(hero, "<", "way up is blocked");
    play(hero, "llll>");
    ck_assert_str_eq(game_level_name(hero->game), "Bottom");
    ck_assert_int_eq(game_depth(hero->game), 2);
    play(hero, "ll");
    REQUIRE_REFUSAL(hero, ">", "way down is blocked");
    play(hero, "h<");
    REQUIRE_AT(&hero->actor, 3, 0);
    ck_assert_str_eq(play_terrain(hero, 2, 0), "open-door");
    ck_assert_int_eq(hero->game->deepest, 2);
}

TEST(commands_with_impossible_fields_are_refused)
{
    struct hero *hero = play_map("@.\n", NULL, NULL);
    const struct command commands[] = {{.kind = COMMAND_KIND_COUNT},
                                       {COMMAND_MOVE, .direction = DIRECTION_COUNT},
                                       {COMMAND_LANTERN, .flame = FLAME_COUNT},
                                       {COMMAND_USE, .letter = '\0'},
                                       {.kind = COMMAND_YES}};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        ck_assert_int_eq(rules_apply(hero, commands[i]), COMMAND_REFUSED);
    rules_apply(hero, (struct command){.kind = COMMAND_ABANDON});
    ck_assert_int_eq(hero->game->outcome, OUTCOME_ABANDONED);
    ck_assert_int_eq(play(hero, "l"), COMMAND_REFUSED);
}

TEST(the_armoury_plays_to_its_end)
{
    struct hero *hero = play_world(worlds_sample("armoury"), 1);
    play(hero, "tk");
    play_repeat(hero, "l", 13);
    REQUIRE_SAID(hero, "unlock the door");
    play(hero, "llllln");
    REQUIRE_SAID(hero, "will not go down unarmed");
    play(hero, "yg");
    ck_assert_int_eq(play_count_carried(hero, "short-sword"), 1);
    play(hero, "nn");
    ck_assert_int_eq(hero->game->outcome, OUTCOME_WON);
    ck_assert_str_eq(hero->game->ending, "Armed at last, you go down.");
}

/* Steps straight towards a cell, through whatever fights back. */
static void walk_to(struct hero *hero, int x, int y)
{
    static const char keys[3][3][2] = {{"y", "k", "u"}, {"h", ".", "l"}, {"b", "j", "n"}};
    const struct point *at = &hero->actor.position;
    for (int tries = 0; tries < 50 && (at->x != x || at->y != y); tries++)
        play(hero, keys[clamp_int(y - at->y, -1, 1) + 1][clamp_int(x - at->x, -1, 1) + 1]);
    REQUIRE_AT(&hero->actor, x, y);
}

TEST_LOOP(the_gate_plays_to_its_end, 5)
{
    struct hero *hero = play_world(worlds_sample("gate"), iteration);
    play(hero, "jn");
    REQUIRE_SAID(hero, "The gate will not move");
    walk_to(hero, 3, 1);
    ck_assert(hero->game->stage->lit);
    walk_to(hero, 5, 1);
    ck_assert(!hero->game->stage->lit);
    walk_to(hero, 10, 1);
    walk_to(hero, 2, 1);
    walk_to(hero, 2, 3);
    play(hero, "n");
    ck_assert_str_eq(game_level_name(hero->game), "Cellar");
    REQUIRE_SAID(hero, "The air hums");
    play(hero, "nlln");
    ck_assert_int_eq(hero->game->outcome, OUTCOME_WON);
}
