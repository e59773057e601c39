#include "ui/lobby/screen_live_games.h"

#include "game/phrase.h"
#include "ui/dialog.h"
#include "ui/news_view.h"
#include "widget/menu.h"

enum { ROWS_AROUND_LIST = 7, IDLE_WIDTH = sizeof "idle 59m" };

struct listed_game {
    uint64_t id;
    char *name, *level, *world;
    int idle_seconds, seat;
};

struct game_list {
    struct listed_game games[MENU_LETTERS];
    size_t first, total;
    uint64_t featured; /* the game that the news offered, until the first page has come */
    struct menu menu;
};

static size_t page_size(const struct player *player)
{
    return (size_t)clamp_int(player->size.height - ROWS_AROUND_LIST, 1, MENU_LETTERS);
}

static void request_page(struct player *player, struct game_list *list, size_t first)
{
    player_request(
        player, list,
        &(struct request){.kind = REQUEST_LIST_LIVE_GAMES,
                          .list_live_games = {first, page_size(player), list->featured}});
}

static void live_games_key(struct player *player, void *state, uint32_t key)
{
    struct game_list *list = state;
    size_t next = list->first + (size_t)list->menu.count;
    int chosen = menu_key(&list->menu, key);

    if (chosen != MENU_NONE)
        player_request(
            player, state,
            &(struct request){.kind = REQUEST_WATCH,
                              .watch = {list->games[chosen].id, list->games[chosen].seat}});
    else if (screen_is_cancel(key) || key == 'q')
        screen_close(&player->screens);
    else if (key == ' ' || key == '>' || key == KEY_RIGHT || key == KEY_PAGE_DOWN)
        request_page(player, list, next < list->total ? next : 0);
    else if (key == '<' || key == KEY_LEFT || key == KEY_PAGE_UP)
        request_page(player, list,
                     list->first > page_size(player) ? list->first - page_size(player) : 0);
}

static void write_game(struct pen *pen, const struct listed_game *game, int name_width)
{
    int idle_column = pen->box.size.width - IDLE_WIDTH + 1;

    pen_clipped(pen, INK_STRONG, name_width, game->name);
    pen_tab(pen, MENU_TEXT_COLUMN + name_width + 1);
    pen_clipped(pen, INK_PLAIN, idle_column - 1 - pen->at.x, game->level);
    if (pen->at.x + 1 + grid_text_width(pen->canvas->grid, game->world) + 2 < idle_column)
        pen_printf(pen, INK_DIM, " (%s)", game->world);
    pen_tab(pen, idle_column);
    pen_printf(pen, INK_DIM, "idle %s", phrase_duration(game->idle_seconds).text);
}

static void write_games(struct pen *pen, const struct player *player, const void *state)
{
    const struct game_list *list = state;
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

static void live_games_draw(const struct player *player, const void *state,
                            const struct canvas *canvas, struct scroll *scroll)
{
    const struct game_list *list = state;
    size_t count = (size_t)list->menu.count;
    bool paged = list->total > count;
    const struct choice choices[] = {
        {"a-z", "watch"}, {"Space", paged ? "next page" : "refresh"}, {"Esc", "back"}, {0}};

    char *title = paged ? xasprintf("Live games, %zu to %zu of %zu", list->first + 1,
                                    list->first + count, list->total)
                        : xstrdup("Live games");
    dialog_draw(player, canvas,
                (struct dialog){.title = title,
                                .width = WINDOW_WIDE,
                                .write = write_games,
                                .state = list,
                                .choices = count > 0 ? choices : choices + 1,
                                .scroll = scroll});
    free(title);
}

static void live_games_release(void *state)
{
    struct game_list *list = state;

    for (int i = 0; i < list->menu.count; i++) {
        free(list->games[i].name);
        free(list->games[i].level);
        free(list->games[i].world);
    }
}

static void live_games_answered(struct player *player, void *state, const struct answer *answer)
{
    struct game_list *list = state;
    const struct live_game_entry *games = answer->live_games.items;
    size_t count = answer->live_games.count;

    if (answer->kind != REQUEST_LIST_LIVE_GAMES)
        return;
    screen_of(state)->hidden = false;
    list->first = answer->live_games.first;
    if (count == 0 && list->first > 0) {
        request_page(player, list, 0); /* the games of that page have ended meanwhile */
        return;
    }
    live_games_release(list);
    list->total = answer->live_games.total;
    list->menu = (struct menu){.count = count < MENU_LETTERS ? (int)count : MENU_LETTERS};
    for (int i = 0; i < list->menu.count; i++)
        list->games[i] = (struct listed_game){games[i].id,
                                              xstrdup(games[i].name),
                                              xstrdup(games[i].level),
                                              xstrdup(games[i].world),
                                              games[i].idle_seconds,
                                              games[i].seat};
    for (int i = 0; i < list->menu.count; i++)
        if (games[i].id == list->featured)
            list->menu.selected = i;
    list->featured = 0;
}

static const struct screen live_games_screen = {.key = live_games_key,
                                                .draw = live_games_draw,
                                                .answered = live_games_answered,
                                                .release = live_games_release,
                                                .state_size = sizeof(struct game_list),
                                                .starts_hidden = true};

void screen_live_games_open(struct player *player)
{
    struct game_list *list = screen_open(&player->screens, &live_games_screen);

    list->featured = news_view_featured_game(player);
    request_page(player, list, 0);
}
