#include "ui/lobby/screen_scores.h"

#include "ui/common/screen_page.h"
#include "ui/lobby/listed_worlds.h"
#include "widget/menu.h"

#include <string.h>

enum { NAME_COLUMN = 19, WORLD_NAME_WIDTH = 19 };

struct listed_score {
    int64_t id;
    char *standing; /* the rank if there is one, and the points */
    char *name, *cause;
    char *details;
    bool won;
};

struct scores_view {
    struct listed_worlds list; /* empty in a record */
    int world;
    int back, most_back; /* as in the request and its answer */
    char *title;
    char *summary; /* or NULL */
    struct listed_score *scores;
    struct menu menu;
};

static void free_scores(struct scores_view *scores)
{
    for (int i = 0; i < scores->menu.count; i++) {
        free(scores->scores[i].standing);
        free(scores->scores[i].name);
        free(scores->scores[i].cause);
        free(scores->scores[i].details);
    }
    free(scores->scores);
    free(scores->title);
    free(scores->summary);
}

static void request_scores(struct player *player, struct scores_view *scores, int world, int back)
{
    scores->world = (world + scores->list.count) % scores->list.count;
    scores->back = clamp_int(back, 0, scores->most_back);

    struct request request = {.kind = REQUEST_LIST_SCORES, .list_scores.back = scores->back};
    REQUEST_SET(request.list_scores.world, scores->list.worlds[scores->world].id);
    player_request(player, scores, &request);
}

static void open_record(struct player *player, const char *name);

static bool is_record(const struct scores_view *scores)
{
    return scores->list.count == 0;
}

static void scores_key(struct player *player, void *state, uint32_t key)
{
    struct scores_view *scores = state;
    int chosen = menu_key(&scores->menu, key);

    if (chosen != MENU_NONE)
        player_request(player, state,
                       &(struct request){.kind = REQUEST_READ_DUMP,
                                         .read_dump.score = scores->scores[chosen].id});
    else if (screen_is_cancel(key) || key == 'q')
        screen_close(&player->screens);
    else if (is_record(scores))
        return;
    else if (key == '@' && scores->menu.count > 0)
        open_record(player, scores->scores[scores->menu.selected].name);
    else if (key == KEY_TAB || key == KEY_RIGHT || key == KEY_LEFT)
        request_scores(player, scores, scores->world + (key == KEY_LEFT ? -1 : 1), 0);
    else if ((key == '<' || key == '>') && scores->most_back > 0)
        request_scores(player, scores, scores->world, scores->back + (key == '<' ? 1 : -1));
}

