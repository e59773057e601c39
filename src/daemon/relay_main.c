#include "daemon/relay_main.h"

#include "daemon/server.h"
#include "daemon/service.h"
#include "net/relay/relay.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FORGET_AFTER_SECONDS = 5, /* until then, the new daemon needs the processors */
    FORGOTTEN_PER_PASS = 32
};

/* What is left of the old daemon's players. */
struct leftovers {
    struct event *timer;
    struct session *session;
    struct live_game *live;
    json_t *document;
};

/* Frees the bulk of the old heap, overwriting it, since the relay may live for days. */
static void forget_some(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct leftovers *left = context;
    for (int i = 0; i < FORGOTTEN_PER_PASS; i++) {
        if (left->session != NULL) {
            player_free(&left->session->player);
            display_free(&left->session->display);
            explicit_bzero(&left->session->pending, sizeof left->session->pending);
            left->session = TAILQ_NEXT(left->session, in_open);
        } else if (left->live != NULL) {
            game_free(left->live->game);
            left->live = TAILQ_NEXT(left->live, in_games);
        } else {
            json_decref(left->document);
            memory_trim();
            return;
        }
    }
    evtimer_add(left->timer, &(struct timeval){0});
}

_Noreturn void relay_main(struct server *server, int socket, json_t *document)
{
    service_name_process("gloamd relay");
    memory_wipe_when_freed();
    struct relay *relay = relay_new(server->net, socket, server->handover.source);
    const struct session *session;
    TAILQ_FOREACH (session, &server->sessions.open, in_open)
        if (session->connection != NULL)
            relay_add(relay, session->id, session->connection);

    struct leftovers left = {evtimer_new(relay_loop(relay), forget_some, &left),
                             TAILQ_FIRST(&server->sessions.open), TAILQ_FIRST(&server->live.games),
                             document};
    evtimer_add(left.timer, &(struct timeval){.tv_sec = FORGET_AFTER_SECONDS});
    relay_run(relay);
    _exit(EXIT_SUCCESS);
}
