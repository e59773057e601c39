#include "limits/ban_list.h"
#include "support/test.h"

static struct ban_list *list;

static const char *match(const char *text, int64_t now)
{
    struct address address;
    ck_assert(address_parse(text, &address));
    return ban_list_match_address(list, &address, now);
}

TEST(the_narrowest_ban_in_force_gives_the_reason)
{
    list = ban_list_new();
    ban_list_add(list, &(struct ban){BAN_NETWORK, "192.0.2.0/24", .reason = ""});
    ban_list_add(list, &(struct ban){BAN_NETWORK, "192.0.2.7", .reason = "spam", .until = 3600});
    ban_list_add(list, &(struct ban){BAN_NETWORK, "2001:db8::/48", .reason = "robots"});
    ck_assert_pstr_eq(match("192.0.2.7:1", 3599),
                      "Your address is banned until 1970-01-01 01:00 UTC (spam).");
    ck_assert_pstr_eq(match("192.0.2.7:1", 3600), "Your address is banned.");
    ck_assert_pstr_eq(match("[2001:db8:0:9::1]:1", 0), "Your address is banned (robots).");
    ck_assert_ptr_null(match("192.0.3.7:1", 0));
    ck_assert(ban_list_remove(list, BAN_NETWORK, "192.0.2.0/24"));
    ck_assert(!ban_list_remove(list, BAN_NETWORK, "192.0.2.0/24"));
    ck_assert_ptr_null(match("192.0.2.8:1", 0));
}

TEST(an_account_is_banned_in_any_case_and_by_its_latest_ban)
{
    list = ban_list_new();
    ban_list_add(list, &(struct ban){BAN_ACCOUNT, "Bob", .reason = "one"});
    ban_list_add(list, &(struct ban){BAN_ACCOUNT, "BOB", .reason = "two"});
    ck_assert_pstr_eq(ban_list_match_account(list, "bob", 0), "Your account is banned (two).");
    ck_assert_ptr_null(ban_list_match_account(list, "bobby", 0));
}
