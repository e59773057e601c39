/* A terminal or a page that is sent only what can have changed shows what a whole redraw would. */
#include "base/random.h"
#include "game/fallen.h"
#include "rules/rules.h"
#include "rules/spread.h"
#include "scene/scene.h"
#include "support/page.h"
#include "ui/play/screen_game.h"
#include "ui/play/screen_watch.h"
#include "ui/rig.h"

enum { VT_CHECK_INTERVAL = 50, WATCHERS = 2, ALL_STYLES = (1 << VIEWPORT_STYLE_COUNT) - 1 };

/* A player or a watcher, and the sum of the frames that were drawn for them. */
struct viewer {
    struct rig *rig;
    struct grid sum, whole;
    int frames, partial_frames;
    unsigned styles; /* a bit for each viewport style that a frame had */
};

/* A watcher in a browser. */
struct browser {
    struct rig *rig;
    struct scene *scene;
    struct scene_scratch whole;
    struct page *page;
    unsigned styles; /* as above, of the frames with tiles */
};

static void add_frame(struct grid *sum, const struct grid *frame)
{
    const struct box all = {.size = frame->size};

    if (!frame->partial)
        grid_reset(sum, frame->size, true);
    for (int i = 0; i < (frame->partial ? frame->patch_count : 1); i++) {
        struct box box = frame->partial ? frame->patches[i] : all;
        for (int y = box.corner.y; y < box_end(box).y; y++)
            memcpy(grid_row(sum, y) + box.corner.x, grid_row(frame, y) + box.corner.x,
                   (size_t)box.size.width * sizeof *sum->cells);
    }
}

static void compare_terminals(struct viewer *viewer)
{
    struct display display = {0};
    struct buffer bytes = {0};
    struct vt *fresh = vt_new(viewer->whole.size);

    display_update(&display, &viewer->whole, &viewer->rig->player.capabilities, &bytes);
    vt_feed(fresh, bytes.data, bytes.length);
    for (struct point at = {0}; at.y < viewer->whole.size.height; at.y++) {
        for (at.x = 0; at.x < viewer->whole.size.width; at.x++) {
            struct vt_cell a = vt_cell(fresh, at), b = vt_cell(viewer->rig->vt, at);
            if (a.character == 0 && b.character == 0) /* the second half of a wide one */
                continue;
            bool same_ink = a.character == ' ' || (a.color == b.color && a.bold == b.bold);
            REQUIRE(a.character == b.character && a.background == b.background &&
                        a.reverse == b.reverse && same_ink,
                    "the terminal differs at %d,%d:\n%s", at.x, at.y, vt_screen(viewer->rig->vt));
        }
    }
    vt_free(fresh);
    buffer_free(&bytes);
    display_free(&display);
}

static void check_frame(struct viewer *viewer)
{
    const struct grid *frame = &viewer->rig->grid;

    rig_row(viewer->rig, 0);
    viewer->partial_frames += frame->partial;
    viewer->styles |= 1U << viewer->rig->player.viewport.style;
    add_frame(&viewer->sum, frame);
    frame_draw(&viewer->rig->player, &viewer->whole);
    for (int i = 0; i < frame->size.width * frame->size.height; i++)
        REQUIRE(viewer->sum.cells[i] == viewer->whole.cells[i],
                "frame %d has %x at %d,%d, not %x:\n%s", viewer->frames, viewer->sum.cells[i],
                i % frame->size.width, i / frame->size.width, viewer->whole.cells[i],
                vt_screen(viewer->rig->vt));
    REQUIRE(frame->cursor_visible == viewer->whole.cursor_visible &&
                point_equal(frame->cursor, viewer->whole.cursor),
            "the cursor is elsewhere");
    if (++viewer->frames % VT_CHECK_INTERVAL == 0)
        compare_terminals(viewer);
}

static bool same_plane(const struct grid *a, const struct grid *b)
{
    size_t count = (size_t)a->size.width * (size_t)a->size.height;

    return size_equal(a->size, b->size) &&
           (count == 0 || memcmp(a->cells, b->cells, count * sizeof *a->cells) == 0);
}

