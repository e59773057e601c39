/* The web port: the page, its WebSocket, and the other routes. net/ accepts the clients for it. */
#pragma once

struct event_base;
struct net;
struct session_shared;
struct web;

/* HTTP clients at once; a WebSocket is a session, and does not count. */
enum { WEB_CLIENTS_MAX = 512 };

/* Borrows its arguments until web_free. NULL, with errno set, if the HTTP server does not start. */
struct web *web_new(struct event_base *loop, struct net *net, struct session_shared *sessions);

/* Closes the HTTP clients; WebSockets belong to net/. Takes NULL. */
void web_free(struct web *web);
