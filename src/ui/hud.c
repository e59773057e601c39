#include "ui/hud.h"

#include "draw/inspect.h"
#include "draw/layout.h"
#include "draw/map.h"
#include "game/knowledge.h"
#include "game/phrase.h"
#include "ui/news_view.h"
#include "ui/party_row.h"
#include "ui/sidebar.h"
#include "ui/status.h"

#include <stdio.h>
#include <string.h>

enum { MONSTERS_NAMED = 4 };

struct pen hud_prompt_pen(const struct canvas *canvas)
{
    struct box rows = layout_messages(canvas->grid->size);

    canvas_clear(canvas, rows);
    return pen_make(canvas, rows);
}

void hud_end_prompt(struct pen *pen)
{
    pen->at.x = min_int(pen->at.x + 1, pen->box.size.width - 1);
    pen_place_cursor(pen);
}

void hud_write_line(struct pen *pen, const struct keymap *keymap,
                    const struct message_bar_line *line)
{
    if (line->expands_keys) {
        char text[2 * MESSAGE_SIZE];
        keymap_expand(keymap, line->text, text, sizeof text);
        pen_text(pen, line->ink, text);
    } else {
        pen_text(pen, line->ink, line->text);
    }
    if (line->repeats > 1)
        pen_printf(pen, INK_DIM, " (x%d)", line->repeats);
}

static struct pen write_lines(const struct player *player, const struct canvas *canvas,
                              const struct message_bar_line *lines, int count)
{
    struct pen pen = hud_prompt_pen(canvas);

    for (int i = 0; i < count; i++) {
        /* A sentence that can have the second row to itself is not broken across both. */
        int width = grid_text_width(canvas->grid, lines[i].text);
        bool keep_whole = i == count - 1 && pen.at.y == 0 && width <= pen.box.size.width;
        if (lines[i].starts_row && pen.at.x > 0)
            pen_end_line(&pen);
        pen_make_room(&pen, 1, keep_whole ? width : 1);
        hud_write_line(&pen, player_keymap(player), &lines[i]);
    }
    return pen;
}

/* Takes out the oldest of the least urgent, and returns how urgent it was. */
static enum urgency leave_one_out(struct message_bar_line *lines, int count)
{
    int least = 0;

    for (int i = 1; i < count; i++)
        if (lines[i].urgency < lines[least].urgency)
            least = i;

    enum urgency urgency = lines[least].urgency;
    memmove(lines + least, lines + least + 1, (size_t)(count - least - 1) * sizeof *lines);
    return urgency;
}

/* Draws "[m: more]" at the end of the last row, unless it would hide the end of a message. */
static void point_to_history(const struct player *player, const struct pen *pen)
{
    char key[KEY_NAME_SIZE];
    char mark[KEY_NAME_SIZE + sizeof " [: more]"];

    keymap_first_key(player_keymap(player), KEYMAP_MESSAGES, key);
    snprintf(mark, sizeof mark, " [%s: more]", key);

    int width = grid_text_width(pen->canvas->grid, mark);
    struct point at = {pen->box.size.width - width, LAYOUT_MESSAGE_ROWS - 1};
    if (pen->at.y != at.y || pen->at.x <= at.x)
        grid_text(pen->canvas->grid, at, width, mark, canvas_style(pen->canvas, INK_KEY));
}

/* Names the monsters in sight when there is no message, since a screen reader shows no map. */
static int speak_monsters(const struct hero *hero, const struct canvas *canvas)
{
    const struct actor *monsters[MONSTERS_NAMED];
    int count = knowledge_monsters(hero, monsters, MONSTERS_NAMED);
    struct pen pen = hud_prompt_pen(canvas);

    for (int i = 0; i < count; i++)
        pen_printf(&pen, INK_PLAIN, "%s%s, %s. ", i == 0 ? "In sight: " : "",
                   knowledge_name(hero, monsters[i]->kind),
                   phrase_bearing(hero->actor.position, monsters[i]->position).text);
    return pen_rows(&pen);
}

