#include "game/sight.h"
#include "game/stage.h"
#include "support/play.h"

static struct known_cell cell(const struct hero *hero, int x, int y)
{
    return knowledge_cell(hero, (struct point){x, y});
}

static bool sees_from(struct hero *hero, struct point from, struct point to)
{
    hero->actor.position = from;
    sight_refresh(hero);
    return knowledge_cell(hero, to).brightness > BRIGHTNESS_REMEMBERED;
}

TEST_LOOP(sight_is_symmetric, 4)
{
    enum { SIDE = 14 };
    struct random random = random_stream(&(struct seed){0}, "pillars", (uint64_t)iteration);
    struct buffer map = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        buffer_printf(&map, "%s%s",
                      i == 0                       ? "@"
                      : random_chance(&random, 20) ? "#"
                                                   : ".",
                      i % SIDE == SIDE - 1 ? "\n" : "");
    struct hero *hero = play_map(map.data, NULL, NULL);
    int seen = 0;
    int hidden = 0;
    for (int pair = 0; pair < 4000; pair++) {
        struct point a = stage_point(hero->game->stage, random_below(&random, SIDE * SIDE));
        struct point b = stage_point(hero->game->stage, random_below(&random, SIDE * SIDE));
        if (stage_terrain(hero->game->stage, a)->terrain.opaque ||
            stage_terrain(hero->game->stage, b)->terrain.opaque)
            continue;
        bool sees = sees_from(hero, a, b);
        REQUIRE(sees == sees_from(hero, b, a), "%d,%d and %d,%d", a.x, a.y, b.x, b.y);
        seen += sees;
        hidden += !sees;
    }
    ck_assert(seen > 200 && hidden > 200);
    buffer_free(&map);
}

TEST(sight_ends_at_its_radius_and_at_doors_but_not_at_gates)
{
    struct hero *hero = play_map(".+@=......\n", "sight = 3\n", NULL);
    ck_assert_ptr_null(cell(hero, 0, 0).terrain);
    ck_assert_str_eq(cell(hero, 1, 0).terrain->id, "closed-door");
    ck_assert_int_gt(cell(hero, 5, 0).brightness, BRIGHTNESS_REMEMBERED);
    ck_assert_ptr_null(cell(hero, 6, 0).terrain);
}

static const char gallery[] = "@.......=im\n";
static const char exhibits[] =
    "sight = 2\n[legend]\ni = item gem\nm = monster monk\n"
    "[item gem]\ntype = plain\n[monster monk]\nglyph = m\npeaceful = yes\n";

TEST(light_shows_the_whole_level_and_leaves_a_memory_without_monsters)
{
    struct hero *hero = play_map(gallery, exhibits, "state s\non turn\ntoggle light\n");
    ck_assert_ptr_null(cell(hero, 10, 0).terrain);
    play(hero, ".");
    ck_assert_ptr_nonnull(cell(hero, 10, 0).monster);
    play(hero, ".");
    ck_assert_ptr_null(cell(hero, 10, 0).monster);
    ck_assert_int_eq(cell(hero, 9, 0).brightness, BRIGHTNESS_REMEMBERED);
    ck_assert_str_eq(cell(hero, 9, 0).item->id, "gem");
}

TEST(memory_does_not_learn_of_changes_out_of_sight)
{
    struct hero *hero = play_map(gallery, exhibits,
                                 "state s\nonce arrive\nset light\nonce turn\nclear light\n"
                                 "replace all gate with floor\nreplace all gem with floor\n");
    play(hero, ".");
    ck_assert_str_eq(cell(hero, 8, 0).terrain->id, "gate");
    ck_assert_ptr_nonnull(cell(hero, 9, 0).item);
    play(hero, "lllllll");
    ck_assert_str_eq(cell(hero, 8, 0).terrain->id, "floor");
    ck_assert_ptr_null(cell(hero, 9, 0).item);
}