static void check_page(struct browser *browser)
{
    struct buffer message = {0};

    scene_update(browser->scene, &browser->rig->player, &browser->whole, &message);
    page_read(browser->page, (const uint8_t *)buffer_text(&message), message.length);
    REQUIRE(same_plane(&browser->page->text, &browser->whole.text), "the text differs");
    REQUIRE(same_plane(&browser->page->map, &browser->whole.tiles), "the tiles differ");
    if (browser->whole.tiles.size.width > 0)
        browser->styles |= 1U << browser->rig->player.viewport.style;
    buffer_free(&message);
}

static void change_window(struct player *player, struct random *random)
{
    struct size size = {random_between(random, 40, 130), random_between(random, 12, 40)};

    player->options.values[OPTION_VIEWPORT] = random_below(random, VIEWPORT_STYLE_COUNT);
    player_set_pixels(player, (struct size){9, 18}, 16 * random_below(random, 4));
    player_set_terminal(player, size, scene_capabilities());
}

static void change_terminal(struct player *player, struct random *random)
{
    static const char *const types[] = {"xterm-256color", "xterm", "screen", "vt100", "ansi"};
    struct size size = random_chance(random, 10) ? (struct size){320, 100}
                                                 : (struct size){random_between(random, 40, 130),
                                                                 random_between(random, 12, 40)};

    player->options.values[OPTION_SCREEN_READER] = random_chance(random, 10);
    player_set_terminal(player, random_chance(random, 70) ? size : player->size,
                        capabilities_detect(types[random_below(random, COUNT_OF(types))],
                                            random_chance(random, 50) ? "UTF-8" : "", 0));
}

static struct point near(const struct hero *hero, struct random *random)
{
    struct size size = hero->game->stage->level->size;
    struct point at = hero->actor.position;

    return (struct point){clamp_int(at.x + random_between(random, -9, 9), 0, size.width - 1),
                          clamp_int(at.y + random_between(random, -9, 9), 0, size.height - 1)};
}

/* Any item of the world, so that its effects, lenses and gear all turn up in a short game. */
static void give_item(struct hero *hero, struct random *random)
{
    const struct catalogue *catalogue = &hero->game->world->catalogue;
    const struct thing *kind = catalogue->things[random_below(random, catalogue->count)];
    char letter = '\0';

    if (kind->kind == THING_ITEM)
        letter = actor_letter_for(&hero->actor, kind);
    if (letter == '\0')
        return;
    actor_add_item(&hero->actor, (struct item){kind, ++hero->game->last_id, .letter = letter});
    rules_apply(hero, (struct command){random_chance(random, 70) ? COMMAND_USE : COMMAND_THROW,
                                       .letter = letter, .target = near(hero, random)});
}

static void move_friend(struct game *game, struct random *random)
{
    static const enum command_kind kinds[] = {COMMAND_DISMISS, COMMAND_LANTERN, COMMAND_HANG_UP,
                                              COMMAND_RETURN,  COMMAND_RETURN,  COMMAND_TIME_OUT};
    struct hero *friend = game->heroes[random_between(random, 1, (int)game->hero_count - 1)];

    rules_apply(friend, (struct command){random_chance(random, 80)
                                             ? COMMAND_MOVE
                                             : kinds[random_below(random, COUNT_OF(kinds))],
                                         .direction = random_below(random, DIRECTION_COUNT),
                                         .flame = random_below(random, FLAME_COUNT)});
}

static void upset_game(struct rig *rig, struct random *random)
{
    enum { EVENTS = 10 };
    struct hero *hero = rig->hero;
    struct game *game = hero->game;

    switch (random_below(random, EVENTS)) {
    case 0:
        spread_fire(game, near(hero, random), 1, 4);
        break;
    case 1:
        hero->actor.stats[STAT_HEALTH].current = hero->actor.stats[STAT_HEALTH].maximum;
        hero->lantern.oil = random_between(random, 0, hero->lantern.capacity);
        break;
    case 2:
        player_set_watcher_count(&rig->player, random_below(random, 3));
        player_hear_watcher(&rig->player, "Bo", "灯火");
        break;
    case 3:
        game->fallen.all[0] =
            (struct fallen_lantern){.level = game->stage->plan->index, .at = near(hero, random)};
        game->fallen.count = game->fallen.count == 0 && fallen_terrain(game) != NULL;
        break;
    default:
        give_item(hero, random);
    }
}

