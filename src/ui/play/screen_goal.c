#include "ui/play/screen_goal.h"

#include "game/plot.h"
#include "ui/common/screen_page.h"

static void write_goal(struct pen *pen, const struct player *player, const void *text)
{
    keymap_write(pen, INK_STORY, player_keymap(player), text);
}

void screen_goal_open(struct player *player)
{
    static const struct page page = {"Your goal", WINDOW_MEDIUM, write_goal, .from_end = false};
    const char *goal = player->hero->game->goal;

    if (goal == NULL) {
        player_hint(player, "The story has set you no goal.");
        return;
    }

    char *text = plot_fill_in(player->hero, goal);
    screen_page_open(player, &page, text);
    free(text);
}
