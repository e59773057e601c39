#include "base/address.h"
#include "base/memory.h"
#include "support/test.h"

/* What is typed, and how it prints; NULL if it is refused. */
struct spelling {
    const char *typed, *printed;
};

static const struct spelling addresses[] = {
    {"127.0.0.1:2323", "127.0.0.1:2323"},
    {"[2001:DB8:0::1]:0", "[2001:db8::1]:0"},
    {"[::ffff:192.0.2.1]:65535", "192.0.2.1:65535"},
    {"127.0.0.1", NULL},
    {"127.0.0.1:", NULL},
    {"127.0.0.1:65536", NULL},
    {"127.1:23", NULL},
    {"localhost:23", NULL},
    {"::1:23", NULL},
    {"[]:23", NULL},
    {":23", NULL},
};

TEST_LOOP(an_address_is_read_and_passes_through_a_socket_address, COUNT_OF(addresses))
{
    struct address address;
    bool right = address_parse(addresses[iteration].typed, &address);
    ck_assert(right == (addresses[iteration].printed != NULL));
    if (!right)
        return;
    struct sockaddr_storage storage;
    struct address back;
    char text[ADDRESS_TEXT_SIZE];
    address_to_socket(&address, &storage);
    ck_assert(address_from_socket((struct sockaddr *)&storage, &back));
    ck_assert_str_eq(address_to_text(&back, text), addresses[iteration].printed);
}

static const struct spelling networks[] = {
    {"192.0.2.77", "192.0.2.77"},
    {"192.0.2.77/32", "192.0.2.77"},
    {"192.0.2.77/26", "192.0.2.64/26"},
    {"192.0.2.77/0", "0.0.0.0/0"},
    {"2001:db8:1:2:3::/48", "2001:db8:1::/48"},
    {"::ffff:192.0.2.77/120", "192.0.2.0/24"},
    {"192.0.2.0/33", NULL},
    {"192.0.2.0/", NULL},
    {"::/129", NULL},
    {"bob", NULL},
    {"", NULL},
};

TEST_LOOP(a_network_has_one_spelling, COUNT_OF(networks))
{
    struct network network;
    char text[ADDRESS_TEXT_SIZE];
    bool right = network_parse(networks[iteration].typed, &network);
    ck_assert_pstr_eq(right ? network_to_text(&network, text) : NULL, networks[iteration].printed);
}

static bool contains(const char *network_text, const char *address_text)
{
    struct network network;
    struct address address;
    ck_assert(network_parse(network_text, &network) && address_parse(address_text, &address));
    return network_contains(&network, &address);
}

TEST(a_network_ends_at_its_prefix_and_its_family)
{
    ck_assert(contains("192.0.2.64/26", "192.0.2.127:9"));
    ck_assert(!contains("192.0.2.64/26", "192.0.2.128:9"));
    ck_assert(!contains("192.0.2.64/26", "192.0.2.63:9"));
    ck_assert(contains("2001:db8::/33", "[2001:db8:7fff::1]:9"));
    ck_assert(!contains("2001:db8::/33", "[2001:db8:8000::1]:9"));
    ck_assert(!contains("0.0.0.0/0", "[::1]:9"));
    ck_assert(!contains("::/0", "127.0.0.1:9"));
}
