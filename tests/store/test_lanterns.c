/* The store of fallen lanterns: whose are drawn, how they are spread, and its bounds. */
#include "store/rig.h"
#include "store/score/lanterns.h"

static struct lantern_bearer bearer(int64_t account, const char *address)
{
    struct lantern_bearer made = {.account = account};
    ck_assert(address_parse(address, &made.address));
    return made;
}

static void leave(struct rig *rig, int depth, struct lantern_bearer owner)
{
    lanterns_leave(rig->store, (struct lantern_place){"depths", depth}, owner, true,
                   &(struct lantern_record){.killer = "rat", .cause = "Killed by a rat"});
}

static void note_lantern(void *context, enum store_status status,
                         const struct lantern_record *lantern)
{
    buffer_printf(&((struct rig *)context)->answers, "%s;",
                  status == STORE_OK ? lantern->name : "none");
}

static void draw(struct rig *rig, struct lantern_bearer one, struct lantern_bearer other)
{
    lanterns_draw(rig->store, (struct lantern_place){"depths", 1},
                  (struct lantern_bearer[]){one, one, one, other}, 3, note_lantern, rig);
}

TEST(nobody_finds_a_lantern_of_their_own_account_or_address_or_a_friends)
{
    struct rig *rig = rig_open();
    int64_t alice = rig_register(rig, "alice");
    struct lantern_bearer stranger = bearer(0, "192.0.2.9:1");
    leave(rig, 1, bearer(alice, "[2001:db8::1]:1"));
    draw(rig, stranger, stranger);
    draw(rig, stranger, bearer(alice, "192.0.2.8:1"));
    draw(rig, stranger, bearer(0, "[2001:db8::2]:2"));
    EXPECT(rig, "alice;none;none;");
    rig_close(rig);
}

static void count_found(void *context, enum store_status status,
                        const struct lantern_record *lantern)
{
    (void)lantern;
    *(int *)context += status == STORE_OK;
}

TEST(the_lanterns_of_a_game_are_spread_over_the_depths_that_have_any)
{
    struct rig *rig = rig_open();
    struct lantern_bearer finder = bearer(0, "192.0.2.9:1");
    int first = 0, last = 0;
    for (int depth = 1; depth <= 12; depth++)
        leave(rig, depth, bearer(0, "192.0.2.1:1"));
    for (int i = 0; i < 200; i++) {
        const struct lantern_bearer finders[] = {finder, finder, finder, finder};
        lanterns_draw(rig->store, (struct lantern_place){"depths", 1}, finders, 3, count_found,
                      &first);
        lanterns_draw(rig->store, (struct lantern_place){"depths", 10}, finders, 3, count_found,
                      &last);
    }
    EXPECT(rig, "");
    REQUIRE(first > 15 && first < 95, "%d of 200, and a quarter was expected", first);
    ck_assert_int_eq(last, 200);
    rig_close(rig);
}

static void note_word(void *context, int64_t owner, const struct relighting *all, size_t count)
{
    (void)owner;
    (void)all;
    buffer_printf(&((struct rig *)context)->answers, "%zu;", count);
}

TEST(lanterns_and_word_of_them_are_bounded)
{
    struct rig *rig = rig_open();
    int64_t alice = rig_register(rig, "alice");
    for (int i = 0; i < 2 * LANTERNS_PER_DEPTH; i++) {
        struct lantern_bearer guest = bearer(0, "192.0.2.0:1");
        leave(rig, 3, guest);
        guest.address.bytes[3] = (uint8_t)i;
        leave(rig, 2, guest);
        guest.account = alice;
        leave(rig, 1, guest);
    }
    EXPECT(rig, "");
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM lanterns"),
                     1 + LANTERNS_PER_DEPTH + 1);
    int64_t last = run_sql(database_path(), "SELECT max(id) FROM lanterns");
    for (int i = 0; i < LANTERNS_WORD_MAX + 2; i++) {
        lanterns_note_relit(rig->store, last, "The Depths", 0, note_word, rig);
        EXPECT(rig, ((const char *[]){"1;", "2;", "3;", "4;", "5;", "5;", "5;"})[i]);
    }
    rig_close(rig);
}
