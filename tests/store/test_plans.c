/*
 * No query may take longer as the database grows, since all saves wait behind it. The queries are
 * found among the strings of the gloamd program, so a new one is checked without being listed.
 */
#include "base/memory.h"
#include "store/rig.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

/* Steps of a plan that are harmless: these tables stay small, so they may be read whole. */
static const char *const small_scans[] = {
    "SCAN CONSTANT ROW",    "SCAN bans",          "SCAN journal_batches", "SCAN probe",
    "SCAN sqlite_sequence", "SCAN sqlite_master", "SCAN xlogfile_lines",
};

static bool starts_with_any(const char *text, const char *const *prefixes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strncmp(text, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    }
    return false;
}

static bool is_slow(const char *step)
{
    if (strncmp(step, "SCAN ", strlen("SCAN ")) == 0)
        return !starts_with_any(step, small_scans, COUNT_OF(small_scans));
    return strstr(step, "AUTOMATIC") != NULL || strstr(step, "TEMP B-TREE FOR ORDER BY") != NULL ||
           strstr(step, "TEMP B-TREE FOR GROUP BY") != NULL;
}

/* Adds a line to `faults` for each slow step. Those of cascading deletes are among the steps. */
static void check_plan(sqlite3 *database, const char *sql, struct buffer *faults)
{
    enum { COLUMN_DETAIL = 3 };
    char *explain = xasprintf("EXPLAIN QUERY PLAN %s", sql);
    sqlite3_stmt *plan;
    REQUIRE(sqlite3_prepare_v2(database, explain, -1, &plan, NULL) == SQLITE_OK, "%s: %s", sql,
            sqlite3_errmsg(database));
    while (sqlite3_step(plan) == SQLITE_ROW) {
        const char *step = (const char *)sqlite3_column_text(plan, COLUMN_DETAIL);
        if (is_slow(step))
            buffer_printf(faults, "%s, in %s\n", step, sql);
    }
    sqlite3_finalize(plan);
    free(explain);
}

/* Returns how many queries there were. */
static int check_all_plans(struct buffer *faults)
{
    static const char *const verbs[] = {"SELECT ", "INSERT ",  "UPDATE ",
                                        "DELETE ", "REPLACE ", "WITH "};
    sqlite3 *database;
    ck_assert_int_eq(sqlite3_open(database_path(), &database), SQLITE_OK);
    sqlite3_exec(database, "PRAGMA foreign_keys = ON", NULL, NULL, NULL);
    FILE *program = fopen(test_build_path("gloamd"), "re");
    REQUIRE(program != NULL, "gloamd has not been built");
    int count = 0;
    char *text = NULL;
    for (size_t capacity = 0; getdelim(&text, &capacity, '\0', program) > 0;) {
        if (starts_with_any(text, verbs, COUNT_OF(verbs))) {
            check_plan(database, text, faults);
            count++;
        }
    }
    free(text);
    (void)fclose(program);
    sqlite3_close(database);
    return count;
}

TEST(no_query_reads_or_sorts_a_whole_table)
{
    enum { FEWEST_QUERIES = 50 };
    rig_close(rig_open());
    struct buffer faults = {0};
    ck_assert_int_ge(check_all_plans(&faults), FEWEST_QUERIES);
    REQUIRE(faults.length == 0, "%s", buffer_text(&faults));
}

TEST(a_missing_index_is_noticed_even_behind_a_cascade)
{
    rig_close(rig_open());
    run_sql(database_path(), "DROP INDEX scores_by_account");
    struct buffer faults = {0};
    check_all_plans(&faults);
    REQUIRE_TEXT(buffer_text(&faults), "SCAN scores, in DELETE FROM accounts");
    buffer_free(&faults);
}
