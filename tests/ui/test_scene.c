/* What a browser is sent. Two games that the player cannot tell apart must give the same bytes. */
#include "scene/scene.h"

#include "scene/looks.h"
#include "ui/pointer.h"
#include "ui/rig.h"

static const char things[] = "lit = yes\nsight = 20\n"
                             "[legend]\n^ = terrain pit\np = monster pig\n! = item a\n"
                             "[terrain pit]\nlike = trap\ncauses = harm 1\ncolor = #123456\n"
                             "[monster pig]\nglyph = p\nhunt = 0\nwander = 0\n"
                             "[item a]\ntype = potion\n";

/* The first frame, of which the next must be no different. */
static struct buffer first_frame(struct rig *rig)
{
    struct scene *scene = scene_new();
    struct scene_scratch scratch = {0};
    struct buffer out = {0};

    player_set_pixels(&rig->player, (struct size){9, 18}, 32);
    player_set_terminal(&rig->player, (struct size){120, 30}, scene_capabilities());
    scene_update(scene, &rig->player, &scratch, &out);
    size_t length = out.length;
    scene_update(scene, &rig->player, &scratch, &out);
    ck_assert_uint_eq(out.length, length);
    scene_scratch_free(&scratch);
    scene_free(scene);
    rig_free(rig);
    return out;
}

static bool look_alike(const char *one_map, const char *other_map)
{
    struct buffer one = first_frame(rig_in_game(one_map, things, NULL));
    struct buffer other = first_frame(rig_in_game(other_map, things, NULL));
    bool same = one.length == other.length && memcmp(one.data, other.data, one.length) == 0;

    buffer_free(&one);
    buffer_free(&other);
    return same;
}

TEST(a_hidden_trap_leaves_no_trace_and_what_is_seen_does)
{
    ck_assert(look_alike("@........\n", "@......^.\n"));
    ck_assert(!look_alike("@........\n", "@......p.\n"));
    ck_assert(!look_alike("@........\n", "@......!.\n"));
}

/* What the page is sent of how a thing looks. */
static char *look_of(const struct hero *hero, const struct thing *thing)
{
    struct looks looks = {0};
    struct buffer out = {0};

    looks_find(&(struct look_finder){.looks = &looks, .hero = hero, .out = &out}, thing);
    looks_free(&looks);
    return buffer_take(&out);
}

TEST(an_untried_potion_or_scroll_looks_as_its_guise_does)
{
    struct rig *rig = rig_in_world(worlds_shipped("depths"));
    struct game *game = rig->hero->game;
    int swapped = 0;

    for (struct disguise *next = game->disguises; next < game->disguises + game->disguise_count;
         next++) {
        const struct thing *guise = next->looks_like;
        char *shown = look_of(rig->hero, next->kind);
        swapped += guise->color != next->kind->color;
        /* Without any disguises, the guise's owner shows its own face. */
        size_t count = game->disguise_count;
        game->disguise_count = 0;
        char *expected = look_of(rig->hero, guise);
        game->disguise_count = count;
        REQUIRE_TEXT(shown, "\"pixels\"");
        ck_assert_str_eq(shown, expected);
        free(shown);
        free(expected);
    }
    ck_assert_int_gt(swapped, 0);
    rig_free(rig);
}

TEST(random_clicks_keys_and_sizes_keep_a_frame_within_its_size)
{
    static const int buttons[] = {0, 0, 256, 256, 2, 258, 291, 64, 65};
    struct rig *rig = rig_in_world(worlds_shipped("depths"));
    struct random random = random_stream(&(struct seed){{0}}, "clicks", 0);
    struct scene *scene = scene_new();
    struct scene_scratch scratch = {0};
    struct player *player = &rig->player;

    for (int i = 0; i < 4000; i++) {
        struct buffer out = {0};
        if (i % 50 == 0) {
            player_set_pixels(player, (struct size){9, 18}, 16 * random_below(&random, 4));
            player_set_terminal(player, (struct size){38 + random_below(&random, 90), 24},
                                scene_capabilities());
        }
        int column = 1 + random_below(&random, player->size.width);
        int row = 1 + random_below(&random, player->size.height);
        uint32_t key = mouse_to_key(buttons[i % COUNT_OF(buttons)], column, row);
        rig_key(rig, pointer_use(player, mouse_from_key(key), &rig->grid));
        if (i % 7 == 0)
            rig_key(rig, (uint8_t) "\033\033\r;_fiox="[random_below(&random, 10)]);
        play_step(player);
        scene_update(scene, player, &scratch, &out);
        ck_assert_uint_lt(out.length, 20000);
        buffer_free(&out);
    }
    ck_assert_int_gt(rig->commands, 10);
    scene_scratch_free(&scratch);
    scene_free(scene);
    rig_free(rig);
}
