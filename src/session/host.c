#include "session/host.h"

#include "live/member.h"
#include "session/schedule.h"
#include "session/session_close.h"
#include "session/session_game.h"

static void apply(void *context, const struct command *command)
{
    struct session *session = context;
    if (session->playing != NULL)
        member_apply(session->playing, *command);
}

static void leave(void *context)
{
    session_game_leave(context);
}

static void redraw(void *context)
{
    schedule_full_frame(context);
}

static void quit(void *context)
{
    session_close(context, "quit", "Goodbye.");
}

const struct host session_host = {
    .list_worlds = host_list_worlds,
    .play = host_play,
    .apply = apply,
    .leave = leave,
    .log_in = host_log_in,
    .create_account = host_create_account,
    .change_password = host_change_password,
    .link_key = host_link_key,
    .remove_key = host_remove_key,
    .list_keys = host_list_keys,
    .options_changed = host_options_changed,
    .list_scores = host_list_scores,
    .read_dump = host_read_dump,
    .list_live_games = host_list_live_games,
    .watch = host_watch,
    .send_line = host_send_line,
    .redraw = redraw,
    .quit = quit,
};
