#include "ui/frame.h"

#include "base/digest.h"
#include "game/game.h"

static void draw_too_small(const struct player *player, const struct canvas *canvas)
{
    struct pen pen = pen_make(canvas, (struct box){.size = player->size});

    pen_text(&pen, INK_WARNING, "Window too small.\n");
    pen_printf(&pen, INK_PLAIN, "Make it at least %dx%d; it is %dx%d.", SCREEN_WIDTH_MIN,
               SCREEN_HEIGHT_MIN, player->size.width, player->size.height);
}

/* A watcher presses no keys, so for them a new turn or message marks the earlier ones read. */
static void note_messages_drawn(struct player *player)
{
    const struct hero *hero = player->hero;
    struct message_bar *bar = &player->message_bar;

    if (player->watched != NULL &&
        (bar->drawn != hero->messages.total || bar->drawn_turn != hero->game->turns)) {
        message_bar_note_key(bar);
        message_bar_mark_read(bar, &hero->messages);
    }
    bar->drawn = hero->messages.total;
    bar->drawn_turn = hero->game->turns;
}

static void make_clear(struct grid *grid, struct box box)
{
    for (int y = 0; y < box.size.height; y++)
        for (int x = 0; x < box.size.width; x++)
            grid_row(grid, box.corner.y + y)[box.corner.x + x] = CELL_CLEAR;
}

static void begin_extras(const struct player *player, struct canvas *canvas,
                         struct frame_extras extras, bool shows_game)
{
    bool shows_tiles = shows_game && player_has_tiles(player) && !player_is_too_small(player);

    canvas->buttons = extras.buttons;
    if (extras.buttons != NULL)
        extras.buttons->count = 0;
    if (extras.marks == NULL)
        return;
    grid_reset(extras.marks, shows_tiles ? player_map_size(player) : (struct size){0}, true);
    if (shows_tiles) {
        canvas->marks = extras.marks;
        make_clear(canvas->grid, player_map_box(player));
    } else if (!shows_game) {
        make_clear(canvas->grid, (struct box){.size = player->size});
    }
}

/* 0 unless the game alone is seen. Options and keys are changed on screens, which last_id counts.
 */
static uint64_t digest_setting(const struct player *player, const struct open_screen *screen,
                               const struct canvas *canvas)
{
    if (player->hero == NULL || screen->kind->is_clear == NULL ||
        !screen->kind->is_clear(player, screen->state))
        return 0;

    const struct game *game = player->hero->game;
    uint64_t digest = DIGEST_START;
    digest_add(&digest, screen->id);
    digest_add(&digest, player->screens.last_id);
    digest_add(&digest, player->capabilities.utf8);
    digest_add(&digest, player->capabilities.east_asian);
    digest_add(&digest, canvas->screen_reader);
    digest_add(&digest, player->map_origin.x);
    digest_add(&digest, player->map_origin.y);
    digest_add(&digest, game->arrival_count);
    digest_add(&digest, game->party.gathered);
    digest_add_address(&digest, game->stage);
    digest_add_address(&digest, player->hero);
    return digest;
}

static void draw(struct player *player, struct grid *grid, struct frame_extras extras,
                 struct frame_memory *memory)
{
    struct open_screen *top = player->screens.top;
    struct open_screen *screen = top->hidden ? top->below : top;
    bool shows_game = player->hero != NULL && screen->kind->over_game;
    bool screen_reader = player_has_option(player, OPTION_SCREEN_READER);
    struct point last_origin = player->map_origin;
    struct canvas canvas = {.grid = grid,
                            .colors = player->capabilities.colors,
                            .palette = player->capabilities.palette,
                            .line_drawing = player->capabilities.utf8 &&
                                            !player->capabilities.east_asian && !screen_reader,
                            .screen_reader = screen_reader};
    bool too_small = player_is_too_small(player);

    if (shows_game && !too_small) {
        player_follow_hero(player);
        player->map_origin = player->viewport.origin;
        note_messages_drawn(player);
    }
    if (screen->kind->prepare != NULL && !too_small)
        screen->kind->prepare(player, screen->state);

    uint64_t setting = too_small ? 0 : digest_setting(player, screen, &canvas);
    if (setting != 0 && setting == memory->setting)
        grid_reset_partial(grid, player->size, player->capabilities.utf8);
    else
        grid_reset(grid, player->size, player->capabilities.utf8);
    memory->setting = setting;
    grid->east_asian = player->capabilities.east_asian;
    begin_extras(player, &canvas, extras, shows_game);
    if (too_small) {
        draw_too_small(player, &canvas);
        return;
    }
    if (shows_game)
        hud_draw(player, &canvas, last_origin, &memory->hud);
    screen->kind->draw(player, screen->state, &canvas, &screen->scroll);
}

void frame_draw(struct player *player, struct grid *grid)
{
    frame_draw_with(player, grid, (struct frame_extras){0});
}

void frame_draw_with(struct player *player, struct grid *grid, struct frame_extras extras)
{
    draw(player, grid, extras, &(struct frame_memory){0});
}

void frame_draw_changes(struct player *player, struct grid *grid, const struct display *display,
                        struct frame_memory *memory)
{
    if (!display_takes_partial(display, player->size, &player->capabilities))
        memory->setting = 0;
    draw(player, grid, (struct frame_extras){0}, memory);
}
