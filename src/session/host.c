#include "session/host.h"

#include "base/clock.h"
#include "live/member.h"
#include "live/seating.h"
#include "report/boards.h"
#include "session/pending.h"
#include "session/rejoin/remembering.h"
#include "session/schedule.h"
#include "session/session_close.h"
#include "session/session_game.h"
#include "session/social/host_lanterns.h"

#include <assert.h>

static pending_step *const handlers[REQUEST_KIND_COUNT] = {
    [REQUEST_LIST_WORLDS] = host_list_worlds,
    [REQUEST_PLAY] = host_play,
    [REQUEST_LOG_IN] = host_log_in,
    [REQUEST_REGISTER] = host_register,
    [REQUEST_CHANGE_PASSWORD] = host_change_password,
    [REQUEST_LOG_OUT] = remembering_end,
    [REQUEST_LINK_KEY] = host_link_key,
    [REQUEST_REMOVE_KEY] = host_remove_key,
    [REQUEST_LIST_KEYS] = host_list_keys,
    [REQUEST_LIST_SCORES] = host_list_scores,
    [REQUEST_READ_RECORD] = host_read_record,
    [REQUEST_READ_DUMP] = host_read_dump,
    [REQUEST_LIST_LIVE_GAMES] = host_list_live_games,
    [REQUEST_WATCH] = host_watch,
    [REQUEST_SEND_LINE] = host_send_line,
    [REQUEST_TALK] = host_talk,
    [REQUEST_READ_LANTERN] = host_read_lantern,
    [REQUEST_SET_LAST_LINE] = host_set_last_line,
    [REQUEST_SAY] = host_say,
    [REQUEST_JOIN] = host_join,
    [REQUEST_LEAD] = host_lead,
};

static void start_request(void *context, const struct request *request)
{
    struct session *session = context;
    assert(!session->pending.open && handlers[request->kind] != NULL);
    pending_begin(session);
    session->pending.request = *request;
    const char *refusal = session_stranger_refusal(session);
    if (refusal != NULL && request->kind != REQUEST_LOG_IN)
        pending_refuse(session, "%s", refusal);
    else
        handlers[request->kind](session);
}

static void apply(void *context, const struct command *command)
{
    struct session *session = context;
    struct live_game *live = session->playing;
    struct member *member = &session->member;
    if (live == NULL || live->game->outcome != OUTCOME_PLAYING)
        return;
    if (live->party != NULL && command->kind == COMMAND_ABANDON)
        seating_vacate(live, member->hero->seat.number, "You have left the party.");
    else if (command->kind == COMMAND_CHOOSE)
        host_lanterns_choose(session, *command);
    else
        member_apply(live, member->hero, *command, member);
    session_game_describe_party(session);
}

static void leave(void *context)
{
    session_game_leave(context);
}

static void announce_contests(void *context, struct buffer *out)
{
    const struct session *session = context;
    boards_announce_contests(session_shared_sources(session->shared), out);
}

static void redraw(void *context)
{
    schedule_full_frame(context);
}

static void quit(void *context)
{
    session_close(context, "quit", "Goodbye.");
}

static int64_t now(void *context)
{
    (void)context;
    return clock_microseconds();
}

const struct host session_host = {
    .request = start_request,
    .apply = apply,
    .leave = leave,
    .options_changed = host_options_changed,
    .announce_contests = announce_contests,
    .redraw = redraw,
    .now = now,
    .quit = quit,
};
