#include "game/play.h"
#include "game/stage.h"

TEST(the_hero_steps_in_eight_directions_and_waits)
{
    struct game *game = play_map("...\n.@.\n...\n", NULL, NULL);
    static const char *const there[] = {"k", "u", "l", "n", "j", "b", "h", "y"};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct point expected = point_step((struct point){1, 1}, (enum direction)way);
        ck_assert_int_eq(play(game, there[way]), COMMAND_TOOK_TURN);
        REQUIRE_AT(&game->hero, expected.x, expected.y);
        play(game, there[(way + DIRECTION_COUNT / 2) % DIRECTION_COUNT]);
    }
    play(game, ".");
    REQUIRE_AT(&game->hero, 1, 1);
    ck_assert_int_eq(game->turns, 17);
}

TEST(walls_void_gates_and_the_peaceful_block_at_no_cost)
{
    struct game *game = play_map("#@=\n~m.\n",
                                 "[legend]\nm = monster monk\n"
                                 "[monster monk]\nglyph = m\npeaceful = yes\n",
                                 NULL);
    REQUIRE_REFUSAL(game, "h", "The wall is in the way");
    REQUIRE_REFUSAL(game, "k", "cannot go that way");
    REQUIRE_REFUSAL(game, "l", "The gate is in the way");
    REQUIRE_REFUSAL(game, "j", "The monk is in the way");
    play(game, "b");
    REQUIRE_AT(&game->hero, 0, 1);
}

TEST(a_diagonal_step_needs_only_its_target_free)
{
    struct game *game = play_map("@#\n#.\n", NULL, NULL);
    play(game, "n");
    REQUIRE_AT(&game->hero, 1, 1);
}

TEST(walking_into_a_closed_door_opens_it_and_takes_the_turn)
{
    struct game *game = play_map("@+.\n", NULL, NULL);
    ck_assert_int_eq(play(game, "l"), COMMAND_TOOK_TURN);
    REQUIRE_AT(&game->hero, 0, 0);
    ck_assert_str_eq(play_terrain(game, 1, 0), "open-door");
    play(game, "cl");
    ck_assert_str_eq(play_terrain(game, 1, 0), "closed-door");
    play(game, "oll");
    REQUIRE_AT(&game->hero, 1, 0);
}

TEST(each_refusal_at_a_door_says_why)
{
    struct game *game =
        play_map("+-i\n=@m\n...\n",
                 "[legend]\ni = open-door, item pebble\nm = open-door, monster monk\n"
                 "[item pebble]\ntype = plain\n"
                 "[monster monk]\nglyph = m\npeaceful = yes\n",
                 NULL);
    REQUIRE_REFUSAL(game, "oj", "no door there");
    REQUIRE_REFUSAL(game, "cj", "no door there");
    REQUIRE_REFUSAL(game, "ok", "already open");
    REQUIRE_REFUSAL(game, "cy", "already closed");
    REQUIRE_REFUSAL(game, "oh", "cannot open the gate");
    REQUIRE_REFUSAL(game, "cu", "in the doorway: a pebble");
    REQUIRE_REFUSAL(game, "cl", "in the doorway: a monk");
}

static const char locks[] = "[legend]\n1 = locked-door iron\n2 = locked-door tin\n"
                            "i = item iron\nt = item tin\n"
                            "[item iron]\ntype = key\nname = iron key\n"
                            "[item tin]\ntype = key\nsingle_use = yes\n";

TEST(a_lock_needs_the_key_of_its_name)
{
    struct game *game = play_map("i@1\n.t.\n", locks, NULL);
    play(game, "tj");
    REQUIRE_REFUSAL(game, "l", "You need the iron key");
    play(game, "thol");
    ck_assert_str_eq(play_terrain(game, 2, 0), "open-door");
    ck_assert_int_eq(play_count_carried(game, "iron"), 1);
}

TEST(a_single_use_key_stays_in_the_lock)
{
    struct game *game = play_map("2@2\n.t.\n", locks, NULL);
    play(game, "tjl");
    ck_assert_str_eq(play_terrain(game, 2, 0), "open-door");
    REQUIRE_REFUSAL(game, "h", "You need the tin");
}

TEST(a_door_of_the_worlds_own_is_itself_again_when_closed)
{
    struct game *game =
        play_map("@H\n", "[legend]\nH = hatch\n[terrain hatch]\nlike = closed-door\n", NULL);
    play(game, "olcl");
    ck_assert_str_eq(play_terrain(game, 1, 0), "hatch");
}

