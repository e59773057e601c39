#include "ui/rig.h"

#include "base/text.h"
#include "generate/level_cache.h"
#include "ui/lobby/screen_lobby.h"

struct rig *rig_new(const struct world *world, struct visitor visitor)
{
    struct rig *rig = xcalloc(1, sizeof *rig);
    struct diagnostics diagnostics = {0};

    ck_assert(keymap_build(&rig->keymap, NULL, 0, &diagnostics));
    rig->shared = (struct ui_shared){.server_name = "Test server",
                                     .accounts_talk = true,
                                     .news = &rig->news,
                                     .guests = true,
                                     .registration = true,
                                     .operator_keymap = &rig->keymap,
                                     .default_options = options_default(VIEWPORT_BORDER, 2),
                                     .pathfinder = pathfinder_new()};
    rig->world = world;
    rig->world_count = 1;
    rig->key_interval = 1000000;
    rig->account_options = "";
    rig->cache = level_cache_new();
    player_init(&rig->player, &rig->shared, &rig_host, rig, visitor);
    screen_lobby_open(&rig->player);
    rig->vt = vt_new(rig->player.size);
    return rig;
}

struct rig *rig_in_lobby(void)
{
    return rig_new(worlds_from_map("#####\n#@..#\n#####\n", "lit = yes", NULL),
                   (struct visitor){.passwords_allowed = true});
}

struct rig *rig_in_world(const struct world *world)
{
    struct rig *rig = rig_new(world, (struct visitor){.passwords_allowed = true});

    rig_type(rig, "p");
    ck_assert_ptr_nonnull(rig->player.hero);
    return rig;
}

struct rig *rig_in_game(const char *map, const char *ini, const char *story)
{
    return rig_in_world(worlds_from_map(map, ini, story));
}

void rig_free(struct rig *rig)
{
    player_free(&rig->player);
    if (rig->hero != NULL)
        game_free(rig->hero->game);
    level_cache_free(rig->cache);
    world_release(rig->world);
    news_free(&rig->news);
    pathfinder_free(rig->shared.pathfinder);
    buffer_free(&rig->calls);
    grid_free(&rig->grid);
    display_free(&rig->display);
    vt_free(rig->vt);
    free(rig);
}

void rig_set_terminal(struct rig *rig, struct size size, enum color_depth colors, bool utf8)
{
    struct capabilities capabilities = capabilities_detect("xterm-16color", "", 0);

    capabilities.colors = colors;
    capabilities.utf8 = utf8;
    player_set_terminal(&rig->player, size, capabilities);
}

static void draw(struct rig *rig)
{
    struct buffer bytes = {0};

    frame_draw_changes(&rig->player, &rig->grid, &rig->display, &rig->drawn);
    if (!size_equal(vt_size(rig->vt), rig->grid.size))
        vt_resize(rig->vt, rig->grid.size);
    display_update(&rig->display, &rig->grid, &rig->player.capabilities, &bytes);
    vt_feed(rig->vt, buffer_text(&bytes), bytes.length);
    rig->frame_bytes = bytes.length;
    buffer_free(&bytes);
}

void rig_key(struct rig *rig, uint32_t key)
{
    rig->now += rig->key_interval;
    player_key(&rig->player, key);
    rig_answer(rig);
}

void rig_press(struct rig *rig, uint32_t key)
{
    rig_key(rig, key);
    while (player_is_busy(&rig->player))
        play_step(&rig->player);
    draw(rig);
}

void rig_type(struct rig *rig, const char *keys)
{
    while (*keys)
        rig_press(rig, text_next(&keys));
}

const char *rig_screen(struct rig *rig)
{
    draw(rig);
    return vt_screen(rig->vt);
}

const char *rig_row(struct rig *rig, int y)
{
    draw(rig);
    return vt_row(rig->vt, y);
}

struct point rig_find(struct rig *rig, const char *text)
{
    struct point at;

    REQUIRE_SHOWN(rig, text);
    vt_find(rig->vt, text, 0, &at);
    return at;
}
