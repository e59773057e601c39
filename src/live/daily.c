#include "live/daily.h"

#include "store/score/standings.h"

static void on_progress(void *context, enum store_status status,
                        const struct daily_progress *progress)
{
    struct live_game *live = context;
    live->reads--;
    if (status == STORE_OK && progress->field > 0 && live->player != NULL &&
        live->game->outcome == OUTCOME_PLAYING) {
        struct buffer text = {0};
        buffer_printf(&text, "Of the day's %d so far, %d came this far.", progress->field,
                      progress->reached);
        for (int i = 0; i < progress->killer_count; i++)
            buffer_printf(&text, "%s%s (%d)%s", i == 0 ? " What ended the rest: " : ", ",
                          progress->killers[i].name, progress->killers[i].games,
                          i + 1 == progress->killer_count ? "." : "");
        live->shared->handlers->notify(live->player->owner, buffer_text(&text));
        buffer_free(&text);
    }
    live_game_free_if_unused(live);
}

void daily_tell_progress(struct live_game *live)
{
    if (live->start.board != BOARD_DAILY)
        return;
    struct board day = live_game_board(live);
    live->reads++;
    standings_read_progress(live->shared->store, &day, live->game->deepest, on_progress, live);
}
