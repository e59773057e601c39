#include "live/seating.h"

#include "base/text.h"
#include "game/party.h"
#include "live/member.h"
#include "live/party_clock.h"
#include "live/saver.h"
#include "rules/rules.h"
#include "world/world.h"

#include <assert.h>
#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

static_assert((int)ROSTER_SEATS == PARTY_MAX, "a roster has a place for each hero");

/* No two of these look alike. */
static const char code_characters[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

static void order(struct live_game *live, struct hero *hero, enum command_kind kind)
{
    member_apply(live, hero, (struct command){.kind = kind}, NULL);
}

static void on_expired(void *context, struct hero *hero, enum command_kind command)
{
    order(context, hero, command);
}

static void on_ticked(void *context)
{
    live_game_tell_party(context, NULL);
}

void seating_draw_characters(char *characters, int count)
{
    for (int i = 0; i < count; i++)
        characters[i] = code_characters[randombytes_uniform(sizeof code_characters - 1)];
}

static void draw_code(const struct live_shared *shared, struct roster *roster)
{
    do {
        seating_draw_characters(roster->code, ROSTER_CODE_LENGTH);
    } while (seating_find_code(shared, roster->code) != NULL);
}

static void begin(struct live_game *live, struct roster roster)
{
    static const struct party_clock_handlers handlers = {on_expired, on_ticked};
    live->party = xcalloc(1, sizeof *live->party);

    live->party->clock = party_clock_new(live->shared->loop, live->game, &handlers, live);
    live_game_set_roster(live, roster);
}

static void change_roster(struct live_game *live, struct roster roster)
{
    bool was_saved = live->account != 0;
    live_game_set_roster(live, roster);
    if (was_saved || live->account != 0)
        rosters_write(live->shared->store, &roster, live_game_slot(live));
    if (live->account == 0)
        saver_stop(live);
    saver_request_snapshot(live);
    live_game_tell_party(live, NULL);
}

void seating_gather(struct live_game *live, int64_t account)
{
    struct roster roster = {.accounts = {account}};
    randombytes_buf(&roster.party, sizeof roster.party);
    roster.party |= 1;
    draw_code(live->shared, &roster);
    begin(live, roster);
}

/* With "" for a name, as for a guest, the seat goes by its number. */
static void name_seat(struct seat *seat, const char *name)
{
    if (name[0] != '\0')
        text_copy(seat->name, sizeof seat->name, name);
    else
        snprintf(seat->name, sizeof seat->name, "guest%d", seat->number + 1);
}

void seating_restore(struct live_game *live, struct roster roster)
{
    for (size_t seat = 0; seat < live->game->hero_count; seat++) {
        name_seat(&live->game->heroes[seat]->seat, roster.names[seat]);
        /* Those of a replayed journal have gaps for the names. */
        live->game->heroes[seat]->messages.count = live->game->heroes[seat]->messages.used = 0;
    }
    /* A crash can leave a roster that is newer than the game. */
    for (size_t seat = live->game->hero_count; seat < PARTY_MAX; seat++)
        roster.accounts[seat] = 0;
    /* The lead passes from a guest or a deleted account to one who can come back. */
    for (int i = 0; i < PARTY_MAX && roster.accounts[roster.leader] == 0; i++)
        roster.leader = (roster.leader + 1) % PARTY_MAX;
    if (seating_find_code(live->shared, roster.code) != NULL)
        draw_code(live->shared, &roster);
    begin(live, roster);
}

struct live_game *seating_find_code(const struct live_shared *shared, const char *typed)
{
    char code[ROSTER_CODE_LENGTH + 1];
    size_t length = 0;
    for (; *typed != '\0' && length < sizeof code; typed++) {
        if (*typed != ' ' && *typed != '-')
            code[length++] = (char)toupper((unsigned char)*typed);
    }
    return length == ROSTER_CODE_LENGTH ? table_get(&shared->parties, code, length) : NULL;
}

int seating_of(const struct live_game *live, int64_t account)
{
    for (int seat = 0; account != 0 && seat < PARTY_MAX; seat++) {
        if (live->party->roster.accounts[seat] == account)
            return seat;
    }
    return SEATING_NONE;
}

static bool is_vacant(const struct live_game *live, int seat)
{
    return (size_t)seat >= live->game->hero_count ||
           live->game->heroes[seat]->seat.attendance == ATTENDANCE_VACANT;
}

/* The first seat with no player or account that is vacant, or else that a guest has left. */
static int find_seat(const struct live_game *live, bool vacant)
{
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        if (is_vacant(live, seat) == vacant && live->party->members[seat] == NULL &&
            live->party->roster.accounts[seat] == 0)
            return seat;
    }
    return SEATING_NONE;
}

bool seating_awaits_guest(const struct live_game *live, int seat)
{
    return !is_vacant(live, seat) && live->party->members[seat] == NULL &&
           live->party->roster.accounts[seat] == 0;
}

