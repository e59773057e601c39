#include "store/rig.h"

#include <event2/event.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/resource.h>

static void note_health(void *rig, struct store_health health)
{
    buffer_add_text(&((struct rig *)rig)->answers, health.damaged   ? "damaged;"
                                                   : health.failing ? "failing;"
                                                                    : "recovered;");
}

static void open_store(struct rig *rig)
{
    struct buffer error = {0};
    struct store_options options = {test_scratch_path(""), note_health, rig};
    rig->store = store_open(rig->loop, &options, &error);
    REQUIRE(rig->store, "%s", buffer_text(&error));
    store_wait(rig->store);
}

struct rig *rig_open(void)
{
    struct rig *rig = xcalloc(1, sizeof *rig);
    rig->loop = event_base_new();
    open_store(rig);
    return rig;
}

void rig_reopen(struct rig *rig)
{
    store_close(rig->store);
    open_store(rig);
}

void rig_close(struct rig *rig)
{
    store_close(rig->store);
    event_base_free(rig->loop);
    buffer_free(&rig->answers);
    free(rig);
}

void rig_expect(struct rig *rig, const char *expected, const char *file, int line)
{
    store_wait(rig->store);
    if (strcmp(buffer_text(&rig->answers), expected) != 0)
        test_fail(file, line, "expected \"%s\", got \"%s\"", expected, buffer_text(&rig->answers));
    buffer_clear(&rig->answers);
}

void note_status(void *context, enum store_status status)
{
    struct rig *rig = context;
    buffer_printf(&rig->answers, "%s;",
                  status == STORE_FAILED ? "failed" : store_status_text(status));
}

bool rig_note_failure(struct rig *rig, enum store_status status)
{
    if (status != STORE_OK)
        note_status(rig, status);
    return status != STORE_OK;
}

void note_account(void *context, enum store_status status, const struct account *account)
{
    struct rig *rig = context;
    REQUIRE((status == STORE_OK) == (account != NULL), "an account comes with success only");
    if (rig_note_failure(rig, status))
        return;
    rig->account = account->id;
    buffer_printf(&rig->answers, "%s keys=%d saves=%d %s;", account->name, account->key_count,
                  account->save_count, account->options);
}

void note_save(void *context, enum store_status status, const struct save *save)
{
    struct rig *rig = context;
    if (rig_note_failure(rig, status))
        return;
    rig->save = save->id;
    buffer_add(&rig->answers, save->snapshot.bytes, save->snapshot.length);
    buffer_add_text(&rig->answers, "+");
    buffer_add(&rig->answers, save->journal, save->journal_length);
    for (size_t i = 0; i < save->snapshot.blob_count; i++) {
        const struct blob *blob = &save->snapshot.blobs[i];
        buffer_printf(&rig->answers, "[%.*s]", (int)blob->length, (const char *)blob->bytes);
    }
    buffer_add_text(&rig->answers, ";");
}

void note_rank(void *context, enum store_status status, const struct score *score)
{
    struct rig *rig = context;
    if (rig_note_failure(rig, status))
        return;
    rig->score = score->id;
    buffer_printf(&rig->answers, "rank %d;", score->rank);
}

void note_scores(void *context, enum store_status status, const struct score *scores, size_t count)
{
    struct rig *rig = context;
    if (rig_note_failure(rig, status))
        return;
    for (size_t i = 0; i < count; i++)
        buffer_printf(&rig->answers, "%d %s %d,", scores[i].rank, scores[i].name,
                      (int)scores[i].points);
    buffer_add_text(&rig->answers, ";");
}

int64_t rig_register(struct rig *rig, const char *name)
{
    accounts_register(rig->store, &(struct registration){.name = name, .password = "secret"},
                      note_account, rig);
    char *expected = xasprintf("%s keys=0 saves=0 ;", name);
    EXPECT(rig, expected);
    free(expected);
    return rig->account;
}

struct store_journal_position rig_save(struct rig *rig, const char *snapshot, const char *blob)
{
    struct blob needed = {0};
    if (blob != NULL) {
        needed = (struct blob){hash_bytes(blob, strlen(blob)), blob, strlen(blob)};
        if (!saves_need_blob(rig->store, &needed.hash))
            needed.bytes = NULL;
    }
    struct snapshot whole = {.account = rig->account,
                             .world = "keep",
                             .summary = snapshot,
                             .bytes = snapshot,
                             .length = strlen(snapshot),
                             .blobs = &needed,
                             .blob_count = blob != NULL ? 1 : 0};
    return saves_write(rig->store, &whole, note_status, rig);
}

void rig_journal(struct rig *rig, struct store_journal_position *position, const char *commands)
{
    struct store_journal_batch batch = {0};
    store_journal_add(&batch, position, commands, strlen(commands));
    store_journal_write(rig->store, &batch, note_status, rig);
}

void rig_load(struct rig *rig)
{
    saves_load(rig->store, rig->account, "keep", note_save, rig);
}

void rig_finish(struct rig *rig, const char *name, int points, enum board_kind kind)
{
    char *dump = xasprintf("%s got %d", name, points);
    struct finished_game game = {
        .account = rig->account,
        .score = {.board = {"keep", kind, 0}, .name = name, .points = points, .cause = "a snake"},
        .dump = dump};
    scores_finish_game(rig->store, &game, note_rank, rig);
    free(dump);
}

static int take_number(void *number, int columns, char **values, char **names)
{
    (void)columns, (void)names;
    *(int64_t *)number = values[0] != NULL ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t run_sql(const char *path, const char *sql)
{
    sqlite3 *database;
    int64_t number = 0;
    REQUIRE(sqlite3_open(path, &database) == SQLITE_OK &&
                sqlite3_exec(database, sql, take_number, &number, NULL) == SQLITE_OK,
            "%s: %s", sql, sqlite3_errmsg(database));
    sqlite3_close(database);
    return number;
}

const char *database_path(void)
{
    return test_scratch_path("gloamd.db");
}

void limit_file_size(size_t size)
{
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size > 0 ? size : limit.rlim_max;
    REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0, "cannot limit the size of files");
}
