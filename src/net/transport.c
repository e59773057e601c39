#include "net/transport.h"

#include "net/sshd_link.h"
#include "net/telnet_link.h"
#include "net/web_link.h"

#include <assert.h>

const struct transport_type transport_types[TRANSPORT_COUNT] = {
    [TRANSPORT_TELNET] = {.name = "telnet", .link = &telnet_link},
    [TRANSPORT_SSH] = {.name = "ssh",
                       .link = &sshd_link,
                       .encrypted = true,
                       .costly_handshake = true},
    [TRANSPORT_WEB] = {.name = "web",
                       .link = &web_link,
                       .starts_as_http = true,
                       .keepalive_seconds = 25},
};

const char *transport_name(enum transport transport)
{
    assert(transport < TRANSPORT_COUNT);
    return transport_types[transport].name;
}
