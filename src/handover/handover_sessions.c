#include "handover/handover_sessions.h"

#include "base/json_map.h"
#include "handover/handover_games.h"
#include "net/relay/relay.h"
#include "net/relay/relay_source.h"
#include "session/host.h"
#include "session/planned_stop.h"
#include "session/session_game.h"
#include "session/session_io.h"
#include "ui/lobby/screen_lobby.h"
#include "ui/play/screen_game.h"

#define SESSION(name, kind, member) JSON_MAP(name, kind, struct session, member)

static const struct json_map session_members[] = {
    SESSION("relay", NUMBER, relay),
    SESSION("account", NUMBER, account),
    SESSION("name", TEXT, name),
    SESSION("fingerprint", STRING, fingerprint),
    SESSION("guest_code", TEXT, rejoin.code.text),
    SESSION("key_is_known", NUMBER, key_is_known),
    SESSION("offer_key_link", NUMBER, player.offer_key_link),
    SESSION("active_at", NUMBER, active_at),
    SESSION("key_budget", NUMBER, key_budget.empty_at),
    SESSION("lines", NUMBER, lines.empty_at),
    SESSION("watcher_lines", NUMBER, watcher_lines.empty_at),
    SESSION("follows", NUMBER, member.follows),
    SESSION("muted_until", NUMBER, muted_until),
    SESSION("told_of_recording", NUMBER, told_of_recording),
    SESSION("terminal_modes", NUMBER, display.modes),
    SESSION("has_drawn", NUMBER, display.has_drawn),

    /* A key that is half read, and text that is being dropped. */
    SESSION("key_state", NUMBER, keyboard.state),
    SESSION("key_parameters", BYTES, keyboard.parameters),
    SESSION("key_parameter_index", NUMBER, keyboard.parameter_index),
    SESSION("key_character", BYTES, keyboard.character),
    SESSION("key_character_length", NUMBER, keyboard.character_length),
    SESSION("key_unrecognised", NUMBER, keyboard.unrecognised),
    SESSION("key_after_return", NUMBER, keyboard.after_return),
    SESSION("key_is_mouse", NUMBER, keyboard.is_mouse),
    SESSION("mouse_is_on", NUMBER, keyboard.mouse_is_on),
    SESSION("pasting", NUMBER, keyboard.pasting),
    SESSION("pasted", NUMBER, keyboard.pasted),
    SESSION("escape_due", NUMBER, escape_due),
    SESSION("skipping_line", NUMBER, typing.skipping_line),
    SESSION("skipping_input", NUMBER, typing.skipping_input),
    SESSION("lost_screen", NUMBER, typing.lost_screen),
    {0},
};

/* These are set once the game is open. */
static const struct json_map view_members[] = {
    SESSION("origin_x", NUMBER, player.viewport.origin.x),
    SESSION("origin_y", NUMBER, player.viewport.origin.y),
    SESSION("anchor_x", NUMBER, player.viewport.anchor.x),
    SESSION("anchor_y", NUMBER, player.viewport.anchor.y),
    SESSION("last_target", NUMBER, player.last_target),
    SESSION("stopped_key", NUMBER, player.stopped_key),
    SESSION("stopped_at", NUMBER, player.stopped_at),
    {0},
};

/* The dialogs that are part of the game screen, and so stay open. */
static const struct json_map panel_members[] = {
    JSON_MAP("held_key", NUMBER, struct game_view, story.held_key),
    JSON_MAP("answer", NUMBER, struct game_view, story.answer),
    JSON_MAP("lens", NUMBER, struct game_view, lenses.selected),
    JSON_MAP("rising_until", NUMBER, struct game_view, rising_until),
    {0},
};

bool handover_sessions_crosses(const struct session *session)
{
    return session->state == SESSION_SCREEN && session->scene == NULL;
}

/* Whether the keys to come are meant for a screen that the new daemon will not show. */
static bool loses_screen(const struct session *session, const struct live_game *live)
{
    int depth = 0;
    for (const struct open_screen *screen = session->player.screens.top; screen != NULL;
         screen = screen->below)
        depth++;
    return live != NULL ? depth > 2 || live->game->outcome != OUTCOME_PLAYING : depth > 1;
}

/* Takes over the reference to `more`. */
static void merge(json_t *record, json_t *more)
{
    json_object_update(record, more);
    json_decref(more);
}

