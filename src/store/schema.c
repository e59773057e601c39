#include "store/schema.h"

#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x476C6F6D }; /* "Glom" */

/* For RETURNING, and ON CONFLICT without a target. configure.ac asks for the same. */
enum { LEAST_SQLITE_VERSION = 3035000 };

/* A step may come in parts, since C promises no string of more than 4,095 bytes. */
enum { MIGRATION_PARTS = 3 };

/*
 * Step N leads from version N to N + 1, and a new database takes them all. To change the schema,
 * add a step; never edit one that has been released. Times are in seconds from 1970.
 */
static const char *const migrations[][MIGRATION_PARTS] = {
    {"CREATE TABLE secrets (name TEXT PRIMARY KEY, bytes BLOB NOT NULL);"

     "CREATE TABLE accounts ("
     " id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
     " password_hash TEXT NOT NULL, options TEXT NOT NULL,"
     " created INTEGER NOT NULL, last_login INTEGER NOT NULL);"

     "CREATE TABLE keys ("
     " id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE,"
     " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, linked INTEGER NOT NULL);"
     "CREATE INDEX keys_by_account ON keys (account);"

     "CREATE TABLE blobs (hash BLOB PRIMARY KEY, bytes BLOB NOT NULL);"

     /* `blobs` holds hashes end to end. As rows, each would dirty a page at every save. */
     "CREATE TABLE snapshots ("
     " id INTEGER PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
     " world TEXT NOT NULL, damaged INTEGER NOT NULL DEFAULT 0, saved INTEGER NOT NULL,"
     " summary TEXT NOT NULL, blobs BLOB NOT NULL, bytes BLOB NOT NULL);"
     "CREATE INDEX snapshots_by_game ON snapshots (account, damaged, world);"

     "CREATE TABLE journal_batches ("
     " id INTEGER PRIMARY KEY, oldest_snapshot INTEGER NOT NULL, newest_snapshot INTEGER NOT NULL,"
     " pieces BLOB NOT NULL);"

     "CREATE TABLE journals ("
     " snapshot INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE, start INTEGER NOT NULL,"
     " bytes BLOB NOT NULL, PRIMARY KEY (snapshot, start)) WITHOUT ROWID;"

     "CREATE TABLE daily_attempts ("
     " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, world TEXT NOT NULL,"
     " day INTEGER NOT NULL, begun INTEGER NOT NULL, finished INTEGER NOT NULL,"
     " PRIMARY KEY (account, world, day)) WITHOUT ROWID;"

     "CREATE TABLE scores ("
     " id INTEGER PRIMARY KEY AUTOINCREMENT, account INTEGER REFERENCES accounts ON DELETE CASCADE,"
     " world TEXT NOT NULL, board INTEGER NOT NULL, day INTEGER NOT NULL, listed INTEGER NOT NULL,"
     " name TEXT NOT NULL COLLATE NOCASE, points INTEGER NOT NULL, won INTEGER NOT NULL,"
     " cause TEXT NOT NULL, level TEXT NOT NULL, depth INTEGER NOT NULL, turns INTEGER NOT NULL,"
     " started INTEGER NOT NULL, ended INTEGER NOT NULL, dump TEXT NOT NULL);"
     "CREATE INDEX scores_by_board ON scores (world, board, day, listed, points DESC);"
     "CREATE INDEX scores_by_name ON scores (name);"

     "CREATE TABLE xlogfile_lines (id INTEGER PRIMARY KEY, line TEXT NOT NULL);"

     "CREATE TABLE bans ("
     " id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, target TEXT NOT NULL COLLATE NOCASE,"
     " reason TEXT NOT NULL, created INTEGER NOT NULL, until INTEGER NOT NULL,"
     " UNIQUE (kind, target));"

     "CREATE TABLE probe (bytes BLOB NOT NULL);"},

    /* From version 1 to 2. */
    {"CREATE INDEX scores_by_account ON scores"
     " (account, world, board, day, listed, points DESC);"
     "CREATE INDEX snapshots_set_aside ON snapshots (id) WHERE damaged = 1;"

     "CREATE TABLE guest_saves ("
     " id INTEGER PRIMARY KEY, code BLOB NOT NULL UNIQUE, expires INTEGER NOT NULL,"
     " world TEXT NOT NULL, blobs BLOB NOT NULL, bytes BLOB NOT NULL);"
     "CREATE INDEX guest_saves_by_expiry ON guest_saves (expires);"

     /* Numbers for the metrics, which would otherwise be slow to count, or lost in a restart. */
     "CREATE TABLE figures (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;"
     "INSERT INTO figures SELECT 'accounts', count(*) FROM accounts;"
     "CREATE TRIGGER account_added AFTER INSERT ON accounts BEGIN"
     " UPDATE figures SET value = value + 1 WHERE name = 'accounts'; END;"
     "CREATE TRIGGER account_deleted AFTER DELETE ON accounts BEGIN"
     " UPDATE figures SET value = value - 1 WHERE name = 'accounts'; END;"

     /* Tells a new password from a new hash of the same one. */
     "ALTER TABLE accounts ADD COLUMN password_changes INTEGER NOT NULL DEFAULT 0;"

     /* How many listed games have each number of points, so that a rank needs no count of games. */
     "CREATE TABLE score_tallies ("
     " world TEXT NOT NULL, board INTEGER NOT NULL, day INTEGER NOT NULL, points INTEGER NOT NULL,"
     " games INTEGER NOT NULL, PRIMARY KEY (world, board, day, points)) WITHOUT ROWID;"
     "INSERT INTO score_tallies SELECT world, board, day, points, count(*) FROM scores"
     " WHERE listed = 1 GROUP BY world, board, day, points;"
     "CREATE TRIGGER tally_added AFTER INSERT ON scores WHEN new.listed = 1 BEGIN"
     " INSERT INTO score_tallies VALUES (new.world, new.board, new.day, new.points, 1)"
     " ON CONFLICT DO UPDATE SET games = games + 1; END;"
     "CREATE TRIGGER tally_deleted AFTER DELETE ON scores WHEN old.listed = 1 BEGIN"
     " UPDATE score_tallies SET games = games - 1"
     " WHERE (world, board, day, points) = (old.world, old.board, old.day, old.points); END;"
     "CREATE TRIGGER tally_changed AFTER UPDATE OF listed ON scores BEGIN"
     " INSERT INTO score_tallies"
     " VALUES (new.world, new.board, new.day, new.points, (new.listed = 1) - (old.listed = 1))"
     " ON CONFLICT DO UPDATE SET games = games + excluded.games; END;"
     "CREATE TRIGGER tally_emptied AFTER UPDATE ON score_tallies WHEN new.games = 0 BEGIN"
     " DELETE FROM score_tallies"
     " WHERE (world, board, day, points) = (new.world, new.board, new.day, new.points); END;"

     "ALTER TABLE scores ADD COLUMN retries INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE scores ADD COLUMN deepest INTEGER;" /* NULL in rows of schema 1 */
     "ALTER TABLE scores ADD COLUMN killer TEXT NOT NULL DEFAULT '';"

     /* Every board that has listed a game, but for those of days (BOARD_DAILY is 2). */
     "CREATE TABLE boards ("
     " id INTEGER PRIMARY KEY, world TEXT NOT NULL, board INTEGER NOT NULL, day INTEGER NOT NULL,"
     " UNIQUE (board, day, world));"
     "CREATE INDEX boards_by_world ON boards (world);"
     "INSERT INTO boards SELECT DISTINCT NULL, world, board, day FROM score_tallies"
     " WHERE board != 2;"
     "CREATE TRIGGER board_added AFTER INSERT ON scores WHEN new.listed = 1 AND new.board != 2 "
     "BEGIN"
     " INSERT OR IGNORE INTO boards VALUES (NULL, new.world, new.board, new.day); END;"

     /* How deep the listed games of each day came, and what ended them. */
     "CREATE TABLE daily_fates ("
     " world TEXT NOT NULL, day INTEGER NOT NULL, killer TEXT NOT NULL, deepest INTEGER NOT NULL,"
     " games INTEGER NOT NULL, PRIMARY KEY (world, day, killer, deepest)) WITHOUT ROWID;"
     "INSERT INTO daily_fates SELECT world, day, '', depth, count(*) FROM scores"
     " WHERE listed = 1 AND board = 2 GROUP BY world, day, depth;"
     "CREATE TRIGGER fate_added AFTER INSERT ON scores WHEN new.listed = 1 AND new.board = 2 BEGIN"
     " INSERT INTO daily_fates"
     " VALUES (new.world, new.day, new.killer, coalesce(new.deepest, new.depth), 1)"
     " ON CONFLICT DO UPDATE SET games = games + 1; END;"
     "CREATE TRIGGER fate_deleted AFTER DELETE ON scores WHEN old.listed = 1 AND old.board = 2 "
     "BEGIN"
     " UPDATE daily_fates SET games = games - 1 WHERE (world, day, killer, deepest) ="
     " (old.world, old.day, old.killer, coalesce(old.deepest, old.depth));"
     " DELETE FROM daily_fates WHERE world = old.world AND day = old.day AND games = 0; END;"

     "CREATE TABLE contest_tries ("
     " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, world TEXT NOT NULL,"
     " edition INTEGER NOT NULL, begun INTEGER NOT NULL,"
     " PRIMARY KEY (account, world, edition)) WITHOUT ROWID;"

     /* When an account's best try in a contest (BOARD_CONTEST is 4) goes, its next best is shown.
      */
     "CREATE TRIGGER best_try_deleted AFTER DELETE ON scores WHEN old.listed = 1 AND old.board = 4"
     " BEGIN UPDATE scores SET listed = 1 WHERE id = (SELECT id FROM scores"
     " WHERE (account, world, board, day, listed) = (old.account, old.world, old.board, old.day, 2)"
     " ORDER BY points DESC, id LIMIT 1); END;",

     /* What the dead leave for later games. `site` is a keyed hash of the address. */
     "CREATE TABLE lanterns ("
     " id INTEGER PRIMARY KEY AUTOINCREMENT, world TEXT NOT NULL, depth INTEGER NOT NULL,"
     " account INTEGER REFERENCES accounts ON DELETE CASCADE, site INTEGER NOT NULL,"
     " named INTEGER NOT NULL, killer TEXT NOT NULL, cause TEXT NOT NULL, oil INTEGER NOT NULL,"
     " line INTEGER NOT NULL);"
     "CREATE INDEX lanterns_by_place ON lanterns (world, depth);"
     "CREATE INDEX lanterns_by_account ON lanterns (account);"

     /* Those of which the owner has yet to hear. `world` is its name. */
     "CREATE TABLE relightings ("
     " id INTEGER PRIMARY KEY AUTOINCREMENT,"
     " owner INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
     " relighter INTEGER REFERENCES accounts ON DELETE SET NULL,"
     " world TEXT NOT NULL, depth INTEGER NOT NULL);"
     "CREATE INDEX relightings_by_owner ON relightings (owner);"
     "CREATE INDEX relightings_by_relighter ON relightings (relighter);"

     /* See save/rosters.h. `code`, `closed` and `leader` are the same in all rows of a party. */
     "ALTER TABLE snapshots ADD COLUMN party INTEGER;"
     "CREATE INDEX snapshots_by_party ON snapshots (party, damaged) WHERE party IS NOT NULL;"
     /* When each contest closes, or 0 for never. This outlasts the contest's folder. */
     "CREATE TABLE contests ("
     " world TEXT NOT NULL, edition INTEGER NOT NULL, closes INTEGER NOT NULL,"
     " PRIMARY KEY (world, edition)) WITHOUT ROWID;"

     /* `secret` is the hash of a ticket until it is redeemed, and then of the cookie. */
     "CREATE TABLE logins ("
     " id INTEGER PRIMARY KEY AUTOINCREMENT,"
     " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
     " secret BLOB NOT NULL UNIQUE, redeemed INTEGER NOT NULL, expires INTEGER NOT NULL);"
     "CREATE INDEX logins_by_account ON logins (account);"
     "CREATE TRIGGER password_changed AFTER UPDATE OF password_changes ON accounts BEGIN"
     " DELETE FROM logins WHERE account = new.id; END;"
     "CREATE TRIGGER account_banned AFTER INSERT ON bans WHEN new.kind = 0 BEGIN"
     " DELETE FROM logins WHERE account = (SELECT id FROM accounts WHERE name = new.target); END;"

     /* The network that the guest came from, and for a party of guests what a roster would say. */
     "ALTER TABLE guest_saves ADD COLUMN site TEXT;"
     "ALTER TABLE guest_saves ADD COLUMN party INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE guest_saves ADD COLUMN party_code TEXT NOT NULL DEFAULT '';"
     "ALTER TABLE guest_saves ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE guest_saves ADD COLUMN leader INTEGER NOT NULL DEFAULT 0;"
     "CREATE INDEX guest_saves_by_site ON guest_saves (site);",

     "CREATE TABLE party_members ("
     " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, world TEXT NOT NULL,"
     " party INTEGER NOT NULL, seat INTEGER NOT NULL, code TEXT NOT NULL, closed INTEGER NOT NULL,"
     " leader INTEGER NOT NULL, PRIMARY KEY (account, world)) WITHOUT ROWID;"
     "CREATE INDEX party_members_by_party ON party_members (party);"
     "CREATE INDEX party_members_by_code ON party_members (code);"

     /* Who played a party's game, whose own row in `scores` has no account and an empty name. */
     "CREATE TABLE score_members ("
     " score INTEGER NOT NULL REFERENCES scores ON DELETE CASCADE, place INTEGER NOT NULL,"
     " account INTEGER REFERENCES accounts ON DELETE SET NULL, guest INTEGER NOT NULL,"
     " PRIMARY KEY (score, place)) WITHOUT ROWID;"
     "CREATE INDEX score_members_by_account ON score_members (account, score);"
     "CREATE TRIGGER party_passed_on BEFORE DELETE ON accounts BEGIN"
     " UPDATE snapshots SET account = coalesce((SELECT min(account) FROM party_members"
     " WHERE party = snapshots.party AND account != old.id), old.id) WHERE account = old.id; "
     "END;"}};

