/* The games that can be watched, a page at a time. */
#include "ui/menu.h"
#include "ui/screens.h"
#include "ui/window.h"
#include "ui/wording.h"

enum { ROWS_AROUND_LIST = 7, IDLE_WIDTH = sizeof "idle 59m" };

struct live_game {
    uint64_t id;
    char *name, *level, *world;
    int idle_seconds;
};

struct live_games {
    struct live_game games[MENU_LETTERS];
    size_t first, total;
    struct menu menu;
    struct scroll scroll;
};

static size_t page_size(const struct player *player)
{
    return (size_t)clamp_int(player->size.height - ROWS_AROUND_LIST, 1, MENU_LETTERS);
}

static void request(struct player *player, struct live_games *list, size_t first)
{
    list->first = first;
    player->host->list_live_games(player->context, first, page_size(player));
}

static void live_games_key(struct player *player, void *state, uint32_t key)
{
    struct live_games *list = state;
    size_t next = list->first + (size_t)list->menu.count;
    int chosen = menu_key(&list->menu, key);

    if (chosen != MENU_NONE)
        player->host->watch(player->context, list->games[chosen].id);
    else if (screen_is_cancel(key) || key == 'q')
        screen_close(player);
    else if (key == ' ' || key == '>' || key == KEY_RIGHT || key == KEY_PAGE_DOWN)
        request(player, list, next < list->total ? next : 0);
    else if (key == '<' || key == KEY_LEFT || key == KEY_PAGE_UP)
        request(player, list,
                list->first > page_size(player) ? list->first - page_size(player) : 0);
}

static void write_game(struct pen *pen, const struct live_game *game, int name_width)
{
    int idle_column = pen->box.size.width - IDLE_WIDTH + 1;

    pen_clipped(pen, INK_STRONG, name_width, game->name);
    pen_tab(pen, MENU_TEXT_COLUMN + name_width + 1);
    pen_clipped(pen, INK_PLAIN, idle_column - 1 - pen->at.x, game->level);
    if (pen->at.x + 1 + grid_text_width(pen->canvas->grid, game->world) + 2 < idle_column)
        pen_printf(pen, INK_DIM, " (%s)", game->world);
    pen_tab(pen, idle_column);
    pen_printf(pen, INK_DIM, "idle %s", wording_duration(game->idle_seconds).text);
}

static void write_games(struct pen *pen, const struct player *player, const void *state)
{
    const struct live_games *list = state;
    int name_width = 0;

    (void)player;
    for (int i = 0; i < list->menu.count; i++)
        name_width = max_int(name_width, grid_text_width(pen->canvas->grid, list->games[i].name));
    name_width = min_int(name_width, pen->box.size.width / 3);
    if (list->total == 0)
        pen_text(pen, INK_DIM, "Nobody is playing just now.");
    for (int i = 0; i < list->menu.count; i++) {
        menu_begin_entry(pen, &list->menu, i);
        write_game(pen, &list->games[i], name_width);
        menu_end_entry(pen, &list->menu, i);
    }
}

static void live_games_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct live_games *list = state;
    size_t count = (size_t)list->menu.count;
    bool paged = list->total > count;
    const struct choice choices[] = {
        {"a-z", "watch"}, {"Space", paged ? "next page" : "refresh"}, {"Esc", "back"}, {0}};

    char *title = paged ? xasprintf("Live games, %zu to %zu of %zu", list->first + 1,
                                    list->first + count, list->total)
                        : xstrdup("Live games");
    window_draw(player, canvas,
                (struct window){.title = title,
                                .width = WINDOW_WIDE,
                                .write = write_games,
                                .state = list,
                                .choices = count > 0 ? choices : choices + 1,
                                .scroll = &list->scroll});
    free(title);
}

static void live_games_release(void *state)
{
    struct live_games *list = state;

    for (int i = 0; i < list->menu.count; i++) {
        free(list->games[i].name);
        free(list->games[i].level);
        free(list->games[i].world);
    }
}

static const struct screen live_games_screen = {.key = live_games_key,
                                                .draw = live_games_draw,
                                                .release = live_games_release,
                                                .state_size = sizeof(struct live_games),
                                                .waits = true};

void screen_live_games_open(struct player *player)
{
    request(player, screen_open(player, &live_games_screen), 0);
}

void player_show_live_games(struct player *player, const struct live_game_entry *games,
                            size_t count, size_t total)
{
    struct live_games *list = screen_answered(player, &live_games_screen);

    if (!list)
        return;
    if (count == 0 && list->first > 0) {
        request(player, list, 0); /* the games of that page have ended meanwhile */
        return;
    }
    live_games_release(list);
    list->total = total;
    list->menu = (struct menu){.count = count < MENU_LETTERS ? (int)count : MENU_LETTERS};
    for (int i = 0; i < list->menu.count; i++)
        list->games[i] =
            (struct live_game){games[i].id, xstrdup(games[i].name), xstrdup(games[i].level),
                               xstrdup(games[i].world), games[i].idle_seconds};
}
