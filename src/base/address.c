#include "base/address.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { IPV4_BYTES = 4, MAPPED_BYTES = ADDRESS_BYTES - IPV4_BYTES };

_Static_assert(sizeof(struct network) == ADDRESS_BYTES + 2 * sizeof(uint16_t) + sizeof(int),
               "padding would spoil a network as a table's key");

static int address_bits(const struct address *address)
{
    return (address->family == AF_INET ? IPV4_BYTES : ADDRESS_BYTES) * CHAR_BIT;
}

static bool parse_host(const char *text, size_t length, int family, struct address *address)
{
    char host[INET6_ADDRSTRLEN];
    if (length >= sizeof host)
        return false;
    memcpy(host, text, length);
    host[length] = '\0';
    *address = (struct address){.family = (uint16_t)family};
    return inet_pton(family, host, address->bytes) == 1;
}

/* Turns ::ffff:a.b.c.d into IPv4, and says whether it did. Otherwise a ban could miss a peer. */
static bool unmap(struct address *address)
{
    static const uint8_t mapped[MAPPED_BYTES] = {[MAPPED_BYTES - 2] = UINT8_MAX, UINT8_MAX};
    if (address->family != AF_INET6 || memcmp(address->bytes, mapped, sizeof mapped) != 0)
        return false;
    struct address plain = {.family = AF_INET, .port = address->port};
    memcpy(plain.bytes, address->bytes + MAPPED_BYTES, IPV4_BYTES);
    *address = plain;
    return true;
}

bool address_parse(const char *text, struct address *address)
{
    const char *colon = strrchr(text, ':');
    long long port = 0;
    if (colon == NULL || !text_to_number(colon + 1, 0, UINT16_MAX, &port))
        return false;
    size_t length = (size_t)(colon - text);
    bool bracketed = length >= 2 && text[0] == '[' && colon[-1] == ']';
    if (bracketed ? !parse_host(text + 1, length - 2, AF_INET6, address)
                  : !parse_host(text, length, AF_INET, address))
        return false;
    address->port = (uint16_t)port;
    unmap(address);
    return true;
}

bool address_from_socket(const struct sockaddr *from, struct address *address)
{
    *address = (struct address){.family = from->sa_family};
    if (from->sa_family == AF_INET) {
        struct sockaddr_in ipv4;
        memcpy(&ipv4, from, sizeof ipv4);
        memcpy(address->bytes, &ipv4.sin_addr, IPV4_BYTES);
        address->port = ntohs(ipv4.sin_port);
        return true;
    }
    if (from->sa_family == AF_INET6) {
        struct sockaddr_in6 ipv6;
        memcpy(&ipv6, from, sizeof ipv6);
        memcpy(address->bytes, &ipv6.sin6_addr, ADDRESS_BYTES);
        address->port = ntohs(ipv6.sin6_port);
        unmap(address);
        return true;
    }
    return false;
}

socklen_t address_to_socket(const struct address *address, struct sockaddr_storage *to)
{
    if (address->family == AF_INET) {
        struct sockaddr_in ipv4 = {.sin_family = AF_INET, .sin_port = htons(address->port)};
        memcpy(&ipv4.sin_addr, address->bytes, IPV4_BYTES);
        memcpy(to, &ipv4, sizeof ipv4);
        return sizeof ipv4;
    }
    struct sockaddr_in6 ipv6 = {.sin6_family = AF_INET6, .sin6_port = htons(address->port)};
    memcpy(&ipv6.sin6_addr, address->bytes, ADDRESS_BYTES);
    memcpy(to, &ipv6, sizeof ipv6);
    return sizeof ipv6;
}

const char *address_host_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE])
{
    if (inet_ntop(address->family, address->bytes, text, INET6_ADDRSTRLEN) == NULL)
        text_copy(text, ADDRESS_TEXT_SIZE, "unknown");
    return text;
}

const char *address_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE])
{
    char host[ADDRESS_TEXT_SIZE];
    address_host_to_text(address, host);
    (void)snprintf(text, ADDRESS_TEXT_SIZE, address->family == AF_INET6 ? "[%.*s]:%u" : "%.*s:%u",
                   INET6_ADDRSTRLEN, host, (unsigned)address->port);
    return text;
}

bool address_equal(const struct address *a, const struct address *b)
{
    return a->family == b->family && a->port == b->port &&
           memcmp(a->bytes, b->bytes, ADDRESS_BYTES) == 0;
}

bool network_parse(const char *text, struct network *network)
{
    size_t length = strcspn(text, "/");
    struct address address;
    if (!parse_host(text, length, strchr(text, ':') != NULL ? AF_INET6 : AF_INET, &address))
        return false;
    long long prefix = address_bits(&address);
    if (text[length] == '/' && !text_to_number(text + length + 1, 0, prefix, &prefix))
        return false;
    int mapped_bits = MAPPED_BYTES * CHAR_BIT;
    if (prefix >= mapped_bits && unmap(&address))
        prefix -= mapped_bits;
    *network = network_around(&address, (int)prefix);
    return true;
}

struct network network_around(const struct address *address, int prefix)
{
    assert(prefix >= 0);
    int bits = address_bits(address);
    struct network network = {{.family = address->family}, prefix < bits ? prefix : bits};
    int whole = network.prefix / CHAR_BIT;
    int rest = network.prefix % CHAR_BIT;
    memcpy(network.base.bytes, address->bytes, (size_t)whole);
    if (rest != 0)
        network.base.bytes[whole] = (uint8_t)(address->bytes[whole] & ~(UINT8_MAX >> rest));
    return network;
}

struct network network_site(const struct address *address)
{
    enum { IPV6_SITE_PREFIX = 64 }; /* longer than any of IPv4, whose addresses so count singly */
    return network_around(address, IPV6_SITE_PREFIX);
}

const char *network_to_text(const struct network *network, char text[ADDRESS_TEXT_SIZE])
{
    size_t length = strlen(address_host_to_text(&network->base, text));
    if (network->prefix < address_bits(&network->base))
        (void)snprintf(text + length, ADDRESS_TEXT_SIZE - length, "/%d", network->prefix);
    return text;
}

bool network_contains(const struct network *network, const struct address *address)
{
    struct network around = network_around(address, network->prefix);
    return address_equal(&around.base, &network->base);
}
