/* Scores, players' records and character dumps for the lobby. */
#include "session/host.h"

#include "base/clock.h"
#include "report/boards.h"
#include "session/pending.h"
#include "store/score/career.h"
#include "world/world.h"

static const char *world_name(const struct session *session, const char *id)
{
    const struct world *world = world_list_find(session->shared->worlds, id);
    return world != NULL ? world->name : id;
}

/* Adds the games to the answer, and gives it. */
static void answer_games(struct session *session, const struct score *scores, size_t count,
                         struct answer answer)
{
    bool is_record = session->pending.request.kind == REQUEST_READ_RECORD;
    struct score_entry *entries = xcalloc(count, sizeof *entries);
    struct time_text *dates = xcalloc(count, sizeof *dates);
    for (size_t i = 0; i < count; i++) {
        const struct score *score = &scores[i];
        dates[i] = clock_date(score->ended);
        entries[i] = (struct score_entry){
            .id = score->id,
            .rank = score->rank,
            .name = is_record ? world_name(session, score->board.world) : score->name,
            .retried = score->retries > 0,
            .points = score->points,
            .won = score->won,
            .cause = score->cause,
            .depth = score->depth,
            .turns = score->turns,
            .date = dates[i].text};
    }
    answer.scores.items = entries;
    answer.scores.count = count;
    pending_answer(session, STORE_OK, answer);
    free(dates);
    free(entries);
}

static void on_scores(void *context, enum store_status status, const struct score *scores,
                      size_t count)
{
    struct session *session = context;
    const struct board *board = &session->pending.board;
    if (status != STORE_OK) {
        pending_accept(session, status);
        return;
    }
    char *title = boards_title(session_shared_sources(session->shared), board);
    int most_back =
        board->kind == BOARD_DAILY ? ATTEMPTS_DAYS_KEPT : session->pending.earlier_boards;
    answer_games(session, scores, count,
                 (struct answer){.scores = {.title = title, .most_back = most_back}});
    free(title);
}

static void on_boards(void *context, enum store_status status, const struct board *boards,
                      size_t count)
{
    (void)status; /* the list of scores will meet the same fault, and report it */
    struct session *session = context;
    struct pending *pending = &session->pending;
    int back = pending->request.list_scores.back;
    struct board current = boards_current(session_shared_sources(session->shared),
                                          pending->request.list_scores.world, back);
    pending->board = current;
    for (size_t i = 0; i < count && current.kind != BOARD_DAILY; i++) {
        if (!board_equal(&boards[i], &current) && ++pending->earlier_boards == back)
            pending->board = (struct board){current.world, boards[i].kind, boards[i].edition};
    }
    scores_list(session->shared->store, &pending->board, BOARD_LENGTH, on_scores, session);
}

void host_list_scores(struct session *session)
{
    standings_list_boards(session->shared->store, session->pending.request.list_scores.world,
                          on_boards, session);
}

static void add_streak(struct buffer *out, const char *unit, struct streak streak)
{
    if (streak.longest > 0)
        buffer_printf(out, "; %s in a row %d (at most %d)", unit, streak.current, streak.longest);
}

static void on_career(void *context, enum store_status status, const struct career *career)
{
    struct session *session = context;
    if (status == STORE_NOT_FOUND) {
        pending_refuse(session, "Only accounts have a record.");
        return;
    }
    if (status != STORE_OK) {
        pending_accept(session, status);
        return;
    }
    struct buffer summary = {0};
    for (size_t i = 0; i < career->world_count; i++) {
        const struct career_world *world = &career->worlds[i];
        buffer_printf(&summary, "%s: best %lld, deepest %d, won %d of %d",
                      world_name(session, world->best.board.world), (long long)world->best.points,
                      world->deepest, world->wins, world->games);
        add_streak(&summary, "wins", world->wins_in_a_row);
        add_streak(&summary, "days", world->days_in_a_row);
        buffer_add_byte(&summary, '\n');
    }
    answer_games(session, career->games, career->game_count,
                 (struct answer){.scores = {.title = career->name, .summary = summary.data}});
    buffer_free(&summary);
}

void host_read_record(struct session *session)
{
    career_read(session->shared->store, session->pending.request.read_record.name, on_career,
                session);
}

static void on_dump(void *context, enum store_status status, const struct score *score,
                    const char *dump)
{
    struct session *session = context;
    if (status == STORE_OK && !text_equal_nocase(score->name, session->name) &&
        boards_is_secret(session_shared_sources(session->shared), score))
        pending_refuse(session, "That dump is secret until the contest closes.");
    else
        pending_answer(session, status, (struct answer){.dump = dump});
}

void host_read_dump(struct session *session)
{
    int64_t score = session->pending.request.read_dump.score;
    scores_read_dump(session->shared->store, score, on_dump, session);
}
