#include "session/session_io.h"

#include "base/clock.h"
#include "session/pending.h"
#include "session/rejoin/awaiting.h"
#include "session/rejoin/page_state.h"
#include "session/schedule.h"
#include "session/session_browser.h"
#include "session/session_game.h"
#include "session/social/publisher.h"
#include "ui/frame.h"
#include "ui/lobby/screen_join.h"
#include "ui/play/play.h"
#include "ui/pointer.h"
#include "world/world.h"

/* After this many, other sessions get their turn. */
enum { KEYS_PER_TURN = 64, STEPS_PER_TURN = 16 };

/* No frame is sent until a key's account is known, nor while an ending is not yet on disk. */
static bool frames_held(const struct session *session)
{
    const struct live_game *live = session->playing != NULL ? session->playing : session->watching;
    return session->identifying || session->rejoin.under_way || session->pending.hurry != NULL ||
           (live != NULL && live->ending);
}

static bool may_act(const struct session *session, int64_t now)
{
    return session->state == SESSION_SCREEN && !session->pending.open &&
           session->rejoin.route == NULL && !session->shared->paused &&
           rate_limit_delay(&session->key_budget, now) == 0;
}

static void press(struct session *session, uint32_t key, int64_t now)
{
    session_note_key(session, now);
    if (session->first_unshown_key_at == 0)
        session->first_unshown_key_at = now;
    session->needs_frame = true;
    session_charge_keys(session, 1);
    if (key & KEY_MOUSE)
        key = pointer_use(&session->player, mouse_from_key(key), &session->shared->grid);
    if (key != KEY_NONE) {
        awaiting_end(session);
        typing_key(&session->typing, &session->player, key);
    }
    /* Keys typed ahead of an answer are for the next screen, and are measured by themselves. */
    if (session->pending.open)
        session->burst = (struct burst){0};
}

/* Goes on with a long command, such as explore. */
static void take_steps(struct session *session, int64_t now)
{
    for (int i = 0; i < STEPS_PER_TURN; i++) {
        /* Held input may be the key that is to interrupt. */
        if (session->input_held || !may_act(session, now) || !player_is_busy(&session->player))
            return;
        session->needs_frame = true;
        session_charge_keys(session, 1);
        play_step(&session->player);
    }
}

static bool plays_recorded_game(const struct session *session)
{
    return session->shared->config->recording.enabled && session->playing != NULL &&
           !live_game_is_secret(session->playing);
}

/* Only the game is recorded, never a form. A recording has to start with a whole frame. */
static void update_recording(struct session *session, struct size screen)
{
    struct session_shared *shared = session->shared;
    bool wanted = plays_recorded_game(session) && player_shows_game(&session->player);
    if (wanted && session->recording == NULL) {
        session->recording = recording_begin(shared->recorder, session->name,
                                             session->playing->game->world->id, screen);
        display_invalidate(&session->display);
    } else if (wanted && !size_equal(screen, session->screen)) {
        recording_resize(session->recording, screen);
    } else if (!wanted) {
        session_game_end_recording(session);
    }
}

/* Once a visit, in the first frame that is recorded, which may be after a reload. */
static void tell_of_recording(struct session *session)
{
    if (session->told_of_recording || !plays_recorded_game(session))
        return;
    session->told_of_recording = true;
    player_notify(&session->player, "Games on this server are recorded.");
}

/* Leaves the bytes for a terminal in shared->frame, and records them if the game is recorded. */
static void draw_for_terminal(struct session *session)
{
    struct session_shared *shared = session->shared;
    update_recording(session, session->player.size);
    frame_draw_changes(&session->player, &shared->grid, &session->display, &session->drawn);
    session->screen = shared->grid.size;

    struct buffer *frame = &shared->frame;
    buffer_clear(frame);
    display_update(&session->display, &shared->grid, &session->player.capabilities, frame);
    if (frame->length > 0 && session->recording != NULL)
        recording_add_output(session->recording, frame->data, frame->length);
}

static void send_frame(struct session *session)
{
    struct session_shared *shared = session->shared;
    tell_of_recording(session);
    struct buffer *frame = &shared->frame;
    if (session->scene == NULL || session->recording != NULL || shared->config->recording.enabled)
        draw_for_terminal(session);
    if (session->scene != NULL) {
        buffer_clear(frame);
        scene_update(session->scene, &session->player, &shared->scratch, frame);
        page_state_update(session, frame);
    }
    session->needs_frame = false;
    connection_write(session->connection, frame->data, frame->length);
    if (session->first_unshown_key_at != 0)
        metrics_observe(&shared->metrics->key_to_frame,
                        clock_microseconds() - session->first_unshown_key_at);
    session->first_unshown_key_at = 0;
    publisher_note_frame(session);
}