enum { SCHEMA_VERSION = COUNT_OF(migrations) };

/* The page cache is small because the system caches the file anyway. */
static const char settings[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = FULL;"
                               "PRAGMA foreign_keys = ON;"
                               "PRAGMA temp_store = MEMORY;"
                               "PRAGMA secure_delete = FAST;"
                               "PRAGMA cache_size = -512;"
                               "PRAGMA journal_size_limit = 16777216;";

/* SQLite would make the database readable by all. Its other files copy the mode of this one. */
static bool create_privately(const char *path, struct buffer *error)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        buffer_printf(error, "cannot open %s: %s", path, strerror(errno));
        return false;
    }
    /* A restored copy may be open to all, and others may enter the folder for its public files. */
    struct stat file;
    if (fstat(descriptor, &file) == 0 && (file.st_mode & S_IRWXO) != 0)
        fchmod(descriptor, file.st_mode & (S_IRWXU | S_IRWXG));
    close(descriptor);
    return true;
}

static bool has_write_ahead_log(const char *path)
{
    char *log_path = xasprintf("%s-wal", path);
    bool exists = access(log_path, F_OK) == 0;
    free(log_path);
    return exists;
}

static bool is_ours_to_change(struct database *database, const char *path, int64_t version,
                              struct buffer *error)
{
    int64_t application = database_number(database, PLAIN_QUERY("PRAGMA application_id"));
    if (application == APPLICATION_ID && version > SCHEMA_VERSION) {
        buffer_printf(error,
                      "%s is from a later version of gloamd (schema %lld, and this one knows up to "
                      "%d); upgrade, or restore a backup",
                      path, (long long)version, SCHEMA_VERSION);
        return false;
    }
    if (application == APPLICATION_ID && version > 0)
        return true;
    if (version == 0 &&
        database_number(database, PLAIN_QUERY("SELECT count(*) FROM sqlite_master")) == 0)
        return true;
    buffer_printf(error, "%s is not a database of gloamd", path);
    return false;
}

