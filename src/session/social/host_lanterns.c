#include "session/social/host_lanterns.h"

#include "live/member.h"
#include "live/saver.h"
#include "rules/fallen/placing.h"
#include "session/pending.h"
#include "session/schedule.h"
#include "store/score/lanterns.h"

#include <assert.h>

static_assert((int)LANTERNS_FINDERS_MAX == PARTY_MAX, "each of a party is a finder");

static struct lantern_place place_of(const struct game *game)
{
    return (struct lantern_place){game->world->id, game_depth(game)};
}

static struct lantern_bearer bearer_of(const struct session *session)
{
    return (struct lantern_bearer){session->account, session->address};
}

/* A seat that has no player just now has the address of another. */
static struct lantern_bearer finder_in(const struct live_game *live, int seat)
{
    struct lantern_bearer finder = bearer_of(live->player->owner);
    if (live->party == NULL)
        return finder;
    if (live->party->members[seat] != NULL)
        return bearer_of(live->party->members[seat]->owner);
    finder.account = live->party->roster.accounts[seat];
    return finder;
}

struct offer {
    struct live_game *live;
    int depth;
};

static void on_drawn(void *context, enum store_status status, const struct lantern_record *lantern)
{
    struct offer *offer = context;
    struct live_game *live = offer->live;
    live->reads--;
    if (status == STORE_OK && live->player != NULL && game_depth(live->game) == offer->depth) {
        struct fallen_death death = {lantern->id, lantern->killer, lantern->oil,
                                     .is_mark = live->start.board != BOARD_NORMAL};
        if (placing_is_possible(live->game)) {
            placing_add_lantern(live->game, &death);
            saver_note_lantern(live, &death);
            for (struct member *player = NULL;
                 (player = live_game_next_player(live, player)) != NULL;)
                schedule_frame(player->owner);
        }
    }
    live_game_free_if_unused(live);
    free(offer);
}

void host_lanterns_offer(struct live_game *live)
{
    const struct game *game = live->game;
    if (!placing_is_possible(game))
        return;
    struct lantern_bearer finders[PARTY_MAX];
    for (int seat = 0; seat < PARTY_MAX; seat++)
        finders[seat] = finder_in(live, seat);
    struct offer offer = {live, game_depth(game)};
    live->reads++;
    lanterns_draw(live->shared->store, place_of(game), finders, FALLEN_MAX - game->fallen.met,
                  on_drawn, xmemdup(&offer, sizeof offer));
}

void host_lanterns_leave(struct session *session, const struct live_game *live)
{
    const struct game *game = live->game;
    if (!fallen_is_left(game))
        return;
    /* What lives in a contest's dungeon is a secret. */
    struct lantern_record lantern = {.killer = game->killer,
                                     .cause =
                                         live->start.board == BOARD_CONTEST ? "" : game->ending,
                                     .oil = session->member.hero->lantern.oil};
    lanterns_leave(session->shared->store, place_of(game), bearer_of(session),
                   !player_has_option(&session->player, OPTION_UNWATCHED), &lantern);
}

static void on_line_set(void *context, enum store_status status)
{
    pending_accept(context, status);
}

void host_set_last_line(struct session *session)
{
    lanterns_set_line(session->shared->store, place_of(session->playing->game), bearer_of(session),
                      session->pending.request.last_line.number, on_line_set, session);
}

/* A lantern whose record has gone, or cannot be read, still has its oil. */
static void on_read(void *context, enum store_status status, const struct lantern_record *lantern)
{
    struct answer answer = {.lantern = {"", "", NULL}};
    if (status == STORE_OK) {
        answer.lantern.name = lantern->name;
        answer.lantern.cause = lantern->cause;
        if (lantern->line >= 0 && lantern->line < FALLEN_LINE_COUNT)
            answer.lantern.line = fallen_lines[lantern->line];
    }
    pending_answer(context, STORE_OK, answer);
}

void host_read_lantern(struct session *session)
{
    lanterns_read(session->shared->store, session->pending.request.read_lantern.id, on_read,
                  session);
}

/* The word stays in the store until a session of the owner has it. */
static void on_word(void *context, int64_t owner, const struct relighting *all, size_t count)
{
    struct session_shared *shared = context;
    struct session *session = count > 0 ? table_get(&shared->players, &owner, sizeof owner) : NULL;
    if (session == NULL || session->state != SESSION_SCREEN)
        return;
    const struct relighting *last = &all[count - 1];
    struct buffer text = {0};
    buffer_printf(&text, "%s has relit your lantern at depth %d of %s.",
                  last->name[0] != '\0' ? last->name : "Somebody", last->depth, last->world);
    if (count > 1)
        buffer_printf(&text, " That makes %s%zu since your last visit.",
                      count == LANTERNS_WORD_MAX ? "at least " : "", count);
    player_notify(&session->player, buffer_text(&text));
    schedule_frame(session);
    buffer_free(&text);
    lanterns_forget_word(shared->store, owner, last->id);
}

void host_lanterns_choose(struct session *session, struct command command)
{
    struct live_game *live = session->playing;
    const struct fallen_lantern *lantern = fallen_on_level(live->game);
    int64_t id = lantern != NULL ? lantern->id : 0;
    int count = live->game->fallen.count;
    member_apply(live, session->member.hero, command, &session->member);
    if (command.letter == FALLEN_RELIGHT && live->game->fallen.count < count)
        lanterns_note_relit(session->shared->store, id, live->game->world->name,
                            session_plays_in_public(session, live) ? session->account : 0, on_word,
                            session->shared);
}

void host_lanterns_tell(struct session *session)
{
    lanterns_read_word(session->shared->store, session->account, on_word, session->shared);
}
