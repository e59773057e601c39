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

/* The addresses that share their first `prefix` bits with `base`. */
struct network {
    struct address base; /* its other bits and its port are zero */
    int prefix;
};

/* Reads "192.0.2.1:23" or "[2001:db8::1]:23". */
bool address_parse(const char *text, struct address *address);

/* False for a family other than IP. An IPv4 address mapped into IPv6 becomes IPv4. */
bool address_from_socket(const struct sockaddr *from, struct address *address);

/* Returns the length to give to bind or connect. */
socklen_t address_to_socket(const struct address *address, struct sockaddr_storage *to);

/* Write the address with its port, as address_parse reads it, or without. Both return `text`. */
const char *address_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE]);
const char *address_host_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE]);

bool address_equal(const struct address *a, const struct address *b);

/* Reads "192.0.2.0/24", "2001:db8::/32" or a single address. Host bits are cleared. */
bool network_parse(const char *text, struct network *network);

/* The network of `prefix` bits that holds an address. Having no padding, it can key a table. */
struct network network_around(const struct address *address, int prefix);

/* What limits count as one client: an IPv4 address, or an IPv6 /64. */
struct network network_site(const struct address *address);

/* Writes the network as network_parse reads it, and returns `text`. */
const char *network_to_text(const struct network *network, char text[ADDRESS_TEXT_SIZE]);

bool network_contains(const struct network *network, const struct address *address);