static void migrate(struct database *database, int64_t version)
{
    database_run_script(database, "BEGIN IMMEDIATE");
    for (; version < SCHEMA_VERSION; version++) {
        for (int part = 0; part < MIGRATION_PARTS && migrations[version][part] != NULL; part++)
            database_run_script(database, migrations[version][part]);
    }
    char *stamp = xasprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                            APPLICATION_ID, SCHEMA_VERSION);
    database_run_script(database, stamp);
    free(stamp);
}

int schema_version(void)
{
    return SCHEMA_VERSION;
}

bool schema_open(struct database *database, const char *path, struct buffer *error)
{
    if (sqlite3_libversion_number() < LEAST_SQLITE_VERSION) {
        buffer_printf(error, "SQLite %s is too old; expected 3.35 or later", sqlite3_libversion());
        return false;
    }
    if (!create_privately(path, error))
        return false;
    bool had_log = has_write_ahead_log(path);
    database_open(database, path, SQLITE_OPEN_READWRITE);
    int64_t version = database_number(database, PLAIN_QUERY("PRAGMA user_version"));
    if (!is_ours_to_change(database, path, version, error)) {
        /* Closing would otherwise move the log's contents into the database. */
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log, NULL);
        return false;
    }
    database_run_script(database, settings);
    /* Even reading needs the WAL's index file. Keeping it lets us start on a full disk. */
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    if (version > 0 && version < SCHEMA_VERSION)
        log_info("migrating %s from schema %lld to %d", path, (long long)version, SCHEMA_VERSION);
    if (version < SCHEMA_VERSION)
        migrate(database, version);
    if (database->failed)
        database_explain_opening(database, path, error);
    return !database->failed;
}
