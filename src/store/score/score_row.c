#include "store/score/score_row.h"

enum score_column {
    COLUMN_ID,
    COLUMN_WORLD,
    COLUMN_BOARD,
    COLUMN_EDITION,
    COLUMN_NAME,
    COLUMN_POINTS,
    COLUMN_WON,
    COLUMN_CAUSE,
    COLUMN_LEVEL,
    COLUMN_DEPTH,
    COLUMN_TURNS,
    COLUMN_STARTED,
    COLUMN_ENDED,
    COLUMN_RETRIES
};

struct score score_row_read(struct operation *operation, sqlite3_stmt *row)
{
    return (struct score){
        .id = sqlite3_column_int64(row, COLUMN_ID),
        .board.world = operation_copy_column(operation, row, COLUMN_WORLD),
        .board.kind = (enum board_kind)sqlite3_column_int(row, COLUMN_BOARD),
        .board.edition = sqlite3_column_int(row, COLUMN_EDITION),
        .name = operation_copy_column(operation, row, COLUMN_NAME),
        .points = sqlite3_column_int64(row, COLUMN_POINTS),
        .won = sqlite3_column_int(row, COLUMN_WON) != 0,
        .cause = operation_copy_column(operation, row, COLUMN_CAUSE),
        .level = operation_copy_column(operation, row, COLUMN_LEVEL),
        .depth = sqlite3_column_int(row, COLUMN_DEPTH),
        .turns = sqlite3_column_int64(row, COLUMN_TURNS),
        .started = sqlite3_column_int64(row, COLUMN_STARTED),
        .ended = sqlite3_column_int64(row, COLUMN_ENDED),
        .retries = sqlite3_column_int(row, COLUMN_RETRIES),
    };
}
