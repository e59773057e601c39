/*
 * The cookie of a remembered log-in. Only an HTTP response can set one that scripts cannot read, so
 * the page brings here the ticket that its session was sent. An empty ticket clears the cookie.
 */
#include "web/route.h"

#include "base/clock.h"
#include "store/account/logins.h"
#include "web/waiting.h"

#include <stdlib.h>
#include <string.h>

/* With no Path, a cookie is for the folder of /login: the whole site, even under a sub-path. */
static void set_cookie(const struct visit *visit, const char *token, int seconds)
{
    char *cookie = xasprintf(VISIT_COOKIE "=%s; Max-Age=%d; HttpOnly; SameSite=Strict%s", token,
                             seconds, visit->is_secure ? "; Secure" : "");
    http_add_header(visit->response, "Set-Cookie", cookie);
    http_add_header(visit->response, "Cache-Control", "no-store");
    free(cookie);
}

static void on_redeemed(void *context, enum store_status status, int64_t login, const char *token)
{
    (void)login;
    struct visit *visit = context;
    if (status == STORE_OK)
        set_cookie(visit, token, LOGIN_DAYS * SECONDS_PER_DAY);
    else
        http_refuse(visit->response, status == STORE_NOT_FOUND ? HTTP_FORBIDDEN : HTTP_UNAVAILABLE,
                    "That ticket cannot be used.");
    waiting_finish(visit);
}

static void redeem(struct visit *visit)
{
    logins_redeem(visit->web->sessions->store, visit->rest, on_redeemed, visit);
}

void route_login(const struct visit *visit)
{
    /* A header stays out of logs, and another site's page cannot send it. */
    struct visit bringing = *visit;
    bringing.rest = http_header(visit->request, "Gloamd-Ticket");
    bringing.is_secure = http_query(visit->request, "secure") != NULL;
    if (bringing.rest == NULL || !http_is_same_origin(visit->request))
        http_refuse(visit->response, HTTP_FORBIDDEN, "This address is for the game's own page.");
    else if (strlen(bringing.rest) != LOGIN_TOKEN_LENGTH)
        set_cookie(&bringing, "", 0);
    else
        waiting_join(&bringing, redeem);
}
