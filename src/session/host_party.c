/* Gathering a party, joining one by its code, leading it, and talking in a game. */
#include "session/host.h"

#include "base/clock.h"
#include "live/seating.h"
#include "rules/rules.h"
#include "session/pending.h"
#include "session/rejoin/guest_return.h"
#include "session/schedule.h"
#include "session/session_game.h"
#include "session/sessions.h"
#include "session/social/talk.h"
#include "world/world.h"

#include <time.h>

/* Wrong codes count against this, which is no account's name, and against their address. */
static const char guessed_name[] = "party code";

static const char has_another_party[] =
    "You have another party in that world. Resume it with g, and leave it for good.";

void host_gather(struct session *session, const struct world *world)
{
    struct session_shared *shared = session->shared;
    const char *fixed = shared->config->game.seed;
    struct seed seed = fixed != NULL ? seed_from_text(fixed) : seed_generate();
    struct live_game *live =
        live_game_new(shared->live, rules_start(world, shared->live->levels, &seed, RULES_VERSION),
                      (struct start_info){.board = fixed != NULL ? BOARD_FIXED_SEED : BOARD_NORMAL,
                                          .started = time(NULL)});
    seating_gather(live, session->account);
    pending_accept(session, STORE_OK);
    session_game_join(session, live, 0, false);
}

static void refuse_wrong_code(struct session *session)
{
    struct resume_code code = guest_code_read(session->pending.request.join.code);
    admission_log_in_failed(session->shared->admission, &session->address, guessed_name,
                            clock_microseconds());
    session_log_routine(session, "wrong party code");
    if (session->rejoin.under_way)
        pending_refuse(session, "Your game is over, or was not kept this long.");
    else if (code.text[0] == '\0' || guest_code_is_of_party(&code))
        pending_refuse(session, "No party under way has that code.");
    else if (session->account != 0)
        pending_refuse(session, "That is a guest's code. Use it without logging in.");
    else
        pending_refuse(session, "No game is kept under that code.");
}

/* The party of the request's code. If there is none, the guess is counted and refused. */
static struct live_game *find_party(struct session *session)
{
    struct live_game *live =
        seating_find_code(session->shared->live, session->pending.request.join.code);
    if (live != NULL && live->game->outcome == OUTCOME_PLAYING)
        return live;
    refuse_wrong_code(session);
    return NULL;
}

static void take_seat(struct session *session)
{
    /* First, since closing the account's other session may free the game. */
    if (session->account != 0)
        sessions_claim_account(session);
    struct live_game *live = find_party(session);
    if (live == NULL)
        return;
    const char *refusal;
    int seat = seating_offer(live, session->account, &refusal);
    if (session->rejoin.seat > 0 && seating_awaits_guest(live, session->rejoin.seat - 1))
        seat = session->rejoin.seat - 1;
    const struct live_game *own =
        live_game_find(live->shared, session->account, live_game_slot(live));
    if (own != NULL && own != live) {
        seat = SEATING_NONE;
        refusal = has_another_party;
    }
    if (seat == SEATING_NONE) {
        guest_return_undo(session, live);
        pending_refuse(session, "%s", refusal);
        return;
    }
    bool is_back = (size_t)seat < live->game->hero_count &&
                   live->game->heroes[seat]->seat.attendance != ATTENDANCE_VACANT;
    pending_accept(session, STORE_OK);
    session_game_join(session, live, seat, is_back);
}

static void seat_unless_saved(void *context, enum store_status status, const struct save *save)
{
    (void)save;
    struct session *session = context;
    if (pending_abandoned(session))
        return;
    if (status == STORE_NOT_FOUND)
        take_seat(session);
    else if (status == STORE_OK)
        pending_refuse(session, "%s", has_another_party);
    else
        pending_accept(session, status);
}

/* False, with the request refused, if the address has guessed too often. */
static bool may_guess(struct session *session, int64_t *delay)
{
    const char *refusal =
        admission_log_in(session->shared->admission, session_admission_client(session),
                         guessed_name, clock_microseconds(), delay);
    if (refusal != NULL)
        pending_refuse(session, "%s", refusal);
    return refusal == NULL;
}

static void on_returned(struct session *session, struct live_game *live)
{
    if (live == NULL) {
        refuse_wrong_code(session);
    } else if (live->party == NULL) {
        session->rejoin.code = guest_code_read(session->pending.request.join.code);
        pending_accept(session, STORE_OK);
        session_game_play(session, live, true);
    } else if (live->game->outcome == OUTCOME_PLAYING &&
               seating_find_code(live->shared, session->pending.request.join.code) == live) {
        take_seat(session);
    } else {
        guest_return_undo(session, live);
        refuse_wrong_code(session);
    }
}

static void try_code(struct session *session)
{
    struct session_shared *shared = session->shared;
    int64_t delay;
    /* Asked again, so that guesses on many connections at once count against each other. */
    if (!may_guess(session, &delay))
        return;
    if (session->account == 0 &&
        seating_find_code(shared->live, session->pending.request.join.code) == NULL) {
        guest_return_load(session, on_returned, try_code);
        return;
    }
    const struct live_game *live = find_party(session);
    if (live == NULL)
        return;
    if (session->account == 0 || seating_of(live, session->account) != SEATING_NONE)
        take_seat(session);
    else
        saves_load(shared->store, session->account, live_game_slot(live), seat_unless_saved,
                   session);
}

void host_join(struct session *session)
{
    int64_t delay;
    session_game_leave(session);
    if (session->account == 0 && !session->shared->config->accounts.guests)
        pending_refuse(session, "Guests cannot play here. Log in or register first.");
    else if (may_guess(session, &delay))
        pending_defer(session, try_code, delay);
}

static void lead(struct session *session)
{
    struct live_game *live = session->playing;
    const struct request *request = &session->pending.request;
    int seat = request->lead.seat;
    if (live == NULL || live->party == NULL || live->game->outcome != OUTCOME_PLAYING ||
        live->party->roster.leader != session->member.hero->seat.number) {
        pending_refuse(session, "Only the one who leads the party can do that.");
        return;
    }
    if (!request->lead.removes)
        seating_set_closed(live, request->lead.closes);
    else if (seat != live->party->roster.leader && (size_t)seat < live->game->hero_count)
        seating_remove(live, seat);
    pending_accept(session, STORE_OK);
}

void host_lead(struct session *session)
{
    pending_defer(session, lead, 0);
}

static void pass_on(const struct session *speaker, const struct member *hearer, size_t position)
{
    const char *name = speaker->member.hero->seat.name;
    struct session *session = hearer->owner;
    player_hear_player(&session->player, speaker->name, name[0] != '\0' ? name : speaker->name,
                       speaker->pending.request.send_line.text);
    schedule_staggered_frame(session, position);
}

static void say(struct session *session)
{
    const struct live_game *live = session->playing;
    const char *refusal =
        live == NULL ? "You are in no game."
                     : talk_admit(session, TALK_PLAYING, session->pending.request.send_line.text);
    if (refusal != NULL) {
        pending_refuse(session, "%s", refusal);
        return;
    }
    size_t position = 0;
    const struct member *hearer = NULL;
    while ((hearer = live_game_next_player(live, hearer)) != NULL)
        pass_on(session, hearer, position++);
    TAILQ_FOREACH (hearer, &live->watchers, in_watchers)
        pass_on(session, hearer, position++);
    pending_accept(session, STORE_OK);
}

void host_say(struct session *session)
{
    pending_defer(session, say, 0);
}