TEST(a_teleporter_lands_beside_whoever_holds_its_marker)
{
    struct game *game = play_map("@T#..m\n",
                                 "[legend]\nT = teleporter far\n"
                                 "m = marker far, monster monk\n"
                                 "[monster monk]\nglyph = m\npeaceful = yes\n",
                                 NULL);
    play(game, "l");
    REQUIRE_AT(&game->hero, 4, 0);
}

TEST(stairs_lead_on_and_back_to_a_level_as_it_was_left)
{
    static const char ini[] =
        "[world]\nname = W\nstart = a\n[level a]\nname = Top\nmap = a.map\nnext = b\n"
        "[level b]\nname = Bottom\nmap = b.map\n";
    struct game *game =
        play_world(WORLD_OF("world.ini", ini, "a.map", "<@+>\n", "b.map", "@<>\n"), 1);
    REQUIRE_REFUSAL(game, ">", "no stairs down");
    play(game, "h");
    REQUIRE_REFUSAL(game, "<", "way up is blocked");
    play(game, "llll>");
    ck_assert_str_eq(game_level_name(game), "Bottom");
    ck_assert_int_eq(game_depth(game), 2);
    play(game, "ll");
    REQUIRE_REFUSAL(game, ">", "way down is blocked");
    play(game, "h<");
    REQUIRE_AT(&game->hero, 3, 0);
    ck_assert_str_eq(play_terrain(game, 2, 0), "open-door");
    ck_assert_int_eq(game->deepest, 2);
}

TEST(commands_with_impossible_fields_are_refused)
{
    struct game *game = play_map("@.\n", NULL, NULL);
    const struct command commands[] = {{.kind = COMMAND_KIND_COUNT},
                                       {COMMAND_MOVE, .direction = DIRECTION_COUNT},
                                       {COMMAND_LANTERN, .flame = FLAME_COUNT},
                                       {COMMAND_USE, .letter = '\0'},
                                       {.kind = COMMAND_YES}};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        ck_assert_int_eq(game_apply(game, commands[i]), COMMAND_REFUSED);
    game_apply(game, (struct command){.kind = COMMAND_ABANDON});
    ck_assert_int_eq(game->outcome, OUTCOME_ABANDONED);
    ck_assert_int_eq(play(game, "l"), COMMAND_REFUSED);
}

TEST(the_armoury_plays_to_its_end)
{
    struct game *game = play_world(worlds_sample("armoury"), 1);
    play(game, "tk");
    play_repeat(game, "l", 13);
    REQUIRE_SAID(game, "unlock the door");
    play(game, "llllln");
    REQUIRE_SAID(game, "will not go down unarmed");
    play(game, "yg");
    ck_assert_int_eq(play_count_carried(game, "short-sword"), 1);
    play(game, "nn");
    ck_assert_int_eq(game->outcome, OUTCOME_WON);
    ck_assert_str_eq(game->ending, "Armed at last, you go down.");
}

/* Steps straight towards a cell, through whatever fights back. */
static void walk_to(struct game *game, int x, int y)
{
    static const char keys[3][3][2] = {{"y", "k", "u"}, {"h", ".", "l"}, {"b", "j", "n"}};
    const struct point *at = &game->hero.position;
    for (int tries = 0; tries < 50 && (at->x != x || at->y != y); tries++)
        play(game, keys[clamp_int(y - at->y, -1, 1) + 1][clamp_int(x - at->x, -1, 1) + 1]);
    REQUIRE_AT(&game->hero, x, y);
}

TEST_LOOP(the_gate_plays_to_its_end, 5)
{
    struct game *game = play_world(worlds_sample("gate"), iteration);
    play(game, "jn");
    REQUIRE_SAID(game, "The gate will not move");
    walk_to(game, 3, 1);
    ck_assert(game->stage->lit);
    walk_to(game, 5, 1);
    ck_assert(!game->stage->lit);
    walk_to(game, 10, 1);
    walk_to(game, 2, 1);
    walk_to(game, 2, 3);
    play(game, "n");
    ck_assert_str_eq(game_level_name(game), "Cellar");
    REQUIRE_SAID(game, "The air hums");
    play(game, "nlln");
    ck_assert_int_eq(game->outcome, OUTCOME_WON);
}
