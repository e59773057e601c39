/* A store in the scratch folder, and callbacks that note its answers as text for tests to compare.
 */
#pragma once

#include "store/account/accounts.h"
#include "store/save/saves.h"
#include "store/score/scores.h"
#include "support/test.h"

struct rig {
    struct event_base *loop;
    struct store *store;
    struct buffer answers;        /* each ends with ';' */
    int64_t account, save, score; /* the last id of each kind that an answer gave */
};

struct rig *rig_open(void);
void rig_reopen(struct rig *rig);
void rig_close(struct rig *rig);

/* Waits for the store, and requires what was noted since the last time to be exactly this. */
#define EXPECT(rig, expected) rig_expect((rig), (expected), __FILE__, __LINE__)
void rig_expect(struct rig *rig, const char *expected, const char *file, int line);

/* The context of each is the rig. A status other than STORE_OK is noted as its text. */
store_done note_status;    /* "done;" */
account_done note_account; /* "NAME keys=1 saves=0 OPTIONS;" */
save_loaded note_save;     /* "SNAPSHOT+JOURNAL[BLOB][BLOB];" */
score_done note_rank;      /* "rank 1;" */
scores_done note_scores;   /* "1 NAME POINTS," for each, and ";" */

/* Notes any status but STORE_OK, and tells whether it did. */
bool rig_note_failure(struct rig *rig, enum store_status status);

/* Its password is "secret". */
int64_t rig_register(struct rig *rig, const char *name);

/* These act for rig->account, in the world "keep". `blob` may be NULL. */
struct store_journal_position rig_save(struct rig *rig, const char *snapshot, const char *blob);
void rig_journal(struct rig *rig, struct store_journal_position *position, const char *commands);
void rig_load(struct rig *rig);
void rig_finish(struct rig *rig, const char *name, int points, enum board_kind kind);

/* Runs SQL from outside the store. Gives the first column of the last row, or 0. */
int64_t run_sql(const char *path, const char *sql);
const char *database_path(void);

/* No file of this process can grow beyond this size; 0 lifts the limit. */
void limit_file_size(size_t size);