static void press_keys(struct rig *rig, struct random *random)
{
    static const char *const others[] = {"x",  "x",  "x",  "\t", "\t", ">",  "z", "f",
                                         "g",  "a",  "\r", "\r", "\r", "y",  "i", "?",
                                         ";l", "Vc", "Vs", "Vp", "Vb", "Vb", "Vl"};
    char step[] = {"hjklyubn"[random_below(random, DIRECTION_COUNT)], '\0'};
    const char *keys =
        random_chance(random, 60) ? step : others[random_below(random, COUNT_OF(others))];

    if (rig->player.screens.top->kind->is_clear == NULL && random_chance(random, 60))
        keys = "";
    if (*keys == '\0')
        rig_key(rig, KEY_ESCAPE);
    for (; *keys && rig->hero != NULL; keys++)
        rig_key(rig, *keys == '\r' ? KEY_ENTER : *keys == '\t' ? KEY_TAB : (uint32_t)*keys);
    for (int steps = random_below(random, 12); steps > 0; steps--)
        play_step(&rig->player);
}

static void start_game(struct rig *rig, struct player *watchers[WATCHERS], bool as_party,
                       struct random *random)
{
    struct seed seed = seed_from_text((char[]){(char)random_between(random, '!', '~'), '\0'});

    if (rig->hero != NULL) {
        for (int i = 0; i < WATCHERS; i++)
            player_lose_game(watchers[i], "Over.");
        player_leave_game(&rig->player);
    }
    rig->hero = rules_start(rig->world, rig->cache, &seed, RULES_VERSION)->heroes[0];
    for (int seat = 0; as_party && seat < 3; seat++)
        rules_apply(rules_seat(rig->hero->game, seat, "Cy"),
                    (struct command){.kind = COMMAND_RETURN});
    screen_game_open(&rig->player, rig->hero, false);
    for (int i = 0; i < WATCHERS; i++)
        screen_watch_open(watchers[i], rig->hero, "Ada");
}

TEST_LOOP(partial_frames_add_up_to_a_whole_redraw, 4)
{
    const char *world = iteration % 2 == 0 ? "depths" : "keep";
    bool as_party = iteration >= 2;
    struct seed seed = seed_from_text("partial frames");
    struct random random = random_stream(&seed, "play", (uint64_t)iteration);
    struct viewer viewers[] = {{.rig = rig_new(worlds_shipped(world), (struct visitor){0})},
                               {.rig = rig_new(worlds_shipped(world), (struct visitor){0})}};
    struct browser browser = {.rig = rig_new(worlds_shipped(world), (struct visitor){0}),
                              .scene = scene_new(),
                              .page = page_new()};
    struct player *watchers[] = {&viewers[1].rig->player, &browser.rig->player};
    struct rig *rig = viewers[0].rig;

    for (long i = test_setting("GLOAMD_UI_KEYS", 3000); i > 0; i--) {
        if (rig->hero == NULL || rig->hero->game->outcome != OUTCOME_PLAYING || i % 500 == 0)
            start_game(rig, watchers, as_party, &random);
        if (random_chance(&random, 3))
            change_terminal(&viewers[random_below(&random, 2)].rig->player, &random);
        if (random_chance(&random, 3))
            change_window(&browser.rig->player, &random);
        if (random_chance(&random, 10))
            upset_game(rig, &random);
        else if (as_party && random_chance(&random, 60))
            move_friend(rig->hero->game, &random);
        else
            press_keys(rig, &random);
        check_frame(&viewers[0]);
        /* A watcher's frames lag. */
        if (rig->hero != NULL && random_chance(&random, 50))
            check_frame(&viewers[1]);
        if (rig->hero != NULL && random_chance(&random, 50))
            check_page(&browser);
        buffer_clear(&rig->calls);
    }
    ck_assert_uint_eq(viewers[0].styles, ALL_STYLES);
    ck_assert_uint_eq(browser.styles, ALL_STYLES);
    page_free(browser.page);
    scene_free(browser.scene);
    scene_scratch_free(&browser.whole);
    rig_free(browser.rig);
    for (size_t i = 0; i < COUNT_OF(viewers); i++) {
        REQUIRE(viewers[i].partial_frames > viewers[i].frames / 4, "%d of %d frames were partial",
                viewers[i].partial_frames, viewers[i].frames);
        grid_free(&viewers[i].sum);
        grid_free(&viewers[i].whole);
        rig_free(viewers[i].rig);
    }
}