static json_t *write_session(const struct handover *handover, struct session *session)
{
    const struct live_game *live = session->playing != NULL ? session->playing : session->watching;
    struct buffer options = {0};
    player_encode_options(&session->player, &options);
    session->typing.lost_screen |= loses_screen(session, live);
    if (session->relay == 0)
        session->relay = handover->upgrades - relay_source_carries(session->connection);

    json_t *record = json_map_write(session_members, session);
    merge(record,
          json_pack("{sI so so? ss sb sb sb}", "id", (json_int_t)session->id, "connection",
                    relay_describe(session->connection), "ssh_user",
                    json_string(session->player.ssh_user), "options", buffer_text(&options),
                    "key_linked", session->player.key_linked, "has_typed", session->has_typed,
                    "holds_account", session_account_holder(session) == session));
    if (live != NULL)
        merge(record,
              json_pack("{sI si sb so so?}", "game", (json_int_t)live->id, "seat",
                        session->player.hero->seat.number, "plays", session->playing != NULL,
                        "view", json_map_write(view_members, session), "recording",
                        json_string(recording_path(session->recording))));
    const struct game_view *view = screen_game_view(&session->player);
    if (view != NULL)
        merge(record,
              json_pack("{so sb}", "panels", json_map_write(panel_members, view), "lenses_put_off",
                        lens_panel_is_put_off(&session->player, &view->lenses)));
    buffer_free(&options);
    return record;
}

json_t *handover_sessions_write(struct handover *handover)
{
    json_t *list = json_array();
    struct session *session;
    TAILQ_FOREACH (session, &handover->sessions->open, in_open)
        if (handover_sessions_crosses(session))
            json_array_append_new(list, write_session(handover, session));
    return list;
}

static bool is_set(const json_t *record, const char *name)
{
    return json_is_true(json_object_get(record, name));
}

static void take_seat(struct session *session, struct live_game *live, const json_t *record)
{
    const char *recording = json_map_text(record, "recording");
    bool plays = is_set(record, "plays");
    int seat = (int)json_map_number(record, "seat");
    if (live == NULL || (plays && live->party != NULL && live->party->members[seat] != NULL)) {
        session->typing.lost_screen = true;
        player_notify(&session->player, plays ? "Your game could not be opened after an upgrade."
                                              : "The player has left the game.");
        typing_remind(&session->typing, &session->player);
        return;
    }
    if (plays)
        session_game_join(session, live, seat, true);
    else
        session_game_watch(session, live);
    struct game_view *view = screen_game_view(&session->player);
    if (view != NULL) {
        json_map_read(panel_members, json_object_get(record, "panels"), view);
        view->lenses.put_off = is_set(record, "lenses_put_off");
        view->lenses.put_off_on = live->game->arrival_count; /* which a save does not keep */
    }
    if (recording != NULL)
        session->recording = recording_resume(session->shared->recorder, recording);
    json_map_read(view_members, json_object_get(record, "view"), session);
    player_hint(&session->player, "%s", "");
    typing_remind(&session->typing, &session->player);
}

static void open_lobby(struct session *session, const json_t *record)
{
    const char *name = json_map_number(record, "account") != 0 ? json_map_text(record, "name") : "";
    struct visitor visitor = {
        .ssh_user = json_map_text(record, "ssh_user"),
        .fingerprint = json_map_text(record, "fingerprint"),
        .passwords_allowed = session_passwords_allowed(session),
    };
    session->state = SESSION_SCREEN;
    player_init(&session->player, &session->shared->ui, &session_host, session, visitor);
    screen_lobby_open(&session->player);
    player_logged_in(&session->player, name, json_map_text(record, "options"),
                     is_set(record, "key_linked"));
}

static struct session *read_session(struct handover *handover, const json_t *record)
{
    struct session_shared *shared = handover->sessions;
    uint64_t id = (uint64_t)json_map_number(record, "id");
    struct connection *connection =
        relay_source_adopt(handover->source, id, json_object_get(record, "connection"));
    struct session *session = session_adopt(shared, connection, id, is_set(record, "has_typed"));
    connection_set_owner(connection, session);
    admission_count_session(shared->admission, &session->address);
    session_io_init(session);
    open_lobby(session, record);
    json_map_read(session_members, record, session);
    session->typing.was_held = true;
    if (is_set(record, "holds_account"))
        table_put(&shared->players, &session->account, sizeof session->account, session);
    session_io_terminal_changed(session);
    planned_stop_greet(session);
    return session;
}

void handover_sessions_read(struct handover *handover, const json_t *part)
{
    for (size_t i = 0; i < json_array_size(part); i++) {
        const json_t *record = json_array_get(part, i);
        struct session *session = read_session(handover, record);
        uint64_t game = (uint64_t)json_map_number(record, "game");
        if (handover_games_awaits(handover, game))
            handover_games_await(handover, game, session, is_set(record, "plays"), take_seat,
                                 record);
        else
            typing_remind(&session->typing, &session->player);
    }
}
