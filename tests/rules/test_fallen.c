/* Fallen lanterns within one game: where they lie, who guards them, and what they give. */
#include "rules/fallen/placing.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "support/play.h"

static struct hero *play_depths(int seed)
{
    struct hero *hero = play_world(worlds_shipped("depths"), seed);
    play(hero, "!");
    return hero;
}

static const struct fallen_lantern *add(struct hero *hero, struct fallen_death death)
{
    placing_add_lantern(hero->game, &death);
    return fallen_on_level(hero->game);
}

static const struct actor *newest_monster(const struct hero *hero)
{
    return hero->game->stage->monsters[hero->game->stage->monster_count - 1];
}

static enum command_result tend(struct hero *hero, char letter)
{
    return rules_apply(hero, (struct command){COMMAND_CHOOSE, .letter = letter});
}

static void go_deeper(struct hero *hero)
{
    play_goto(hero, &hero->game->world->levels[hero->game->stage->plan->next]);
    while (hero_panel(hero) != NULL)
        play(hero, "!");
}

TEST(a_lantern_lies_far_off_on_every_level_with_a_sleeping_guard_of_that_depth)
{
    static const char *const killers[] = {"no-such-monster", "poison", "oil-flask", ""};
    for (int seed = 1; seed <= 4; seed++) {
        struct hero *hero = play_depths(seed);
        for (int depth = 1; depth < 15; depth++, go_deeper(hero)) {
            hero->game->fallen = (struct fallen){0};
            const struct fallen_lantern *lantern =
                add(hero, (struct fallen_death){depth, killers[seed - 1], 100, false});
            REQUIRE(lantern != NULL, "none at depth %d of seed %d", depth, seed);
            const struct actor *guard = newest_monster(hero);
            ck_assert_int_gt(point_distance(lantern->at, hero->actor.position), 8);
            ck_assert_int_eq(point_distance(lantern->at, guard->position), 1);
            ck_assert_int_eq(guard->mind.awareness, AWARENESS_ASLEEP);
            ck_assert_int_le(guard->kind->occurrence.min_depth, depth);
            ck_assert_int_ge(guard->kind->occurrence.max_depth, depth);
            ck_assert(!guard->kind->unique);
        }
    }
}

TEST(the_killer_guards_unless_it_is_unique_or_from_further_down)
{
    const struct catalogue *catalogue = &play_depths(1)->game->world->catalogue;
    int kept = 0, replaced = 0;
    for (int i = 0; i < catalogue->count; i++) {
        const struct thing *killer = catalogue->things[i];
        if (killer->kind != THING_MONSTER)
            continue;
        struct hero *hero = play_depths(1);
        add(hero, (struct fallen_death){1, killer->id, 100, false});
        bool guards = strcmp(newest_monster(hero)->kind->id, killer->id) == 0;
        REQUIRE(!guards || (!killer->unique && killer->occurrence.min_depth <= 1), "%s",
                killer->id);
        kept += guards;
        replaced += !guards;
        if (kept >= 2 && replaced >= 4)
            return;
    }
    ck_abort_msg("%d kept, %d replaced", kept, replaced);
}

TEST(a_game_meets_three_at_most_one_a_level_each_with_at_most_a_flask)
{
    static const int had[] = {1200, 0, 250}, holds[] = {300, 100, 250};
    struct hero *hero = play_depths(1);
    for (int i = 0; i < FALLEN_MAX; i++, go_deeper(hero)) {
        ck_assert_int_eq(add(hero, (struct fallen_death){1, "", had[i], false})->oil, holds[i]);
        ck_assert_int_eq(add(hero, (struct fallen_death){2, "", had[i], false})->id, 1);
    }
    ck_assert_ptr_null(add(hero, (struct fallen_death){3, "", 100, false}));
}

TEST(a_lantern_gives_its_oil_or_a_refuge_but_not_both)
{
    for (int relight = 0; relight <= 1; relight++) {
        struct hero *hero = play_depths(1);
        struct point at = add(hero, (struct fallen_death){1, "", 200, false})->at;
        ck_assert_int_eq(tend(hero, FALLEN_RELIGHT), COMMAND_REFUSED);
        hero->actor.position = at;
        ck_assert_int_eq(tend(hero, FALLEN_DRAIN), COMMAND_REFUSED);
        REQUIRE_SAID(hero, "is full");
        ck_assert_str_eq(knowledge_terrain(hero, at)->id, "fallen-lantern");
        ck_assert_str_eq(knowledge_cell(hero, at).terrain->id, "fallen-lantern");

        hero->lantern.oil = 500;
        ck_assert_int_eq(tend(hero, relight ? FALLEN_RELIGHT : FALLEN_DRAIN), COMMAND_TOOK_TURN);
        ck_assert_int_eq(hero->lantern.oil > 690, !relight);
        ck_assert_int_eq(hero->view.refuge, relight);
        ck_assert_int_eq(tend(hero, relight ? FALLEN_DRAIN : FALLEN_RELIGHT), COMMAND_REFUSED);
    }
}

static void require_same_snapshots(const struct game *one, const struct game *other)
{
    struct buffer first = {0}, second = {0};
    snapshot_encode(one, &first);
    snapshot_encode(other, &second);
    ck_assert_uint_eq(first.length, second.length);
    ck_assert_mem_eq(first.data, second.data, first.length);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_mark_changes_nothing_else_in_a_game)
{
    struct hero *marked = play_depths(7), *plain = play_depths(7);
    struct point at = add(marked, (struct fallen_death){1, "cave-rat", 300, true})->at;
    struct hero *heroes[] = {marked, plain};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        heroes[i]->actor.position = at;
        heroes[i]->lantern.oil = 500;
        ck_assert_int_eq(tend(heroes[i], FALLEN_DRAIN), COMMAND_REFUSED);
        ck_assert_int_eq(tend(heroes[i], FALLEN_RELIGHT), COMMAND_REFUSED);
        play_repeat(heroes[i], "hjlk.", 20);
    }
    ck_assert_str_eq(knowledge_terrain(marked, at)->id, "fallen-lantern");
    marked->game->fallen = (struct fallen){0};
    require_same_snapshots(marked->game, plain->game);
}

TEST(a_world_without_the_keys_or_a_generated_level_has_none)
{
    struct hero *hero = play_map("@...............\n",
                                 "[hero]\nfallen_lantern = floor\n"
                                 "relit_lantern = floor\n",
                                 NULL);
    ck_assert_ptr_null(add(hero, (struct fallen_death){1, "", 100, false}));
    ck_assert_ptr_nonnull(fallen_terrain(play_world(worlds_shipped("daily"), 1)->game));
}
