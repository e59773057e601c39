/* What answers one kind of address on the web port. The table of routes is in web.c. */
#pragma once

#include "http/http.h"
#include "session/session_shared.h"

struct web {
    struct http *http;
    struct net *net;
    struct session_shared *sessions;
};

/* One request, on its way to its route. */
struct visit {
    struct web *web;
    const struct http_request *request;
    const char *rest; /* of the path, where the route has a star: "bob" of /watch/bob. Untrusted */
    struct http_response *response; /* has the security headers already */
};

/* The page that plays: route_page.c. */
void route_lobby(const struct visit *visit);
void route_watch(const struct visit *visit);
void route_join(const struct visit *visit);
void route_file(const struct visit *visit);
void route_socket(const struct visit *visit);

/*
 * Adds the relative address of the site's top, such as "../" for /watch/bob. Every link starts with
 * it, so that the site also works under a proxy's sub-path.
 */
void route_add_top(const struct visit *visit, struct buffer *out);
