/* IP addresses and networks as plain values. An IPv4-mapped IPv6 address is read as IPv4. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

enum { ADDRESS_BYTES = 16, ADDRESS_TEXT_SIZE = 56 };

enum address_family { ADDRESS_NONE, ADDRESS_IPV4, ADDRESS_IPV6 };

struct address {
    uint8_t bytes[ADDRESS_BYTES]; /* IPv4 takes the first four, and the rest are 0 */
    uint16_t port;
    uint8_t family; /* enum address_family */
};

/* It has no padding and its host bits are 0, so its bytes can be the key of a table. */
struct network {
    uint8_t bytes[ADDRESS_BYTES];
    uint8_t family;
    uint8_t prefix; /* bits */
};

/* "192.0.2.1:23" or "[2001:db8::1]:23". Names are not looked up. */
bool address_parse(const char *text, struct address *address);
void address_format(const struct address *address, char text[ADDRESS_TEXT_SIZE]);

/* "192.0.2.1" or "2001:db8::1"; the port is 0. */
bool address_parse_host(const char *text, struct address *address);
void address_format_host(const struct address *address, char text[ADDRESS_TEXT_SIZE]);

struct address address_from_bytes(enum address_family family, const void *bytes, uint16_t port);
bool address_equal(const struct address *a, const struct address *b);

/* ADDRESS_NONE for a socket of another family. */
struct address address_from_socket(const struct sockaddr_storage *socket_address);
socklen_t address_to_socket(const struct address *address, struct sockaddr_storage *socket_address);

/* "192.0.2.0/24", "2001:db8::/32", or a single host, which is also formatted without a prefix. */
bool network_parse(const char *text, struct network *network);
void network_format(const struct network *network, char text[ADDRESS_TEXT_SIZE]);
bool network_contains(const struct network *network, const struct address *address);

/* What limits count as one client: an IPv4 host, or an IPv6 /64. */
struct network network_of_client(const struct address *address);
