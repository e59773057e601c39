#include "term/diff.h"

#include <assert.h>
#include <string.h>

enum {
    BATCH_RUNS = 256,
    ERASE_ROW_END_FROM = 4, /* cells; fewer are cheaper as spaces */
    ERASE_CELLS_FROM = 9,
    BLOCK_CELLS = 16, /* compared at a time, to pass quickly over what has not changed */
};

enum run_kind { RUN_DRAW, RUN_ERASE_CELLS, RUN_ERASE_ROW_END };

/* Neighbouring cells that can be drawn with the same attributes. */
struct run {
    struct point at;
    int length;
    enum run_kind kind;
    uint32_t first_cell;
};

/*
 * A change of attributes takes more bytes than a move, so runs are gathered and then sent in groups
 * with the same attributes, starting with the current ones.
 */
struct batch {
    struct terminal *terminal;
    struct buffer *out;
    int count;
    struct run runs[BATCH_RUNS];
};

static void send_run(const struct batch *batch, const struct run *run)
{
    if (run->kind == RUN_DRAW)
        ansi_draw(batch->terminal, run->at, run->length, batch->out);
    else if (run->kind == RUN_ERASE_CELLS)
        ansi_edit(batch->terminal, run->at, EDIT_ERASE_CELLS, run->length, batch->out);
    else
        ansi_edit(batch->terminal, run->at, EDIT_ERASE_ROW_END, 1, batch->out);
}

static void send_batch(struct batch *batch)
{
    uint32_t attributes = batch->terminal->attributes;
    while (batch->count > 0) {
        int kept = 0;
        for (int i = 0; i < batch->count; i++) {
            if (ansi_attributes_suit(attributes, batch->runs[i].first_cell))
                send_run(batch, &batch->runs[i]);
            else
                batch->runs[kept++] = batch->runs[i];
        }
        batch->count = kept;
        attributes = batch->runs[0].first_cell;
    }
}

/* Makes the run an erasure, if it starts enough blank cells that were not blank before. */
static bool choose_erasure(const struct terminal *terminal, const uint32_t *wanted, struct run *run)
{
    const uint32_t *shown = ansi_row(terminal, run->at.y);
    int width = terminal->size.width;
    int end = run->at.x;
    int changed_end = end;
    for (; end < width && wanted[end] == CELL_BLANK; end++)
        if (shown[end] != CELL_BLANK)
            changed_end = end + 1;
    run->length = changed_end - run->at.x;
    if (end == width && (changed_end == width || run->length >= ERASE_ROW_END_FROM))
        run->kind = RUN_ERASE_ROW_END;
    else if (terminal->capabilities.erase_characters && run->length >= ERASE_CELLS_FROM)
        run->kind = RUN_ERASE_CELLS;
    return run->kind != RUN_DRAW;
}

/* Blanks are kept apart from the rest: they suit any attributes, and many in a row can be erased.
 */
static bool same_attributes(uint32_t a, uint32_t b)
{
    return ((a ^ b) & CELL_STYLE_MASK) == 0 &&
           (cell_character(a) == ' ') == (cell_character(b) == ' ');
}

static struct run find_run(const struct terminal *terminal, const uint32_t *wanted, struct point at)
{
    struct run run = {.at = at, .kind = RUN_DRAW, .first_cell = wanted[at.x]};
    if (run.first_cell == CELL_BLANK && choose_erasure(terminal, wanted, &run))
        return run;
    const uint32_t *shown = ansi_row(terminal, at.y);
    int end = at.x + 1;
    while (end < terminal->size.width &&
           (cell_is_tail(wanted[end]) ||
            (wanted[end] != shown[end] && same_attributes(run.first_cell, wanted[end]))))
        end++;
    run.length = end - at.x;
    return run;
}

static int next_change(const uint32_t *shown, const uint32_t *wanted, int x, int width)
{
    while (x + BLOCK_CELLS <= width &&
           memcmp(shown + x, wanted + x, BLOCK_CELLS * sizeof *shown) == 0)
        x += BLOCK_CELLS;
    while (x < width && shown[x] == wanted[x])
        x++;
    return x;
}

static void gather_row(struct batch *batch, const uint32_t *wanted, int y)
{
    uint32_t *shown = ansi_row(batch->terminal, y);
    int width = batch->terminal->size.width;
    if (memcmp(shown, wanted, (size_t)width * sizeof *shown) == 0)
        return;
    for (int x = next_change(shown, wanted, 0, width); x < width;) {
        struct run run = find_run(batch->terminal, wanted, (struct point){x, y});
        memcpy(shown + x, wanted + x, (size_t)run.length * sizeof *shown);
        batch->runs[batch->count++] = run;
        if (batch->count == BATCH_RUNS)
            send_batch(batch);
        x = next_change(shown, wanted, x + run.length, width);
    }
}

/* Where a character in the bottom-right cell would scroll the screen, that cell stays blank. */
static const uint32_t *last_row(const struct terminal *terminal, const struct grid *grid)
{
    const uint32_t *wanted = grid_row(grid, grid->size.height - 1);
    int last = grid->size.width - 1;
    if (terminal->capabilities.safe_corner || wanted[last] == CELL_BLANK)
        return wanted;
    uint32_t *spare = ansi_row(terminal, grid->size.height);
    memcpy(spare, wanted, (size_t)last * sizeof *spare);
    if (cell_is_tail(wanted[last]))
        spare[last - 1] = CELL_BLANK;
    spare[last] = CELL_BLANK;
    return spare;
}

/*
 * Compares each row with what was last sent, and cuts what differs into runs: cells with the same
 * attributes, or blanks that one sequence can erase. The runs are collected in a batch, which is
 * sent when it is full and at the end.
 */
void diff_send(struct terminal *terminal, const struct grid *grid, struct buffer *out)
{
    struct batch batch; /* not zeroed: it is large, and this runs for every key */
    assert(size_equal(terminal->size, grid->size));
    batch.terminal = terminal;
    batch.out = out;
    batch.count = 0;
    for (int y = 0; y < grid->size.height - 1; y++)
        gather_row(&batch, grid_row(grid, y), y);
    gather_row(&batch, last_row(terminal, grid), grid->size.height - 1);
    send_batch(&batch);
}
