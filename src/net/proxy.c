#include "net/proxy.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <limits.h>
#include <string.h>

static const char text_signature[] = "PROXY ";
static const char unknown_signature[] = "PROXY UNKNOWN ";
static const char binary_signature[] = "\r\n\r\n\0\r\nQUIT\n";

enum { TEXT_MAX = 107 };
enum { WORD_FAMILY, WORD_SOURCE, WORD_TARGET, WORD_SOURCE_PORT, WORD_TARGET_PORT, WORD_COUNT };

enum {
    OFFSET_COMMAND = 12,
    OFFSET_PROTOCOL = 13,
    OFFSET_LENGTH = 14,
    BINARY_MIN = 16,
    COMMAND_LOCAL = 0x20, /* each with the version, 2, in its upper half */
    COMMAND_PROXY = 0x21,
    PROTOCOL_TCP4 = 0x11, /* the family in the upper half, and the socket's type in the lower */
    PROTOCOL_TCP6 = 0x21,
    LAST_FAMILY = 3,
    LAST_SOCKET_TYPE = 2,
};

/* Goes by way of a socket address, which turns a mapped IPv4 address into a plain one. */
static void set_client(struct address *client, const struct address *source)
{
    struct sockaddr_storage storage;
    address_to_socket(source, &storage);
    address_from_socket((const struct sockaddr *)&storage, client);
}

static bool parse_endpoint(int family, const char *host, const char *port, struct address *address)
{
    long long number = 0;
    bool plain_digits = port[strspn(port, "0123456789")] == '\0' && (port[0] != '0' || !port[1]);
    if (!plain_digits || !text_to_number(port, 0, UINT16_MAX, &number))
        return false;
    *address = (struct address){.family = (uint16_t)family, .port = (uint16_t)number};
    return inet_pton(family, host, address->bytes) == 1;
}

static bool parse_line(char *line, struct address *client)
{
    const char *words[WORD_COUNT];
    for (size_t i = 0; i < WORD_COUNT; i++)
        words[i] = strsep(&line, " ");
    if (strcmp(words[WORD_FAMILY], "UNKNOWN") == 0)
        return true;
    bool ipv4 = strcmp(words[WORD_FAMILY], "TCP4") == 0;
    if (line != NULL || words[WORD_TARGET_PORT] == NULL ||
        (!ipv4 && strcmp(words[WORD_FAMILY], "TCP6") != 0))
        return false;
    int family = ipv4 ? AF_INET : AF_INET6;
    struct address source;
    struct address target;
    if (!parse_endpoint(family, words[WORD_SOURCE], words[WORD_SOURCE_PORT], &source) ||
        !parse_endpoint(family, words[WORD_TARGET], words[WORD_TARGET_PORT], &target))
        return false;
    set_client(client, &source);
    return true;
}

static enum proxy_status parse_text(const uint8_t *bytes, size_t length, size_t *header_length,
                                    struct address *client)
{
    const uint8_t *end = memchr(bytes, '\n', length < TEXT_MAX ? length : TEXT_MAX);
    if (end == NULL)
        return length < TEXT_MAX ? PROXY_INCOMPLETE : PROXY_INVALID;
    size_t line_length = (size_t)(end - bytes) - 1;
    if (end[-1] != '\r' || memchr(bytes, '\0', line_length) != NULL)
        return PROXY_INVALID;
    char line[TEXT_MAX];
    memcpy(line, bytes, line_length);
    line[line_length] = '\0';
    *header_length = (size_t)(end - bytes) + 1;
    return parse_line(line + strlen(text_signature), client) ? PROXY_COMPLETE : PROXY_INVALID;
}

/* Any byte may stand before the CR LF, even a NUL or a lone LF. */
static enum proxy_status skip_unknown(const uint8_t *bytes, size_t length, size_t *header_length)
{
    const uint8_t *end = memmem(bytes, length < TEXT_MAX ? length : TEXT_MAX, "\r\n", 2);
    if (end == NULL)
        return length < TEXT_MAX ? PROXY_INCOMPLETE : PROXY_INVALID;
    *header_length = (size_t)(end - bytes) + 2;
    return PROXY_COMPLETE;
}

static uint16_t big_endian(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << CHAR_BIT | bytes[1]);
}

/* The block holds both hosts and then both ports, the source first. */
static bool parse_addresses(uint8_t protocol, const uint8_t *block, size_t length,
                            struct address *client)
{
    if (protocol != PROTOCOL_TCP4 && protocol != PROTOCOL_TCP6)
        return protocol >> 4 <= LAST_FAMILY && (protocol & 0xf) <= LAST_SOCKET_TYPE;
    bool ipv4 = protocol == PROTOCOL_TCP4;
    size_t host_size = ipv4 ? sizeof(struct in_addr) : sizeof(struct in6_addr);
    struct address source = {.family = ipv4 ? AF_INET : AF_INET6};
    if (length < 2 * (host_size + sizeof source.port))
        return false;
    memcpy(source.bytes, block, host_size);
    source.port = big_endian(block + 2 * host_size);
    set_client(client, &source);
    return true;
}

static enum proxy_status parse_binary(const uint8_t *bytes, size_t length, size_t *header_length,
                                      struct address *client)
{
    if (length < BINARY_MIN)
        return PROXY_INCOMPLETE;
    uint8_t command = bytes[OFFSET_COMMAND];
    size_t total = BINARY_MIN + (size_t)big_endian(bytes + OFFSET_LENGTH);
    if ((command != COMMAND_LOCAL && command != COMMAND_PROXY) || total > PROXY_HEADER_MAX)
        return PROXY_INVALID;
    if (length < total)
        return PROXY_INCOMPLETE;
    *header_length = total;
    bool valid =
        command == COMMAND_LOCAL ||
        parse_addresses(bytes[OFFSET_PROTOCOL], bytes + BINARY_MIN, total - BINARY_MIN, client);
    return valid ? PROXY_COMPLETE : PROXY_INVALID;
}

static bool could_start_with(const uint8_t *bytes, size_t length, const char *start, size_t size)
{
    return memcmp(bytes, start, length < size ? length : size) == 0;
}

enum proxy_status proxy_parse(const uint8_t *bytes, size_t length, size_t *header_length,
                              struct address *client)
{
    if (could_start_with(bytes, length, unknown_signature, sizeof unknown_signature - 1))
        return skip_unknown(bytes, length, header_length);
    if (could_start_with(bytes, length, text_signature, sizeof text_signature - 1))
        return parse_text(bytes, length, header_length, client);
    if (could_start_with(bytes, length, binary_signature, sizeof binary_signature - 1))
        return parse_binary(bytes, length, header_length, client);
    return PROXY_INVALID;
}
