#include "base/clock.h"
#include "limits/admission.h"
#include "support/test.h"

#include <event2/event.h>

static const int64_t second = MICROSECONDS_PER_SECOND;

static struct event_base *loop;
static struct admission *admission;
static struct metrics metrics;
static int64_t now = 1;

static void start(struct config_limits limits)
{
    loop = event_base_new();
    admission = admission_new(loop, &metrics);
    admission_set_limits(admission, &limits);
}

/* Valid until the next call. */
static struct admission_client from(const char *text)
{
    static struct address address;
    ck_assert(address_parse(text, &address));
    return (struct admission_client){TRANSPORT_TELNET, &address};
}

static bool enters(const char *address)
{
    return admission_enter(admission, from(address), now) == NULL;
}

static bool registers(const char *address)
{
    return admission_register(admission, from(address), now) == NULL;
}

/* -1 if it is refused. */
static int64_t login_delay(const char *address, const char *name)
{
    int64_t delay = 0;
    return admission_log_in(admission, from(address), name, now, &delay) != NULL ? -1 : delay;
}

static void fail_logins(const char *address, const char *name, int count)
{
    for (int i = 0; i < count; i++)
        admission_log_in_failed(admission, from(address).address, name, now);
}

TEST(an_address_holds_so_many_places_and_a_64_is_one_address)
{
    start((struct config_limits){.sessions_per_address = 2});
    ck_assert(enters("[2001:db8::1]:1") && enters("[2001:db8::ffff:2]:2"));
    ck_assert(!enters("[2001:db8::3]:3"));
    ck_assert(enters("[2001:db8:0:1::1]:1"));
    ck_assert(enters("192.0.2.1:1") && enters("192.0.2.1:2") && enters("192.0.2.2:1"));
    admission_leave(admission, from("[2001:db8::1]:1").address);
    ck_assert(enters("[2001:db8::3]:3"));
    ck_assert_uint_eq(metrics.refusals[REFUSAL_SESSIONS_PER_ADDRESS], 1);
}

TEST(connections_come_in_a_burst_and_then_at_the_rate)
{
    start((struct config_limits){.connects_per_minute = 7});
    for (int i = 0; i < 7; i++)
        ck_assert(enters("192.0.2.1:1"));
    for (int i = 0; i < 5; i++)
        ck_assert(!enters("192.0.2.1:1"));
    now += 9 * second;
    ck_assert(enters("192.0.2.1:1"));
    ck_assert(!enters("192.0.2.1:1"));
}

TEST(zero_is_no_limit)
{
    start((struct config_limits){0});
    for (int i = 0; i < 1000; i++)
        REQUIRE(enters("192.0.2.1:1") && registers("192.0.2.1:1"), "refused at %d", i);
}

TEST(only_accounts_that_are_made_use_up_registrations)
{
    start((struct config_limits){.registrations_per_hour = 1});
    ck_assert(registers("192.0.2.1:1"));
    admission_undo_register(admission, from("192.0.2.1:1").address, now);
    ck_assert(registers("192.0.2.1:1"));
    now += (SECONDS_PER_HOUR - 1) * second;
    ck_assert(!registers("192.0.2.1:1"));
    now += second;
    ck_assert(registers("192.0.2.1:1"));
}

TEST(a_guesser_is_slowed_then_refused_then_forgiven)
{
    start((struct config_limits){0});
    fail_logins("192.0.2.1:1", "ann", 2);
    ck_assert_int_eq(login_delay("192.0.2.1:1", "ann"), 0);
    fail_logins("192.0.2.1:1", "bob", 3);
    int64_t first = login_delay("192.0.2.1:1", "cat");
    ck_assert_int_gt(first, 0);
    ck_assert_int_eq(login_delay("192.0.2.1:2", "cat"), first);
    fail_logins("192.0.2.1:1", "bob", 15);
    ck_assert_int_eq(login_delay("192.0.2.1:1", "cat"), -1);
    ck_assert_int_eq(login_delay("192.0.2.2:1", "cat"), 0);
    now += 20 * second * SECONDS_PER_MINUTE;
    ck_assert_int_eq(login_delay("192.0.2.1:1", "bob"), 0);
}

TEST(strangers_delay_an_owner_but_never_lock_them_out)
{
    start((struct config_limits){0});
    fail_logins("192.0.2.1:1", "ANN", 1000);
    for (int i = 0; i < 10; i++)
        ck_assert_int_eq(login_delay("198.51.100.1:1", "ann"), 4 * second);
}

/* How many hashes the address may begin now. */
static int begin_hashes(const char *address)
{
    const char *refusal = NULL;
    int count = 0;
    while (count < 100 && admission_begin_hash(admission, from(address), now, &refusal))
        count++;
    return count;
}

TEST(an_address_has_a_share_of_the_hashes_and_no_more_than_it_has_guesses)
{
    start((struct config_limits){0});
    ck_assert_int_eq(begin_hashes("192.0.2.1:1"), 4);
    admission_end_hash(admission, from("192.0.2.1:1").address);
    ck_assert_int_eq(begin_hashes("192.0.2.1:2"), 1);
    fail_logins("192.0.2.2:1", "ann", 19);
    ck_assert_int_eq(begin_hashes("192.0.2.2:1"), 1);
}

TEST(a_right_password_forgives_the_slips_at_that_name_alone)
{
    start((struct config_limits){0});
    fail_logins("192.0.2.1:1", "ann", 5);
    admission_log_in_succeeded(admission, from("192.0.2.1:1").address, "bob", now);
    admission_log_in_succeeded(admission, from("192.0.2.2:1").address, "ann", now);
    ck_assert_int_eq(login_delay("192.0.2.1:1", "cat"), second);
    admission_log_in_succeeded(admission, from("192.0.2.1:1").address, "ANN", now);
    ck_assert_int_eq(login_delay("192.0.2.1:1", "ann"), 0);
}
