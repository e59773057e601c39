#include "daemon/pump.h"

#include "base/clock.h"
#include "daemon/session.h"

#include <event2/event.h>

enum {
    KEY_BURST = 1000,
    KEYS_A_PASS = 64, /* then other sessions get their turn */
    STEPS_A_PASS = 16,
    CELLS_A_KEY = 1000,  /* what a whole frame costs */
    CROWD_DELAY = 15000, /* microseconds, in which more changes can join the same frame */
    CROWD_SPACING = 100, /* microseconds, several times what a frame takes */
};

void pump_charge(struct session *session, int keys)
{
    int rate = session->server->setup.config.limits.keys_per_second;
    if (rate == 0)
        return;
    int64_t price = MICROSECONDS_PER_SECOND / rate;
    int64_t full_budget = clock_microseconds() - KEY_BURST * price;
    if (session->paid_until < full_budget)
        session->paid_until = full_budget;
    session->paid_until += keys * price;
}

static bool may_act(const struct session *session, int64_t now)
{
    return session->state == SESSION_SCREEN && !session->request.open && session->paid_until <= now;
}

static void wake_at(struct session *session, int64_t when, int64_t now)
{
    if (session->wake_at != 0 && session->wake_at <= when)
        return;
    session->wake_at = when;
    struct timeval delay = clock_interval(when - now);
    evtimer_add(session->wake, &delay);
}

void pump_wake(struct session *session, int64_t microseconds)
{
    int64_t now = clock_microseconds();
    wake_at(session, now + microseconds, now);
}

void pump_redraw(struct session *session)
{
    session->needs_frame = true;
    pump_wake(session, 0);
}

void pump_redraw_in_turn(struct session *session, size_t turn)
{
    /* A frame that was held back has no wake-up, and needs another. */
    if (session->needs_frame && session->wake_at != 0)
        return;
    session->needs_frame = true;
    pump_wake(session, CROWD_DELAY + (int64_t)turn * CROWD_SPACING);
}

static void press(struct session *session, uint32_t key, int64_t now)
{
    session_note_key(session, now);
    if (session->unanswered_since == 0)
        session->unanswered_since = now;
    session->needs_frame = true;
    pump_charge(session, 1);
    player_key(&session->player, key);
}

static void take_steps(struct session *session, int64_t now)
{
    for (int i = 0; i < STEPS_A_PASS; i++) {
        /* Held input may be the key that is to interrupt. */
        if (session->input_held || !may_act(session, now) || !player_is_busy(&session->player))
            return;
        session->needs_frame = true;
        pump_charge(session, 1);
        player_step(&session->player);
    }
}

/* Only the game is recorded, never a form. A recording has to start with a whole frame. */
static void follow_with_recording(struct session *session, struct size screen)
{
    struct server *server = session->server;
    bool wanted = server->setup.config.recording.enabled && session->playing != NULL &&
                  player_shows_game(&session->player);
    if (wanted && session->recording == NULL) {
        session->recording =
            recording_begin(server->recorder, session->name, session_world(session), screen);
        display_invalidate(&session->display);
    } else if (wanted && !size_equal(screen, session->screen)) {
        recording_resize(session->recording, screen);
    } else if (!wanted) {
        recording_end(session->recording);
        session->recording = NULL;
    }
}

static void send_frame(struct session *session)
{
    struct server *server = session->server;
    player_draw(&session->player, &server->grid);
    follow_with_recording(session, server->grid.size);
    session->screen = server->grid.size;
    session->needs_frame = false;

    struct buffer *frame = &server->frame;
    buffer_clear(frame);
    display_update(&session->display, &server->grid, &session->player.capabilities, frame);
    if (frame->length > 0) {
        connection_write(session->connection, frame->data, frame->length);
        if (session->recording != NULL)
            recording_add_output(session->recording, frame->data, frame->length);
    }
    if (session->unanswered_since != 0)
        metrics_observe(&server->metrics.key_to_frame,
                        clock_microseconds() - session->unanswered_since);
    session->unanswered_since = 0;
}

static void plan_next_wake(struct session *session, int64_t now)
{
    int64_t affordable = session->paid_until > now ? session->paid_until : now;
    if (session->request.open) {
        if (session->request.next != NULL)
            wake_at(session, session->request.due, now);
    } else if (session->input_held || player_is_busy(&session->player)) {
        wake_at(session, affordable, now);
    } else if (session->settle_at != 0) {
        wake_at(session, session->settle_at > affordable ? session->settle_at : affordable, now);
    }
}

static void advance(struct session *session, int64_t now)
{
    take_steps(session, now);
    if (session->state != SESSION_SCREEN)
        return;
    if (session->needs_frame && !session_frames_held(session) &&
        connection_is_drained(session->connection))
        send_frame(session);
    plan_next_wake(session, now);
}

size_t pump_input(void *owner, const uint8_t *bytes, size_t length)
{
    struct session *session = owner;
    if (session->state != SESSION_SCREEN)
        return 0;

    int64_t now = clock_microseconds();
    const uint8_t *next = bytes;
    const uint8_t *end = bytes + length;
    for (int keys = 0; keys < KEYS_A_PASS && next < end && may_act(session, now); keys++) {
        uint32_t key = keyboard_next(&session->keyboard, &next, end);
        if (key != KEY_NONE)
            press(session, key, now);
        else if (keys == 0) /* bytes that make no key are not free either */
            pump_charge(session, 1);
    }
    session->input_held = next < end;
    int patience = session->input_held ? 0 : keyboard_patience(&session->keyboard);
    session->settle_at = patience > 0 ? now + patience : 0;
    advance(session, now);
    return (size_t)(next - bytes);
}

void pump_terminal_changed(void *owner)
{
    struct session *session = owner;
    if (session->state != SESSION_SCREEN)
        return;
    const struct terminal_facts *facts = connection_terminal(session->connection);
    player_set_terminal(&session->player, facts->size,
                        capabilities_detect(facts->type, facts->charset, facts->mtts));
    /* A terminal may rewrap its lines on a resize, even one past the largest screen. */
    if (session->window.width != 0 && !size_equal(facts->size, session->window))
        pump_repaint(session);
    session->window = facts->size;
    pump_charge(session, 1);
    pump_redraw(session);
    if (session->paid_until > clock_microseconds()) {
        session->input_held = true;
        connection_pause(session->connection);
    }
}

void pump_repaint(struct session *session)
{
    display_invalidate(&session->display);
    pump_charge(session, session->screen.width * session->screen.height / CELLS_A_KEY);
}

void pump_drained(void *owner)
{
    advance(owner, clock_microseconds());
}

static void on_wake(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct session *session = context;
    session->wake_at = 0;
    if (session->state == SESSION_CLOSED) {
        if (!session->request.open)
            session_free(session);
        return;
    }

    int64_t now = clock_microseconds();
    request_run_due(session, now);
    if (session->settle_at != 0 && session->settle_at <= now && may_act(session, now) &&
        !session->input_held) {
        session->settle_at = 0;
        uint32_t key = keyboard_settle(&session->keyboard);
        if (key != KEY_NONE)
            press(session, key, now);
    }
    if (session->input_held && may_act(session, now)) {
        /* What was held comes on a later pass, and any next step waits behind it. */
        session->input_held = false;
        connection_resume(session->connection);
        pump_wake(session, 0);
        return;
    }
    advance(session, now);
}

void pump_init(struct session *session)
{
    session->wake = evtimer_new(session->server->loop, on_wake, session);
}
