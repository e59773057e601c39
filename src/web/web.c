#include "web/web.h"

#include "base/clock.h"
#include "limits/ban_list.h"
#include "net/net.h"
#include "web/route.h"
#include "web/waiting.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    CLIENTS_PER_ADDRESS = 32, /* a browser opens six */
    DEADLINE_MICROSECONDS = 10 * MICROSECONDS_PER_SECOND,
};

/* The first that matches counts. A star at the end stands for the rest, which is never empty. */
static const struct route {
    const char *path;
    void (*serve)(const struct visit *visit);
} routes[] = {
    {"/", route_lobby},
    {"/watch/*", route_watch},
    {"/join/*", route_join},
    {"/page/*", route_file},
    {"/socket", route_socket},
    {"/login", route_login},
    {"/games", route_games},
    {"/scores", route_worlds},
    {"/scores/", route_worlds},
    {"/scores/*", route_scores},
    {"/player/*", route_player},
    {"/game/*", route_game},
    {"/api/worlds", route_worlds},
    {"/api/scores/*", route_scores},
    {"/api/player/*", route_player},
    {"/api/game/*", route_game},
    {"/api/who", route_who},
    {"/api/events", route_events},
};

/* What the star stands for, "" if the route has none, or NULL if the path is not the route's. */
static const char *match(const struct route *route, const char *path)
{
    size_t fixed = strcspn(route->path, "*");
    if (strncmp(path, route->path, fixed) != 0)
        return NULL;
    return (route->path[fixed] == '*') == (path[fixed] != '\0') ? path + fixed : NULL;
}

/* On a server by invitation, only what leads to the lobby is served, and it gives nothing away. */
static void serve_route(const struct route *route, const struct visit *visit)
{
    if (visit->web->sessions->config->accounts.strangers || route->serve == route_file ||
        route->serve == route_socket || route->serve == route_login)
        route->serve(visit);
    else if (route->serve == route_lobby || route->serve == route_watch ||
             route->serve == route_join)
        route_lobby(visit);
    else
        http_refuse(visit->response, HTTP_FORBIDDEN, "This server is by invitation.");
}

static void serve(void *context, const struct http_request *request, struct http_response *response)
{
    struct visit visit = {.web = context,
                          .request = request,
                          .response = response,
                          .wants_json = strncmp(request->path, "/api/", strlen("/api/")) == 0};
    for (const char *next = request->path; *next != '\0'; next++)
        visit.depth += *next == '/' && next > request->path;
    http_add_header(response, "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                    "connect-src 'self'; base-uri 'self'; form-action 'self'; "
                    "frame-ancestors 'none'");
    http_add_header(response, "X-Content-Type-Options", "nosniff");
    http_add_header(response, "Referrer-Policy", "same-origin");
    http_add_header(response, "Cache-Control", "no-cache");

    const char *ban =
        ban_list_match_address(visit.web->sessions->bans, &request->client, time(NULL));
    if (ban != NULL) {
        http_refuse(response, HTTP_FORBIDDEN, ban);
        return;
    }
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++) {
        visit.rest = match(route, request->path);
        if (visit.rest != NULL) {
            serve_route(route, &visit);
            return;
        }
    }
    route_missing(&visit);
}

struct web *web_new(struct event_base *loop, struct net *net, struct session_shared *sessions)
{
    struct web *web = xmalloc(sizeof *web);
    struct http_options options = {
        .name = "web",
        .handle = serve,
        .context = web,
        .clients_max = WEB_CLIENTS_MAX,
        .clients_per_address = CLIENTS_PER_ADDRESS,
        .deadline_microseconds = DEADLINE_MICROSECONDS,
    };
    *web = (struct web){.http = http_new(loop, &options), .net = net, .sessions = sessions};
    if (web->http == NULL) {
        free(web);
        return NULL;
    }
    TAILQ_INIT(&web->waiting);
    net_set_http(net, http_add_client, web->http);
    return web;
}

void web_free(struct web *web)
{
    if (web == NULL)
        return;
    net_set_http(web->net, NULL, NULL);
    waiting_free(web);
    http_free(web->http);
    free(web);
}
