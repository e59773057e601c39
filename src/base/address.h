/* IP addresses and networks as plain values. Names are never looked up. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

enum { ADDRESS_BYTES = 16, ADDRESS_TEXT_SIZE = 56 };

struct address {
    uint8_t bytes[ADDRESS_BYTES]; /* IPv4 uses the first four, and the rest are zero */
    uint16_t port;
    uint16_t family; /* AF_INET or AF_INET6 */
};

/* The addresses that share the first `prefix` bits of `base`, whose other bits and port are zero.
 */
struct network {
    struct address base;
    int prefix;
};

/* "192.0.2.1:23" or "[2001:db8::1]:23". */
bool address_parse(const char *text, struct address *address);

/* False for a family other than IP. An IPv4 address mapped into IPv6 becomes IPv4. */
bool address_from_socket(const struct sockaddr *from, struct address *address);

/* Returns the length to give to bind or connect. */
socklen_t address_to_socket(const struct address *address, struct sockaddr_storage *to);

/* Both return `text`: with the port as address_parse reads it, and the bare host. */
const char *address_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE]);
const char *address_host_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE]);

bool address_equal(const struct address *a, const struct address *b);

/* "192.0.2.0/24", "2001:db8::/32", or a bare address for itself alone. Host bits are cleared. */
bool network_parse(const char *text, struct network *network);

/* The network of that length around an address. It has no padding, so it can be a table's key. */
struct network network_around(const struct address *address, int prefix);

/* Returns `text`, as network_parse reads it. */
const char *network_to_text(const struct network *network, char text[ADDRESS_TEXT_SIZE]);

bool network_contains(const struct network *network, const struct address *address);