static const char *why_no_newcomer(const struct live_game *live)
{
    if (live->party->roster.closed)
        return "That party is closed.";
    if (!party_is_on_first_level(live->game))
        return "That party has left its first level, and takes nobody new.";
    if (game_awaits_retry(live->game))
        return "That party has just fallen. Try again in a moment.";
    return find_seat(live, true) == SEATING_NONE ? "That party is full." : NULL;
}

int seating_offer(const struct live_game *live, int64_t account, const char **refusal)
{
    int own = seating_of(live, account);
    int guest_seat = find_seat(live, false);
    *refusal = why_no_newcomer(live);
    if (own != SEATING_NONE)
        return own;
    if (*refusal != NULL || (account == 0 && guest_seat != SEATING_NONE))
        return guest_seat;
    return find_seat(live, true);
}

void seating_sit(struct member *member, struct live_game *live, int seat, int64_t account)
{
    struct live_party *party = live->party;
    assert(party->members[seat] == NULL);
    member->hero = rules_seat(live->game, seat, "");
    name_seat(&member->hero->seat, account != 0 ? member->name : "");
    saver_note_seat(live, member->hero);
    party->members[seat] = member;
    if (live->player == NULL)
        live->player = member;
    if (party->roster.accounts[seat] != account) {
        struct roster roster = party->roster;
        roster.accounts[seat] = account;
        change_roster(live, roster);
    }
    member_apply(live, member->hero, (struct command){.kind = COMMAND_RETURN}, member);
    if (!party->expects_more)
        seating_note_absences(live, member);
}

void seating_note_absences(struct live_game *live, const struct member *member)
{
    const struct live_party *party = live->party;
    struct game *game = live->game;
    for (size_t i = 0; i < game->hero_count; i++) {
        if (party->members[i] == NULL && game->heroes[i]->seat.attendance == ATTENDANCE_PLAYING)
            member_apply(live, game->heroes[i], (struct command){.kind = COMMAND_HANG_UP}, member);
    }
}

void seating_leave(struct member *member, struct live_game *live)
{
    struct live_party *party = live->party;
    if (member->hero->seat.attendance == ATTENDANCE_PLAYING)
        member_apply(live, member->hero, (struct command){.kind = COMMAND_HANG_UP}, member);
    party->members[member->hero->seat.number] = NULL;
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        if (party->members[seat] == NULL)
            continue;
        if (live->player == member)
            live->player = party->members[seat];
        live_game_tell_watchers(live);
        live_game_tell_party(live, NULL);
        return;
    }
    party_clock_stop(party->clock);
    member_stop_playing(live);
}

/* Whether someone in another seat is playing, or can come back to a saved game. */
static bool others_remain(const struct live_game *live, int leaver)
{
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        if (seat != leaver &&
            (live->party->members[seat] != NULL || live->party->roster.accounts[seat] != 0))
            return true;
    }
    return false;
}

void seating_vacate(struct live_game *live, int seat, const char *reason)
{
    struct game *game = live->game;
    struct member *member = live->party->members[seat];
    for (int other = 0; !others_remain(live, seat) && other < PARTY_MAX; other++) {
        if (other != seat && !is_vacant(live, other))
            order(live, game->heroes[other], COMMAND_ABANDON);
    }
    order(live, game->heroes[seat], COMMAND_ABANDON);
    if (game->outcome != OUTCOME_PLAYING)
        return;
    struct roster roster = live->party->roster;
    roster.accounts[seat] = 0;
    while (is_vacant(live, roster.leader))
        roster.leader = (roster.leader + 1) % PARTY_MAX;
    change_roster(live, roster);
    if (member != NULL)
        live->shared->handlers->unseated(member->owner, reason);
}

void seating_remove(struct live_game *live, int seat)
{
    struct roster roster = live->party->roster;
    draw_code(live->shared, &roster);
    live_game_set_roster(live, roster);
    seating_vacate(live, seat, "You have been removed from the party.");
}

void seating_set_closed(struct live_game *live, bool closed)
{
    struct roster roster = live->party->roster;
    roster.closed = closed;
    change_roster(live, roster);
}

void seating_rename(struct live_shared *shared, const char *name, const char *new_name)
{
    struct live_game *live;
    TAILQ_FOREACH (live, &shared->games, in_games) {
        for (size_t i = 0; live->party != NULL && i < live->game->hero_count; i++) {
            if (!text_equal_nocase(live->game->heroes[i]->seat.name, name))
                continue;
            name_seat(&live->game->heroes[i]->seat, new_name);
            live_game_tell_party(live, NULL);
            live_game_tell_watchers(live);
        }
    }
}

void seating_forget(struct live_shared *shared, int64_t account)
{
    for (struct live_game *live = TAILQ_FIRST(&shared->games), *next; live != NULL; live = next) {
        next = TAILQ_NEXT(live, in_games);
        int seat =
            live->party != NULL && live->player != NULL ? seating_of(live, account) : SEATING_NONE;
        if (seat != SEATING_NONE && others_remain(live, seat))
            seating_vacate(live, seat, "Your account is gone.");
        else if (seat != SEATING_NONE)
            change_roster(live, (struct roster){.party = live->party->roster.party});
    }
}
