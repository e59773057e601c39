/* The handshake that turns an HTTP request into a WebSocket (RFC 6455). */
#pragma once

#include "http/http.h"

/*
 * For a handler: answers HTTP_SWITCHING if the request asks for a WebSocket and does not come from
 * another site's page, and else refuses it. `take` then gets the socket.
 */
void websocket_accept(const struct http_request *request, struct http_response *response,
                      http_take_socket *take);
