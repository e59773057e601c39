/* The web port, and one request to it. */
#pragma once

#include "http/http.h"
#include "session/session_shared.h"

/* The name of the cookie that holds a remembered log-in. */
#define VISIT_COOKIE "gloamd_login"

struct web {
    struct http *http;
    struct net *net;
    struct session_shared *sessions;
    TAILQ_HEAD(, waiter) waiting; /* see waiting.h */
};

/* One request, on its way to its route. */
struct visit {
    struct web *web;
    const struct http_request *request;
    const char *rest; /* of the path, where the route has a star: "bob" of /watch/bob. Untrusted */
    struct http_response *response; /* has the security headers already */
    int depth;                      /* how many folders the path is below the top of the site */
    bool wants_json;                /* the path is under /api */
    bool is_secure;                 /* for route_login: the browser came by HTTPS */
};

/*
 * Adds the relative address of the site's top, such as "../" for /watch/bob. Every link starts with
 * it, so that the site also works under a proxy's sub-path.
 */
static inline void visit_add_top(const struct visit *visit, struct buffer *out)
{
    buffer_add_text(out, "./");
    for (int i = 0; i < visit->depth; i++)
        buffer_add_text(out, "../");
}
