#include "session/rejoin/guest_keeping.h"

#include "base/clock.h"
#include "base/log.h"
#include "live/saver.h"
#include "store/save/guest_saves.h"

static void on_stored(void *context, enum store_status status)
{
    (void)context;
    if (status != STORE_OK)
        log_warning("a guest's game could not be kept: %s", store_status_text(status));
}

static bool is_for_keeping(const struct live_game *live)
{
    return live->account == 0 && !live->registering && live->game->outcome == OUTCOME_PLAYING;
}

void guest_keeping_store(const struct session *session, const struct live_game *live,
                         const char *code)
{
    const struct session_shared *shared = session->shared;
    const struct config_limits *limits = &shared->config->limits;
    char site[ADDRESS_TEXT_SIZE];
    if (!is_for_keeping(live))
        return;
    saver_keep_guest_game(live, code, SECONDS_PER_HOUR, on_stored, NULL);
    if (shared->stopping)
        return;
    struct network network = network_site(&session->address);
    guest_saves_limit(shared->store, code, network_to_text(&network, site),
                      limits->guest_games_per_address, limits->guest_games);
}

bool guest_keeping_applies(const struct session *session)
{
    const struct live_game *live = session->playing;
    /* A party stays in memory until its last player goes. */
    return live != NULL && is_for_keeping(live) &&
           live_game_next_player(live, NULL) == &session->member &&
           live_game_next_player(live, &session->member) == NULL;
}

const char *guest_keeping_code(const struct session *session)
{
    const struct live_party *party = session->playing->party;
    return party != NULL ? party->roster.code : session->rejoin.code.text;
}

void guest_keeping_drop(const struct session *session)
{
    if (guest_keeping_applies(session))
        guest_keeping_store(session, session->playing, guest_keeping_code(session));
}
