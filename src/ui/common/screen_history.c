#include "ui/common/screen_history.h"

#include "game/game.h"
#include "ui/common/screen_page.h"
#include "ui/hud.h"

enum { HANGING_INDENT = 2 };

static void write_line(struct pen *pen, const struct player *player, struct message_bar_line line)
{
    pen->indent = HANGING_INDENT;
    hud_write_line(pen, player_keymap(player), &line);
    pen_end_line(pen);
}

/* Writes the notices from `next` that came before that message, and returns the next after them. */
static int write_notices(struct pen *pen, const struct player *player, int next, uint32_t serial)
{
    const struct message_bar *bar = &player->message_bar;

    for (; next < bar->notice_count && bar->notices[next].after < serial; next++)
        write_line(pen, player,
                   (struct message_bar_line){.text = bar->notices[next].text,
                                             .ink = message_bar_notice_ink(&bar->notices[next])});
    return next;
}

static void write_history(struct pen *pen, const struct player *player, const void *text)
{
    int next_notice = 0;

    (void)text;
    for (int age = player->hero != NULL ? player->hero->messages.count - 1 : -1; age >= 0; age--) {
        struct message message = messages_get(&player->hero->messages, age);
        next_notice = write_notices(pen, player, next_notice, message.serial);
        write_line(pen, player, message_bar_line_of(message));
    }
    write_notices(pen, player, next_notice, UINT32_MAX);
    if (pen_rows(pen) == 0)
        pen_text(pen, INK_DIM, "Nothing has been said yet.");
}

void screen_history_open(struct player *player)
{
    static const struct page page = {"Messages", WINDOW_WIDE, write_history, .from_end = true};

    player->message_bar.current_notices = 0;
    screen_page_open(player, &page, NULL);
}