static void plan_next_wake(struct session *session, int64_t now)
{
    int64_t until_affordable = rate_limit_delay(&session->key_budget, now);
    if (session->pending.open) {
        if (session->pending.next != NULL)
            schedule_wake(session, session->pending.due - now);
    } else if (session->shared->paused) {
        return; /* sessions_pause wakes it */
    } else if (session->input_held || player_is_busy(&session->player)) {
        schedule_turn(session, session->input_held ? LANE_PROMPT : LANE_BULK, until_affordable);
    } else if (session->escape_due != 0) {
        int64_t until_due = session->escape_due - now;
        schedule_wake(session, until_due > until_affordable ? until_due : until_affordable);
    }
}

/* Only now is it known whose key the client has. Asking to join counts as pressing a key. */
static void accept_invitation(struct session *session, int64_t now)
{
    if (session->invitation[0] == '\0' || session->state != SESSION_SCREEN || session->pending.open)
        return;
    session_note_key(session, now);
    session->needs_frame = true;
    screen_join_with_code(&session->player, session->invitation);
    session->invitation[0] = '\0';
}

static void advance(struct session *session, int64_t now)
{
    session_browser_go_on(session);
    accept_invitation(session, now);
    take_steps(session, now);
    if (session->state != SESSION_SCREEN)
        return;
    if (session->needs_frame && !frames_held(session) && connection_is_drained(session->connection))
        send_frame(session);
    plan_next_wake(session, now);
}

size_t session_io_input(void *owner, const uint8_t *bytes, size_t length)
{
    struct session *session = owner;
    if (session->state != SESSION_SCREEN)
        return 0;
    if (session->pending.hurry != NULL)
        session->pending.hurry(session->pending.hurry_context);

    int64_t now = clock_microseconds();
    const uint8_t *next = bytes;
    const uint8_t *end = bytes + length;
    session->keyboard.mouse_is_on = (session->player.capabilities.modes & MODE_MOUSE) != 0;
    for (int keys = 0; keys < KEYS_PER_TURN && next < end && may_act(session, now); keys++) {
        const uint8_t *start = next;
        uint32_t key = keyboard_next(&session->keyboard, &next, end);
        key = burst_mark(&session->burst, key, start, next, end);
        if (key != KEY_NONE)
            press(session, key, now);
        else if (keys == 0) /* bytes that make no key are not free either */
            session_charge_keys(session, 1);
    }
    session->input_held = next < end;
    if (!session->input_held)
        typing_note_pause(&session->typing);
    int escape_delay = session->input_held ? 0 : keyboard_timeout(&session->keyboard);
    session->escape_due = escape_delay > 0 ? now + escape_delay : 0;
    /* A key that begins long work pays only for its start, since hundreds may come at once. */
    if (session->pending.open || player_is_busy(&session->player))
        schedule_wake(session, 0);
    else
        advance(session, now);
    return (size_t)(next - bytes);
}

void session_io_terminal_changed(void *owner)
{
    struct session *session = owner;
    if (session->state != SESSION_SCREEN)
        return;
    const struct terminal_info *info = connection_terminal(session->connection);
    struct capabilities capabilities =
        session->scene != NULL ? scene_capabilities()
                               : capabilities_detect(info->type, info->charset, info->mtts);
    capabilities.east_asian = info->east_asian;
    player_set_pixels(&session->player, info->cell_pixels, info->tile_pixels);
    player_set_terminal(&session->player, info->size, capabilities);
    /* A terminal may rewrap its lines on a resize, even one past the largest screen. */
    if (session->window.width != 0 && !size_equal(info->size, session->window))
        schedule_full_frame(session);
    session->window = info->size;
    session_charge_keys(session, 1);
    schedule_bulk_frame(session);
    if (rate_limit_delay(&session->key_budget, clock_microseconds()) > 0) {
        session->input_held = true;
        connection_pause(session->connection);
    }
}

void session_io_drained(void *owner)
{
    advance(owner, clock_microseconds());
}

static void take_turn(void *context)
{
    struct session *session = context;
    if (session->state == SESSION_CLOSED) {
        if (!session->pending.open)
            session_free(session);
        return;
    }

    int64_t now = clock_microseconds();
    pending_run_due(session, now);
    if (session->escape_due != 0 && session->escape_due <= now && may_act(session, now) &&
        !session->input_held) {
        session->escape_due = 0;
        uint32_t key = keyboard_flush(&session->keyboard);
        if (key != KEY_NONE)
            press(session, key, now);
    }
    if (session->input_held && may_act(session, now)) {
        /* What was held comes on the next pass, and the delay keeps any next step behind it. */
        session->input_held = false;
        connection_resume(session->connection);
        schedule_wake(session, 1);
        return;
    }
    advance(session, now);
}

void session_io_init(struct session *session)
{
    schedule_init(session, take_turn);
}