static void write_score(struct pen *pen, const struct listed_score *score, int name_width,
                        bool selected)
{
    bool wide = pen->box.size.width >= WINDOW_MEDIUM;

    pen_text(pen, INK_PLAIN, score->standing);
    pen_tab(pen, NAME_COLUMN);
    pen_clipped(pen, INK_STRONG, min_int(name_width, pen->box.size.width - NAME_COLUMN),
                score->name);
    if (wide) {
        pen_tab(pen, NAME_COLUMN + name_width + 1);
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
    const struct scores_view *scores = state;

    (void)player;
    if (scores->summary != NULL) {
        pen_text(pen, INK_PLAIN, scores->summary);
        pen_paragraph(pen);
    }
    if (scores->menu.count == 0)
        pen_text(pen, INK_DIM, "No game has been finished here yet.");
    for (int i = 0; i < scores->menu.count; i++) {
        menu_begin_entry(pen, &scores->menu, i);
        write_score(pen, &scores->scores[i],
                    is_record(scores) ? WORLD_NAME_WIDTH : ACCOUNT_NAME_MAX,
                    i == scores->menu.selected);
        menu_end_entry(pen, &scores->menu, i);
    }
}

static void scores_draw(const struct player *player, const void *state, const struct canvas *canvas,
                        struct scroll *scroll)
{
    const struct scores_view *scores = state;
    struct choice choices[DIALOG_CHOICES_MAX + 1] = {0};
    struct choice *choice = choices;

    if (scores->menu.count > 0)
        *choice++ = (struct choice){"Enter", "dump"};
    if (scores->menu.count > 0 && !is_record(scores))
        *choice++ = (struct choice){"@", "record"};
    if (scores->list.count > 1)
        *choice++ = (struct choice){"Tab", "next world"};
    if (scores->most_back > 0)
        *choice++ = (struct choice){
            "< >", scores->list.worlds[scores->world].daily ? "other days" : "other boards"};
    *choice = dialog_reading_choices[0];
    dialog_draw(player, canvas,
                (struct dialog){.title = scores->title,
                                .width = WINDOW_WIDE,
                                .write = write_scores,
                                .state = scores,
                                .choices = choices,
                                .scroll = scroll});
}

static void scores_release(void *state)
{
    struct scores_view *scores = state;

    free_scores(scores);
    listed_worlds_free(&scores->list);
}

static void keep_scores(struct scores_view *view, const struct answer *answer)
{
    const struct score_entry *scores = answer->scores.items;
    size_t count = answer->scores.count;

    free_scores(view);
    view->title = xasprintf("%s: %s", is_record(view) ? "Record" : "Scores", answer->scores.title);
    view->summary = answer->scores.summary != NULL ? xstrdup(answer->scores.summary) : NULL;
    view->most_back = answer->scores.most_back;
    view->scores = xcalloc(count, sizeof *view->scores);
    view->menu = (struct menu){.count = (int)count};
    for (size_t i = 0; i < count; i++)
        view->scores[i] = (struct listed_score){
            .id = scores[i].id,
            .standing = is_record(view)
                            ? xasprintf("%12lld", (long long)scores[i].points)
                            : xasprintf("%3d. %7lld", scores[i].rank, (long long)scores[i].points),
            .name = xstrdup(scores[i].name),
            .cause = xasprintf("%s%s", scores[i].retried ? "(retried) " : "", scores[i].cause),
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

/* The screen asks for the worlds and the scores of one, or for a record; later perhaps for dumps.
 */
static void scores_answered(struct player *player, void *state, const struct answer *answer)
{
    static const struct page dump = {"Character dump", WINDOW_WIDE, write_dump, .from_end = false};
    struct scores_view *scores = state;

    if (answer->kind == REQUEST_READ_DUMP) {
        screen_page_open(player, &dump, answer->dump);
    } else if (answer->kind == REQUEST_LIST_SCORES || answer->kind == REQUEST_READ_RECORD) {
        keep_scores(scores, answer);
        screen_of(state)->hidden = false;
    } else if (answer->worlds.count > 0) {
        listed_worlds_copy(&scores->list, answer->worlds.items, answer->worlds.count);
        request_scores(player, scores, 0, 0);
    } else {
        player_hint(player, "There is no world to have scores.");
        screen_remove(&player->screens, state);
    }
}

static const struct screen scores_screen = {.key = scores_key,
                                            .draw = scores_draw,
                                            .answered = scores_answered,
                                            .release = scores_release,
                                            .state_size = sizeof(struct scores_view),
                                            .starts_hidden = true};

void screen_scores_open(struct player *player)
{
    void *state = screen_open(&player->screens, &scores_screen);
    player_request(player, state, &(struct request){.kind = REQUEST_LIST_WORLDS});
}

static void open_record(struct player *player, const char *name)
{
    struct request request = {.kind = REQUEST_READ_RECORD};
    REQUEST_SET(request.read_record.name, name);
    /* Of a party, the first member's. */
    request.read_record.name[strcspn(request.read_record.name, ",")] = '\0';
    player_request(player, screen_open(&player->screens, &scores_screen), &request);
}

void screen_scores_open_own_record(struct player *player)
{
    open_record(player, player->name);
}
