/* Scores and character dumps for the lobby. */
#include "session/host.h"

#include "base/clock.h"
#include "session/boards.h"
#include "session/request.h"

static void on_scores(void *context, enum store_status status, const struct score *scores,
                      size_t count)
{
    struct session *session = context;
    struct score_entry *entries = xcalloc(count, sizeof *entries);
    struct date_text *dates = xcalloc(count, sizeof *dates);
    for (size_t i = 0; i < count; i++) {
        const struct score *score = &scores[i];
        dates[i] = clock_date(score->ended);
        entries[i] = (struct score_entry){.id = score->id,
                                          .rank = score->rank,
                                          .name = score->name,
                                          .points = score->points,
                                          .won = score->won,
                                          .cause = score->cause,
                                          .depth = score->depth,
                                          .turns = score->turns,
                                          .date = dates[i].text};
    }
    char *title = xstrdup(session->request.text);
    if (request_end_with(session, status))
        player_show_scores(&session->player, title, entries, count);
    free(title);
    free(dates);
    free(entries);
}

void host_list_scores(void *context, const char *world, int days_ago)
{
    struct session *session = context;
    struct board board = boards_current(session->shared, world, days_ago);
    request_begin(session)->text = boards_title(session->shared, &board);
    scores_list(session->shared->store, &board, BOARD_LENGTH, on_scores, session);
}

static void on_dump(void *context, enum store_status status, const struct score *score,
                    const char *dump)
{
    (void)score;
    struct session *session = context;
    if (request_end_with(session, status))
        player_show_dump(&session->player, dump);
}

void host_read_dump(void *context, int64_t score)
{
    struct session *session = context;
    request_begin(session);
    scores_read_dump(session->shared->store, score, on_dump, session);
}
