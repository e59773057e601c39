/* The best games of one world, or of one day of a daily world, and their dumps. */
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/world_list.h"

enum { NAME_COLUMN = 19, CAUSE_COLUMN = NAME_COLUMN + ACCOUNT_NAME_MAX + 1, DAYS_BACK_MAX = 3650 };

struct score {
    int64_t id;
    char *standing; /* rank and points */
    char *name, *cause;
    char *details;
    bool won;
};

struct scores {
    struct world_list list;
    int world;
    int days_ago;
    char *title;
    struct score *scores;
    struct menu menu;
    struct scroll scroll;
};

static void forget_scores(struct scores *scores)
{
    for (int i = 0; i < scores->menu.count; i++) {
        free(scores->scores[i].standing);
        free(scores->scores[i].name);
        free(scores->scores[i].cause);
        free(scores->scores[i].details);
    }
    free(scores->scores);
    free(scores->title);
}

static void request(struct player *player, struct scores *scores, int world, int days_ago)
{
    scores->world = (world + scores->list.count) % scores->list.count;
    scores->days_ago = clamp_int(days_ago, 0, DAYS_BACK_MAX);
    player->host->list_scores(player->context, scores->list.worlds[scores->world].id,
                              scores->days_ago);
}

static void scores_key(struct player *player, void *state, uint32_t key)
{
    struct scores *scores = state;
    int chosen = menu_key(&scores->menu, key);

    if (chosen != MENU_NONE)
        player->host->read_dump(player->context, scores->scores[chosen].id);
    else if (screen_is_cancel(key) || key == 'q')
        screen_close(player);
    else if (key == KEY_TAB || key == KEY_RIGHT || key == KEY_LEFT)
        request(player, scores, scores->world + (key == KEY_LEFT ? -1 : 1), 0);
    else if ((key == '<' || key == '>') && scores->list.worlds[scores->world].daily)
        request(player, scores, scores->world, scores->days_ago + (key == '<' ? 1 : -1));
}

static void write_score(struct pen *pen, const struct score *score, bool selected)
{
    bool wide = pen->box.size.width >= WINDOW_MEDIUM;

    pen_text(pen, INK_PLAIN, score->standing);
    pen_tab(pen, NAME_COLUMN);
    pen_clipped(pen, INK_STRONG, ACCOUNT_NAME_MAX, score->name);
    if (wide) {
        pen_tab(pen, CAUSE_COLUMN);
        pen_clipped(pen, score->won ? INK_GOOD : INK_PLAIN, WINDOW_WIDE, score->cause);
    }
    if (!selected)
        return;
    pen_end_line(pen);
    pen_tab(pen, wide ? NAME_COLUMN : MENU_TEXT_COLUMN);
    if (!wide)
        pen_printf(pen, score->won ? INK_GOOD : INK_PLAIN, "%s ", score->cause);
    pen_text(pen, INK_DIM, score->details);
}

static void write_scores(struct pen *pen, const struct player *player, const void *state)
{
    const struct scores *scores = state;

    (void)player;
    if (scores->menu.count == 0)
        pen_text(pen, INK_DIM, "No game has been finished here yet.");
    for (int i = 0; i < scores->menu.count; i++) {
        menu_begin_entry(pen, &scores->menu, i);
        write_score(pen, &scores->scores[i], i == scores->menu.selected);
        menu_end_entry(pen, &scores->menu, i);
    }
}

static void scores_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct scores *scores = state;
    struct choice choices[WINDOW_CHOICES_MAX + 1] = {0};
    struct choice *choice = choices;

    if (scores->menu.count > 0)
        *choice++ = (struct choice){"Enter", "read the dump"};
    if (scores->list.count > 1)
        *choice++ = (struct choice){"Tab", "next world"};
    if (scores->list.worlds[scores->world].daily)
        *choice++ = (struct choice){"< >", "other days"};
    *choice = window_reading_choices[0];
    window_draw(player, canvas,
                (struct window){.title = scores->title,
                                .width = WINDOW_WIDE,
                                .write = write_scores,
                                .state = scores,
                                .choices = choices,
                                .scroll = &scores->scroll});
}

static void scores_release(void *state)
{
    struct scores *scores = state;

    forget_scores(scores);
    world_list_free(&scores->list);
}

static const struct screen scores_screen = {.key = scores_key,
                                            .draw = scores_draw,
                                            .release = scores_release,
                                            .state_size = sizeof(struct scores),
                                            .waits = true};

void screen_scores_open(struct player *player)
{
    screen_open(player, &scores_screen);
    player->host->list_worlds(player->context);
}

void screen_scores_take_worlds(struct player *player, const struct world_choice *worlds,
                               size_t count)
{
    struct scores *scores = screen_on_top(player, &scores_screen);

    if (!scores)
        return;
    world_list_copy(&scores->list, worlds, count);
    if (count > 0)
        request(player, scores, 0, 0);
    else
        player_refused(player, "There is no world to have scores.");
}

void player_show_scores(struct player *player, const char *title, const struct score_entry *scores,
                        size_t count)
{
    struct scores *kept = screen_answered(player, &scores_screen);

    if (!kept)
        return;
    forget_scores(kept);
    kept->title = xasprintf("Scores: %s", title);
    kept->scores = xcalloc(count, sizeof *kept->scores);
    kept->menu = (struct menu){.count = (int)count};
    for (size_t i = 0; i < count; i++)
        kept->scores[i] = (struct score){
            .id = scores[i].id,
            .standing = xasprintf("%3d. %7lld", scores[i].rank, (long long)scores[i].points),
            .name = xstrdup(scores[i].name),
            .cause = xstrdup(scores[i].cause),
            .details =
                xasprintf("(%s at depth %d, %lld turns, %s)", scores[i].won ? "won" : "ended",
                          scores[i].depth, (long long)scores[i].turns, scores[i].date),
            .won = scores[i].won,
        };
}

static void write_dump(struct pen *pen, const struct player *player, const void *text)
{
    (void)player;
    pen_text(pen, INK_PLAIN, text);
}

void player_show_dump(struct player *player, const char *dump)
{
    static const struct page page = {"Character dump", WINDOW_WIDE, write_dump, .from_end = false};
    page_open(player, &page, dump);
}
