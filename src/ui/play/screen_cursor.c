#include "ui/play/screen_cursor.h"

#include "draw/inspect.h"
#include "draw/layout.h"
#include "draw/map.h"
#include "ui/hud.h"
#include "ui/play/aim.h"
#include "ui/play/play.h"
#include "ui/play/screen_details.h"
#include "ui/play/targets.h"

enum { LEAP = 5 /* cells, with a run key */, EDGE_MARGIN = 2 };

enum cursor_purpose { CURSOR_LOOK, CURSOR_TRAVEL, CURSOR_THROW, CURSOR_LENS };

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
    [CURSOR_LENS] = {KEYMAP_LENS, "Aim", {{"Enter", "use"}, {"Tab", "next"}, {"Esc", "back"}}},
};

struct cursor {
    enum cursor_purpose purpose;
    struct point point;
    struct viewport view; /* follows the cursor, and leaves the player's own as it is */
    char letter;          /* of what is thrown */
};

static bool is_aiming(const struct cursor *cursor)
{
    return cursor->purpose == CURSOR_THROW || cursor->purpose == CURSOR_LENS;
}

static void move_to(const struct player *player, struct cursor *cursor, struct point point)
{
    struct size level = game_level_size(player->hero->game);

    cursor->point = (struct point){clamp_int(point.x, 0, level.width - 1),
                                   clamp_int(point.y, 0, level.height - 1)};
}

static const struct item *thrown_item(const struct player *player, const struct cursor *cursor)
{
    return actor_item_by_letter(&player->hero->actor, cursor->letter);
}

static void jump(const struct player *player, struct cursor *cursor, enum targets targets,
                 bool forward)
{
    if (is_aiming(cursor) && targets == TARGETS_ALL)
        cursor->point = aim_next(player->hero, thrown_item(player, cursor), cursor->point, forward);
    else
        cursor->point =
            targets_next(player->hero, targets, cursor->point, forward,
                         cursor->purpose == CURSOR_TRAVEL ? player->shared->pathfinder : NULL);
}

static void throw_at(struct player *player, char letter, struct point target)
{
    const struct actor *monster = knowledge_cell(player->hero, target).monster;
    const struct thing *kind = actor_item_by_letter(&player->hero->actor, letter)->kind;

    if (monster != NULL)
        player->last_target = monster->id;
    play_command(player, (struct command){.kind = COMMAND_THROW,
                                          .letter = letter,
                                          .target = aim_point(player->hero, kind, target)});
}

static void confirm(struct player *player, struct cursor cursor)
{
    if (cursor.purpose == CURSOR_LOOK) {
        screen_details_open(player, cursor.point);
        return;
    }
    screen_close(&player->screens);
    if (cursor.purpose == CURSOR_TRAVEL)
        play_start(player, (struct pilot_order){.task = PILOT_TRAVEL, .goal = cursor.point});
    else
        throw_at(player, cursor.letter, cursor.point);
}

static void cursor_key(struct player *player, void *state, uint32_t key)
{
    struct cursor *cursor = state;
    enum key_action action = player_action(player, key);
    enum direction direction;

    if (screen_is_cancel(key)) {
        screen_close(&player->screens);
    } else if (key == KEY_TAB) {
        jump(player, cursor, TARGETS_ALL, true);
    } else if (keymap_direction(action, &direction)) {
        for (int steps = action < KEYMAP_RUN ? 1 : LEAP; steps > 0; steps--)
            move_to(player, cursor, point_step(cursor->point, direction));
    } else if (action == KEYMAP_ASCEND || action == KEYMAP_DESCEND) {
        jump(player, cursor, action == KEYMAP_ASCEND ? TARGETS_STAIRS_UP : TARGETS_STAIRS_DOWN,
             true);
    } else if (key == KEY_ENTER || action == KEYMAP_WAIT ||
               action == purposes[cursor->purpose].action) {
        confirm(player, *cursor);
    } else if (key == '+' || key == '=' || key == '-') {
        jump(player, cursor, TARGETS_ALL, key != '-');
    }
}

/* A finger cannot hover, so its first touch only moves the cursor. */
static void cursor_point(struct player *player, void *state, struct point point,
                         enum mouse_action action)
{
    struct cursor *cursor = state;

    if (action == MOUSE_CLICK && point_equal(point, cursor->point))
        confirm(player, *cursor);
    else
        move_to(player, cursor, point);
}

static void draw_keys(const struct cursor *cursor, const struct canvas *canvas)
{
    struct box row = layout_status(canvas->grid->size);
    struct pen pen = pen_make(canvas, row);

    canvas_clear(canvas, row);
    pen_text(&pen, INK_TITLE, purposes[cursor->purpose].title);
    pen_choices(&pen, purposes[cursor->purpose].choices);
}

/* The map scrolls with the cursor when that leaves the screen. */
static void cursor_prepare(struct player *player, void *state)
{
    struct cursor *cursor = state;
    struct size area = player_map_size(player);

    if (!point_inside(point_subtract(cursor->point, cursor->view.origin), area))
        viewport_follow(&cursor->view, area, cursor->point);
    player->map_origin = cursor->view.origin;
}

static void cursor_draw(const struct player *player, const void *state, const struct canvas *canvas,
                        struct scroll *scroll)
{
    const struct cursor *cursor = state;
    struct box area = player_map_box(player);

    (void)scroll;
    if (is_aiming(cursor))
        aim_draw(player->hero, thrown_item(player, cursor), cursor->point, canvas,
                 cursor->view.origin);

    uint32_t *cell = map_cell_to_mark(canvas, cursor->view.origin, cursor->point);
    if (cell != NULL)
        *cell = cell_make(cell_character(*cell), (struct style){.bold = true, .reverse = true});
    if (canvas->screen_reader)
        canvas_place_cursor(
            canvas, point_add(area.corner, point_subtract(cursor->point, cursor->view.origin)));

    struct pen pen = hud_prompt_pen(canvas);
    if (is_aiming(cursor))
        aim_describe(&pen, player->hero, thrown_item(player, cursor), cursor->point);
    else
        inspect_cell_briefly(&pen, player->hero, cursor->point);
    draw_keys(cursor, canvas);
}

static struct cursor *open_cursor(struct player *player, enum cursor_purpose purpose)
{
    static const struct screen cursor_screen = {.key = cursor_key,
                                                .draw = cursor_draw,
                                                .point = cursor_point,
                                                .prepare = cursor_prepare,
                                                .state_size = sizeof(struct cursor),
                                                .over_game = true};
    struct cursor *cursor = screen_open(&player->screens, &cursor_screen);

    cursor->purpose = purpose;
    cursor->point = player->hero->actor.position;
    cursor->view = (struct viewport){
        .style = VIEWPORT_BORDER, .origin = player->viewport.origin, .margin = EDGE_MARGIN};
    return cursor;
}

void screen_cursor_look(struct player *player)
{
    open_cursor(player, CURSOR_LOOK);
}

void screen_cursor_travel(struct player *player)
{
    open_cursor(player, CURSOR_TRAVEL);
}

void screen_cursor_throw(struct player *player, char letter)
{
    bool is_lens = thing_is_lens(actor_item_by_letter(&player->hero->actor, letter)->kind);
    struct cursor *cursor = open_cursor(player, is_lens ? CURSOR_LENS : CURSOR_THROW);

    cursor->letter = letter;
    cursor->point = aim_first(player->hero, thrown_item(player, cursor), player->last_target);
}
