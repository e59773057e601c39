#include "session/rejoin/guest_return.h"

#include "live/resume.h"
#include "session/pending.h"
#include "session/rejoin/guest_keeping.h"
#include "session/session_close.h"

#include <string.h>

enum { RETRY_MICROSECONDS = 50000 };

struct loading {
    struct session *session;
    struct resume_code code;
    guest_returned *done;
    char *world; /* of a party that an account has saved */
};

static void put_back(const struct session *session, struct live_game *live, const char *code)
{
    if (live->player == NULL)
        guest_keeping_store(session, live, code);
    live_game_free_if_unused(live);
}

void guest_return_undo(const struct session *session, struct live_game *live)
{
    put_back(session, live, guest_code_read(session->pending.request.join.code).text);
}

/* A guest's save can be loaded only once, so the load goes on even if the session has closed. */
static bool never(void *context)
{
    (void)context;
    return false;
}

static void on_loaded(void *context, const struct resume_result *result)
{
    struct loading *loading = context;
    struct session *session = loading->session;
    table_remove(&session->shared->loading_codes, &loading->code, sizeof loading->code);
    if (pending_abandoned(session)) {
        if (result->live != NULL)
            put_back(session, result->live, loading->code.text);
    } else if (result->live != NULL || result->status == STORE_NOT_FOUND) {
        loading->done(session, result->live);
    } else if (result->status == STORE_OK) {
        pending_refuse(session, "This version of the server cannot read that game.");
    } else {
        pending_accept(session, result->status);
    }
    free(loading->world);
    free(loading);
}

static const struct resume_handlers handlers = {never, on_loaded};

static void on_keeper(void *context, enum store_status status, int64_t account, const char *world)
{
    struct loading *loading = context;
    struct live_shared *live = loading->session->shared->live;
    if (status != STORE_OK) {
        resume_guest_game(live, loading->code.text, &handlers, loading);
        return;
    }
    loading->world = xstrdup(world);
    resume_game(live, account, "a party", loading->world, &handlers, loading);
}

static void close_holder(struct session_shared *shared, const struct resume_code *code)
{
    const struct live_game *live;
    TAILQ_FOREACH (live, &shared->live->games, in_games) {
        struct session *holder = live->player != NULL ? live->player->owner : NULL;
        if (holder != NULL && live->party == NULL && holder->account == 0 &&
            strcmp(holder->rejoin.code.text, code->text) == 0) {
            session_close(holder, "taken over", "Your game was resumed from elsewhere.");
            return;
        }
    }
}

void guest_return_load(struct session *session, guest_returned *done, pending_step *again)
{
    struct session_shared *shared = session->shared;
    struct resume_code code = guest_code_read(session->pending.request.join.code);
    if (code.text[0] == '\0') {
        done(session, NULL);
        return;
    }
    if ((guest_code_is_of_party(&code) && shared->unopened_games > 0) ||
        table_get(&shared->loading_codes, &code, sizeof code) != NULL) {
        pending_defer(session, again, RETRY_MICROSECONDS);
        return;
    }
    struct loading *loading = xmalloc(sizeof *loading);
    *loading = (struct loading){.session = session, .code = code, .done = done};
    table_put(&shared->loading_codes, &code, sizeof code, loading);
    if (guest_code_is_of_party(&code)) {
        rosters_find_keeper(shared->store, code.text, on_keeper, loading);
    } else {
        close_holder(shared, &code);
        resume_guest_game(shared->live, code.text, &handlers, loading);
    }
}
