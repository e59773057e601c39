/* Fallen lanterns, from one player's death to another's find, and back to the owner. */
#include "e2e/steps.h"

/*
 * The first level is a lit corridor whose far end is 12 steps east, so a lantern lies there. A step
 * south is death, and the stairs one step west lead to a level just like it.
 */
static const char world_ini[] =
    "[world]\nformat = 2\nname = Crypt\nstart = top\nparty = yes\n"
    "[hero]\noil = 1000\nfallen_lantern = cold\nrelit_lantern = lit\n"
    "[terrain cold]\nlike = floor\nglyph = &\n"
    "[terrain lit]\nlike = floor\nglyph = *\nglow = 2\nrefuge = yes\n"
    "[terrain pit]\nlike = floor\nglyph = v\n"
    "[item flask]\ntype = oil\noil = 200\nfrequency = 1\n"
    "[monster moth]\nglyph = M\nhealth = 1\nfrequency = 1\nsight = 0\n"
    "[legend]\nv = pit\n"
    "[level top]\nname = Top\nmap = hall.map\nstory = hall.story\nlit = yes\nnext = lower\n"
    "[level lower]\nname = Lower\nmap = hall.map\nstory = hall.story\nlit = yes\nnext = cave\n"
    "[level cave]\nname = Cave\ngenerate = caves\ndepth = 3\n";

static struct gloamd *crypt_start(const char *setting)
{
    test_write_file("maps/crypt/world.ini", world_ini);
    test_write_file("maps/crypt/hall.map", ">@............\n#v############\n");
    test_write_file("maps/crypt/hall.story", "common\n    on enter pit\n        die Fell in.\n");
    return GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")), setting);
}

static void die_and_write(struct client *client)
{
    client_type(client, "j");
    client_await(client, "write on your lantern");
    client_type(client, "wc");
    client_await(client, "Your lantern says");
    client_type(client, "\r");
}

/* Every client here has the same address. */
static void move_lanterns_elsewhere(void)
{
    state_query("UPDATE lanterns SET site = 1");
}

static struct client *leave_lantern(struct gloamd *gloamd)
{
    struct client *alice = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    play(alice);
    die_and_write(alice);
    move_lanterns_elsewhere();
    return alice;
}

/* Blows that miss the guard take keys too. */
static void walk_to_lantern(struct client *client)
{
    client_await(client, "&");
    for (int keys = 0; !client_shows(client, "lantern lies here"); keys++) {
        ck_assert_int_lt(keys, 10);
        client_type(client, "llllllllllllllllllll");
        settle(client);
        if (!client_shows(client, "&")) {
            client_type(client, "hl");
            client_await(client, "lantern lies here");
        }
    }
}

static struct client *find_lantern(struct gloamd *gloamd, const char *name)
{
    struct client *client = visit_and_register(gloamd, CLIENT_TELNET, name);
    play(client);
    walk_to_lantern(client);
    return client;
}

static void read_lantern(struct client *client, const char *title)
{
    client_type(client, "g");
    client_await(client, title);
    client_type(client, "\003");
    client_await_gone(client, title);
}

TEST(the_owner_hears_of_a_relighting_at_once_or_at_the_next_log_in)
{
    struct gloamd *gloamd = crypt_start(NULL);
    struct client *alice = leave_lantern(gloamd);
    struct client *bob = find_lantern(gloamd, "bob");
    client_type(bob, "g");
    client_await(bob, "alice's lantern");
    client_await(bob, "\"I was saving that potion.\"");
    client_await(bob, "Fell in.");
    client_await(bob, "Take its 200 oil");
    client_type(bob, "a");
    client_await(alice, "bob has relit your lantern at depth 1 of Crypt.");
    client_close(alice);
    gloamd_await_log(gloamd, "closed");

    client_type(find_lantern(gloamd, "carol"), "ga");
    state_await("SELECT count(*) FROM relightings JOIN accounts ON relighter = accounts.id"
                " WHERE name = 'carol'",
                "1");
    client_await(visit_and_log_in(gloamd, CLIENT_TELNET, "alice"), "carol has relit");
    state_await("SELECT count(*) FROM relightings", "0");
    gloamd_stop(gloamd);
}