/* An enemy can see the hero from beyond the edge of the map area. A spare row names the nearest. */
static void warn_of_unseen(const struct player *player, const struct canvas *canvas,
                           struct point origin)
{
    const struct hero *hero = player->hero;
    const struct actor *monsters[MONSTERS_NAMED];
    int count = knowledge_monsters(hero, monsters, MONSTERS_NAMED);
    struct pen pen = pen_make(canvas, layout_messages(player->size));

    for (int i = 0; i < count; i++) {
        struct point at = monsters[i]->position;
        if (!actor_is_foe(monsters[i]) ||
            point_inside(point_subtract(at, origin), player_map_size(player)) ||
            !knowledge_in_line_of_sight(hero, at))
            continue;
        pen_end_line(&pen);
        pen_printf(&pen, INK_DIM, "Off screen, %s: %s", phrase_compass(hero->actor.position, at),
                   knowledge_name(hero, monsters[i]->kind));
        return;
    }
}

/*
 * Writes all current lines, and while they overflow the message rows, drops the least urgent and
 * writes them again. If anything unread was dropped or cut, a mark points to the history. Returns
 * how many rows are taken.
 */
static int draw_messages(const struct player *player, const struct canvas *canvas)
{
    struct message_bar_line lines[MESSAGE_BAR_LINES_MAX];
    int count = message_bar_current_lines(&player->message_bar, &player->hero->messages, lines);
    bool news_left_out = false;

    if (count == 0)
        return canvas->screen_reader ? speak_monsters(player->hero, canvas) : 0;

    struct pen pen = write_lines(player, canvas, lines, count);
    while (pen_rows(&pen) > LAYOUT_MESSAGE_ROWS && count > 1) {
        if (leave_one_out(lines, count--) != URGENCY_OLD)
            news_left_out = true;
        pen = write_lines(player, canvas, lines, count);
    }
    if (news_left_out || pen_rows(&pen) > LAYOUT_MESSAGE_ROWS)
        point_to_history(player, &pen);
    return news_left_out ? LAYOUT_MESSAGE_ROWS : pen_rows(&pen);
}

static void draw_message_rows(const struct player *player, const struct canvas *canvas)
{
    if (player->hovering) {
        struct pen pen = hud_prompt_pen(canvas);
        inspect_cell_briefly(&pen, player->hero, player->hovered);
        return;
    }
    int rows = draw_messages(player, canvas);
    if (rows == 0 && player_has_option(player, OPTION_NEWS) && player->shared->news != NULL) {
        struct pen pen = hud_prompt_pen(canvas);
        news_view_write_headline(&pen, player);
    }
    if (rows < LAYOUT_MESSAGE_ROWS)
        warn_of_unseen(player, canvas, player->map_origin);
}

void hud_draw(const struct player *player, const struct canvas *canvas, struct point last_origin,
              struct hud_memory *memory)
{
    struct point origin = player->map_origin;
    const struct hero *hero = player->hero;
    struct box area = player_map_box(player);

    if (!canvas->grid->partial)
        *memory = (struct hud_memory){0};
    grid_add_patch(canvas->grid, layout_messages(player->size));
    if (canvas->marks == NULL) {
        map_draw(hero, canvas, area, origin, &memory->map);
        canvas->grid->shift = (struct grid_shift){.top = area.corner.y,
                                                  .height = area.size.height,
                                                  .width = area.size.width,
                                                  .by = point_subtract(last_origin, origin)};
    }
    draw_message_rows(player, canvas);
    sidebar_draw(player, canvas, &memory->sidebar);
    if (hero->game->party.gathered)
        grid_add_patch(canvas->grid, (struct box){{0, box_end(area).y}, {area.size.width, 1}});
    party_row_draw(player, canvas);
    status_draw(player, canvas, &memory->status);
    if (canvas->screen_reader)
        canvas_place_cursor(canvas,
                            point_add(area.corner, point_subtract(hero->actor.position, origin)));
}
