#include "http/websocket.h"

#include "base/text.h"

#include <openssl/sha.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_LENGTH = 24 };

static bool has_header(const struct http_request *request, const char *name, const char *value)
{
    const char *given = http_header(request, name);
    return given != NULL && text_equal_nocase(given, value);
}

void websocket_accept(const struct http_request *request, struct http_response *response,
                      http_take_socket *take)
{
    const char *key = http_header(request, "Sec-WebSocket-Key");
    if (!has_header(request, "Upgrade", "websocket") ||
        !has_header(request, "Sec-WebSocket-Version", "13") || key == NULL ||
        strlen(key) != KEY_LENGTH) {
        http_refuse(response, HTTP_BAD_REQUEST, "This address is for a WebSocket, of version 13.");
        return;
    }
    if (!http_is_same_origin(request)) {
        http_refuse(response, HTTP_FORBIDDEN,
                    "Origin does not match Host. A proxy must pass the Host header on.");
        return;
    }
    char *challenge = xasprintf("%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key);
    uint8_t hash[SHA_DIGEST_LENGTH];
    char proof[sodium_base64_ENCODED_LEN(SHA_DIGEST_LENGTH, sodium_base64_VARIANT_ORIGINAL)];
    SHA1((const uint8_t *)challenge, strlen(challenge), hash);
    free(challenge);
    sodium_bin2base64(proof, sizeof proof, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
    response->status = HTTP_SWITCHING;
    response->take_socket = take;
    http_add_header(response, "Upgrade", "websocket");
    http_add_header(response, "Sec-WebSocket-Accept", proof);
}