TEST(a_row_holds_only_known_cells_in_order)
{
    struct hero *hero = play_map("..............@...........\n", "sight = 3\n", NULL);
    struct known_cell cells[40];
    ck_assert_int_eq(knowledge_row(hero, (struct point){-5, 0}, 40, cells), 7);
    for (int i = 0; i < 7; i++)
        ck_assert_int_eq(cells[i].x, 11 + i);
    ck_assert_int_eq(knowledge_row(hero, (struct point){16, 0}, 1, cells), 1);
    ck_assert_int_eq(knowledge_row(hero, (struct point){0, 1}, 40, cells), 0);
}

TEST(what_is_remembered_does_not_grow_with_the_map)
{
    enum { SIDE = 300 };
    struct buffer map = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        buffer_printf(&map, "%c%s", i == 0 ? '@' : '.', i % SIDE == SIDE - 1 ? "\n" : "");
    struct hero *hero = play_map(map.data, NULL, NULL);
    play(hero, "nnnn");
    ck_assert_int_eq(hero->game->stage->seen.count, 1);
    buffer_free(&map);
}

static const char corridor[] = "@..........\n";

TEST(a_brighter_flame_sees_further_and_burns_more)
{
    static const struct {
        const char *key;
        int reach, burnt;
    } flames[] = {{"S", 1, 6}, {"L", 4, 20}, {"B", 7, 50}};
    for (size_t i = 0; i < COUNT_OF(flames); i++) {
        struct hero *hero = play_map(corridor, "[hero]\noil = 500\n", NULL);
        ck_assert_int_eq(play(hero, flames[i].key), COMMAND_INSTANT);
        ck_assert_int_gt(cell(hero, flames[i].reach, 0).brightness, BRIGHTNESS_REMEMBERED);
        ck_assert_int_eq(cell(hero, flames[i].reach + 1, 0).brightness, BRIGHTNESS_REMEMBERED);
        play_repeat(hero, ".", 20);
        ck_assert_int_eq(hero->lantern.oil, 500 - flames[i].burnt);
    }
}

TEST(wits_and_thrift_spare_oil_and_a_lit_level_burns_none)
{
    static const struct {
        const char *ini;
        int burnt;
    } cases[] = {{"[hero]\noil = 500\nintelligence = 30\n", 10},
                 {"[hero]\noil = 500\nequipped = mitts\n"
                  "[item mitts]\ntype = armor\nslot = gloves\nthrift = 25\n",
                  15},
                 {"lit = yes\n[hero]\noil = 500\n", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct hero *hero = play_map(corridor, cases[i].ini, NULL);
        play_repeat(hero, ".", 20);
        ck_assert_int_eq(hero->lantern.oil, 500 - cases[i].burnt);
    }
}

TEST(wounds_mend_only_in_light_and_a_glow_will_do)
{
    struct hero *hero = play_map("@.....,\n",
                                 "[hero]\noil = 500\n[legend]\n\",\" = moss\n"
                                 "[terrain moss]\nlike = floor\nglow = 1\n",
                                 NULL);
    hero->actor.stats[STAT_HEALTH].current = 5;
    play(hero, "S");
    ck_assert_int_eq(cell(hero, 5, 0).brightness, BRIGHTNESS_SOFT);
    play_repeat(hero, ".", 40);
    ck_assert_int_eq(play_health(&hero->actor), 5);
    play(hero, "lllll");
    play_repeat(hero, ".", 39);
    ck_assert_int_eq(play_health(&hero->actor), 10);
}

TEST(without_oil_the_dark_sends_things_until_more_is_poured)
{
    struct hero *hero =
        play_map(corridor,
                 "[hero]\noil = 10\nsummons = shade\nitems = flask\n"
                 "[item flask]\ntype = oil\n[monster shade]\nglyph = G\nwander = 1\n",
                 NULL);
    REQUIRE_REFUSAL(hero, "Ua", "lantern is full");
    play_repeat(hero, ".", 10);
    REQUIRE_SAID(hero, "goes out");
    REQUIRE_REFUSAL(hero, "B", "no oil");
    play_repeat(hero, ".", 120);
    ck_assert_int_eq(play_count_monsters(hero, "shade"), 2);
    play(hero, "Ua");
    ck_assert_int_eq(hero->lantern.flame, FLAME_LOW);
}
