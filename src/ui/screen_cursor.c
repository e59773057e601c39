/* A cursor on the map, to look, to pick where to travel, or to aim a throw. */
#include "ui/about.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/play.h"
#include "ui/screens.h"
#include "ui/sights.h"

enum { LEAP = 5 /* cells, with a run key */, EDGE_MARGIN = 2 };

enum cursor_purpose { CURSOR_LOOK, CURSOR_TRAVEL, CURSOR_THROW };

static const struct {
    enum key_action action; /* pressed again, it does as Enter does */
    const char *title;
    struct choice choices[4];
} purposes[] = {
    [CURSOR_LOOK] = {KEYMAP_LOOK, "Look", {{"Enter", "more"}, {"Tab", "next"}, {"Esc", "back"}}},
    [CURSOR_TRAVEL] = {KEYMAP_TRAVEL,
                       "Travel",
                       {{"Enter", "go"}, {"Tab", "next"}, {"Esc", "back"}}},
    [CURSOR_THROW] = {KEYMAP_FIRE, "Aim", {{"Enter", "throw"}, {"Tab", "next"}, {"Esc", "back"}}},
};

struct cursor {
    enum cursor_purpose purpose;
    struct point point;
    struct viewport view; /* follows the cursor, and leaves the player's own as it is */
    char letter;          /* of what is thrown */
};

static void move_to(const struct player *player, struct cursor *cursor, struct point point)
{
    struct size level = game_level_size(player->game);

    cursor->point = (struct point){clamp_int(point.x, 0, level.width - 1),
                                   clamp_int(point.y, 0, level.height - 1)};
}

static void jump(const struct player *player, struct cursor *cursor, enum sights sights)
{
    cursor->point = sights_next(player->game, sights, cursor->point);
}

static void confirm(struct player *player, struct cursor cursor)
{
    if (cursor.purpose == CURSOR_LOOK) {
        screen_details_open(player, cursor.point);
        return;
    }
    screen_close(player);
    if (cursor.purpose == CURSOR_TRAVEL)
        play_start(player, (struct pilot_order){.task = PILOT_TRAVEL, .goal = cursor.point});
    else
        play_command(player, (struct command){.kind = COMMAND_THROW,
                                              .letter = cursor.letter,
                                              .target = cursor.point});
}

static void cursor_key(struct player *player, void *state, uint32_t key)
{
    struct cursor *cursor = state;
    enum key_action action = keymap_lookup(player->shared->keymap, key);
    enum direction direction;

    if (screen_is_cancel(key)) {
        screen_close(player);
    } else if (key == KEY_TAB) {
        jump(player, cursor, cursor->purpose == CURSOR_THROW ? SIGHTS_ENEMIES : SIGHTS_ALL);
    } else if (keymap_direction(action, &direction)) {
        for (int steps = action < KEYMAP_RUN ? 1 : LEAP; steps > 0; steps--)
            move_to(player, cursor, point_step(cursor->point, direction));
    } else if (action == KEYMAP_ASCEND || action == KEYMAP_DESCEND) {
        jump(player, cursor, action == KEYMAP_ASCEND ? SIGHTS_STAIRS_UP : SIGHTS_STAIRS_DOWN);
    } else if (key == KEY_ENTER || action == KEYMAP_WAIT ||
               action == purposes[cursor->purpose].action) {
        confirm(player, *cursor);
    }
}

static uint32_t *cell_at(const struct canvas *canvas, struct point origin, struct point point)
{
    struct box area = layout_map(canvas->grid->size);
    struct point at = point_subtract(point, origin);

    return point_inside(at, area.size) ? &grid_row(canvas->grid, area.corner.y + at.y)[at.x] : NULL;
}

static void draw_flight(const struct game *game, const struct cursor *cursor,
                        const struct canvas *canvas)
{
    struct point path[THROW_RANGE_MAX];
    int length = knowledge_throw_path(game, cursor->point, path);

    for (int i = 0; i < length; i++) {
        uint32_t *cell = cell_at(canvas, cursor->view.origin, path[i]);
        if (cell && !knowledge_cell(game, path[i]).monster)
            *cell = cell_make('*', canvas_style(canvas, INK_KEY));
    }
}

static void draw_keys(const struct cursor *cursor, const struct canvas *canvas)
{
    struct box row = layout_status(canvas->grid->size);
    struct pen pen = pen_make(canvas, row);

    canvas_clear(canvas, row);
    pen_text(&pen, INK_TITLE, purposes[cursor->purpose].title);
    pen_choices(&pen, purposes[cursor->purpose].choices);
}

static void cursor_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct cursor *cursor = state;
    struct box area = layout_map(player->size);

    play_follow(player);
    if (!point_inside(point_subtract(cursor->point, cursor->view.origin), area.size))
        viewport_follow(&cursor->view, area.size, cursor->point);
    hud_draw(player, canvas, cursor->view.origin);
    if (cursor->purpose == CURSOR_THROW)
        draw_flight(player->game, cursor, canvas);

    uint32_t *cell = cell_at(canvas, cursor->view.origin, cursor->point);
    if (cell)
        *cell = cell_make(cell_character(*cell), (struct style){.bold = true, .reverse = true});
    if (canvas->for_reader)
        canvas_place_cursor(
            canvas, point_add(area.corner, point_subtract(cursor->point, cursor->view.origin)));

    struct pen pen = hud_prompt_pen(canvas);
    about_cell_briefly(&pen, player->game, cursor->point);
    draw_keys(cursor, canvas);
}

static struct cursor *open_cursor(struct player *player, enum cursor_purpose purpose)
{
    /* It draws the game itself, since it may scroll the map. */
    static const struct screen cursor_screen = {
        .key = cursor_key, .draw = cursor_draw, .state_size = sizeof(struct cursor)};
    struct cursor *cursor = screen_open(player, &cursor_screen);

    cursor->purpose = purpose;
    cursor->point = player->game->hero.position;
    cursor->view = (struct viewport){
        .style = VIEWPORT_BORDER, .origin = player->viewport.origin, .margin = EDGE_MARGIN};
    return cursor;
}

void screen_look_open(struct player *player)
{
    open_cursor(player, CURSOR_LOOK);
}

void screen_travel_open(struct player *player)
{
    open_cursor(player, CURSOR_TRAVEL);
}

void screen_throw_open(struct player *player, char letter)
{
    struct cursor *cursor = open_cursor(player, CURSOR_THROW);

    cursor->letter = letter;
    jump(player, cursor, SIGHTS_ENEMIES);
}
