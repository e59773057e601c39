#include "base/random.h"
#include "draw/layout.h"
#include "ui/rig.h"
#include "ui/screen.h"

static struct size random_size(struct random *random, struct size least)
{
    if (random_chance(random, 10))
        return (struct size){random_between(random, least.width, 400),
                             random_between(random, least.height, 120)};
    return (struct size){random_between(random, least.width, 110),
                         random_between(random, least.height, 30)};
}

static void random_terminal(struct rig *rig, struct random *random, struct size least)
{
    rig_set_terminal(rig, random_size(random, least), random_below(random, COLOR_DEPTH_256 + 1),
                     random_chance(random, 50));
}

static int count_heroes(const struct grid *grid, struct box area)
{
    int count = 0;

    for (int y = area.corner.y; y < area.corner.y + area.size.height; y++)
        for (int x = 0; x < area.size.width; x++)
            count += cell_character(grid_row(grid, y)[x]) == '@';
    return count;
}

static char *scattered_map(struct random *random)
{
    enum { WIDTH = 150, HEIGHT = 60 };
    struct buffer map = {0};

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        buffer_add_byte(
            &map,
            i == 0
                ? '@'
                : "#~..............................................Tf"[random_below(random, 50)]);
        if (i % WIDTH == WIDTH - 1)
            buffer_add_byte(&map, '\n');
    }
    return buffer_take(&map);
}

TEST_LOOP(the_hero_is_on_screen_after_any_moves_resizes_and_styles, 3)
{
    struct seed seed = seed_from_text("hero");
    struct random random = random_stream(&seed, "moves", (uint64_t)iteration);
    char *map = scattered_map(&random);
    struct rig *rig = rig_in_game(map, "[legend]\nT = teleporter far\nf = marker far", NULL);

    for (long i = test_setting("GLOAMD_UI_KEYS", 2000); i > 0; i--) {
        if (random_chance(&random, 5)) {
            random_terminal(rig, &random, (struct size){SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN});
        } else if (random_chance(&random, 5)) {
            rig->player.options.values[OPTION_MARGIN] = random_below(&random, 60);
            rig_key(rig, 'V');
            rig_key(rig, (uint32_t) "cspbl"[random_below(&random, VIEWPORT_STYLE_COUNT)]);
        } else {
            rig_key(rig, (uint32_t) "hjklyubnlnLN"[random_below(&random, 12)]);
            while (player_is_busy(&rig->player))
                play_step(&rig->player);
        }
        frame_draw(&rig->player, &rig->grid);
        REQUIRE(count_heroes(&rig->grid, layout_map(rig->grid.size)) == 1, "%s", rig_screen(rig));
    }
    free(map);
    rig_free(rig);
}

static uint32_t random_key(struct random *random)
{
    static const uint32_t others[] = {
        KEY_ENTER, KEY_ENTER,        KEY_ENTER, KEY_ESCAPE, KEY_ESCAPE,       KEY_BACKSPACE,
        KEY_TAB,   KEY_CONTROL('C'), U'灯',     U'é',       KEY_PASTED | 'x', KEY_SHIFT | KEY_UP};

    if (random_chance(random, 25))
        return others[random_below(random, COUNT_OF(others))];
    if (random_chance(random, 15))
        return (uint32_t)random_between(random, KEY_UP, KEY_F1);
    return (uint32_t)(random_chance(random, 50) ? random_between(random, 'a', 'z')
                                                : random_between(random, ' ', '~'));
}

static void random_event(struct rig *rig, struct random *random)
{
    enum { EVENTS = 4 };

    switch (random_below(random, EVENTS)) {
    case 0:
        random_terminal(rig, random,
                        random_chance(random, 80)
                            ? (struct size){SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN}
                            : (struct size){0, 0});
        break;
    case 1:
        player_hear_watcher(
            &rig->player, "Bo",
            "灯火 and a line that is long enough to wrap on a narrow screen, twice over at that");
        break;
    case 2:
        rig->refusal = "No.";
        break;
    default:
        rig->world_count = (size_t)random_between(random, 0, 3);
        rig->live_game_count = (size_t)random_below(random, RIG_LIVE_GAMES_MAX);
    }
}

static const char *const worlds[] = {"keep", "depths"};

/* The pretend host itself objects to whatever breaks the rules of host.h. */
TEST_LOOP(random_keys_at_random_sizes_break_nothing, 2 * COUNT_OF(worlds))
{
    struct seed seed = seed_from_text("keys");
    struct random random = random_stream(&seed, "keys", (uint64_t)iteration);
    struct rig *rig =
        rig_new(worlds_shipped(worlds[iteration / 2]), (struct visitor){"ada", RIG_KEY, true});

    rig_type(rig, "p\r.");
    for (long i = test_setting("GLOAMD_UI_KEYS", 4000); i > 0; i--) {
        if (random_chance(&random, 4))
            random_event(rig, &random);
        rig_key(rig, random_key(&random));
        for (int steps = random_below(&random, 20); steps > 0; steps--)
            play_step(&rig->player);
        frame_draw(&rig->player, &rig->grid);
        REQUIRE(size_equal(rig->grid.size, rig->player.size), "the frame has another size");
        REQUIRE(rig->player.hero == rig->hero, "the player and the host differ over the game");
        buffer_clear(&rig->calls);
    }
    rig_free(rig);
}
