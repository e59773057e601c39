#include "ui/news_view.h"

#include <string.h>

/* Wrapped rows are indented, so that no text can pass for the start of another's line. */
enum { WRAP_INDENT = 2 };

static const char invitation[] = ": w to watch";

/* The items of one list that a player sees, newest first. */
struct selection {
    const struct news_item *items[NEWS_KEPT];
    size_t count;
    const struct news_item *featured; /* the newest whose game can be watched, or NULL */
};

static struct selection select_items(const struct player *player, const struct news_list *list,
                                     size_t skipped)
{
    struct selection selection = {.count = 0};

    for (size_t i = list->count; i-- > 0;) {
        const struct news_item *item = &list->items[i];
        if (item->hidden || ignore_has(&player->ignored, item->name))
            continue;
        if (skipped > 0) {
            skipped--;
            continue;
        }
        selection.items[selection.count++] = item;
        if (selection.featured == NULL && item->game != 0)
            selection.featured = item;
    }
    return selection;
}

static void write_part(struct pen *pen, enum ink ink, const char *text, bool clipped)
{
    if (clipped)
        pen_clipped(pen, ink, pen->box.size.width, text);
    else
        pen_text(pen, ink, text);
}

static void write_item(struct pen *pen, const struct news_item *item, bool featured, bool clipped)
{
    static const enum ink inks[] = {[NEWS_TALK] = INK_PLAIN,
                                    [NEWS_MILESTONE] = INK_STORY,
                                    [NEWS_WIN] = INK_GOOD,
                                    [NEWS_DEATH] = INK_DIM};
    bool is_talk = item->kind == NEWS_TALK;

    pen->indent = WRAP_INDENT;
    pen_printf(pen, is_talk ? INK_STRONG : inks[item->kind], is_talk ? "<%s> " : "%s ", item->name);
    write_part(pen, inks[item->kind], item->text, clipped);
    if (featured && (!clipped || pen->at.x + (int)strlen(invitation) <= pen->box.size.width))
        pen_text(pen, INK_KEY, invitation);
    pen_end_line(pen);
}

/* How many of the newest items fit in `rows`. What they take is subtracted from that. */
static size_t fit_items(const struct pen *pen, const struct selection *selection, int *rows)
{
    size_t count = 0;

    for (; *rows > 0 && count < selection->count; count++) {
        struct pen ruler = pen_make(pen->canvas, (struct box){.size = {pen->box.size.width, 0}});
        const struct news_item *item = selection->items[count];
        write_item(&ruler, item, item == selection->featured, false);
        if (pen_rows(&ruler) > *rows)
            break;
        *rows -= pen_rows(&ruler);
    }
    return count;
}

/* Oldest first. If not even the newest fits, it is cut to one row. */
static void write_items(struct pen *pen, const struct selection *selection, int rows)
{
    size_t count = fit_items(pen, selection, &rows);

    if (count == 0 && selection->count > 0 && rows > 0)
        write_item(pen, selection->items[0], selection->items[0] == selection->featured, true);
    while (count-- > 0)
        write_item(pen, selection->items[count], selection->items[count] == selection->featured,
                   false);
}

static void write_players(struct pen *pen, const struct player *player)
{
    static const char more[] = ", ...";
    const struct news *news = player->shared->news;
    size_t named = 0;

    pen_printf(pen, INK_DIM, "%zu playing", news->playing);
    for (size_t i = 0; i < news->player_count; i++) {
        const char *name = news->players[i];
        if (ignore_has(&player->ignored, name) ||
            pen->at.x + (int)(strlen(", ") + strlen(name) + strlen(more)) > pen->box.size.width)
            continue;
        pen_printf(pen, INK_DIM, "%s %s", named++ == 0 ? ":" : ",", name);
    }
    if (named > 0 && named < news->playing)
        pen_text(pen, INK_DIM, more);
    pen_end_line(pen);
}

void news_view_write(struct pen *pen, const struct player *player, int rows)
{
    const struct news *news = player->shared->news;
    struct selection events = select_items(player, &news->events, 0);
    struct selection talk = select_items(player, &news->talk, 0);
    int end = pen->at.y + rows;

    if (news->playing > 0 && rows > (events.count > 0) + (talk.count > 0))
        write_players(pen, player);

    /* Talk has a claim to half of the rows, and each list gets what the other leaves. */
    int claim = (end - pen->at.y + 1) / 2, spare = claim;
    if (fit_items(pen, &talk, &spare) < talk.count)
        spare = 0;
    write_items(pen, &events, end - pen->at.y - claim + spare);
    write_items(pen, &talk, end - pen->at.y);
}

void news_view_write_talk(struct pen *pen, const struct player *player, int rows, size_t skipped)
{
    struct selection talk = select_items(player, &player->shared->news->talk, skipped);

    write_items(pen, &talk, rows);
}

void news_view_write_headline(struct pen *pen, const struct player *player)
{
    const struct news *news = player->shared->news;
    struct selection events = select_items(player, &news->events, 0);

    if (events.count > 0 && events.items[0]->serial == news->headline &&
        strcmp(events.items[0]->name, player->name) != 0)
        write_item(pen, events.items[0], false, true);
}

uint64_t news_view_featured_game(const struct player *player)
{
    const struct news_item *item = select_items(player, &player->shared->news->events, 0).featured;

    return item != NULL ? item->game : 0;
}

size_t news_view_talk_count(const struct player *player)
{
    return select_items(player, &player->shared->news->talk, 0).count;
}

bool news_view_is_empty(const struct player *player)
{
    const struct news *news = player->shared->news;

    if (player_is_stranger(player))
        return true;
    return news->playing == 0 && select_items(player, &news->events, 0).count == 0 &&
           news_view_talk_count(player) == 0;
}
