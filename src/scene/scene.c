#include "scene/scene.h"

#include "scene/plane.h"
#include "scene/record.h"
#include "scene/tiles.h"
#include "ui/frame.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* What the page must know of the top screen. It has no padding, so that it can be compared. */
struct focus {
    uint32_t screen;
    int cursor; /* the index of its cell, or -1 */
    int is_form, in_game, on_map;
};

/* Likewise, of the map. */
struct view_numbers {
    struct box box;
    struct point origin, hero;
    int light, floor_look;
};

struct scene {
    struct grid text, tiles;
    struct looks looks;
    struct view_numbers view;
    uint64_t buttons_hash, commands_hash;
    struct focus focus;
};

struct capabilities scene_capabilities(void)
{
    struct capabilities capabilities = capabilities_detect("xterm-256color", "UTF-8", 0);
    capabilities.palette.ground = GROUND_DARK;
    return capabilities;
}

struct scene *scene_new(void)
{
    return xcalloc(1, sizeof(struct scene));
}

void scene_add_state(json_t *members, struct buffer *out)
{
    record_add_json(out, 'J', members);
}

/* Sets `hash` to that of the bytes, and says whether it was another. */
static bool has_changed(uint64_t *hash, const void *bytes, size_t length)
{
    static const uint8_t no_secret[crypto_shorthash_KEYBYTES];
    uint64_t before = *hash;
    crypto_shorthash((uint8_t *)hash, bytes, length, no_secret);
    return *hash != before;
}

static void update_buttons(struct scene *scene, const struct buttons *buttons, struct buffer *out)
{
    if (!has_changed(&scene->buttons_hash, buttons->all,
                     (size_t)buttons->count * sizeof *buttons->all))
        return;
    json_t *list = json_array();
    for (const struct button *next = buttons->all; next < buttons->all + buttons->count; next++)
        json_array_append_new(list, json_pack("[iii]", next->at.x, next->at.y, next->width));
    scene_add_state(json_pack("{so}", "buttons", list), out);
}

/* The page's own buttons press whichever keys the player has for their commands. */
static void update_commands(struct scene *scene, const struct keymap *keymap, struct buffer *out)
{
    char keys[KEYMAP_ACTION_COUNT][KEY_NAME_SIZE] = {0};
    for (enum key_action action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        keymap_first_key(keymap, action, keys[action]);
    if (!has_changed(&scene->commands_hash, keys, sizeof keys))
        return;
    json_t *commands = json_object();
    for (enum key_action action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        json_object_set_new(commands, keymap_name(action),
                            json_pack("[ss]", keys[action], keymap_summary(action)));
    scene_add_state(json_pack("{so}", "commands", commands), out);
}

static void update_focus(struct scene *scene, const struct player *player, const struct grid *grid,
                         struct buffer *out)
{
    const struct open_screen *top = player->screens.top;
    struct focus focus = {
        .screen = top->id,
        .cursor = grid->cursor_visible ? grid->cursor.y * grid->size.width + grid->cursor.x : -1,
        .is_form = top->kind->is_form,
        .in_game = player->hero != NULL && top->kind->over_game,
        .on_map = top->kind->point != NULL && hero_panel(player->hero) == NULL,
    };
    if (memcmp(&focus, &scene->focus, sizeof focus) == 0)
        return;
    if (focus.screen != scene->focus.screen)
        update_commands(scene, player_keymap(player), out);
    scene->focus = focus;
    scene_add_state(json_pack("{sI si sb sb sb}", "screen", (json_int_t)focus.screen, "cursor",
                              focus.cursor, "form", focus.is_form, "inGame", focus.in_game, "onMap",
                              focus.on_map),
                    out);
}

static void update_tiles(struct scene *scene, const struct player *player,
                         struct scene_scratch *scratch, struct buffer *out)
{
    struct look_finder finder = {.looks = &scene->looks, .hero = player->hero, .out = out};
    looks_make_room(&scene->looks);
    struct view_numbers view = {
        .box = player_map_box(player),
        .origin = player->map_origin,
        .hero = player->hero->actor.position,
        .light = player->hero->view.whole ? -1 : player->hero->view.light,
        .floor_look = (int)looks_find(&finder, thing_builtin(TERRAIN_FLOOR)),
    };
    tiles_draw(&scratch->tiles, &finder, &scratch->marks, view.origin);
    scratch->tiles.shift =
        (struct grid_shift){.height = scratch->tiles.size.height,
                            .width = scratch->tiles.size.width,
                            .by = point_subtract(scene->view.origin, view.origin)};
    if (memcmp(&view, &scene->view, sizeof view) == 0)
        return;
    const int numbers[] = {view.box.corner.x,    view.box.corner.y, view.box.size.width,
                           view.box.size.height, view.origin.x,     view.origin.y,
                           view.hero.x,          view.hero.y,       view.light,
                           view.floor_look};
    scene->view = view;
    buffer_add_byte(out, 'V');
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        record_add_signed(out, numbers[i]);
}

static void recolor(struct grid *text, struct palette palette)
{
    for (int i = 0; i < text->size.width * text->size.height; i++) {
        uint32_t *cell = &text->cells[i];
        uint32_t color = palette_apply(palette, COLOR_DEPTH_256, cell_style(*cell)).color;
        *cell = (*cell & ~(uint32_t)CELL_COLOR_MASK) | color << CELL_COLOR_SHIFT;
    }
}

void scene_update(struct scene *scene, struct player *player, struct scene_scratch *scratch,
                  struct buffer *out)
{
    struct buttons buttons;
    frame_draw_with(player, &scratch->text,
                    (struct frame_extras){.buttons = &buttons, .marks = &scratch->marks});
    if (player->capabilities.palette.color_blind)
        recolor(&scratch->text, player->capabilities.palette);
    update_focus(scene, player, &scratch->text, out);
    update_buttons(scene, &buttons, out);
    if (scratch->marks.size.width > 0)
        update_tiles(scene, player, scratch, out);
    else
        grid_reset(&scratch->tiles, (struct size){0}, true);
    plane_update(&scene->tiles, &scratch->tiles, 'M', out);
    plane_update(&scene->text, &scratch->text, 'T', out);
}

void scene_scratch_free(struct scene_scratch *scratch)
{
    grid_free(&scratch->text);
    grid_free(&scratch->marks);
    grid_free(&scratch->tiles);
}

void scene_free(struct scene *scene)
{
    if (scene == NULL)
        return;
    grid_free(&scene->text);
    grid_free(&scene->tiles);
    looks_free(&scene->looks);
    free(scene);
}