TEST(a_lantern_is_not_met_from_its_own_address)
{
    struct gloamd *gloamd = crypt_start(NULL);
    struct client *alice = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    play(alice);
    die_and_write(alice);
    struct client *bob = visit_and_register(gloamd, CLIENT_TELNET, "bob");
    play(bob);
    /* The store answers in order, so the end screen comes after any lantern. */
    abandon(bob);
    ck_assert(!was_sent(bob, "&"));
    move_lanterns_elsewhere();
    client_type(bob, "\r");
    play(bob);
    client_await(bob, "&");
    ck_assert_str_eq(state_query("SELECT count(*) FROM lanterns"), "1");
    gloamd_stop(gloamd);
}

TEST(the_name_follows_a_renaming_a_ban_and_a_deletion_in_a_game_under_way)
{
    struct gloamd *gloamd = crypt_start(NULL);
    leave_lantern(gloamd);
    struct client *bob = find_lantern(gloamd, "bob");
    ck_assert_int_eq(GLOAMCTL("rename", "alice", "alicia").status, 0);
    read_lantern(bob, "alicia's lantern");
    ck_assert_int_eq(GLOAMCTL("ban", "alicia").status, 0);
    read_lantern(bob, "A stranger's lantern");
    ck_assert_int_eq(GLOAMCTL("unban", "alicia").status, 0);
    read_lantern(bob, "alicia's lantern");
    ck_assert_int_eq(GLOAMCTL("deluser", "alicia").status, 0);
    read_lantern(bob, "has worn away");
    ck_assert_str_eq(state_query("SELECT count(*) FROM lanterns"), "0");
    gloamd_stop(gloamd);
}

TEST(a_crash_replays_the_lantern_from_the_journal_alone)
{
    struct gloamd *gloamd = crypt_start(NULL);
    leave_lantern(gloamd);
    struct client *bob = find_lantern(gloamd, "bob");
    client_type(bob, "gahh");
    client_await(bob, "@.*");
    settle(bob);
    char *before = map_area(bob);
    /* Journals are written in order, so a later player's shows that all of bob's is on disk. */
    state_query("DELETE FROM lanterns");
    struct client *carol = visit_and_register(gloamd, CLIENT_TELNET, "carol");
    play(carol);
    client_type(carol, "l");
    state_await("SELECT count(*) > 0 FROM journal_batches JOIN snapshots"
                " ON snapshots.id = newest_snapshot WHERE account = 3",
                "1");
    gloamd_kill(gloamd);

    gloamd = crypt_start(NULL);
    bob = visit_and_log_in(gloamd, CLIENT_TELNET, "bob");
    play(bob);
    client_await(bob, "@.*");
    char *after = map_area(bob);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
    gloamd_stop(gloamd);
}

TEST(a_seeded_game_has_a_mark_which_a_snapshot_keeps)
{
    struct gloamd *gloamd = crypt_start("game.seed=1");
    leave_lantern(gloamd);
    struct client *bob = find_lantern(gloamd, "bob");
    ck_assert(!was_sent(bob, "moth"));
    gloamd_stop(gloamd);
    gloamd = crypt_start("game.seed=1");
    bob = visit_and_log_in(gloamd, CLIENT_TELNET, "bob");
    play(bob);
    client_type(bob, "g");
    client_await(bob, "alice's lantern");
    client_await(bob, "only a mark");
    ck_assert(!client_shows(bob, "Relight"));
    gloamd_stop(gloamd);
}

TEST(a_party_finds_a_lantern_and_leaves_one)
{
    struct gloamd *gloamd = crypt_start(NULL);
    struct client *alice = leave_lantern(gloamd);
    state_query("UPDATE lanterns SET depth = 2");
    struct client *bob = visit_and_register(gloamd, CLIENT_TELNET, "bob");
    client_type(bob, "g");
    client_await(bob, "code");
    client_type(bob, "h>");
    walk_to_lantern(bob);
    client_type(bob, "ga");
    client_await(alice, "bob has relit your lantern at depth 2");
    client_type(bob, "hhhhhhhhhhhh");
    die_and_write(bob);
    ck_assert_str_eq(state_query("SELECT depth * 10 + line FROM lanterns WHERE account = 2"), "22");
    gloamd_stop(gloamd);
}
