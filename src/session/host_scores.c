/* Scores and character dumps for the lobby. */
#include "session/host.h"

#include "base/clock.h"
#include "session/boards.h"
#include "session/pending.h"

static void on_scores(void *context, enum store_status status, const struct score *scores,
                      size_t count)
{
    struct session *session = context;
    struct score_entry *entries = xcalloc(count, sizeof *entries);
    struct time_text *dates = xcalloc(count, sizeof *dates);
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
    char *title = boards_title(session->shared, &session->pending.board);
    pending_answer(session, status, (struct answer){.scores = {entries, count, title}});
    free(title);
    free(dates);
    free(entries);
}

void host_list_scores(struct session *session)
{
    const struct request *request = &session->pending.request;
    session->pending.board =
        boards_current(session->shared, request->list_scores.world, request->list_scores.days_ago);
    scores_list(session->shared->store, &session->pending.board, BOARD_LENGTH, on_scores, session);
}

static void on_dump(void *context, enum store_status status, const struct score *score,
                    const char *dump)
{
    (void)score;
    pending_answer(context, status, (struct answer){.dump = dump});
}

void host_read_dump(struct session *session)
{
    int64_t score = session->pending.request.read_dump.score;
    scores_read_dump(session->shared->store, score, on_dump, session);
}
